//! Folds repeats and paraphrases into one claim, and lets the newest version of anything win.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;

use super::cues::{Cue, Cues};
use super::find::{Find, Standing};
use super::links::linked;
use super::sentences::width;
use crate::compare::{Reach, Side, Statement, normalised};
use crate::model::{ModelError, worth};
use crate::progress::{Progress, Stage};

/// Nobody reads further than this, and the work stays bounded however large the export.
const MOST_FOUND: usize = 300;
/// Of one wording; the newest are kept.
const MOST_SIGHTINGS: usize = 30;
const MOST_COMPARED: usize = 700;
const REACH: Reach = Reach { least_similarity: 0.2, partners: 4, most_pairs: 700 };

/// Sightings of one thing.
#[derive(Clone, Debug)]
pub struct Group {
    pub finds: Vec<Find>,
    /// A later statement replaces or ends it.
    pub is_superseded: bool,
    /// A better claim says much the same, though not surely enough to fold the two.
    pub is_echo: bool,
    /// If its subject keeps coming up, the last day that it did.
    pub recurs_until: Option<NaiveDate>,
}

impl Group {
    pub fn of(find: Find) -> Self {
        Self { finds: vec![find], is_superseded: false, is_echo: false, recurs_until: None }
    }

    /// The sighting whose words stand for the group: a saved memory, or else the one that best reads alone.
    pub fn best(&self) -> &Find {
        let merit = |find: &Find| {
            let standing = [1.0, 0.6, 0.0, 0.3][find.standing as usize];
            let fullness = width(&find.claim.text).min(70) as f32 / 140.0;
            2.0 * f32::from(find.is_saved()) + standing + find.confidence + fullness
        };
        self.finds.iter().fold(&self.finds[0], |best, find| if merit(find) > merit(best) { find } else { best })
    }

    pub fn date(&self) -> Option<NaiveDate> {
        self.finds.iter().filter_map(|find| find.claim.date).max()
    }

    /// A sentence that is pasted again and again says no more than it did the first time, unless it is a wish.
    pub fn chats(&self) -> usize {
        let mut sentences = HashSet::new();
        let sightings = self.finds.iter().flat_map(|find| find.claim.evidence.iter().map(move |seen| (find, seen)));
        let fresh = sightings.filter(|(find, seen)| find.standing == Standing::Wish || sentences.insert(&seen.quote));
        fresh.map(|(_, seen)| &seen.conversation).collect::<HashSet<_>>().len()
    }

    pub fn confidence(&self) -> f32 {
        self.finds.iter().map(|find| find.confidence).fold(0.0, f32::max)
    }

    pub fn is_stated(&self) -> bool {
        self.finds.iter().any(|find| matches!(find.standing, Standing::Stated | Standing::Ending))
    }

    pub fn says_change(&self) -> bool {
        self.finds.iter().any(|find| Cues::of(&find.claim.text).has(Cue::Change))
    }

    pub fn weight(&self) -> f32 {
        f32::from(self.best().is_saved())
            + f32::from(self.is_stated()) / 2.0
            + self.confidence()
            + self.repetition() / 16.0
    }

    /// Grows up to a third chat and no further, or a prompt that is pasted every day would outrank what was said once.
    pub fn repetition(&self) -> f32 {
        (self.chats().clamp(1, 3) as f32).ln()
    }
}

pub fn fold(finds: Vec<Find>, progress: &Progress) -> Result<Vec<Group>, ModelError> {
    let mut groups = by_wording(finds);
    groups.sort_by(|one, other| other.weight().total_cmp(&one.weight()));
    let saved = groups.iter().filter(|group| group.best().is_saved()).count();
    groups.truncate(saved + MOST_FOUND);
    let uncompared = groups.split_off(groups.len().min(MOST_COMPARED));
    // An undated memory counts as older than anything the person has said.
    groups.sort_by_key(Group::date);

    let texts: Vec<Statement> =
        groups.iter().map(|group| &group.best().claim).map(|claim| Statement::of(claim, &claim.text)).collect();
    progress.begin(Stage::Comparing, (texts.len() + REACH.most_pairs.min(texts.len() * REACH.partners)) as u64);
    let side = Side::of(&texts, progress)?;
    let pairs = side.pairs(REACH, |_| true, progress)?;
    let worths: Vec<f32> = side.encoded().iter().map(worth).collect();
    for (group, worth) in groups.iter_mut().zip(worths) {
        group.finds.iter_mut().for_each(|find| find.sift(worth));
    }
    Ok(linked(groups, &pairs).into_iter().chain(uncompared).collect())
}

fn by_wording(finds: Vec<Find>) -> Vec<Group> {
    let (mut groups, mut places) = (Vec::<Group>::new(), HashMap::new());
    for find in finds {
        let place = *places.entry((normalised(&find.claim.text), find.claim.retraction)).or_insert(groups.len());
        match groups.get_mut(place) {
            Some(group) => group.finds.push(find),
            None => groups.push(Group::of(find)),
        }
    }
    for group in groups.iter_mut().filter(|group| group.finds.len() > MOST_SIGHTINGS) {
        group.finds.sort_by_key(|find| Reverse((find.is_saved(), find.claim.date)));
        group.finds.truncate(MOST_SIGHTINGS);
    }
    groups
}
