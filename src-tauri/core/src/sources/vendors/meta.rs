//! Meta AI: transcripts as strings in JSON, as cells of a page, or as text files.

use std::io::{self, Read};

use serde_json::Value;

use super::{Reader, reader};
use crate::item::Message;
use crate::sources::Skip;
use crate::sources::dates::{Order, Stamp};
use crate::sources::harvest::{Harvest, made_up_id};
use crate::sources::html::{Event, walk};
use crate::sources::json::{Outcome, Shape, text_of};
use crate::sources::limits::RECORD_OBJECTS;

pub const TITLE: &str = "Conversation with Meta AI";

pub fn recognise(shape: &Shape) -> Reader {
    if shape.has("label_values") { reader(read_record) } else { None }
}

pub fn is_transcript(text: &str) -> bool {
    let has_turn = |marker| text.lines().any(|line| line.starts_with(marker));
    has_turn("You: ") && (text.trim_start().starts_with(TITLE) || has_turn("Meta AI: "))
}

fn read_record(record: &str, harvest: &mut Harvest) -> Outcome {
    let record: Value = serde_json::from_str(record)?;
    let mut waiting = vec![&record];
    while let Some(value) = waiting.pop() {
        match value {
            Value::Array(values) => waiting.extend(values.iter().rev()),
            Value::Object(fields) => waiting.extend(fields.values()),
            _ => {}
        }
        if let Some(text) = value["value"].as_str().filter(|text| is_transcript(text)) {
            read_transcript(&text_of(&value["label"]), &without_mojibake(text), harvest);
        }
    }
    Ok(())
}

/// Meta writes each byte of UTF-8 as a character of its own.
fn without_mojibake(text: &str) -> String {
    let bytes: Option<Vec<u8>> = text.chars().map(|letter| u8::try_from(letter).ok()).collect();
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_else(|| text.to_owned())
}

pub fn read_page(page: &mut dyn Read, harvest: &mut Harvest) -> io::Result<()> {
    harvest.recognised();
    let (mut label, mut cell) = (String::new(), String::new());
    walk(page, |event| {
        match event {
            Event::Text(text) => cell += if cell.is_empty() { text.trim_start() } else { text },
            Event::Open(b"br" | b"p" | b"div") if cell.starts_with(TITLE) && !is_label(&cell) => cell.push('\n'),
            Event::Open(b"td" | b"div") | Event::Close(b"td" | b"table") => {
                let text = std::mem::take(&mut cell);
                if is_label(&text) {
                    label = text;
                } else if is_transcript(&text) {
                    read_transcript(&std::mem::take(&mut label), &text, harvest);
                }
                return true;
            }
            _ => {}
        }
        false
    })
}

fn is_label(text: &str) -> bool {
    text.len() < 300 && text.trim_end().ends_with(".txt") && !text.trim().contains('\n')
}

/// The label is `…_MM-DD-YYYY_seconds.txt`, and the only date there is.
pub fn read_transcript(label: &str, text: &str, harvest: &mut Harvest) {
    let date =
        label.split('_').skip(1).find_map(|part| Stamp::parse(part)?.time(Order::MonthFirst)).map(|time| time.date());
    let (mut messages, mut is_own) = (Vec::<Message>::new(), false);
    for line in text.lines() {
        if let Some(words) = line.strip_prefix("You:") {
            if messages.len() == RECORD_OBJECTS {
                return harvest.skip(Skip::TooLarge);
            }
            messages.push(Message { date, text: words.to_owned() });
            is_own = true;
        } else if line.starts_with("Meta AI:") {
            is_own = false;
        } else if let Some(last) = messages.last_mut().filter(|_| is_own) {
            last.text.extend(["\n", line]);
        }
    }
    let id = if date.is_some() { made_up_id(label.trim()) } else { String::new() };
    harvest.chat("meta", &id, None, messages);
}
