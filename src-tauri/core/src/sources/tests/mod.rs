//! Each way in which other readers of these exports have failed, on fixtures of our own.

mod chatgpt;
mod claude;
mod containers;
mod gemini;
mod others;
mod pasted;

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use super::*;
use crate::item::{Conversation, Note};

struct Read {
    chats: Vec<Conversation>,
    notes: Vec<Note>,
    report: Report,
}

impl Read {
    fn texts(&self) -> Vec<&str> {
        self.chats.iter().flat_map(|chat| &chat.messages).map(|message| message.text.as_str()).collect()
    }

    fn dates(&self) -> Vec<String> {
        self.chats
            .iter()
            .flat_map(|chat| &chat.messages)
            .map(|message| message.date.map_or(String::new(), |date| date.to_string()))
            .collect()
    }

    fn noted(&self) -> Vec<&str> {
        self.notes.iter().map(|note| note.text.as_str()).collect()
    }

    fn skipped(&self, reason: Skip) -> usize {
        self.report.skipped.iter().filter(|skipped| skipped.reason == reason).map(|skipped| skipped.count).sum()
    }
}

fn attempt(inputs: &[Input]) -> Result<Read, SourceError> {
    let (mut chats, mut notes) = (Vec::new(), Vec::new());
    let report = read(inputs, &Progress::default(), &mut |item| match item {
        Item::Conversation(chat) => chats.push(chat),
        Item::Note(note) => notes.push(note),
        _ => {}
    })?;
    Ok(Read { chats, notes, report })
}

fn file(name: &str, bytes: impl Into<Vec<u8>>) -> Input {
    Input::Bytes { name: name.into(), bytes: bytes.into().into() }
}

fn read_one(name: &str, bytes: impl Into<Vec<u8>>) -> Read {
    attempt(&[file(name, bytes)]).unwrap()
}

fn refusal(name: &str, bytes: impl Into<Vec<u8>>) -> SourceError {
    attempt(&[file(name, bytes)]).err().unwrap()
}

fn zipped<B: AsRef<[u8]>>(entries: &[(&str, B)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

const JULY_14: i64 = 1_784_030_400;

fn node(parent: Option<&str>, role: &str, text: &str) -> Value {
    json!({"parent": parent, "message": {"author": {"role": role}, "create_time": JULY_14, "content": {"content_type": "text", "parts": [text]}}})
}

/// A slim ChatGPT chat: no children, no metadata, no recipient.
fn chat(id: &str, text: &str) -> Value {
    json!({"id": id, "title": "A chat", "current_node": "a", "mapping": {"a": node(Some("u"), "assistant", "An answer"), "u": node(None, "user", text)}})
}

fn shard(id: &str, text: &str) -> String {
    json!([chat(id, text)]).to_string()
}
