//! The assistants that the person uses, and what each was given.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::records::Json;
use super::snapshot::{bodies, change_settings};
use super::{Character, Library, LibraryError, Result};
use crate::claim::Set;
use crate::redact::Switches;

/// Each claim's text as it left, by the claim's id.
pub type Given = BTreeMap<u32, String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipient {
    LastPackage,
    Assistant(u32),
}

impl Recipient {
    pub(super) fn key(self) -> u32 {
        match self {
            Self::LastPackage => 0,
            Self::Assistant(number) => number,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    #[default]
    Active,
    /// Kept, but never reported as behind.
    Resting,
    Retired,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AssistantRecord {
    /// The id of the route by which it is given the profile.
    pub route: String,
    pub started: NaiveDate,
    pub activity: Activity,
    pub last_sent: Option<NaiveDate>,
    /// The sets that it may hear of; absent for all of them.
    pub sets: Option<BTreeSet<Set>>,
    /// Absent where it follows the person's general switches.
    pub switches: Option<Switches>,
    #[serde(default)]
    pub character: Character,
}

impl AssistantRecord {
    pub fn new(route: &str, started: NaiveDate) -> Self {
        Self {
            route: route.to_owned(),
            started,
            activity: Activity::Active,
            last_sent: None,
            sets: None,
            switches: None,
            character: Character::default(),
        }
    }

    pub fn hears_of(&self, set: &Set) -> bool {
        *set == Set::Everywhere || self.sets.as_ref().is_none_or(|sets| sets.contains(set))
    }
}

impl Library {
    /// The new assistant's number, which no other has had or will have.
    pub fn add_assistant(&self, record: &AssistantRecord) -> Result<u32> {
        let insert = "INSERT INTO assistants (body) VALUES (?) RETURNING number";
        self.write(|transaction| Ok(transaction.query_row(insert, [Json(record)], |row| row.get(0))?))
    }

    pub fn change_assistant(&self, number: u32, change: impl FnOnce(&mut AssistantRecord)) -> Result<()> {
        self.write(|transaction| change_assistant(transaction, number, change))
    }

    pub fn remove_assistant(&self, number: u32) -> Result<()> {
        self.write(|transaction| {
            if transaction.execute("DELETE FROM assistants WHERE number = ?", [number])? > 0 {
                transaction.execute("DELETE FROM given WHERE recipient = ?", [number])?;
            }
            Ok(())
        })
    }

    /// Notes all that the recipient now holds, and the day if something was just sent.
    pub fn record_given(&self, recipient: Recipient, given: &Given, sent: Option<NaiveDate>) -> Result<()> {
        self.write(|transaction| {
            transaction.execute("DELETE FROM given WHERE recipient = ?", [recipient.key()])?;
            // A claim that was erased since the text was prepared must not come back by this door.
            let mut insert =
                transaction.prepare("INSERT INTO given SELECT ?1, ?2, ?3 WHERE ?2 IN (SELECT id FROM claims)")?;
            for (claim, text) in given {
                insert.execute(params![recipient.key(), claim, text])?;
            }
            match recipient {
                Recipient::LastPackage => change_settings(transaction, |settings| settings.last_package = sent),
                Recipient::Assistant(number) => {
                    change_assistant(transaction, number, |record| record.last_sent = sent.or(record.last_sent))
                }
            }
        })
    }
}

fn change_assistant(connection: &Connection, number: u32, change: impl FnOnce(&mut AssistantRecord)) -> Result<()> {
    let mut records = bodies(connection, "SELECT number, body FROM assistants")?;
    let record = records.get_mut(&number).ok_or(LibraryError::ChangedElsewhere)?;
    change(record);
    connection.execute("UPDATE assistants SET body = ? WHERE number = ?", params![Json(record), number])?;
    Ok(())
}
