//! The chats that may lie beside a PAM memory store.

use serde_json::Value;

use super::{Reader, is_person, message, reader, string};
use crate::sources::harvest::Harvest;
use crate::sources::json::{Outcome, Shape, elements, text_of};

pub fn recognise(shape: &Shape) -> Reader {
    if shape.raw("schema") == "\"portable-ai-memory-conversation\"" { reader(read_chat) } else { None }
}

fn read_chat(record: &str, harvest: &mut Harvest) -> Outcome {
    let chat: Value = serde_json::from_str(record)?;
    let own = elements(&chat["messages"]).iter().filter(|said| is_person(&text_of(&said["role"])));
    let messages = own.map(|said| message(text_of(&said["content"]["text"]), &said["created_at"]));
    harvest.chat("pam", &text_of(&chat["id"]), string(&chat["title"]), messages.collect());
    Ok(())
}
