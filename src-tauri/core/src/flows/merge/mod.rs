//! The merge wizard's state: what a package would change, and what the person has decided.

mod cards;
mod plan;
mod settle;

use std::collections::{BTreeSet, HashSet};

pub use self::plan::statement;
pub use self::settle::receipt_text;
use super::intake::Batch;
use super::line::Line;
use super::privacy::stopped;
use super::views::{Decision, ExtensionView, Found, MergeView};
use super::{FlowError, Result};
use crate::compare::{Class, normalised};
use crate::library::Snapshot;
use crate::progress::Progress;

struct Proposal {
    line: Line,
    class: Class,
    /// The id of the held claim that it is about.
    against: Option<u32>,
    decision: Decision,
    /// The person's own wording, screened.
    written: Option<Line>,
}

pub struct Merge {
    batch: Batch,
    /// The library as the person sees it while deciding.
    library: Snapshot,
    proposals: Vec<Proposal>,
    waiting: Vec<Proposal>,
    refused_before: usize,
    pub is_work: bool,
}

impl Merge {
    pub fn new(batch: Batch, library: Snapshot, progress: &Progress) -> Result<Self> {
        let (proposals, refused_before) = plan::plan(&batch.lines, &library, progress)?;
        Ok(Self { batch, library, proposals, waiting: Vec::new(), refused_before, is_work: false })
    }

    /// Holds back what a further reading found, until `show_waiting`.
    pub fn take(&mut self, batch: Batch, progress: &Progress) -> Result<()> {
        let known: HashSet<_> = self.batch.lines.iter().map(Line::key).collect();
        let fresh: Vec<Line> = batch.lines.into_iter().filter(|line| !known.contains(&line.key())).collect();
        self.waiting.extend(plan::plan(&fresh, &self.library, progress)?.0);
        self.batch.lines.extend(fresh);
        (self.batch.found, self.batch.redactor) = (batch.found, batch.redactor);
        Ok(())
    }

    pub fn show_waiting(&mut self) {
        self.proposals.append(&mut self.waiting);
    }

    pub fn decide(&mut self, ids: &[u32], decision: &Decision) -> Result<()> {
        let takes = !matches!(decision, Decision::Later | Decision::Refuse);
        for id in ids {
            let proposal = self.proposals.get_mut(*id as usize).ok_or(FlowError::NoSuchClaim)?;
            if takes && ids.len() > 1 && proposal.line.steering {
                continue;
            }
            if let Decision::Write { text } = decision {
                proposal.written = Some(Line::typed(proposal.line.claim.section, text, &mut self.batch.redactor)?);
            }
            proposal.decision = decision.clone();
        }
        Ok(())
    }

    /// Takes the incoming side of every suggested change in these classes.
    pub fn accept(&mut self, classes: &BTreeSet<Class>) {
        let wanted =
            self.proposals.iter_mut().filter(|proposal| proposal.line.suggested && classes.contains(&proposal.class));
        wanted.for_each(|proposal| proposal.decision = Decision::Accept);
    }

    pub fn found(&self) -> Found {
        Found { waiting: self.waiting.len(), ..self.batch.found.clone() }
    }

    pub fn view(&self) -> MergeView {
        let batch = &self.batch;
        let in_lines = batch.lines.iter().map(|line| (&line.removal, &line.claim.text));
        let removals = in_lines.chain(batch.extension_removals.iter().map(|(removal, text)| (removal, text)));
        let is_other =
            |name: &&String| self.library.settings.subject.as_ref().is_some_and(|own| !is_same_person(own, name));
        MergeView {
            source: batch.source.clone(),
            found: self.found(),
            warnings: batch.warnings.iter().copied().collect(),
            other_subject: batch.subject.iter().find(is_other).cloned(),
            stopped: removals.filter_map(|(removal, text)| stopped(text, removal)).collect(),
            refused_before: self.refused_before,
            changes: (0..).zip(&self.proposals).map(|(id, proposal)| self.change_view(id, proposal)).collect(),
            is_work: self.is_work,
            extensions: batch.extensions.iter().map(ExtensionView::of).collect(),
        }
    }
}

/// "Sam" and "Sam Okafor" are one person.
fn is_same_person(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(normalised);
    let is_within = |part: &str, whole: &str| {
        part.split(' ').all(|word| whole.split(' ').any(|own| own == word || (!word.is_ascii() && own.contains(word))))
    };
    is_within(&one, &other) || is_within(&other, &one)
}
