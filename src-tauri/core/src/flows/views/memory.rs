use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Quote, Row};
use crate::claim::{Section, Set};
use crate::formats::{Extension, heading_of};
use crate::library::EventKind;
use crate::redact::StoredText;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MemoryView {
    pub rows: Vec<Row>,
    /// Retracted claims, which can be restored or erased.
    pub past: Vec<Row>,
    /// Set aside as no longer current; restored with `Reinstate`.
    pub archived: Vec<Row>,
    pub extensions: Vec<ExtensionView>,
    /// What Undo would reverse.
    pub undo: Option<EventKind>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ExtensionView {
    pub heading: String,
    pub text: String,
}

impl ExtensionView {
    pub(in crate::flows) fn of(extension: &Extension<StoredText>) -> Self {
        let text = extension.markdown.as_str();
        Self { heading: heading_of(text).to_owned(), text: text.to_owned() }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum MemoryEdit {
    Add {
        section: Section,
        text: String,
    },
    Reword {
        id: u32,
        text: String,
    },
    Move {
        id: u32,
        section: Section,
    },
    HardRule {
        id: u32,
        on: bool,
    },
    Core {
        id: u32,
        on: bool,
    },
    Assign {
        id: u32,
        set: Set,
    },
    Retract {
        id: u32,
    },
    Reinstate {
        id: u32,
    },
    /// Cannot be undone.
    Erase {
        id: u32,
    },
    /// Cannot be undone.
    EraseExtension {
        heading: String,
    },
    /// Cannot be undone.
    EraseEverything,
    Undo,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct History {
    /// Newest first.
    pub versions: Vec<VersionView>,
    pub quotes: Vec<Quote>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct VersionView {
    pub text: String,
    pub since: NaiveDate,
    /// Set on an old value, which is shown struck through.
    pub until: Option<NaiveDate>,
    pub event: EventKind,
    /// The file or assistant that it came from.
    pub source: Option<String>,
    /// An incoming value that lost a conflict and was never held.
    pub declined: bool,
}
