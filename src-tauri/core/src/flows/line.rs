//! A claim that has been screened and waits for the person's decision.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::views::{Quote, Row};
use super::{FlowError, Result};
use crate::claim::{Certainty, Claim, Origin, Section, Set};
use crate::compare::normalised;
use crate::formats::{is_steering, without_hidden_text};
use crate::library::{Entry, Snapshot, Step, StoredClaim, is_opaque};
use crate::redact::{Kind, OptIn, Redactor, Screened, StoredText, Switches};
use crate::text::{one_line, opening};

const LONGEST_TYPED: usize = 4000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub claim: StoredClaim,
    /// Ticked by default, and part of bulk actions.
    pub suggested: bool,
    pub steering: bool,
    pub meaningless: bool,
    pub removal: Removal,
}

/// What screening took out of a text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Removal {
    pub kinds: Vec<Kind>,
    pub stand_ins: Vec<String>,
    /// The text as it was, with its secrets masked. It is shown, and never saved.
    #[serde(skip)]
    pub original: String,
    #[serde(skip)]
    pub values: Vec<String>,
}

impl Removal {
    pub fn of(text: &str, screened: &Screened) -> Self {
        let (mut removal, mut copied) = (Self::default(), 0);
        for finding in &screened.findings {
            let may_show = matches!(
                finding.kind,
                Kind::Address | Kind::Person | Kind::PrivateDetail | Kind::Host | Kind::UserName
            );
            let value = if may_show { &text[finding.range.clone()] } else { "••••••" };
            removal.original.extend([&text[copied..finding.range.start], value]);
            removal.values.push(value.to_owned());
            removal.kinds.push(finding.kind);
            removal.stand_ins.push(finding.replacement.clone());
            copied = finding.range.end;
        }
        if copied > 0 {
            removal.original += &text[copied..];
        }
        removal
    }
}

impl Line {
    /// `quotes` remembers texts that were screened before, as many claims share a title or a sentence.
    pub fn screened(
        claim: &Claim,
        suggested: bool,
        redactor: &Redactor,
        quotes: &mut HashMap<String, StoredText>,
    ) -> Self {
        let text = match claim.origin {
            Origin::Chat => {
                claim.evidence.iter().take(1).fold(claim.text.clone(), |text, seen| uncut(text, &seen.quote, redactor))
            }
            _ => claim.text.clone(),
        };
        let screened = redactor.screen(&text);
        let removal = Removal::of(&text, &screened);
        let is_secret = |kind: &Kind| {
            matches!(
                kind,
                Kind::Password | Kind::Code | Kind::Card | Kind::GovernmentId | Kind::Contact | Kind::PrivateDetail
            )
        };
        let is_about_an_address =
            removal.kinds.contains(&Kind::Address) && !screened.text.details().contains(&OptIn::City);
        let is_about_a_secret =
            claim.origin == Origin::Chat && (removal.kinds.iter().any(is_secret) || is_about_an_address);
        let status = claim.project.iter().filter_map(|project| project.status.as_deref());
        let steering = status.chain([claim.text.as_str()]).any(is_steering);
        quotes.insert(claim.text.clone(), screened.text.clone());
        let mut stored = claim.reworded(screened.text, |text| {
            quotes.entry(text.clone()).or_insert_with(|| redactor.screen(text).text).clone()
        });
        // Another tool's id is text too, and could carry anything.
        stored.external_id.take_if(|id| !is_opaque(id) && !redactor.screen(id).findings.is_empty());
        stored.set = set_for(&stored, false);
        Self {
            claim: stored,
            suggested: suggested && !is_about_a_secret && !steering && !screened.meaningless,
            steering,
            meaningless: screened.meaningless,
            removal,
        }
    }

    pub fn typed(section: Section, text: &str, redactor: &mut Redactor) -> Result<Self> {
        let text = one_line(&without_hidden_text(opening(text, LONGEST_TYPED)).0);
        redactor.learn(&[&text]);
        let line = Self::screened(&Claim::new(section, text, Origin::Typed), true, redactor, &mut HashMap::new());
        if line.meaningless || !line.text().chars().any(char::is_alphanumeric) {
            return Err(FlowError::EmptyText.into());
        }
        Ok(Self { suggested: true, steering: false, ..line })
    }

    pub fn text(&self) -> &str {
        self.claim.text.as_str()
    }

    /// The same for the same words, however they are spelt.
    pub fn key(&self) -> (String, bool) {
        (normalised(self.text()), self.claim.retraction)
    }
}

