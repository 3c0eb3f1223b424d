//! One change: a transaction, an event in the history, and one step of Undo.

use chrono::NaiveDate;
use rusqlite::{Connection, OptionalExtension, params};

use super::records::{Json, fingerprint};
use super::snapshot::{change_settings, salt};
use super::{Entry, EventKind, Library, LibraryError, Remark, Result, State, StoredClaim, inbox};
use crate::formats::Extension;
use crate::redact::StoredText;

#[derive(Clone, Debug)]
pub struct Change {
    pub kind: EventKind,
    pub day: NaiveDate,
    pub source: Option<String>,
    pub steps: Vec<Step>,
    /// Whose portrait this is; noted if the library does not know yet.
    pub subject: Option<String>,
    /// An event that this one takes the place of, if it is still the last.
    pub replaces: Option<u32>,
}

#[derive(Clone, Debug)]
pub enum Step {
    /// Changes nothing if the same words are held already.
    Add(StoredClaim),
    /// A value that its source had struck through. It is kept as retracted, unless the library knows the words.
    Past(StoredClaim),
    /// `seen` is the version that the person was looking at.
    Revise {
        id: u32,
        seen: u32,
        state: State,
        claim: StoredClaim,
    },
    /// Only a salted hash of the text is stored.
    Refuse(String),
    Extend(Extension<StoredText>),
    /// Leaves a find in the inbox.
    Offer(StoredClaim),
    /// Takes a remark out of the inbox, until an Undo.
    Accept {
        remark: u32,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Applied {
    /// Absent if nothing changed.
    pub event: Option<u32>,
    /// One id for each `Add`, in order.
    pub added: Vec<u32>,
}

impl Change {
    pub fn new(kind: EventKind, day: NaiveDate, steps: Vec<Step>) -> Self {
        Self { kind, day, source: None, steps, subject: None, replaces: None }
    }
}

impl Entry {
    pub fn revised(&self, state: State, claim: StoredClaim) -> Step {
        Step::Revise { id: self.id, seen: self.current.id, state, claim }
    }

    pub fn moved_to(&self, state: State) -> Step {
        self.revised(state, self.claim().clone())
    }
}

impl Library {
    pub fn apply(&self, change: &Change) -> Result<Applied> {
        if change.steps.is_empty() && change.replaces.is_none() {
            return Ok(Applied::default());
        }
        self.write(|transaction| apply(transaction, change))
    }

    /// Reverses the last change and leaves no trace of it.
    pub fn undo(&self) -> Result<EventKind> {
        self.write(|transaction| {
            let (id, kind) = undoable(transaction)?.ok_or(LibraryError::NothingToUndo)?;
            delete_event(transaction, id)?;
            Ok(kind)
        })
    }
}

pub(super) fn apply(connection: &Connection, change: &Change) -> Result<Applied> {
    if let Some((last, _)) = undoable(connection)?.filter(|(last, _)| Some(*last) == change.replaces) {
        delete_event(connection, last)?;
    }
    let insert = "INSERT INTO events (kind, day, source) VALUES (?, ?, ?) RETURNING id";
    let event =
        connection.query_row(insert, params![Json(change.kind), Json(change.day), change.source], |row| row.get(0))?;
    let writer = Writer { connection, event, salt: salt(connection)? };
    change.steps.iter().try_for_each(|step| writer.check_unchanged(step))?;

    let before = connection.total_changes();
    let mut added = Vec::new();
    let mut offered = Vec::new();
    for step in &change.steps {
        match step {
            Step::Add(claim) => added.push(writer.add(claim)?),
            Step::Past(claim) => writer.past(claim)?,
            Step::Revise { id, state, claim, .. } => writer.version(*id, *state, claim)?,
            Step::Refuse(text) => writer.refuse(text)?,
            Step::Extend(extension) => writer.extend(extension)?,
            Step::Offer(claim) => offered.push(Remark::new(claim.clone(), change.day)),
            Step::Accept { remark } => {
                connection.execute("UPDATE inbox SET accepted_in = ? WHERE id = ?", [event, *remark])?;
            }
        }
    }
    inbox::insert(connection, offered, Some(event))?;
    if connection.total_changes() == before {
        delete_event(connection, event)?;
        return Ok(Applied { event: None, added });
    }
    change_settings(connection, |settings| settings.subject = settings.subject.take().or(change.subject.clone()))?;
    Ok(Applied { event: Some(event), added })
}

fn undoable(connection: &Connection) -> Result<Option<(u32, EventKind)>> {
    let query = "SELECT id, kind FROM events WHERE id > (SELECT undo_floor FROM settings) ORDER BY id DESC LIMIT 1";
    Ok(connection.query_row(query, [], |row| Ok((row.get(0)?, row.get::<_, Json<_>>(1)?.0))).optional()?)
}

fn delete_event(connection: &Connection, id: u32) -> Result<()> {
    connection.execute("DELETE FROM events WHERE id = ?", [id])?;
    // The name came with a change, and means nothing once all changes are gone.
    if !connection.prepare("SELECT 1 FROM events")?.exists([])? {
        change_settings(connection, |settings| settings.subject = None)?;
    }
    Ok(())
}

struct Writer<'a> {
    connection: &'a Connection,
    event: u32,
    salt: Vec<u8>,
}

impl Writer<'_> {
    fn check_unchanged(&self, step: &Step) -> Result<()> {
        let Step::Revise { id, seen, .. } = step else { return Ok(()) };
        let mut query =
            self.connection.prepare_cached("SELECT max(id) FROM versions WHERE claim = ? AND state != ?")?;
        let current: Option<u32> = query.query_row(params![id, Json(State::Declined)], |row| row.get(0))?;
        if current == Some(*seen) { Ok(()) } else { Err(LibraryError::ChangedElsewhere) }
    }

