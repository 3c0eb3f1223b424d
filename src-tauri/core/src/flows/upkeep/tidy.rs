//! Folds the inbox, and lets passing remarks lapse after a warning.

use std::collections::{BTreeMap, HashSet};

use chrono::NaiveDate;

use crate::claim::Section;
use crate::compare::{Class, Reach, Statement, normalised, pairs_within};
use crate::flows::Result;
use crate::flows::merge::statement;
use crate::flows::views::Tidied;
use crate::library::{Library, Remark};

const LEAST_SIMILARITY: f32 = 0.55;
const MOST_FOLDED: usize = 300;

/// A failure leaves the inbox as it was.
pub fn tidy(library: &Library, today: NaiveDate) -> Result<Tidied> {
    let snapshot = library.snapshot()?;
    if snapshot.inbox.is_empty() {
        return Ok(Tidied::default());
    }
    let known: HashSet<String> = snapshot.entries.iter().map(|entry| normalised(entry.text())).collect();
    let mut inbox = snapshot.inbox.clone();
    inbox.retain(|_, remark| {
        !known.contains(&normalised(remark.claim.text.as_str())) && !snapshot.is_refused(remark.claim.text.as_str())
    });
    if inbox.values().any(|remark| Some(remark.noticed) >= snapshot.settings.tidied) {
        fold(&mut inbox)?;
    }
    let mut tidied = Tidied { folded: snapshot.inbox.len() - inbox.len(), ..Tidied::default() };
    inbox.retain(|_, remark| {
        if !is_due(remark, today) {
            return true;
        }
        let stays = *remark.warned.get_or_insert(today) >= today;
        (if stays { &mut tidied.lapsing } else { &mut tidied.lapsed }).push(remark.claim.text.as_str().to_owned());
        stays
    });
    library.replace_inbox(&snapshot.inbox, &inbox, today)?;
    Ok(Tidied { waiting: inbox.len(), ..tidied })
}

/// What came up twice is no passing remark, and waits for the person.
fn is_due(remark: &Remark, today: NaiveDate) -> bool {
    let days = if matches!(remark.claim.section, Section::Projects | Section::Habits) { 14 } else { 7 };
    remark.claim.evidence.len() <= 1 && (today - remark.noticed).num_days() >= days
}

fn fold(inbox: &mut BTreeMap<u32, Remark>) -> Result<()> {
    let newest = inbox.iter().skip(inbox.len().saturating_sub(MOST_FOLDED));
    let (ids, texts): (Vec<u32>, Vec<Statement>) = newest.map(|(id, remark)| (*id, statement(&remark.claim))).unzip();
    let pairs = pairs_within(&texts, Reach::above(LEAST_SIMILARITY))?;
    for pair in pairs.iter().filter(|pair| pair.relation.class() == Class::Existing) {
        if inbox.contains_key(&ids[pair.held])
            && let Some(repeat) = inbox.remove(&ids[pair.incoming])
        {
            inbox.entry(ids[pair.held]).and_modify(|first| first.absorb(repeat));
        }
    }
    Ok(())
}
