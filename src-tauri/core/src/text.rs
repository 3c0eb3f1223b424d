//! What every module needs of plain text.

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

pub fn is_han(letter: char) -> bool {
    matches!(letter, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
}

pub fn is_kana(letter: char) -> bool {
    matches!(letter, '\u{3005}'..='\u{3007}' | '\u{3041}'..='\u{30ff}')
}

pub fn is_unspaced(letter: char) -> bool {
    is_han(letter) || is_kana(letter)
}

/// Such a letter is left as it is, since spelling it out would multiply the work that a text's length promises.
pub fn stands_for_phrase(letter: char) -> bool {
    letter.nfkc().count() > 3
}

/// As much of a text's start as fits in so many bytes.
pub fn opening(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Without the no-break and thin spaces of web pages and formatted dates.
pub fn plain_spaces(text: &str) -> String {
    text.replace(['\u{a0}', '\u{2009}', '\u{202f}'], " ")
}

/// As typed, whichever system saved it or web page it was copied from.
pub fn plain_lines(text: &str) -> String {
    plain_spaces(text).replace("\r\n", "\n").replace('\r', "\n")
}

/// For patterns that are written in the source, which tests compile.
pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a fixed pattern")
}
