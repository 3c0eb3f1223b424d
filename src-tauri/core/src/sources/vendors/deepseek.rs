//! DeepSeek: one file a chat from version 3, and before that a tree like ChatGPT's.

use std::collections::HashMap;

use serde_json::Value;

use super::{Reader, message, reader, string};
use crate::sources::dates;
use crate::sources::harvest::Harvest;
use crate::sources::json::{Outcome, Shape, branch, elements, text_of};

struct Node<'a> {
    id: String,
    parent: String,
    message: &'a Value,
}

pub fn recognise(shape: &Shape) -> Reader {
    let has_chat = shape.has("mapping") || shape.has("messages");
    let has_fragments = ["mapping", "messages"].iter().any(|key| shape.raw(key).contains("\"fragments\""));
    if has_chat && (shape.has("inserted_at") || (has_fragments && !shape.has("create_time"))) {
        reader(read_chat)
    } else {
        None
    }
}

fn read_chat(record: &str, harvest: &mut Harvest) -> Outcome {
    let chat: Value = serde_json::from_str(record)?;
    let listed = elements(&chat["messages"]).iter().map(|message| Node {
        id: text_of(&message["id"]),
        parent: text_of(&message["parent_id"]),
        message,
    });
    let mapped = chat["mapping"].as_object().into_iter().flatten().map(|(id, node)| Node {
        id: id.clone(),
        parent: text_of(&node["parent"]),
        message: &node["message"],
    });
    let nodes: Vec<Node> = listed.chain(mapped).collect();
    let places: HashMap<&str, usize> = nodes.iter().enumerate().map(|(at, node)| (node.id.as_str(), at)).collect();
    let age = |at: &usize| (nodes[*at].id.parse::<u64>().ok(), dates::from_json(&nodes[*at].message["inserted_at"]));
    let leaf = places.get(text_of(&chat["current_message_id"]).as_str()).copied().or((0..nodes.len()).max_by_key(age));
    let messages = branch(leaf, |at| places.get(nodes[at].parent.as_str()).copied()).into_iter().map(|at| {
        let requests =
            elements(&nodes[at].message["fragments"]).iter().filter(|fragment| fragment["type"] == "REQUEST");
        let text = requests.map(|fragment| text_of(&fragment["content"])).collect::<Vec<_>>().join("\n");
        message(text, &nodes[at].message["inserted_at"])
    });
    harvest.chat("deepseek", &text_of(&chat["id"]), string(&chat["title"]), messages.collect());
    Ok(())
}
