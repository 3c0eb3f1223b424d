//! The secrets in one message, for the report of what the person once pasted.

use super::edit::{self, Finding};
use super::fold::Folded;
use super::known::Known;
use super::{Kind, detect};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastedSecret {
    pub kind: Kind,
    /// Enough of the value for its owner to tell which it is, and too little to use.
    pub masked: String,
}

/// The credentials, cards and ids in a message. Doubtful matches, which redaction would remove, are left out.
pub fn pasted_secrets(message: &str) -> Vec<PastedSecret> {
    let folded = Folded::new(message);
    let hits = detect::values(&folded, &Known::default())
        .into_iter()
        .filter(|hit| hit.value.is_some() && hit.kind.is_secret());
    let findings = hits.map(|hit| Finding { kind: hit.kind, range: hit.range, replacement: String::new() });
    let mut seen = std::collections::HashSet::new();
    edit::joined(findings.collect())
        .into_iter()
        .map(|finding| (finding.kind, &folded.text[finding.range]))
        .filter(|(_, value)| seen.insert(*value))
        .map(|(kind, value)| PastedSecret { kind, masked: mask(kind, value) })
        .collect()
}

fn mask(kind: Kind, value: &str) -> String {
    let letters: Vec<char> = value.chars().filter(|letter| !letter.is_whitespace()).collect();
    let (head, tail) = match (kind, letters.len()) {
        (Kind::Token, 20..) => (4, 2),
        (Kind::Card | Kind::Account, 12..) => (0, 4),
        (Kind::GovernmentId | Kind::Account, 8..) => (0, 2),
        (Kind::Password | Kind::Token, 8..) => (1, 0),
        _ => (0, 0),
    };
    letters[..head].iter().chain(&['•'; 6]).chain(&letters[letters.len() - tail..]).collect()
}
