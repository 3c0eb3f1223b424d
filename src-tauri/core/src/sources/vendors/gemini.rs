//! Gemini: Takeout's activity log, in any language, and Workspace's chat files.

use std::collections::HashMap;

use chrono::NaiveDateTime;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::{Reader, message, reader, string};
use crate::sources::harvest::Harvest;
use crate::sources::json::{Outcome, RecordReader, Shape, Text, Time, elements, text_of};
use crate::sources::log::{BATCH_BYTES, Chat, TURN_BYTES, Turn, gather};
use crate::sources::{Skip, SourceError};
use crate::text::plain_spaces;

const PREFIXES: [&str; 11] = [
    "Prompted ",
    "Branched ",
    "Answered ",
    "Live Prompt ",
    "送信したメッセージ:",
    "已提示",
    "Eingegebener Prompt:",
    "Prompt :",
    "Has dicho:",
    "Hiciste la petición ",
    "Υποβλήθηκε το ερώτημα ",
];
const SUFFIX: &str = " 항목을 검색함";
const NOT_PROMPTS: [&str; 7] = [
    "Created ",
    "Used ",
    "Gave feedback",
    "Cleared previous",
    "Selected preferred",
    "Added chat from link",
    "Prompted",
];

pub struct Activity {
    /// The prompt with the words that Takeout puts around it.
    pub title: String,
    pub time: Option<NaiveDateTime>,
    pub link: String,
    pub is_answered: bool,
}

/// One log, newest first.
#[derive(Default)]
pub struct Activities {
    entries: Vec<Activity>,
    bytes: usize,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Record {
    header: Text,
    title: Text,
    title_url: Text,
    time: Time,
    products: Value,
    details: Value,
    safe_html_item: Option<IgnoredAny>,
}

pub fn recognise(shape: &Shape) -> Reader {
    if shape.has("header") && shape.has("title") && shape.has("time") {
        reader(Activities::default())
    } else if shape.has("conversation_turns") {
        reader(read_workspace_chat)
    } else {
        None
    }
}

pub fn is_gemini(product: &str) -> bool {
    product.contains("Gemini") || product.contains("Bard")
}

impl RecordReader for Activities {
    fn read(&mut self, record: &str, harvest: &mut Harvest) -> Outcome {
        let record: Record = serde_json::from_str(record)?;
        let details = elements(&record.details).iter().map(|detail| text_of(&detail["url"]));
        let link = details.chain([record.title_url.0]).find(|link| chat_of(link) != Chat::Unknown).unwrap_or_default();
        if is_gemini(&record.header.0) || is_gemini(&text_of(&record.products[0])) {
            let is_answered = record.safe_html_item.is_some();
            self.add(Activity { title: record.title.0, time: record.time.0, link, is_answered }, harvest);
        } else {
            harvest.warn(SourceError::OtherActivity);
        }
        Ok(())
    }

    fn finish(&mut self, harvest: &mut Harvest) {
        let entries = std::mem::take(self).entries;
        let unknown: Vec<&Activity> = entries.iter().filter(|entry| by_known_marker(&entry.title).is_none()).collect();
        let is_known_language = unknown.len() * 2 < entries.len();
        let learnt = learnt_marker(unknown.iter().filter(|entry| entry.is_answered).map(|entry| entry.title.as_str()));
        let mut turns = Vec::new();
        for entry in entries.iter().rev() {
            let prompt = by_known_marker(&entry.title).unwrap_or_else(|| match &learnt {
                Some((prefix, suffix)) => entry.title.strip_prefix(prefix)?.strip_suffix(suffix),
                None => (entry.is_answered || !is_known_language).then_some(entry.title.as_str()),
            });
            match prompt {
                Some(text) => turns.push(Turn { chat: chat_of(&entry.link), time: entry.time, text: text.to_owned() }),
                None => harvest.skip(Skip::NotAPrompt),
            }
        }
        gather("gemini", turns, harvest);
    }
}

impl Activities {
    pub fn add(&mut self, activity: Activity, harvest: &mut Harvest) {
        self.bytes += activity.title.len() + activity.link.len() + TURN_BYTES;
        self.entries.push(Activity { title: plain_spaces(activity.title.trim_start()), ..activity });
        if self.bytes > BATCH_BYTES {
            self.finish(harvest);
        }
    }
}

/// The prompt, or `Some(None)` for an entry that is known not to be one.
fn by_known_marker(title: &str) -> Option<Option<&str>> {
    let prompt = PREFIXES.iter().find_map(|prefix| title.strip_prefix(prefix)).or(title.strip_suffix(SUFFIX));
    (prompt.is_some() || NOT_PROMPTS.iter().any(|start| title.starts_with(start))).then_some(prompt)
}

/// The longest run of words that nearly all titles start with, or else end with.
fn learnt_marker<'a>(titles: impl Iterator<Item = &'a str>) -> Option<(&'a str, &'a str)> {
    let (mut counts, mut total) = (HashMap::<(&str, &str), usize>::new(), 0);
    for title in titles.take(2000) {
        total += 1;
        let starts = title.match_indices([' ', '：']).take(4).map(|(at, gap)| (&title[..at + gap.len()], ""));
        let ends = title.rmatch_indices(' ').take(4).map(|(at, _)| ("", &title[at..]));
        starts.chain(ends).for_each(|marker| *counts.entry(marker).or_default() += 1);
    }
    let shared =
        counts.into_iter().filter(|(_, count)| *count >= 3 && count * 10 >= total * 8).map(|(marker, _)| marker);
    shared
        .max_by_key(|(prefix, suffix)| (prefix.trim_end().ends_with([':', '：']), prefix.len(), suffix.len(), *prefix))
}

fn chat_of(link: &str) -> Chat {
    let path = link.split_once("gemini.google.com/").map_or("", |(_, path)| path);
    match path.split(['?', '#']).next().and_then(|path| path.trim_end_matches('/').rsplit_once('/')) {
        Some((_, id)) if id != "app" && id.len() < 100 => Chat::Id(id.to_owned()),
        _ => Chat::Unknown,
    }
}

fn read_workspace_chat(record: &str, harvest: &mut Harvest) -> Outcome {
    let chat: Value = serde_json::from_str(record)?;
    let turns = elements(&chat["conversation_turns"]).iter().map(|turn| &turn["user_turn"]);
    let mut kept: Vec<&Value> = turns.filter(|turn| turn.is_object() && turn["turn_deleted_time"].is_null()).collect();
    // An edit repeats the index of the turn that it replaces.
    kept.reverse();
    kept.dedup_by(|earlier, later| !earlier["turn_index"].is_null() && earlier["turn_index"] == later["turn_index"]);
    let messages = kept.iter().rev().map(|turn| message(text_of(&turn["prompt"]), &turn["turn_last_modified"]));
    harvest.chat("gemini", "", string(&chat["title"]), messages.collect());
    Ok(())
}
