//! Proposes the few statements that another is worth judging against.

use std::collections::{BTreeMap, BTreeSet};

use super::{Statement, texts};
use crate::model::{Embedding, ModelError, embed, sketch};
use crate::progress::Progress;

const PARTNERS: usize = 3;
const LEAST_SIMILARITY: f32 = 0.2;
/// A partner this far behind the closest is not judged.
const MARGIN: f32 = 0.2;
/// Beyond this many held statements, sketches choose which are embedded at all.
const MOST_EMBEDDED: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair {
    pub held: usize,
    pub incoming: usize,
    pub similarity: f32,
}

pub fn propose(held: &[&str], incoming: &[&str]) -> Result<Vec<Pair>, ModelError> {
    if held.is_empty() || incoming.is_empty() {
        return Ok(Vec::new());
    }
    let shortlist = shortlist(held, incoming);
    let both: Vec<&str> = shortlist.iter().map(|at| held[*at]).chain(incoming.iter().copied()).collect();
    let vectors = embed(&both, &Progress::default())?;
    let (held_vectors, incoming_vectors) = vectors.split_at(shortlist.len());
    let partners = if held.len() > MOST_EMBEDDED { 2 } else { PARTNERS };
    let mut pairs = Vec::new();
    for (incoming, vector) in incoming_vectors.iter().enumerate() {
        let closest = closest(vector, held_vectors.iter().enumerate(), partners);
        let floor = closest.first().map_or(0.0, |(_, best)| best - MARGIN).max(LEAST_SIMILARITY);
        let near = closest.into_iter().filter(|(_, similarity)| *similarity >= floor);
        pairs.extend(near.map(|(at, similarity)| Pair { held: shortlist[at], incoming, similarity }));
    }
    Ok(pairs)
}

/// The closest pairs within one list, each once, with the earlier statement as the held one. Closest first.
pub fn neighbours(
    statements: &[Statement],
    least_similarity: f32,
    progress: &Progress,
) -> Result<Vec<Pair>, ModelError> {
    let vectors = embed(&texts(statements), progress)?;
    let mut found = BTreeMap::new();
    for (own, vector) in vectors.iter().enumerate() {
        let others = vectors.iter().enumerate().filter(|(other, _)| *other != own);
        let near =
            closest(vector, others, PARTNERS).into_iter().filter(|(_, similarity)| *similarity >= least_similarity);
        found.extend(near.map(|(other, similarity)| ((own.min(other), own.max(other)), similarity)));
    }
    let mut pairs: Vec<Pair> =
        found.into_iter().map(|((held, incoming), similarity)| Pair { held, incoming, similarity }).collect();
    pairs.sort_by(|one, other| other.similarity.total_cmp(&one.similarity));
    Ok(pairs)
}

fn shortlist(held: &[&str], incoming: &[&str]) -> Vec<usize> {
    if held.len() <= MOST_EMBEDDED {
        return (0..held.len()).collect();
    }
    let sketches: Vec<Embedding> = held.iter().map(|text| sketch(text)).collect();
    let each = (MOST_EMBEDDED / incoming.len()).max(2);
    let near = incoming.iter().flat_map(|text| closest(&sketch(text), sketches.iter().enumerate(), each));
    near.map(|(at, _)| at).collect::<BTreeSet<_>>().into_iter().collect()
}

fn closest<'a>(
    vector: &Embedding,
    others: impl Iterator<Item = (usize, &'a Embedding)>,
    count: usize,
) -> Vec<(usize, f32)> {
    let mut best: Vec<(usize, f32)> = Vec::with_capacity(count + 1);
    for (at, other) in others {
        let similarity = vector.similarity(other);
        let place = best.partition_point(|(_, better)| *better >= similarity);
        if place < count {
            best.insert(place, (at, similarity));
            best.truncate(count);
        }
    }
    best
}
