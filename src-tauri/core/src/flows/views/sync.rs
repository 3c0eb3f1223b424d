use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Settled;
use crate::claim::Set;
use crate::library::Activity;
use crate::redact::{OptIn, Topic};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct AssistantsView {
    pub cards: Vec<AssistantCard>,
    /// The sets that there are to choose from.
    pub sets: Vec<Set>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct AssistantCard {
    pub number: u32,
    /// The id of the route by which it is given the profile.
    pub route: String,
    pub started: NaiveDate,
    pub activity: Activity,
    pub last_sent: Option<NaiveDate>,
    pub behind: Behind,
    /// Absent when it may hear of every set.
    pub sets: Option<BTreeSet<Set>>,
    /// Its own switches, or the general ones that it follows.
    pub allow: BTreeSet<OptIn>,
    pub without: BTreeSet<Topic>,
}

/// What an assistant has not been told yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Behind {
    pub additions: Vec<String>,
    pub corrections: Vec<Settled>,
    pub to_forget: Vec<String>,
}

impl Behind {
    pub fn count(&self) -> usize {
        self.additions.len() + self.corrections.len() + self.to_forget.len()
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum AssistantEdit {
    Add {
        route: String,
    },
    Activity {
        number: u32,
        activity: Activity,
    },
    Sets {
        number: u32,
        sets: Option<BTreeSet<Set>>,
    },
    Switches {
        number: u32,
        allow: BTreeSet<OptIn>,
        without: BTreeSet<Topic>,
    },
    /// Takes these claims as not given, so that the next update holds them.
    SendAgain {
        number: u32,
        claims: Vec<u32>,
    },
    Remove {
        number: u32,
    },
}

/// An assistant's answer, set against what it was given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Arrival {
    pub kept: Vec<String>,
    pub lost: Vec<Lost>,
    pub changed: Vec<Lost>,
    /// What it knows besides, which can be merged.
    pub besides: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Lost {
    pub claim: u32,
    pub given: String,
    /// What the assistant says instead.
    pub instead: Option<String>,
}
