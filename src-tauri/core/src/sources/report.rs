//! What was read, what was skipped, and what went wrong.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Report {
    pub providers: BTreeSet<String>,
    pub conversations: usize,
    pub messages: usize,
    /// Saved memories, instructions and projects.
    pub notes: usize,
    /// Packages and the files of other memory formats.
    pub documents: usize,
    pub first_date: Option<NaiveDate>,
    pub last_date: Option<NaiveDate>,
    pub skipped: Vec<Skipped>,
    pub warnings: Vec<SourceError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Skipped {
    pub reason: Skip,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Skip {
    #[error("chats marked as not to be remembered")]
    NotToRemember,
    #[error("chats with no words of yours")]
    Empty,
    #[error("damaged records")]
    Damaged,
    #[error("records past the limit on one record's size")]
    TooLarge,
    #[error("records past the limit on JSON depth")]
    TooDeep,
    #[error("parts of an unknown kind")]
    UnknownContent,
    #[error("log entries that are not your messages")]
    NotAPrompt,
    #[error("messages that were there twice")]
    Duplicate,
}

impl Skip {
    /// The error to give when nothing else could be read.
    pub(super) fn as_cause(self, name: String) -> Option<SourceError> {
        match self {
            Self::TooLarge => Some(SourceError::PastLimit { name, limit: Limit::RecordSize }),
            Self::TooDeep => Some(SourceError::PastLimit { name, limit: Limit::JsonDepth }),
            Self::Damaged => Some(SourceError::CutShort { name }),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    #[error("how far a file may inflate")]
    Inflation,
    #[error("the number of files")]
    Entries,
    #[error("archives inside archives")]
    Nesting,
    #[error("one record's size")]
    RecordSize,
    #[error("the size of a package or list")]
    DocumentSize,
    #[error("JSON depth")]
    JsonDepth,
}

/// An error when nothing could be read, and a warning otherwise. Causes that say most come first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum SourceError {
    #[error("Cancelled.")]
    Cancelled,
    #[error("{name} is not there; it may have been moved or deleted.")]
    FileMissing { name: String },
    #[error("{name} could not be read: {cause}.")]
    FileUnreadable { name: String, cause: String },
    #[error("{name} is protected by a password. Unpack it first, then use the folder.")]
    Encrypted { name: String },
    #[error(
        "{} passes the limit on {limit}, which no export comes near. Use the export itself, as downloaded.",
        shown(name)
    )]
    PastLimit { name: String, limit: Limit },
    #[error("{} stops partway or is damaged, so the rest of it could not be read. Download it again.", shown(name))]
    CutShort { name: String },
    #[error("Claude's list of download links holds no chats itself. Open the links in it while signed in, and add: {}.", files.join(", "))]
    LinksOnly { files: Vec<String> },
    #[error("The export lists parts that are missing: {}. Add them, or download it again.", files.join(", "))]
    PartsMissing { files: Vec<String> },
    #[error(
        "This Takeout holds Gems but no chats. At takeout.google.com tick My Activity, and in it keep only Gemini Apps."
    )]
    GemsOnly,
    #[error(
        "This is the activity of another Google product. At takeout.google.com tick My Activity, and in it keep only Gemini Apps."
    )]
    OtherActivity,
    #[error("{name} is a chat with other people, so it was not read. Only a chat between you and Meta AI is.")]
    OtherPeople { name: String },
    #[error("The dates in {name} could be day first or month first. They were read as month first.")]
    AmbiguousDates { name: String },
    #[error("{} is empty.", shown(name))]
    EmptyFile { name: String },
    #[error("{} holds no messages of yours and no saved memories. Export again with all dates included.", shown(name))]
    NoConversations { name: String },
    #[error(
        "{} is not an export, a memory list or a package that Handoff knows. Use the file that the assistant sent you, as downloaded.",
        shown(name)
    )]
    Unrecognised { name: String },
}

fn shown(name: &str) -> &str {
    if name.is_empty() { "The text" } else { name }
}
