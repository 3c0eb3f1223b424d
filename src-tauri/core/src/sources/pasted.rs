//! Reads a memory list or instructions as people paste them: fenced or not, dated or not, in lists or in prose.

use std::sync::LazyLock;

use chrono::NaiveDate;
use regex::Regex;

use super::dates::Stamp;
use super::limits::{DOCUMENT_BYTES, has_too_many_lines};
use crate::item::{Note, NoteKind};
use crate::text::pattern;

/// A heading is copied into each note under it.
const LONGEST_HEADING: usize = 200;

static BULLET: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:[-*+•◦·–—]\s+|[•◦·]|[0-9]{1,3}[.)]\s+|[0-9]{1,3}、|>\s*)+"));
static DATED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:[\[【]([^\]】]{1,40})[\]】]\.?\s*[-–—:：]*|([0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2})\s*[-–—:：]+)\s*")
});
static EVIDENCE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^(?:evidence|date|证据|依据|日期|kanıt|beleg|nachweis|evidencia|evidência|preuve|根拠)\s*[:：]")
});
static BRACKETED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[([^\]]{6,30})\]"));
static TITLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)^(?:instructions|custom instructions|identity|career|projects|preferences|relationships|work|hobbies|travel",
        r"|education|family|health|overview|demographics? information|interests (?:&|and) preferences",
        r"|dated events, projects (?:&|and) plans|指令|自定义指令|身份|职业|项目|偏好|人际关系|工作|爱好|教育",
        r"|(?:what|how) .{0,40}(?:chatgpt|claude|gemini|copilot).{0,60}\?|anything else .{0,40}\?)$",
    ))
});
/// What an assistant says around its list, and the labels of a settings dialog.
static CHATTER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)^(?:(?:sure|certainly|of course|absolutely|okay)\b.{0,120}[:.!]$|here(?:'s|’s| is| are)\b|below (?:is|are)\b",
        r"|(?:that|this)(?:'s|’s| is) (?:all|everything|the (?:complete|full))|let me know\b|would you like me\b",
        r"|imported from[:：]|(?:saved memories|manage memories|memory (?:full|updated)|delete all|learn more|copy(?: code)?)$",
        r"|chatgpt (?:remembers|tries to remember)|好的[，,！]|当然[，,！可]|以下是|以上(?:就)?是|如(?:果你)?需要?.{0,20}告诉我)",
    ))
});

pub fn notes(provider: &'static str, text: &str) -> Vec<Note> {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
    if text.len() > DOCUMENT_BYTES || has_too_many_lines(text.as_bytes()) {
        // Whole, it is counted as too large.
        return vec![Note::new(provider, NoteKind::Memory, text)];
    }
    let is_fence = |line: &&str| line.trim_start().starts_with("```");
    let lines: Vec<&str> = text.lines().collect();
    let fenced: Vec<&str> = lines.split(is_fence).skip(1).step_by(2).flatten().copied().collect();
    // A snippet inside instructions is not the list.
    let is_fenced_list = fenced.len() * 2 + 6 > lines.len() && fenced.iter().any(|line| !line.trim().is_empty());
    let lines = if is_fenced_list { fenced } else { lines.split(is_fence).step_by(2).flatten().copied().collect() };
    let mut list = List { provider, notes: Vec::new(), heading: None, label: None, may_continue: false };
    let margin = lines.iter().filter(|line| !line.trim().is_empty()).map(|line| indent(line)).min().unwrap_or(0);
    for line in lines {
        list.add(line.trim(), indent(line) > margin);
    }
    list.notes
}

fn indent(line: &str) -> usize {
    line.chars().take_while(|c| c.is_whitespace()).count()
}

struct List {
    provider: &'static str,
    notes: Vec<Note>,
    heading: Option<String>,
    /// A line such as "Never:", without which the items under it would mean their opposite.
    label: Option<String>,
    may_continue: bool,
}

impl List {
    fn add(&mut self, line: &str, is_indented: bool) {
        let item = BULLET.replace(line, "");
        let (is_bulleted, may_continue) = (item.len() < line.len(), std::mem::take(&mut self.may_continue));
        let (date, tag, text) = dated(&item);
        let is_marked = is_bulleted || text.len() < item.len();
        let plain = text.replace("**", "");
        if !plain.chars().any(char::is_alphanumeric) || (!is_marked && CHATTER.is_match(&plain)) {
            return;
        }
        if EVIDENCE.is_match(&plain) {
            let date = BRACKETED.captures_iter(&plain).find_map(|found| Stamp::parse(&found[1])?.sure_date());
            return self.notes.last_mut().into_iter().for_each(|last| last.date = last.date.or(date));
        }
        if let Some(title) = heading(text, is_marked).filter(|_| date.is_none()) {
            self.label = crate::formats::is_negative_heading(&title).then(|| title.clone());
            self.heading = Some(title);
            return;
        }
        self.may_continue = true;
        match self.notes.last_mut() {
            Some(last) if may_continue && !is_marked && (is_indented || is_wrapped(&last.text, &plain)) => {
                last.text.extend([" ", &plain]);
            }
            _ => {
                self.label.take_if(|_| !is_marked && plain.len() > 60);
                let note = self.note(plain, date, tag);
                self.notes.push(note);
            }
        }
    }

    fn note(&self, text: String, date: Option<NaiveDate>, tag: &str) -> Note {
        let heading = self.heading.as_deref().unwrap_or_default().to_lowercase();
        let is_under = |words: &[&str]| words.iter().any(|word| heading.contains(word));
        let kind = if is_under(&["instruction", "指令", "respond", "traits"]) {
            NoteKind::Instruction
        } else {
            NoteKind::Memory
        };
        let text = self.label.iter().map(|label| format!("{label}: ")).chain([text]).collect::<String>();
        Note {
            date,
            heading: self.heading.clone(),
            inferred: tag.eq_ignore_ascii_case("inferred"),
            ..Note::new(self.provider, kind, text)
        }
    }
}

/// The date or tag in front of an item, and the rest.
fn dated(item: &str) -> (Option<NaiveDate>, &str, &str) {
    let Some(found) = DATED.captures(item).filter(|found| !item[found.get_match().end()..].starts_with('(')) else {
        return (None, "", item);
    };
    let tag = found.get(1).or(found.get(2)).map_or("", |tag| tag.as_str());
    (Stamp::parse(tag).and_then(Stamp::sure_date), tag, &item[found.get_match().end()..])
}

fn heading(text: &str, is_marked: bool) -> Option<String> {
    let title = text.trim_matches(['#', '*', '_', ' ', ':', '：']);
    let title = BULLET.replace(title, "");
    let is_short = title.chars().count() < 50 && !title.contains([':', '：']) && !title.ends_with(['.', '。', '!']);
    let is_emphasised = text.starts_with(['*', '_']) && text.ends_with(['*', '_']) && !title.contains('*');
    let is_capitals = title.len() > 4 && title.chars().all(|c| c.is_ascii_uppercase() || " &".contains(c));
    let ends_in_colon = text.trim_end_matches('*').ends_with([':', '：']);
    let looks_like_one = is_short && (ends_in_colon || is_emphasised || (is_capitals && !is_marked));
    (text.starts_with("# ") || text.starts_with("##") || looks_like_one || TITLE.is_match(&title))
        .then(|| title.chars().take(LONGEST_HEADING).collect())
}

/// A sentence that an editor broke across lines.
fn is_wrapped(previous: &str, line: &str) -> bool {
    previous.len() > 55 && !previous.ends_with(['.', '!', '?', '。']) && line.starts_with(char::is_lowercase)
}
