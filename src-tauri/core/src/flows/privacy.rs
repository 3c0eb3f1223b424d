//! What is about to leave, and the account of what was hidden in it.

use std::collections::BTreeSet;

use super::line::{Line, Removal};
use super::views::{DetailSwitch, HeldClaim, Hidden, Piece, PrivacyView, TopicSwitch};
use crate::formats::Extension;
use crate::library::{Snapshot, StoredClaim};
use crate::redact::{HeldOut, Kind, OptIn, Released, StoredText, Switches, Topic, is_well_covered};

/// Claims on their way out, before the switches are applied.
pub struct Outgoing<'a> {
    pub claims: Vec<(u32, &'a StoredClaim, Option<&'a Removal>)>,
    /// Finds that screening left meaningless.
    pub emptied: Vec<&'a Line>,
    pub extensions: &'a [Extension<StoredText>],
    pub extension_removals: &'a [(Removal, StoredText)],
    pub switches: Switches,
    pub subject: Option<&'a str>,
}

impl<'a> Outgoing<'a> {
    pub fn of_library(library: &'a Snapshot, switches: Switches) -> Self {
        Self {
            claims: library.held().map(|entry| (entry.id, entry.claim(), None)).collect(),
            emptied: Vec::new(),
            extensions: &library.extensions,
            extension_removals: &[],
            switches,
            subject: library.settings.subject.as_deref(),
        }
    }

    pub fn view(&self, organisations: Vec<String>, can_list_secrets: bool) -> PrivacyView {
        let (mut hidden, mut held_out) = (Vec::new(), Vec::new());
        for (_, claim, removal) in &self.claims {
            let released = claim.text.release(&self.switches);
            match released.held {
                Some(reason) => held_out.push(self.held(&claim.text, reason)),
                None => hidden.extend(hidden_in(&claim.text, *removal, &released)),
            }
        }
        let outgoing = self.claims.len() - held_out.len();
        held_out.extend(self.emptied.iter().map(|line| HeldClaim {
            text: line.text().into(),
            reason: HeldOut::Meaningless,
            needs: vec![],
        }));
        for Extension { markdown } in self.extensions {
            let removal = self.extension_removals.iter().find(|(_, text)| text == markdown).map(|(removal, _)| removal);
            hidden.extend(hidden_in(markdown, removal, &markdown.release(&self.switches)));
        }
        let texts: Vec<&StoredText> = self.claims.iter().map(|(_, claim, _)| &claim.text).collect();
        let topics: Vec<_> = texts.iter().map(|text| (text.as_str(), text.topics())).collect();
        let touching = |topic| {
            topics.iter().filter(|(_, topics)| topics.contains(&topic)).map(|(text, _)| text.to_string()).collect()
        };
        PrivacyView {
            switches: self.switches.clone(),
            hidden_count: hidden.iter().map(|hidden| hidden.kinds.len()).sum(),
            hidden: hidden.into_iter().map(with_each_kind_once).collect(),
            held_out,
            details: OptIn::ALL.map(|detail| DetailSwitch { detail, values: self.values_of(detail, &texts) }).into(),
            topics: Topic::ALL.map(|topic| TopicSwitch { topic, claims: touching(topic) }).into(),
            organisations,
            well_covered: is_well_covered(&texts.iter().map(|text| text.as_str()).collect::<Vec<_>>()),
            extensions: self.released_extensions().iter().map(|released| released.text.as_str().to_owned()).collect(),
            outgoing,
            can_list_secrets,
        }
    }

    /// An extension that touches a topic which is switched off stays behind whole.
    pub fn released_extensions(&self) -> Vec<Released> {
        let released = self.extensions.iter().map(|extension| extension.markdown.release(&self.switches));
        released.filter(|released| released.held != Some(HeldOut::Topic)).collect()
    }

    fn held(&self, text: &StoredText, reason: HeldOut) -> HeldClaim {
        let needs = text
            .details()
            .difference(&self.switches.allow)
            .copied()
            .filter(|_| reason == HeldOut::Meaningless)
            .collect();
        HeldClaim { text: text.as_str().to_owned(), reason, needs }
    }

    fn values_of(&self, detail: OptIn, texts: &[&StoredText]) -> Vec<String> {
        let others = Switches {
            allow: OptIn::ALL.into_iter().filter(|other| *other != detail).collect(),
            ..Switches::default()
        };
        let mut values: BTreeSet<&str> = self.subject.into_iter().filter(|_| detail == OptIn::Name).collect();
        for text in texts.iter().filter(|text| text.details().contains(&detail)) {
            values.extend(text.release(&others).findings.into_iter().map(|finding| &text.as_str()[finding.range]));
        }
        values.into_iter().map(str::to_owned).collect()
    }
}

/// What screening stopped in a text on its way in.
pub fn stopped(text: &StoredText, removal: &Removal) -> Option<Hidden> {
    let everything = Switches { allow: OptIn::ALL.into(), ..Switches::default() };
    hidden_in(text, Some(removal), &text.release(&everything)).map(with_each_kind_once)
}

/// Its kinds are one for each detail.
fn hidden_in(stored: &StoredText, removal: Option<&Removal>, released: &Released) -> Option<Hidden> {
    let nothing = Removal::default();
    let removal = removal.unwrap_or(&nothing);
    let kinds: Vec<Kind> =
        removal.kinds.iter().copied().chain(released.findings.iter().map(|finding| finding.kind)).collect();
    let switched_off = released.findings.iter().map(|finding| &stored.as_str()[finding.range.clone()]);
    let stand_ins = removal.stand_ins.iter().chain(released.findings.iter().map(|finding| &finding.replacement));
    let original =
        if removal.original.is_empty() && !released.findings.is_empty() { stored.as_str() } else { &removal.original };
    (!kinds.is_empty()).then(|| Hidden {
        kinds,
        before: marking(original, removal.values.iter().map(String::as_str).chain(switched_off).collect()),
        after: marking(released.text.as_str(), stand_ins.map(String::as_str).collect()),
    })
}

fn with_each_kind_once(hidden: Hidden) -> Hidden {
    Hidden { kinds: BTreeSet::from_iter(hidden.kinds).into_iter().collect(), ..hidden }
}

fn marking(text: &str, values: BTreeSet<&str>) -> Vec<Piece> {
    let mut marks = vec![false; text.len()];
    for value in values.into_iter().filter(|value| !value.trim().is_empty()) {
        text.match_indices(value).for_each(|(at, _)| marks[at..at + value.len()].fill(true));
    }
    Piece::joined(text.char_indices().map(|(at, letter)| (&text[at..at + letter.len_utf8()], marks[at])))
}
