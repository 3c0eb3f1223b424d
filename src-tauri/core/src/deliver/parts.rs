//! Divides lines into parts that fit a box, each with its prompt.

use serde::Serialize;
use ts_rs::TS;

use super::prompts::{Prompts, Purpose};
use super::{BoxKind, Route};
use crate::claim::Language;
use crate::redact::{OutgoingText, Switches, last_check};

/// A line that may not be cut is continued on another past this length, so that it fits any box.
const LONGEST_LINE: usize = 700;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Paste {
    #[ts(type = "Array<string>")]
    pub parts: Vec<OutgoingText>,
    /// Characters a part.
    pub limit: Option<usize>,
    /// What did not fit.
    pub left_out: Vec<String>,
}

pub struct Wishes<'a> {
    pub route: &'a Route,
    pub language: Language,
    pub purpose: Purpose,
    pub switches: &'a Switches,
}

#[derive(Clone)]
pub struct Line {
    pub group: usize,
    heading: Option<&'static str>,
    rank: usize,
    text: String,
    length: usize,
}

impl Line {
    pub fn new(group: usize, heading: Option<&'static str>, rank: usize, text: String) -> Self {
        Self { group, heading, rank, length: size(&text), text }
    }

    /// A list item, on as many lines as it needs.
    pub fn wrapped(group: usize, heading: Option<&'static str>, rank: usize, text: &str, wishes: &Wishes) -> Vec<Self> {
        let (mut lines, mut line, mut length) = (Vec::new(), "- ".to_owned(), 0);
        for c in text.chars() {
            if wishes.route.limit.is_some() && (length >= LONGEST_LINE || (length >= LONGEST_LINE - 40 && c == ' ')) {
                lines.push(std::mem::replace(&mut line, "  ".to_owned()));
                length = 0;
            }
            line.push(c);
            length += c.len_utf16();
        }
        lines.into_iter().chain([line]).map(|text| Self::new(group, heading, rank, text)).collect()
    }

    pub fn place(&self) -> (usize, usize) {
        (self.group, self.rank)
    }

    fn lead_in(&self, previous: Option<&Line>) -> [&'static str; 3] {
        match self.heading {
            Some(_) if previous.is_some_and(|previous| previous.group == self.group) => ["\n", "", ""],
            Some(heading) => ["\n\n## ", heading, "\n"],
            None => ["\n\n", "", ""],
        }
    }

    fn cost(&self, previous: Option<&Line>) -> usize {
        self.lead_in(previous).into_iter().map(size).sum::<usize>() + self.length
    }
}

/// Web forms count UTF-16 units, in which an emoji is two.
pub fn size(text: &str) -> usize {
    text.encode_utf16().count()
}

pub fn fits(line: &Line, wishes: &Wishes) -> bool {
    line.cost(None) <= room(wishes)
}

pub fn parts_needed(lines: &[Line], wishes: &Wishes) -> usize {
    divide(lines, wishes).len()
}

pub fn assemble(lines: &[Line], left_out: Vec<String>, wishes: &Wishes) -> Paste {
    let groups = divide(lines, wishes);
    let parts = groups.iter().enumerate().map(|(index, group)| render(group, index + 1, groups.len(), wishes));
    Paste { parts: parts.map(|part| last_check(&part, wishes.switches)).collect(), limit: wishes.route.limit, left_out }
}

/// What the longest possible prompt leaves for the lines.
fn room(wishes: &Wishes) -> usize {
    let total = if wishes.route.max_parts == 1 && wishes.route.kind != BoxKind::Chat { 1 } else { 99 };
    let frames = [(1, 1), (1, total), (total, total)].map(|(n, total)| size(&render(&[], n, total, wishes)));
    wishes.route.limit.map_or(usize::MAX, |limit| limit.saturating_sub(frames.into_iter().max().unwrap_or(0)))
}

fn divide<'a>(lines: &'a [Line], wishes: &Wishes) -> Vec<&'a [Line]> {
    let room = room(wishes);
    let (mut groups, mut start, mut used) = (Vec::new(), 0, 0);
    for (at, line) in lines.iter().enumerate() {
        if at > start && used + line.cost(lines[start..at].last()) > room {
            groups.push(&lines[start..at]);
            (start, used) = (at, 0);
        }
        used += line.cost(lines[start..at].last());
    }
    groups.push(&lines[start..]);
    groups
}

fn render(lines: &[Line], n: usize, total: usize, wishes: &Wishes) -> String {
    let (mut text, closing) = Prompts::of(wishes.language).frame(wishes.route.kind, wishes.purpose, n, total);
    for (at, line) in lines.iter().enumerate() {
        text.extend(line.lead_in(lines[..at].last()));
        text += &line.text;
    }
    if closing.is_empty() { text } else { format!("{text}\n\n{closing}") }
}
