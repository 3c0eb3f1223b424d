//! Runs the detectors over a text until none finds anything more.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::detect::{self, Hit};
use super::edit::{self, Finding};
use super::fold::Folded;
use super::known::Known;
use super::text::{Mark, hidden_words};
use super::{Kind, OptIn, OutgoingText, StoredText, Switches, meaning, placeholder, tagged};
use crate::item::Account;
use crate::model::NameSpan;

/// A removal can bring a cue next to another value, so the text is read again. The bound keeps the time linear.
const MOST_ROUNDS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Screened {
    pub text: StoredText,
    /// What was removed; the opt-in details are only marked.
    pub findings: Vec<Finding>,
    /// Nothing is left but the frame around what was removed.
    pub meaningless: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Redacted {
    pub text: OutgoingText,
    pub findings: Vec<Finding>,
}

/// Finds private details by their shape and surroundings, and remembers those that it was shown.
#[derive(Default)]
pub struct Redactor {
    known: Known,
    organisations: BTreeSet<String>,
}

impl Redactor {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn know(&mut self, account: &Account) {
        let details = [(Kind::Name, &account.name), (Kind::Email, &account.email), (Kind::Phone, &account.phone)];
        for (kind, value) in details {
            if let Some(value) = value {
                self.known.add(kind, Folded::new(value).text.trim(), None);
            }
        }
    }

    /// From now on, recognises the names, places and secrets of these texts wherever they occur.
    pub fn learn(&mut self, texts: &[&str]) {
        let mut seen = HashSet::new();
        let texts: Vec<&str> = texts.iter().copied().filter(|text| seen.insert(*text)).collect();
        texts.iter().zip(tagged::spans(&texts)).for_each(|(text, spans)| self.learn_tagged(text, &spans));
    }

    /// Like `learn`, for a text in which the model has marked the names already.
    pub(crate) fn learn_tagged(&mut self, text: &str, spans: &[NameSpan]) {
        let folded = Folded::new(text);
        let tagged = self.sort_names(&folded, tagged::names(&folded, spans));
        settle(text, |folded| {
            let hits = detect::all(folded, &tagged);
            for hit in &hits {
                if let Some(value) = hit.value.clone() {
                    self.known.add(hit.kind, &folded.text[value], hit.role.as_deref());
                }
            }
            hits
        });
    }

    /// Notes the organisations, and returns those of the model's other names that the rules do not read otherwise.
    fn sort_names(&mut self, folded: &Folded, names: Vec<tagged::Name>) -> Known {
        let mut organisations = detect::organisations(folded);
        let mut known = Known::default();
        let ruled = if names.is_empty() { Vec::new() } else { detect::all(folded, &known) };
        for tagged::Name { kind, range } in names {
            let differs = |hit: &Hit| Some(hit.kind) != kind && hit.kind != Kind::PrivateDetail;
            if ruled.iter().any(|hit| hit.range.start < range.end && range.start < hit.range.end && differs(hit)) {
                continue;
            }
            match kind {
                Some(kind) => known.add(kind, &folded.text[range], None),
                None => organisations.push(range),
            }
        }
        self.organisations.extend(organisations.iter().map(|name| folded.original(name).to_owned()));
        known
    }

    /// From now on, recognises the details that are marked in this text wherever they occur.
    pub fn learn_marked(&mut self, text: &StoredText) {
        for (detail, value) in text.marked() {
            self.known.add(detail.into(), &Folded::new(value).text, None);
        }
    }

    /// Clients, deals and other organisations in the learnt texts, which the person may want to hide.
    pub fn organisations(&self) -> Vec<String> {
        let is_unhidden = |name: &&String| self.known.kind_of(&Folded::new(name).text).is_none();
        self.organisations.iter().filter(is_unhidden).cloned().collect()
    }

    /// Removes secrets, other people's details and machine details, and marks the opt-in details.
    pub fn screen(&self, text: &str) -> Screened {
        let (text, findings) = settle(text, |folded| detect::all(folded, &self.known));
        Screened { meaningless: meaning::is_lost(text.as_str()), text, findings }
    }

    /// Screens and releases in one step.
    pub fn redact(&self, text: &str, switches: &Switches) -> Redacted {
        let screened = self.screen(text);
        let released = screened.text.release(switches);
        Redacted { text: released.text, findings: edit::compose(screened.findings, released.findings) }
    }
}

/// Scans a finished package or prompt for secrets, machine details, contacts and hidden words.
pub fn last_check(document: &str, switches: &Switches) -> OutgoingText {
    let (stored, _) = settle(document, |folded| {
        let mut hits = detect::values(folded, &Known::default());
        // Here nothing tells the person's own email or phone from another's, and screening has removed the others.
        hits.retain(|hit| !hit.switch.is_some_and(|detail| switches.allow.contains(&detail)));
        hits
    });
    let contacts_only = Switches { allow: [OptIn::Name, OptIn::City, OptIn::Employer].into(), ..Switches::default() };
    let OutgoingText(text) = stored.release(&contacts_only).text;
    let replacement = placeholder::of(Kind::OwnWord, placeholder::language_of(&text));
    let structure = structure(&text);
    let words = hidden_words(&text, switches).into_iter().filter(|word| {
        let next = structure.partition_point(|part| part.end <= word.start);
        !structure.get(next).is_some_and(|part| part.contains(&word.start))
    });
    let findings = words.map(|range| Finding { kind: Kind::OwnWord, range, replacement: replacement.clone() });
    OutgoingText(edit::apply(&text, &edit::joined(findings.collect())))
}

/// Frontmatter, headings and table heads: the format's own words, which a hidden word must not break.
fn structure(document: &str) -> Vec<Range<usize>> {
    let parts = pattern!(r"(?m)\A---\r?\n(?s:.*?)\n---|^#+ .*|^\|.*\n\|[ :|-]+\r?$");
    parts.find_iter(document).map(|part| part.range()).collect()
}

fn settle(original: &str, mut detect: impl FnMut(&Folded) -> Vec<Hit>) -> (StoredText, Vec<Finding>) {
    let mut text = original.to_owned();
    let mut findings = Vec::new();
    for round in 0.. {
        let folded = Folded::new(&text);
        let (details, removals): (Vec<_>, Vec<_>) =
            detect(&folded).into_iter().partition(|hit| hit.kind.opt_in().is_some());
        if removals.is_empty() || round == MOST_ROUNDS {
            return (StoredText::new(text, marks(&folded, &details)), findings);
        }
        let language = placeholder::language_of(original);
        let removals = removals.into_iter().map(|hit| Finding {
            kind: hit.kind,
            range: folded.original_range(&hit.range),
            replacement: hit.replacement.unwrap_or_else(|| placeholder::of(hit.kind, language)),
        });
        findings = edit::compose(findings, edit::joined(removals.collect()));
        text = edit::apply(original, &findings);
    }
    unreachable!("the last round returns")
}

fn marks(folded: &Folded, details: &[Hit]) -> Vec<Mark> {
    let mark = |hit: &Hit| {
        let Range { start, end } = folded.original_range(&hit.range);
        Some(Mark { start, end, detail: hit.kind.opt_in()? })
    };
    let mut marks: Vec<Mark> = details.iter().filter_map(mark).collect();
    marks.sort_by_key(|mark| (mark.start, std::cmp::Reverse(mark.end), mark.detail));
    // An email address goes or stays whole, whatever names it holds.
    marks.dedup_by(|inner, outer| {
        inner.end <= outer.end && (inner.detail == outer.detail || outer.detail == OptIn::Email)
    });
    marks
}
