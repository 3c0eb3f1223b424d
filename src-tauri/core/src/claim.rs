//! The words that every module shares.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The six parts of a profile, in the package's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Section {
    Identity,
    Communication,
    Habits,
    Projects,
    Facts,
    Boundaries,
}

impl Section {
    pub const ALL: [Section; 6] =
        [Self::Identity, Self::Communication, Self::Habits, Self::Projects, Self::Facts, Self::Boundaries];

    /// The section's number in a package, from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Identity => "identity",
            Self::Communication => "communication",
            Self::Habits => "habits",
            Self::Projects => "projects",
            Self::Facts => "facts",
            Self::Boundaries => "boundaries",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Certainty {
    #[default]
    Stated,
    /// An assistant's guess.
    Inferred,
    /// Written long ago, or undated, and never confirmed.
    Unverified,
}

/// Who worded a claim, which decides how far it is trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// An assistant's saved memory, instruction or project.
    Saved,
    /// The person's own words in a chat.
    Chat,
    /// A package from elsewhere.
    Package,
    /// Typed or edited by the person in Handoff.
    Typed,
}

/// Where a claim was seen. `T` says how far its text has come through redaction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence<T = String> {
    pub provider: String,
    /// The vendor's id for the chat, which holds no personal text.
    pub conversation: Option<String>,
    pub title: Option<T>,
    pub date: Option<NaiveDate>,
    pub quote: T,
}

/// Marks a claim as a row of the projects table; its text is `project: description`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Project<T = String> {
    pub status: Option<T>,
}

/// The part of life that a claim belongs to. Each assistant is given some sets and not others.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Set {
    /// Goes to every assistant.
    Everywhere,
    #[default]
    Personal,
    Work,
    Project {
        name: String,
    },
}

/// One statement about the person. `T` says how far its text has come through redaction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Claim<T = String> {
    pub section: Section,
    pub text: T,
    pub date: Option<NaiveDate>,
    /// The date is the package's, as the claim had none of its own.
    pub date_inherited: bool,
    pub certainty: Certainty,
    pub origin: Origin,
    pub evidence: Vec<Evidence<T>>,
    pub project: Option<Project<T>>,
    pub hard_rule: bool,
    /// Never ages, and goes in full into the smallest box.
    pub core: bool,
    pub set: Set,
    /// Says that an earlier claim no longer holds.
    pub retraction: bool,
    /// Another tool's id for the claim.
    pub external_id: Option<String>,
}

impl<T> Claim<T> {
    pub fn new(section: Section, text: T, origin: Origin) -> Self {
        Self {
            section,
            text,
            date: None,
            date_inherited: false,
            certainty: Certainty::Stated,
            origin,
            evidence: Vec::new(),
            project: None,
            hard_rule: false,
            core: false,
            set: Set::default(),
            retraction: false,
            external_id: None,
        }
    }

    /// The date, unless it was only inherited from a package.
    pub fn own_date(&self) -> Option<NaiveDate> {
        self.date.filter(|_| !self.date_inherited)
    }

    /// The same claim with another text, and every other piece of text converted.
    pub fn reworded<U>(&self, text: U, mut convert: impl FnMut(&T) -> U) -> Claim<U> {
        let evidence = self.evidence.iter().map(|seen| Evidence {
            provider: seen.provider.clone(),
            conversation: seen.conversation.clone(),
            title: seen.title.as_ref().map(&mut convert),
            date: seen.date,
            quote: convert(&seen.quote),
        });
        Claim {
            section: self.section,
            text,
            date: self.date,
            date_inherited: self.date_inherited,
            certainty: self.certainty,
            origin: self.origin,
            evidence: evidence.collect(),
            project: self.project.as_ref().map(|project| Project { status: project.status.as_ref().map(&mut convert) }),
            hard_rule: self.hard_rule,
            core: self.core,
            set: self.set.clone(),
            retraction: self.retraction,
            external_id: self.external_id.clone(),
        }
    }
}

/// A language that packages and prompts are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-CN")]
    Chinese,
}

impl Language {
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }
}
