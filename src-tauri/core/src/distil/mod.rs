//! Turns saved notes and chats into ranked claims.

mod backlog;
mod clauses;
mod cues;
mod edges;
mod find;
mod fold;
mod language;
mod links;
mod notes;
mod rank;
mod section;
mod sentences;
mod subjects;
#[cfg(test)]
mod tests;
mod tidy;
mod voice;

use chrono::NaiveDate;

use self::backlog::Backlog;
pub use self::find::Context;
use self::find::Find;
use self::language::Tongues;
pub use self::section::section_of;
use self::subjects::Subjects;
use crate::claim::Claim;
use crate::item::{Conversation, Note};
use crate::model::ModelError;
use crate::progress::Progress;

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub claim: Claim,
    /// Ticked by default.
    pub selected: bool,
    /// The messages behind its quotes, in which a secret's cue may stand a sentence away.
    pub contexts: Vec<Context>,
}

pub struct Distiller {
    today: NaiveDate,
    notes: Vec<Note>,
    backlog: Backlog,
    subjects: Subjects,
    tongues: Tongues,
}

impl Distiller {
    pub fn new(today: NaiveDate) -> Self {
        Self {
            today,
            notes: Vec::new(),
            backlog: Backlog::new(today),
            subjects: Subjects::default(),
            tongues: Tongues::default(),
        }
    }

    pub fn add_note(&mut self, note: Note) {
        self.notes.push(note);
    }

    pub fn add_conversation(&mut self, chat: Conversation) {
        self.subjects.add(&chat);
        self.tongues.add(&chat);
        self.backlog.add(chat);
    }

    /// Has the network read one more round of messages, the most promising first. Stops early if cancelled.
    pub fn read_on(&mut self, progress: &Progress) -> Result<(), ModelError> {
        self.backlog.read_round(progress)
    }

    /// Whether promising messages wait for another round.
    pub fn has_unread(&self) -> bool {
        self.backlog.has_unread()
    }

    /// The day of the oldest message read. Later ones may still wait, since the order is by promise.
    pub fn read_back_to(&self) -> Option<NaiveDate> {
        self.backlog.read_back_to()
    }

    /// The claims so far, best first and unredacted. Incomplete if cancelled.
    pub fn candidates(&self, progress: &Progress) -> Result<Vec<Candidate>, ModelError> {
        let mut finds: Vec<Find> = notes::finds(&self.notes, progress)?;
        finds.extend(self.backlog.finds());
        let mut groups = fold::fold(finds, progress)?;
        groups.extend(self.tongues.find(&groups).map(fold::Group::of));
        let subjects = self.subjects.finds(&mut groups);
        groups.extend(subjects.into_iter().map(fold::Group::of));
        Ok(rank::ranked(groups, self.today))
    }
}
