//! What an assistant is like and what it has learnt. None of it describes the person, so none of it is a claim.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PersonaField {
    Name,
    Nature,
    Vibe,
    Emoji,
}

impl PersonaField {
    pub const ALL: [Self; 4] = [Self::Name, Self::Nature, Self::Vibe, Self::Emoji];
}

pub type Persona<T = String> = BTreeMap<PersonaField, T>;

/// One thing in an agent's own records. `T` says how far its text has come through redaction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Experience<T = String> {
    Project,
    Task { lesson: Option<T>, confidence: Option<f32>, failure: Option<T> },
    ErrorPattern { text: T, times: u32 },
}

/// An agent's lessons and errors, each once, the most recurrent first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Brief<T = String> {
    pub lessons: Vec<Recurring<T>>,
    pub errors: Vec<Recurring<T>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Recurring<T = String> {
    pub text: T,
    pub times: u32,
    /// The mean of the agent's own, from 0 to 1.
    pub confidence: Option<f32>,
}
