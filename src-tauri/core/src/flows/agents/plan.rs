//! Works out an agent's files from the profile and from what the person has done to them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use chrono::NaiveDate;

use super::edits::{self, OwnLine};
pub use super::layout::usual_folder;
use super::layout::{self, Slot};
use super::rewrite::{self, Rewrite};
use crate::claim::{Claim, Language, Origin, Section, Set};
use crate::compare::normalised;
use crate::flows::profile::Profile;
use crate::flows::{FlowError, Result};
use crate::formats::agent::{Marked, Part, claim_line};
use crate::library::{BlockLines, Entry, Library, Snapshot, opaque_id};
use crate::redact::last_check;

pub struct Wishes<'a> {
    pub target: &'a str,
    pub folder: &'a Path,
    pub profile: &'a Profile,
    /// Marks of what the person deleted before.
    pub deleted: &'a BTreeSet<String>,
    pub language: Language,
    pub today: NaiveDate,
}

#[derive(Default)]
pub struct Plan {
    pub rewrites: Vec<Rewrite>,
    pub blocks: Vec<(String, BlockLines)>,
    pub deleted: BTreeSet<String>,
    pub left_out: Vec<String>,
    /// The hand edits as claims: additions, then retractions.
    pub proposals: Vec<Claim>,
}

struct Offer {
    part: Part,
    line: String,
    /// The mark of what it says, which outlasts a change of date or of switches.
    subject: String,
    /// Lower turns get room first.
    turn: usize,
}

pub fn plan(library: &Library, snapshot: &Snapshot, wishes: &Wishes) -> Result<Plan> {
    let mut plan = Plan { deleted: wishes.deleted.clone(), ..Plan::default() };
    let mut files = Vec::new();
    for slot in layout::slots(wishes.target, wishes.folder, wishes.today)? {
        let old = rewrite::read(&slot.path)?;
        let file = Marked::new(old.as_deref().unwrap_or_default()).map_err(|_| rewrite::not_editable(&slot.path))?;
        let written = file.id().map(|id| library.block(id)).transpose()?.flatten();
        let edits = edits::find(&file, written.as_ref(), slot.parts[0], snapshot);
        plan.deleted.extend(edits.deleted);
        files.push((slot, old, edits.own));
    }
    plan.adopt(files.iter_mut().map(|(_, _, own)| own), snapshot, wishes);
    let offers = offers(snapshot, wishes, &plan.deleted);
    let has_block = |old: &Option<String>| Marked::new(old.as_deref().unwrap_or("")).is_ok_and(|it| it.id().is_some());
    if offers.is_empty() && !files.iter().any(|(_, old, _)| has_block(old)) {
        return Err(FlowError::NothingToSend.into());
    }
    for (slot, old, own) in files {
        let offers: Vec<&Offer> = offers.iter().filter(|offer| slot.parts.contains(&offer.part)).collect();
        if slot.parts != [Part::Changes] || !offers.is_empty() || has_block(&old) {
            plan.fill(slot, old, &own, &offers, snapshot, wishes.language)?;
        }
    }
    Ok(plan)
}

