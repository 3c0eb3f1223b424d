//! Checks on the model's names against the word lists, which know some things better.

use std::ops::Range;

use super::names::{self, Expect};
use super::scan::Scan;
use super::{ROLES, han_address, han_names, shape};
use crate::redact::Kind;
use crate::redact::fold::Folded;
use crate::redact::words::{CITIES, COMMON_WORDS, GIVEN_NAMES, GRAMMAR, HAN_WORDS, REGIONS};
use crate::text::{is_han, is_kana};

/// False when every word is an everyday one, with no capital but the first.
pub fn may_hold_name(text: &str) -> bool {
    let words = text.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.len() > 2);
    words.enumerate().any(|(index, word)| {
        let lower = word.to_ascii_lowercase();
        !COMMON_WORDS.has(&lower) || word != lower && (index > 0 || GIVEN_NAMES.has(&lower))
    })
}

/// The span without the ordinary words at its edges, if what is left can be a name of this kind.
pub fn plausible_name(scan: &Scan, kind: Option<Kind>, span: Range<usize>) -> Option<Range<usize>> {
    let is_personal = matches!(kind, Some(Kind::Person | Kind::Name));
    let is_east_asian = scan.text.get(span.clone())?.contains(|letter| is_han(letter) || is_kana(letter));
    let range = if is_east_asian { han(scan, kind, span)? } else { latin(scan, is_personal, span)? };
    let name = &scan.lower[range.clone()];
    let is_public = is_personal && (names::is_public_figure(scan, &range) || names::is_pet(scan, &range));
    let is_place = REGIONS.has(name) && !GIVEN_NAMES.has(name)
        || kind != Some(Kind::City) && CITIES.has(name) && !GIVEN_NAMES.has(name);
    let is_service = scan.cues.iter().any(|cue| cue.range == range);
    (!is_public && !is_place && !is_service && !scan.is_in_link(range.start)).then_some(range)
}

/// The kind that the sentence bears out. A name that is not shown to be the person's own is somebody else's.
pub fn plausible_kind(scan: &Scan, kind: Kind, range: &Range<usize>) -> Option<Kind> {
    let (name, first) = (&scan.lower[range.clone()], scan.word(scan.word_from(range.start)));
    let says = |signs: &regex::Regex| {
        signs.is_match(scan.sentence_before(range.start)) || signs.is_match(scan.sentence_after(range.end))
    };
    let is_borne_out = match kind {
        Kind::Name => {
            let naming = pattern!(
                r"\b(?:names?|surname|call|called|go(?:es)? by|i'?m|i am|it'?s|this is|here|sign|signed|regards|address|refer|",
                r"signature|bio|soy|bin|moi|sou|aqui|nom|nombre|nome)\b|[叫称稱名我]|落款"
            );
            return if says(naming) { Some(kind) } else { plausible_kind(scan, Kind::Person, range) };
        }
        Kind::City => {
            CITIES.has(name)
                || says(pattern!(r"\b(?:liv|mov|based|home|town|village|neighbou?rhood|commut|wohn|habit|viv|mor[oa])"))
        }
        Kind::Employer => says(pattern!(
            r"\b(?:work|employ|job|join|left|resign|quit|found|hired|shift|boss|intern|badge|been at|years at|arbeit|trabaj|travail|trabalh)|",
            r"[职職]|上班|工作|勤"
        )),
        _ => !name.is_ascii() || GIVEN_NAMES.has(first) || name.contains(' ') || !COMMON_WORDS.has(name),
    };
    is_borne_out.then_some(kind)
}

fn is_role(word: &str) -> bool {
    ROLES.find(&Folded::new(word)).iter().any(|role| role.range.len() == word.len())
}

fn latin(scan: &Scan, is_personal: bool, span: Range<usize>) -> Option<Range<usize>> {
    let is_name = |index: &usize| {
        let word = scan.word(*index);
        let is_grammar = ["function", "calendar", "language"].iter().any(|class| GRAMMAR.is(class, word));
        let is_word = COMMON_WORDS.has(word) && (!scan.is_capitalised(*index) || *index == 0 && !GIVEN_NAMES.has(word));
        let is_acronym = !scan.text[scan.words[*index].clone()].contains(char::is_lowercase);
        let is_thing = GRAMMAR.is("product", word) || GRAMMAR.is("technical", word) && !GIVEN_NAMES.has(word);
        word.len() > 1
            && !is_grammar
            && !is_word
            && !is_thing
            && !shape::has_digit(word)
            && !(is_personal && (is_acronym || is_role(word)))
    };
    let mut words = (scan.word_from(span.start)..scan.word_from(span.end)).filter(is_name);
    let first = words.next()?;
    let range = scan.words[first].start..scan.words[words.next_back().unwrap_or(first)].end;
    if !is_personal {
        return Some(range);
    }
    // The model often tags only one half of a full name.
    let given =
        (scan.gap_before(first) == Some(" ")).then(|| names::name_at(scan, first - 1, Expect::Unlikely)).flatten();
    let whole = given.or_else(|| names::name_at(scan, first, Expect::Possible)).filter(|whole| whole.end >= range.end);
    Some(whole.unwrap_or(range))
}

fn han(scan: &Scan, kind: Option<Kind>, span: Range<usize>) -> Option<Range<usize>> {
    let text = &scan.lower[span.clone()];
    let mut starts = text.char_indices().map(|(at, _)| span.start + at);
    match kind {
        Some(Kind::Person | Kind::Name) if !scan.is_japanese => starts
            .find_map(|start| han_names::name_at(scan, start, Expect::Possible))
            .or(han_names::is_unspoken(text).then_some(span)),
        Some(Kind::City) => {
            starts.find_map(|start| Some(start..start + han_address::city_at(scan.after(start, 18))?.len()))
        }
        _ => (text.chars().count() >= 2
            && !HAN_WORDS.has(text)
            && !is_role(text)
            && !text.contains(['的', '我', 'の', 'は']))
        .then_some(span),
    }
}
