//! ChatGPT: chats as trees of nodes, the account file and the list of shards.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read};

use chrono::NaiveDateTime;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Reader, chatgpt_memory, is_person, reader, string};
use crate::item::{Account, Item, Message};
use crate::sources::Skip;
use crate::sources::harvest::{Harvest, Promise};
use crate::sources::json::{Outcome, Shape, Text, Time, branch, elements, text_of};
use crate::text::opening;

pub const PAGE_MARKER: &str = "jsonData";

#[derive(Default, Deserialize)]
#[serde(default)]
struct Chat<'a> {
    id: Text,
    conversation_id: Text,
    title: Text,
    create_time: Time,
    update_time: Time,
    current_node: Text,
    is_do_not_remember: Value,
    #[serde(borrow)]
    mapping: Option<HashMap<Id<'a>, Option<Node<'a>>>>,
}

#[derive(Deserialize, PartialEq, Eq, Hash)]
struct Id<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(Default, Deserialize)]
#[serde(default)]
struct Node<'a> {
    #[serde(borrow)]
    parent: Option<Id<'a>>,
    message: Option<Entry<'a>>,
}

/// The content stays unparsed until the author is known, so that answers cost no memory.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry<'a> {
    #[serde(borrow)]
    author: Option<Author<'a>>,
    create_time: Time,
    recipient: Option<Id<'a>>,
    content: Option<&'a RawValue>,
    metadata: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Author<'a> {
    #[serde(borrow)]
    role: Option<Id<'a>>,
}

pub fn recognise(shape: &Shape) -> Reader {
    if shape.has("mapping") {
        reader(read_chat)
    } else if shape.has("logical_files") {
        reader(read_manifest)
    } else if shape.has("chatgpt_plus_user") || (shape.name.file() == "user.json" && shape.has("email")) {
        reader(read_account)
    } else {
        None
    }
}

/// The JSON in `chat.html`.
pub fn after_page_marker(page: &mut dyn Read) -> io::Result<impl Read> {
    let mut page = BufReader::new(page);
    let mut passed = Vec::new();
    while (&mut page).take(1 << 20).read_until(b'=', &mut passed)? > 0 {
        if passed.strip_suffix(b"=").is_some_and(|before| before.trim_ascii_end().ends_with(PAGE_MARKER.as_bytes())) {
            break;
        }
        passed.clear();
    }
    Ok(page)
}

fn read_chat(record: &str, harvest: &mut Harvest) -> Outcome {
    let chat: Chat = serde_json::from_str(record)?;
    if chat.is_do_not_remember == true {
        harvest.skip(Skip::NotToRemember);
        return Ok(());
    }
    let entries = current_branch(&chat);
    let chat_time = chat.create_time.0.or(chat.update_time.0).or(entries.iter().find_map(|entry| entry.create_time.0));
    let mut messages = Vec::new();
    for entry in entries {
        let time = entry.create_time.0.or(chat_time);
        messages
            .extend(read_entry(entry, time, harvest)?.map(|text| Message { date: time.map(|time| time.date()), text }));
    }
    let id = if chat.conversation_id.0.is_empty() { &chat.id.0 } else { &chat.conversation_id.0 };
    harvest.chat("chatgpt", id, Some(chat.title.0.clone()), messages);
    Ok(())
}

/// Edits and regenerations are siblings; only the way up from the current node is the chat as it stands.
fn current_branch<'a>(chat: &'a Chat) -> Vec<&'a Entry<'a>> {
    let nodes: Vec<(&str, &Node)> =
        chat.mapping.iter().flatten().filter_map(|(id, node)| Some((&*id.0, node.as_ref()?))).collect();
    let places: HashMap<&str, usize> = nodes.iter().enumerate().map(|(at, (id, _))| (*id, at)).collect();
    let parent_of = |at: usize| places.get(&*nodes[at].1.parent.as_ref()?.0).copied();
    let newest_leaf = || {
        let mut is_parent = vec![false; nodes.len()];
        (0..nodes.len()).filter_map(parent_of).for_each(|parent| is_parent[parent] = true);
        let time = |at: usize| nodes[at].1.message.as_ref().and_then(|entry| entry.create_time.0);
        (0..nodes.len()).max_by_key(|&at| (!is_parent[at], time(at), nodes[at].0))
    };
    let leaf = places.get(chat.current_node.0.as_str()).copied().or_else(newest_leaf);
    branch(leaf, parent_of).into_iter().filter_map(|at| nodes[at].1.message.as_ref()).collect()
}

/// The person's own words, if the entry holds any. Instructions and memories go to the harvest.
fn read_entry(entry: &Entry, time: Option<NaiveDateTime>, harvest: &mut Harvest) -> serde_json::Result<Option<String>> {
    let is_user = entry.author.as_ref().and_then(|author| author.role.as_ref()).is_some_and(|role| is_person(&role.0));
    let is_write = entry.recipient.as_ref().is_some_and(|recipient| recipient.0 == "bio");
    let [content, metadata] = [entry.content, entry.metadata].map(|raw| raw.map_or("null", RawValue::get));
    let has_notes = metadata.contains("_context_") || opening(content, 120).contains("_editable_context");
    if !(is_user || is_write || has_notes) {
        return Ok(None);
    }
    let (content, metadata): (Value, Value) = (serde_json::from_str(content)?, serde_json::from_str(metadata)?);
    chatgpt_memory::read_entry(&content, &metadata, is_write, time, harvest);
    if !is_user || metadata["is_visually_hidden_from_conversation"] == true {
        return Ok(None);
    }
    match content["content_type"].as_str() {
        Some("text" | "multimodal_text") | None => Ok(Some(spoken_or_typed(&content["parts"]))),
        Some("user_editable_context") => Ok(None),
        Some(_) => {
            harvest.skip(Skip::UnknownContent);
            Ok(None)
        }
    }
}

pub(super) fn spoken_or_typed(parts: &Value) -> String {
    let words = elements(parts).iter().filter_map(|part| match part {
        Value::String(text) => Some(text.as_str()),
        _ if part["content_type"] == "audio_transcription" && part["direction"] != "out" => part["text"].as_str(),
        _ => None,
    });
    words.collect::<Vec<_>>().join("\n")
}

fn read_manifest(record: &str, harvest: &mut Harvest) -> Outcome {
    let manifest: Value = serde_json::from_str(record)?;
    for file in elements(&manifest["logical_files"]["conversations.json"]["files"]).iter().map(text_of) {
        harvest.promise(Promise { content: file.clone(), file, is_link: false });
    }
    Ok(())
}

fn read_account(record: &str, harvest: &mut Harvest) -> Outcome {
    let user: Value = serde_json::from_str(record)?;
    let phone = string(&user["phone_number"]).or(string(&user["mobile"]));
    harvest.other(Item::Account(Account { name: string(&user["name"]), email: string(&user["email"]), phone }));
    Ok(())
}
