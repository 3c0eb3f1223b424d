//! The word lists in `assets/words`, and the ways of searching them.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use regex::Regex;

use super::fold::Folded;

pub const COMMON_WORDS: Sorted = Sorted(word_list!("built/common-words"));
pub const GIVEN_NAMES: Sorted = Sorted(word_list!("built/given-names"));
pub const CITIES: Sorted = Sorted(word_list!("built/cities"));
pub const REGIONS: Sorted = Sorted(word_list!("built/regions"));
pub const HAN_WORDS: Sorted = Sorted(word_list!("built/han-words"));
pub const HAN_NAME_CHARACTERS: Sorted = Sorted(word_list!("built/han-name-characters"));
pub static GRAMMAR: LazyLock<Classes> = LazyLock::new(|| Classes::new(word_list!("grammar")));

pub fn compile(parts: &[&str]) -> Regex {
    Regex::new(&parts.concat().replace(r"\b", r"(?-u:\b)")).expect("the patterns are fixed, and tests compile each")
}

/// One word a line in byte order, searched where it lies so that it costs nothing at start-up.
pub struct Sorted(&'static str);

impl Sorted {
    pub fn has(&self, word: &str) -> bool {
        let mut lines = self.0.as_bytes();
        while !lines.is_empty() {
            let start = memchr::memrchr(b'\n', &lines[..lines.len() / 2]).map_or(0, |end| end + 1);
            let end = memchr::memchr(b'\n', &lines[start..]).map_or(lines.len(), |length| start + length);
            match lines[start..end].trim_ascii_end().cmp(word.as_bytes()) {
                Ordering::Equal => return true,
                Ordering::Less => lines = lines.get(end + 1..).unwrap_or_default(),
                Ordering::Greater => lines = &lines[..start],
            }
        }
        false
    }
}

/// A list in the form of [`Terms`], for asking whether one word stands under a label.
pub struct Classes(HashSet<(&'static str, &'static str)>);

impl Classes {
    pub fn new(list: &'static str) -> Self {
        Self(entries(list).collect())
    }

    pub fn is(&self, label: &str, word: &str) -> bool {
        self.0.contains(&(word, label))
    }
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

#[derive(Clone)]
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sorted_list_finds_each_of_its_words_and_no_other() {
        assert!(REGIONS.0.lines().all(|word| REGIONS.has(word)));
        assert!(HAN_NAME_CHARACTERS.0.lines().all(|word| HAN_NAME_CHARACTERS.has(word)));
        assert!(["", "a", "franc", "zzz"].iter().all(|word| !REGIONS.has(word)));
    }
}
