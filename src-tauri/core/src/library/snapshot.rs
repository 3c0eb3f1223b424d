//! The whole library at one moment.

use std::collections::{BTreeMap, HashSet};

use rusqlite::{Connection, Row};

use super::records::{Fingerprint, Json, fingerprint};
use super::{AssistantRecord, Entry, Event, Given, Library, Recipient, Remark, Result, Settings, State, Version};
use crate::formats::{Extension, heading_of};
use crate::redact::StoredText;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    /// In the order in which they were first held.
    pub entries: Vec<Entry>,
    pub extensions: Vec<Extension<StoredText>>,
    pub inbox: BTreeMap<u32, Remark>,
    /// By number.
    pub assistants: BTreeMap<u32, AssistantRecord>,
    pub settings: Settings,
    /// What Undo would reverse.
    pub undoable: Option<Event>,
    given: BTreeMap<u32, Given>,
    salt: Vec<u8>,
    refusals: HashSet<Fingerprint>,
}

impl Library {
    pub fn snapshot(&self) -> Result<Snapshot> {
        self.read(Snapshot::load)
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<()> {
        self.write(|transaction| change_settings(transaction, change))
    }
}

impl Snapshot {
    pub fn in_state(&self, state: State) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.current.state == state)
    }

    pub fn held(&self) -> impl Iterator<Item = &Entry> {
        self.in_state(State::Held)
    }

    pub fn entry(&self, id: u32) -> Option<&Entry> {
        self.entries.binary_search_by_key(&id, |entry| entry.id).ok().map(|at| &self.entries[at])
    }

    /// Whether the person once said no to these words, or erased them.
    pub fn is_refused(&self, text: &str) -> bool {
        !self.refusals.is_empty() && self.refusals.contains(&fingerprint(&self.salt, text))
    }

    pub fn portable_id(&self, entry: &Entry) -> String {
        super::ids::of_claim(&self.salt, entry.id, entry.claim())
    }

    /// Stands for a text that must be known again, but not kept.
    pub fn mark(&self, text: &str) -> String {
        super::opaque_id(&self.salt, &format!("mark {text}"))
    }

    /// Tells this library from any other.
    pub fn own_id(&self) -> String {
        super::opaque_id(&self.salt, "library")
    }

    pub fn given_to(&self, recipient: Recipient) -> &Given {
        static NOTHING: Given = Given::new();
        self.given.get(&recipient.key()).unwrap_or(&NOTHING)
    }

    /// Every claim that has left, by its id and as it left.
    pub fn ever_given(&self) -> impl Iterator<Item = (u32, &str)> {
        self.given.values().flatten().map(|(id, text)| (*id, text.as_str()))
    }

    pub(super) fn load(connection: &Connection) -> Result<Self> {
        let (salt, floor, Json(settings)): (Vec<u8>, u32, _) =
            connection.query_row("SELECT salt, undo_floor, body FROM settings", [], |row| row.try_into())?;
        let last = rows(connection, "SELECT id, kind, day, source FROM events ORDER BY id DESC LIMIT 1", event)?.pop();
        let mut given: BTreeMap<u32, Given> = BTreeMap::new();
        for (recipient, claim, text) in
            rows(connection, "SELECT recipient, claim, text FROM given", |row| row.try_into())?
        {
            given.entry(recipient).or_default().insert(claim, text);
        }
        Ok(Self {
            entries: entries(connection)?,
            extensions: extensions(connection)?,
            inbox: bodies(connection, "SELECT id, body FROM inbox WHERE accepted_in IS NULL")?,
            assistants: bodies(connection, "SELECT number, body FROM assistants")?,
            settings,
            undoable: last.filter(|event| event.id > floor),
            given,
            salt,
            refusals: rows(connection, "SELECT fingerprint FROM refusals", |row| row.get(0))?.into_iter().collect(),
        })
    }
}

fn entries(connection: &Connection) -> Result<Vec<Entry>> {
    let query = "SELECT events.id, kind, day, source, claim, versions.id, state, body
                 FROM versions JOIN events ON events.id = event ORDER BY claim, versions.id";
    let versions = rows(connection, query, |row| {
        let (Json(state), Json(claim)) = (row.get(6)?, row.get(7)?);
        Ok((row.get::<_, u32>(4)?, Version { id: row.get(5)?, state, event: event(row)?, claim }))
    })?;
    let mut entries: Vec<Entry> = Vec::new();
    for (id, version) in versions {
        match entries.last_mut().filter(|entry| entry.id == id) {
            Some(entry) if version.state == State::Declined => entry.others.push(version),
            Some(entry) => {
                entry.others.push(std::mem::replace(&mut entry.current, version));
                entry.others.sort_by_key(|version| version.id);
            }
            None => entries.push(Entry { id, current: version, others: Vec::new() }),
        }
    }
    Ok(entries)
}

/// A later extension takes the place of an earlier one with the same heading.
fn extensions(connection: &Connection) -> Result<Vec<Extension<StoredText>>> {
    let mut newest: Vec<Extension<StoredText>> = Vec::new();
    for extension in bodies::<Extension<StoredText>>(connection, "SELECT id, body FROM extensions")?.into_values() {
        let heading = heading_of(extension.markdown.as_str());
        match newest.iter().position(|other| heading_of(other.markdown.as_str()) == heading) {
            Some(at) => newest[at] = extension,
            None => newest.push(extension),
        }
    }
    Ok(newest)
}

fn event(row: &Row) -> rusqlite::Result<Event> {
    let (Json(kind), Json(day)) = (row.get(1)?, row.get(2)?);
    Ok(Event { id: row.get(0)?, kind, day, source: row.get(3)? })
}

pub(super) fn rows<T>(
    connection: &Connection,
    query: &str,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> Result<Vec<T>> {
    Ok(connection.prepare(query)?.query_map([], read)?.collect::<rusqlite::Result<_>>()?)
}

/// The rows of a query for an id and a JSON body.
pub(super) fn bodies<T: serde::de::DeserializeOwned>(connection: &Connection, query: &str) -> Result<BTreeMap<u32, T>> {
    Ok(rows(connection, query, |row| Ok((row.get(0)?, row.get::<_, Json<T>>(1)?.0)))?.into_iter().collect())
}

pub(super) fn salt(connection: &Connection) -> Result<Vec<u8>> {
    Ok(connection.query_row("SELECT salt FROM settings", [], |row| row.get(0))?)
}

pub(super) fn change_settings(connection: &Connection, change: impl FnOnce(&mut Settings)) -> Result<()> {
    let Json(mut settings) = connection.query_row("SELECT body FROM settings", [], |row| row.get(0))?;
    change(&mut settings);
    connection.execute("UPDATE settings SET body = ?", [Json(settings)])?;
    Ok(())
}
