//! What follows the street in an address: flat, district, city, region and postcode.

use std::ops::Range;

use super::address::STREETS;
use super::scan::Scan;
use super::shape;
use crate::redact::words::{CITIES, COMMON_WORDS, GRAMMAR, REGIONS};

const MOST_PARTS: usize = 10;

pub struct Tail {
    /// Where the address ends, in bytes.
    pub end: usize,
    pub city: Option<Range<usize>>,
    /// It holds a flat or a postcode, which only an address would.
    pub is_postal: bool,
}

/// Reads on from the word after the street.
pub fn read(scan: &Scan, mut next: usize) -> Tail {
    let (mut places, mut is_postal) = (Vec::new(), false);
    for _ in 0..MOST_PARTS {
        let Some(gap) = scan.gap_before(next).filter(|gap| joins(scan.word(next - 1), gap)) else { break };
        let word = scan.word(next);
        if is_flat(scan, next) {
            (next, is_postal) = (next + 2, true);
        } else if let Some(end) = street(scan, next).filter(|_| gap != " ") {
            next = end;
        } else if let Some(end) = postcode(scan, next) {
            (next, is_postal) =
                (scan.word_from(end), is_postal || !places.is_empty() || place(scan, scan.word_from(end)).is_some());
        } else if is_door(scan, next, gap)
            || STREETS.is("position", word)
                && places.is_empty()
                && (word.len() > 2 && gap == " " && scan.is_capitalised(next) && ends_part(scan, next)
                    || word.len() <= 2 && scan.is_capitalised(next)
                    || word.len() > 2 && !COMMON_WORDS.has(word))
        {
            next += 1;
        } else if let Some(end) = place(scan, next) {
            places.push(scan.words[next].start..scan.words[end - 1].end);
            next = end;
        } else {
            break;
        }
    }
    let is_listed = |place: &&Range<usize>| CITIES.has(&scan.lower[(*place).clone()]);
    let is_town = |place: &&Range<usize>| place.len() > 3 && !REGIONS.has(&scan.lower[(*place).clone()]);
    let city = places
        .iter()
        .filter(is_town)
        .rfind(is_listed)
        .or(places.iter().find(is_listed))
        .or(places.iter().rfind(is_town))
        .cloned();
    Tail { end: scan.words[next - 1].end, city, is_postal }
}

fn joins(previous: &str, gap: &str) -> bool {
    let is_abbreviation =
        previous.len() <= 4 && !shape::is_number(previous) && !COMMON_WORDS.has(previous) || previous.len() <= 2;
    let rest = gap.strip_prefix('.').filter(|rest| is_abbreviation || rest.starts_with(',')).unwrap_or(gap);
    let is_list_item = rest.contains("\n-") || rest.contains("\n#") || rest.contains("\n\n");
    rest.len() <= 4 && !is_list_item && rest.bytes().all(|byte| b" ,\n#/-".contains(&byte))
}

/// Whether this word and the next are "Apt 4B" or "3rd floor".
pub fn is_flat(scan: &Scan, index: usize) -> bool {
    let (first, second) = (scan.word(index), scan.word(index + 1));
    let is_label = second.len() <= 6 && shape::has_digit(second)
        || second.len() == 1 && scan.is_capitalised(index + 1) && second != "i";
    let is_ordinal = first.len() <= 5 && shape::has_digit(first) && !shape::is_number(first);
    matches!(scan.gap_before(index + 1), Some(" " | ". " | "." | " #" | ". #" | ":" | ": "))
        && (STREETS.is("unit", first) && is_label
            || is_ordinal && STREETS.is("unit", second) && !shape::has_digit(scan.word(index + 2)))
}

/// The word after a street that follows a building's name.
fn street(scan: &Scan, first: usize) -> Option<usize> {
    let is_name = |index: &usize| {
        (*index == first || scan.gap_before(*index) == Some(" "))
            && (scan.is_capitalised(*index) || shape::has_digit(scan.word(*index)))
    };
    (first..first + 5)
        .take_while(is_name)
        .find(|index| *index > first && STREETS.is("after name", scan.word(*index)))
        .map(|last| last + 1)
}

/// A bare flat or floor number: the `4` of "15/4", the `3º` of "27, 3º B".
fn is_door(scan: &Scan, index: usize, gap: &str) -> bool {
    let word = scan.word(index);
    let is_letter = word.len() == 1 && scan.is_capitalised(index) && ends_part(scan, index);
    is_letter
        || word.len() <= 5
            && shape::has_digit(word)
            && (gap.contains(['#', '/'])
                || word.ends_with(['o', 'a'])
                || ends_part(scan, index) && !word.ends_with('m'))
}

