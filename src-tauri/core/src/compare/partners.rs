//! Proposes the few statements that another is worth judging against, and has those pairs judged.

use std::collections::{BTreeMap, BTreeSet};

use super::Statement;
use super::relation::Relation;
use super::synonyms::in_usual_words;
use crate::model::{Embedding, Encoded, ModelError, encode, judge, sketch};
use crate::progress::{Progress, Stage};

const PARTNERS: usize = 3;
const LEAST_SIMILARITY: f32 = 0.2;
/// A partner this far behind the closest is not judged.
const MARGIN: f32 = 0.2;
/// Beyond this many held statements, sketches choose which are encoded at all.
const MOST_ENCODED: usize = 400;
const INCOMING_IN_HAND: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair {
    pub held: usize,
    pub incoming: usize,
    pub relation: Relation,
}

/// A pair that is yet to be judged.
#[derive(Clone, Copy)]
struct Proposal {
    held: usize,
    incoming: usize,
    similarity: f32,
}

/// How far to look within one list.
#[derive(Clone, Copy)]
pub struct Reach {
    pub least_similarity: f32,
    pub partners: usize,
    pub most_pairs: usize,
}

impl Reach {
    /// With as many pairs as are judged in a second or so.
    pub const fn above(least_similarity: f32) -> Self {
        Self { least_similarity, partners: PARTNERS, most_pairs: 300 }
    }
}

/// A list of statements, encoded.
pub struct Side<'a> {
    statements: &'a [Statement<'a>],
    encoded: Vec<Encoded>,
}

impl<'a> Side<'a> {
    pub fn of(statements: &'a [Statement<'a>], progress: &Progress) -> Result<Self, ModelError> {
        let texts: Vec<String> = statements.iter().map(|statement| in_usual_words(statement.text)).collect();
        Ok(Self { statements, encoded: encode(&Vec::from_iter(texts.iter().map(String::as_str)), progress)? })
    }

    pub fn encoded(&self) -> &[Encoded] {
        &self.encoded
    }

    /// The closest pairs within the list, among the places that `is_open` holds for. Each comes once, with the earlier
    /// statement as the held one. Closest first.
    pub fn pairs(
        &self,
        reach: Reach,
        is_open: impl Fn([usize; 2]) -> bool,
        progress: &Progress,
    ) -> Result<Vec<Pair>, ModelError> {
        let mut found = BTreeMap::new();
        for (own, vector) in self.embeddings() {
            let others = self.embeddings().filter(|(other, _)| *other != own && is_open([own, *other]));
            let near = closest(vector, others, reach.partners);
            let near = near.into_iter().filter(|(_, similarity)| *similarity >= reach.least_similarity);
            found.extend(near.map(|(other, similarity)| ((own.min(other), own.max(other)), similarity)));
        }
        let mut proposals: Vec<Proposal> =
            found.into_iter().map(|((held, incoming), similarity)| Proposal { held, incoming, similarity }).collect();
        proposals.sort_by(|one, other| other.similarity.total_cmp(&one.similarity));
        proposals.truncate(reach.most_pairs);
        judged(self, self, &proposals, progress)
    }

    fn embeddings(&self) -> impl Iterator<Item = (usize, &Embedding)> {
        self.encoded.iter().map(|encoded| &encoded.embedding).enumerate()
    }
}

/// Each incoming statement with its closest held ones.
pub fn pairs_between(held: &[Statement], incoming: &[Statement], progress: &Progress) -> Result<Vec<Pair>, ModelError> {
    if held.is_empty() || incoming.is_empty() {
        return Ok(Vec::new());
    }
    let times_held = if held.len() <= MOST_ENCODED { 1 } else { incoming.len().div_ceil(INCOMING_IN_HAND) };
    let encodings = incoming.len() + times_held * held.len().min(MOST_ENCODED);
    progress.begin(Stage::Comparing, (encodings + incoming.len() * PARTNERS) as u64);
    let whole = (held.len() <= MOST_ENCODED).then(|| Side::of(held, progress)).transpose()?;
    let sketches: Vec<Embedding> = held.iter().filter(|_| whole.is_none()).map(|it| sketch(it.text)).collect();
    let mut pairs = Vec::new();
    for (first, incoming) in (0..).step_by(INCOMING_IN_HAND).zip(incoming.chunks(INCOMING_IN_HAND)) {
        let side = Side::of(incoming, progress)?;
        let found = match &whole {
            Some(whole) => closest_pairs(whole, &side, progress)?,
            None => {
                let places = shortlist(&sketches, incoming);
                let listed: Vec<Statement> = places.iter().map(|at| held[*at]).collect();
                let found = closest_pairs(&Side::of(&listed, progress)?, &side, progress)?;
                found.into_iter().map(|pair| Pair { held: places[pair.held], ..pair }).collect()
            }
        };
        pairs.extend(found.into_iter().map(|pair| Pair { incoming: first + pair.incoming, ..pair }));
    }
    Ok(pairs)
}

/// The closest pairs within a short list.
pub fn pairs_within(statements: &[Statement], reach: Reach) -> Result<Vec<Pair>, ModelError> {
    let progress = Progress::default();
    Side::of(statements, &progress)?.pairs(reach, |_| true, &progress)
}

fn closest_pairs(held: &Side, side: &Side, progress: &Progress) -> Result<Vec<Pair>, ModelError> {
    let mut proposals = Vec::new();
    for (incoming, vector) in side.embeddings() {
        let closest = closest(vector, held.embeddings(), PARTNERS);
        let floor = closest.first().map_or(0.0, |(_, best)| best - MARGIN).max(LEAST_SIMILARITY);
        let near = closest.into_iter().filter(|(_, similarity)| *similarity >= floor);
        proposals.extend(near.map(|(held, similarity)| Proposal { held, incoming, similarity }));
    }
    judged(held, side, &proposals, progress)
}

fn judged(held: &Side, incoming: &Side, proposals: &[Proposal], progress: &Progress) -> Result<Vec<Pair>, ModelError> {
    let sides = Vec::from_iter(proposals.iter().map(|it| [&held.encoded[it.held], &incoming.encoded[it.incoming]]));
    let pairs = proposals.iter().zip(judge(&sides, progress)?).map(|(it, (chances, links))| {
        let statements = [&held.statements[it.held], &incoming.statements[it.incoming]];
        Pair { held: it.held, incoming: it.incoming, relation: Relation::of(statements, it.similarity, chances, links) }
    });
    Ok(pairs.collect())
}

/// Every incoming statement's closest by sketch, and as many of the runners-up as there is room for.
fn shortlist(sketches: &[Embedding], incoming: &[Statement]) -> Vec<usize> {
    let each = (MOST_ENCODED / incoming.len()).clamp(3, 30);
    let mut near: Vec<(usize, f32)> = Vec::new();
    for statement in incoming {
        let closest = closest(&sketch(statement.text), sketches.iter().enumerate(), each);
        near.extend(closest.iter().map(|(at, similarity)| (*at, closest[0].1 - similarity)));
    }
    near.sort_by(|(_, behind), (_, other)| behind.total_cmp(other));
    let mut listed = BTreeSet::new();
    for (at, _) in near {
        if listed.len() < MOST_ENCODED {
            listed.insert(at);
        }
    }
    listed.into_iter().collect()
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
