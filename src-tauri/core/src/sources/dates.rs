//! Reads times as vendors, phones and spreadsheets write them.

use std::sync::LazyLock;

use chrono::{DateTime, Datelike, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta};
use regex::Regex;
use serde_json::Value;

use crate::text::plain_spaces;

/// The starts of month names in English, German, French, Spanish, Portuguese, Italian and Dutch.
const MONTHS: [&[&str]; 12] = [
    &["jan", "ene", "gen", "jän"],
    &["feb", "fév", "fev"],
    &["mar", "mär", "mrt", "mrz"],
    &["apr", "avr", "abr"],
    &["may", "mai", "mag", "mei"],
    &["jun", "juin", "giu"],
    &["jul", "juil", "lug"],
    &["aug", "aoû", "ago"],
    &["sep", "set"],
    &["oct", "okt", "out", "ott"],
    &["nov"],
    &["dec", "dez", "déc", "dic"],
];

static CLOCK: LazyLock<Regex> = LazyLock::new(|| {
    let pattern =
        r"(?i)(下午|晚上|午後|오후)?\s*([0-9]{1,2}):([0-9]{2})(?::([0-9]{2}))?(?:\.[0-9]+)?\s*(?:([ap])\.?\s?m\b)?";
    Regex::new(pattern).expect("a fixed pattern")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    MonthFirst,
    DayFirst,
}

/// A written time whose day and month may not yet be told apart. Its zone is ignored: the date is what counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    month_first: Option<NaiveDate>,
    day_first: Option<NaiveDate>,
    clock: NaiveTime,
}

impl Stamp {
    pub fn parse(text: &str) -> Option<Self> {
        let text = plain_spaces(text.get(..text.len().min(120))?).to_lowercase();
        if let Some(time) = text.trim().replace(',', ".").parse().ok().and_then(from_number) {
            return Some(Self { month_first: Some(time.date()), day_first: Some(time.date()), clock: time.time() });
        }
        let (date, clock) = match CLOCK.captures(&text) {
            Some(found) if text[..found.get_match().start()].contains(|c: char| c.is_ascii_digit()) => {
                (&text[..found.get_match().start()], clock(&found))
            }
            Some(found) => (&text[found.get_match().end()..], clock(&found)),
            None => (text.as_str(), None),
        };
        let numbers: Vec<&str> = date.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).collect();
        let month_of = |word: &str| MONTHS.iter().position(|starts| starts.iter().any(|start| word.starts_with(start)));
        let named = date.rsplit(|c: char| !c.is_alphabetic()).find_map(month_of).map(|month| (month + 1).to_string());
        let both = |date| (date, date);
        let (month_first, day_first) = match (&numbers[..], named.as_deref()) {
            ([year, day], Some(month)) if year.len() == 4 => both(ymd(year, month, day)),
            ([day, year], Some(month)) => both(ymd(year, month, day)),
            ([year], Some(month)) if year.len() == 4 => both(ymd(year, month, "1")),
            ([year, month, day], _) if year.len() == 4 => both(ymd(year, month, day)),
            ([year, month], None) if year.len() == 4 => both(ymd(year, month, "1")),
            ([day, month, year], _) if date.trim().trim_end_matches('.').contains('.') => both(ymd(year, month, day)),
            ([first, second, year], _) => (ymd(year, first, second), ymd(year, second, first)),
            ([packed], None) if packed.len() == 8 => both(ymd(&packed[..4], &packed[4..6], &packed[6..])),
            _ => return None,
        };
        month_first.or(day_first).map(|_| Self { month_first, day_first, clock: clock.unwrap_or_default() })
    }

    pub fn time(self, order: Order) -> Option<NaiveDateTime> {
        Some(self.date(order).or(self.month_first).or(self.day_first)?.and_time(self.clock))
    }

    /// The date, unless it could be either of two.
    pub fn sure_date(self) -> Option<NaiveDate> {
        let [one, other] = [Order::MonthFirst, Order::DayFirst].map(|order| self.time(order));
        one.filter(|_| one == other).map(|time| time.date())
    }

    fn date(self, order: Order) -> Option<NaiveDate> {
        if order == Order::MonthFirst { self.month_first } else { self.day_first }
    }
}

