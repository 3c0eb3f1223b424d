//! Mistral: each chat is a file that lists its messages.

use serde_json::Value;

use super::{Reader, is_person, reader, string};
use crate::sources::dates;
use crate::sources::harvest::Harvest;
use crate::sources::json::{Outcome, RecordReader, Shape, elements, text_of};
use crate::sources::log::{Chat, Log, Turn};

struct Messages(Log);

pub fn recognise(shape: &Shape) -> Reader {
    if shape.has("chatId") && shape.has("role") { reader(Messages(Log::new("mistral"))) } else { None }
}

impl RecordReader for Messages {
    fn read(&mut self, record: &str, harvest: &mut Harvest) -> Outcome {
        let message: Value = serde_json::from_str(record)?;
        if is_person(&text_of(&message["role"])) {
            let chunks = elements(&message["contentChunks"]).iter().filter(|chunk| chunk["type"] == "text");
            let text =
                string(&message["content"]).unwrap_or_else(|| chunks.map(|chunk| text_of(&chunk["text"])).collect());
            let (chat, time) = (Chat::Id(text_of(&message["chatId"])), dates::from_json(&message["createdAt"]));
            self.0.add(Turn { chat, time, text }, harvest);
        }
        Ok(())
    }

    fn finish(&mut self, harvest: &mut Harvest) {
        self.0.flush(harvest);
    }
}
