use serde::Serialize;
use ts_rs::TS;

use crate::persona::{Brief, PersonaField};

/// What a write would do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct FilesPreview {
    pub files: Vec<FileChange>,
    /// Claims for which a file has no room.
    pub left_out: Vec<String>,
    /// Changes that the person made inside a block, and has not yet merged or turned down.
    pub hand_edits: usize,
    /// The project whose folder this is.
    pub project: Option<String>,
    /// A write must give it back, so that only what was previewed is written.
    pub token: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct FileChange {
    pub path: String,
    pub is_new: bool,
    /// The lines that come and go, each after a `+` or a `-`. Empty if it stays as it is.
    pub difference: Vec<String>,
}

/// What an assistant's card says of the assistant itself.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct CharacterView {
    pub persona: Vec<PersonaValue>,
    pub records: usize,
    pub projects: usize,
    pub brief: Option<Brief>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PersonaValue {
    pub field: PersonaField,
    pub value: Option<String>,
}

/// What an agent's files would change on its card.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct CharacterOffer {
    pub changes: Vec<PersonaChange>,
    /// Records that the card does not have yet.
    pub records: usize,
    /// Their lessons and errors, screened.
    pub texts: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PersonaChange {
    pub field: PersonaField,
    pub old: Option<String>,
    pub new: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ProjectFolder {
    pub project: String,
    pub folder: String,
    pub exists: bool,
}
