//! The cue words of `assets/words/cues.txt`, found in one pass over a plain copy of a text.

use std::collections::HashMap;
use std::sync::LazyLock;

use aho_corasick::AhoCorasick;
use unicode_normalization::char::decompose_compatible;

use crate::text::{is_han, is_kana, is_unspaced, stands_for_phrase};

macro_rules! cues {
    ($($cue:ident $label:literal),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cue { $($cue),+ }

        const LABELS: &[(&str, Cue)] = &[$(($label, Cue::$cue)),+];
    };
}

cues! {
    FirstPerson "first_person",
    Standing "standing",
    Absolute "absolute",
    Boundary "boundary",
    Style "style",
    Identity "identity",
    Habit "habit",
    Project "project",
    Belonging "belonging",
    HeadingIdentity "heading_identity",
    HeadingCommunication "heading_communication",
    HeadingHabits "heading_habits",
    HeadingProjects "heading_projects",
    HeadingBoundaries "heading_boundaries",
    LeansBack "leans_back",
    Forget "forget",
    Negation "negation",
    Request "request",
    Unfinished "unfinished",
    Change "change",
    Generic "generic",
    Passing "passing",
    GivenUp "given_up",
    Dependent "dependent",
    Household "household",
    Relative "relative",
    Somebody "somebody",
    Measure "measure",
    RefersBack "refers_back",
}

/// The kinds of cue that a text holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cues(u64);

impl Cues {
    pub fn of(text: &str) -> Self {
        let plain = plain(text);
        let found = LEXICON.searcher.find_overlapping_iter(&plain);
        Self(found.fold(0, |bits, term| bits | 1 << LEXICON.cues[term.pattern().as_usize()] as u64))
    }

    pub fn has(self, cue: Cue) -> bool {
        self.0 & 1 << cue as u64 != 0
    }
}

struct Lexicon {
    searcher: AhoCorasick,
    cues: Vec<Cue>,
}

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let (mut needles, mut cues, mut current) = (Vec::new(), Vec::new(), Cue::FirstPerson);
    for line in include_str!("../../../../assets/words/cues.txt").lines().filter(|line| !line.starts_with('#')) {
        if let Some(label) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            current = LABELS.iter().find(|(name, _)| *name == label).expect("a test reads every label").1;
            continue;
        }
        for term in line.split(',').map(str::trim).filter(|term| !term.is_empty()) {
            needles.push(needle(term));
            cues.push(current);
        }
    }
    Lexicon { searcher: AhoCorasick::new(needles).expect("the list is small"), cues }
});

/// A term as it appears in a plain text: a spaced word is matched whole, Chinese and Japanese anywhere.
fn needle(term: &str) -> String {
    let plain = plain(term);
    let words = plain.trim_matches(['|', ' ']);
    let before = if term.starts_with('|') {
        "| "
    } else if words.starts_with(is_unspaced) {
        ""
    } else {
        " "
    };
    let is_open = term.ends_with('*') || words.ends_with(is_unspaced);
    let after = if term.ends_with('|') {
        " |"
    } else if is_open {
        ""
    } else {
        " "
    };
    [before, words, after].concat()
}

static SIMPLIFIED: LazyLock<HashMap<char, char>> = LazyLock::new(|| {
    let lines = include_str!("../../../../assets/words/traditional.txt").lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).filter_map(|pair| pair.chars().next().zip(pair.chars().nth(1))).collect()
});

pub fn is_traditional(letter: char) -> bool {
    SIMPLIFIED.contains_key(&letter)
}

/// Lower-case words without accents or apostrophes, one space apart, with `|` at each edge of a clause.
pub fn plain(text: &str) -> String {
    let mut plain = Plain { text: String::with_capacity(text.len() + 8), last: ' ', gap: Gap::Edge };
    for letter in text.chars() {
        if letter.is_ascii() || is_kana(letter) {
            plain.push(letter);
        } else if is_han(letter) {
            plain.push(SIMPLIFIED.get(&letter).copied().unwrap_or(letter));
        } else if stands_for_phrase(letter) {
            plain.push(letter);
        } else {
            decompose_compatible(letter, |part| part.to_lowercase().for_each(|lower| plain.push(lower)));
        }
    }
    plain.text + " |"
}

#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
enum Gap {
    None,
    Space,
    Edge,
}

struct Plain {
    text: String,
    last: char,
    gap: Gap,
}

impl Plain {
    fn push(&mut self, letter: char) {
        match letter {
            '\'' | '’' | '‘' | '\u{300}'..='\u{36f}' => {}
            '.' | ',' | ';' | ':' | '!' | '?' | '\n' | '(' | ')' | '"' | '。' | '、' | '—' | '“' | '”' | '¿' | '¡' =>
            {
                self.gap = Gap::Edge;
            }
            'ß' => "ss".chars().for_each(|letter| self.push(letter)),
            _ if !letter.is_alphanumeric() => self.gap = self.gap.max(Gap::Space),
            _ => {
                let (was_unspaced, unspaced) = (is_unspaced(self.last), is_unspaced(letter));
                self.text += match self.gap {
                    Gap::Edge => " | ",
                    // Between Han characters a space stands for a comma.
                    Gap::Space if was_unspaced && unspaced => " | ",
                    Gap::Space => " ",
                    Gap::None if was_unspaced != unspaced => " ",
                    Gap::None => "",
                };
                self.text.push(letter.to_ascii_lowercase());
                (self.last, self.gap) = (letter, Gap::None);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_text_has_one_spelling() {
        assert_eq!(plain("I’m GRÖẞER, ok?"), " | im grosser | ok |");
        assert_eq!(plain("以後用Ｒust 別囉嗦 好嗎"), " | 以后用 rust 别啰嗦 | 好吗 |");
    }

    #[test]
    fn cues_are_whole_words_stems_or_clause_openings() {
        assert!(Cues::of("so I'm told").has(Cue::FirstPerson));
        assert!(!Cues::of("time is immense").has(Cue::FirstPerson));
        assert!(Cues::of("Allergies").has(Cue::Belonging));
        assert!(Cues::of("Thanks. Never guess").has(Cue::Boundary));
        assert!(!Cues::of("it never rains").has(Cue::Boundary));
        assert!(Cues::of("請以後都這樣").has(Cue::Standing));
    }
}
