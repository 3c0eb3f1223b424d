//! Folds repeats and paraphrases into one claim, and lets the newest version of anything win.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;

use super::cues::{Cue, Cues};
use super::find::{Find, Standing};
use super::sentences::width;
use super::slots;
use crate::claim::Section;
use crate::compare::{Pair, Relation, Statement, neighbours, normalised, relate};
use crate::model::ModelError;
use crate::progress::Progress;

/// Nobody reads further than this, and the work stays bounded however large the export.
const MOST_FOUND: usize = 250;
const MOST_COMPARED: usize = 700;
const MOST_PAIRS: usize = 600;
const LEAST_SIMILARITY: f32 = 0.3;

/// Sightings of one thing.
#[derive(Clone, Debug)]
pub struct Group {
    pub finds: Vec<Find>,
    /// A later statement replaces or ends it.
    pub is_superseded: bool,
    /// A better claim says much the same, though not surely enough to fold the two.
    pub is_echo: bool,
    /// Its subject keeps coming up.
    pub recurs: bool,
}

impl Group {
    pub fn of(find: Find) -> Self {
        Self { finds: vec![find], is_superseded: false, is_echo: false, recurs: false }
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

    pub fn chats(&self) -> usize {
        let evidence = self.finds.iter().flat_map(|find| &find.claim.evidence);
        evidence.map(|seen| &seen.conversation).collect::<HashSet<_>>().len()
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

    fn weight(&self) -> f32 {
        f32::from(self.best().is_saved())
            + f32::from(self.is_stated()) / 2.0
            + self.confidence()
            + (self.chats() as f32).ln() / 8.0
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
    let mut pairs = neighbours(&texts, LEAST_SIMILARITY, progress)?;
    pairs.truncate(MOST_PAIRS);
    let relations = relate(&texts, &texts, &pairs, progress)?;
    let mut links: Vec<(Pair, Link)> = (pairs.iter().zip(&relations))
        .filter_map(|(pair, relation)| Some((*pair, link(&groups[pair.held], &groups[pair.incoming], relation)?)))
        .collect();
    // One statement replaces one thing: the likeliest, as the pairs come closest first.
    let mut replacing = HashSet::new();
    links.retain(|(pair, link)| *link != Link::Supersedes || replacing.insert(pair.incoming));
    links.extend(slots::replacements(&groups).map(|pair| (pair, Link::Supersedes)));
    Ok(linked(groups, &links).into_iter().chain(uncompared).collect())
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
    groups
}

#[derive(Clone, Copy, PartialEq)]
enum Link {
    Same,
    Echo,
    Supersedes,
}

fn link(older: &Group, newer: &Group, relation: &Relation) -> Option<Link> {
    let Relation { chances, similarity, differs } = *relation;
    let [old, new] = [older, newer].map(Group::best);
    let is_style = [old, new].iter().all(|find| find.claim.section == Section::Communication);
    let has_wish = !older.is_stated() || !newer.is_stated();
    let is_news = newer.says_change() && !older.says_change();
    let may_replace = newer.is_stated() && newer.confidence() > 0.5 && older.date() < newer.date();
    let dispute = chances.conflict + chances.ended;
    if old.claim.retraction || new.claim.retraction {
        None
    } else if !differs && (chances.same > 0.8 || (is_style && has_wish && chances.same > 0.15 && similarity > 0.45)) {
        // Two saved memories may each hold a detail that the other lacks.
        (chances.same > 0.9 || !(old.is_saved() && new.is_saved())).then_some(Link::Same)
    } else if may_replace && dispute > if is_news { 0.4 } else { 0.93 } {
        Some(Link::Supersedes)
    } else {
        let is_close =
            chances.same > if is_style { 0.15 } else { 0.35 } || (similarity > 0.7 && chances.compatible < 0.9);
        (is_close && !(old.is_saved() && new.is_saved())).then_some(Link::Echo)
    }
}

fn linked(mut groups: Vec<Group>, links: &[(Pair, Link)]) -> Vec<Group> {
    let mut homes: Vec<usize> = (0..groups.len()).collect();
    for kind in [Link::Same, Link::Supersedes, Link::Echo] {
        for (pair, _) in links.iter().filter(|(_, link)| *link == kind) {
            let (older, newer) = (homes[pair.held], homes[pair.incoming]);
            match kind {
                _ if older == newer => {}
                Link::Same => {
                    let moved = std::mem::take(&mut groups[older].finds);
                    groups[newer].finds.extend(moved);
                    homes.iter_mut().filter(|home| **home == older).for_each(|home| *home = newer);
                }
                // Said again after the supposed change, it still holds.
                Link::Supersedes => groups[older].is_superseded |= groups[older].date() < groups[newer].date(),
                Link::Echo if [older, newer].iter().any(|at| groups[*at].is_superseded || groups[*at].is_echo) => {}
                Link::Echo => {
                    let weaker = if groups[older].weight() > groups[newer].weight() { newer } else { older };
                    groups[weaker].is_echo = true;
                }
            }
        }
    }
    groups.retain(|group| !group.finds.is_empty());
    groups
}
