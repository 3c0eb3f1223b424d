use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Piece;
use crate::claim::{Language, Section};
use crate::flows::Error;
use crate::redact::{HeldOut, Kind, OptIn, Switches, Topic};

/// One claim in which something was removed or blurred.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Hidden {
    pub kinds: Vec<Kind>,
    /// With the hidden words marked; empty where only secrets went, as those are kept nowhere.
    pub before: Vec<Piece>,
    /// With the stand-ins marked.
    pub after: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HeldClaim {
    pub text: String,
    pub reason: HeldOut,
    /// The switches that would let it through.
    pub needs: Vec<OptIn>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct DetailSwitch {
    pub detail: OptIn,
    /// The values that the switch lets through.
    pub values: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TopicSwitch {
    pub topic: Topic,
    pub claims: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PrivacyView {
    pub switches: Switches,
    pub hidden: Vec<Hidden>,
    /// How many details `hidden` covers.
    pub hidden_count: usize,
    pub held_out: Vec<HeldClaim>,
    /// All five, in order.
    pub details: Vec<DetailSwitch>,
    /// All five, in order.
    pub topics: Vec<TopicSwitch>,
    /// Clients and the like, offered as words to hide.
    pub organisations: Vec<String>,
    /// False for a language in which redaction catches less.
    pub well_covered: bool,
    /// Other tools' extra sections, as they would leave.
    pub extensions: Vec<String>,
    /// How many claims would leave.
    pub outgoing: usize,
    /// The export is still at hand for `pasted_secrets`.
    pub can_list_secrets: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct Confirmation {
    /// Why the library could not take the profile; it can be copied all the same.
    pub not_stored: Option<Error>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SecretSighting {
    pub kind: Kind,
    pub masked: String,
    pub date: Option<NaiveDate>,
    pub chat: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, TS)]
pub struct PasteRequest {
    /// A `Route`'s id.
    pub route: String,
    /// The assistant already knows the person, so it is asked to compare.
    pub compare: bool,
    pub with_extensions: bool,
    /// The number of an assistant's card: only what it is behind on goes, by its own route, sets and switches.
    #[ts(optional)]
    pub update: Option<u32>,
    pub language: Language,
}

/// What a package holds, and how it differs from the one before.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Receipt {
    pub per_section: BTreeMap<Section, usize>,
    pub hidden_count: usize,
    pub unverified: Vec<String>,
    /// Absent for a first package.
    pub since_last: Option<SinceLast>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct SinceLast {
    pub date: Option<NaiveDate>,
    pub added: Vec<String>,
    pub updated: Vec<String>,
    pub removed: Vec<String>,
}
