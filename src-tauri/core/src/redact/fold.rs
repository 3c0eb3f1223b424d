//! The plain copy of a text that detectors read, and the way back to the original's offsets.

use std::ops::Range;

use unicode_normalization::char::decompose_compatible;

use super::{Kind, placeholder};
use crate::text::stands_for_phrase;

/// Fills the place of a placeholder, so that no detector reads one as words.
pub const MASK: char = '\u{1}';

/// How far, in bytes, a detector may look around a match. The bound keeps detection linear.
const REACH: usize = 200;

/// A text with no full-width forms, invisible characters or accents on Latin letters.
pub struct Folded {
    pub text: String,
    /// `text` in lower case, at the same offsets.
    pub lower: String,
    /// The placeholders that the text already held.
    pub placeholders: Vec<(Range<usize>, Kind)>,
    /// For each byte, the original character that it came from. Empty when the original is ASCII.
    origins: Vec<Range<usize>>,
    original: String,
}

impl Folded {
    pub fn new(original: &str) -> Self {
        let (mut text, origins) = if original.is_ascii() { (original.to_owned(), Vec::new()) } else { fold(original) };
        let placeholders = placeholder::find(&text);
        if !placeholders.is_empty() {
            text = masked(&text, &placeholders);
        }
        Self { lower: text.to_ascii_lowercase(), text, placeholders, origins, original: original.to_owned() }
    }

    pub fn original_range(&self, range: &Range<usize>) -> Range<usize> {
        match self.origins.get(range.clone()) {
            Some([first, .., last]) => first.start..last.end,
            Some([only]) => only.clone(),
            _ => range.clone(),
        }
    }

    /// A range of the folded text as it was written.
    pub fn original(&self, range: &Range<usize>) -> &str {
        &self.original[self.original_range(range)]
    }

    /// The range that a range of the original became.
    pub fn folded_range(&self, original: &Range<usize>) -> Range<usize> {
        if self.origins.is_empty() {
            return original.start.min(self.text.len())..original.end.min(self.text.len());
        }
        let offset = |at| self.origins.partition_point(|origin| origin.start < at);
        offset(original.start)..offset(original.end)
    }

    /// Up to `reach` bytes of the lower-case text before an offset.
    pub fn before(&self, at: usize, reach: usize) -> &str {
        &self.lower[self.lower.ceil_char_boundary(at.saturating_sub(reach))..at]
    }

    /// Up to `reach` bytes of the lower-case text from an offset.
    pub fn after(&self, at: usize, reach: usize) -> &str {
        &self.lower[at..self.lower.floor_char_boundary(at + reach)]
    }

    /// The same as `after`, in the text's own case.
    pub fn cased_after(&self, at: usize, reach: usize) -> &str {
        &self.text[at..self.text.floor_char_boundary(at + reach)]
    }

    pub fn char_before(&self, at: usize) -> Option<char> {
        self.text[..at].chars().next_back()
    }

    pub fn char_at(&self, at: usize) -> Option<char> {
        self.text[at..].chars().next()
    }

    /// The lower-case text from the start of the sentence to an offset.
    pub fn sentence_before(&self, at: usize) -> &str {
        let before = self.before(at, REACH);
        &before[sentence_end().find_iter(before).last().map_or(0, |end| end.end())..]
    }

    /// The lower-case text from an offset to the end of the sentence.
    pub fn sentence_after(&self, at: usize) -> &str {
        let after = self.after(at, REACH);
        &after[..sentence_end().find(after).map_or(after.len(), |end| end.start())]
    }

    /// Whether a sentence ends inside the range.
    pub fn breaks_sentence(&self, range: Range<usize>) -> bool {
        sentence_end().is_match(&self.lower[range])
    }

    /// Whether the range neither starts nor ends in the middle of a Latin word or a number.
    pub fn is_whole(&self, range: &Range<usize>) -> bool {
        let joins = |at: usize| {
            self.char_before(at).zip(self.char_at(at)).is_some_and(|(left, right)| is_spaced(left) && is_spaced(right))
        };
        !joins(range.start) && !joins(range.end)
    }
}

fn sentence_end() -> &'static regex::Regex {
    pattern!(r"[.!?] |[\n。|]|[!?][一-鿿]")
}

/// A letter or digit of a script that puts spaces between its words.
pub fn is_spaced(letter: char) -> bool {
    letter.is_alphanumeric() && letter < '\u{2e80}'
}

fn fold(original: &str) -> (String, Vec<Range<usize>>) {
    let mut text = String::with_capacity(original.len());
    let mut origins: Vec<Range<usize>> = Vec::with_capacity(original.len());
    for (start, letter) in original.char_indices() {
        let end = start + letter.len_utf8();
        if let (true, Some(accented)) = (is_accent(letter), origins.last_mut()) {
            accented.end = end;
        }
        push_folded(letter, &mut text);
        origins.resize(text.len(), start..end);
    }
    (text, origins)
}

fn is_accent(letter: char) -> bool {
    matches!(letter, '\u{300}'..='\u{36f}')
}

fn push_folded(letter: char, text: &mut String) {
    match letter {
        '\0'..='\u{7f}' | '\u{3041}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' => text.push(letter),
        '\u{ad}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {}
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e007f}' => {}
        '\u{2010}'..='\u{2013}' | '\u{2212}' => text.push('-'),
        '‘' | '’' => text.push('\''),
        '“' | '”' | '„' | '«' | '»' | '「' | '」' | '『' | '』' => text.push('"'),
        '٠'..='٩' | '۰'..='۹' => text.extend(char::from_digit(letter as u32 & 0xf, 10)),
        'ß' => text.push_str("ss"),
        'æ' => text.push_str("ae"),
        'Æ' => text.push_str("Ae"),
        'œ' => text.push_str("oe"),
        'þ' => text.push_str("th"),
        'Þ' => text.push_str("Th"),
        'ø' => text.push('o'),
        'Ø' => text.push('O'),
        'ł' => text.push('l'),
        'Ł' => text.push('L'),
        'đ' | 'ð' => text.push('d'),
        'Đ' => text.push('D'),
        'ı' => text.push('i'),
        _ if stands_for_phrase(letter) => text.push(letter),
        _ => decompose_compatible(letter, |part| text.extend((!is_accent(part)).then_some(part))),
    }
}

fn masked(text: &str, placeholders: &[(Range<usize>, Kind)]) -> String {
    let mut result = String::with_capacity(text.len());
    for (range, _) in placeholders {
        result.push_str(&text[result.len()..range.start]);
        result.extend(std::iter::repeat_n(MASK, range.len()));
    }
    result.push_str(&text[result.len()..]);
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_lead_back_through_wide_invisible_and_accented_characters() {
        let original = "码１２\u{200b}３ Jose\u{301} Straße";
        let folded = Folded::new(original);
        assert_eq!(folded.text, "码123 Jose Strasse");
        assert_eq!(&original[folded.original_range(&(3..6))], "１２\u{200b}３");
        assert_eq!(&original[folded.original_range(&(7..11))], "Jose\u{301}");
        assert_eq!(folded.folded_range(&(3..15)), 3..6);
    }

    #[test]
    fn no_letter_grows_more_than_threefold() {
        for letter in ('\0'..='\u{1ffff}').map(String::from) {
            assert!(fold(&letter).0.len() <= 3 * letter.len(), "{letter}");
        }
    }
}
