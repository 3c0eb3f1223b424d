//! Street addresses in Latin script, which are blurred to their city.

use std::ops::Range;
use std::sync::LazyLock;

use super::scan::Scan;
use super::{Hit, address_tail, shape};
use crate::redact::words::{self, COMMON_WORDS, Classes, GIVEN_NAMES, GRAMMAR};
use crate::redact::{Kind, placeholder};

const STREET_WORDS: &str = word_list!("streets");
pub static STREETS: LazyLock<Classes> = LazyLock::new(|| Classes::new(STREET_WORDS));
static ENDINGS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let endings = words::entries(STREET_WORDS).filter(|(_, label)| *label == "before number");
    endings
        .map(|(ending, _)| ending)
        .filter(|ending| ending.len() >= 3 && !matches!(*ending, "ter" | "tee" | "cad"))
        .collect()
});

/// A street with its house number, in words of the text.
struct Street {
    words: Range<usize>,
    /// Nothing else is written so. Otherwise it needs a cue before it, or a flat or a postcode after it.
    is_certain: bool,
}

pub fn find(scan: &Scan, hits: &mut Vec<Hit>) {
    let streets = (1..scan.words.len()).filter_map(|index| without_number(scan, index));
    hits.extend(streets.filter_map(|street| blurred(scan, &street)));
    if !scan.has_digit {
        return;
    }
    let mut done = 0;
    for number in (0..scan.words.len()).filter(|index| is_house_number(scan, *index)) {
        if number < done {
            continue;
        }
        let readings = [number_last(scan, number), number_first(scan, number), post_box(scan, number)];
        let mut readings: Vec<Street> = readings.into_iter().flatten().collect();
        readings.sort_by_key(|street| !street.is_certain);
        if let Some(hit) = readings.iter().find_map(|street| blurred(scan, street)) {
            done = scan.word_from(hit.range.end);
            hits.push(hit);
        }
    }
    hits.extend(address_tail::loose_parts(scan).map(|range| Hit::doubtful(Kind::Address, range)));
}

fn blurred(scan: &Scan, street: &Street) -> Option<Hit> {
    let core = scan.words[street.words.start].start..scan.words[street.words.end - 1].end;
    let start = scan.words[with_flat(scan, street.words.start)].start;
    let tail = address_tail::read(scan, street.words.end);
    if !(street.is_certain || tail.is_postal || start + 4 < core.start || is_announced(scan, start)) {
        return None;
    }
    let hidden = placeholder::of(Kind::Address, scan.language);
    let lives_at = pattern!(r"\b(?:lives?|living|lived) at $").is_match(scan.before(start, 12));
    let (start, replacement) = match tail.city.map(|city| scan.original(&city)) {
        Some(city) if lives_at => (start - "at ".len(), format!("in {city}")),
        Some(city) => (start, format!("{hidden}, {city}")),
        None => (start, hidden),
    };
    Some(Hit { value: Some(core), ..Hit::new(Kind::Address, start..tail.end).replaced_by(replacement) })
}

fn is_announced(scan: &Scan, at: usize) -> bool {
    let cue = pattern!(
        r"\b(?:address(?:es)?|addr|(?:live[sd]?|living|resid[a-z]+|located|staying|(?:my|our|her|his|'s) (?:new )?(?:house|home|flat|apartment|place))(?: is| are)? (?:at|on)|",
        r"(?:live[sd]?|living|resid[a-z]+|moved|home is|house is) (?:in|to|near) [a-z' -]{2,28},? at|",
        r"(?:ship|shipped|send|sent|deliver|delivered|mail|move|moved|moving|forward)(?: [a-z]+){0,2} to|pick (?:me|her|him|us) up at|",
        r"(?:wohne|wohnt|wohnen|vivo|vivimos|habite|habitons|moro|moramos)(?: [a-z]+){0,3}|",
        r"adresse|anschrift|direccion|domicilio|vive en|endereco|morada|mora n[ao])\b",
        r"(?:[ :,\n]|\b(?:is|was|to|now|it's|ist|lautet|in|der|jetzt|es|est|au|e)\b)*$"
    );
    cue.is_match(scan.before(at, 56))
}

