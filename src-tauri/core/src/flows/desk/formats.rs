//! The confirmed profile in other tools' formats.

use std::fs;
use std::path::Path;

use super::{Desk, Session};
use crate::claim::Language;
use crate::flows::privacy::Outgoing;
use crate::flows::profile::Profile;
use crate::flows::{FlowError, Result, files, parcel};
use crate::formats::{Format, Parcel, Written, mem};

impl Desk {
    pub fn format_name(&self, format: Format) -> Result<String> {
        Ok(format.file_name(self.session().confirmed()?.profile.subject.as_deref(), self.today()))
    }

    /// The retracted claims that a format with deletions would quote. It can be asked before confirming.
    pub fn quoted_deletions(&self) -> Result<Vec<String>> {
        let session = self.session();
        let is_apart = session.review.as_ref().is_some_and(|review| review.is_practice);
        let library = (!is_apart).then(|| self.library.snapshot()).transpose()?;
        let outgoing = match (&session.review, &library) {
            (Some(review), _) => review.outgoing(),
            (None, Some(library)) => Outgoing::of_library(library, session.switches(library)),
            (None, None) => return Ok(Vec::new()),
        };
        let (profile, now) = (Profile::of(&outgoing, self.today()), (self.clock)());
        let records = parcel::of(&profile, library.as_ref(), session.retractions(), now, Language::English).records;
        let quoted = records.iter().filter(|record| record.claim.retraction && !record.is_bare());
        Ok(quoted.map(|record| record.claim.text.as_str().to_owned()).collect())
    }

    /// A format that is a folder has no text.
    pub fn format_text(&self, format: Format, language: Language) -> Result<Option<String>> {
        self.with_parcel(language, |parcel| match parcel.write(format) {
            Written::File(text) => Ok(Some(text)),
            Written::Folder(_) => Ok(None),
        })
    }

    pub fn save_format(&self, path: &Path, format: Format, language: Language) -> Result<()> {
        self.with_parcel(language, |parcel| match parcel.write(format) {
            Written::File(text) => files::save(path, &text),
            Written::Folder(files) => save_bundle(path, &files),
        })
    }

    fn with_parcel<T>(&self, language: Language, send: impl FnOnce(Parcel) -> Result<T>) -> Result<T> {
        let session = self.session();
        let confirmed = session.confirmed()?;
        let (library, now) = (confirmed.library.as_ref(), (self.clock)());
        let sent = send(parcel::of(&confirmed.profile, library, session.retractions(), now, language))?;
        self.note_package(confirmed);
        Ok(sent)
    }
}

impl Session {
    fn retractions(&self) -> &[crate::library::StoredClaim] {
        self.review.as_ref().map_or(&[], |review| &review.retractions)
    }
}

/// Only an empty folder or an earlier bundle of ours is written into.
fn save_bundle(folder: &Path, bundle: &[(&str, String)]) -> Result<()> {
    let is_own = fs::read_to_string(folder.join(mem::MANIFEST)).is_ok_and(|manifest| mem::is_own_manifest(&manifest));
    if !is_own && fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(FlowError::NotSaved { cause: std::io::ErrorKind::DirectoryNotEmpty.to_string() }.into());
    }
    bundle.iter().try_for_each(|(path, text)| files::save_with_folders(&folder.join(path), text))
}
