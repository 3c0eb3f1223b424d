//! Decides whether an incoming statement is already known, new, in conflict with one held, or ends one.

mod normalise;
mod partners;
mod relation;
mod synonyms;
#[cfg(test)]
mod tests;
mod wording;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::normalise::normalised;
pub use self::partners::{Pair, Reach, Side, pairs_within};
pub use self::relation::Relation;
use crate::claim::{Claim, Section};
use crate::model::ModelError;
use crate::progress::Progress;

/// A claim, as far as comparing needs it.
#[derive(Clone, Copy, Debug)]
pub struct Statement<'a> {
    pub text: &'a str,
    pub section: Option<Section>,
    /// Another tool's id: the same id means the same claim.
    pub id: Option<&'a str>,
    /// A retraction line, whose text names what is retracted.
    pub retraction: bool,
}

impl<'a> From<&'a str> for Statement<'a> {
    fn from(text: &'a str) -> Self {
        Self { text, section: None, id: None, retraction: false }
    }
}

impl<'a> Statement<'a> {
    /// `text` is the claim's own.
    pub fn of<T>(claim: &'a Claim<T>, text: &'a str) -> Self {
        Self { text, section: Some(claim.section), id: claim.external_id.as_deref(), retraction: claim.retraction }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    Existing,
    New,
    Conflict,
    Retracted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub class: Class,
    /// The held statement that this is about, by its index.
    pub against: Option<usize>,
}

/// One verdict for each of `theirs`, in order.
pub fn compare(mine: &[Statement], theirs: &[Statement], progress: &Progress) -> Result<Vec<Verdict>, ModelError> {
    let by_words: HashMap<String, usize> =
        mine.iter().enumerate().map(|(at, held)| (normalised(held.text), at)).collect();
    let by_id: HashMap<&str, usize> = mine.iter().enumerate().filter_map(|(at, held)| Some((held.id?, at))).collect();
    let identical = |incoming: &Statement| by_words.get(&normalised(incoming.text)).copied();
    let same_id = |incoming: &Statement| by_id.get(incoming.id?).copied();

    let open: Vec<usize> = (0..theirs.len()).filter(|at| identical(&theirs[*at]).is_none()).collect();
    let incoming: Vec<Statement> = open.iter().map(|at| theirs[*at]).collect();
    let mut related: Vec<Vec<(usize, Relation)>> = vec![Vec::new(); theirs.len()];
    for pair in partners::pairs_between(mine, &incoming, progress)? {
        related[open[pair.incoming]].push((pair.held, pair.relation));
    }

    let verdict = |(incoming, related): (&Statement, &Vec<(usize, Relation)>)| {
        let likeliest = related.iter().max_by(|one, other| one.1.strength().total_cmp(&other.1.strength()));
        let class_against =
            |at: usize| related.iter().find(|(held, _)| *held == at).map(|(_, relation)| relation.class());
        let (class, against) = match (identical(incoming), same_id(incoming), likeliest) {
            (words, id, _) if incoming.retraction => {
                let by_meaning = likeliest.filter(|(_, relation)| relation.class() != Class::New).map(|(at, _)| *at);
                (Class::Retracted, id.or(words).or(by_meaning))
            }
            (Some(at), ..) => (Class::Existing, Some(at)),
            (_, Some(at), _) => {
                (class_against(at).filter(|class| *class != Class::New).unwrap_or(Class::Conflict), Some(at))
            }
            (_, _, Some((at, relation))) if relation.class() != Class::New => (relation.class(), Some(*at)),
            _ => (Class::New, None),
        };
        Verdict { class, against }
    };
    Ok(theirs.iter().zip(&related).map(verdict).collect())
}
