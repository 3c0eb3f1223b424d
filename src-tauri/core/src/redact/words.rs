//! The word lists in `assets/words`, and the two ways of searching them.

use std::ops::Range;

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use regex::Regex;

use super::fold::Folded;

pub fn compile(parts: &[&str]) -> Regex {
    Regex::new(&parts.concat().replace(r"\b", r"(?-u:\b)")).expect("the patterns are fixed, and tests compile each")
}

/// Finds many strings in a folded text. It is quick to build, which matters more here than search speed.
pub struct Searcher(Option<AhoCorasick>);

impl Searcher {
    pub fn new<'a>(needles: impl IntoIterator<Item = &'a str>) -> Self {
        // Building fails only beyond two thousand million states.
        Self(AhoCorasick::builder().kind(Some(AhoCorasickKind::NoncontiguousNFA)).build(needles).ok())
    }

    /// Every occurrence, overlapping or not, with the number of its needle.
    pub fn find<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (Range<usize>, usize)> + 'a {
        let matches = self.0.iter().flat_map(move |automaton| automaton.find_overlapping_iter(text));
        matches.map(|found| (found.range(), found.pattern().as_usize()))
    }
}

/// A list of terms under `[label]` lines, separated by commas, folded and in lower case. `stem*` takes any ending.
pub struct Terms {
    entries: Vec<(&'static str, &'static str)>,
    searcher: Searcher,
}

pub struct Term {
    pub range: Range<usize>,
    pub label: &'static str,
}

impl Terms {
    pub fn new(list: &'static str) -> Self {
        let entries: Vec<_> = entries(list).collect();
        Self { searcher: Searcher::new(entries.iter().map(|(term, _)| term.trim_end_matches('*'))), entries }
    }

    /// The terms in the text, in order; of two that overlap, the first or else the longer.
    pub fn find(&self, folded: &Folded) -> Vec<Term> {
        let mut terms = Vec::new();
        for (mut range, index) in self.searcher.find(&folded.lower) {
            let (term, label) = self.entries[index];
            if term.ends_with('*') {
                range.end += folded.after(range.end, 24).bytes().take_while(u8::is_ascii_lowercase).count();
            }
            if folded.is_whole(&range) {
                terms.push(Term { range, label });
            }
        }
        terms.sort_by_key(|term| (term.range.start, std::cmp::Reverse(term.range.end)));
        terms.dedup_by(|next, kept| next.range.start < kept.range.end);
        terms
    }
}

/// Each term of a list, with its label.
pub fn entries(list: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let mut label = "";
    list.lines().filter(|line| !line.starts_with('#')).flat_map(move |line| {
        let heading = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        label = heading.unwrap_or(label);
        let terms = line.split(',').map(str::trim).filter(move |term| heading.is_none() && !term.is_empty());
        terms.map(move |term| (term, label))
    })
}
