//! The small network inside the binary. It tags a message, embeds a statement and judges a pair of them.
//! docs/model.md is its card.

mod gate;
mod network;
mod tagging;
#[cfg(test)]
mod tests;
mod vocabulary;

use serde::Serialize;
use ts_rs::TS;

pub use self::gate::{Promise, promise};
use self::network::{Batch, Output};
pub use self::tagging::{Frames, NameKind, NameSpan, Tagged, TaggedToken, WINDOW, tag};
use self::vocabulary::vocabulary;

/// A statement is read up to this many tokens.
const STATEMENT_TOKENS: usize = 62;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum ModelError {
    #[error("The built-in model failed: {reason}")]
    ModelFailed { reason: String },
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

pub fn embed(texts: &[&str]) -> Result<Vec<Embedding>, ModelError> {
    let rows: Vec<Vec<u32>> = texts.iter().map(|text| statement_ids(text)).collect();
    network::in_batches(&rows, Vec::len, |rows| {
        let [vectors] = Batch::new(rows.iter().map(|ids| ids.as_slice())).run([Output::Embeddings], &[])?;
        Ok(vectors.chunks(vectors.len() / rows.len()).map(|vector| Embedding(vector.to_vec())).collect())
    })
}

/// A rough embedding from the word vectors alone, thousands of times cheaper. Comparable only with other sketches.
pub fn sketch(text: &str) -> Embedding {
    let mut sum = vec![0.0; network::WIDTH];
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

/// Pairs are (held, incoming). A statement that is in several pairs of a batch is encoded once.
pub fn judge(pairs: &[(&str, &str)]) -> Result<Vec<Chances>, ModelError> {
    let rows: Vec<[Vec<u32>; 2]> =
        pairs.iter().map(|(held, incoming)| [held, incoming].map(|text| statement_ids(text))).collect();
    let length = |[held, incoming]: &[Vec<u32>; 2]| 2 * held.len().max(incoming.len());
    network::in_batches(&rows, length, |rows| {
        let mut distinct: Vec<&[u32]> = rows.iter().copied().flatten().map(Vec::as_slice).collect();
        distinct.sort();
        distinct.dedup();
        let place = |ids: &Vec<u32>| distinct.partition_point(|other| *other < ids.as_slice()) as i32;
        let places: Vec<[i32; 2]> = rows.iter().map(|pair| pair.each_ref().map(place)).collect();
        let [logits] = Batch::new(distinct.iter().copied()).run([Output::Verdicts], &places)?;
        let chances = logits.as_chunks().0.iter().map(|logits| softmax(*logits));
        Ok(chances.map(|[same, compatible, conflict, ended]| Chances { same, compatible, conflict, ended }).collect())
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
