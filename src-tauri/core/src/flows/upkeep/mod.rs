//! Keeps the memory fresh. Nothing that the person confirmed leaves without their yes.

mod checkup;
mod tidy;

use chrono::NaiveDate;

pub use self::tidy::tidy;
use super::views::{InboxRow, Row, UpkeepEdit, UpkeepView};
use super::{FlowError, Result, line, memory};
use crate::claim::{Certainty, Section};
use crate::library::{Change, Entry, EventKind, Library, Snapshot, State, Step, StoredClaim};

const DAYS_A_PROJECT_MAY_IDLE: i64 = 30;
const DAYS_A_CLAIM_MAY_AGE: i64 = 180;

pub fn view(library: &Library, today: NaiveDate) -> Result<UpkeepView> {
    let snapshot = library.snapshot()?;
    let switches = &snapshot.settings.switches;
    let row = |(id, remark): (&u32, &crate::library::Remark)| InboxRow {
        row: Row { kept: false, ..line::row(*id, &remark.claim, switches) },
        lapses: remark.warned.and_then(|day| day.succ_opt()),
    };
    let mut inbox: Vec<InboxRow> = snapshot.inbox.iter().map(row).collect();
    inbox.sort_by_key(|it| it.row.section);
    Ok(UpkeepView {
        inbox,
        doubtful: doubtful(&snapshot, today).map(|entry| line::row(entry.id, entry.claim(), switches)).collect(),
        findings: checkup::findings(library, &snapshot, today)?,
    })
}

/// Any change by the person counts as confirming a claim.
pub fn doubtful(library: &Snapshot, today: NaiveDate) -> impl Iterator<Item = &Entry> {
    library.held().filter(move |entry| {
        let claim = entry.claim();
        let patience = if claim.section == Section::Projects { DAYS_A_PROJECT_MAY_IDLE } else { DAYS_A_CLAIM_MAY_AGE };
        !claim.core && !claim.hard_rule && (today - entry.current.event.day).num_days() >= patience
    })
}

pub fn edit(library: &Library, edit: UpkeepEdit, today: NaiveDate) -> Result<()> {
    let snapshot = library.snapshot()?;
    let each = |ids: &[u32], step: &dyn Fn(&Entry) -> Step| {
        ids.iter().map(|id| memory::entry(&snapshot, *id).map(step)).collect::<Result<_>>()
    };
    let confirmed = |entry: &Entry| {
        let claim = StoredClaim {
            date: Some(today),
            date_inherited: false,
            certainty: Certainty::Stated,
            ..entry.claim().clone()
        };
        entry.revised(State::Held, claim)
    };
    let (kind, steps) = match edit {
        UpkeepEdit::Accept { remarks } => {
            let mut steps = Vec::new();
            for remark in remarks {
                let claim = snapshot.inbox.get(&remark).ok_or(FlowError::NoSuchClaim)?.claim.clone();
                steps.extend([Step::Add(claim), Step::Accept { remark }]);
            }
            (EventKind::Add, steps)
        }
        UpkeepEdit::StillTrue { claims } => (EventKind::Confirm, each(&claims, &confirmed)?),
        UpkeepEdit::Archive { claims } => {
            (EventKind::Archive, each(&claims, &|entry| entry.moved_to(State::Archived))?)
        }
        UpkeepEdit::Dismiss { remarks } => return Ok(library.dismiss(&remarks)?),
        UpkeepEdit::Tidy => return tidy(library, today).map(drop),
        UpkeepEdit::RebuildIndex => return Ok(library.rebuild_indexes()?),
    };
    Ok(library.apply(&Change::new(kind, today, steps)).map(drop)?)
}
