//! The persona and the records on an assistant's card: read, screened, compared and confirmed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::brief;
use super::rewrite::{self, Rewrite};
use crate::claim::Language;
use crate::flows::views::{CharacterOffer, CharacterView, PersonaChange, PersonaValue};
use crate::flows::{FlowError, Input, Result};
use crate::formats::agent::persona;
use crate::formats::{is_steering, without_hidden_text};
use crate::item::Item;
use crate::library::Character;
use crate::persona::{Experience, Persona, PersonaField};
use crate::progress::Progress;
use crate::redact::{OutgoingText, Redactor, StoredText, Switches, last_check};
use crate::sources::{self, Limit, SourceError, limits::NOTES};
use crate::text::{one_line, opening};

const LONGEST_TEXT: usize = 1000;
/// Some thousands of lessons. The model reads them all for names.
const ALL_RECORD_BYTES: usize = 256 << 10;

pub fn view(character: &Character) -> CharacterView {
    let (records, projects) = brief::counts(&character.experiences);
    let value = |field| PersonaValue { field, value: character.persona.get(&field).map(|it| it.as_str().to_owned()) };
    let brief = character.brief.as_ref().map(|it| brief::converted(it, |text| Some(text.as_str().to_owned())));
    CharacterView { persona: PersonaField::ALL.map(value).into(), records, projects, brief }
}

/// Nothing for a text that steers an assistant, or that is no more than its private details.
pub fn screened(text: &str, redactor: &Redactor) -> Option<StoredText> {
    let text = one_line(&without_hidden_text(text).0);
    let screened = redactor.screen(opening(&text, LONGEST_TEXT));
    let is_lost = screened.meaningless && !screened.findings.is_empty();
    (!text.is_empty() && !is_lost && !is_steering(&text)).then_some(screened.text)
}

/// One agent's persona and records, screened. The person's memories beside them are passed over.
pub fn read(inputs: &[Input], mut redactor: Redactor) -> Result<Character> {
    let (mut agents, mut fields, mut experiences) = (BTreeSet::new(), Persona::new(), BTreeMap::new());
    sources::read(inputs, &Progress::default(), &mut |item| match item {
        Item::Persona { agent, fields: found } => {
            agents.insert(agent);
            fields.extend(found);
        }
        Item::Experience { agent, key, experience } if experiences.len() < NOTES => {
            agents.insert(agent);
            experiences.insert(key, experience);
        }
        _ => {}
    })?;
    if agents.len() != 1 {
        return Err(FlowError::NotOneAgent { found: agents.len() }.into());
    }
    let persona = fields.iter().filter_map(|(field, value)| Some((*field, screened(value, &redactor)?))).collect();
    let told: BTreeSet<&str> = experiences.values().flat_map(texts).map(String::as_str).collect();
    if told.iter().map(|text| text.len()).sum::<usize>() > ALL_RECORD_BYTES {
        let name = inputs.first().map(Input::name).unwrap_or_default();
        return Err(SourceError::PastLimit { name, limit: Limit::DocumentSize }.into());
    }
    redactor.learn(&Vec::from_iter(told));
    let screen = |text: Option<String>| screened(&text?, &redactor);
    let experiences = experiences.into_iter().filter_map(|(key, experience)| {
        let experience = match experience {
            Experience::Project => Experience::Project,
            Experience::Task { lesson, confidence, failure } => {
                Experience::Task { lesson: screen(lesson), confidence, failure: screen(failure) }
            }
            Experience::ErrorPattern { text, times } => Experience::ErrorPattern { text: screen(Some(text))?, times },
        };
        Some((key, experience))
    });
    Ok(Character { persona, experiences: experiences.collect(), ..Character::default() })
}

fn texts<T>(experience: &Experience<T>) -> Vec<&T> {
    match experience {
        Experience::Project => Vec::new(),
        Experience::Task { lesson, failure, .. } => lesson.iter().chain(failure).collect(),
        Experience::ErrorPattern { text, .. } => vec![text],
    }
}

pub fn offer(held: &Character, found: &Character) -> CharacterOffer {
    let changes = found.persona.iter().filter_map(|(field, new)| {
        let old = held.persona.get(field).map(|old| old.as_str().to_owned());
        (old.as_deref() != Some(new.as_str())).then(|| PersonaChange { field: *field, old, new: new.as_str().into() })
    });
    let fresh = found.experiences.iter().filter(|(key, experience)| held.experiences.get(*key) != Some(experience));
    let texts: BTreeSet<&str> = fresh.clone().flat_map(|(_, it)| texts(it)).map(StoredText::as_str).collect();
    let texts = texts.into_iter().map(str::to_owned).collect();
    CharacterOffer { changes: changes.collect(), records: fresh.count(), texts }
}

fn released(persona: &Persona<StoredText>, switches: &Switches) -> Persona {
    let release = |(field, value): (&PersonaField, &StoredText)| {
        let released = value.release(switches);
        let is_bare = released.findings.is_empty() && released.held != Some(crate::redact::HeldOut::Topic);
        let text = last_check(released.text.as_str(), switches).as_str().to_owned();
        (is_bare || released.held.is_none()).then_some((*field, text))
    };
    persona.iter().filter_map(release).collect()
}

/// To paste beside the profile, or to load before it.
pub fn text(persona: &Persona<StoredText>, switches: &Switches, language: Language) -> Option<OutgoingText> {
    let heading = match language {
        Language::English => "## Your persona (this describes you, not the user)",
        Language::Chinese => "## 你的角色（描述的是你，不是用户）",
    };
    let fields = released(persona, switches);
    let lines: String = fields.iter().map(|(field, value)| persona::line(*field, value, language) + "\n").collect();
    (!fields.is_empty()).then(|| last_check(&format!("{heading}\n{lines}"), switches))
}

/// A field whose value the card got from this file stays as it is, with whatever screening took out.
pub fn written_back(
    path: &Path,
    persona: &Persona<StoredText>,
    switches: &Switches,
    language: Language,
) -> Result<Rewrite> {
    let (old, mut fields) = (rewrite::read(path)?, released(persona, switches));
    if fields.is_empty() {
        return Err(FlowError::NothingToSend.into());
    }
    for (field, value) in persona::read(old.as_deref().unwrap_or_default()) {
        let as_stored = screened(&value, &Redactor::new());
        if as_stored.as_ref().map(StoredText::as_str) == persona.get(&field).map(StoredText::as_str) {
            fields.remove(&field);
        }
    }
    let new = persona::with_fields(old.as_deref().unwrap_or_default(), &fields, language);
    Ok(Rewrite { path: path.to_owned(), old, new })
}
