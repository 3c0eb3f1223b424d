//! What the readers find in an export, before anything is distilled or redacted.

use chrono::NaiveDate;
use serde::Serialize;

use crate::persona::{Experience, Persona};

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Conversation(Conversation),
    Note(Note),
    Account(Account),
    /// A package or a file of another memory format, left for `formats` to parse.
    Document(Document),
    /// `agent` is the path that tells one agent's files from another's.
    Persona {
        agent: String,
        fields: Persona,
    },
    /// `key` is the same whenever the same record is read.
    Experience {
        agent: String,
        key: String,
        experience: Experience,
    },
}

/// The person's own messages in one chat, oldest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Conversation {
    pub provider: &'static str,
    /// Stable across exports, and free of personal text.
    pub id: String,
    pub title: Option<String>,
    pub messages: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub date: Option<NaiveDate>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum NoteKind {
    Memory,
    Instruction,
    /// Its text is `name: description`, or the name alone.
    Project,
}

/// Something an assistant had saved: one list item, or a paragraph that may hold several statements.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub provider: &'static str,
    pub kind: NoteKind,
    pub date: Option<NaiveDate>,
    pub text: String,
    /// The heading, field or file that it stood under: a hint at its section.
    pub heading: Option<String>,
    /// A record of a write, which may since have been deleted, rather than the memory as it stands.
    pub from_history: bool,
    /// The assistant marked it as a guess.
    pub inferred: bool,
    /// Filed under other people, or meant for one project or Gem only: offered, but not ticked.
    pub peripheral: bool,
    /// Struck through in its source: it held once, and no longer does.
    pub ended: bool,
}

impl Note {
    pub fn new(provider: &'static str, kind: NoteKind, text: impl Into<String>) -> Self {
        Self {
            provider,
            kind,
            date: None,
            text: text.into(),
            heading: None,
            from_history: false,
            inferred: false,
            peripheral: false,
            ended: false,
        }
    }

    pub fn project(provider: &'static str, name: &str, description: &str) -> Self {
        let parts: Vec<&str> = [name.trim(), description.trim()].into_iter().filter(|part| !part.is_empty()).collect();
        Self::new(provider, NoteKind::Project, parts.join(": "))
    }
}

/// The export's account file, read only so that redaction can recognise these values.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Account {
    pub name: Option<String>,
    pub email: Option<String>,
    pub phone: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub name: String,
    pub text: String,
}
