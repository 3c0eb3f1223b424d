//! The two cards of a change, and which of them is recommended.

use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::{Merge, Proposal};
use crate::claim::{Certainty, Origin};
use crate::compare::Class;
use crate::flows::views::{Card, ChangeView, Piece, Reason, Recommendation};
use crate::library::StoredClaim;
use crate::text::is_unspaced;

/// Marking is quadratic, and nobody compares longer texts word by word.
const MOST_WORDS: usize = 400;

impl Merge {
    pub(super) fn change_view(&self, id: u32, proposal: &Proposal) -> ChangeView {
        let (incoming, held) = (&proposal.line.claim, proposal.against.and_then(|id| self.library.entry(id)));
        let rival = held.filter(|_| proposal.class == Class::Conflict);
        let card = |claim: &StoredClaim, other: Option<&str>, source: Option<&String>| Card {
            section: claim.section,
            text: marked(claim.text.as_str(), other),
            date: claim.own_date(),
            origin: claim.origin,
            source: source.filter(|source| !source.is_empty()).cloned(),
        };
        ChangeView {
            id,
            class: proposal.class,
            incoming: card(incoming, rival.map(|entry| entry.text()), Some(&self.batch.source)),
            held: held.map(|entry| {
                card(entry.claim(), rival.map(|_| proposal.line.text()), entry.current.event.source.as_ref())
            }),
            recommendation: rival.and_then(|entry| recommendation(entry.claim(), incoming)),
            steering: proposal.line.steering,
            suggested: proposal.line.suggested,
            decision: proposal.decision.clone(),
        }
    }
}

fn recommendation(held: &StoredClaim, incoming: &StoredClaim) -> Option<Recommendation> {
    let beats = |own: &StoredClaim, guess: &StoredClaim| {
        matches!(own.origin, Origin::Chat | Origin::Typed)
            && own.certainty == Certainty::Stated
            && guess.certainty == Certainty::Inferred
    };
    if beats(held, incoming) || beats(incoming, held) {
        return Some(Recommendation { take_incoming: beats(incoming, held), reason: Reason::OwnWords });
    }
    let (held, incoming) = held.own_date().zip(incoming.own_date()).filter(|(held, incoming)| held != incoming)?;
    Some(Recommendation { take_incoming: incoming > held, reason: Reason::Newer })
}

/// The text, with the words marked that the other lacks.
fn marked(text: &str, other: Option<&str>) -> Vec<Piece> {
    let (own, others) = (words(text), words(other.unwrap_or(text)));
    let mut marks = vec![false; own.len()];
    if other.is_some() && own.len().max(others.len()) <= MOST_WORDS {
        let [old, new] =
            [&others, &own].map(|words| words.iter().map(|word| word.trim().to_lowercase()).collect::<Vec<_>>());
        let changes = capture_diff_slices(Algorithm::Myers, &old, &new)
            .into_iter()
            .filter(|op| !matches!(op, DiffOp::Equal { .. }));
        changes.for_each(|change| marks[change.new_range()].fill(true));
    }
    Piece::joined(own.into_iter().zip(marks))
}

fn words(text: &str) -> Vec<&str> {
    let pieces = text.split_inclusive(|letter: char| letter.is_whitespace() || is_unspaced(letter));
    pieces
        .flat_map(|piece| <[&str; 2]>::from(piece.split_at(piece.trim_end().len())))
        .filter(|word| !word.is_empty())
        .collect()
}
