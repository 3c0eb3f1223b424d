//! Text that has come through redaction. Nothing outside `redact` can make either type from a string.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::edit::{self, Finding};
use super::fold::Folded;
use super::{Kind, OptIn, Switches, Topic, meaning, placeholder, topics};

/// Text with no secrets or machine details, in which the opt-in details are marked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct StoredText {
    text: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<Mark>,
}

/// An opt-in detail, in bytes of the text. Marks may overlap, as an employer's name may hold a city's.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Mark {
    pub start: usize,
    pub end: usize,
    pub detail: OptIn,
}

#[derive(Deserialize)]
struct Unchecked {
    text: String,
    #[serde(default)]
    marks: Vec<Mark>,
}

impl TryFrom<Unchecked> for StoredText {
    type Error = &'static str;

    fn try_from(Unchecked { text, marks }: Unchecked) -> Result<Self, Self::Error> {
        let fits = marks.iter().all(|mark| text.get(mark.start..mark.end).is_some_and(|value| !value.is_empty()));
        if fits { Ok(Self { text, marks }) } else { Err("a mark does not fit its text") }
    }
}

/// Text that may go to a file or the clipboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct OutgoingText(pub(super) String);

impl OutgoingText {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Why a claim must not ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum HeldOut {
    /// Nothing is left of it but the frame around a placeholder.
    Meaningless,
    /// It touches a topic that is switched off.
    Topic,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Released {
    pub text: OutgoingText,
    /// In bytes of the stored text.
    pub findings: Vec<Finding>,
    pub held: Option<HeldOut>,
}

impl StoredText {
    pub(super) fn new(text: String, marks: Vec<Mark>) -> Self {
        Self { text, marks }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn details(&self) -> BTreeSet<OptIn> {
        self.marks.iter().map(|mark| mark.detail).collect()
    }

    pub fn topics(&self) -> BTreeSet<Topic> {
        topics::of(&self.text)
    }

    pub(super) fn marked(&self) -> impl Iterator<Item = (OptIn, &str)> {
        self.marks.iter().map(|mark| (mark.detail, &self.text[mark.start..mark.end]))
    }

    pub fn release(&self, switches: &Switches) -> Released {
        let language = placeholder::language_of(&self.text);
        let marks = self.marks.iter().filter(|mark| !switches.allow.contains(&mark.detail));
        let details = marks.map(|mark| (Kind::from(mark.detail), mark.start..mark.end));
        let words = hidden_words(&self.text, switches).into_iter().map(|range| (Kind::OwnWord, range));
        let findings = details.chain(words).map(|(kind, range)| {
            let replacement = placeholder::of(kind, language);
            Finding { kind, range, replacement }
        });
        let findings = edit::joined(findings.collect());
        let text = edit::apply(&self.text, &findings);
        let held = if !switches.without.is_empty() && !switches.without.is_disjoint(&self.topics()) {
            Some(HeldOut::Topic)
        } else {
            meaning::is_lost(&text).then_some(HeldOut::Meaningless)
        };
        Released { text: OutgoingText(text), findings, held }
    }
}

/// Where the words that the person asked to hide stand, in any case, width or accents.
pub(super) fn hidden_words(text: &str, switches: &Switches) -> Vec<Range<usize>> {
    if switches.hidden_words.is_empty() {
        return Vec::new();
    }
    let folded = Folded::new(text);
    // Lowering beyond ASCII must keep the offsets, so the few letters that would change length stay as they are.
    let lowered = |text: &str| -> String {
        let lower = |letter: char| letter.to_lowercase().next().filter(|lower| lower.len_utf8() == letter.len_utf8());
        text.chars().map(|letter| lower(letter).unwrap_or(letter)).collect()
    };
    let haystack = lowered(&folded.text);
    let mut ranges = Vec::new();
    for word in &switches.hidden_words {
        let word = lowered(Folded::new(word).text.trim());
        if word.is_empty() || word.contains(super::fold::MASK) {
            continue;
        }
        let found = haystack.match_indices(&word).map(|(start, _)| start..start + word.len());
        ranges.extend(found.filter(|range| folded.is_whole(range)).map(|range| folded.original_range(&range)));
    }
    ranges
}
