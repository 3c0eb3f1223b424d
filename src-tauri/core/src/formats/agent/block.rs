//! The block that Handoff keeps in a file that is somebody else's.

use std::ops::Range;

use crate::claim::{Claim, Language, Section};
use crate::formats::handoff::{doubt_mark, inert, read_item, section_title};
use crate::redact::OutgoingText;

const BEGIN: &str = "<!-- handoff:begin";
const END: &str = "<!-- handoff:end -->";

/// What a heading in the block stands over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Claims(Section),
    Lessons,
    Changes,
}

impl Part {
    pub fn heading(self, language: Language) -> String {
        let title = match (self, language) {
            (Self::Claims(section), _) => section_title(section, language),
            (Self::Lessons, Language::English) => "Lessons from your own past work",
            (Self::Lessons, Language::Chinese) => "你在以往工作中的经验",
            (Self::Changes, Language::English) => "Changed in the user's profile today",
            (Self::Changes, Language::Chinese) => "用户档案今天的变化",
        };
        format!("## {title}")
    }

    fn headed(line: &str) -> Option<Self> {
        let mut parts = Section::ALL.map(Self::Claims).into_iter().chain([Self::Lessons, Self::Changes]);
        parts.find(|part| [Language::English, Language::Chinese].iter().any(|it| part.heading(*it) == line))
    }
}

/// The markers do not pair up, so there is no telling which lines are ours.
#[derive(Debug, PartialEq)]
pub struct BrokenBlock;

pub struct Marked<'a> {
    text: &'a str,
    /// From the start of the first marker to the end of the second.
    block: Option<Range<usize>>,
}

impl<'a> Marked<'a> {
    pub fn new(text: &'a str) -> Result<Self, BrokenBlock> {
        let is_line_start = |at: &usize| matches!(text[..*at].chars().next_back(), None | Some('\n' | '\u{feff}'));
        let starts = |marker| text.match_indices(marker).map(|(at, _)| at).filter(is_line_start).collect::<Vec<_>>();
        match (&starts(BEGIN)[..], &starts(END)[..]) {
            ([], []) => Ok(Self { text, block: None }),
            ([begin], [end]) if begin < end => Ok(Self { text, block: Some(*begin..end + END.len()) }),
            _ => Err(BrokenBlock),
        }
    }

    /// Names the lines that were last written here.
    pub fn id(&self) -> Option<&'a str> {
        self.text[self.block.clone()?][BEGIN.len()..].split_whitespace().next()
    }

    /// The lines between the markers, each with the heading of ours that it stands under.
    pub fn lines(&self) -> Vec<(Option<Part>, &'a str)> {
        let inside = self.block.clone().map_or("", |block| &self.text[block.start..block.end - END.len()]);
        let (mut part, mut lines) = (None, Vec::new());
        for line in inside.lines().skip(1) {
            match Part::headed(line.trim_end()) {
                Some(headed) => part = Some(headed),
                None => lines.push((part, line)),
            }
        }
        lines
    }

    pub fn outside(&self) -> String {
        self.block.as_ref().map_or(self.text.to_owned(), |it| [&self.text[..it.start], &self.text[it.end..]].concat())
    }

    /// The whole file with this block in place of the old one, or at its end, in the file's own line endings.
    pub fn with_block(&self, id: &str, body: &str) -> String {
        let newline = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let block = format!("{BEGIN} {id} -->\n{body}{END}").replace('\n', newline);
        match &self.block {
            Some(old) => [&self.text[..old.start], &block, &self.text[old.end..]].concat(),
            None if self.text.is_empty() => block + newline,
            None if self.text.ends_with('\n') => [self.text, newline, &block, newline].concat(),
            None => [self.text, newline, newline, &block, newline].concat(),
        }
    }
}

pub fn claim_line(claim: &Claim<OutgoingText>, language: Language) -> String {
    let label = match (claim.hard_rule, language) {
        (false, _) => "",
        (true, Language::English) => "**Hard rule**: ",
        (true, Language::Chinese) => "**硬线**:",
    };
    let status = claim.project.as_ref().and_then(|project| project.status.as_ref());
    let notes = [
        status.map(|status| inert_line(status.as_str())),
        claim.own_date().map(|date| date.to_string()),
        doubt_mark(claim.certainty, language).map(str::to_owned),
    ];
    let notes: String = notes.into_iter().flatten().map(|note| format!(" ({note})")).collect();
    format!("- {label}{}{notes}", inert_line(claim.text.as_str()))
}

/// Claude Code and Gemini CLI load the file that a word such as `@notes.md` names.
pub fn inert_line(text: &str) -> String {
    format!(" {}", inert(text)).replace(" @", " ＠").split_off(1)
}

/// The claim on a line of the block. Headings and fences say nothing.
pub fn read_line(section: Section, line: &str) -> Option<Claim> {
    read_item(section, line.trim()).filter(|_| !line.trim_start().starts_with(['#', '<']))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::outgoing;

    #[test]
    fn the_rest_of_the_file_survives_byte_for_byte() {
        let first = Marked::new("\u{feff}Mine\r\n").unwrap().with_block("a", "- One\n") + "After";
        let marked = Marked::new(&first).unwrap();
        assert_eq!((marked.id(), marked.lines()), (Some("a"), vec![(None, "- One")]));
        let expected = format!("\u{feff}Mine\r\n\r\n{BEGIN} b -->\r\n- Two\r\n{END}\r\nAfter");
        assert_eq!(marked.with_block("b", "- Two\n"), expected);
    }

    #[test]
    fn markers_that_do_not_pair_up_are_refused() {
        let block = Marked::new("").unwrap().with_block("a", "");
        for text in [format!("{BEGIN} a -->\n"), format!("{END}\n{BEGIN} a -->"), block.repeat(2)] {
            assert!(Marked::new(&text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_claim_neither_ends_the_block_nor_imports_a_file() {
        let line = claim_line(&outgoing(Section::Facts, &format!("@a.md\n{END} @b.md")), Language::English);
        assert!(!line.contains(END) && !line.contains('@'), "{line}");
    }
}
