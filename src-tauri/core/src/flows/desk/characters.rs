//! The persona and the lessons on an assistant's card, which is named by its route.

use std::path::Path;

use super::Desk;
use crate::claim::Language;
use crate::flows::agents::rewrite::{self, Rewrite};
use crate::flows::agents::{self, brief, character};
use crate::flows::line::known_redactor;
use crate::flows::views::{CharacterOffer, CharacterView, FilesPreview};
use crate::flows::{FlowError, Input, Result};
use crate::library::Character;
use crate::persona::PersonaField;
use crate::redact::OutgoingText;

impl Desk {
    pub fn character(&self, target: String) -> Result<CharacterView> {
        Ok(character::view(&self.held_character(&target)?))
    }

    /// An empty value clears the field.
    pub fn set_persona(&self, target: String, field: PersonaField, value: String) -> Result<CharacterView> {
        let screened = character::screened(&value, &known_redactor(&self.library.snapshot()?));
        if screened.is_none() && !value.trim().is_empty() {
            return Err(FlowError::EmptyText.into());
        }
        self.change_character(target, |held| {
            held.persona.remove(&field);
            held.persona.extend(screened.map(|value| (field, value)));
        })
    }

    /// Reads one agent's files, and holds what they offer until `accept_character`.
    pub fn offer_character(&self, target: String, inputs: Vec<Input>) -> Result<CharacterOffer> {
        let found = character::read(&inputs, known_redactor(&self.library.snapshot()?))?;
        let offer = character::offer(&self.held_character(&target)?, &found);
        self.session().offered = Some((target, found));
        Ok(offer)
    }

    pub fn accept_character(&self, target: String, fields: Vec<PersonaField>, records: bool) -> Result<CharacterView> {
        let offered = self.session().offered.take_if(|(offered_to, _)| *offered_to == target);
        let (_, mut found) = offered.ok_or(FlowError::NothingOpen)?;
        found.persona.retain(|field, _| fields.contains(field));
        found.experiences.retain(|_, _| records);
        if found == Character::default() {
            return self.character(target);
        }
        let mut experiences = self.held_character(&target)?.experiences;
        experiences.extend(found.experiences);
        let brief = brief::distil(&experiences)?;
        self.change_character(target, |held| {
            held.persona.extend(found.persona);
            (held.experiences, held.brief) = (experiences, brief);
        })
    }

    pub fn persona_text(&self, target: &str, language: Language) -> Result<Option<OutgoingText>> {
        let library = self.library.snapshot()?;
        let card = agents::card(&library, target, self.today())?;
        Ok(character::text(&card.character.persona, &self.session().switches_of(&card, &library), language))
    }

    pub fn preview_persona(&self, target: &str, path: &Path, language: Language) -> Result<FilesPreview> {
        Ok(rewrite::preview(&[self.persona_file(target, path, language)?]))
    }

    /// `token` is the preview's.
    pub fn write_persona(&self, target: &str, path: &Path, language: Language, token: &str) -> Result<()> {
        let rewrites = [self.persona_file(target, path, language)?];
        rewrite::check_previewed(&rewrites, token)?;
        rewrite::write(&rewrites)
    }

    fn persona_file(&self, target: &str, path: &Path, language: Language) -> Result<Rewrite> {
        let library = self.library.snapshot()?;
        let card = agents::card(&library, target, self.today())?;
        character::written_back(path, &card.character.persona, &self.session().switches_of(&card, &library), language)
    }

    fn held_character(&self, target: &str) -> Result<Character> {
        Ok(agents::card(&self.library.snapshot()?, target, self.today())?.character)
    }

    fn change_character(&self, target: String, change: impl FnOnce(&mut Character)) -> Result<CharacterView> {
        self.session().unconfirm();
        let number = agents::card_number(&self.library, &target, self.today())?;
        self.library.change_assistant(number, |record| change(&mut record.character))?;
        self.character(target)
    }
}
