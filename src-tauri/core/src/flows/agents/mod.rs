//! Coding agents: their files, their hooks, and the persona and lessons on an assistant's card.

pub mod brief;
pub mod character;
mod edits;
pub mod hooks;
mod layout;
pub mod plan;
pub mod projects;
pub mod rewrite;

use chrono::NaiveDate;

use super::profile::Profile;
use super::{Result, sync};
use crate::claim::Set;
use crate::library::{AssistantRecord, Library, Snapshot};

/// The assistant's card, or the one that it would get.
pub fn card(library: &Snapshot, target: &str, today: NaiveDate) -> Result<AssistantRecord> {
    sync::card_for(library, target).map_or_else(|| sync::new_record(library, target, today), |(_, it)| Ok(it.clone()))
}

/// The number of the assistant's card, which is made if there is none.
pub fn card_number(library: &Library, target: &str, today: NaiveDate) -> Result<u32> {
    let snapshot = library.snapshot()?;
    match sync::card_for(&snapshot, target) {
        Some((number, _)) => Ok(number),
        None => Ok(library.add_assistant(&sync::new_record(&snapshot, target, today)?)?),
    }
}

/// In a project's folder an agent hears of no other project, and outside one of none.
pub fn narrowed(mut profile: Profile, project: Option<&str>) -> Profile {
    let is_foreign = |set: &Set| matches!(set, Set::Project { name } if Some(name.as_str()) != project);
    let pairs = profile.ids.iter().copied().zip(std::mem::take(&mut profile.claims));
    (profile.ids, profile.claims) = pairs.filter(|(_, claim)| !is_foreign(&claim.set)).unzip();
    profile
}
