use serde::Serialize;
use ts_rs::TS;

use crate::formats::FormatError;
use crate::library::LibraryError;
use crate::model::ModelError;
use crate::sources::SourceError;

/// Crosses to the window as a code with parameters, and holds no personal text.
#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[serde(untagged)]
pub enum Error {
    #[error(transparent)]
    Source(#[from] SourceError),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error(transparent)]
    Library(#[from] LibraryError),
    #[error(transparent)]
    Model(#[from] ModelError),
    #[error(transparent)]
    Flow(#[from] FlowError),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum FlowError {
    #[error("Not confirmed, so nothing was written.")]
    NotConfirmed,
    #[error("Nothing is open.")]
    NothingOpen,
    #[error("There is nothing to send.")]
    NothingToSend,
    #[error("No assistant is known as \"{target}\".")]
    UnknownTarget { target: String },
    #[error("There is no such claim; it may have been erased.")]
    NoSuchClaim,
    #[error("The text is empty, or nothing is left of it once private details are removed.")]
    EmptyText,
    #[error("The file could not be saved ({cause}). Nothing was changed.")]
    NotSaved { cause: String },
    #[error(
        "{name} is not plain UTF-8 text, or its handoff:begin and handoff:end lines do not pair up. Nothing was written."
    )]
    FileNotEditable { name: String },
    #[error("The files or the memory changed after the preview, so nothing was written.")]
    PreviewOutdated,
    #[error("Name a folder that exists.")]
    NoFolder,
    #[error("Agents with a persona or records here: {found}. Name the file or the folder of exactly one.")]
    NotOneAgent { found: usize },
}
