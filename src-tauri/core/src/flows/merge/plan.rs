//! Sets incoming lines against the library and its past.

use std::collections::{HashMap, HashSet};

use super::Proposal;
use crate::compare::{Class, Statement, compare, normalised};
use crate::flows::Result;
use crate::flows::line::Line;
use crate::flows::views::Decision;
use crate::formats::is_bare_deletion;
use crate::library::{Entry, Snapshot, State, StoredClaim};
use crate::progress::Progress;

pub fn statement(claim: &StoredClaim) -> Statement<'_> {
    Statement::of(claim, claim.text.as_str())
}

/// The proposals, and how many lines were passed over because the person had once said no to them.
pub fn plan(lines: &[Line], library: &Snapshot, progress: &Progress) -> Result<(Vec<Proposal>, usize)> {
    let held: Vec<&Entry> = library.held().collect();
    let mut known: HashMap<String, u32> = held.iter().map(|entry| (normalised(entry.text()), entry.id)).collect();
    let mut turned_down = turned_down(library);
    // What we sent comes back as it left: blurred, or in a wording that has since been corrected.
    for (id, text) in library.ever_given() {
        match library.entry(id).filter(|entry| entry.current.state == State::Held) {
            Some(entry) => drop(known.entry(normalised(text)).or_insert(entry.id)),
            None => drop(turned_down.insert(normalised(text))),
        }
    }

    let (mut proposals, mut open, mut seen, mut passed_over) = (Vec::new(), Vec::new(), HashSet::new(), 0);
    for line in lines.iter().filter(|line| !line.meaningless && seen.insert(line.key())) {
        let (words, is_retraction) = line.key();
        let against = known.get(&words).copied().filter(|_| !is_retraction);
        if against.is_none() && !is_retraction && (turned_down.contains(&words) || library.is_refused(line.text())) {
            passed_over += 1;
            continue;
        }
        open.extend(against.is_none().then_some(proposals.len()));
        proposals.push(Proposal {
            line: line.clone(),
            class: Class::Existing,
            against,
            decision: Decision::Later,
            written: None,
        });
    }

    let ids: Vec<String> = held
        .iter()
        .map(|entry| entry.claim().external_id.clone().unwrap_or_else(|| library.portable_id(entry)))
        .collect();
    let mine: Vec<Statement> =
        held.iter().zip(&ids).map(|(entry, id)| Statement { id: Some(id), ..statement(entry.claim()) }).collect();
    let theirs: Vec<Statement> = open.iter().map(|at| statement(&proposals[*at].line.claim)).collect();
    let verdicts = compare(&mine, &theirs, progress)?;
    for (at, verdict) in open.into_iter().zip(verdicts) {
        // A deletion that gives only an id has no meaning to go by.
        let claim = &proposals[at].line.claim;
        let bare_id = claim.external_id.as_deref().filter(|id| is_bare_deletion(claim.text.as_str(), Some(id)));
        let against = verdict.against.filter(|at| bare_id.is_none_or(|id| *id == ids[*at]));
        (proposals[at].class, proposals[at].against) = (verdict.class, against.map(|at| held[at].id));
    }
    // A retraction of something that is not held asks for nothing.
    proposals.retain(|proposal| {
        !proposal.line.claim.retraction
            || (proposal.against.is_some() && !library.is_refused(&refusal_of(&proposal.line)))
    });
    mind_the_past(&mut proposals, library, progress)?;
    Ok((proposals, passed_over))
}

/// The text whose fingerprint records a no. A retraction's must differ from that of the claim it names.
pub fn refusal_of(line: &Line) -> String {
    if line.claim.retraction { format!("retracted {}", line.text()) } else { line.text().to_owned() }
}

fn turned_down(library: &Snapshot) -> HashSet<String> {
    let past = library.entries.iter().filter(|entry| entry.current.state != State::Held).flat_map(Entry::versions);
    let declined =
        library.entries.iter().flat_map(|entry| &entry.others).filter(|version| version.state == State::Declined);
    past.chain(declined).map(|version| normalised(version.claim.text.as_str())).collect()
}

/// What was retracted or replaced does not return by itself, in other words either: it must be chosen singly.
fn mind_the_past(proposals: &mut [Proposal], library: &Snapshot, progress: &Progress) -> Result<()> {
    let mut past: Vec<(&str, bool)> = Vec::new();
    for entry in &library.entries {
        let is_over = entry.current.state != State::Held;
        let replaced =
            entry.others.iter().map(|version| version.claim.text.as_str()).filter(|text| *text != entry.text());
        past.extend(replaced.chain(is_over.then(|| entry.text())).map(|text| (text, is_over)));
    }
    let mut doubtful: Vec<&mut Proposal> =
        proposals.iter_mut().filter(|it| matches!(it.class, Class::New | Class::Conflict)).collect();
    let incoming: Vec<Statement> = doubtful.iter().map(|proposal| proposal.line.text().into()).collect();
    let verdicts = compare(&past.iter().map(|(text, _)| (*text).into()).collect::<Vec<_>>(), &incoming, progress)?;
    for (proposal, verdict) in doubtful.iter_mut().zip(verdicts) {
        match verdict.class {
            Class::Existing => proposal.line.suggested = false,
            // It says that something has ended, which the library knows.
            Class::Retracted if proposal.class == Class::New && verdict.against.is_some_and(|at| past[at].1) => {
                proposal.class = Class::Existing
            }
            _ => {}
        }
    }
    Ok(())
}