impl Plan {
    /// A line of the person's that the memory now holds becomes ours again. The others are proposed.
    fn adopt<'a>(&mut self, files: impl Iterator<Item = &'a mut Vec<OwnLine>>, snapshot: &Snapshot, wishes: &Wishes) {
        let held: BTreeMap<String, &Entry> = (entries(snapshot, wishes.profile))
            .flat_map(|(entry, claim)| [entry.text(), claim.text.as_str()].map(|text| (normalised(text), entry)))
            .collect();
        for own in files {
            own.retain(|line| {
                let Some(claim) = &line.claim else { return true };
                let entry = held.get(&normalised(&claim.text));
                match entry {
                    Some(entry) => drop(self.deleted.remove(&snapshot.mark(entry.text()))),
                    None => self.proposals.push(Claim {
                        date: claim.date.max(Some(wishes.today)),
                        origin: Origin::Typed,
                        ..claim.clone()
                    }),
                }
                entry.is_none()
            });
        }
        let deleted = snapshot.held().filter(|entry| self.deleted.contains(&snapshot.mark(entry.text())));
        self.proposals.extend(deleted.map(|entry| Claim {
            retraction: true,
            ..Claim::new(entry.claim().section, entry.text().to_owned(), Origin::Typed)
        }));
    }

    /// `offers` come in the order of their turns, and the file takes as many as fit.
    fn fill(
        &mut self,
        slot: Slot,
        old: Option<String>,
        own: &[OwnLine],
        offers: &[&Offer],
        snapshot: &Snapshot,
        language: Language,
    ) -> Result<()> {
        let file = Marked::new(old.as_deref().unwrap_or_default()).map_err(|_| rewrite::not_editable(&slot.path))?;
        let fits = |count: usize| {
            let text = file.with_block(&opaque_id(&[], ""), &body(&offers[..count], own, language));
            slot.limits.iter().all(|limit| limit.holds(&text))
        };
        let count = Vec::from_iter(1..=offers.len()).partition_point(|count| fits(*count));
        let (chosen, cut) = offers.split_at(count);
        let cut = cut.iter().filter(|offer| offer.part != Part::Changes);
        self.left_out.extend(cut.map(|offer| offer.line.trim_start_matches("- ").to_owned()));
        let lines: BlockLines = chosen.iter().map(|it| (snapshot.mark(&it.line), it.subject.clone())).collect();
        let id = opaque_id(&[], &format!("{lines:?}"));
        let new = file.with_block(&id, &body(chosen, own, language));
        self.blocks.push((id, lines));
        self.rewrites.push(Rewrite { path: slot.path, old, new });
        Ok(())
    }
}

fn entries<'a>(
    snapshot: &'a Snapshot,
    profile: &'a Profile,
) -> impl Iterator<Item = (&'a Entry, &'a Claim<crate::redact::OutgoingText>)> {
    profile.ids.iter().zip(&profile.claims).filter_map(|(id, claim)| Some((snapshot.entry(*id)?, claim)))
}

/// Rules first, then the project's own claims; after those the sections take turns.
fn offers(snapshot: &Snapshot, wishes: &Wishes, deleted: &BTreeSet<String>) -> Vec<Offer> {
    let (mut offers, mut ranks) = (Vec::new(), BTreeMap::new());
    for (entry, claim) in entries(snapshot, wishes.profile) {
        let subject = snapshot.mark(entry.text());
        if deleted.contains(&subject) {
            continue;
        }
        let rank = ranks.entry(claim.section).and_modify(|rank| *rank += 1).or_insert(2);
        let turn = match claim.section {
            _ if claim.hard_rule || claim.core => 0,
            Section::Boundaries => 0,
            _ if matches!(claim.set, Set::Project { .. }) => 1,
            Section::Communication => 1,
            _ => *rank,
        };
        let line = last_check(&claim_line(claim, wishes.language), &wishes.profile.switches).as_str().to_owned();
        if entry.current.event.day == wishes.today {
            // Another bullet, so that the two lines stay apart where links put them in one file.
            let (line, subject) = (line.replacen('-', "*", 1), snapshot.mark(&subject));
            offers.push(Offer { part: Part::Changes, line, subject, turn: usize::MAX });
        }
        offers.push(Offer { part: Part::Claims(claim.section), line, subject, turn });
    }
    for (turn, line) in (2..).zip(wishes.profile.brief_lines(wishes.language)) {
        offers.push(Offer { part: Part::Lessons, subject: super::brief::mark(snapshot, &line), line, turn });
    }
    offers.retain(|offer| !deleted.contains(&offer.subject));
    offers.sort_by_key(|offer| offer.turn);
    offers
}

fn body(offers: &[&Offer], own: &[OwnLine], language: Language) -> String {
    let mut parts: BTreeMap<Part, Vec<&str>> = BTreeMap::new();
    let ours = offers.iter().map(|offer| (offer.part, &offer.line));
    for (part, line) in ours.chain(own.iter().map(|line| (line.part, &line.text))) {
        parts.entry(part).or_default().push(line);
    }
    let parts = parts.into_iter().map(|(part, lines)| (part, lines.join("\n").trim_matches('\n').to_owned()));
    let filled = parts.filter(|(_, lines)| !lines.is_empty());
    Vec::from_iter(filled.map(|(part, lines)| format!("{}\n{lines}\n", part.heading(language)))).join("\n")
}
