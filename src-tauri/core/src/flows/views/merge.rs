use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ExtensionView, Found, Hidden, Piece};
use crate::claim::{Origin, Section};
use crate::compare::Class;
use crate::formats::Warning;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MergeView {
    /// The names of the files; empty for pasted text.
    pub source: String,
    pub found: Found,
    pub warnings: Vec<Warning>,
    /// Whose portrait the package says it is, when that is not the person in the library.
    pub other_subject: Option<String>,
    /// What redaction stopped on the way in.
    pub stopped: Vec<Hidden>,
    /// Claims passed over because the person once refused, retracted or erased them.
    pub refused_before: usize,
    pub changes: Vec<ChangeView>,
    /// The source was marked as work.
    pub is_work: bool,
    /// Kept with the merge.
    pub extensions: Vec<ExtensionView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ChangeView {
    pub id: u32,
    pub class: Class,
    pub incoming: Card,
    pub held: Option<Card>,
    pub recommendation: Option<Recommendation>,
    /// It reads like an attempt to steer an assistant, and counts only when chosen singly.
    pub steering: bool,
    /// False for a doubtful find, which belongs behind "show more" and outside the bulk button.
    pub suggested: bool,
    pub decision: Decision,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Card {
    pub section: Section,
    /// In a conflict, the differing words are marked.
    pub text: Vec<Piece>,
    pub date: Option<NaiveDate>,
    pub origin: Origin,
    pub source: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Recommendation {
    pub take_incoming: bool,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Newer,
    /// The person's own words beat an assistant's guess.
    OwnWords,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "choice", rename_all = "snake_case")]
pub enum Decision {
    /// Nothing is written, and it is asked again next time.
    #[default]
    Later,
    /// Add it (also overruling "already known"), take theirs, or let the retraction stand.
    Accept,
    /// Do not add it, or keep mine. This is remembered.
    Refuse,
    KeepBoth,
    Write {
        text: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct MergeReceipt {
    pub added: Vec<String>,
    pub settled: Vec<Settled>,
    pub retracted: Vec<String>,
    pub refused: usize,
    pub undecided: usize,
    pub already_known: usize,
    /// When to compare again.
    pub next_sync: Option<NaiveDate>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Settled {
    pub winner: String,
    pub loser: String,
}
