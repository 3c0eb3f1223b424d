//! Keeps each assistant in step: what it may hear of, what it was given, and what arrived.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::agents::brief;
use super::line::Line;
use super::privacy::Outgoing;
use super::profile::Profile;
use super::views::{Arrival, AssistantCard, AssistantEdit, AssistantsView, Behind, Lost, Settled};
use super::{FlowError, Result};
use crate::claim::Set;
use crate::compare::{Class, Statement, compare};
use crate::deliver::{self, Assistant, BoxKind, Paste, Purpose, Route, Wishes};
use crate::library::{Activity, AssistantRecord, Given, Library, LibraryError, Recipient, Snapshot};
use crate::redact::{StoredText, Switches};

pub fn route(target: &str) -> Result<(&'static Assistant, &'static Route)> {
    Ok(deliver::route(target).ok_or_else(|| FlowError::UnknownTarget { target: target.chars().take(40).collect() })?)
}

/// The card for a route. A retired assistant's card is never taken up again.
pub fn card_for<'a>(library: &'a Snapshot, route: &str) -> Option<(u32, &'a AssistantRecord)> {
    let mut cards = library.assistants.iter().map(|(number, record)| (*number, record));
    cards.find(|(_, record)| record.route == route && record.activity != Activity::Retired)
}

/// The card whose sets and switches apply to a route: its own, or else another of the same assistant's.
pub fn rules_for<'a>(library: &'a Snapshot, target: &str) -> Result<Option<&'a AssistantRecord>> {
    let siblings = route(target)?.0.routes.iter().map(|route| route.id.as_str());
    Ok([target].into_iter().chain(siblings).find_map(|route| card_for(library, route)).map(|(_, record)| record))
}

pub fn record(library: &Snapshot, number: u32) -> Result<&AssistantRecord> {
    Ok(library.assistants.get(&number).ok_or(LibraryError::ChangedElsewhere)?)
}

/// The person's hidden words hold for every assistant.
pub fn switches_of(record: &AssistantRecord, general: &Switches) -> Switches {
    Switches { hidden_words: general.hidden_words.clone(), ..record.switches.as_ref().unwrap_or(general).clone() }
}

pub fn profile_for(library: &Snapshot, record: &AssistantRecord, switches: Switches, today: NaiveDate) -> Profile {
    let mut outgoing = Outgoing::of_library(library, switches);
    outgoing.claims.retain(|(_, claim, _)| record.hears_of(&claim.set));
    if record.sets.is_some() {
        outgoing.extensions = &[];
    }
    let mut profile = Profile::of(&outgoing, today);
    let release = |text: &StoredText| Some(text.release(&outgoing.switches)).filter(|it| it.held.is_none());
    profile.brief = record.character.brief.as_ref().map(|it| brief::converted(it, |text| Some(release(text)?.text)));
    profile
}

pub fn behind(given: &Given, present: &Given) -> Behind {
    let (given_texts, present_texts): (BTreeSet<_>, BTreeSet<_>) =
        (given.values().collect(), present.values().collect());
    let mut behind = Behind::default();
    for (id, text) in present.iter().filter(|(_, text)| !given_texts.contains(text)) {
        match given.get(id) {
            Some(old) => behind.corrections.push(Settled { winner: text.clone(), loser: old.clone() }),
            None => behind.additions.push(text.clone()),
        }
    }
    behind.to_forget = given
        .iter()
        .filter(|(id, text)| !present.contains_key(id) && !present_texts.contains(text))
        .map(|(_, text)| text.clone())
        .collect();
    behind
}

/// A box that is overwritten gets the whole text. Changes go to a chat, since an import box cannot forget.
pub fn update(profile: &Profile, given: &Given, target: &str, language: crate::claim::Language) -> Result<Paste> {
    let (assistant, own_route) = route(target)?;
    let behind = behind(given, &profile.given());
    if behind.count() == 0 {
        return Err(FlowError::NothingToSend.into());
    }
    if given.is_empty() || own_route.kind == BoxKind::Instructions {
        return Ok(profile.paste(own_route, language, Purpose::Remember, false));
    }
    let chat = [own_route].into_iter().chain(&assistant.routes).find(|route| route.kind == BoxKind::Chat);
    let route = &Route { kind: BoxKind::Chat, ..chat.unwrap_or(own_route).clone() };
    let corrections: Vec<_> = behind.corrections.iter().map(|it| (it.winner.as_str(), it.loser.as_str())).collect();
    let wishes = Wishes { route, language, purpose: Purpose::Update, switches: &profile.switches };
    Ok(deliver::update(&behind.additions, &corrections, &behind.to_forget, &wishes))
}

