//! Memory as files: the handoff package, read and written.

pub mod handoff;
mod hidden_text;
mod steering;
pub(crate) mod yaml;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use self::handoff::is_negative_heading;
pub use self::hidden_text::without_hidden_text;
pub use self::steering::is_steering;
use crate::claim::Claim;
use crate::item::Document;

/// Whether a file that starts with `head` is for `parse` rather than for an export's reader.
pub fn is_document(_path: &str, head: &str) -> bool {
    !head.starts_with(['{', '[', '<']) && handoff::recognises(head)
}

/// The packages among the documents of one drop.
pub fn parse(documents: &[Document]) -> Result<Vec<Package>, FormatError> {
    documents.iter().map(|document| handoff::parse(&document.text)).collect()
}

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
}
