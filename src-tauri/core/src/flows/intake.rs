//! From inputs to screened lines: the steps that both wizards start with.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Mutex, PoisonError};

use chrono::NaiveDate;

use super::line::{Line, Removal};
use super::views::Found;
use super::{Input, Result};
use crate::claim::{Claim, Origin};
use crate::deliver::is_own_paste;
use crate::distil::Distiller;
use crate::formats::{self, Extension, Package, Warning, is_bare_deletion, is_steering, without_hidden_text};
use crate::item::{Account, Conversation, Item};
use crate::progress::{Progress, Stage};
use crate::redact::{Redactor, StoredText};
use crate::sources::{self, Report, SourceError};

const EARLY_MEMORIES: usize = 12;
/// Progress and Cancel wait for a step.
const BYTES_A_STEP: usize = 2500;

/// What another thread can see of an intake, and stop it by.
#[derive(Default)]
pub struct Watch {
    pub progress: Progress,
    pub early: Mutex<Vec<String>>,
}

pub struct Intake {
    pub inputs: Vec<Input>,
    distiller: Distiller,
    packages: Vec<Package>,
    accounts: Vec<Account>,
    report: Report,
    warnings: BTreeSet<Warning>,
}

/// Everything found so far, screened.
#[derive(Default)]
pub struct Batch {
    pub lines: Vec<Line>,
    pub extensions: Vec<Extension<StoredText>>,
    /// What screening took out of the extensions.
    pub extension_removals: Vec<(Removal, StoredText)>,
    pub warnings: BTreeSet<Warning>,
    pub subject: Option<String>,
    pub found: Found,
    /// The names of the files.
    pub source: String,
    pub redactor: Redactor,
}

impl Intake {
    pub fn read(inputs: Vec<Input>, today: NaiveDate, watch: &Watch) -> Result<Self> {
        let (mut distiller, mut documents, mut accounts) = (Distiller::new(today), Vec::new(), Vec::new());
        let mut warnings = BTreeSet::new();
        let report = sources::read(&inputs, &watch.progress, &mut |item| match item {
            Item::Conversation(chat) => distiller.add_conversation(without_own_pastes(chat)),
            Item::Note(note) if is_own_paste(&note.text) => {}
            Item::Note(mut note) => {
                let removed;
                (note.text, removed) = without_hidden_text(&note.text);
                warnings.extend(removed);
                watch.show_early(&note.text);
                distiller.add_note(note);
            }
            Item::Account(account) => accounts.extend((accounts.len() < 10).then_some(account)),
            Item::Document(document) => documents.push(document),
            Item::Persona { .. } | Item::Experience { .. } => drop(warnings.insert(Warning::AboutTheAssistant)),
        })?;
        let mut packages = formats::parse(&documents)?;
        let chats = packages.iter_mut().flat_map(|package| std::mem::take(&mut package.chats));
        chats.for_each(|chat| distiller.add_conversation(without_own_pastes(chat)));
        warnings.extend(packages.iter().flat_map(|package| &package.warnings));
        distiller.read_on(&watch.progress)?;
        Ok(Self { inputs, distiller, packages, accounts, report, warnings })
    }

    pub fn of_claims(claims: Vec<Claim>, today: NaiveDate) -> Self {
        let (inputs, accounts, report, warnings) = Default::default();
        let packages = vec![Package { claims, ..Package::default() }];
        Self { inputs, distiller: Distiller::new(today), packages, accounts, report, warnings }
    }

    pub fn of_chat(chat: Conversation, today: NaiveDate) -> Result<Self> {
        let mut intake = Self::of_claims(Vec::new(), today);
        intake.distiller.add_conversation(without_own_pastes(chat));
        intake.read_on(&Progress::default()).map(|()| intake)
    }

    pub fn packages(&self) -> &[Package] {
        &self.packages
    }

    pub fn has_unread(&self) -> bool {
        self.distiller.has_unread()
    }

    pub fn has_chats(&self) -> bool {
        self.report.messages > 0
    }

    pub fn read_on(&mut self, progress: &Progress) -> Result<()> {
        Ok(self.distiller.read_on(progress)?)
    }

