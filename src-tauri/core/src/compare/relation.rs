//! Weighs the judge's opinion of a pair with their similarity and their wording.

use super::wording::Wording;
use super::{Class, Pair, Statement};
use crate::model::{Chances, ModelError, judge};
use crate::progress::Progress;

/// Wrongly calling something already known loses it, so that verdict needs the most.
const SURE_OF_SAME: f32 = 0.65;
const SURE_OF_DISPUTE: f32 = 0.42;
/// Log-odds for "unrelated", fitted like the thresholds on `scripts/model/validation/merges.json`.
const FILED_APART: f32 = 3.0;
const DISSIMILAR: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relation {
    pub chances: Chances,
    pub similarity: f32,
    /// A number, date, name or negation differs.
    pub differs: bool,
}

pub fn relate(
    held: &[Statement],
    incoming: &[Statement],
    pairs: &[Pair],
    progress: &Progress,
) -> Result<Vec<Relation>, ModelError> {
    let texts: Vec<(&str, &str)> =
        pairs.iter().map(|pair| (held[pair.held].text, incoming[pair.incoming].text)).collect();
    let relation =
        |(pair, judged): (&Pair, Chances)| weighed(&held[pair.held], &incoming[pair.incoming], pair.similarity, judged);
    Ok(pairs.iter().zip(judge(&texts, progress)?).map(relation).collect())
}

/// The judge was trained mostly on statements about one subject, and sees disputes between unrelated ones.
fn weighed(held: &Statement, incoming: &Statement, similarity: f32, judged: Chances) -> Relation {
    let (held_words, incoming_words) = (Wording::of(held.text), Wording::of(incoming.text));
    if held_words.differs_only_in_voice(&incoming_words) {
        return Relation { chances: Chances { same: 1.0, ..Chances::default() }, similarity, differs: false };
    }
    let is_filed_apart = held.section.zip(incoming.section).is_some_and(|(held, incoming)| held != incoming);
    let unrelated = FILED_APART * f32::from(is_filed_apart) + DISSIMILAR * (1.0 / 3.0 - similarity);
    let alike = held_words.overlap(&incoming_words) - 0.3;
    let weights = [(judged.same, 0.0), (judged.compatible, unrelated), (judged.conflict, alike), (judged.ended, 0.0)];
    let weights = weights.map(|(chance, log_odds)| (chance + 0.01) * f32::exp(log_odds));
    let [same, compatible, conflict, ended] = weights.map(|weight| weight / weights.iter().sum::<f32>());
    Relation {
        chances: Chances { same, compatible, conflict, ended },
        similarity,
        differs: held_words.differs_from(&incoming_words),
    }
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
