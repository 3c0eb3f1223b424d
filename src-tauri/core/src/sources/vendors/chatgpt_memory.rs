//! ChatGPT's custom instructions and memories, which lie scattered through its chats.

use chrono::NaiveDateTime;
use serde_json::Value;

use super::chatgpt::spoken_or_typed;
use super::{Reader, reader, string};
use crate::item::{Note, NoteKind};
use crate::sources::harvest::Harvest;
use crate::sources::json::{Outcome, Shape, elements};
use crate::sources::limits::MESSAGE_BYTES;
use crate::sources::pasted;

const PROVIDER: &str = "chatgpt";
/// The end of the vendor's own wording, where that stands inside the fence.
const PREAMBLE_END: &str = "explicit or meta way!";

pub fn recognise(shape: &Shape) -> Reader {
    let is_summaries = ["conversation_summaries.json", "memory.json", "memories.json"].contains(&shape.name.file());
    if is_summaries { reader(read_summaries) } else { None }
}

pub fn read_entry(
    content: &Value,
    metadata: &Value,
    is_write: bool,
    time: Option<NaiveDateTime>,
    harvest: &mut Harvest,
) {
    let date = time.map(|time| time.date());
    let fields = [("about_user_message", "user_profile"), ("about_model_message", "user_instructions")];
    for ((stated, fenced), heading) in fields.into_iter().zip(["About me", "Instructions"]) {
        let text =
            string(&metadata["user_context_message_data"][stated]).or_else(|| unfenced(content[fenced].as_str()?));
        if let Some(text) = text {
            let as_instruction =
                |note| Note { kind: NoteKind::Instruction, date, heading: Some(heading.into()), ..note };
            harvest.newest(stated, time, || pasted::notes(PROVIDER, &text).into_iter().map(as_instruction).collect());
        }
    }
    if let Some(snapshot) = string(&content["model_set_context"]) {
        harvest.newest("model_set_context", time, || pasted::notes(PROVIDER, &snapshot));
    }
    if is_write {
        let text = spoken_or_typed(&content["parts"]);
        harvest.note(Note { date, from_history: true, ..Note::new(PROVIDER, NoteKind::Memory, text) });
    }
    for cited in elements(&metadata["conversation_context_citation_metadata"]) {
        let is_memory =
            cited["citation"]["conversation_context_type"].as_str().is_some_and(|kind| kind.ends_with("_memory"));
        if let Some(text) = string(&cited["citation"]["snippet"]).filter(|_| is_memory) {
            let note = Note { date, ..Note::new(PROVIDER, NoteKind::Memory, text.as_str()) };
            // A deletion outranks every sighting.
            let (time, notes) =
                if cited["deleted"] == true { (Some(NaiveDateTime::MAX), vec![]) } else { (time, vec![note]) };
            harvest.newest(&text, time, || notes);
        }
    }
}

fn unfenced(field: &str) -> Option<String> {
    let inside = field.split_once("```")?.1.rsplit_once("```")?.0;
    let own = inside.rsplit(PREAMBLE_END).next().unwrap_or(inside).trim();
    (!own.is_empty()).then(|| own.to_owned())
}

fn read_summaries(record: &str, harvest: &mut Harvest) -> Outcome {
    let mut waiting: Vec<Value> = vec![serde_json::from_str(record)?];
    while let Some(value) = waiting.pop() {
        match value {
            Value::Object(mut fields) => match fields.remove("memory").or(fields.remove("content")) {
                Some(memory) => waiting.push(memory),
                None => waiting.extend(fields.into_iter().rev().map(|(_, value)| value)),
            },
            Value::Array(values) => waiting.extend(values.into_iter().rev()),
            Value::String(text) if text.starts_with('{') && text.len() <= MESSAGE_BYTES => {
                waiting.extend(serde_json::from_str(&text))
            }
            // Ids and times have no spaces.
            Value::String(text) if text.contains(' ') || !text.is_ascii() => {
                pasted::notes(PROVIDER, &text).into_iter().for_each(|note| harvest.note(note));
            }
            _ => {}
        }
    }
    Ok(())
}