    /// `redactor` brings what is already known of the person.
    pub fn screened(&self, mut redactor: Redactor, progress: &Progress) -> Result<Batch> {
        let packaged = self.packages.iter().flat_map(|package| &package.claims).map(|claim| (claim.clone(), true));
        let disputed = self.packages.iter().flat_map(|package| &package.disputed).map(|claim| (claim.clone(), false));
        let candidates = self.distiller.candidates(progress)?;
        let distilled =
            candidates.iter().map(|found| (visible(&found.claim), found.selected || found.claim.retraction));
        let claims: Vec<(Claim, bool)> = packaged.chain(disputed).chain(distilled).collect();
        let mut warnings = self.warnings.clone();
        let extensions = self.packages.iter().flat_map(|package| &package.extensions);
        let extensions: Vec<String> =
            extensions.map(|extension| without_steering(&extension.markdown, &mut warnings)).collect();

        let subject = self.subject();
        self.accounts.iter().for_each(|account| redactor.know(account));
        redactor.know(&Account { name: subject.clone(), ..Account::default() });
        let contexts = || candidates.iter().flat_map(|found| &found.contexts);
        let tagged: BTreeMap<_, _> = contexts().filter_map(|it| Some((&*it.text, it.names.as_deref()?))).collect();
        let untagged = contexts().filter(|it| it.names.is_none()).map(|it| &*it.text);
        let texts = texts_of(&claims, untagged.chain(extensions.iter().map(String::as_str)));
        progress.begin(Stage::Hiding, (tagged.len() + texts.len() + claims.len()) as u64);
        for (text, names) in tagged.into_iter().take_while(|_| !progress.is_cancelled()) {
            redactor.learn_tagged(text, names);
            progress.advance(1);
        }
        for step in steps(&texts).take_while(|_| !progress.is_cancelled()) {
            redactor.learn(step);
            progress.advance(step.len() as u64);
        }
        let mut quotes = HashMap::new();
        let screened = claims.iter().take_while(|_| !progress.is_cancelled()).inspect(|_| progress.advance(1));
        let lines =
            screened.map(|(claim, selected)| Line::screened(claim, *selected, &redactor, &mut quotes)).collect();
        if progress.is_cancelled() {
            return Err(SourceError::Cancelled.into());
        }
        let (extensions, extension_removals) = screened_extensions(&extensions, &redactor);
        let source =
            self.inputs.iter().map(Input::name).filter(|name| !name.is_empty()).take(3).collect::<Vec<_>>().join(", ");
        let source = redactor.screen(&source).text.as_str().to_owned();
        Ok(Batch { lines, extensions, extension_removals, warnings, subject, found: self.found(), source, redactor })
    }

    fn found(&self) -> Found {
        let more_to_read = self.distiller.has_unread();
        let read_back_to = self.distiller.read_back_to().filter(|_| more_to_read);
        Found { report: self.report.clone(), more_to_read, read_back_to, waiting: 0 }
    }

    fn subject(&self) -> Option<String> {
        let named = self
            .packages
            .iter()
            .map(|package| &package.subject)
            .chain(self.accounts.iter().map(|account| &account.name));
        let is_a_name = |name: &String| {
            name.chars().count() <= 60 && !is_steering(name) && !name.contains(|c: char| c.is_ascii_digit() || c == '@')
        };
        named.flatten().map(|name| without_hidden_text(name).0.trim().to_owned()).find(is_a_name)
    }
}

impl Watch {
    fn show_early(&self, note: &str) {
        let mut early = self.early.lock().unwrap_or_else(PoisonError::into_inner);
        if early.len() < EARLY_MEMORIES && note.len() < 300 {
            early.push(Redactor::new().screen(note).text.as_str().to_owned());
        }
    }
}

/// What Handoff itself gave an assistant is no news of the person.
fn without_own_pastes(mut chat: Conversation) -> Conversation {
    chat.messages.retain(|message| !is_own_paste(&message.text));
    chat
}

fn visible(claim: &Claim) -> Claim {
    claim.reworded(without_hidden_text(&claim.text).0, |text| without_hidden_text(text).0)
}

/// A claim from a chat, and its quotes, are parts of the messages in `others`. A bare deletion has no words, and the
/// model would take some ids for names.
fn texts_of<'a>(claims: &'a [(Claim, bool)], others: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let titles = claims.iter().flat_map(|(claim, _)| &claim.evidence).flat_map(|seen| &seen.title);
    let has_own_words =
        |claim: &&Claim| claim.origin != Origin::Chat && !is_bare_deletion(&claim.text, claim.external_id.as_deref());
    let texts = claims.iter().map(|(claim, _)| claim).filter(has_own_words).map(|claim| &claim.text);
    titles.chain(texts).map(String::as_str).chain(others).collect::<BTreeSet<_>>().into_iter().collect()
}

fn steps<'a>(texts: &'a [&'a str]) -> impl Iterator<Item = &'a [&'a str]> {
    let mut bytes = 0;
    texts.split_inclusive(move |text| {
        bytes += text.len();
        let is_full = bytes >= BYTES_A_STEP;
        bytes = if is_full { 0 } else { bytes };
        is_full
    })
}

/// An extension cannot be chosen line by line, so its steering lines go.
fn without_steering(markdown: &str, warnings: &mut BTreeSet<Warning>) -> String {
    let (dropped, kept): (Vec<_>, Vec<_>) = markdown.lines().enumerate().partition(|(_, line)| is_steering(line));
    if !dropped.is_empty() {
        warnings.insert(Warning::SteeringInExtension);
    }
    let heading = dropped.first().filter(|(at, _)| *at == 0).map(|_| "## …");
    heading.into_iter().chain(kept.into_iter().map(|(_, line)| line)).collect::<Vec<_>>().join("\n")
}

fn screened_extensions(
    texts: &[String],
    redactor: &Redactor,
) -> (Vec<Extension<StoredText>>, Vec<(Removal, StoredText)>) {
    let screened = |text: &String| {
        let screened = redactor.screen(text);
        (Extension { markdown: screened.text.clone() }, (Removal::of(text, &screened), screened.text))
    };
    texts.iter().map(screened).unzip()
}
