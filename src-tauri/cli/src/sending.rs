//! Commands by which a profile leaves, and those that keep track of where it went.

use handoff_core::claim::Language;
use handoff_core::flows::views::{PasteRequest, PrivacyView, Receipt};
use handoff_core::flows::{Desk, Error, FlowError};
use handoff_core::formats::Format;
use handoff_core::library::Activity;
use serde_json::json;

use crate::arguments::{Export, Prompt, SwitchFlags};
use crate::terminal::{ask, name_of, plain, require_terminal, show, show_json, tell};
use crate::{Outcome, files};

pub fn export(desk: &Desk, export: Export) -> Outcome {
    if !export.paths.is_empty() {
        files::open(desk, export.paths)?;
    }
    desk.override_switches(|own| export.switches.apply(own))?;
    let privacy = desk.privacy()?;
    if !matches!(export.format, Format::Handoff | Format::Mem) {
        desk.quoted_deletions()?.iter().for_each(|text| tell(format!("Goes along as a deletion: {text}")));
    }
    if !export.yes {
        tell_hidden(&privacy);
        require_terminal("--yes")?;
        if ask(&format!("Write a package of {} claims? [y/N]", privacy.outgoing))? != Some('y') {
            return Err(Error::from(FlowError::NotConfirmed).into());
        }
    }
    desk.confirm()?;
    let language = export.language.map_or_else(|| desk.profile_language(), Ok)?;
    match (&export.output, export.format) {
        (Some(path), Format::Handoff) => desk.save_package(path, language)?,
        (Some(path), format) => desk.save_format(path, format, language)?,
        (None, Format::Handoff) => show(desk.package_text(language)?.as_str().trim_end())?,
        (None, format) => show(desk.format_text(format, language)?.unwrap_or_default().trim_end())?,
    }
    export.output.iter().for_each(|path| tell(format!("Saved to {}", path.display())));
    tell_receipt(&desk.receipt()?, privacy.held_out.len());
    Ok(())
}

fn tell_hidden(privacy: &PrivacyView) {
    for hidden in &privacy.hidden {
        let kinds: Vec<String> = hidden.kinds.iter().map(ToString::to_string).collect();
        tell(format!("Hidden ({}): {}", kinds.join(", "), plain(&hidden.after)));
    }
    privacy.held_out.iter().for_each(|held| tell(format!("Held out: {}", held.text)));
    tell(format!("Details hidden: {}. Some may have been missed, so read the package through.", privacy.hidden_count));
    if !privacy.well_covered {
        tell("Less is caught in this language.");
    }
}

fn tell_receipt(receipt: &Receipt, held_out: usize) {
    let sections: Vec<String> =
        receipt.per_section.iter().map(|(section, count)| format!("{} {count}", section.name())).collect();
    tell(format!(
        "Claims: {}. Details hidden: {}. Claims held out: {held_out}.",
        sections.join(", "),
        receipt.hidden_count
    ));
    if let Some(since) = &receipt.since_last {
        tell(format!(
            "Since the last package: {} added, {} updated, {} removed.",
            since.added.len(),
            since.updated.len(),
            since.removed.len()
        ));
    }
    receipt.unverified.iter().for_each(|text| tell(format!("Unverified: {text}")));
    tell("Whoever has this package has your portrait. Keep it to your own tools, and out of public places.");
}

pub fn prompt(desk: &Desk, prompt: Prompt) -> Outcome {
    let update = if prompt.changes { desk.card_number(&prompt.target)? } else { None };
    if let Some(file) = prompt.file {
        files::open(desk, vec![file])?;
    } else if desk.persona_text(&prompt.target, Language::English)?.is_some() {
        tell(format!("Its persona goes separately: `handoff persona show --for {}`.", prompt.target));
    }
    use_switches(desk, &prompt.switches, update)?;
    let paste = (|| {
        if update.is_none() {
            desk.confirm()?;
        }
        let language: Language = prompt.language.map_or_else(|| desk.profile_language(), Ok)?;
        desk.paste(&PasteRequest {
            route: prompt.target,
            compare: prompt.compare,
            with_extensions: prompt.extensions,
            update,
            language,
        })
    })();
    let (parts, limit, left_out) = match paste {
        Ok(paste) => (paste.parts, paste.limit, paste.left_out.len()),
        Err(Error::Flow(FlowError::NothingToSend)) if update.is_some() => (Vec::new(), None, 0),
        Err(error) => return Err(error.into()),
    };
    if prompt.json {
        return show_json(&json!({ "parts": parts, "limit": limit, "left_out": left_out }));
    }
    for (number, part) in (1..).zip(&parts) {
        if parts.len() > 1 {
            tell(format!("--- Part {number} of {}: paste it by itself ---", parts.len()));
        }
        show(part.as_str())?;
    }
    match (parts.len(), left_out) {
        (0, _) => tell("It is up to date."),
        (_, 1..) => tell(format!("Claims that did not fit: {left_out}.")),
        _ => {}
    }
    Ok(())
}

pub fn sent(desk: &Desk, target: &str, switches: &SwitchFlags) -> Outcome {
    use_switches(desk, switches, desk.card_number(target)?)?;
    desk.mark_sent(target)?;
    tell(format!("Recorded: {target} is up to date."));
    Ok(())
}

/// Flags start from the switches of the assistant's card, where it has one.
pub fn use_switches(desk: &Desk, flags: &SwitchFlags, card: Option<u32>) -> Outcome {
    if !flags.is_empty() {
        let card = card
            .map(|number| desk.assistant_cards().map(|view| view.cards.into_iter().find(|card| card.number == number)));
        let card = card.transpose()?.flatten();
        desk.override_switches(|own| {
            card.into_iter().for_each(|card| (own.allow, own.without) = (card.allow, card.without));
            flags.apply(own);
        })?;
    }
    Ok(())
}

pub fn status(desk: &Desk, json: bool) -> Outcome {
    let cards = desk.assistant_cards()?.cards;
    if json {
        let row = |card: &handoff_core::flows::views::AssistantCard| json!({ "number": card.number, "name": card.route, "behind": card.behind.count(), "state": card.activity, "last_sent": card.last_sent });
        return show_json(&json!({ "assistants": Vec::from_iter(cards.iter().map(row)) }));
    }
    for card in &cards {
        let state = match card.behind.count() {
            _ if card.activity != Activity::Active => name_of(card.activity),
            0 => "up to date".to_owned(),
            count => format!("{count} behind"),
        };
        show(format!("{:3}  {:22} {state}", card.number, card.route))?;
    }
    Ok(())
}
