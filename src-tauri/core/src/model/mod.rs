//! The small network inside the binary. It tags a message, embeds a statement and judges a pair of them.
//! docs/model.md is its card.

mod gate;
mod network;
mod tagging;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;

pub use self::gate::{Promise, promise};
use self::network::{Batch, WIDTH};
pub use self::tagging::{Frames, NameKind, NameSpan, Tagged, TaggedToken, WINDOW, tag};
use self::vocabulary::vocabulary;
use crate::progress::Progress;

/// A statement is read up to this many tokens.
const STATEMENT_TOKENS: usize = 62;
/// The judge's states are large, so no more pairs than this are in hand at once.
const PAIRS_IN_HAND: usize = 600;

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

/// How likely each relation is between a held statement and an incoming one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chances {
    pub same: f32,
    pub compatible: f32,
    pub conflict: f32,
    pub ended: f32,
}

pub fn embed(texts: &[&str], progress: &Progress) -> Result<Vec<Embedding>, ModelError> {
    encode(texts, "embeddings", progress, |vector, _| Embedding(vector.to_vec()))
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

/// Pairs are (held, incoming). A statement that is in several pairs is encoded once.
pub fn judge(pairs: &[(&str, &str)], progress: &Progress) -> Result<Vec<Chances>, ModelError> {
    let mut all = Vec::new();
    for pairs in pairs.chunks(PAIRS_IN_HAND) {
        let distinct =
            Vec::from_iter(pairs.iter().flat_map(|(held, incoming)| [*held, *incoming]).collect::<BTreeSet<_>>());
        let states = encode(&distinct, "states", progress, |states, tokens| states[..tokens * 2 * WIDTH].to_vec())?;
        let states_of = |text: &str| states[distinct.partition_point(|other| *other < text)].as_slice();
        let sides: Vec<[&[f32]; 2]> =
            pairs.iter().map(|(held, incoming)| [states_of(held), states_of(incoming)]).collect();
        all.extend(network::in_batches(
            &sides,
            |[held, incoming]| held.len().max(incoming.len()) / (2 * WIDTH),
            chances,
        )?);
    }
    Ok(all)
}

fn chances(sides: &[&[&[f32]; 2]]) -> Result<Vec<Chances>, ModelError> {
    let [held, incoming] =
        [0, 1].map(|side| Batch::new(&Vec::from_iter(sides.iter().map(|pair| pair[side])), 2 * WIDTH));
    let logits = Batch::verdicts(&held, &incoming)?;
    let chances = logits.as_chunks().0.iter().map(|logits| softmax(*logits));
    Ok(chances.map(|[same, compatible, conflict, ended]| Chances { same, compatible, conflict, ended }).collect())
}

/// `take` gets each statement's share of the output, and the number of its tokens.
fn encode<R: Send>(
    texts: &[&str],
    output: &str,
    progress: &Progress,
    take: impl Fn(&[f32], usize) -> R + Sync,
) -> Result<Vec<R>, ModelError> {
    let rows: Vec<Vec<u32>> = texts.iter().map(|text| statement_ids(text)).collect();
    network::in_batches(&rows, Vec::len, |rows| {
        if progress.is_cancelled() {
            return Err(ModelError::Cancelled);
        }
        let [numbers] = Batch::of_words(rows.iter().map(|ids| ids.as_slice())).encode([output])?;
        Ok(numbers
            .chunks(numbers.len() / rows.len())
            .zip(rows)
            .map(|(share, ids)| take(share, ids.len() + 2))
            .collect())
    })
}

fn statement_ids(text: &str) -> Vec<u32> {
    let tokens = vocabulary().tokens(&text[..text.floor_char_boundary(STATEMENT_TOKENS * 16)]);
    tokens.iter().take(STATEMENT_TOKENS).map(|token| token.id).collect()
}

fn softmax<const N: usize>(logits: [f32; N]) -> [f32; N] {
    let peak = logits.into_iter().fold(f32::MIN, f32::max);
    let weights = logits.map(|logit| (logit - peak).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