/// The order in which all of a file's dates exist, or else run in one direction. Nothing if that leaves it open.
pub fn order_of(stamps: impl Iterator<Item = Stamp> + Clone) -> Option<Order> {
    let faults = |order| {
        let dates: Vec<_> = stamps.clone().map(|stamp| stamp.date(order)).collect();
        let rising = dates.windows(2).filter(|pair| pair[0] < pair[1]).count();
        let falling = dates.windows(2).filter(|pair| pair[0] > pair[1]).count();
        (dates.iter().filter(|date| date.is_none()).count(), rising.min(falling))
    };
    match faults(Order::MonthFirst).cmp(&faults(Order::DayFirst)) {
        std::cmp::Ordering::Less => Some(Order::MonthFirst),
        std::cmp::Ordering::Greater => Some(Order::DayFirst),
        std::cmp::Ordering::Equal => {
            stamps.clone().all(|stamp| stamp.sure_date().is_some()).then_some(Order::MonthFirst)
        }
    }
}

/// A JSON time: Unix seconds or milliseconds, RFC 3339, or MongoDB's wrapping of either.
pub fn from_json(value: &Value) -> Option<NaiveDateTime> {
    match value {
        Value::Number(number) => from_number(number.as_f64()?),
        Value::String(text) => match DateTime::parse_from_rfc3339(text) {
            Ok(time) => Some(time.naive_local()),
            Err(_) => Stamp::parse(text)?.time(Order::MonthFirst),
        },
        Value::Object(fields) => from_json(fields.get("$date").or(fields.get("$numberLong"))?),
        _ => None,
    }
}

fn from_number(number: f64) -> Option<NaiveDateTime> {
    let time = match number {
        // A spreadsheet counts days from the end of 1899.
        36_000.0..80_000.0 => DateTime::from_timestamp(((number - 25_569.0) * 86_400.0).round() as i64, 0),
        1e9..1e11 => DateTime::from_timestamp_millis((number * 1000.0) as i64),
        1e11..1e14 => DateTime::from_timestamp_millis(number as i64),
        _ => None,
    };
    time.map(|time| time.naive_utc()).filter(|time| time.year() < 2200)
}

fn clock(found: &regex::Captures) -> Option<NaiveTime> {
    let number = |group| found.get(group).map_or(Some(0), |digits| digits.as_str().parse::<u32>().ok());
    let half = found.get(5).map(|half| half.as_str()).or(found.get(1).map(|_| "p"));
    let hour = if half.is_some() { number(2)? % 12 } else { number(2)? };
    Some(
        NaiveTime::from_hms_opt(hour, number(3)?, number(4)?)?
            + TimeDelta::hours(if half == Some("p") { 12 } else { 0 }),
    )
}

fn ymd(year: &str, month: &str, day: &str) -> Option<NaiveDate> {
    let year = year.parse::<i32>().ok()?.checked_add(if year.len() == 2 { 2000 } else { 0 })?;
    NaiveDate::from_ymd_opt(year, month.parse().ok()?, day.parse().ok()?).filter(|_| (1990..2200).contains(&year))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_spellings_are_one_time() {
        for text in [
            "Jul 14, 2026, 3:40:39\u{202f}PM GMT+5:30",
            "14 juil. 2026, 15:40:39 CEST",
            "14 de jul. de 2026, 15:40:39 BRT",
            "14.07.2026, 15:40:39 MESZ",
            "2026/07/14 15:40:39 JST",
            "2026. 7. 14. 오후 3:40:39 KST",
            "2026年7月14日 下午3:40:39",
            "7/14/26, 3:40:39 p. m.",
            "14/07/2026 15:40:39 +00:00",
            "2026-07-14T15:40:39",
            "46217.653229167",
        ] {
            let time = Stamp::parse(text).and_then(|stamp| stamp.time(Order::MonthFirst));
            assert_eq!(time, "2026-07-14T15:40:39".parse().ok(), "{text}");
        }
    }

    #[test]
    fn the_whole_file_decides_the_order() {
        let order = |texts: &[&str]| order_of(texts.iter().map(|text| Stamp::parse(text).unwrap()));
        assert_eq!(order(&["01/07/2026", "13/07/2026"]), Some(Order::DayFirst));
        assert_eq!(order(&["05/06/2026", "09/06/2026", "01/07/2026"]), Some(Order::DayFirst));
        assert_eq!(order(&["7/1/26", "7/13/26"]), Some(Order::MonthFirst));
        assert_eq!(order(&["7/1/26"]), None);
    }
}
