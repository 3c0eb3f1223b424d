//! The privacy step, the confirmation, and everything that leaves after it.

use std::path::Path;

use super::{Desk, Session};
use crate::claim::Language;
use crate::deliver::{BoxKind, Paste, Purpose};
use crate::flows::privacy::Outgoing;
use crate::flows::profile::Profile;
use crate::flows::review::Review;
use crate::flows::views::{Confirmation, PasteRequest, PrivacyView, Receipt};
use crate::flows::{Error, FlowError, Result, draft, files, sync};
use crate::formats::handoff::file_name;
use crate::library::{AssistantRecord, Given, Recipient, Snapshot};
use crate::redact::{OutgoingText, Switches};
use crate::text::{is_han, is_kana};

pub(super) struct Confirmed {
    pub profile: Profile,
    receipt: Receipt,
    /// The library as it was confirmed; absent where the profile is not in it.
    pub library: Option<Snapshot>,
}

/// The text that was previewed, which is therefore the text that is copied.
pub(super) struct Prepared {
    request: PasteRequest,
    paste: Paste,
    /// The route, and what its assistant will then hold.
    delivery: Option<(String, Given)>,
}

impl Desk {
    /// Of the open review, or else of the library.
    pub fn privacy(&self) -> Result<PrivacyView> {
        let session = self.session();
        if let Some(review) = &session.review {
            return Ok(review.outgoing().view(review.redactor.organisations(), !session.chat_inputs.is_empty()));
        }
        let library = self.library.snapshot()?;
        Ok(Outgoing::of_library(&library, session.switches(&library)).view(Vec::new(), false))
    }

    pub fn set_switches(&self, switches: Switches) -> Result<PrivacyView> {
        {
            let mut session = self.session();
            session.unconfirm();
            match &mut session.review {
                Some(review) => {
                    review.switches = switches;
                    draft::save(self.library.home(), review);
                }
                None => self.library.change_settings(|settings| settings.switches = switches)?,
            }
        }
        self.privacy()
    }

    /// Changes the switches for this desk only.
    pub fn override_switches(&self, change: impl FnOnce(&mut Switches)) -> Result<()> {
        let session = &mut *self.session();
        session.unconfirm();
        match &mut session.review {
            Some(review) => change(&mut review.switches),
            None => change(session.passing_switches.insert(self.library.snapshot()?.settings.switches)),
        }
        Ok(())
    }

    /// The person has seen what was hidden, and agrees. A review lands in the library.
    pub fn confirm(&self) -> Result<Confirmation> {
        let session = &mut *self.session();
        session.unconfirm();
        let (profile, library, not_stored) = match &mut session.review {
            Some(review) => self.store(review),
            None => {
                let library = self.library.snapshot()?;
                (
                    Profile::of(&Outgoing::of_library(&library, session.switches(&library)), self.today()),
                    Some(library),
                    None,
                )
            }
        };
        let nothing = Snapshot::default();
        let last = library.as_ref().unwrap_or(&nothing);
        let receipt = profile.receipt(last.given_to(Recipient::LastPackage), last.settings.last_package);
        if profile.claims.is_empty() {
            return Err(FlowError::NothingToSend.into());
        }
        session.confirmed = Some(Confirmed { profile, receipt, library });
        Ok(Confirmation { not_stored })
    }

    fn store(&self, review: &mut Review) -> (Profile, Option<Snapshot>, Option<Error>) {
        let stored = (!review.is_practice).then(|| {
            let applied = self.library.apply(&review.change(self.today()))?;
            review.stored_as = applied.event;
            self.library.change_settings(|settings| settings.switches = review.switches.clone())?;
            draft::discard(self.library.home())?;
            Result::Ok((applied.added, self.library.snapshot()?))
        });
        let mut outgoing = review.outgoing();
        let (library, not_stored) = match stored {
            Some(Ok((ids, library))) => {
                outgoing.claims.iter_mut().zip(ids).for_each(|(claim, id)| claim.0 = id);
                (Some(library), None)
            }
            Some(Err(error)) => (None, Some(error)),
            None => (None, None),
        };
        (Profile::of(&outgoing, self.today()), library, not_stored)
    }

    pub fn paste(&self, request: &PasteRequest) -> Result<Paste> {
        let mut session = self.session();
        let prepared = match request.update {
            Some(number) => self.prepare_update(&session, request, number)?,
            None => self.prepare_whole(session.confirmed()?, request)?,
        };
        Ok(session.prepared.insert(prepared).paste.clone())
    }

    /// Copying the last part counts as the delivery.
    pub fn part_to_copy(&self, request: &PasteRequest, index: usize) -> Result<OutgoingText> {
        let session = self.session();
        let prepared =
            session.prepared.as_ref().filter(|prepared| prepared.request == *request).ok_or(FlowError::NotConfirmed)?;
        let part = prepared.paste.parts.get(index).ok_or(FlowError::NothingToSend)?;
        if let Some((route, given)) = prepared.delivery.as_ref().filter(|_| index + 1 == prepared.paste.parts.len()) {
            // The person must get their text even if the library cannot note it.
            let _ = sync::deliver(&self.library, route, given, self.today());
            let _ = session
                .confirmed
                .as_ref()
                .filter(|_| request.update.is_none())
                .map(|confirmed| self.note_package(confirmed));
        }
        Ok(part.clone())
    }

