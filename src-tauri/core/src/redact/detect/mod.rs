//! One module for each kind of private detail. Each reads a folded text and reports hits.

use std::ops::Range;

use super::fold::Folded;
use super::known::Known;
use super::{Kind, OptIn};

#[derive(Clone, Debug)]
pub struct Hit {
    pub kind: Kind,
    /// Bytes of the folded text.
    pub range: Range<usize>,
    /// What takes its place, when not the kind's placeholder.
    pub replacement: Option<String>,
    /// Certain enough to be removed from other texts too.
    pub sure: bool,
}

impl Hit {
    pub fn new(kind: Kind, range: Range<usize>) -> Self {
        Self { kind, range, replacement: None, sure: true }
    }

    pub fn switch(&self) -> Option<OptIn> {
        self.kind.opt_in()
    }
}

/// Secrets, contacts and machine details.
pub fn values(folded: &Folded, known: &Known) -> Vec<Hit> {
    let shapes = [
        (Kind::Token, pattern!(r"\b(?:sk-|gh[pousr]_|xox[abp]-|AKIA|AIza|eyJ)[A-Za-z0-9_.-]{15,}[A-Za-z0-9]")),
        (Kind::Email, pattern!(r"[A-Za-z0-9._+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z]+)+")),
        (Kind::Phone, pattern!(r"\+[0-9][0-9 -]{7,16}[0-9]")),
    ];
    let found =
        shapes.iter().flat_map(|(kind, shape)| shape.find_iter(&folded.text).map(|at| Hit::new(*kind, at.range())));
    let mut hits = found.collect();
    known.find(folded, &mut hits);
    hits
}

pub fn all(folded: &Folded, known: &Known) -> Vec<Hit> {
    let mut hits = values(folded, known);
    let cue = pattern!(r"(?:([Nn]ame(?: is|:))|([Ll]ives? in)|[Ww]orks? (?:at|for)) ([A-Z][a-z]+(?: [A-Z][a-z]+)*)");
    for found in cue.captures_iter(&folded.text) {
        let kind = found.get(1).map(|_| Kind::Name).or(found.get(2).map(|_| Kind::City)).unwrap_or(Kind::Employer);
        hits.extend(found.get(3).map(|value| Hit::new(kind, value.range())));
    }
    hits
}
