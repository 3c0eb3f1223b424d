//! Weighs the judge's opinion of a pair with their similarity and their wording.
//!
//! The weights and thresholds are fitted on `scripts/model/validation/merges.json`.

use super::wording::Wording;
use super::{Class, Statement};
use crate::model::{Chances, Links};

/// Wrongly calling something already known loses it, so that verdict needs the most.
const SURE_OF_SAME: f32 = 0.72;
const SURE_OF_DISPUTE: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relation {
    pub chances: Chances,
    pub links: Links,
    pub similarity: f32,
    /// A number, date, name or negation differs.
    pub differs: bool,
}

impl Relation {
    pub(super) fn of([held, incoming]: [&Statement; 2], similarity: f32, judged: Chances, links: Links) -> Self {
        let (held_words, incoming_words) = (Wording::of(held.text), Wording::of(incoming.text));
        if held_words.differs_only_in_voice(&incoming_words) {
            let (chances, links) =
                (Chances { same: 1.0, ..Chances::default() }, Links { repeats: 9.0, replaces: -9.0 });
            return Self { chances, links, similarity, differs: false };
        }
        let is_filed_apart = held.section.zip(incoming.section).is_some_and(|(held, incoming)| held != incoming);
        let (overlap, differs) = (held_words.overlap(&incoming_words), held_words.differs_from(&incoming_words));
        // Log-odds. The judge makes too much of shared words, which a further detail has as well.
        let weights = [
            (judged.same, -3.0 * overlap),
            (judged.compatible, 3.0 * f32::from(is_filed_apart) - 2.2 * similarity),
            (judged.conflict, 2.3 * f32::from(differs) - 2.2 * overlap - 0.9),
            (judged.ended, -1.25),
        ];
        let weights = weights.map(|(chance, log_odds)| (chance + 0.01) * f32::exp(log_odds));
        let [same, compatible, conflict, ended] = weights.map(|weight| weight / weights.iter().sum::<f32>());
        Self { chances: Chances { same, compatible, conflict, ended }, links, similarity, differs }
    }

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
