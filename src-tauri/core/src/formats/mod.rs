//! Memory as files: the handoff package and other tools' formats, read and written.

pub(crate) mod agent;
mod documents;
pub mod handoff;
mod handoff2;
mod hidden_text;
mod json;
mod marks;
pub(crate) mod mem;
mod pam;
mod parcel;
mod steering;
#[cfg(test)]
mod tests;
mod transfer;
pub(crate) mod yaml;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::documents::{is_document, parse};
pub(crate) use self::handoff::is_negative_heading;
pub use self::hidden_text::without_hidden_text;
pub use self::parcel::{Format, Parcel, Record, Written, bare_deletion, is_bare_deletion};
pub use self::steering::is_steering;
use crate::claim::Claim;
use crate::item::Conversation;

/// In all the packages of one drop.
const MOST_CLAIMS: usize = 20_000;
const MOST_CLAIM_MEGABYTES: usize = 2;

/// A package as it arrived: parsed, but neither redacted nor trusted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Package {
    pub version: Option<String>,
    pub generated: Option<NaiveDate>,
    pub subject: Option<String>,
    pub language: Option<String>,
    pub claims: Vec<Claim>,
    pub extensions: Vec<Extension>,
    pub warnings: Vec<Warning>,
    /// Rival values that its writer never settled: offered, but not ticked.
    pub disputed: Vec<Claim>,
    /// The person's own messages, where it holds chats.
    pub chats: Vec<Conversation>,
}

impl Package {
    fn of_format_1(name: &str, version: &str) -> Result<Self, FormatError> {
        let named = format!("{name} {version:.20}");
        match version.split('.').next() {
            Some("1") => Ok(Self { version: Some(named), ..Self::default() }),
            _ => Err(FormatError::UnsupportedVersion { version: named }),
        }
    }
}

/// Another tool's section, unparsed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Extension<T = String> {
    /// The section's Markdown, from its heading line on.
    pub markdown: T,
}

/// The title in an extension's first line.
pub fn heading_of(markdown: &str) -> &str {
    markdown.lines().next().unwrap_or_default().trim_matches(['#', ' '])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Warning {
    #[error("The package has no date, so it counts as older than anything you have.")]
    Undated,
    #[error("The package has no section on boundaries.")]
    NoBoundaries,
    #[error("The package's header is missing; it was read as format 1.0.")]
    NoFrontmatter,
    #[error("The package is in a newer minor format; parts that are unknown here were kept unread.")]
    LaterMinor,
    #[error("The package is longer than the usual 300 lines.")]
    Long,
    #[error("Invisible characters were removed.")]
    InvisibleCharacters,
    #[error("Hidden comments were removed.")]
    HtmlComments,
    #[error("Lines that try to steer an assistant were removed from the extra sections.")]
    SteeringInExtension,
    #[error("A checksum does not match, so the file was changed after it was written.")]
    ChecksumMismatch,
    #[error("Records that are superseded, not for export, or of a kind that is unknown here were left out.")]
    RecordsLeftOut,
    #[error("The package holds conflicts that were never settled. Their sides count only if chosen singly.")]
    OpenConflicts,
    #[error(
        "An assistant's persona or lessons were left alone, as they are not about you. See `handoff persona read`."
    )]
    AboutTheAssistant,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum FormatError {
    #[error("The package is in format {version}, which this Handoff cannot read. Nothing was imported.")]
    UnsupportedVersion { version: String },
    #[error("This is not a handoff package: it has neither the header nor any of the six sections.")]
    NotAPackage,
    #[error("The package is larger than {megabytes} MB, far more than any profile. Nothing was imported.")]
    PackageTooLarge { megabytes: usize },
    #[error(
        "There are over {claims} claims here, or over {megabytes} MB of them, far more than any profile. Nothing was imported."
    )]
    TooManyClaims { claims: usize, megabytes: usize },
    #[error("This {format} memory is damaged, incomplete or fails its own checksums. Nothing was imported.")]
    DamagedMemory { format: String },
}

impl FormatError {
    fn damaged(format: &str) -> Self {
        Self::DamagedMemory { format: format.to_owned() }
    }
}
