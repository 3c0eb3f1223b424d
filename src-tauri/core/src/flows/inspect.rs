//! Answers about files that never touch the library. Their JSON is the command's contract.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::Serialize;

use super::intake::{Batch, Intake, Watch};
use super::merge::statement;
use super::review::Review;
use super::views::Quote;
use super::{Input, Result};
use crate::claim::{Claim, Section};
use crate::compare::{Class, compare};
use crate::formats::{self, FormatError, Warning};
use crate::item::{Conversation, Item, Message, NoteKind};
use crate::progress::Progress;
use crate::redact::{HeldOut, Redactor};
use crate::sources::{self, Report};

/// One thing that the readers see, unredacted.
#[derive(Serialize)]
pub struct Seen<'a> {
    pub provider: &'a str,
    pub kind: &'a str,
    pub conversation: Option<&'a str>,
    pub date: Option<NaiveDate>,
    pub text: &'a str,
}

#[derive(Debug, Serialize)]
pub struct Scan {
    pub claims: Vec<Scanned>,
    pub report: Report,
    /// Claims that the switches, or redaction, leave nothing of.
    pub held_out: usize,
    /// The export has more promising messages than one round reads.
    pub more_to_read: bool,
}

#[derive(Debug, Serialize)]
pub struct Scanned {
    #[serde(flatten)]
    pub claim: Listed,
    pub selected: bool,
    pub evidence: Vec<Quote>,
}

#[derive(Debug, Serialize)]
pub struct Listed {
    pub section: Section,
    pub text: String,
    pub date: Option<NaiveDate>,
}

#[derive(Debug, Serialize)]
pub struct Validation {
    pub version: Option<String>,
    pub warnings: BTreeSet<Warning>,
    pub claims: Vec<Listed>,
}

#[derive(Debug, Serialize)]
pub struct Change {
    pub class: Class,
    pub text: String,
    pub against: Option<String>,
}

pub fn read(inputs: &[Input], progress: &Progress, show: &mut (dyn FnMut(Seen) + Send)) -> Result<Report> {
    let mut documents = Vec::new();
    let report = sources::read(inputs, progress, &mut |item| match item {
        Item::Conversation(chat) => show_chat(&chat, show),
        Item::Note(note) if !note.ended => {
            let kind = match note.kind {
                NoteKind::Memory => "memory",
                NoteKind::Instruction => "instruction",
                NoteKind::Project => "project",
            };
            show(Seen { provider: note.provider, kind, conversation: None, date: note.date, text: &note.text });
        }
        Item::Document(document) => documents.push(document),
        _ => {}
    })?;
    let packages = formats::parse(&documents)?;
    packages.iter().flat_map(|package| &package.chats).for_each(|chat| show_chat(chat, show));
    let claims = packages.iter().flat_map(|package| package.claims.iter().chain(&package.disputed));
    for claim in claims.filter(|claim| !claim.retraction) {
        let kind = if claim.project.is_some() { "project" } else { "memory" };
        show(Seen { provider: "handoff", kind, conversation: None, date: claim.own_date(), text: &claim.text });
    }
    Ok(report)
}

fn show_chat(chat: &Conversation, show: &mut (dyn FnMut(Seen) + Send)) {
    for Message { date, text } in &chat.messages {
        show(Seen { provider: chat.provider, kind: "message", conversation: Some(&chat.id), date: *date, text });
    }
}

pub(super) fn scan(review: &Review) -> Scan {
    let switches = &review.switches;
    let (mut claims, mut held_out) = (Vec::new(), 0);
    for (line, selected) in review.lines() {
        let (claim, released) = (&line.claim, line.claim.text.release(switches));
        if line.meaningless || released.held.is_some() {
            held_out += 1;
            continue;
        }
        let shown = |text: &crate::redact::StoredText| {
            Some(text.release(switches))
                .filter(|it| it.held != Some(HeldOut::Topic))
                .map(|it| it.text.as_str().to_owned())
        };
        let evidence = claim.evidence.iter().filter_map(|seen| {
            let (provider, conversation, title) =
                (seen.provider.clone(), seen.conversation.clone(), seen.title.as_ref().and_then(shown));
            Some(Quote { provider, conversation, title, date: seen.date, quote: shown(&seen.quote)? })
        });
        claims.push(Scanned { claim: listed(claim, released.text.as_str()), selected, evidence: evidence.collect() });
    }
    let found = review.found();
    Scan { claims, report: found.report, held_out, more_to_read: found.more_to_read }
}

pub fn validate(input: Input, today: NaiveDate, watch: &Watch) -> Result<Validation> {
    let intake = Intake::read(vec![input], today, watch)?;
    let version = intake.packages().first().ok_or(FormatError::NotAPackage)?.version.clone();
    let Batch { lines, warnings, .. } = intake.screened(Redactor::new(), &watch.progress)?;
    Ok(Validation { version, warnings, claims: lines.iter().map(|line| listed(&line.claim, line.text())).collect() })
}

pub fn diff(mine: Input, theirs: Input, today: NaiveDate, watch: &Watch) -> Result<Vec<Change>> {
    let screened = |input, redactor| Intake::read(vec![input], today, watch)?.screened(redactor, &watch.progress);
    let Batch { lines: mut mine, redactor, .. } = screened(mine, Redactor::new())?;
    let theirs = screened(theirs, redactor)?.lines;
    mine.retain(|line| !line.claim.retraction);
    let [held, incoming] =
        [&mine, &theirs].map(|lines| lines.iter().map(|line| statement(&line.claim)).collect::<Vec<_>>());
    let changes = incoming.iter().zip(compare(&held, &incoming, &watch.progress)?).map(|(statement, verdict)| Change {
        class: verdict.class,
        text: statement.text.to_owned(),
        against: verdict.against.map(|at| held[at].text.to_owned()),
    });
    Ok(changes.collect())
}

fn listed<T>(claim: &Claim<T>, text: &str) -> Listed {
    Listed { section: claim.section, text: text.to_owned(), date: claim.date }
}
