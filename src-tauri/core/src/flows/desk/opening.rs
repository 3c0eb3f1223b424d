//! Reading inputs into a wizard, and leaving it.

use std::sync::Arc;

use super::{Desk, Session, locked};
use crate::flows::agents::projects;
use crate::flows::intake::{Batch, Intake, Watch};
use crate::flows::line::known_redactor;
use crate::flows::merge::Merge;
use crate::flows::review::Review;
use crate::flows::secrets::secrets_in;
use crate::flows::views::{Found, ReadingView, SecretSighting, Wizard};
use crate::flows::{FlowError, Input, Result, draft};
use crate::library::{LibraryError, Snapshot};
use crate::sources;

impl Desk {
    /// Leads to a merge for a package, or once there is a memory. During a review, the inputs are added to it.
    /// With `practice` it is always a review, and neither the library nor the draft is touched.
    pub fn open(&self, inputs: Vec<Input>, practice: bool) -> Result<Wizard> {
        self.open_as(inputs, practice, None)
    }

    pub fn open_merge(&self, inputs: Vec<Input>) -> Result<()> {
        self.open_as(inputs, false, Some(Wizard::Merge)).map(drop)
    }

    fn open_as(&self, mut inputs: Vec<Input>, practice: bool, wanted: Option<Wizard>) -> Result<Wizard> {
        let watch = self.fresh_watch();
        let mut held = locked(&self.intake);
        let library = self.library_for(practice)?;
        let is_open = |review: &Review| !review.is_practice && review.stored_as.is_none();
        let adds = !practice && wanted.is_none() && self.session().review.as_ref().is_some_and(is_open);
        if let Some(earlier) = held.as_ref().filter(|_| adds) {
            // Alone, a file that cannot be used says why; with the others, it is weighed against them.
            sources::read(&inputs, &watch.progress, &mut drop)?;
            inputs.splice(0..0, earlier.inputs.iter().filter(|input| input.still_exists()).cloned());
        }
        let intake = Intake::read(inputs, self.today(), &watch)?;
        let batch = screened(&intake, &library, &watch)?;
        let is_merge = !practice && !adds && (!intake.packages().is_empty() || !library.entries.is_empty());
        let wizard = wanted.unwrap_or(if is_merge { Wizard::Merge } else { Wizard::Review });
        let chat_inputs = if intake.has_chats() { intake.inputs.clone() } else { Vec::new() };
        if wizard == Wizard::Merge {
            let merge = Some(Merge::new(batch, library, &watch.progress)?);
            *self.session() = Session { merge, chat_inputs, ..Session::default() };
        } else {
            let mut session = self.session();
            let mut review = session.review.take().filter(|_| adds).unwrap_or_else(|| blank_review(&library, practice));
            review.take(batch, &library, false);
            draft::save(self.library.home(), &review);
            *session = Session { review: Some(review), chat_inputs, ..Session::default() };
        }
        *held = Some(intake);
        Ok(wizard)
    }

    pub fn start_blank(&self) -> Result<()> {
        let review = blank_review(&self.library_for(false)?, false);
        self.replace_session(Some(review));
        Ok(())
    }

    pub fn resume(&self) -> Result<()> {
        self.replace_session(Some(draft::load(self.library.home())?));
        Ok(())
    }

    /// Ends the open wizard. A review's draft goes with it, and so does a draft that was never resumed.
    pub fn close(&self) -> Result<()> {
        let keeps_draft = {
            let session = self.session();
            session.merge.is_some()
                || session.merged.is_some()
                || session.review.as_ref().is_some_and(|review| review.is_practice)
        };
        self.replace_session(None);
        if keeps_draft { Ok(()) } else { draft::discard(self.library.home()) }
    }

    pub fn reading(&self) -> ReadingView {
        let watch = locked(&self.watch).clone();
        ReadingView { counts: watch.progress.counts(), early: locked(&watch.early).clone() }
    }

    pub fn cancel(&self) {
        locked(&self.watch).progress.cancel();
    }

    /// Reads another round of chats. What it finds waits until the person asks to see it.
    pub fn read_on(&self) -> Result<Found> {
        let mut held = locked(&self.intake);
        let intake = held.as_mut().ok_or(FlowError::NothingOpen)?;
        let watch = self.fresh_watch();
        let practice = self.session().review.as_ref().is_some_and(|review| review.is_practice);
        let library = self.library_for(practice)?;
        intake.read_on(&watch.progress)?;
        let batch = screened(intake, &library, &watch)?;
        let mut session = self.session();
        if let Some(merge) = &mut session.merge {
            merge.take(batch, &watch.progress)?;
            return Ok(merge.found());
        }
        let review = session.review()?;
        review.take(batch, &library, true);
        Ok(review.found())
    }

    /// Reads every round that is left, and starts the open review afresh from all of them.
    pub fn read_all(&self) -> Result<()> {
        let mut held = locked(&self.intake);
        let (intake, watch) = (held.as_mut().ok_or(FlowError::NothingOpen)?, self.fresh_watch());
        while intake.has_unread() && !watch.progress.is_cancelled() {
            intake.read_on(&watch.progress)?;
        }
        let practice = self.session().review()?.is_practice;
        let library = self.library_for(practice)?;
        let mut review = blank_review(&library, practice);
        review.take(screened(intake, &library, &watch)?, &library, false);
        self.session().review = Some(review);
        Ok(())
    }

    /// The passwords, keys and numbers in all of the person's messages.
    pub fn pasted_secrets(&self) -> Result<Vec<SecretSighting>> {
        let inputs = Some(self.session().chat_inputs.clone())
            .filter(|inputs| !inputs.is_empty())
            .ok_or(FlowError::NothingOpen)?;
        secrets_in(&inputs, &Watch::default().progress)
    }

    pub(super) fn replace_session(&self, review: Option<Review>) {
        self.cancel();
        let mut intake = locked(&self.intake);
        (*intake, *self.session()) = (None, Session { review, ..Session::default() });
    }

    /// Stops whatever was being read.
    fn fresh_watch(&self) -> Arc<Watch> {
        let watch = Arc::<Watch>::default();
        std::mem::replace(&mut *locked(&self.watch), watch.clone()).progress.cancel();
        watch
    }

    /// A folder that cannot be used must not keep somebody from moving their profile.
    fn library_for(&self, practice: bool) -> Result<Snapshot> {
        match (!practice).then(|| self.library.snapshot()) {
            None | Some(Err(LibraryError::LibraryReadOnly)) => Ok(Snapshot::default()),
            Some(snapshot) => Ok(snapshot?),
        }
    }
}

fn screened(intake: &Intake, library: &Snapshot, watch: &Watch) -> Result<Batch> {
    let mut batch = intake.screened(known_redactor(library), &watch.progress)?;
    projects::place(&mut batch.lines, &intake.inputs, &library.settings.project_folders);
    Ok(batch)
}

fn blank_review(library: &Snapshot, practice: bool) -> Review {
    let mut review = Review::default();
    (review.switches, review.is_practice, review.redactor) =
        (library.settings.switches.clone(), practice, known_redactor(library));
    review
}
