//! Divides a text into sentences.

use std::ops::Range;

use crate::text::is_unspaced;

const ABBREVIATIONS: [&str; 26] = [
    "mr", "mrs", "ms", "dr", "prof", "st", "vs", "etc", "approx", "inc", "ltd", "co", "jr", "sr", "no", "incl", "esp",
    "dept", "ca", "bzw", "usw", "ggf", "sra", "dra", "mme", "mt",
];

/// The sentences of a text, trimmed, each with its closing mark. A line break always ends one.
pub fn sentences(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut start, mut depth) = (Vec::new(), 0, 0usize);
    let mut letters = text.char_indices().peekable();
    while let Some((at, letter)) = letters.next() {
        let (end, next) = (at + letter.len_utf8(), letters.peek().map(|(_, next)| *next));
        match letter {
            '(' | '（' | '“' | '「' => depth += 1,
            ')' | '）' | '”' | '」' => depth = depth.saturating_sub(1),
            _ => {}
        }
        let is_open = next.is_none_or(|next| next.is_whitespace() || is_unspaced(next));
        let ends = match letter {
            '\n' => true,
            _ if depth > 0 => false,
            '。' | '！' | '？' => !next.is_some_and(|next| "。！？".contains(next)),
            '!' | '?' => is_open,
            '.' => is_open && !ends_in_abbreviation(&text[start..at]),
            _ => false,
        };
        if ends {
            found.extend(trimmed(text, start..end));
            (start, depth) = (end, 0);
        }
    }
    found.extend(trimmed(text, start..text.len()));
    found
}

pub fn ends_in_abbreviation(before: &str) -> bool {
    let word = before.rsplit(|letter: char| !letter.is_alphanumeric() && letter != '.').next().unwrap_or_default();
    let is_initials =
        word.split('.').all(|part| part.len() == 1 && part.bytes().all(|byte| byte.is_ascii_alphabetic()));
    // "I write C. My wife…" ends a sentence more often than a lone capital is an initial.
    (is_initials && (word.len() > 1 || word == "z"))
        || ABBREVIATIONS.iter().any(|known| word.eq_ignore_ascii_case(known))
}

pub fn trimmed(text: &str, range: Range<usize>) -> Option<Range<usize>> {
    let piece = &text[range.clone()];
    let start = range.end - piece.trim_start().len();
    let end = range.start + piece.trim_end().len();
    (start < end).then_some(start..end)
}

/// How long a text looks: a Han character or kana counts double.
pub fn width(text: &str) -> usize {
    text.chars().map(|letter| if letter > '\u{2e7f}' { 2 } else { 1 }).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(text: &str) -> Vec<&str> {
        sentences(text).into_iter().map(|range| &text[range]).collect()
    }

    #[test]
    fn sentences_end_at_marks_and_lines() {
        assert_eq!(split("One. Two?\n three"), ["One.", "Two?", "three"]);
        assert_eq!(split("我是护士。别啰嗦！！好"), ["我是护士。", "别啰嗦！！", "好"]);
    }

    #[test]
    fn abbreviations_versions_and_brackets_end_nothing() {
        for text in ["Sees Dr. Amin, e.g. on Fridays.", "Uses Node.js 20.1 daily.", "Runs (slowly. Very) far."] {
            assert_eq!(split(text), [text]);
        }
    }
}
