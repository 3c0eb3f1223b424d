//! Where a personal name in Latin script starts and ends.

use std::ops::Range;
use std::sync::LazyLock;

use super::scan::Scan;
use super::shape;
use crate::redact::fold::Folded;
use crate::redact::words::{CITIES, COMMON_WORDS, GIVEN_NAMES, GRAMMAR, REGIONS, Terms};

static PUBLIC_FIGURES: LazyLock<Terms> = LazyLock::new(|| Terms::new(word_list!("public-figures")));

/// How much the surroundings promise a name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expect {
    /// Nothing does, so it must be a known given name with a capital.
    Unlikely,
    /// "My sister …".
    Possible,
    /// "Her name is …".
    Certain,
}

pub fn is_title(word: &str) -> bool {
    matches!(
        word,
        "mr" | "mrs"
            | "ms"
            | "miss"
            | "mx"
            | "dr"
            | "prof"
            | "herr"
            | "herrn"
            | "frau"
            | "sr"
            | "sra"
            | "senor"
            | "senora"
            | "dona"
            | "mme"
            | "madame"
            | "monsieur"
    )
}

fn is_never_a_name(word: &str) -> bool {
    shape::has_digit(word)
        || ["function", "calendar", "language", "product"].iter().any(|class| GRAMMAR.is(class, word))
}

fn is_cased_as_name(scan: &Scan, index: usize) -> bool {
    scan.is_capitalised(index) && scan.text[scan.words[index].clone()].chars().any(char::is_lowercase)
}

fn starts_name(scan: &Scan, index: usize, expect: Expect) -> bool {
    let word = scan.word(index);
    let is_given = GIVEN_NAMES.has(word.split('-').next().unwrap_or(word));
    let is_capitalised = is_cased_as_name(scan, index);
    // Julia, Claude and April are people too, where one is expected.
    let is_grammar = || GRAMMAR.is("function", word) || GRAMMAR.is("language", word) || word.ends_with("day");
    let is_namesake = || is_given && is_capitalised && expect != Expect::Unlikely && !is_grammar();
    if word.len() < 2 || is_never_a_name(word) && !is_namesake() {
        return false;
    }
    let is_word = word.split('-').all(|part| COMMON_WORDS.has(part));
    match expect {
        Expect::Unlikely => {
            let is_strange = !is_word && !CITIES.has(word);
            // A given name that is on no list needs a surname, and the start of a sentence.
            let is_full = || {
                has_surname(scan, index)
                    && (is_given || is_strange && scan.sentence_before(scan.words[index].start).is_empty())
            };
            is_capitalised && !REGIONS.has(word) && (is_given && is_strange || is_full())
        }
        Expect::Possible => is_capitalised && (is_given || !is_word) && !REGIONS.has(word) || is_given && !is_word,
        Expect::Certain => scan.is_capitalised(index) || !is_word,
    }
}

fn has_surname(scan: &Scan, index: usize) -> bool {
    scan.gap_before(index + 1) == Some(" ")
        && is_cased_as_name(scan, index + 1)
        && !COMMON_WORDS.has(scan.word(index + 1))
}

/// The name that starts at this word, in bytes, with its title.
pub fn name_at(scan: &Scan, first: usize, expect: Expect) -> Option<Range<usize>> {
    let start = scan.words.get(first)?.start;
    let has_title = is_title(scan.word(first)) && matches!(scan.gap_before(first + 1), Some(" " | ". " | "."));
    let mut last = first + usize::from(has_title);
    if !starts_name(scan, last, if has_title && scan.is_capitalised(last) { Expect::Certain } else { expect }) {
        return None;
    }
    let is_lower = !scan.is_capitalised(last);
    for next in last + 1..last + 5 {
        let word = scan.word(next);
        let after_initial = scan.word(next - 1).len() == 1 && scan.gap_before(next) == Some(". ");
        if scan.gap_before(next) != Some(" ") && !after_initial {
            break;
        }
        let is_initial = word.len() == 1
            && scan.is_capitalised(next)
            && scan.char_at(scan.words[next].end) == Some('.')
            && word != "i";
        let is_lower_surname =
            is_lower && next == first + 1 && expect == Expect::Certain && !COMMON_WORDS.has(word) && word.len() > 3;
        if is_initial || !is_never_a_name(word) && (is_cased_as_name(scan, next) || is_lower_surname) {
            last = next;
        } else if !GRAMMAR.is("particle", word) || CITIES.has(scan.word(next + 1)) {
            break;
        }
    }
    Some(start..scan.words[last].end)
}

/// The name that ends just before an offset.
pub fn name_before(scan: &Scan, end: usize, expect: Expect) -> Option<Range<usize>> {
    let after = scan.word_from(end);
    (after.saturating_sub(3)..after).find_map(|first| {
        name_at(scan, first, expect).filter(|name| {
            name.end == end
                && (first + 1 == after || !COMMON_WORDS.has(scan.word(first)) || GIVEN_NAMES.has(scan.word(first)))
        })
    })
}

/// Whether a public figure's name overlaps this range, or runs into it.
pub fn is_public_figure(scan: &Scan, name: &Range<usize>) -> bool {
    let before = scan.before(name.start, 24).len();
    let around = Folded::new(&scan.lower[name.start - before..name.end + scan.after(name.end, 24).len()]);
    PUBLIC_FIGURES
        .find(&around)
        .iter()
        .any(|figure| figure.range.end + 1 >= before && figure.range.start <= before + name.len())
}

/// Whether the words before a name give it to an animal or a thing.
pub fn is_pet(scan: &Scan, name: &Range<usize>) -> bool {
    let first = scan.word_from(name.start);
    let mut earlier = (first.saturating_sub(4)..first).rev().map(|index| scan.word(index));
    let owner = earlier.find(|word| {
        !matches!(
            *word,
            "called"
                | "named"
                | "name"
                | "is"
                | "s"
                | "se"
                | "llama"
                | "heisst"
                | "namens"
                | "nomme"
                | "nommee"
                | "llamado"
                | "chamado"
        )
    });
    owner.is_some_and(|word| GRAMMAR.is("pet", word))
        || ["猫叫", "狗叫", "猫", "狗"].iter().any(|pet| scan.before(name.start, 6).ends_with(pet))
}
