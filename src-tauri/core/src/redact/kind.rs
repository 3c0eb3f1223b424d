//! The kinds of private detail, and the person's switches.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Where findings of two kinds cover the same text, the kind listed first names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    PrivateKey,
    /// A login, reset, invitation or sharing link.
    Link,
    /// An API key, token or cookie.
    Token,
    GovernmentId,
    Card,
    /// A bank account or payment handle.
    Account,
    /// An email address, phone number or handle that is not known to be the person's own email or phone.
    Contact,
    Password,
    /// A PIN or one-time code.
    Code,
    Address,
    /// Somebody else's name.
    Person,
    /// Somebody else's health, money, legal or family trouble.
    PrivateDetail,
    /// The user name in a path.
    UserName,
    Host,
    NetworkAddress,
    Serial,
    Email,
    Phone,
    Name,
    Employer,
    City,
    /// A word that the person asked to hide.
    OwnWord,
}

impl Kind {
    /// The switch that lets this kind through, if any does.
    pub fn opt_in(self) -> Option<OptIn> {
        OptIn::ALL.into_iter().find(|detail| Kind::from(*detail) == self)
    }

    /// Whether a value of this kind gives access to something, or proves who somebody is.
    pub(super) fn is_secret(self) -> bool {
        use Kind::*;
        matches!(self, PrivateKey | Link | Token | GovernmentId | Card | Account | Password | Code)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::PrivateKey => "private key",
            Self::Link => "private link",
            Self::Token => "key or token",
            Self::GovernmentId => "ID number",
            Self::Card => "card number",
            Self::Account => "account number",
            Self::Contact => "contact detail",
            Self::Password => "password",
            Self::Code => "PIN or code",
            Self::Address => "street address",
            Self::Person => "someone's name",
            Self::PrivateDetail => "someone's private detail",
            Self::UserName => "user name",
            Self::Host => "host name",
            Self::NetworkAddress => "network address",
            Self::Serial => "serial number",
            Self::Email => "your email",
            Self::Phone => "your phone number",
            Self::Name => "your name",
            Self::Employer => "your employer",
            Self::City => "your city",
            Self::OwnWord => "a word you hid",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum UnknownSwitch {
    #[error("expected name, city, employer, email or phone")]
    UnknownDetail,
    #[error("expected health, faith, sexuality, politics or money")]
    UnknownTopic,
}

/// A detail of the person's own that stays out unless they switch it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum OptIn {
    Name,
    City,
    Employer,
    Email,
    Phone,
}

impl OptIn {
    pub const ALL: [OptIn; 5] = [Self::Name, Self::City, Self::Employer, Self::Email, Self::Phone];

    pub fn name(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::City => "city",
            Self::Employer => "employer",
            Self::Email => "email",
            Self::Phone => "phone",
        }
    }
}

impl From<OptIn> for Kind {
    fn from(detail: OptIn) -> Self {
        match detail {
            OptIn::Name => Self::Name,
            OptIn::City => Self::City,
            OptIn::Employer => Self::Employer,
            OptIn::Email => Self::Email,
            OptIn::Phone => Self::Phone,
        }
    }
}

impl FromStr for OptIn {
    type Err = UnknownSwitch;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::ALL.into_iter().find(|detail| detail.name() == name).ok_or(UnknownSwitch::UnknownDetail)
    }
}

/// A sensitive subject that stays in unless the person switches it off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Health,
    Faith,
    Sexuality,
    Politics,
    Money,
}

impl Topic {
    pub const ALL: [Topic; 5] = [Self::Health, Self::Faith, Self::Sexuality, Self::Politics, Self::Money];

    pub fn name(self) -> &'static str {
        match self {
            Self::Health => "health",
            Self::Faith => "faith",
            Self::Sexuality => "sexuality",
            Self::Politics => "politics",
            Self::Money => "money",
        }
    }
}

impl FromStr for Topic {
    type Err = UnknownSwitch;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::ALL.into_iter().find(|topic| topic.name() == name).ok_or(UnknownSwitch::UnknownTopic)
    }
}

/// What the person chose on the privacy step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Switches {
    pub allow: BTreeSet<OptIn>,
    pub without: BTreeSet<Topic>,
    pub hidden_words: Vec<String>,
}
