//! Things of which a person has one at a time. "We've moved to Graz" shares no word with "I live in Porto", and is
//! often not even close to it in meaning, so these replacements are found by their subject.

use std::ops::Range;

use super::cues::{Cue, Cues};
use super::fold::Group;
use crate::compare::Pair;
use crate::model::{NameKind, NameSpan};

const SURE_OF_NEWS: f32 = 0.6;

pub fn names_in(text: &str, within: Range<usize>, spans: &[NameSpan]) -> Vec<(NameKind, String)> {
    let inside = spans
        .iter()
        .filter(|span| within.contains(&span.range.start) && matches!(span.kind, NameKind::City | NameKind::Employer));
    inside.map(|span| (span.kind, text[span.range.clone()].to_lowercase())).collect()
}

/// `groups` come oldest first.
pub fn replacements(groups: &[Group]) -> impl Iterator<Item = Pair> {
    let cues: Vec<Cues> = groups.iter().map(|group| Cues::of(&group.best().claim.text)).collect();
    let is_news =
        |at: &usize| groups[*at].is_stated() && groups[*at].confidence() > SURE_OF_NEWS && cues[*at].has(Cue::Change);
    let mut pairs = Vec::new();
    for incoming in (0..groups.len()).filter(is_news) {
        let replaced =
            (0..incoming).filter(|held| replaces((&groups[incoming], cues[incoming]), (&groups[*held], cues[*held])));
        pairs.extend(replaced.map(|held| Pair { held, incoming, similarity: 0.0 }));
    }
    pairs.into_iter()
}

fn replaces((newer, new): (&Group, Cues), (older, old): (&Group, Cues)) -> bool {
    let (new_find, old_find) = (newer.best(), older.best());
    let names_other = |kind: NameKind| {
        let mut old_names = old_find.names.iter().filter(|(own, _)| *own == kind).peekable();
        old_names.peek().is_some() && old_names.all(|(_, name)| !new_find.claim.text.to_lowercase().contains(name))
    };
    let names_one = |kind: NameKind| new_find.names.iter().any(|(own, _)| *own == kind);
    let has_moved = old.has(Cue::Home)
        && names_other(NameKind::City)
        && names_one(NameKind::City)
        && (new.has(Cue::Moved) || new.has(Cue::Home));
    let has_new_job = names_other(NameKind::Employer) && names_one(NameKind::Employer);
    let is_given_up =
        |subject: &Cue| old.has(*subject) && new.has(*subject) && new.has(Cue::GivenUp) && !old.has(Cue::Change);
    has_moved || has_new_job || [Cue::Vehicle, Cue::Phone, Cue::Computer, Cue::Diet].iter().any(is_given_up)
}
