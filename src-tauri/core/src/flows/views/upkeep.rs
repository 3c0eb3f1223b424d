use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Row;
use crate::library::{EventKind, State};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct UpkeepView {
    pub inbox: Vec<InboxRow>,
    /// "Is this still true?"
    pub doubtful: Vec<Row>,
    /// Most worth doing first; the first three are the ones to show.
    pub findings: Vec<Finding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct InboxRow {
    /// Its id is the remark's.
    pub row: Row,
    /// Set once a tidying has announced that it will lapse, on or after this day.
    pub lapses: Option<NaiveDate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Severe,
    WorthFixing,
    Advice,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Finding {
    pub severity: Severity,
    pub problem: Problem,
    /// What its button does. Absent for an assistant that is behind, whose button leads to the update.
    pub fix: Option<UpkeepEdit>,
    /// For a pair of claims, what says that both are true.
    pub keep_both: Option<UpkeepEdit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Problem {
    DamagedIndex,
    /// The fix archives the older.
    Contradiction {
        newer: String,
        older: String,
    },
    /// The fix archives the older.
    Duplicate {
        newer: String,
        older: String,
    },
    StaleInbox {
        count: usize,
    },
    FarBehind {
        number: u32,
        route: String,
        count: usize,
    },
    /// Claims with no date or no source. The fix confirms them as true today.
    Undated {
        texts: Vec<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum UpkeepEdit {
    /// Moves remarks from the inbox into the memory.
    Accept {
        remarks: Vec<u32>,
    },
    Dismiss {
        remarks: Vec<u32>,
    },
    StillTrue {
        claims: Vec<u32>,
    },
    Archive {
        claims: Vec<u32>,
    },
    Tidy,
    RebuildIndex,
}

/// What a tidying did.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Tidied {
    pub folded: usize,
    pub lapsed: Vec<String>,
    /// These lapse at the next tidying on a later day, unless they are kept first.
    pub lapsing: Vec<String>,
    pub waiting: usize,
}

/// One change to the memory.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Moment {
    pub day: NaiveDate,
    pub kind: EventKind,
    pub source: Option<String>,
    pub changes: Vec<MomentChange>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MomentChange {
    pub text: String,
    /// The earlier wording, where it changed.
    pub before: Option<String>,
    pub state: State,
}
