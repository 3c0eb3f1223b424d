//! What a coding agent's hooks get at the start of a session, and give after a turn.

use std::path::PathBuf;

use chrono::NaiveDate;
use serde_json::Value;

use super::brief;
use crate::claim::{Claim, Language, Section, Set};
use crate::flows::profile::Profile;
use crate::flows::{Input, Result};
use crate::formats::agent::{Part, claim_line};
use crate::item::{Conversation, Item, Message};
use crate::library::{Character, Snapshot, opaque_id};
use crate::progress::Progress;
use crate::redact::OutgoingText;
use crate::sources::{self, SourceError, limits::MESSAGE_BYTES};
use crate::text::one_line;

/// Characters. With the summaries, the persona and a brief, the whole stays near what a hook may print.
const FULL_TIER: usize = 5000;
const SUMMARY: usize = 300;

/// Rules, identity, style and the project's own claims come in full. The rest is one line a section.
pub fn tiers(profile: &Profile, library: &Snapshot, character: &Character, language: Language) -> Vec<String> {
    let is_wanted =
        |id: &u32| library.entry(*id).is_some_and(|it| !character.deleted.contains(&library.mark(it.text())));
    let wanted = profile.ids.iter().zip(&profile.claims).filter(|(id, _)| is_wanted(id));
    let mut claims: Vec<&Claim<OutgoingText>> = wanted.map(|(_, claim)| claim).collect();
    let is_rule = |claim: &Claim<OutgoingText>| claim.core || claim.hard_rule || claim.section == Section::Boundaries;
    claims.sort_by_key(|claim| (!is_rule(claim), std::cmp::Reverse(claim.date)));
    let mut used = 0;
    let (full, rest): (Vec<_>, Vec<_>) = claims.into_iter().partition(|claim| {
        let is_important = matches!(claim.section, Section::Identity | Section::Communication)
            || matches!(claim.set, Set::Project { .. });
        used += if is_important || is_rule(claim) { claim_line(claim, language).chars().count() } else { 0 };
        is_rule(claim) || (is_important && used <= FULL_TIER)
    });
    let section = |section: Section| {
        let own = full.iter().filter(|claim| claim.section == section).map(|claim| claim_line(claim, language));
        let others: Vec<&str> = rest.iter().filter(|it| it.section == section).map(|it| it.text.as_str()).collect();
        (Part::Claims(section), own.chain(summary(&others)).collect::<Vec<_>>())
    };
    let mut lessons = profile.brief_lines(language);
    lessons.retain(|line| !character.deleted.contains(&brief::mark(library, line)));
    let parts = Section::ALL.map(section).into_iter().chain([(Part::Lessons, lessons)]);
    let filled = parts.filter(|(_, lines)| !lines.is_empty());
    filled.map(|(part, lines)| format!("{}\n{}\n", part.heading(language), lines.join("\n"))).collect()
}

/// Whole claims only, since half of one may say its opposite.
fn summary(texts: &[&str]) -> Option<String> {
    let mut length = 0;
    let fits = |text: &&&str| {
        let fits = length + text.chars().count() <= SUMMARY;
        length += if fits { text.chars().count() + 2 } else { 0 };
        fits
    };
    let mut shown: Vec<String> = texts.iter().filter(fits).map(|text| one_line(text)).collect();
    shown.extend((shown.len() < texts.len()).then(|| format!("… (+{})", texts.len() - shown.len())));
    (!texts.is_empty()).then(|| format!("- {}", shown.join("; ")))
}

pub struct Turn {
    pub chat: Conversation,
    /// Where the agent was working, if it says.
    pub folder: Option<PathBuf>,
}

/// The person's words in a hook's input: its `prompt`, the last turn of its transcript, or the plain text itself.
pub fn turn(input: &str, today: NaiveDate) -> Result<Turn> {
    let event = serde_json::from_str::<Value>(input).ok().filter(Value::is_object);
    let said = match &event {
        None => input.to_owned(),
        Some(event) => {
            let listed = event["input-messages"].as_array().and_then(|messages| messages.last()?.as_str());
            match (event["prompt"].as_str().or(listed), event["transcript_path"].as_str()) {
                (Some(prompt), _) => prompt.to_owned(),
                (None, Some(path)) if path.ends_with(".jsonl") => last_message(path.into())?,
                _ => String::new(),
            }
        }
    };
    let event = event.unwrap_or_default();
    let session = event["session_id"].as_str().or(event["thread-id"].as_str()).map_or(today.to_string(), str::to_owned);
    let messages =
        vec![Message { date: Some(today), text: said[..said.floor_char_boundary(MESSAGE_BYTES)].to_owned() }];
    let chat = Conversation { provider: "agent", id: opaque_id(&[], &session), title: None, messages };
    Ok(Turn { chat, folder: event["cwd"].as_str().map(PathBuf::from) })
}

fn last_message(transcript: PathBuf) -> Result<String> {
    let mut last = String::new();
    let outcome = sources::read(&[Input::Path(transcript)], &Progress::default(), &mut |item| {
        if let Item::Conversation(mut chat) = item {
            last = chat.messages.pop().map(|message| message.text).unwrap_or_default();
        }
    });
    match outcome {
        Ok(_) | Err(SourceError::NoConversations { .. } | SourceError::EmptyFile { .. }) => Ok(last),
        Err(error) => Err(error.into()),
    }
}
