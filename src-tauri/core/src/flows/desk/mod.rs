//! One person's work in progress. Any method may block, and any may be called from any thread.

mod agents;
mod characters;
mod formats;
mod keeping;
mod opening;
mod sending;
mod wizards;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use chrono::{DateTime, FixedOffset, NaiveDate};

use self::sending::{Confirmed, Prepared};
use super::intake::{Intake, Watch};
use super::merge::Merge;
use super::review::Review;
use super::views::MergeReceipt;
use super::{FlowError, Result};
use crate::library::{Character, Library};
use crate::redact::Switches;

pub struct Desk {
    library: Library,
    clock: Box<dyn Fn() -> DateTime<FixedOffset> + Send + Sync>,
    session: Mutex<Session>,
    /// Apart from the session, so that the person can go on reviewing while more is read. Locked first.
    intake: Mutex<Option<Intake>>,
    watch: Mutex<Arc<Watch>>,
}

#[derive(Default)]
struct Session {
    review: Option<Review>,
    merge: Option<Merge>,
    /// The open wizard's inputs, while they hold chats.
    chat_inputs: Vec<super::Input>,
    /// Used in place of the library's own, and never saved.
    passing_switches: Option<Switches>,
    confirmed: Option<Confirmed>,
    prepared: Option<Prepared>,
    merged: Option<MergeReceipt>,
    /// A persona and records that wait for a yes, with the route of the card that they are for.
    offered: Option<(String, Character)>,
}

impl Desk {
    pub fn new(home: impl Into<PathBuf>, clock: impl Fn() -> DateTime<FixedOffset> + Send + Sync + 'static) -> Self {
        let (session, intake, watch) = Default::default();
        Self { library: Library::at(home), clock: Box::new(clock), session, intake, watch }
    }

    pub fn today(&self) -> NaiveDate {
        (self.clock)().date_naive()
    }

    fn session(&self) -> MutexGuard<'_, Session> {
        locked(&self.session)
    }
}

impl Session {
    fn review(&mut self) -> Result<&mut Review> {
        Ok(self.review.as_mut().ok_or(FlowError::NothingOpen)?)
    }

    fn merge(&mut self) -> Result<&mut Merge> {
        Ok(self.merge.as_mut().ok_or(FlowError::NothingOpen)?)
    }

    /// Whatever changes what would leave must be confirmed again.
    fn unconfirm(&mut self) {
        (self.confirmed, self.prepared) = (None, None);
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
