use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Found;
use crate::claim::{Certainty, Origin, Section, Set};
use crate::redact::{HeldOut, OptIn, Switches, Topic};

/// One claim, in the review or in the memory.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Row {
    pub id: u32,
    pub section: Section,
    pub text: String,
    /// How the text would leave under the present switches, where that differs.
    pub outgoing: Option<String>,
    pub date: Option<NaiveDate>,
    pub certainty: Certainty,
    pub origin: Origin,
    pub kept: bool,
    pub hard_rule: bool,
    pub core: bool,
    pub set: Set,
    /// A project's status.
    pub status: Option<String>,
    /// How many quotes stand behind it.
    pub times_seen: usize,
    /// The opt-in details in the text, whether switched on or not.
    pub details: Vec<OptIn>,
    pub topics: Vec<Topic>,
    /// Why it would not leave at all under the present switches.
    pub held: Option<HeldOut>,
    /// It reads like an attempt to steer an assistant, so bulk actions pass it by.
    pub steering: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Quote {
    pub provider: String,
    pub conversation: Option<String>,
    pub title: Option<String>,
    pub date: Option<NaiveDate>,
    pub quote: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ReviewView {
    pub found: Found,
    /// Best first. After an edit, only the rows that are new or changed.
    pub rows: Vec<Row>,
    /// Rows that an edit took away.
    pub removed: Vec<u32>,
    pub switches: Switches,
    /// The running size of the profile.
    pub kept: usize,
    pub characters: usize,
    /// Too little was found to be worth pasting.
    pub thin: bool,
    pub can_undo: bool,
    /// The source was marked as work.
    pub is_work: bool,
    /// The bundled sample, which is never stored.
    pub is_practice: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum ReviewEdit {
    Keep {
        ids: Vec<u32>,
    },
    /// An explicit no, which is remembered.
    LeaveOut {
        ids: Vec<u32>,
    },
    /// Unticks rows that were never shown. Nothing is remembered.
    PassOver {
        ids: Vec<u32>,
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
    Add {
        section: Section,
        text: String,
    },
    /// Drops a chat's quotes, and the claims that rest on it alone.
    NotMe {
        conversation: String,
    },
    Switch {
        switches: Switches,
    },
    /// Marks the source as work or personal.
    Work {
        on: bool,
    },
    ShowWaiting,
    Undo,
}
