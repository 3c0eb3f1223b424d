//! Gathers the turns of a flat log into conversations.

use std::collections::BTreeMap;

use chrono::{NaiveDateTime, TimeDelta};

use super::harvest::{Harvest, made_up_id};
use crate::item::{Conversation, Message};

/// Without an id, a pause this long is taken for the start of another chat.
const GAP: TimeDelta = TimeDelta::minutes(45);
/// A reader that has gathered this much passes it on, at the price of dividing the chats that straddle the cut.
pub const BATCH_BYTES: usize = 48 << 20;
/// What a gathered turn costs beyond its text.
pub const TURN_BYTES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chat {
    Id(String),
    /// Different chats may share a title.
    Title(String),
    Unknown,
}

pub struct Turn {
    pub chat: Chat,
    pub time: Option<NaiveDateTime>,
    pub text: String,
}

/// `turns` come oldest first wherever their times tie or are missing.
pub fn gather(provider: &'static str, turns: impl IntoIterator<Item = Turn>, harvest: &mut Harvest) {
    let mut chats: BTreeMap<Chat, Vec<(Option<NaiveDateTime>, String)>> = BTreeMap::new();
    for (place, Turn { chat, time, text }) in turns.into_iter().enumerate() {
        // The same turn in a page and in JSON differs by the page's time zone, a multiple of a quarter of an hour.
        let period = if provider == "gemini" && chat != Chat::Unknown { 900 } else { i64::MAX };
        let moment = time.map(|time| time.and_utc().timestamp() % period).ok_or(place);
        if !text.trim().is_empty() && harvest.is_new_message((provider, format!("{chat:?}"), moment, text.trim())) {
            chats.entry(chat).or_default().push((time, text.trim().to_owned()));
        }
    }
    for (chat, mut turns) in chats {
        turns.sort_by_key(|(time, _)| *time);
        let is_one_chat = |earlier: &(Option<NaiveDateTime>, _), later: &(Option<NaiveDateTime>, _)| match &chat {
            Chat::Id(_) => true,
            Chat::Title(title) if !title.is_empty() => {
                earlier.0.zip(later.0).is_none_or(|(a, b)| (b - a).num_days() < 7)
            }
            _ => earlier.0.zip(later.0).is_some_and(|(earlier, later)| later - earlier < GAP),
        };
        for run in turns.chunk_by(is_one_chat) {
            let (id, title) = match &chat {
                Chat::Id(id) => (id.clone(), None),
                Chat::Title(title) => (made_up_id(&format!("{title}{:?}", run[0].0)), Some(title.clone())),
                Chat::Unknown => (made_up_id(&format!("{:?}", run[0])), None),
            };
            let messages =
                run.iter().map(|(time, text)| Message { date: time.map(|time| time.date()), text: text.clone() });
            harvest.conversation(Conversation { provider, id, title, messages: messages.collect() });
        }
    }
}

/// Turns gathered one record at a time.
pub struct Log {
    provider: &'static str,
    turns: Vec<Turn>,
    bytes: usize,
}

impl Log {
    pub fn new(provider: &'static str) -> Self {
        Self { provider, turns: Vec::new(), bytes: 0 }
    }

    pub fn add(&mut self, turn: Turn, harvest: &mut Harvest) {
        let label = if let Chat::Id(label) | Chat::Title(label) = &turn.chat { label.len() } else { 0 };
        self.bytes += turn.text.len() + label + TURN_BYTES;
        self.turns.push(turn);
        if self.bytes > BATCH_BYTES {
            self.flush(harvest);
        }
    }

    pub fn flush(&mut self, harvest: &mut Harvest) {
        self.bytes = 0;
        gather(self.provider, self.turns.drain(..), harvest);
    }
}
