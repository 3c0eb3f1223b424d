//! Encodes statements, and judges pairs of them. A statement is encoded once, however many pairs it is in.

use super::network::{self, Batch, WIDTH};
use super::{Embedding, ModelError, softmax, statement_ids};
use crate::progress::Progress;

/// A token's state at an early layer, then at the last.
pub(super) const STATE: usize = 2 * WIDTH;

/// A statement as the judge sees it. At 3 KB a token, only some hundreds should be in hand at once.
pub struct Encoded {
    pub embedding: Embedding,
    states: Vec<f32>,
}

impl Encoded {
    pub(super) fn mean_state(&self) -> [f32; STATE] {
        let tokens = self.states.as_chunks::<STATE>().0;
        std::array::from_fn(|at| tokens.iter().map(|state| state[at]).sum::<f32>() / tokens.len() as f32)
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

/// The log-odds, against no link, that the later of two things that one person said repeats the earlier, or replaces it.
/// A repeat need not be the same statement: one of the two is enough for a profile.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Links {
    pub repeats: f32,
    pub replaces: f32,
}

pub fn encode(texts: &[&str], progress: &Progress) -> Result<Vec<Encoded>, ModelError> {
    let rows: Vec<Vec<u32>> = texts.iter().map(|text| statement_ids(text)).collect();
    network::in_batches(&rows, Vec::len, progress, |rows| {
        let batch = Batch::of_words(rows.iter().map(|ids| ids.as_slice()));
        let [embeddings, states] = batch.encode(["embeddings", "states"])?;
        progress.advance(rows.len() as u64);
        let shares = rows.iter().zip(embeddings.chunks(WIDTH)).zip(states.chunks(batch.length * STATE));
        let encoded = shares.map(|((ids, embedding), states)| Encoded {
            embedding: Embedding(embedding.to_vec()),
            states: states[..(ids.len() + 2) * STATE].to_vec(),
        });
        Ok(encoded.collect())
    })
}

/// Pairs are held, then incoming.
pub fn judge(pairs: &[[&Encoded; 2]], progress: &Progress) -> Result<Vec<(Chances, Links)>, ModelError> {
    let tokens = |[held, incoming]: &[&Encoded; 2]| held.states.len().max(incoming.states.len()) / STATE;
    network::in_batches(pairs, tokens, progress, |pairs| {
        let side = |side: usize| Vec::from_iter(pairs.iter().map(|pair| pair[side].states.as_slice()));
        let [verdicts, links] = Batch::judged(&Batch::new(&side(0), STATE), &Batch::new(&side(1), STATE))?;
        progress.advance(pairs.len() as u64);
        let judged = verdicts.as_chunks().0.iter().zip(links.as_chunks().0).map(|(verdicts, links)| {
            let ([same, compatible, conflict, ended], [none, repeats, replaces]) = (softmax(*verdicts), *links);
            (
                Chances { same, compatible, conflict, ended },
                Links { repeats: repeats - none, replaces: replaces - none },
            )
        });
        Ok(judged.collect())
    })
}
