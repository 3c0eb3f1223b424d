//! What every detector needs of a text, worked out once: its cue words, words and identifiers.

use std::ops::{Deref, Range};
use std::sync::LazyLock;

use regex::Regex;

use super::identifier::{self, Identifier};
use crate::claim::Language;
use crate::redact::fold::{Folded, is_spaced};
use crate::redact::placeholder;
use crate::redact::words::{Term, Terms};
use crate::text::is_kana;

static CUES: LazyLock<Terms> = LazyLock::new(|| Terms::new(word_list!("value-cues")));

pub struct Scan<'a> {
    folded: &'a Folded,
    pub cues: Vec<Term>,
    /// Runs of letters and digits in spaced scripts, with inner hyphens and apostrophes but no `'s`.
    pub words: Vec<Range<usize>>,
    pub identifiers: Vec<Identifier>,
    pub has_digit: bool,
    pub is_japanese: bool,
    /// The language of its placeholders.
    pub language: Language,
}

impl Deref for Scan<'_> {
    type Target = Folded;

    fn deref(&self) -> &Folded {
        self.folded
    }
}

impl<'a> Scan<'a> {
    pub fn new(folded: &'a Folded) -> Self {
        let has_digit = folded.text.bytes().any(|byte| byte.is_ascii_digit());
        let mut scan = Self {
            folded,
            cues: CUES.find(folded),
            words: words(&folded.text),
            identifiers: vec![],
            has_digit,
            is_japanese: folded.text.chars().any(is_kana),
            language: placeholder::language_of(&folded.text),
        };
        if has_digit {
            scan.identifiers = identifier::find(&scan);
        }
        scan
    }

    /// A word in lower case, or nothing beyond the last.
    pub fn word(&self, index: usize) -> &str {
        self.words.get(index).map_or("", |word| &self.lower[word.clone()])
    }

    pub fn is_capitalised(&self, index: usize) -> bool {
        self.words.get(index).and_then(|word| self.char_at(word.start)).is_some_and(char::is_uppercase)
    }

    /// What stands between a word and the one before it.
    pub fn gap_before(&self, index: usize) -> Option<&str> {
        Some(&self.lower[self.words.get(index.checked_sub(1)?)?.end..self.words.get(index)?.start])
    }

    /// The number of the first word that starts at or after an offset.
    pub fn word_from(&self, at: usize) -> usize {
        self.words.partition_point(|word| word.start < at)
    }

    /// The number of the word that starts exactly at an offset.
    pub fn word_at(&self, at: usize) -> Option<usize> {
        self.words.binary_search_by_key(&at, |word| word.start).ok()
    }

    pub fn mentions(&self, literals: &[&str]) -> bool {
        literals.iter().any(|literal| self.lower.contains(literal))
    }

    /// Whether an offset lies in a link, which is judged as a whole.
    pub fn is_in_link(&self, at: usize) -> bool {
        let before = self.before(at, 200);
        let head = before.rsplit(|letter: char| !letter.is_ascii_graphic() || "\"'`<>(),;|".contains(letter)).next();
        head.is_some_and(|head| head.contains("://"))
    }

    /// The cues that end within `reach` bytes before an offset, nearest first.
    pub fn cues_before(&self, at: usize, reach: usize) -> impl Iterator<Item = &Term> {
        let ended = self.cues.partition_point(|cue| cue.range.end <= at);
        self.cues[..ended].iter().rev().take_while(move |cue| at - cue.range.end <= reach)
    }

    /// The cues that start within `reach` bytes after an offset, nearest first.
    pub fn cues_after(&self, at: usize, reach: usize) -> impl Iterator<Item = &Term> {
        let started = self.cues.partition_point(|cue| cue.range.start < at);
        self.cues[started..].iter().take_while(move |cue| cue.range.start - at <= reach)
    }

    /// Whether a cue with one of these labels stands close by, on either side.
    pub fn is_near(&self, range: &Range<usize>, labels: &[&str]) -> bool {
        self.cues_before(range.start, 60).chain(self.cues_after(range.end, 40)).any(|cue| labels.contains(&cue.label))
    }

