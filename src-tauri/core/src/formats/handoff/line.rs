//! The marks around a claim's text: date, doubt, id, hard rule, retraction.

use std::sync::LazyLock;

use chrono::NaiveDate;
use regex::Regex;

use crate::claim::{Certainty, Claim, Language, Origin, Section};
use crate::text::pattern;

/// Stands before a character that the Markdown escaped, so that it is never read as part of a mark.
pub const ESCAPED: char = '\0';

const DATE: &str = r"([0-9]{4})[-/.年]([0-9]{1,2})[-/.月]([0-9]{1,2})日?";

static ANY_DATE: LazyLock<Regex> = LazyLock::new(|| pattern(DATE));
static ID: LazyLock<Regex> = LazyLock::new(|| pattern(r"\s*\{id[:：]\s*([\w.#-]{1,80})\}"));
static BRACKET: LazyLock<Regex> = LazyLock::new(|| pattern(r"\s*[(（]([^()（）\x00]{1,80})[)）]"));
static DATE_NOTE: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("^(?:源[:：] ?)?{DATE}$")));
static SOURCE_NOTE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)^(?:source|来源|來源)[:：]"));
static HARD_RULE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)^(?:hard rule|硬线|硬線)\s*[:：]\s*"));
static RETRACTION: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)^(?:已撤回|withdrawn|retracted)\s*[:：]"));

pub fn find_date(text: &str) -> Option<NaiveDate> {
    let found = ANY_DATE.captures(text)?;
    NaiveDate::from_ymd_opt(found[1].parse().ok()?, found[2].parse().ok()?, found[3].parse().ok()?)
}

pub fn doubt_mark(certainty: Certainty, language: Language) -> Option<&'static str> {
    match (certainty, language) {
        (Certainty::Stated, _) => None,
        (Certainty::Unverified, Language::English) => Some("unverified"),
        (Certainty::Unverified, Language::Chinese) => Some("未核实"),
        (Certainty::Inferred, Language::English) => Some("inferred"),
        (Certainty::Inferred, Language::Chinese) => Some("推测"),
    }
}

pub fn starts_hard_rule(text: &str) -> bool {
    HARD_RULE.is_match(text)
}

pub fn starts_with_mark(text: &str) -> bool {
    starts_hard_rule(text) || RETRACTION.is_match(text)
}

/// Beside an id, these words make a line a retraction.
pub fn says_withdrawn(text: &str) -> bool {
    text.contains("已撤回") || text.to_lowercase().contains("(withdrawn)")
}

/// A label with nothing after its colon.
pub fn is_label(text: &str) -> bool {
    text.strip_suffix([':', '：']).is_some_and(|label| !label.ends_with(ESCAPED))
}

/// The claim on one line, unless the line says nothing.
pub fn read(section: Section, line: &str) -> Option<Claim> {
    let mut claim = Claim::new(section, String::new(), Origin::Package);
    claim.external_id = ID.captures(line).map(|found| found[1].to_owned());
    claim.hard_rule = starts_hard_rule(line);
    let line = HARD_RULE.replace(line, "");
    let line = ID.replace_all(&line, "");
    claim.retraction = RETRACTION.is_match(&line) || (claim.external_id.is_some() && says_withdrawn(&line));

    let mut text = line.to_string();
    for bracket in BRACKET.captures_iter(&line).collect::<Vec<_>>().into_iter().rev() {
        if take_notes(&bracket[1], &mut claim) {
            text.replace_range(bracket.get_match().range(), "");
        }
    }
    let text = text.trim();
    let is_blank =
        is_label(text) || matches!(text.trim_matches(['(', ')', '（', '）', '。', '.']), "无" | "None" | "none");
    claim.text = text.replace(ESCAPED, "");
    (!is_blank && claim.text.chars().any(char::is_alphanumeric)).then_some(claim)
}

/// Moves what a bracket says into the claim. True if that was all it said.
fn take_notes(bracket: &str, claim: &mut Claim) -> bool {
    let (mut date, mut all_notes) = (None, true);
    for note in bracket.split([',', '，', ';', '；']).map(|note| note.trim().to_lowercase()) {
        let doubt = [Certainty::Unverified, Certainty::Inferred].into_iter().find_map(|certainty| {
            let marks = [Language::English, Language::Chinese].map(|language| doubt_mark(certainty, language));
            Some((certainty, marks.into_iter().flatten().find_map(|mark| note.strip_prefix(mark))?))
        });
        if let Some((certainty, remark)) = doubt {
            claim.certainty = certainty;
            all_notes &= remark.is_empty();
        } else if DATE_NOTE.is_match(&note) && claim.date.is_none() {
            date = find_date(&note);
            all_notes &= date.is_some();
        } else {
            all_notes &= SOURCE_NOTE.is_match(&note) || (claim.retraction && ["已撤回", "withdrawn"].contains(&&*note));
        }
    }
    claim.date = claim.date.or(date);
    all_notes
}
