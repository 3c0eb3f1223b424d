//! Muse: the turns in its manifest. Its text file is read like a WhatsApp chat.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::{Reader, is_person, reader};
use crate::sources::dates;
use crate::sources::harvest::Harvest;
use crate::sources::json::{Outcome, Shape, elements, text_of};
use crate::sources::log::{Chat, Turn, gather};

pub fn recognise(shape: &Shape) -> Reader {
    if shape.has("turns") && (shape.has("workspace_files") || shape.has("exported_at")) { reader(read) } else { None }
}

pub fn without_widgets(text: &str) -> String {
    static WIDGET: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?s)\[\[hatch_widget:.*?\]\]").expect("a fixed pattern"));
    WIDGET.replace_all(text, "").into_owned()
}

fn read(record: &str, harvest: &mut Harvest) -> Outcome {
    let manifest: Value = serde_json::from_str(record)?;
    let turns =
        elements(&manifest["turns"]).iter().filter(|turn| is_person(&text_of(&turn["role"]))).map(|turn| Turn {
            chat: Chat::Unknown,
            time: dates::from_json(&turn["created_at"]),
            text: without_widgets(&text_of(&turn["content"])),
        });
    if !harvest.has_chats_of("muse") {
        gather("muse", turns, harvest);
    }
    Ok(())
}
