//! The person's claims and their history, in SQLite.
//!
//! Every call opens the file afresh and every write takes a lock, so the window and the command can work at once.

mod agents;
mod assistants;
mod change;
mod copies;
mod erase;
mod error;
mod file;
mod ids;
mod inbox;
mod records;
mod snapshot;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

pub use self::agents::{BlockLines, Character};
pub use self::assistants::{Activity, AssistantRecord, Given, Recipient};
pub use self::change::{Applied, Change, Step};
pub use self::error::LibraryError;
pub(crate) use self::file::create_private_folder;
pub use self::ids::{is_opaque, opaque_id};
pub use self::inbox::Remark;
pub use self::records::{Entry, Event, EventKind, Settings, State, StoredClaim, Version};
pub use self::snapshot::Snapshot;

type Result<T> = std::result::Result<T, LibraryError>;

/// Nothing is created on disk until the first write.
#[derive(Clone, Debug)]
pub struct Library {
    home: PathBuf,
}

impl Library {
    pub fn at(home: impl Into<PathBuf>) -> Self {
        Self { home: home.into() }
    }

    pub fn home(&self) -> &Path {
        &self.home
    }
}