fn is_house_number(scan: &Scan, index: usize) -> bool {
    let (word, range) = (scan.word(index), &scan.words[index]);
    shape::has_digit(word)
        && pattern!(r"^(?:[a-z]-)?[0-9]{1,6}(?:-?[a-z]|bis|-i+|-hs)?(?:-[0-9]{1,4}[a-z]?){0,2}$").is_match(word)
        && !matches!(scan.char_before(range.start), Some('$' | '€' | '£'))
        && !pattern!(r"^(?:%|[.:][0-9])").is_match(scan.after(range.end, 2))
        && (is_compass_point(scan, index + 1) || !GRAMMAR.is("unit", scan.word(index + 1)))
        && !shape::is_date(word)
}

/// Whether a word goes on the name before it, after a space or an abbreviation's full stop.
fn follows(scan: &Scan, index: usize) -> bool {
    scan.gap_before(index).is_some_and(|gap| gap == " " || matches!(gap, ". " | ".") && scan.word(index - 1).len() <= 4)
}

fn is_name_word(scan: &Scan, index: usize) -> bool {
    let word = scan.word(index);
    let is_ordinal = || {
        word.len() > 2
            && ["st", "nd", "rd", "th"].iter().any(|ending| word.strip_suffix(ending).is_some_and(shape::is_number))
    };
    !word.is_empty()
        && (is_compass_point(scan, index) || !GRAMMAR.is("function", word))
        && (!shape::has_digit(word) || is_ordinal())
}

/// Such a letter is otherwise a unit or a word.
fn is_compass_point(scan: &Scan, index: usize) -> bool {
    matches!(scan.word(index), "n" | "s" | "e" | "w" | "ne" | "se" | "nw" | "sw") && scan.is_capitalised(index)
}

fn is_proper(scan: &Scan, index: usize) -> bool {
    is_name_word(scan, index) && (scan.is_capitalised(index) || shape::has_digit(scan.word(index)))
}

fn is_product(scan: &Scan, index: usize) -> bool {
    let word = scan.word(index);
    GRAMMAR.is("product", word) && !GIVEN_NAMES.has(word) || word.len() > 2 && GRAMMAR.is("technical", word)
}

fn is_particle(scan: &Scan, index: usize) -> bool {
    let word = scan.word(index);
    GRAMMAR.is("particle", word) || word.starts_with("d'") || word.starts_with("l'")
}

/// "14 Alder Road", "12 rue des Lilas", or a number and any name.
fn number_first(scan: &Scan, number: usize) -> Option<Street> {
    let first = number + 1 + usize::from(matches!(scan.word(number + 1), "bis" | "ter"));
    if !matches!(scan.gap_before(first)?, " " | ", ") {
        return None;
    }
    if STREETS.is("before name", scan.word(first)) {
        let is_english = COMMON_WORDS.has(scan.word(first))
            && !matches!(scan.word(first), "rue" | "avenue" | "boulevard" | "impasse");
        let names = (first + 1..first + 7).take_while(|index| {
            let is_lower_name =
                !is_english && (*index == first + 1 || is_particle(scan, index - 1)) && is_name_word(scan, *index);
            follows(scan, *index) && (is_proper(scan, *index) || is_particle(scan, *index) || is_lower_name)
        });
        if let Some(last) = names.filter(|index| !is_particle(scan, *index)).last() {
            return Some(Street { words: number..last + 1, is_certain: !is_english || is_particle(scan, first + 1) });
        }
    }
    let is_type = |label, index: &usize| STREETS.is(label, scan.word(*index));
    if scan.word(first) == "the" && scan.is_capitalised(first) && is_proper(scan, first + 1) {
        return Some(Street { words: number..first + 2, is_certain: is_type("after capital", &(first + 1)) });
    }
    let run = (first..first + 5)
        .take_while(|index| {
            (*index == first || follows(scan, *index)) && (is_name_word(scan, *index) || is_particle(scan, *index))
        })
        .last()?
        + 1;
    let proper = (first..run)
        .take_while(|index| is_proper(scan, *index) || is_particle(scan, *index))
        .filter(|index| is_proper(scan, *index))
        .last();
    let after_preposition =
        matches!(scan.word(number.wrapping_sub(1)), "at" | "to" | "on" | "is" | "from" | "of" | "for" | "s");
    let is_year = shape::is_year(scan.word(number)) && !after_preposition;
    let named_type = (first + 1..proper.map_or(0, |last| last + 1))
        .rfind(|index| is_type("after name", index) || is_type("after capital", index));
    if let Some(last) = named_type {
        let is_certain = !is_year
            && !is_product(scan, first)
            && (is_type("after name", &last) || after_preposition || scan.word(number).len() >= 2);
        return Some(Street { words: number..last + 1, is_certain });
    }
    if let Some(last) =
        (first + 1..run.min(first + 4)).find(|index| is_type("after name", index) || is_type("after capital", index))
    {
        let is_strange = (first..last).any(|index| scan.is_capitalised(index) || !COMMON_WORDS.has(scan.word(index)));
        let is_certain =
            !is_year && is_type("after name", &last) && (after_preposition || is_strange || scan.word(last).len() <= 3);
        let is_set_off = scan.char_at(scan.words[last].end).is_none_or(|next| next != ' ')
            && (scan.word(number.wrapping_sub(1)) == "at" || scan.gap_before(number) == Some(", "));
        return Some(Street {
            words: number..last + 1,
            is_certain: is_certain || is_set_off && !is_year && scan.word(number).len() >= 2,
        });
    }
    let is_block_and_lot = scan.word(number).matches('-').count() == 2 && !COMMON_WORDS.has(scan.word(first));
    let is_thing = GRAMMAR.is("calendar", scan.word(first)) || STREETS.is("unit", scan.word(first));
    proper.filter(|_| !is_thing).map(|last| Street { words: number..last + 1, is_certain: is_block_and_lot })
}

