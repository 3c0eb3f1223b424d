//! What the writers of the other formats are given, and what they give back.

use std::collections::BTreeMap;

use chrono::{DateTime, FixedOffset, NaiveDate, SecondsFormat, Utc};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::handoff::{self, Header};
use super::{Extension, handoff2, mem, pam, transfer};
use crate::claim::{Claim, Language};
use crate::redact::OutgoingText;
use crate::text::one_line;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Handoff,
    #[serde(rename = "handoff1.1")]
    HandoffWithIds,
    Handoff2,
    Transfer,
    Pam,
    Mem,
}

/// Every text in it has had its last check. A whole file cannot have one, as its hashes look like secrets.
pub struct Parcel {
    pub now: DateTime<FixedOffset>,
    pub language: Language,
    pub subject: Option<String>,
    /// Names the library that it comes from, and shows nothing of its owner.
    pub origin: String,
    pub records: Vec<Record>,
    pub extensions: Vec<Extension<OutgoingText>>,
}

/// A claim, or its deletion.
pub struct Record {
    pub id: String,
    pub claim: Claim<OutgoingText>,
    /// A number for each of its versions, oldest first, that no other record shares.
    pub revisions: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Written {
    File(String),
    /// Each file by its path, in the order in which to write them.
    Folder(Vec<(&'static str, String)>),
}

impl Format {
    pub const NAMES: [&str; 6] = ["handoff", "handoff1.1", "handoff2", "transfer", "pam", "mem"];

    pub fn file_name(self, subject: Option<&str>, day: NaiveDate) -> String {
        let package = handoff::file_name(subject, day);
        let stem = package.trim_end_matches(".md");
        match self {
            Self::Handoff | Self::HandoffWithIds | Self::Handoff2 => package,
            Self::Transfer => format!("{stem}.txt"),
            Self::Pam => "memory-store.json".to_owned(),
            Self::Mem => format!("{stem}.mem"),
        }
    }
}

impl Parcel {
    pub fn write(&self, format: Format) -> Written {
        let header = Header { now: self.now, language: self.language, subject: self.subject.as_deref() };
        let claims =
            self.records.iter().map(|record| Claim { external_id: Some(record.id.clone()), ..record.claim.clone() });
        Written::File(match format {
            Format::Handoff => {
                handoff::write(&header, &Vec::from_iter(claims.filter(|claim| !claim.retraction)), &self.extensions)
            }
            Format::HandoffWithIds => {
                handoff::write_with_ids(&header, &self.origin, &Vec::from_iter(claims), &self.extensions)
            }
            Format::Handoff2 => handoff2::write(self),
            Format::Transfer => transfer::write(self),
            Format::Pam => pam::write(self),
            Format::Mem => return Written::Folder(mem::write(self)),
        })
    }

    pub(super) fn timestamp(&self) -> String {
        self.now.with_timezone(&Utc).to_rfc3339_opts(SecondsFormat::Secs, true)
    }

    /// For formats that demand a time. The record's marks say where it had no date.
    pub(super) fn time_of(&self, record: &Record) -> String {
        record.claim.own_date().map_or_else(|| self.timestamp(), |date| format!("{date}T00:00:00Z"))
    }
}

impl Record {
    pub(super) fn text(&self) -> String {
        one_line(self.claim.text.as_str())
    }

    /// A deletion that names its claim by id alone.
    pub fn is_bare(&self) -> bool {
        self.claim.retraction && self.claim.text.as_str().ends_with(&self.id)
    }

    pub(super) fn marks(&self) -> BTreeMap<&'static str, String> {
        super::marks::of(&self.claim)
    }
}

/// Stands for the words of a deleted claim that are unknown or may not leave.
pub fn bare_deletion(id: &str) -> String {
    format!("Withdrawn: {id}")
}

pub fn is_bare_deletion(text: &str, id: Option<&str>) -> bool {
    id.is_some_and(|id| text == bare_deletion(id))
}
