//! What was found but not confirmed. It stands outside the history, so that tidying never hides the person's Undo.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::records::{Json, fingerprint};
use super::snapshot::{bodies, change_settings, salt};
use super::{Library, LibraryError, Result, StoredClaim};
use crate::compare::normalised;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub claim: StoredClaim,
    /// When it last came up.
    pub noticed: NaiveDate,
    /// When a tidying announced that it would lapse.
    pub warned: Option<NaiveDate>,
}

impl Remark {
    pub fn new(claim: StoredClaim, noticed: NaiveDate) -> Self {
        Self { claim, noticed, warned: None }
    }

    /// Takes in another sighting of the same thing.
    pub fn absorb(&mut self, other: Remark) {
        for seen in other.claim.evidence {
            if !self.claim.evidence.contains(&seen) {
                self.claim.evidence.push(seen);
                (self.noticed, self.warned) = (self.noticed.max(other.noticed), None);
            }
        }
        self.claim.date = self.claim.date.max(other.claim.date);
    }
}

impl Library {
    pub fn add_to_inbox(&self, remarks: Vec<Remark>) -> Result<()> {
        if remarks.is_empty() { Ok(()) } else { self.write(|transaction| insert(transaction, remarks, None)) }
    }

    /// An explicit no: the remarks go, and their fingerprints stay.
    pub fn dismiss(&self, ids: &[u32]) -> Result<()> {
        self.write(|transaction| {
            let (salt, inbox) = (salt(transaction)?, waiting(transaction)?);
            for (id, remark) in ids.iter().filter_map(|id| Some((id, inbox.get(id)?))) {
                let refusal = fingerprint(&salt, remark.claim.text.as_str());
                transaction.execute("INSERT INTO refusals VALUES (?, NULL)", [refusal])?;
                transaction.execute("DELETE FROM inbox WHERE id = ?", [id])?;
            }
            Ok(())
        })
    }

    /// Swaps the inbox that was read for its tidied form, whole or not at all.
    pub fn replace_inbox(
        &self,
        read: &BTreeMap<u32, Remark>,
        tidied: &BTreeMap<u32, Remark>,
        day: NaiveDate,
    ) -> Result<()> {
        self.write(|transaction| {
            let present = waiting(transaction)?;
            for (id, remark) in read {
                match tidied.get(id) {
                    _ if present.get(id) != Some(remark) => return Err(LibraryError::ChangedElsewhere),
                    Some(remark) => update(transaction, *id, remark)?,
                    None => drop(transaction.execute("DELETE FROM inbox WHERE id = ?", [id])?),
                }
            }
            change_settings(transaction, |settings| settings.tidied = Some(day))
        })
    }
}

pub(super) fn insert(connection: &Connection, remarks: Vec<Remark>, event: Option<u32>) -> Result<()> {
    if remarks.is_empty() {
        return Ok(());
    }
    let key = |remark: &Remark| normalised(remark.claim.text.as_str());
    let mut known: BTreeMap<_, _> =
        waiting(connection)?.into_iter().map(|(id, remark)| (key(&remark), (id, remark))).collect();
    for remark in remarks {
        match known.get_mut(&key(&remark)) {
            // A change must be reversible, so only a capture adds to a remark that was there before.
            Some(_) if event.is_some() => {}
            Some((id, earlier)) => {
                earlier.absorb(remark);
                update(connection, *id, earlier)?;
            }
            None => {
                let insert = "INSERT INTO inbox (event, body) VALUES (?, ?) RETURNING id";
                let id = connection.query_row(insert, params![event, Json(&remark)], |row| row.get(0))?;
                known.insert(key(&remark), (id, remark));
            }
        }
    }
    Ok(())
}

pub(super) fn update(connection: &Connection, id: u32, remark: &Remark) -> Result<()> {
    connection.execute("UPDATE inbox SET body = ? WHERE id = ?", params![Json(remark), id])?;
    Ok(())
}

pub(super) fn waiting(connection: &Connection) -> Result<BTreeMap<u32, Remark>> {
    bodies(connection, "SELECT id, body FROM inbox WHERE accepted_in IS NULL")
}
