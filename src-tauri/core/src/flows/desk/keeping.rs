//! The library between wizards: the memory, the assistants and the upkeep.

use std::path::Path;

use super::Desk;
use crate::flows::intake::{Intake, Watch};
use crate::flows::line::known_redactor;
use crate::flows::views::*;
use crate::flows::{Input, Result, draft, memory, sync, upkeep};
use crate::library::Recipient;

impl Desk {
    /// Tidies first if a night has passed.
    pub fn overview(&self) -> Result<Overview> {
        let (mut library, today) = (self.library.snapshot()?, self.today());
        if !library.inbox.is_empty()
            && library.settings.tidied < Some(today)
            && upkeep::tidy(&self.library, today).is_ok()
        {
            library = self.library.snapshot()?;
        }
        Ok(Overview {
            has_memory: !library.entries.is_empty(),
            has_draft: draft::exists(self.library.home()),
            to_look_at: library.inbox.len() + upkeep::doubtful(&library, today).count(),
            assistants_behind: sync::view(&library, today).cards.iter().filter(|card| card.behind.count() > 0).count(),
        })
    }

    pub fn recover(&self, from_copy: bool) -> Result<()> {
        Ok(self.library.recover(from_copy)?)
    }

    pub fn back_up(&self, path: &Path) -> Result<()> {
        Ok(self.library.back_up(path)?)
    }

    pub fn restore(&self, path: &Path) -> Result<()> {
        self.session().unconfirm();
        Ok(self.library.restore(path)?)
    }

    pub fn memory(&self) -> Result<MemoryView> {
        Ok(memory::view(&self.library.snapshot()?))
    }

    pub fn edit_memory(&self, edit: MemoryEdit) -> Result<MemoryView> {
        self.session().unconfirm();
        memory::edit(&self.library, edit, self.today())?;
        self.memory()
    }

    pub fn history(&self, id: u32) -> Result<History> {
        memory::entry(&self.library.snapshot()?, id).map(memory::history)
    }

    pub fn timeline(&self) -> Result<Vec<Moment>> {
        Ok(memory::timeline(&self.library.snapshot()?))
    }

    pub fn assistant_cards(&self) -> Result<AssistantsView> {
        Ok(sync::view(&self.library.snapshot()?, self.today()))
    }

    pub fn edit_assistants(&self, edit: AssistantEdit) -> Result<AssistantsView> {
        self.session().unconfirm();
        sync::edit(&self.library, edit, self.today())?;
        self.assistant_cards()
    }

    /// The number of the card for a route, if it has one.
    pub fn card_number(&self, target: &str) -> Result<Option<u32>> {
        sync::route(target)?;
        Ok(sync::card_for(&self.library.snapshot()?, target).map(|(number, _)| number))
    }

    /// Notes that an assistant now holds everything that it may hear of.
    pub fn mark_sent(&self, target: &str) -> Result<()> {
        let (library, today) = (self.library.snapshot()?, self.today());
        let record = sync::new_record(&library, target, today)?;
        let switches = self.session().switches_of(&record, &library);
        sync::deliver(&self.library, target, &sync::profile_for(&library, &record, switches, today).given(), today)
    }

    pub fn check_arrival(&self, number: u32, answer: String) -> Result<Arrival> {
        let (library, watch) = (self.library.snapshot()?, Watch::default());
        let batch = Intake::read(vec![Input::pasted(answer)], self.today(), &watch)?
            .screened(known_redactor(&library), &watch.progress)?;
        sync::arrival(library.given_to(Recipient::Assistant(number)), &batch.lines)
    }

    pub fn upkeep(&self) -> Result<UpkeepView> {
        upkeep::view(&self.library, self.today())
    }

    pub fn edit_upkeep(&self, edit: UpkeepEdit) -> Result<UpkeepView> {
        self.session().unconfirm();
        upkeep::edit(&self.library, edit, self.today())?;
        self.upkeep()
    }

    pub fn tidy(&self) -> Result<Tidied> {
        upkeep::tidy(&self.library, self.today())
    }
}
