//! Decides what is ticked, and puts what is most worth reading first.

use std::cmp::Reverse;

use chrono::NaiveDate;

use super::Candidate;
use super::cues::{Cue, Cues};
use super::find::{Find, Standing};
use super::fold::Group;
use crate::claim::{Certainty, Claim, Project, Section};
use crate::text::{is_han, is_kana};

const SURE: f32 = 0.85;
/// A clause with no "I" or "my" is more often a remark about the task.
const SURE_WITHOUT_SUBJECT: f32 = 0.94;
/// Said in two chats, it needs less.
const SURE_WHEN_REPEATED: f32 = 0.6;
/// These keep a package under 300 lines.
const MOST_TICKED: usize = 240;
const MOST_TICKED_FROM_CHATS: usize = 80;
const MOST_QUOTES: usize = 6;
const DAYS_IN_PROGRESS: i64 = 45;
const DAYS_UNTIL_UNVERIFIED: i64 = 365;

pub fn ranked(groups: Vec<Group>, today: NaiveDate) -> Vec<Candidate> {
    let mut scored: Vec<(bool, f32, Group)> =
        groups.into_iter().map(|group| (is_ticked(&group), score(&group, today), group)).collect();
    scored.sort_by(|one, other| other.0.cmp(&one.0).then(other.1.total_cmp(&one.1)));
    let mut from_chats = 0;
    let candidate = |(place, (is_ticked, _, group)): (usize, (bool, f32, Group))| {
        let is_saved = group.best().is_saved();
        from_chats += usize::from(!is_saved);
        let has_room = place < MOST_TICKED && (is_saved || from_chats <= MOST_TICKED_FROM_CHATS);
        let claim = claim(&group, today);
        let quoted = group.finds.iter().filter(|find| claim.evidence.contains(&find.claim.evidence[0]));
        Candidate {
            contexts: quoted.map(|find| find.context.clone()).collect(),
            claim,
            selected: is_ticked && has_room,
        }
    };
    scored.into_iter().enumerate().map(candidate).collect()
}

fn is_ticked(group: &Group) -> bool {
    let is_repeated = group.chats() > 1
        && matches!(group.best().standing, Standing::Stated | Standing::Wish)
        && group.confidence() > SURE_WHEN_REPEATED;
    (group.finds.iter().any(is_sure) || is_repeated) && !group.is_superseded && !group.is_echo
}

fn is_sure(find: &Find) -> bool {
    let is_own = find.is_saved() || Cues::of(&find.claim.text).has(Cue::FirstPerson);
    find.standing == Standing::Stated && find.confidence > if is_own { SURE } else { SURE_WITHOUT_SUBJECT }
}

fn score(group: &Group, today: NaiveDate) -> f32 {
    let best = group.best();
    let section = match best.claim.section {
        Section::Boundaries | Section::Identity => 0.1,
        Section::Communication | Section::Facts => 0.05,
        Section::Habits | Section::Projects => 0.0,
    };
    let age = group.date().map_or(180.0, |date| (today - date).num_days().max(0) as f32);
    let standing = [0.0, -0.35, -0.2, -0.3][best.standing as usize];
    let merits = [
        (best.is_saved(), 1.0),
        (group.recurs_until.is_some(), 0.1),
        (group.is_echo, -0.25),
        (group.is_superseded, -0.4),
    ];
    let merit: f32 = merits.iter().filter(|(applies, _)| *applies).map(|(_, worth)| worth).sum();
    group.confidence() + section + standing + merit + 0.05 * group.repetition() + 0.1 * (-age / 120.0).exp()
}

/// A project of the person's own telling, which they have kept asking about until lately.
fn is_in_progress(group: &Group, today: NaiveDate) -> bool {
    let best = group.best();
    let is_over = group.is_superseded || Cues::of(&best.claim.text).has(Cue::GivenUp);
    let is_lively = group.recurs_until.is_some_and(|date| (today - date).num_days() <= DAYS_IN_PROGRESS);
    best.claim.section == Section::Projects && !best.is_saved() && is_lively && !is_over
}

fn claim(group: &Group, today: NaiveDate) -> Claim {
    let mut claim = Claim { date: group.date(), ..group.best().claim.clone() };
    let mut others: Vec<_> = group.finds.iter().flat_map(|find| &find.claim.evidence).collect();
    others.sort_by_key(|seen| Reverse(seen.date));
    for seen in others {
        if claim.evidence.len() < MOST_QUOTES && !claim.evidence.contains(seen) {
            claim.evidence.push(seen.clone());
        }
    }
    if is_in_progress(group, today) {
        let is_chinese = claim.text.contains(is_han) && !claim.text.contains(is_kana);
        claim.project = Some(Project { status: Some(if is_chinese { "进行中" } else { "in progress" }.into()) });
    }
    claim.hard_rule =
        claim.section == Section::Habits && group.best().is_saved() && Cues::of(&claim.text).has(Cue::Absolute);
    if group.finds.iter().any(|find| !find.is_saved() && find.standing == Standing::Stated) && group.best().is_saved() {
        claim.certainty = Certainty::Stated;
    }
    let is_old = claim.date.is_some_and(|date| (today - date).num_days() > DAYS_UNTIL_UNVERIFIED);
    if claim.certainty == Certainty::Stated && is_old && group.best().is_saved() {
        claim.certainty = Certainty::Unverified;
    }
    claim
}
