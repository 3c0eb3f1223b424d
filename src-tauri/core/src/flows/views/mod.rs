//! What the window shows and asks for. `ui/src/backend/types.ts` is generated from these.

mod agents;
mod memory;
mod merge;
mod outgoing;
mod review;
mod sync;
mod upkeep;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::{agents::*, memory::*, merge::*, outgoing::*, review::*, sync::*, upkeep::*};
use crate::progress::Counts;
use crate::sources::Report;

/// Decides the first screen.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Overview {
    /// Whether the library holds anything, past claims included.
    pub has_memory: bool,
    /// A half-done review can be resumed.
    pub has_draft: bool,
    /// Remarks in the inbox and claims to ask about.
    pub to_look_at: usize,
    /// Active assistants that have not been told of a change.
    pub assistants_behind: usize,
}

/// The wizard that an input leads to: a merge for a package, or once there is a memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Wizard {
    Review,
    Merge,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ReadingView {
    pub counts: Counts,
    /// Saved memories, redacted, to show while the chats are still being read.
    pub early: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Found {
    pub report: Report,
    /// Less promising chats are still to be read while this is true.
    pub more_to_read: bool,
    pub read_back_to: Option<NaiveDate>,
    /// Later finds, held back so that rows do not move under the person's hand.
    pub waiting: usize,
}

/// A stretch of text; marked ones are highlighted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Piece {
    pub text: String,
    pub marked: bool,
}

impl Piece {
    /// Neighbours with the same mark become one piece.
    pub(super) fn joined<'a>(stretches: impl Iterator<Item = (&'a str, bool)>) -> Vec<Self> {
        let mut pieces: Vec<Self> = Vec::new();
        for (text, marked) in stretches {
            match pieces.last_mut().filter(|last| last.marked == marked) {
                Some(last) => last.text += text,
                None => pieces.push(Self { text: text.to_owned(), marked }),
            }
        }
        pieces
    }
}