/// Notes a delivery, and makes the assistant's card if it has none.
pub fn deliver(library: &Library, target: &str, given: &Given, today: NaiveDate) -> Result<()> {
    let snapshot = library.snapshot()?;
    let number = match card_for(&snapshot, target) {
        Some((number, _)) => number,
        None => library.add_assistant(&new_record(&snapshot, target, today)?)?,
    };
    Ok(library.record_given(Recipient::Assistant(number), given, Some(today))?)
}

pub fn new_record(library: &Snapshot, target: &str, today: NaiveDate) -> Result<AssistantRecord> {
    let (sets, switches) =
        rules_for(library, target)?.map(|rules| (rules.sets.clone(), rules.switches.clone())).unwrap_or_default();
    Ok(AssistantRecord { sets, switches, ..AssistantRecord::new(target, today) })
}

pub fn view(library: &Snapshot, today: NaiveDate) -> AssistantsView {
    let card = |(number, record): (&u32, &AssistantRecord)| {
        let switches = switches_of(record, &library.settings.switches);
        let present = || profile_for(library, record, switches.clone(), today).given();
        let is_active = record.activity == Activity::Active;
        AssistantCard {
            number: *number,
            route: record.route.clone(),
            started: record.started,
            activity: record.activity,
            last_sent: record.last_sent,
            behind: if is_active {
                behind(library.given_to(Recipient::Assistant(*number)), &present())
            } else {
                Behind::default()
            },
            sets: record.sets.clone(),
            allow: switches.allow.clone(),
            without: switches.without.clone(),
        }
    };
    let in_use = library.held().map(|entry| entry.claim().set.clone()).filter(|set| *set != Set::Everywhere);
    let sets: BTreeSet<Set> = [Set::Personal, Set::Work].into_iter().chain(in_use).collect();
    AssistantsView { cards: library.assistants.iter().map(card).collect(), sets: sets.into_iter().collect() }
}

pub fn edit(library: &Library, edit: AssistantEdit, today: NaiveDate) -> Result<()> {
    let snapshot = library.snapshot()?;
    match edit {
        AssistantEdit::Add { route } if card_for(&snapshot, &route).is_some() => {}
        AssistantEdit::Add { route } => drop(library.add_assistant(&new_record(&snapshot, &route, today)?)?),
        AssistantEdit::Activity { number, activity } => {
            library.change_assistant(number, |record| record.activity = activity)?
        }
        AssistantEdit::Sets { number, sets } => library.change_assistant(number, |record| record.sets = sets)?,
        AssistantEdit::Switches { number, allow, without } => {
            library.change_assistant(number, |record| {
                record.switches = Some(Switches { allow, without, hidden_words: Vec::new() })
            })?;
        }
        AssistantEdit::SendAgain { number, claims } => {
            let mut given = snapshot.given_to(Recipient::Assistant(number)).clone();
            given.retain(|claim, _| !claims.contains(claim));
            library.record_given(Recipient::Assistant(number), &given, None)?;
        }
        AssistantEdit::Remove { number } => library.remove_assistant(number)?,
    }
    Ok(())
}

pub fn arrival(given: &Given, answer: &[Line]) -> Result<Arrival> {
    let sent: Vec<Statement> = given.values().map(|text| text.as_str().into()).collect();
    let heard: Vec<Statement> = answer.iter().map(|line| line.text().into()).collect();
    // Both ways, since an assistant may join two claims in one line or divide one.
    let (of_heard, of_sent) =
        (compare(&sent, &heard, &Default::default())?, compare(&heard, &sent, &Default::default())?);
    let mut arrival = Arrival::default();
    for (at, (claim, text)) in given.iter().enumerate() {
        let about_it = of_heard.iter().enumerate().filter(|(_, verdict)| verdict.against == Some(at));
        let lost = |instead| Lost { claim: *claim, given: text.clone(), instead };
        if of_sent[at].class == Class::Existing || about_it.clone().any(|(_, verdict)| verdict.class == Class::Existing)
        {
            arrival.kept.push(text.clone());
        } else if let Some((line, _)) = about_it.clone().next() {
            arrival.changed.push(lost(Some(heard[line].text.to_owned())));
        } else {
            arrival.lost.push(lost(None));
        }
    }
    let is_matched =
        |line: usize| of_sent.iter().any(|verdict| verdict.class == Class::Existing && verdict.against == Some(line));
    let besides = (0..heard.len()).filter(|line| of_heard[*line].class == Class::New && !is_matched(*line));
    arrival.besides = besides.map(|line| heard[line].text.to_owned()).collect();
    Ok(arrival)
}
