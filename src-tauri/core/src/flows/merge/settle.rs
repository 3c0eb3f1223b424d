//! Turns the person's decisions into one change to the library, and its receipt.

use std::collections::HashSet;

use chrono::{Days, NaiveDate};

use super::plan::refusal_of;
use super::{Merge, Proposal};
use crate::claim::{Language, Origin};
use crate::compare::Class;
use crate::flows::line::{reworded, set_for, struck_values};
use crate::flows::review::MOST_OFFERED;
use crate::flows::views::{Decision, MergeReceipt, Settled};
use crate::library::{Change, Entry, EventKind, State, Step, StoredClaim};

const DAYS_UNTIL_NEXT_SYNC: u64 = 30;

#[derive(Default)]
struct Settlement {
    steps: Vec<Step>,
    receipt: MergeReceipt,
    /// Held claims that a decision has already replaced or retracted.
    touched: HashSet<u32>,
    offered: usize,
}

impl Merge {
    pub fn settle(&self, today: NaiveDate) -> (Change, MergeReceipt) {
        let mut settlement = Settlement::default();
        for proposal in &self.proposals {
            let mut incoming = proposal.line.claim.clone();
            if let (Decision::Write { .. }, Some(written)) = (&proposal.decision, &proposal.written) {
                incoming = StoredClaim {
                    date: Some(today),
                    date_inherited: false,
                    retraction: false,
                    ..reworded(&incoming, written.claim.text.clone())
                };
            }
            incoming.set = set_for(&incoming, self.is_work);
            settlement.add(proposal, incoming, proposal.against.and_then(|id| self.library.entry(id)));
        }
        let Settlement { mut steps, mut receipt, .. } = settlement;
        // History comes only with something that the person took, and not for what they were asked about.
        let asked: HashSet<_> = self.proposals.iter().map(|proposal| proposal.line.key()).collect();
        let took_any = !receipt.added.is_empty() || !receipt.settled.is_empty();
        let unasked = self.batch.lines.iter().filter(|line| took_any && line.suggested && !asked.contains(&line.key()));
        steps.extend(struck_values(unasked.map(|line| &line.claim)));
        steps.extend(self.batch.extensions.iter().cloned().map(Step::Extend));
        receipt.next_sync = today.checked_add_days(Days::new(DAYS_UNTIL_NEXT_SYNC));
        let source = Some(self.batch.source.clone()).filter(|source| !source.is_empty());
        (Change { source, subject: self.batch.subject.clone(), ..Change::new(EventKind::Merge, today, steps) }, receipt)
    }
}

impl Settlement {
    fn add(&mut self, proposal: &Proposal, incoming: StoredClaim, held: Option<&Entry>) {
        let disputed = held.filter(|entry| proposal.class != Class::Existing && !self.touched.contains(&entry.id));
        match (&proposal.decision, proposal.class, disputed) {
            (Decision::Later | Decision::Refuse, Class::Existing, _) => self.receipt.already_known += 1,
            (Decision::Later, class, _) => {
                self.receipt.undecided += 1;
                let is_find = class == Class::New && incoming.origin != Origin::Package && !proposal.line.steering;
                if is_find && self.offered < MOST_OFFERED {
                    self.offered += 1;
                    self.steps.push(Step::Offer(incoming));
                }
            }
            (Decision::Refuse, Class::Conflict, Some(entry)) => {
                self.settled(entry.text(), incoming.text.as_str());
                self.steps.push(entry.revised(State::Declined, incoming));
            }
            (Decision::Refuse, ..) => {
                self.receipt.refused += 1;
                self.steps.push(Step::Refuse(refusal_of(&proposal.line)));
            }
            (Decision::Accept, Class::Retracted, Some(entry)) => {
                self.touched.insert(entry.id);
                self.receipt.retracted.push(entry.text().to_owned());
                self.steps.push(entry.moved_to(State::Retracted));
                // So that the same words are not taken for news once their subject is gone.
                self.steps.extend((!incoming.retraction).then(|| Step::Refuse(refusal_of(&proposal.line))));
            }
            (Decision::Accept | Decision::Write { .. }, _, Some(entry)) => self.replace(entry, incoming, proposal),
            (Decision::Accept, Class::Retracted, None) => self.receipt.already_known += 1,
            _ if incoming.retraction => self.receipt.already_known += 1,
            _ => {
                self.receipt.added.push(incoming.text.as_str().to_owned());
                self.steps.extend(
                    matches!(proposal.decision, Decision::Write { .. })
                        .then(|| Step::Refuse(refusal_of(&proposal.line))),
                );
                self.steps.push(Step::Add(incoming));
            }
        }
    }

    /// The new wording keeps the marks that the person gave the old one.
    fn replace(&mut self, entry: &Entry, incoming: StoredClaim, proposal: &Proposal) {
        let held = entry.claim();
        self.touched.insert(entry.id);
        self.settled(incoming.text.as_str(), entry.text());
        if incoming.text != proposal.line.claim.text && !proposal.line.claim.retraction {
            self.steps.push(entry.revised(State::Declined, proposal.line.claim.clone()));
        }
        let set =
            if incoming.text.topics().is_subset(&held.text.topics()) { held.set.clone() } else { incoming.set.clone() };
        let external_id = incoming.external_id.clone().or(held.external_id.clone());
        let claim = StoredClaim {
            core: held.core,
            hard_rule: held.hard_rule || incoming.hard_rule,
            set,
            external_id,
            ..incoming
        };
        self.steps.push(entry.revised(State::Held, claim));
    }

    fn settled(&mut self, winner: &str, loser: &str) {
        self.receipt.settled.push(Settled { winner: winner.to_owned(), loser: loser.to_owned() });
    }
}

/// Plain text, to be saved or printed.
pub fn receipt_text(receipt: &MergeReceipt, language: Language) -> String {
    let [added, settled, instead, retracted, refused, undecided, known, next] = match language {
        Language::English => [
            "Added",
            "Settled",
            "instead of",
            "Removed",
            "Turned down",
            "Left for later",
            "Already known",
            "Compare again on",
        ],
        Language::Chinese => ["新增", "已裁决", "取代", "已移除", "已拒绝", "留待以后", "已知", "下次对照"],
    };
    let outcomes: Vec<String> =
        receipt.settled.iter().map(|it| format!("{} ({instead}: {})", it.winner, it.loser)).collect();
    let mut lines = Vec::new();
    for (title, texts) in [(added, &receipt.added), (settled, &outcomes), (retracted, &receipt.retracted)] {
        lines.push(format!("{title}: {}", texts.len()));
        lines.extend(texts.iter().map(|text| format!("  - {}", text.replace('\n', " "))));
    }
    let counts = [(refused, receipt.refused), (undecided, receipt.undecided), (known, receipt.already_known)];
    lines.extend(counts.map(|(title, count)| format!("{title}: {count}")));
    lines.extend(receipt.next_sync.map(|day| format!("{next}: {day}")));
    lines.join("\n") + "\n"
}
