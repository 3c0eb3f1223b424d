//! Values that were found once, and are from then on recognised without their cue.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::OnceLock;

use super::Kind;
use super::detect::{Hit, Scan, city_at};
use super::fold::MASK;
use super::words::{COMMON_WORDS, GRAMMAR, HAN_WORDS, Searcher};
use crate::text::is_han;

/// So many last digits tell a number in any grouping, with or without its country code.
const TELLING_DIGITS: usize = 9;

#[derive(Clone)]
struct Value {
    kind: Kind,
    /// An ordinary word too, as "Hope" is, so it counts only with its capital.
    needs_capital: bool,
    role: Option<String>,
}

#[derive(Default)]
pub struct Known {
    values: BTreeMap<String, Value>,
    numbers: HashMap<String, Kind>,
    searcher: OnceLock<(Searcher, Vec<Value>)>,
}

impl Known {
    /// Learns a folded value. The parts of a name, and a city without its district, are learnt singly too.
    pub fn add(&mut self, kind: Kind, value: &str, role: Option<&str>) {
        self.add_whole(kind, value, role);
        if matches!(kind, Kind::Name | Kind::Person) && value.contains(' ') {
            let is_name = |part: &&str| {
                part.len() > 2 && !part.ends_with('.') && !GRAMMAR.is("particle", &part.to_ascii_lowercase())
            };
            for part in value.split([' ', ',']).filter(is_name) {
                self.add_whole(kind, part, role);
            }
        }
        if let Some(city) = city_at(value).filter(|_| kind == Kind::City) {
            self.add_whole(kind, city, role);
        }
        if matches!(kind, Kind::Phone | Kind::Contact | Kind::Card | Kind::Account | Kind::GovernmentId)
            && !value.contains('@')
            && let Some(digits) = last_digits(value)
        {
            let known = self.numbers.entry(digits).or_insert(kind);
            *known = if outranks(kind, *known) { kind } else { *known };
        }
    }

    fn add_whole(&mut self, kind: Kind, value: &str, role: Option<&str>) {
        let lower = value.to_ascii_lowercase();
        let is_name = matches!(kind, Kind::Name | Kind::Person | Kind::City | Kind::Employer);
        let is_word = COMMON_WORDS.has(&lower) || GRAMMAR.is("product", &lower);
        let is_too_common = match kind {
            _ if lower.contains(MASK) || ["function", "calendar"].iter().any(|class| GRAMMAR.is(class, &lower)) => true,
            Kind::Person if lower.starts_with(is_han) => {
                lower.chars().count() < 2 || HAN_WORDS.has(&lower) && role.is_none()
            }
            _ if is_name => lower.chars().count() < 2,
            // A PIN that is also a year, or a host called "backup", would take harmless text with it.
            Kind::Password => lower.len() < 4 || GRAMMAR.is("predicate", &lower),
            _ => lower.len() < 4 || is_word || lower.parse().is_ok_and(|year: u32| (1900..2100).contains(&year)),
        };
        if is_too_common
            || self
                .values
                .get(&lower)
                .is_some_and(|old| !(outranks(kind, old.kind) || old.kind == kind && old.role.is_none()))
        {
            return;
        }
        let needs_capital = is_name && (is_word || lower.len() <= 2);
        self.values.insert(lower, Value { kind, needs_capital, role: role.map(str::to_owned) });
        self.searcher = OnceLock::new();
    }

    pub fn kind_of(&self, folded_value: &str) -> Option<Kind> {
        self.values.get(&folded_value.to_ascii_lowercase()).map(|value| value.kind)
    }

    pub fn find(&self, scan: &Scan, hits: &mut Vec<Hit>) {
        if self.values.is_empty() {
            return;
        }
        let build = || (Searcher::new(self.values.keys().map(String::as_str)), self.values.values().cloned().collect());
        let (searcher, values) = self.searcher.get_or_init(build);
        for (range, index) in searcher.find(&scan.lower) {
            let Value { kind, needs_capital, role } = &values[index];
            let is_long_secret = kind.is_secret() && range.len() >= 12;
            if (is_long_secret || scan.is_whole(&range))
                && (!needs_capital || scan.char_at(range.start).is_some_and(char::is_uppercase))
            {
                let replacement = role.as_ref().filter(|_| *kind == Kind::Person).map(|role| format!("[{role}]"));
                hits.push(Hit { replacement, ..Hit::new(*kind, range) });
            }
        }
    }

    /// A known number, however it is grouped here.
    pub fn number(&self, scan: &Scan, range: &Range<usize>) -> Option<Hit> {
        let kind = self.numbers.get(&last_digits(&scan.lower[range.clone()])?)?;
        Some(Hit::doubtful(*kind, range.clone()))
    }
}

/// The person's own details win over the same words read as somebody else's, and a secret wins over both.
fn outranks(new: Kind, old: Kind) -> bool {
    let rank = |kind: Kind| (kind.is_secret() && kind != Kind::Account, kind == Kind::Name, kind.opt_in().is_some());
    rank(new) > rank(old)
}

fn last_digits(value: &str) -> Option<String> {
    let digits: String = value.chars().filter(char::is_ascii_digit).collect();
    Some(digits[digits.len().checked_sub(TELLING_DIGITS)?..].to_owned())
}
