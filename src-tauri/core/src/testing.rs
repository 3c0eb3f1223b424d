//! Builders that tests in several modules share.

use chrono::{DateTime, FixedOffset, NaiveDate};
use proptest::test_runner::{Config, RngSeed};

use crate::claim::{Claim, Origin, Section};
use crate::library::StoredClaim;
use crate::redact::{OutgoingText, StoredText, Switches};

pub fn day(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

pub fn noon(day: &str) -> DateTime<FixedOffset> {
    format!("{day}T12:00:00+01:00").parse().unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

/// The text just as it is, whatever redaction would make of it.
pub fn verbatim(text: &str) -> StoredText {
    serde_json::from_value(serde_json::json!({ "text": text })).unwrap()
}

pub fn stored(text: &str) -> StoredClaim {
    Claim::new(Section::Facts, verbatim(text), Origin::Typed)
}

pub fn outgoing(section: Section, text: &str) -> Claim<OutgoingText> {
    Claim::new(section, verbatim(text).release(&Switches::default()).text, Origin::Typed)
}
