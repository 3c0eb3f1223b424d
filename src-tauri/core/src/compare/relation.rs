//! Weighs the judge's opinion of a pair with their similarity and their wording.

use super::wording::Wording;
use super::{Class, Pair};
use crate::model::{Chances, ModelError, judge};
use crate::progress::Progress;

/// Wrongly calling something already known loses it, so that verdict needs the most.
const SURE_OF_SAME: f32 = 0.7;
const SURE_OF_DISPUTE: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relation {
    pub chances: Chances,
    pub similarity: f32,
    /// A number, date, name or negation differs.
    pub differs: bool,
}

pub fn relate(
    held: &[&str],
    incoming: &[&str],
    pairs: &[Pair],
    progress: &Progress,
) -> Result<Vec<Relation>, ModelError> {
    let texts: Vec<(&str, &str)> = pairs.iter().map(|pair| (held[pair.held], incoming[pair.incoming])).collect();
    let weighed = |((pair, (held, incoming)), chances): ((&Pair, &(&str, &str)), Chances)| {
        let differs = Wording::of(held).differs_from(&Wording::of(incoming));
        Relation { chances, similarity: pair.similarity, differs }
    };
    Ok(pairs.iter().zip(&texts).zip(judge(&texts, progress)?).map(weighed).collect())
}

impl Relation {
    pub fn class(&self) -> Class {
        let Chances { same, conflict, ended, .. } = self.chances;
        if same >= SURE_OF_SAME && !self.differs {
            Class::Existing
        } else if conflict + ended + if self.differs { same } else { 0.0 } < SURE_OF_DISPUTE {
            Class::New
        } else if ended > conflict {
            Class::Retracted
        } else {
            Class::Conflict
        }
    }

    /// Of several partners, the strongest is the one that a statement is about.
    pub fn strength(&self) -> f32 {
        1.0 - self.chances.compatible + self.similarity / 2.0
    }
}
