//! Commands for the persona and the lessons on an assistant's card.

use handoff_core::flows::Desk;
use handoff_core::flows::views::CharacterOffer;
use handoff_core::persona::PersonaField;

use crate::agent_arguments::PersonaCommand;
use crate::terminal::{ask, inputs, name_of, require_terminal, show, show_json, tell};
use crate::{Failure, Outcome, agents};

pub fn run(desk: &Desk, target: String, command: PersonaCommand) -> Outcome {
    let language = desk.profile_language()?;
    match command {
        PersonaCommand::Show { json: true } => show_json(&desk.character(target)?),
        PersonaCommand::Show { json: false } => {
            desk.persona_text(&target, language)?.map_or(Ok(()), |text| show(text.as_str().trim_end()))
        }
        PersonaCommand::Set { field, value } => Ok(desk.set_persona(target, field, value).map(drop)?),
        PersonaCommand::Read { paths, yes, accept } => {
            let offer = desk.offer_character(target.clone(), inputs(paths)?)?;
            tell_offer(&offer);
            let (fields, records) = match accept {
                Some(fields) => (fields, false),
                None if yes => (PersonaField::ALL.into(), true),
                None => ask_each(&offer)?,
            };
            let card = desk.accept_character(target, fields, records)?;
            let brief = if card.brief.is_some() { "A brief goes out with its memory." } else { "No brief yet." };
            tell(format!("Records on the card: {}. Projects: {}. {brief}", card.records, card.projects));
            Ok(())
        }
        PersonaCommand::Write { file, yes } => {
            let preview = desk.preview_persona(&target, &file, language)?;
            agents::confirm(&preview, yes)?;
            desk.write_persona(&target, &file, language, &preview.token)?;
            agents::tell_written(&preview);
            Ok(())
        }
    }
}

fn tell_offer(offer: &CharacterOffer) {
    for change in &offer.changes {
        let old = change.old.as_ref().map(|old| format!(" (was: {old})")).unwrap_or_default();
        tell(format!("{}: {}{old}", name_of(change.field), change.new));
    }
    offer.texts.iter().for_each(|text| tell(format!("From its records: {text}")));
}

fn ask_each(offer: &CharacterOffer) -> Result<(Vec<PersonaField>, bool), Failure> {
    require_terminal("--yes")?;
    let mut fields = Vec::new();
    for change in &offer.changes {
        if ask(&format!("Take the new {}? [y/N]", name_of(change.field)))? == Some('y') {
            fields.push(change.field);
        }
    }
    Ok((fields, offer.records > 0 && ask(&format!("Take {} records? [y/N]", offer.records))? == Some('y')))
}