    fn add(&self, claim: &StoredClaim) -> Result<u32> {
        let mut held = self.connection.prepare_cached(
            "SELECT claim FROM versions AS own WHERE fingerprint = ? AND state = ?
             AND id = (SELECT max(id) FROM versions WHERE claim = own.claim AND state != ?)",
        )?;
        let wanted = params![fingerprint(&self.salt, claim.text.as_str()), Json(State::Held), Json(State::Declined)];
        if let Some(id) = held.query_row(wanted, |row| row.get(0)).optional()? {
            return Ok(id);
        }
        self.new_claim(State::Held, claim)
    }

    fn past(&self, claim: &StoredClaim) -> Result<()> {
        let known = "SELECT 1 FROM versions WHERE fingerprint = ?1 UNION SELECT 1 FROM refusals WHERE fingerprint = ?1";
        if !self.connection.prepare_cached(known)?.exists([fingerprint(&self.salt, claim.text.as_str())])? {
            self.new_claim(State::Retracted, &StoredClaim { retraction: false, ..claim.clone() })?;
        }
        Ok(())
    }

    fn new_claim(&self, state: State, claim: &StoredClaim) -> Result<u32> {
        let mut insert = self.connection.prepare_cached("INSERT INTO claims (event) VALUES (?) RETURNING id")?;
        let id = insert.query_row([self.event], |row| row.get(0))?;
        self.version(id, state, claim)?;
        Ok(id)
    }

    fn version(&self, id: u32, state: State, claim: &StoredClaim) -> Result<()> {
        let insert = "INSERT INTO versions (claim, event, state, fingerprint, body) VALUES (?, ?, ?, ?, ?)";
        let values = params![id, self.event, Json(state), fingerprint(&self.salt, claim.text.as_str()), Json(claim)];
        self.connection.prepare_cached(insert)?.execute(values)?;
        Ok(())
    }

    fn refuse(&self, text: &str) -> Result<()> {
        let mut insert = self.connection.prepare_cached("INSERT INTO refusals VALUES (?, ?)")?;
        insert.execute(params![fingerprint(&self.salt, text), self.event])?;
        Ok(())
    }

    fn extend(&self, extension: &Extension<StoredText>) -> Result<()> {
        let insert = "INSERT INTO extensions (event, body) SELECT ?1, ?2 WHERE ?2 NOT IN (SELECT body FROM extensions)";
        self.connection.execute(insert, params![self.event, Json(extension)])?;
        Ok(())
    }
}
