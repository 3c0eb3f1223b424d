//! The transcripts of Claude Code and Codex, one JSON record a line.

use serde_json::Value;

use super::{Reader, is_person, reader, string};
use crate::sources::dates;
use crate::sources::harvest::{Harvest, short_id};
use crate::sources::json::{Outcome, RecordReader, Shape, elements, text_of};
use crate::sources::log::{Chat, Log, Turn};

/// How text begins that the agent put into the person's turn.
const INJECTED: [&str; 11] = [
    "<command-",
    "<local-command-",
    "<system-reminder>",
    "<task-notification>",
    "<bash-",
    "<ide_",
    "<environment_context>",
    "<user_instructions>",
    "# AGENTS.md",
    "[Request interrupted",
    "Caveat: The messages below",
];

struct Transcript {
    log: Log,
    session: Chat,
}

pub fn recognise(shape: &Shape) -> Reader {
    let provider = match shape.raw("type") {
        "\"user\"" | "\"assistant\"" if shape.has("message") => "claude-code",
        "\"session_meta\"" | "\"response_item\"" if shape.has("payload") => "codex",
        _ => return None,
    };
    reader(Transcript { log: Log::new(provider), session: Chat::Unknown })
}

impl RecordReader for Transcript {
    fn read(&mut self, record: &str, harvest: &mut Harvest) -> Outcome {
        let line: Value = serde_json::from_str(record)?;
        let session = if line["type"] == "session_meta" { &line["payload"]["id"] } else { &line["sessionId"] };
        if let Some(id) = string(session) {
            self.session = Chat::Id(short_id(&id));
        }
        let is_flagged = ["isMeta", "isSidechain", "isCompactSummary"].iter().any(|flag| line[flag] == true);
        let content = match line["type"].as_str() {
            Some("user") if !is_flagged => &line["message"]["content"],
            Some("response_item") if is_person(&text_of(&line["payload"]["role"])) => &line["payload"]["content"],
            _ => return Ok(()),
        };
        let blocks = elements(content).iter().filter(|block| block["type"] == "text" || block["type"] == "input_text");
        let texts = blocks.map(|block| text_of(&block["text"])).chain(string(content));
        let own: Vec<String> =
            texts.filter(|text| !INJECTED.iter().any(|start| text.trim_start().starts_with(start))).collect();
        let time = dates::from_json(&line["timestamp"]);
        self.log.add(Turn { chat: self.session.clone(), time, text: own.join("\n") }, harvest);
        Ok(())
    }

    fn finish(&mut self, harvest: &mut Harvest) {
        self.log.flush(harvest);
    }
}