/// A clause may start or end inside a private value, and half a value is not recognised. This gives it the other half.
fn uncut(mut text: String, quote: &str, redactor: &Redactor) -> String {
    const LEAST_BYTES: usize = 3;
    for finding in redactor.redact(quote, &Switches::default()).findings {
        let (value, lower) = (&quote[finding.range], text.to_lowercase());
        if lower.contains(&value.to_lowercase()) {
            continue;
        }
        let halves = value.char_indices().skip(1).map(|(at, _)| value.split_at(at));
        let ends_with = |part: &str| part.len() >= LEAST_BYTES && lower.ends_with(&part.to_lowercase());
        let starts_with = |part: &str| part.len() >= LEAST_BYTES && lower.starts_with(&part.to_lowercase());
        if let Some((_, rest)) = halves.clone().filter(|(start, _)| ends_with(start)).last() {
            text += rest;
        } else if let Some((start, _)) = halves.clone().find(|(_, rest)| starts_with(rest)) {
            text.insert_str(0, start);
        }
    }
    text
}

/// The claim in the person's own words, with all else as it was.
pub fn reworded(claim: &StoredClaim, text: StoredText) -> StoredClaim {
    let mut claim = StoredClaim { text, origin: Origin::Typed, certainty: Certainty::Stated, ..claim.clone() };
    if !claim.text.topics().is_empty() && claim.set == Set::Everywhere {
        claim.set = Set::Personal;
    }
    claim
}

/// A sensitive topic stays personal wherever it was said; how to answer holds everywhere.
pub fn set_for(claim: &StoredClaim, is_from_work: bool) -> Set {
    match &claim.set {
        _ if !claim.text.topics().is_empty() => Set::Personal,
        Set::Project { .. } => claim.set.clone(),
        _ if claim.hard_rule || matches!(claim.section, Section::Communication | Section::Boundaries) => {
            Set::Everywhere
        }
        _ if is_from_work => Set::Work,
        _ => Set::Personal,
    }
}

/// A redactor that knows the names and places marked in these claims.
pub fn redactor_for<'a>(claims: impl Iterator<Item = &'a StoredClaim>, subject: Option<&str>) -> Redactor {
    let mut redactor = Redactor::new();
    redactor.know(&crate::item::Account { name: subject.map(str::to_owned), ..Default::default() });
    claims.for_each(|claim| redactor.learn_marked(&claim.text));
    redactor
}

pub fn known_redactor(library: &Snapshot) -> Redactor {
    redactor_for(library.entries.iter().map(Entry::claim), library.settings.subject.as_deref())
}

pub fn row(id: u32, claim: &StoredClaim, switches: &Switches) -> Row {
    let released = claim.text.release(switches);
    Row {
        id,
        section: claim.section,
        text: claim.text.as_str().to_owned(),
        outgoing: (!released.findings.is_empty()).then(|| released.text.as_str().to_owned()),
        date: claim.own_date(),
        certainty: claim.certainty,
        origin: claim.origin,
        kept: true,
        hard_rule: claim.hard_rule,
        core: claim.core,
        set: claim.set.clone(),
        status: claim.project.as_ref().and_then(|project| Some(project.status.as_ref()?.as_str().to_owned())),
        times_seen: claim.evidence.len(),
        details: claim.text.details().into_iter().collect(),
        topics: claim.text.topics().into_iter().collect(),
        held: released.held,
        steering: false,
    }
}

/// For the person's own screen, where opt-in details are no secret.
pub fn quotes(claim: &StoredClaim) -> Vec<Quote> {
    let quote = |seen: &crate::claim::Evidence<StoredText>| Quote {
        provider: seen.provider.clone(),
        conversation: seen.conversation.clone(),
        title: seen.title.as_ref().map(|title| title.as_str().to_owned()),
        date: seen.date,
        quote: seen.quote.as_str().to_owned(),
    };
    claim.evidence.iter().map(quote).collect()
}

/// The name may stand in a package's header and file name only when its switch is on.
pub fn releasable_subject<'a>(subject: Option<&'a str>, switches: &Switches) -> Option<&'a str> {
    let is_whole = |name: &&str| Redactor::new().redact(name, switches).text.as_str() == *name;
    subject.filter(|_| switches.allow.contains(&OptIn::Name)).filter(is_whole)
}

/// The history that an agent's files kept beside their facts.
pub fn struck_values<'a>(claims: impl Iterator<Item = &'a StoredClaim>) -> impl Iterator<Item = Step> {
    claims.filter(|claim| claim.retraction && claim.origin == Origin::Saved).cloned().map(Step::Past)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_find_about_somebody_elses_trouble_is_not_ticked() {
        let claim = Claim::new(Section::Facts, "My sister has lupus and I cook for her".to_owned(), Origin::Chat);
        assert!(!Line::screened(&claim, true, &Redactor::new(), &mut HashMap::new()).suggested);
    }

    #[test]
    fn a_clause_cut_inside_a_value_gets_the_whole_value() {
        let whole = |text: &str, quote| uncut(text.to_owned(), quote, &Redactor::new());
        assert_eq!(
            whole("My email is kit84@example", "my email is kit84@example.org, ok?"),
            "My email is kit84@example.org"
        );
        assert_eq!(whole("Alder Road is my home", "14 Alder Road is my home"), "14 Alder Road is my home");
        assert_eq!(whole("I row", "I row, and my email is kit84@example.org"), "I row");
    }
}
