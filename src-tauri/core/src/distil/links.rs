//! Works out which groups repeat one another, and which have been replaced by later news.
//!
//! The weights are log-odds, fitted on the people in `scripts/model/validation`.

use std::collections::BTreeMap;

use super::find::Find;
use super::fold::Group;
use crate::claim::Section;
use crate::compare::{Pair, Relation};
use crate::model::sketch;

const SURE_OF_SAME: f32 = 0.8;
const SURE_OF_SAME_MEMORY: f32 = 0.9;
/// A wish only counts once it is repeated, and is seldom repeated in the same words.
const SURE_OF_SAME_WISH: f32 = 0.6;
const LEAST_LIKENESS: f32 = 0.55;
const SURE_OF_ECHO: f32 = 0.5;
/// An outdated claim does more harm than a missing one, so a little doubt is enough to untick it.
const MOST_DOUBT: f32 = 0.25;
const LEAST_CONFIDENCE_OF_NEWS: f32 = 0.3;
const SURE_OF_ENDING: f32 = 0.5;

/// Two groups, by their places, that may say one thing.
struct Repeat {
    places: [usize; 2],
    chance: f32,
    may_fold: bool,
}

struct Replacement {
    /// The older group's place, then the newer's.
    places: [usize; 2],
    chance: f32,
    /// That the newer puts nothing in the older's place.
    only_ends: f32,
}

/// `groups` come oldest first, and `pairs` name them by their places.
pub fn linked(mut groups: Vec<Group>, pairs: &[Pair]) -> Vec<Group> {
    let (repeats, replacements) = weighed(&groups, pairs);
    let mut homes: Vec<usize> = (0..groups.len()).collect();
    for repeat in repeats.iter().filter(|repeat| repeat.may_fold) {
        // Only a lone group joins another, or chains of near repeats would gather a whole subject into one claim.
        let is_lone = |at: usize| homes.iter().filter(|home| **home == at).count() == 1;
        let [older, newer] = repeat.places;
        let [from, to] = if is_lone(older) { [older, newer] } else { [newer, older] };
        if is_lone(from) && homes[to] == to {
            let moved = std::mem::take(&mut groups[from].finds);
            groups[to].finds.extend(moved);
            homes[from] = to;
        }
    }
    let mut holds = vec![1.0; groups.len()];
    for replacement in &replacements {
        let [older, newer] = replacement.places.map(|at| homes[at]);
        // Said again after the supposed change, it still holds.
        if groups[older].date() < groups[newer].date() {
            holds[older] *= 1.0 - replacement.chance;
            groups[older].is_superseded = holds[older] < 1.0 - MOST_DOUBT;
            if replacement.chance * replacement.only_ends > SURE_OF_ENDING {
                groups[newer].finds.iter_mut().for_each(Find::take_as_ending);
            }
        }
    }
    for repeat in repeats.iter().filter(|repeat| repeat.chance > SURE_OF_ECHO) {
        let [one, other] = repeat.places.map(|at| homes[at]);
        let both = [&groups[one], &groups[other]];
        if one != other && !both.iter().any(|it| it.is_superseded || it.is_echo) && !are_saved(both) {
            let weaker = if both[0].weight() > both[1].weight() { other } else { one };
            groups[weaker].is_echo = true;
        }
    }
    groups.retain(|group| !group.finds.is_empty());
    groups
}

/// The repeats come likeliest first.
fn weighed(groups: &[Group], pairs: &[Pair]) -> (Vec<Repeat>, Vec<Replacement>) {
    let (mut repeats, mut rivals) = (Vec::new(), BTreeMap::<usize, Vec<(&Pair, f32)>>::new());
    let sketches = Vec::from_iter(groups.iter().map(|group| sketch(&group.best().claim.text)));
    for pair in pairs {
        let both @ [older, newer] = [&groups[pair.held], &groups[pair.incoming]];
        if both.iter().any(|group| group.best().claim.retraction) {
            continue;
        }
        let likeness = sketches[pair.held].similarity(&sketches[pair.incoming]);
        let chance = chance_of(repeat_odds(both, &pair.relation, likeness));
        let odds = replacement_odds(both, &pair.relation);
        let may_replace =
            newer.is_stated() && newer.confidence() > LEAST_CONFIDENCE_OF_NEWS && older.date() < newer.date();
        if may_replace && chance_of(odds) > chance {
            rivals.entry(pair.incoming).or_default().push((pair, odds * older.confidence()));
        } else {
            let may_fold = !pair.relation.differs && is_same(both, &pair.relation, likeness, chance);
            repeats.push(Repeat { places: [pair.held, pair.incoming], chance, may_fold });
        }
    }
    repeats.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    // One statement replaces one thing at most, so a clear candidate explains the others away.
    let replacements = rivals.values().flat_map(|rivals| {
        let total = 1.0 + rivals.iter().map(|(_, odds)| odds).sum::<f32>();
        rivals.iter().map(move |(pair, odds)| Replacement {
            places: [pair.held, pair.incoming],
            chance: odds / total,
            only_ends: pair.relation.chances.ended,
        })
    });
    (repeats, replacements.collect())
}

/// Folded, a claim is out of sight, so the judge's verdict must agree with the link, and for a fact the words too.
fn is_same(both: [&Group; 2], relation: &Relation, likeness: f32, chance: f32) -> bool {
    let (same, are_style) = (relation.chances.same, both.into_iter().all(is_style));
    if are_saved(both) {
        // Each may hold a detail that the other lacks.
        same > SURE_OF_SAME_MEMORY
    } else if are_style && !both.into_iter().all(Group::is_stated) {
        chance > SURE_OF_SAME_WISH && same > 0.2
    } else {
        chance > SURE_OF_SAME && same > 0.6 && (are_style || likeness > LEAST_LIKENESS)
    }
}

fn repeat_odds([older, newer]: [&Group; 2], relation: &Relation, likeness: f32) -> f32 {
    let is_filed_together = older.best().claim.section == newer.best().claim.section;
    let log_odds =
        0.9 * relation.links.repeats + 1.5 * relation.similarity + 5.0 * likeness + 1.1 * f32::from(is_filed_together);
    (log_odds - 4.2).exp()
}

fn replacement_odds([older, newer]: [&Group; 2], relation: &Relation) -> f32 {
    let log_odds = 0.8 * relation.links.replaces - 0.4 * relation.links.repeats
        + 2.5 * relation.similarity
        + 2.5 * f32::from(newer.says_change())
        - 1.4 * f32::from(older.says_change())
        - 2.0 * f32::from(is_style(older));
    (log_odds - 4.9).exp()
}

fn chance_of(odds: f32) -> f32 {
    odds / (1.0 + odds)
}

fn is_style(group: &Group) -> bool {
    group.best().claim.section == Section::Communication
}

fn are_saved(both: [&Group; 2]) -> bool {
    both.iter().all(|group| group.best().is_saved())
}
