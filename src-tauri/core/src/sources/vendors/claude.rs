//! Claude: chats, the account file, and the list of links that now comes in place of an archive.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Reader, is_person, reader, string};
use crate::item::{Account, Item, Message, Note, NoteKind};
use crate::sources::Skip;
use crate::sources::harvest::{Harvest, Promise};
use crate::sources::json::{Outcome, Shape, Text, Time, branch, elements, text_of};

const PLACEHOLDER: &str = "not supported on your current device";
/// Blocks that are known, and are not the person's words.
const SILENT_BLOCKS: [&str; 6] =
    ["injected_prompt_block", "document", "image", "tool_result", "token_budget", "thinking"];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Chat<'a> {
    uuid: Text,
    name: Text,
    created_at: Time,
    current_leaf_message_uuid: Text,
    #[serde(borrow)]
    chat_messages: Option<Vec<Entry<'a>>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry<'a> {
    uuid: Text,
    parent_message_uuid: Text,
    sender: Text,
    created_at: Time,
    #[serde(borrow)]
    text: Option<&'a RawValue>,
    content: Option<&'a RawValue>,
}

pub fn recognise(shape: &Shape) -> Reader {
    if shape.has("chat_messages") {
        reader(read_chat)
    } else if shape.has("data_files") {
        reader(read_links)
    } else if shape.has("email_address") && shape.has("uuid") {
        reader(read_account)
    } else {
        None
    }
}

fn read_chat(record: &str, harvest: &mut Harvest) -> Outcome {
    let chat: Chat = serde_json::from_str(record)?;
    harvest.met("claude conversations");
    let mut messages = Vec::new();
    for entry in current_branch(&chat) {
        let date = entry.created_at.0.or(chat.created_at.0).map(|time| time.date());
        let content = entry.content.map_or("null", RawValue::get);
        if is_person(&entry.sender.0) {
            messages.push(Message { date, text: own_words(&serde_json::from_str(content)?, entry.text, harvest)? });
        } else if content.contains("\"memory_user_edits\"") {
            for text in memory_edits(&serde_json::from_str(content)?) {
                harvest.note(Note { date, from_history: true, ..Note::new("claude", NoteKind::Memory, text) });
            }
        }
    }
    harvest.chat("claude", &chat.uuid.0, Some(chat.name.0.clone()), messages);
    Ok(())
}

/// All versions lie in one list. Older exports name no parents, and then the list is the chat.
fn current_branch<'a>(chat: &'a Chat) -> Vec<&'a Entry<'a>> {
    let entries = chat.chat_messages.as_deref().unwrap_or_default();
    let places: HashMap<&Text, usize> = entries.iter().enumerate().map(|(at, entry)| (&entry.uuid, at)).collect();
    let place = |id: &Text| places.get(id).copied().filter(|_| !id.0.is_empty());
    if entries.iter().all(|entry| place(&entry.parent_message_uuid).is_none()) {
        return entries.iter().collect();
    }
    let leaf = place(&chat.current_leaf_message_uuid).or((0..entries.len()).max_by_key(|&at| entries[at].created_at.0));
    branch(leaf, |at| place(&entries[at].parent_message_uuid)).into_iter().map(|at| &entries[at]).collect()
}

fn own_words(blocks: &Value, flat: Option<&RawValue>, harvest: &mut Harvest) -> serde_json::Result<String> {
    let mut texts = Vec::new();
    for block in elements(blocks) {
        match block["type"].as_str().unwrap_or_default() {
            "text" | "voice_note" => texts.push(text_of(&block["text"])),
            kind if SILENT_BLOCKS.contains(&kind) => {}
            _ => harvest.skip(Skip::UnknownContent),
        }
    }
    if elements(blocks).is_empty() {
        texts.push(text_of(&serde_json::from_str(flat.map_or("null", RawValue::get))?));
    }
    texts.retain(|text| text.len() > 200 || !text.contains(PLACEHOLDER));
    Ok(texts.join("\n"))
}

fn memory_edits(blocks: &Value) -> Vec<String> {
    let edits =
        elements(blocks).iter().filter(|block| block["name"] == "memory_user_edits").map(|block| &block["input"]);
    let written = edits.filter_map(|input| match input["command"].as_str()? {
        "add" => string(&input["control"]),
        "replace" => string(&input["replacement"]),
        _ => None,
    });
    written.collect()
}

/// The links themselves are secrets, and are never read.
fn read_links(record: &str, harvest: &mut Harvest) -> Outcome {
    let manifest: Value = serde_json::from_str(record)?;
    for listed in elements(&manifest["data_files"]) {
        let (category, file) = (text_of(&listed["category"]), text_of(&listed["filename"]));
        let is_first = ["part", "batch_index"].iter().all(|key| listed[key].as_u64().unwrap_or(0) == 0);
        if ["conversations", "memories", "projects"].contains(&category.as_str()) {
            let content = if is_first { format!("claude {category}") } else { file.clone() };
            harvest.promise(Promise { file, content, is_link: true });
        }
    }
    Ok(())
}

fn read_account(record: &str, harvest: &mut Harvest) -> Outcome {
    let user: Value = serde_json::from_str(record)?;
    let [name, email, phone] = ["full_name", "email_address", "verified_phone_number"].map(|key| string(&user[key]));
    harvest.other(Item::Account(Account { name, email, phone }));
    Ok(())
}
