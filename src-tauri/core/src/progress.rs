//! Lets one thread watch and cancel long work that runs on others.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Counted in bytes.
    #[default]
    Reading,
    /// Counted in tokens of chats, or in saved memories.
    Finding,
    /// Counted in claims.
    Hiding,
    /// Counted in claims and in pairs of them.
    Comparing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Counts {
    pub stage: Stage,
    #[ts(type = "number")]
    pub done: u64,
    #[ts(type = "number")]
    pub total: u64,
    pub conversations: usize,
}

#[derive(Debug, Default)]
pub struct Progress {
    counts: Mutex<Counts>,
    cancelled: AtomicBool,
}

impl Progress {
    pub fn begin(&self, stage: Stage, total: u64) {
        self.update(|counts| (counts.stage, counts.done, counts.total) = (stage, 0, total));
    }

    pub fn advance(&self, amount: u64) {
        self.update(|counts| counts.done = counts.done.saturating_add(amount).min(counts.total));
    }

    pub fn count_conversation(&self) {
        self.update(|counts| counts.conversations += 1);
    }

    pub fn counts(&self) -> Counts {
        self.update(|counts| *counts)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    fn update<T>(&self, change: impl FnOnce(&mut Counts) -> T) -> T {
        change(&mut self.counts.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