    /// Whether the nearest cue before an offset says that an order number, a hash or the like follows.
    pub fn is_harmless(&self, at: usize) -> bool {
        self.cues_before(at, 32).find(|cue| cue.label != "impersonal").is_some_and(|cue| {
            let gap = &self.lower[cue.range.end..at];
            cue.label == "harmless" && (is_tight(gap) || is_assigning(gap) && !gap.contains([',', '.', '。']))
        })
    }

    /// For each match in the lower-case text, the first group that took part, or else the whole.
    pub fn captured<'s>(&'s self, pattern: &'s Regex) -> impl Iterator<Item = Range<usize>> + 's {
        let groups = pattern.captures_iter(&self.lower);
        groups.map(|found| found.iter().skip(1).flatten().next().unwrap_or_else(|| found.get_match()).range())
    }

    /// The stretches without spaces in a range, less the punctuation around them. One may run on past the range.
    pub fn chunks(&self, within: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let belongs = |letter: char| is_spaced(letter) || letter.is_ascii_graphic() && !",;\"`()|".contains(letter);
        let limit = self.text.floor_char_boundary(within.end + 256);
        let mut at = within.start;
        let untrimmed = std::iter::from_fn(move || {
            let start = at + self.text[at..limit].find(belongs)?;
            at = self.text[start..limit].find(|letter| !belongs(letter)).map_or(limit, |length| start + length);
            (start < within.end).then_some(start..at)
        });
        untrimmed.filter_map(|chunk| {
            let rest = self.text[chunk.clone()].trim_start_matches([':', '=', '\'', '[', '*', '-', '>', '.', '?']);
            let start = chunk.end - rest.len();
            let length = rest.trim_end_matches(['.', ':', '\'', ']', '?']).trim_end_matches("**").len();
            (length > 0).then_some(start..start + length)
        })
    }
}

/// Whether only joining words stand between a cue and a value: "PIN *number is* 1234".
pub fn is_tight(gap: &str) -> bool {
    let joining = pattern!(
        r#"^(?:[ \t:=#"'`*(,.>_-]|\b(?:s|is|was|are|it|its|now|still|just|number|numbers|num|no|nr|code|id|me|us|at|on|"#,
        r"ist|lautet|war|nummer|es|era|est|c|e|eh|numero|n|de|le|el|o|al|au)\b|",
        r"是|为|為|就|还|号|號|码|碼|的|我|叫|は|が|番号|、)*\n? *$"
    );
    gap.len() <= 40 && joining.is_match(gap)
}

/// Whether the words between a cue and a value end by giving it: "PIN *for the side door is* 1234".
pub fn is_assigning(gap: &str) -> bool {
    let giving = pattern!(
        r"(?:[:=]|->| - |—|'s|\b(?:is|was|are|be|its|to|reads|says|said|shows|showed|ist|lautet|war|auf|es|era|est|e|eh)\b|",
        r"是|为|為|成|は|が)(?: (?:now|still|just|literally|currently|actually|simply|probably|jetzt|ahora))?",
        r#"[ \t:"'`*>(了、]*\n? *$"#
    );
    giving.is_match(gap)
}

/// Whether the words between a value and a cue say what it was: "1234 *is my new* PIN".
pub fn is_naming(gap: &str) -> bool {
    let naming = pattern!(
        r#"^["'`*)!]*,? ?(?:(?:- |— ?|works? )?(?:is|was|as|for|that's|thats|that is|which is|ist|als|es|como|est|comme|e)\b"#,
        r"(?: [a-z0-9'-]+){0,4} |\((?:[a-z']+ ){0,2}|(?:这|那|这个)?就?(?:是|作为|当)[^,。]{0,10}|[がは][^,。、]{0,8})$"
    );
    naming.is_match(gap)
}

fn words(text: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    for (start, letter) in text.char_indices().filter(|(_, letter)| is_spaced(*letter)) {
        let end = start + letter.len_utf8();
        let is_possessive = || matches!(letter, 's' | 'S') && !text[end..].starts_with(is_spaced);
        match words.last_mut() {
            Some(word) if matches!(&text[word.end..start], "" | "-") => word.end = end,
            Some(word) if &text[word.end..start] == "'" && !is_possessive() => word.end = end,
            _ => words.push(start..end),
        }
    }
    words
}
