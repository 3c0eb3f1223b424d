//! Gemini's web pages in a Takeout: the activity log and the Gems.

use std::io::{self, Read};
use std::sync::LazyLock;

use regex::Regex;

use super::gemini::{Activities, Activity, is_gemini};
use crate::item::{Note, NoteKind};
use crate::sources::dates::{Order, Stamp};
use crate::sources::harvest::Harvest;
use crate::sources::html::{Event, walk};
use crate::sources::json::RecordReader;
use crate::sources::names::Name;
use crate::sources::{SourceError, pasted};

static TIMESTAMP: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^.{0,24}\b20[0-9]{2}(?:\b|年).{0,24}[0-9]:[0-9]{2}:[0-9]{2}.{0,24}$").expect("a fixed pattern")
});
/// What Takeout notes between a prompt and its time.
static ATTACHMENT_NOTE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?:Attached [0-9]+ files?\.?|[0-9]+ generated images?\.?|.{1,80} was used in this chat\..*|-)$")
        .expect("a fixed pattern")
});

/// The page's style sheet comes first and is long, so its class names are what the head shows.
pub fn is_activity(head: &str) -> bool {
    head.contains("outer-cell") || head.contains(".mdl-")
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    Outside,
    Header,
    Body,
    /// The body from its first block on, which can only be the answer.
    Answer,
}

#[derive(Default)]
struct Card {
    part: Part,
    product: String,
    lines: Vec<String>,
    in_link: bool,
    is_answered: bool,
    link: String,
}

pub fn read_activity(name: &Name, page: &mut dyn Read, harvest: &mut Harvest) -> io::Result<()> {
    let (mut card, mut activities) = (Card::default(), Activities::default());
    let mut pass_on = |card: Card, harvest: &mut Harvest| {
        if is_gemini(&card.product) {
            activities.add(card.into_activity(), harvest);
        } else if !card.product.is_empty() && !name.is_beside_gemini_log() {
            harvest.warn(SourceError::OtherActivity);
        }
    };
    let outcome = walk(page, |event| match event {
        Event::Attribute(b"class", classes) if classes.starts_with(b"outer-cell") => {
            pass_on(std::mem::take(&mut card), harvest);
            true
        }
        event => {
            card.take(event);
            false
        }
    });
    pass_on(card, harvest);
    activities.finish(harvest);
    outcome
}

impl Card {
    fn take(&mut self, event: Event) {
        match (event, self.part) {
            (Event::Attribute(b"class", classes), _) if classes.starts_with(b"header-cell") => self.part = Part::Header,
            (Event::Attribute(b"class", classes), _) if classes.starts_with(b"content-cell") => {
                self.part = if self.lines.is_empty() { Part::Body } else { Part::Outside };
                self.lines.extend((self.part == Part::Body).then(String::new));
            }
            (Event::Attribute(b"href", link), Part::Outside) if self.link.is_empty() => {
                let link = String::from_utf8_lossy(link);
                self.link = if link.contains("gemini.google.com/") { link.into_owned() } else { String::new() };
            }
            (Event::Text(text), Part::Header) => self.product += text,
            (Event::Open(b"br"), Part::Body) if self.lines.len() < 100_000 => self.lines.push(String::new()),
            (Event::Open(b"a"), Part::Body) => {
                self.in_link = self.lines.last().is_some_and(|line| line.len() < 100 && line.trim() == "-")
            }
            (Event::Close(b"a"), Part::Body) => self.in_link = false,
            (Event::Open(b"p" | b"ul" | b"ol" | b"pre" | b"table" | b"blockquote" | [b'h', _]), Part::Body) => {
                (self.part, self.is_answered) = (Part::Answer, true);
            }
            (Event::Text(text), Part::Body) if !self.in_link => {
                self.lines.last_mut().into_iter().for_each(|line| *line += text)
            }
            _ => {}
        }
    }

    fn into_activity(mut self) -> Activity {
        let divider = self.lines.iter().skip(1).rposition(|line| TIMESTAMP.is_match(line.trim())).map(|at| at + 1);
        let time = divider.and_then(|at| Stamp::parse(&self.lines[at])?.time(Order::DayFirst));
        self.lines.truncate(divider.unwrap_or(self.lines.len()));
        while self.lines.len() > 1 && self.lines.pop_if(|line| ATTACHMENT_NOTE.is_match(line.trim())).is_some() {}
        Activity {
            title: self.lines.join("\n").trim().to_owned(),
            time,
            link: self.link,
            is_answered: self.is_answered,
        }
    }
}

/// The labels are translated, so fields go by position: a name, then instructions, then perhaps files.
pub fn read_gems(page: &mut dyn Read, harvest: &mut Harvest) -> io::Result<()> {
    harvest.warn(SourceError::GemsOnly);
    let (mut fields, mut in_label) = (Vec::<(String, String)>::new(), false);
    walk(&mut page.take(crate::sources::limits::DOCUMENT_BYTES as u64), |event| {
        match (event, fields.last_mut()) {
            (Event::Open(b"b"), _) => {
                fields.push(Default::default());
                in_label = true;
            }
            (Event::Close(b"b"), _) => in_label = false,
            (Event::Open(b"br"), Some((_, value))) => value.push('\n'),
            (Event::Text(text), Some((label, value))) => *(if in_label { label } else { value }) += text,
            _ => {}
        }
        false
    })?;
    let instructions = fields.iter().filter(|(label, _)| fields.get(1).is_some_and(|(second, _)| second == label));
    for note in instructions.flat_map(|(_, text)| pasted::notes("gemini", text)) {
        harvest.note(Note { kind: NoteKind::Instruction, peripheral: true, ..note });
    }
    Ok(())
}