/// "Lindenstraße 5", "Calle de Atocha, 27", or any name and a number.
fn number_last(scan: &Scan, number: usize) -> Option<Street> {
    let gap = scan
        .gap_before(number)
        .filter(|gap| matches!(*gap, " " | ", " | ". " | "." | " #" | " # " | ":" | ": " | "° "))?;
    let last = (number - 1)
        .checked_sub(usize::from(matches!(scan.word(number - 1), "no" | "n" | "nr" | "numero" | "number")))?;
    let word = scan.word(last);
    if gap == ". " && word.len() > 4 && !word.ends_with("str") && last + 1 == number {
        return None;
    }
    let reaches = |index: &usize| *index == last || follows(scan, index + 1);
    let names = (last.saturating_sub(3)..=last)
        .rev()
        .take_while(|index| reaches(index) && (is_proper(scan, *index) || is_particle(scan, *index)));
    let named = names.filter(|index| scan.is_capitalised(*index)).last();
    let street = |first: usize, is_certain| Some(Street { words: first..number + 1, is_certain });

    let earlier = (last.saturating_sub(7)..=last).rev().take_while(|index| {
        (reaches(index) || scan.gap_before(index + 1) == Some("/ "))
            && (is_name_word(scan, *index)
                || is_particle(scan, *index)
                || shape::is_number(scan.word(*index))
                || scan.word(*index) == "via")
    });
    for kind in earlier.filter(|index| *index < last) {
        let is_short_calle = scan.word(kind) == "c" && scan.char_at(scan.words[kind].end) == Some('/');
        if STREETS.is("before name", scan.word(kind)) || is_short_calle {
            let is_named = (kind + 1..=last)
                .all(|index| is_proper(scan, index) || is_particle(scan, index) || shape::is_number(scan.word(index)));
            let is_english = COMMON_WORDS.has(scan.word(kind)) && !matches!(scan.word(kind), "rue" | "avenue" | "c")
                || scan.word(kind) == "str";
            if is_named || !is_english && last - kind <= 3 {
                return street(kind, !is_english || scan.is_capitalised(kind) && !is_product(scan, kind + 1));
            }
        }
    }
    let last_part = word.rsplit('-').next().unwrap_or(word);
    let is_compound = ENDINGS.iter().any(|ending| {
        word.ends_with(ending)
            && word.len() > ending.len() + 2
            && (ending.len() > 4 || scan.is_capitalised(last) || !matches!(*ending, "ring" | "tie"))
    });
    if is_compound && !COMMON_WORDS.has(last_part) && !word.ends_with("ering") && !word.ends_with("string") {
        let first =
            named.filter(|first| *first > 0 && follows(scan, *first) && !is_announced(scan, scan.words[last].start));
        return street(first.unwrap_or(last), true);
    }
    if last > 0
        && follows(scan, last)
        && (STREETS.is("before number", word) || STREETS.is("after name", word) || word == "u")
        && is_name_word(scan, last - 1)
    {
        let is_english = COMMON_WORDS.has(word) || word.len() <= 3;
        let owner = (last.saturating_sub(3)..last)
            .rev()
            .take_while(|index| follows(scan, index + 1) && is_proper(scan, *index))
            .last();
        if owner.is_some() || !is_english {
            return street(
                owner.unwrap_or(last - 1),
                !is_english || gap != ", " && !shape::is_year(scan.word(number)) && word != "highway",
            );
        }
    }
    named
        .filter(|_| {
            !is_product(scan, last)
                && !STREETS.is("unit", word)
                && !GRAMMAR.is("calendar", word)
                && !shape::is_year(scan.word(number))
        })
        .and_then(|first| street(first, false))
}

