//! Looks the library over, and says what is most worth doing.

use chrono::NaiveDate;

use crate::claim::Origin;
use crate::compare::{Class, Reach, Side};
use crate::flows::merge::statement;
use crate::flows::views::{Finding, Problem, Severity, UpkeepEdit};
use crate::flows::{Result, sync};
use crate::library::{Entry, EventKind, Library, Snapshot};
use crate::progress::Progress;

const DAYS_UNTIL_STALE: i64 = 14;
const FAR_BEHIND: usize = 10;
const DAYS_UNTIL_FAR_BEHIND: i64 = 30;
/// Only the newest claims are compared, so that a check-up takes seconds.
const MOST_COMPARED: usize = 600;
const LEAST_SIMILARITY: f32 = 0.45;
/// The person has confirmed both claims, so calling them a contradiction takes more than in a merge.
const SURE_OF_CONTRADICTION: f32 = 0.9;

pub fn findings(library: &Library, snapshot: &Snapshot, today: NaiveDate) -> Result<Vec<Finding>> {
    let finding = |severity, problem, fix| Finding { severity, problem, fix, keep_both: None };
    let mut findings = Vec::new();
    if !library.indexes_are_sound()? {
        findings.push(finding(Severity::Severe, Problem::DamagedIndex, Some(UpkeepEdit::RebuildIndex)));
    }
    findings.extend(pairs(snapshot)?);
    for card in sync::view(snapshot, today).cards {
        let (count, days) = (card.behind.count(), (today - card.last_sent.unwrap_or(card.started)).num_days());
        if count >= FAR_BEHIND || (count > 0 && days >= DAYS_UNTIL_FAR_BEHIND) {
            findings.push(finding(
                Severity::WorthFixing,
                Problem::FarBehind { number: card.number, route: card.route, count },
                None,
            ));
        }
    }
    let stale = snapshot.inbox.iter().filter(|(_, remark)| (today - remark.noticed).num_days() > DAYS_UNTIL_STALE);
    let remarks: Vec<u32> = stale.map(|(id, _)| *id).collect();
    if !remarks.is_empty() {
        findings.push(finding(
            Severity::WorthFixing,
            Problem::StaleInbox { count: remarks.len() },
            Some(UpkeepEdit::Dismiss { remarks }),
        ));
    }
    let (claims, texts): (Vec<u32>, _) =
        snapshot.held().filter(|entry| lacks_footing(entry)).map(|entry| (entry.id, entry.text().to_owned())).unzip();
    if !claims.is_empty() {
        findings.push(finding(Severity::Advice, Problem::Undated { texts }, Some(UpkeepEdit::StillTrue { claims })));
    }
    findings.sort_by_key(|finding| finding.severity);
    Ok(findings)
}

fn lacks_footing(entry: &Entry) -> bool {
    let claim = entry.claim();
    let has_source = claim.origin == Origin::Typed
        || !claim.evidence.is_empty()
        || entry.versions().iter().any(|version| version.event.source.is_some());
    claim.date.is_none() || !(has_source || entry.current.event.kind == EventKind::Confirm)
}

fn pairs(snapshot: &Snapshot) -> Result<Vec<Finding>> {
    let mut held: Vec<&Entry> = snapshot.held().collect();
    held.sort_by_key(|entry| (entry.claim().date, entry.id));
    let held = &held[held.len().saturating_sub(MOST_COMPARED)..];
    let texts: Vec<_> = held.iter().map(|entry| statement(entry.claim())).collect();
    // Confirming both is how the person says that both are true.
    let is_open = |pair: [usize; 2]| pair.iter().any(|at| held[*at].current.event.kind != EventKind::Confirm);
    let progress = Progress::default();
    let pairs = Side::of(&texts, &progress)?.pairs(Reach::above(LEAST_SIMILARITY), is_open, &progress)?;
    let judged = pairs.iter().filter_map(|pair| {
        let relation = pair.relation;
        let (older, newer) = (texts[pair.held].text.to_owned(), texts[pair.incoming].text.to_owned());
        let (severity, problem) = match relation.class() {
            Class::Existing => (Severity::Advice, Problem::Duplicate { newer, older }),
            _ if relation.chances.conflict + relation.chances.ended > SURE_OF_CONTRADICTION => {
                (Severity::Severe, Problem::Contradiction { newer, older })
            }
            _ => return None,
        };
        let claims = vec![held[pair.held].id, held[pair.incoming].id];
        let fix = Some(UpkeepEdit::Archive { claims: claims[..1].to_vec() });
        Some(Finding { severity, problem, fix, keep_both: Some(UpkeepEdit::StillTrue { claims }) })
    });
    Ok(judged.collect())
}