fn ends_part(scan: &Scan, index: usize) -> bool {
    !scan.after(scan.words[index].end, 1).starts_with([' ', '\'', ':'])
        || scan.gap_before(index + 1).is_none_or(|gap| gap != " " && !gap.starts_with(['\'', ':']))
}

/// Where the postcode that starts at this word ends.
fn postcode(scan: &Scan, index: usize) -> Option<usize> {
    let code = pattern!(
        r"^(?:(?i-u:[A-Z]{1,2}[0-9][A-Z0-9]? ?[0-9][A-Z]{2}|[A-Z][0-9][A-Z] ?[0-9][A-Z][0-9])|[0-9]{4} ?[A-Z]{2}|",
        r"[A-Z][0-9]{2} [A-Z0-9]{4}|[0-9]{2,5}-[0-9]{3,4}|[0-9]{3} [0-9]{2,3}|(?:[A-Z]{1,2}-|CEP:? |CP )?[0-9]{4,6}(?:-[0-9]{3})?|[A-Z]{1,2}[0-9]{1,2})\b"
    );
    let start = scan.words.get(index)?.start;
    let end = start + code.find(scan.cased_after(start, 16))?.end();
    (!GRAMMAR.is("unit", scan.word(scan.word_from(end))) && !shape::is_date(scan.word(index))).then_some(end)
}

/// The word after the place name that starts at this word.
fn place(scan: &Scan, first: usize) -> Option<usize> {
    let start = scan.words.get(first)?.start;
    let run = (first..scan.words.len().min(first + 4))
        .take_while(|index| *index == first || scan.gap_before(*index) == Some(" "));
    let is_function =
        |index: usize| GRAMMAR.is("function", scan.word(index)) || GRAMMAR.is("calendar", scan.word(index));
    let listed = run.clone().filter(|last| {
        let name = &scan.lower[start..scan.words[*last].end];
        (CITIES.has(name) || REGIONS.has(name))
            && (!COMMON_WORDS.has(name) || scan.is_capitalised(first) && !is_function(first))
    });
    let is_state = scan.word(first).len() <= 3
        && scan.text[scan.words[first].clone()].bytes().all(|byte| byte.is_ascii_uppercase());
    let is_name = |index: &usize| {
        scan.is_capitalised(*index)
            && !is_function(*index)
            && !shape::has_digit(scan.word(*index))
            && !is_flat(scan, *index)
            && (*index == first
                || scan.word(*index).len() > 3
                || !scan.text[scan.words[*index].clone()].bytes().all(|byte| byte.is_ascii_uppercase()))
    };
    let names = run
        .take_while(|index| is_name(index) || *index > first && GRAMMAR.is("particle", scan.word(*index)))
        .filter(is_name);
    let is_closed = |last: &usize| {
        ends_part(scan, *last) || postcode(scan, last + 1).is_some() || postcode(scan, last + 2).is_some()
    };
    let after_stop = scan.gap_before(first).is_some_and(|gap| gap == ". ");
    let unlisted = names.last().filter(|last| {
        !after_stop && (is_closed(last) || !COMMON_WORDS.has(scan.word(first)) && scan.gap_before(first) != Some("\n"))
    });
    let state = (scan.word(first).len() >= 2
        && (is_state || scan.word(first).len() == 2)
        && postcode(scan, first + 1).is_some()
        && (is_state || !is_function(first))
        || is_state && ends_part(scan, first) && scan.word(first).len() >= 2)
        .then_some(first);
    state.or(listed.last().max(unlisted)).map(|last| last + 1)
}

/// Parts of an address that give it away alone: a full British or Canadian postcode, a flat, "my zip is…".
pub fn loose_parts<'a>(scan: &'a Scan) -> impl Iterator<Item = Range<usize>> + 'a {
    let postcode =
        pattern!(r"\b(?:[A-Z]{1,2}[0-9][A-Z0-9]? [0-9][ABD-HJLNP-UW-Z]{2}|[A-Z][0-9][A-Z] [0-9][A-Z][0-9])\b");
    let is_storage = |code: &str| ["TB", "GB"].iter().any(|unit| code.ends_with(unit));
    let cued = pattern!(
        r"\b((?:apt|apartment)\.? #?[0-9]{1,4}[a-z]?|suite [0-9]{3,4})\b|",
        r"\b(?:my|our|her|his|user's) (?:zip|zip code|zipcode|postcode|post code|postal code)(?: is|:) ([a-z]{0,2}[0-9][a-z0-9-]{1,8}(?: [0-9][a-z0-9]{2})?)\b"
    );
    let shaped = postcode.find_iter(&scan.text).filter(move |code| !is_storage(code.as_str())).map(|code| code.range());
    shaped.chain(scan.captured(cued))
}
