//! What the library stores. These types are its format: a change to them needs a default or a migration.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rusqlite::ToSql;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

use crate::claim::Claim;
use crate::compare::normalised;
use crate::redact::{StoredText, Switches};

pub type StoredClaim = Claim<StoredText>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Held,
    Retracted,
    Archived,
    /// An incoming value that lost a conflict. It is history, and never a claim's current version.
    Declined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum EventKind {
    Review,
    Merge,
    Add,
    Edit,
    Retract,
    Reinstate,
    Archive,
    /// The person said that something is still true.
    Confirm,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub id: u32,
    pub kind: EventKind,
    pub day: NaiveDate,
    /// The file or assistant that the change came from.
    pub source: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub id: u32,
    pub state: State,
    pub event: Event,
    pub claim: StoredClaim,
}

/// A claim with its history.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: u32,
    pub current: Version,
    /// Every other version, oldest first.
    pub others: Vec<Version>,
}

impl Entry {
    pub fn claim(&self) -> &StoredClaim {
        &self.current.claim
    }

    pub fn text(&self) -> &str {
        self.current.claim.text.as_str()
    }

    /// Oldest first.
    pub fn versions(&self) -> Vec<&Version> {
        let mut versions: Vec<&Version> = self.others.iter().chain([&self.current]).collect();
        versions.sort_by_key(|version| version.id);
        versions
    }
}

/// Choices and dates that stand outside the history.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub switches: Switches,
    /// The person's name, where an export or a package gave it.
    pub subject: Option<String>,
    pub last_package: Option<NaiveDate>,
    pub tidied: Option<NaiveDate>,
    /// The portable ids of erased claims, so that other tools can be told to delete them.
    pub erased: Vec<String>,
    /// Each project's folder, by the name of its set.
    pub project_folders: BTreeMap<String, String>,
}

pub(super) type Fingerprint = [u8; 32];

pub(super) fn fingerprint(salt: &[u8], text: &str) -> Fingerprint {
    Sha256::new().chain_update(salt).chain_update(normalised(text)).finalize().into()
}

/// A column that holds JSON.
pub(super) struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, assign: Assign) -> rusqlite::Result<()> {
        let text =
            serde_json::to_string(&self.0).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
        assign.assign_transient_text(text)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Json).map_err(|_| FromSqlError::InvalidType)
    }
}
