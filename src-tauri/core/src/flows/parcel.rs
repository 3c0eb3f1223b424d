//! Gives a profile ids and deletions, for the formats that carry them.

use std::collections::HashSet;

use chrono::{DateTime, FixedOffset};

use super::profile::Profile;
use crate::claim::{Claim, Language, Origin, Section};
use crate::formats::{Extension, Parcel, Record, bare_deletion};
use crate::library::{Entry, Snapshot, State, StoredClaim, is_opaque, opaque_id};
use crate::redact::{OutgoingText, Redactor, Switches, last_check};

/// Erasing leaves no version to number a deletion by, so these are counted from far above any.
const FIRST_ERASURE: u32 = 1_000_000_000;

/// `library` is where the profile is stored, if it is; `retractions` came with the files that it was made from.
pub fn of(
    profile: &Profile,
    library: Option<&Snapshot>,
    retractions: &[StoredClaim],
    now: DateTime<FixedOffset>,
    language: Language,
) -> Parcel {
    let switches = &profile.switches;
    let mut packer = Packer { switches, library, records: Vec::new(), ids: HashSet::new() };
    for (id, claim) in profile.ids.iter().zip(&profile.claims) {
        packer.add(claim, library.and_then(|library| library.entry(*id)));
    }
    match library {
        Some(library) => packer.add_deletions(library),
        None => retractions.iter().for_each(|claim| packer.withdraw(claim, None)),
    }
    let words = || profile.claims.iter().map(|claim| claim.text.as_str()).collect::<String>();
    let origin = format!("Handoff-{}", library.map_or_else(|| opaque_id(&[], &words()), Snapshot::own_id));
    let checked = |extension: &Extension<OutgoingText>| last_check(extension.markdown.as_str(), switches);
    let extensions = profile.extensions.iter().map(|extension| Extension { markdown: checked(extension) }).collect();
    Parcel { now, language, subject: profile.subject.clone(), origin, records: packer.records, extensions }
}

struct Packer<'a> {
    switches: &'a Switches,
    library: Option<&'a Snapshot>,
    records: Vec<Record>,
    ids: HashSet<String>,
}

impl Packer<'_> {
    fn add(&mut self, claim: &Claim<OutgoingText>, entry: Option<&Entry>) {
        let check = |text: &OutgoingText| last_check(text.as_str(), self.switches);
        let claim = claim.reworded(check(&claim.text), check);
        // Another tool's id is made of words, which may be the very ones that were hidden in the text.
        let is_whole = entry.is_none_or(|entry| entry.text() == claim.text.as_str());
        let is_clean = |id: &&String| Redactor::new().redact(id, self.switches).findings.is_empty();
        let external = claim.external_id.iter().filter(|id| is_opaque(id) || (is_whole && is_clean(id))).cloned();
        let ids = external.chain(self.own_id(entry)).chain([opaque_id(&[], claim.text.as_str())]);
        if let Some(id) = Vec::from_iter(ids).into_iter().find(|id| !self.ids.contains(id)) {
            self.push(id, claim, entry.map(revisions));
        }
    }

    fn add_deletions(&mut self, library: &Snapshot) {
        for entry in library.in_state(State::Retracted) {
            let (date, date_inherited) = (Some(entry.current.event.day), false);
            self.withdraw(&Claim { date, date_inherited, ..entry.claim().clone() }, Some(entry));
        }
        for (revision, id) in (FIRST_ERASURE..).zip(&library.settings.erased) {
            self.withdraw_bare(id.clone(), Some(vec![revision]));
        }
    }

    /// The words go along only where they could also leave as a claim, and no claim that is held has them.
    fn withdraw(&mut self, claim: &StoredClaim, entry: Option<&Entry>) {
        let released = claim.text.release(self.switches);
        if self.records.iter().any(|record| record.claim.text == released.text) {
            return;
        }
        if released.held.is_none() {
            let deletion = Claim {
                date: claim.own_date(),
                retraction: true,
                external_id: claim.external_id.clone(),
                ..Claim::new(claim.section, released.text, claim.origin)
            };
            // Under an id that a held claim has, it would delete that claim.
            if !deletion.external_id.as_ref().is_some_and(|id| self.ids.contains(id)) {
                self.add(&deletion, entry);
            }
        } else if let Some(id) = self.own_id(entry).or(claim.external_id.clone().filter(|id| is_opaque(id))) {
            self.withdraw_bare(id, entry.map(revisions));
        }
    }

    fn withdraw_bare(&mut self, id: String, revisions: Option<Vec<u32>>) {
        if !self.ids.contains(&id) {
            let text = last_check(&bare_deletion(&id), &Switches::default());
            self.push(id, Claim { retraction: true, ..Claim::new(Section::Facts, text, Origin::Typed) }, revisions);
        }
    }

    fn own_id(&self, entry: Option<&Entry>) -> Option<String> {
        Some(self.library?.portable_id(entry?))
    }

    fn push(&mut self, id: String, claim: Claim<OutgoingText>, revisions: Option<Vec<u32>>) {
        self.ids.insert(id.clone());
        self.records.push(Record { id, claim, revisions: revisions.unwrap_or(vec![self.ids.len() as u32]) });
    }
}

fn revisions(entry: &Entry) -> Vec<u32> {
    entry.versions().iter().filter(|version| version.state != State::Declined).map(|version| version.id).collect()
}