/// "Lives on Alder Road", or a house that has a name instead: "Rose Cottage, Mill Lane".
fn without_number(scan: &Scan, last: usize) -> Option<Street> {
    if !scan.is_capitalised(last)
        || !STREETS.is("after name", scan.word(last)) && !STREETS.is("after capital", scan.word(last))
    {
        return None;
    }
    let name_from = |last: usize| {
        (last.saturating_sub(3)..last)
            .rev()
            .take_while(|index| follows(scan, index + 1) && is_proper(scan, *index))
            .last()
    };
    let first = name_from(last)?;
    let is_house = scan.gap_before(first) == Some(", ")
        && matches!(scan.word(first - 1), "cottage" | "house" | "farm" | "lodge" | "barn" | "manor");
    let house = is_house.then(|| name_from(first - 1)).flatten();
    let is_numbered = first > 0 && shape::has_digit(scan.word(first - 1));
    (!is_numbered).then(|| Street { words: house.unwrap_or(first)..last + 1, is_certain: house.is_some() })
}

fn post_box(scan: &Scan, number: usize) -> Option<Street> {
    let start = scan.words[number].start;
    let before = scan.before(start, 32);
    let cue = pattern!(
        r"\b(?:p\.? ?o\.? box|post office box|(?:psc|unit) [0-9]+,? box|",
        r"postfach|apartado(?: de correos)?|boite postale|caixa postal) #?$"
    )
    .find(before)?;
    Some(Street { words: scan.word_from(start - cue.len())..number + 1, is_certain: true })
}

/// The first word of the flat, floor or second number that stands before a street.
fn with_flat(scan: &Scan, mut first: usize) -> usize {
    first -= usize::from(first > 0 && address_tail::is_flat(scan, first - 1));
    for _ in 0..4 {
        let Some(gap) = scan.gap_before(first).filter(|gap| matches!(*gap, " " | ", " | "/" | "\n" | " - ")) else {
            break;
        };
        if first >= 2 && address_tail::is_flat(scan, first - 2) {
            first -= 2;
        } else if gap != "\n"
            && is_house_number(scan, first - 1)
            && scan.char_before(scan.words[first - 1].start) != Some(':')
        {
            first -= 1;
        } else {
            break;
        }
    }
    first
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves, screened};

    #[test]
    fn an_address_becomes_its_city() {
        assert_eq!(screened("Lives at Flat 3, 14 Alder Road, Leeds LS6 2AB."), "Lives in Leeds.");
        assert_eq!(screened("Post an Lindenstraße 5, 80331 München bitte"), "Post an [address], München bitte");
    }

    #[test]
    fn catches_the_forms_of_many_countries() {
        catches(
            Kind::Address,
            &[
                "ship it to ⟨4410 N Juniper Ave, Apt 2B, Boise, ID 83702⟩ by Friday",
                "we're at ⟨88 willow st⟩ now",
                "the shop at ⟨720 S Larch Ave⟩ closed",
                "we own ⟨15 W Orchard St⟩",
                "We live in Ripon, at ⟨4 Barley Orchard⟩, by the river",
                "meet at ⟨3/45 Banksia Close⟩",
                "j'habite au ⟨12 bis rue des Lilas, 69003 Lyon⟩",
                "vivo en ⟨Calle de Atocha 27, 3º B⟩",
                "moro na ⟨Rua das Acácias, 140, apto 31⟩",
                "ich wohne ⟨Am Alten Hafen 7⟩",
                "sie wohnt seit kurzem ⟨Am Alten Hafen 7⟩",
                "the flat on ⟨Prinsengracht 263⟩ is damp",
                "⟨Berliner Str. 40a⟩ ist neu",
                "it goes to ⟨ul. Długa 15/4⟩",
                "use ⟨PO Box 4471⟩ instead",
                "my postcode is ⟨LS6 2AB⟩",
            ],
        );
    }

    #[test]
    fn leaves_numbers_beside_ordinary_words() {
        leaves(&[
            "Runs 5 km on the road, then takes a 10 minute walk",
            "Has 2 Google Drive accounts",
            "Reads the 2024 Wall Street forecasts",
            "Uses Python 3 via Homebrew 4",
            "Has moved to Windows 11",
            "Finished Chapter 12, Section 3",
        ]);
    }
}
