//! Numbers and letter-digit codes in whatever grouping, and the cue words that say what they are.

use std::net::Ipv4Addr;
use std::ops::Range;

use super::scan::{Scan, is_assigning, is_naming, is_tight};
use super::shape;
use crate::redact::words::GRAMMAR;

const MOST_BYTES: usize = 80;

pub struct Identifier {
    pub range: Range<usize>,
    pub digits: usize,
    pub letters: usize,
    /// Where the list that it belongs to starts; a cue before that covers all of it.
    list_start: usize,
}

/// How firmly a cue is tied to a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tie {
    /// They share a sentence.
    Loose,
    /// "The code for the side door is 1234", or "1234 is the code".
    Stated,
    /// "Code: 1234".
    Tight,
}

impl Identifier {
    pub fn length(&self) -> usize {
        self.digits + self.letters
    }

    /// The firmest tie to a cue with one of these labels.
    pub fn tie(&self, scan: &Scan, labels: &[&str]) -> Option<Tie> {
        let tie = self.tie_before(scan, labels).max(self.tie_after(scan, labels))?;
        let text = &scan.lower[self.range.clone()];
        let is_round = self.letters == 0 && text.ends_with("000");
        (tie == Tie::Tight || !(shape::is_year(text) || is_round) || tie == Tie::Stated && labels.contains(&"code"))
            .then_some(tie)
    }

    fn tie_before(&self, scan: &Scan, labels: &[&str]) -> Option<Tie> {
        if scan.is_harmless(self.list_start) && self.is_claimed_by(scan, |_| true) {
            return None;
        }
        let cue = scan.cues_before(self.list_start, 72).find(|cue| labels.contains(&cue.label))?;
        let gap = &scan.lower[cue.range.end..self.list_start];
        if is_tight(gap) {
            return Some(Tie::Tight);
        }
        // A short number after "card" may yet be its PIN; a long one is the card's own.
        if gap.contains('\n') || self.digits >= 7 && self.is_claimed_by(scan, |label| label != "any code") {
            return None;
        }
        let same_sentence = !scan.breaks_sentence(cue.range.end..self.list_start);
        match (is_assigning(gap), same_sentence) {
            (true, true) => Some(Tie::Stated),
            (false, false) => None,
            _ => (!scan.is_harmless(self.list_start)).then_some(Tie::Loose),
        }
    }

    fn is_claimed_by(&self, scan: &Scan, counts: impl Fn(&str) -> bool) -> bool {
        let nearest = scan.cues_before(self.list_start, 40).next();
        nearest.is_some_and(|cue| {
            let is_for_numbers = !matches!(cue.label, "login" | "machine" | "link" | "impersonal") && counts(cue.label);
            is_for_numbers && is_tight(&scan.lower[cue.range.end..self.list_start])
        })
    }

    fn tie_after(&self, scan: &Scan, labels: &[&str]) -> Option<Tie> {
        let cue = scan.cues_after(self.range.end, 40).find(|cue| labels.contains(&cue.label))?;
        let gap = self.range.end..cue.range.start;
        if self.is_claimed_by(scan, |_| true) || scan.breaks_sentence(gap.clone()) {
            return None;
        }
        Some(if is_naming(&scan.lower[gap]) { Tie::Stated } else { Tie::Loose })
    }
}

/// The identifiers of a text, without its dates, amounts and versions.
pub fn find(scan: &Scan) -> Vec<Identifier> {
    let groups = pattern!(
        r"\+?(?:\([0-9+]{1,4}\) ?)?(?:\b[A-Z]{1,5}[ -]){0,3}(?:[A-Za-z]+-)?[A-Za-z]*[0-9][A-Za-z0-9]*",
        r"(?:(?:[ ./·-]| - | ?\([0-9]{1,4}\) ?)[A-Z]*[0-9][A-Z0-9]*\b|-[A-Za-z0-9]+| [A-Z]{2,4} [0-9]+\b)*(?: [A-HJ-Z]\b)?"
    );
    let mut found: Vec<Identifier> = Vec::new();
    for range in
        groups.find_iter(&scan.text).filter(|at| at.len() <= MOST_BYTES * 4).map(|at| trimmed(scan, at.range()))
    {
        let text = &scan.lower[range.clone()];
        let digits = text.bytes().filter(u8::is_ascii_digit).count();
        if digits == 0 || is_ordinary(scan, &range) {
            continue;
        }
        let continues = |last: &&Identifier| {
            let gap = scan.lower[last.range.end..range.start].trim();
            last.range.len() == range.len()
                && matches!(gap, "" | "," | "、" | "/" | "and" | "or" | ", and" | "和" | "或")
        };
        let list_start = found.last().filter(continues).map_or(range.start, |last| last.list_start);
        let letters = text.bytes().filter(u8::is_ascii_alphabetic).count();
        found.push(Identifier { range, digits, letters, list_start });
    }
    found
}

/// Without a cue in capitals at its start, or a date or a count at its end.
fn trimmed(scan: &Scan, Range { mut start, mut end }: Range<usize>) -> Range<usize> {
    let first_digit = start + scan.lower[start..end].find(|letter: char| letter.is_ascii_digit()).unwrap_or(0);
    if let Some(cue) = scan.cues_before(first_digit, first_digit - start).find(|cue| cue.range.end > start) {
        start = cue.range.end + usize::from(cue.range.end < first_digit);
    }
    if let Some((head, last)) = scan.lower[start..end].rsplit_once(' ')
        && (shape::is_date(last) || last.len() <= 2 && is_amount(scan, &(end - last.len()..end)))
    {
        end = start + head.len();
    }
    start..end
}

fn is_ordinary(scan: &Scan, range: &Range<usize>) -> bool {
    let text = &scan.lower[range.clone()];
    let is_decimal =
        pattern!(r"^v?[0-9]{1,3}\.[0-9]+$|^v?[0-9]{1,2}\.[0-9]{1,2}\.[0-9]+(?:-[a-z0-9]+)?$|^[0-9]+\.[0-9]{1,2}$");
    let in_path = scan.char_before(range.start) == Some('/')
        && scan.before(range.start, 60).rsplit(' ').next().is_some_and(|url| url.contains('.'));
    let is_paired = text.len() == 7 && text.find('.') == Some(3);
    let is_other_number =
        shape::is_date(text) || is_decimal.is_match(text) && !is_paired || text.parse::<Ipv4Addr>().is_ok();
    in_path || is_other_number || is_amount(scan, range) || shape::is_technical(text)
}

fn is_amount(scan: &Scan, range: &Range<usize>) -> bool {
    let after = scan.after(range.end, 24).trim_start_matches([' ', '+']);
    let unit = after.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default();
    // A long number before a Han character is more often a phone or a card than a count.
    let has_unit = GRAMMAR.is("unit", unit)
        || range.len() < 9
            && after.starts_with([
                '%', '€', '元', '块', '万', '亿', '円', '位', '个', '次', '年', '月', '天', '岁', '秒', '条', '行',
                '人',
            ]);
    scan.before(range.start, 4).trim_end().ends_with(['$', '€', '£', '¥', '₹']) || has_unit
}
