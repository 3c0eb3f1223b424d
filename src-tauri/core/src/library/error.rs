use std::io::ErrorKind;

use rusqlite::ErrorCode;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum LibraryError {
    #[error("The library file is damaged. It has not been changed. {}", recovery_hint(*.has_copy))]
    LibraryDamaged { has_copy: bool },
    #[error("The library was written by a newer Handoff. It has not been changed; update Handoff to open it.")]
    LibraryNewer,
    #[error("The disk is full, so nothing was changed. Free some space and try again.")]
    DiskFull,
    #[error("The library's folder is read-only or belongs to someone else, so nothing was changed.")]
    LibraryReadOnly,
    #[error("Another program is holding the library, so nothing was changed. Try again in a moment.")]
    LibraryBusy,
    #[error("The memory was changed elsewhere in the meantime, so nothing was written. Open it again.")]
    ChangedElsewhere,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("This is not a Handoff backup, or it is damaged. Nothing was changed.")]
    NotABackup,
    #[error("The library could not be used ({cause}). Nothing was changed.")]
    LibraryFailed { cause: String },
}

fn recovery_hint(has_copy: bool) -> &'static str {
    if has_copy {
        "`handoff recover` sets it aside and restores the last good copy."
    } else {
        "`handoff recover --empty` sets it aside and starts afresh."
    }
}

/// Whether there is a copy is filled in where the folder is known.
pub(super) const DAMAGED: LibraryError = LibraryError::LibraryDamaged { has_copy: false };

impl From<rusqlite::Error> for LibraryError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied | ErrorCode::CannotOpen) => Self::LibraryReadOnly,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::LibraryBusy,
            // `Unknown` is a missing table or column, and no code at all a value of the wrong type.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) | None => DAMAGED,
            Some(code) => Self::LibraryFailed { cause: format!("{code:?}") },
        }
    }
}

impl From<std::io::Error> for LibraryError {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::LibraryReadOnly,
            kind => Self::LibraryFailed { cause: kind.to_string() },
        }
    }
}
