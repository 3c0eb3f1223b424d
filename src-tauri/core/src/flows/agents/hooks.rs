//! What a coding agent's hooks get at the start of a session, and give after a turn.

use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use serde::Deserialize;
use serde_json::value::RawValue;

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
use crate::text::{one_line, opening};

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

/// The fields stay unparsed, since an agent may add any others, and any of them may be huge or of another type.
#[derive(Default, Deserialize)]
struct Event<'a> {
    #[serde(borrow)]
    prompt: Option<&'a RawValue>,
    #[serde(rename = "input-messages")]
    messages: Option<&'a RawValue>,
    transcript_path: Option<&'a RawValue>,
    session_id: Option<&'a RawValue>,
    #[serde(rename = "thread-id")]
    thread_id: Option<&'a RawValue>,
    cwd: Option<&'a RawValue>,
}

fn parsed<'a, T: Deserialize<'a>>(field: Option<&'a RawValue>) -> Option<T> {
    serde_json::from_str(field?.get()).ok()
}

/// The person's words in a hook's input: its `prompt`, the last turn of its transcript, or the plain text itself.
pub fn turn(input: &str, today: NaiveDate) -> Result<Turn> {
    let event = serde_json::from_str::<Event>(input).ok().filter(|_| input.trim_start().starts_with('{'));
    let said = match &event {
        None => input.to_owned(),
        Some(event) => {
            let listed = || parsed(parsed::<Vec<&RawValue>>(event.messages)?.pop());
            match (parsed(event.prompt).or_else(listed), parsed::<PathBuf>(event.transcript_path)) {
                (Some(prompt), _) => prompt,
                (None, Some(path)) if is_transcript(&path) => last_message(path)?,
                _ => String::new(),
            }
        }
    };
    let event = event.unwrap_or_default();
    let session: String = parsed(event.session_id).or(parsed(event.thread_id)).unwrap_or(today.to_string());
    let messages = vec![Message { date: Some(today), text: opening(&said, MESSAGE_BYTES).to_owned() }];
    let chat = Conversation { provider: "agent", id: opaque_id(&[], &session), title: None, messages };
    Ok(Turn { chat, folder: parsed(event.cwd) })
}

/// Opening a pipe would keep the agent waiting for ever. A missing file gets its own message later.
fn is_transcript(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "jsonl") && (path.is_file() || !path.exists())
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