    /// An assistant with a card hears only of its own sets, and under the stricter of its switches and the confirmed ones.
    fn prepare_whole(&self, confirmed: &Confirmed, request: &PasteRequest) -> Result<Prepared> {
        let route = sync::route(&request.route)?.1;
        let narrowed = match &confirmed.library {
            Some(library) => sync::rules_for(library, &route.id)?.map(|rules| {
                let general = &confirmed.profile.switches;
                let mut switches = sync::switches_of(rules, general);
                switches.allow.retain(|detail| general.allow.contains(detail));
                switches.without.extend(&general.without);
                sync::profile_for(library, rules, switches, self.today())
            }),
            None => None,
        };
        let profile = narrowed.as_ref().unwrap_or(&confirmed.profile);
        let purpose = if request.compare { Purpose::Compare } else { Purpose::Remember };
        let paste = profile.paste(route, request.language, purpose, request.with_extensions);
        let delivery = confirmed.library.as_ref().map(|_| (route.id.clone(), delivered(profile, &paste, route.kind)));
        Ok(Prepared { request: request.clone(), paste, delivery })
    }

    fn prepare_update(&self, session: &Session, request: &PasteRequest, number: u32) -> Result<Prepared> {
        let library = self.library.snapshot()?;
        let record = sync::record(&library, number)?;
        let profile = sync::profile_for(&library, record, session.switches_of(record, &library), self.today());
        let paste =
            sync::update(&profile, library.given_to(Recipient::Assistant(number)), &record.route, request.language)?;
        let given = delivered(&profile, &paste, sync::route(&record.route)?.1.kind);
        Ok(Prepared { request: request.clone(), paste, delivery: Some((record.route.clone(), given)) })
    }

    /// The language that most of the confirmed claims, or else the library's, are in.
    pub fn profile_language(&self) -> Result<Language> {
        match &self.session().confirmed {
            Some(confirmed) => Ok(language_of(confirmed.profile.claims.iter().map(|claim| claim.text.as_str()))),
            None => Ok(language_of(self.library.snapshot()?.held().map(|entry| entry.text()))),
        }
    }

    pub fn package_name(&self) -> Result<String> {
        Ok(file_name(self.session().confirmed()?.profile.subject.as_deref(), self.today()))
    }

    /// It becomes the baseline of the next receipt.
    pub fn package_text(&self, language: Language) -> Result<OutgoingText> {
        self.with_package(language, Ok)
    }

    pub fn save_package(&self, path: &Path, language: Language) -> Result<()> {
        self.with_package(language, |package| files::save(path, package.as_str()))
    }

    pub fn receipt(&self) -> Result<Receipt> {
        Ok(self.session().confirmed()?.receipt.clone())
    }

    fn with_package<T>(&self, language: Language, send: impl FnOnce(OutgoingText) -> Result<T>) -> Result<T> {
        let session = self.session();
        let confirmed = session.confirmed()?;
        let sent = send(confirmed.profile.package((self.clock)(), language))?;
        self.note_package(confirmed);
        Ok(sent)
    }

    /// Failing costs only the next receipt's list of changes.
    pub(super) fn note_package(&self, confirmed: &Confirmed) {
        if confirmed.library.is_some() {
            let _ = self.library.record_given(Recipient::LastPackage, &confirmed.profile.given(), Some(self.today()));
        }
    }
}

impl Session {
    pub(super) fn confirmed(&self) -> Result<&Confirmed> {
        Ok(self.confirmed.as_ref().ok_or(FlowError::NotConfirmed)?)
    }

    pub(super) fn switches(&self, library: &Snapshot) -> Switches {
        self.passing_switches.as_ref().unwrap_or(&library.settings.switches).clone()
    }

    pub(super) fn switches_of(&self, card: &AssistantRecord, library: &Snapshot) -> Switches {
        self.passing_switches.clone().unwrap_or_else(|| sync::switches_of(card, &library.settings.switches))
    }
}

/// What did not fit a chat is still owed. A settings box has no room for it later either.
fn delivered(profile: &Profile, paste: &Paste, kind: BoxKind) -> Given {
    let mut given = profile.given();
    given.retain(|_, text| kind == BoxKind::Instructions || !paste.left_out.contains(text));
    given
}

fn language_of<'a>(texts: impl Iterator<Item = &'a str>) -> Language {
    let votes = texts.map(|text| if text.contains(is_han) && !text.contains(is_kana) { 1 } else { -1 });
    if votes.sum::<isize>() > 0 { Language::Chinese } else { Language::English }
}
