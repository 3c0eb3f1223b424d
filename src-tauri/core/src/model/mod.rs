//! The small network inside the binary. It tags a message, embeds a statement and judges a pair of them.
//! docs/model.md is its card.

mod dense;
mod gate;
mod judging;
mod network;
mod sifter;
mod tagging;
#[cfg(test)]
mod tests;
mod vocabulary;

use serde::Serialize;
use ts_rs::TS;

pub use self::gate::{Gate, Promise};
pub use self::judging::{Chances, Encoded, Links, encode, judge};
use self::network::WIDTH;
pub use self::sifter::worth;
pub use self::tagging::{Frames, NameKind, NameSpan, Tagged, TaggedToken, WINDOW, tag};
use self::vocabulary::vocabulary;
use crate::text::opening;

/// A statement is read up to this many tokens.
const STATEMENT_TOKENS: usize = 62;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum ModelError {
    #[error("The built-in model failed: {reason}")]
    ModelFailed { reason: String },
    #[error("Cancelled.")]
    Cancelled,
}

/// A statement's meaning, as a vector of length one.
#[derive(Clone, Debug, PartialEq)]
pub struct Embedding(Vec<f32>);

impl Embedding {
    pub fn similarity(&self, other: &Self) -> f32 {
        // Eight running sums, which the compiler can keep in one vector register.
        let mut sums = [0.0; 8];
        for (own, other) in self.0.as_chunks::<8>().0.iter().zip(other.0.as_chunks::<8>().0) {
            (0..8).for_each(|lane| sums[lane] += own[lane] * other[lane]);
        }
        sums.iter().sum()
    }
}

/// A rough embedding from the word vectors alone, thousands of times cheaper. Comparable only with other sketches.
pub fn sketch(text: &str) -> Embedding {
    let mut sum = vec![0.0; WIDTH];
    for id in statement_ids(text) {
        let rarity = vocabulary().rarity(id);
        sum.iter_mut().zip(network::word_vector(id)).for_each(|(total, part)| *total += part * rarity);
    }
    let length = sum.iter().map(|part| part * part).sum::<f32>().sqrt().max(f32::EPSILON);
    Embedding(sum.into_iter().map(|part| part / length).collect())
}

/// About 1 for a word that can be a statement's subject, less for a common one and more for a rare one.
pub fn rarity(word: &str) -> f32 {
    statement_ids(word).into_iter().map(|id| vocabulary().rarity(id)).sum()
}

fn statement_ids(text: &str) -> Vec<u32> {
    let tokens = vocabulary().tokens(opening(text, STATEMENT_TOKENS * 16));
    tokens.iter().take(STATEMENT_TOKENS).map(|token| token.id).collect()
}

fn softmax<const N: usize>(logits: [f32; N]) -> [f32; N] {
    let peak = logits.into_iter().fold(f32::MIN, f32::max);
    let weights = logits.map(|logit| (logit - peak).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
