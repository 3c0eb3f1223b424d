//! The steps of an open review or merge.

use std::collections::BTreeSet;
use std::path::Path;

use super::Desk;
use crate::claim::Language;
use crate::compare::Class;
use crate::flows::inspect::{self, Scan};
use crate::flows::merge::receipt_text;
use crate::flows::views::{Decision, MergeReceipt, MergeView, Quote, ReviewEdit, ReviewView};
use crate::flows::{FlowError, Result, draft, files};
use crate::redact::last_check;

impl Desk {
    pub fn review(&self) -> Result<ReviewView> {
        Ok(self.session().review()?.view())
    }

    pub fn edit_review(&self, edit: ReviewEdit) -> Result<ReviewView> {
        let mut session = self.session();
        session.unconfirm();
        let review = session.review()?;
        let view = review.edit(edit, self.today())?;
        draft::save(self.library.home(), review);
        Ok(view)
    }

    pub fn quotes(&self, id: u32) -> Result<Vec<Quote>> {
        self.session().review()?.quotes(id)
    }

    /// The open review as it would leave, evidence included.
    pub fn scan(&self) -> Result<Scan> {
        Ok(inspect::scan(self.session().review()?))
    }

    pub fn merge(&self) -> Result<MergeView> {
        Ok(self.session().merge()?.view())
    }

    pub fn decide(&self, ids: Vec<u32>, decision: Decision) -> Result<MergeView> {
        self.session().merge()?.decide(&ids, &decision)?;
        self.merge()
    }

    /// Takes the incoming side of every suggested change in these classes.
    pub fn accept(&self, classes: &BTreeSet<Class>) -> Result<()> {
        self.session().merge().map(|merge| merge.accept(classes))
    }

    pub fn show_waiting_changes(&self) -> Result<MergeView> {
        self.session().merge()?.show_waiting();
        self.merge()
    }

    pub fn mark_merge_work(&self, on: bool) -> Result<MergeView> {
        self.session().merge()?.is_work = on;
        self.merge()
    }

    /// One transaction. If it fails, the decisions stay and it can be tried again.
    pub fn apply_merge(&self) -> Result<MergeReceipt> {
        let mut session = self.session();
        let (change, receipt) = session.merge()?.settle(self.today());
        self.library.apply(&change)?;
        session.unconfirm();
        (session.merge, session.merged) = (None, Some(receipt.clone()));
        Ok(receipt)
    }

    pub fn merge_receipt_text(&self, language: Language) -> Result<String> {
        Ok(receipt_text(self.session().merged.as_ref().ok_or(FlowError::NothingOpen)?, language))
    }

    /// The receipt is the person's own record, so it keeps their opt-in details.
    pub fn save_merge_receipt(&self, path: &Path, language: Language) -> Result<()> {
        let switches = crate::redact::Switches { allow: crate::redact::OptIn::ALL.into(), ..Default::default() };
        files::save(path, last_check(&self.merge_receipt_text(language)?, &switches).as_str())
    }
}
