//! Claims with the switches applied: the only thing from which a package or a paste is made.

use std::collections::BTreeMap;

use chrono::{DateTime, FixedOffset, NaiveDate};

use super::agents::brief;
use super::line::releasable_subject;
use super::privacy::Outgoing;
use super::views::{Receipt, SinceLast};
use crate::claim::{Certainty, Claim, Language};
use crate::deliver::{self, Paste, Purpose, Route, Wishes};
use crate::formats::Extension;
use crate::formats::agent::Part;
use crate::formats::handoff::{self, Header};
use crate::library::Given;
use crate::persona::Brief;
use crate::redact::{OutgoingText, Switches, last_check};

/// A project finished this long ago leaves the package.
const DAYS_A_FINISHED_PROJECT_STAYS: i64 = 92;

pub struct Profile {
    /// One for each claim.
    pub ids: Vec<u32>,
    pub claims: Vec<Claim<OutgoingText>>,
    pub extensions: Vec<Extension<OutgoingText>>,
    pub switches: Switches,
    pub subject: Option<String>,
    /// The lessons of the assistant that this is for.
    pub brief: Option<Brief<OutgoingText>>,
    hidden_count: usize,
}

impl Profile {
    pub fn of(outgoing: &Outgoing, today: NaiveDate) -> Self {
        let switches = &outgoing.switches;
        let (mut ids, mut claims, mut hidden_count) = (Vec::new(), Vec::new(), 0);
        for (id, claim, removal) in &outgoing.claims {
            let released = claim.text.release(switches);
            if released.held.is_some() {
                continue;
            }
            // Quotes never leave.
            let bare = Claim { evidence: Vec::new(), ..(*claim).clone() };
            let claim = bare.reworded(released.text, |status| status.release(switches).text);
            if !is_long_finished(&claim, today) {
                hidden_count += released.findings.len() + removal.map_or(0, |removal| removal.kinds.len());
                ids.push(*id);
                claims.push(claim);
            }
        }
        let extensions =
            outgoing.released_extensions().into_iter().map(|released| Extension { markdown: released.text }).collect();
        let subject = releasable_subject(outgoing.subject, switches).map(str::to_owned);
        Self { ids, claims, extensions, switches: switches.clone(), subject, brief: None, hidden_count }
    }

    pub fn given(&self) -> Given {
        self.ids.iter().zip(&self.claims).map(|(id, claim)| (*id, claim.text.as_str().to_owned())).collect()
    }

    pub fn package(&self, now: DateTime<FixedOffset>, language: Language) -> OutgoingText {
        let header = Header { now, language, subject: self.subject.as_deref() };
        last_check(&handoff::write(&header, &self.claims, &self.extensions), &self.switches)
    }

    pub fn paste(&self, route: &Route, language: Language, purpose: Purpose, with_extensions: bool) -> Paste {
        let lessons = self.brief_lines(language).join("\n");
        let brief = last_check(&format!("{}\n{lessons}", Part::Lessons.heading(language)), &self.switches);
        let asked_for = self.extensions.iter().filter(|_| with_extensions).map(|extension| &extension.markdown);
        let extensions: Vec<_> = (!lessons.is_empty()).then_some(&brief).into_iter().chain(asked_for).collect();
        deliver::paste(&self.claims, &extensions, &Wishes { route, language, purpose, switches: &self.switches })
    }

    pub fn brief_lines(&self, language: Language) -> Vec<String> {
        self.brief.iter().flat_map(|it| brief::lines(it, language, &self.switches)).collect()
    }

    pub fn receipt(&self, last: &Given, last_date: Option<NaiveDate>) -> Receipt {
        let mut per_section = BTreeMap::new();
        self.claims.iter().for_each(|claim| *per_section.entry(claim.section).or_default() += 1);
        let unverified = self.claims.iter().filter(|claim| claim.certainty != Certainty::Stated);
        let behind = super::sync::behind(last, &self.given());
        let updated = behind.corrections.into_iter().map(|correction| correction.winner).collect();
        let since_last = SinceLast { date: last_date, added: behind.additions, updated, removed: behind.to_forget };
        Receipt {
            per_section,
            hidden_count: self.hidden_count,
            unverified: unverified.map(|claim| claim.text.as_str().to_owned()).collect(),
            since_last: (!last.is_empty()).then_some(since_last),
        }
    }
}

fn is_long_finished(claim: &Claim<OutgoingText>, today: NaiveDate) -> bool {
    let status =
        claim.project.as_ref().and_then(|project| project.status.as_ref()).map(|status| status.as_str().to_lowercase());
    let is_done = status.is_some_and(|status| ["done", "finished", "completed", "已完成"].contains(&status.as_str()));
    is_done && claim.own_date().is_some_and(|date| (today - date).num_days() > DAYS_A_FINISHED_PROJECT_STAYS)
}
