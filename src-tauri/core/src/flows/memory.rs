//! My memory: the library's claims, their history, and the person's edits to them.

use chrono::NaiveDate;

use super::line::{self, Line, known_redactor, reworded};
use super::views::{ExtensionView, History, MemoryEdit, MemoryView, Moment, MomentChange, VersionView};
use super::{FlowError, Result, draft};
use crate::library::{Change, Entry, EventKind, Library, Snapshot, State, Step, StoredClaim, Version};

pub fn view(library: &Snapshot) -> MemoryView {
    let rows = |state| {
        library.in_state(state).map(|entry| line::row(entry.id, entry.claim(), &library.settings.switches)).collect()
    };
    MemoryView {
        rows: rows(State::Held),
        past: rows(State::Retracted),
        archived: rows(State::Archived),
        extensions: library.extensions.iter().map(ExtensionView::of).collect(),
        undo: library.undoable.as_ref().map(|event| event.kind),
    }
}

pub fn entry(library: &Snapshot, id: u32) -> Result<&Entry> {
    Ok(library.entry(id).ok_or(FlowError::NoSuchClaim)?)
}

pub fn edit(library: &Library, edit: MemoryEdit, today: NaiveDate) -> Result<()> {
    if edit == MemoryEdit::EraseEverything {
        library.erase_everything()?;
        return draft::discard(library.home());
    }
    let snapshot = library.snapshot()?;
    let typed = |section, text: &str| {
        Line::typed(section, text, &mut known_redactor(&snapshot))
            .map(|line| StoredClaim { date: Some(today), ..line.claim })
    };
    let changed = |id, change: &dyn Fn(&mut StoredClaim)| {
        let entry = entry(&snapshot, id)?;
        let mut claim = entry.claim().clone();
        change(&mut claim);
        Result::Ok((EventKind::Edit, (claim != *entry.claim()).then(|| entry.revised(entry.current.state, claim))))
    };
    let moved =
        |id, state| entry(&snapshot, id).map(|entry| (entry.current.state != state).then(|| entry.moved_to(state)));
    let (kind, step) = match edit {
        MemoryEdit::Add { section, text } => (EventKind::Add, Some(Step::Add(typed(section, &text)?))),
        MemoryEdit::Reword { id, text } => {
            let typed = typed(entry(&snapshot, id)?.claim().section, &text)?;
            changed(id, &|claim| {
                *claim = StoredClaim { date: typed.date, date_inherited: false, ..reworded(claim, typed.text.clone()) }
            })?
        }
        MemoryEdit::Move { id, section } => changed(id, &|claim| claim.section = section)?,
        MemoryEdit::HardRule { id, on } => changed(id, &|claim| claim.hard_rule = on)?,
        MemoryEdit::Core { id, on } => changed(id, &|claim| claim.core = on)?,
        MemoryEdit::Assign { id, set } => changed(id, &|claim| claim.set = set.clone())?,
        MemoryEdit::Retract { id } => (EventKind::Retract, moved(id, State::Retracted)?),
        MemoryEdit::Reinstate { id } => (EventKind::Reinstate, moved(id, State::Held)?),
        MemoryEdit::Erase { id } => return erase(library, entry(&snapshot, id)?),
        MemoryEdit::EraseExtension { heading } => return Ok(library.erase_extension(&heading)?),
        MemoryEdit::Undo | MemoryEdit::EraseEverything => return Ok(library.undo().map(drop)?),
    };
    Ok(library.apply(&Change::new(kind, today, Vec::from_iter(step))).map(drop)?)
}

/// A half-done review may hold the same words, so it goes too if it does.
fn erase(library: &Library, entry: &Entry) -> Result<()> {
    library.erase(entry.id)?;
    let wordings: Vec<String> =
        entry.versions().iter().map(|version| crate::compare::normalised(version.claim.text.as_str())).collect();
    let mentions = |text: &str| wordings.iter().any(|wording| crate::compare::normalised(text).contains(wording));
    let is_clear = draft::load(library.home()).is_ok_and(|review| {
        !review.lines().any(|(line, _)| {
            mentions(line.text()) || line.claim.evidence.iter().any(|seen| mentions(seen.quote.as_str()))
        })
    });
    if is_clear { Ok(()) } else { draft::discard(library.home()) }
}

pub fn history(entry: &Entry) -> History {
    let mut versions: Vec<VersionView> = Vec::new();
    for Version { state, event, claim, .. } in entry.versions() {
        let (text, declined) = (claim.text.as_str(), *state == State::Declined);
        if let Some(open) = versions.iter_mut().find(|version| version.until.is_none() && !declined) {
            if open.text == text && *state == State::Held {
                continue;
            }
            open.until = Some(event.day);
        }
        if declined || *state == State::Held {
            let until = declined.then_some(event.day);
            versions.push(VersionView {
                text: text.into(),
                since: event.day,
                until,
                event: event.kind,
                source: event.source.clone(),
                declined,
            });
        }
    }
    versions.reverse();
    History { versions, quotes: line::quotes(entry.claim()) }
}

/// Newest first.
pub fn timeline(library: &Snapshot) -> Vec<Moment> {
    let mut moments = std::collections::BTreeMap::new();
    for entry in &library.entries {
        let mut previous = None;
        for Version { state, event, claim, .. } in
            entry.versions().into_iter().filter(|version| version.state != State::Declined)
        {
            let text = claim.text.as_str();
            let before = previous.replace(text).filter(|before| *before != text).map(str::to_owned);
            let moment =
                || Moment { day: event.day, kind: event.kind, source: event.source.clone(), changes: Vec::new() };
            moments.entry(event.id).or_insert_with(moment).changes.push(MomentChange {
                text: text.into(),
                before,
                state: *state,
            });
        }
    }
    moments.into_values().rev().collect()
}
