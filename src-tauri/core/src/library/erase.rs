//! Erasing for good: from the file, its free pages and its copies.

use std::collections::HashSet;
use std::fs;

use rusqlite::{Connection, params};

use super::file::FILE_NAME;
use super::records::{Json, fingerprint};
use super::snapshot::{bodies, change_settings, rows, salt};
use super::{AssistantRecord, Library, LibraryError, Result, StoredClaim, inbox};
use crate::compare::normalised;
use crate::formats::{Extension, heading_of};
use crate::redact::{Redactor, StoredText};

impl Library {
    /// Every version of the claim goes, and every quote of it elsewhere. Only fingerprints stay.
    pub fn erase(&self, id: u32) -> Result<()> {
        self.wipe(|connection| {
            let versions = bodies(connection, &format!("SELECT id, body FROM versions WHERE claim = {id}"))?;
            let (_, latest) = versions.last_key_value().ok_or(LibraryError::ChangedElsewhere)?;
            let portable_id = super::ids::of_claim(&salt(connection)?, id, latest);
            let traces = Traces::of(versions.values());
            connection.execute(
                "INSERT INTO refusals SELECT DISTINCT fingerprint, NULL FROM versions WHERE claim = ?",
                [id],
            )?;
            connection.execute("DELETE FROM claims WHERE id = ?", [id])?;
            scrub_given(connection, id, &traces)?;
            scrub_versions(connection, &traces)?;
            scrub_inbox(connection, &traces)?;
            scrub_extensions(connection, &traces)?;
            scrub_assistants(connection, &traces)?;
            change_settings(connection, |settings| {
                let is_named = |name: &String| name.split_whitespace().any(|word| traces.holds(word));
                settings.subject.take_if(|name| is_named(name));
                settings.erased.push(portable_id);
            })
        })
    }

    pub fn erase_extension(&self, heading: &str) -> Result<()> {
        self.wipe(|connection| {
            for (id, extension) in bodies::<Extension<StoredText>>(connection, "SELECT id, body FROM extensions")? {
                if heading_of(extension.markdown.as_str()) == heading {
                    connection.execute("DELETE FROM extensions WHERE id = ?", [id])?;
                }
            }
            Ok(())
        })
    }

    /// Works on a damaged or newer library too.
    pub fn erase_everything(&self) -> Result<()> {
        let _lock = self.lock()?;
        self.remove_copies()?;
        for path in [self.path(), self.home.join(format!("{FILE_NAME}-journal"))] {
            if path.exists() {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    /// SQLite zeroes what `work` deletes. Earlier changes can no longer be undone, as they may have held it.
    fn wipe(&self, work: impl FnOnce(&Connection) -> Result<()>) -> Result<()> {
        let _lock = self.lock()?;
        self.write_locked(|transaction| {
            work(transaction)?;
            transaction.execute_batch(
                "UPDATE settings SET undo_floor = (SELECT coalesce(max(id), 0) FROM events);
                 DELETE FROM inbox WHERE accepted_in IS NOT NULL",
            )?;
            Ok(self.remove_copies()?)
        })
    }
}

/// The wordings and quotes of an erased claim, normalised.
struct Traces {
    wordings: HashSet<String>,
    quotes: HashSet<String>,
    chats: HashSet<String>,
}

impl Traces {
    fn of<'a>(claims: impl Iterator<Item = &'a StoredClaim> + Clone) -> Self {
        let evidence = claims.clone().flat_map(|claim| &claim.evidence);
        Self {
            wordings: claims.map(|claim| normalised(claim.text.as_str())).filter(|text| !text.is_empty()).collect(),
            quotes: evidence.clone().map(|seen| normalised(seen.quote.as_str())).collect(),
            chats: evidence.filter_map(|seen| seen.conversation.clone()).collect(),
        }
    }

    fn holds(&self, word: &str) -> bool {
        self.wordings.iter().any(|wording| wording.contains(&normalised(word)))
    }

    fn is_wording(&self, text: &str) -> bool {
        self.wordings.contains(&normalised(text))
    }

    fn show_in(&self, text: &str) -> bool {
        let text = normalised(text);
        self.quotes.contains(&text) || self.wordings.iter().any(|wording| text.contains(wording))
    }

    /// True if the claim's evidence had to change. A chat's title goes too, since it sums up what was said.
    fn scrub(&self, claim: &mut StoredClaim) -> bool {
        let before = claim.evidence.clone();
        for seen in &mut claim.evidence {
            if self.show_in(seen.quote.as_str()) {
                seen.quote = claim.text.clone();
            }
            seen.title.take_if(|_| seen.conversation.as_ref().is_some_and(|chat| self.chats.contains(chat)));
        }
        claim.evidence != before
    }
}

fn scrub_given(connection: &Connection, id: u32, traces: &Traces) -> Result<()> {
    let given: Vec<(i64, u32, String)> =
        rows(connection, "SELECT rowid, claim, text FROM given", |row| row.try_into())?;
    for (row, _, _) in given.iter().filter(|(_, claim, text)| *claim == id || traces.is_wording(text)) {
        connection.execute("DELETE FROM given WHERE rowid = ?", [row])?;
    }
    Ok(())
}

fn scrub_versions(connection: &Connection, traces: &Traces) -> Result<()> {
    let salt = salt(connection)?;
    for (id, mut claim) in bodies::<StoredClaim>(connection, "SELECT id, body FROM versions")? {
        if traces.is_wording(claim.text.as_str()) {
            // The same words in another claim's history, or a retracted twin.
            connection
                .execute("DELETE FROM versions WHERE fingerprint = ?", [fingerprint(&salt, claim.text.as_str())])?;
        } else if traces.scrub(&mut claim) {
            connection.execute("UPDATE versions SET body = ? WHERE id = ?", params![Json(claim), id])?;
        }
    }
    let orphans = "DELETE FROM claims WHERE id NOT IN (SELECT claim FROM versions WHERE state != ?)";
    connection.execute(orphans, [Json(super::State::Declined)])?;
    Ok(())
}

fn scrub_inbox(connection: &Connection, traces: &Traces) -> Result<()> {
    for (id, mut remark) in inbox::waiting(connection)? {
        if traces.show_in(remark.claim.text.as_str()) {
            connection.execute("DELETE FROM inbox WHERE id = ?", [id])?;
        } else if traces.scrub(&mut remark.claim) {
            inbox::update(connection, id, &remark)?;
        }
    }
    Ok(())
}

fn scrub_assistants(connection: &Connection, traces: &Traces) -> Result<()> {
    for (number, mut record) in bodies::<AssistantRecord>(connection, "SELECT number, body FROM assistants")? {
        record.character.remove_texts(|text| traces.show_in(text));
        connection.execute("UPDATE assistants SET body = ? WHERE number = ?", params![Json(record), number])?;
    }
    Ok(())
}

fn scrub_extensions(connection: &Connection, traces: &Traces) -> Result<()> {
    for (id, Extension { markdown }) in bodies::<Extension<StoredText>>(connection, "SELECT id, body FROM extensions")?
    {
        let mut lines = markdown.as_str().lines();
        let kept: Vec<&str> = lines.next().into_iter().chain(lines.filter(|line| !traces.show_in(line))).collect();
        if kept.len() < markdown.as_str().lines().count() {
            let mut redactor = Redactor::new();
            redactor.learn_marked(&markdown);
            let rest = Extension { markdown: redactor.screen(&kept.join("\n")).text };
            connection.execute("UPDATE extensions SET body = ? WHERE id = ?", params![Json(rest), id])?;
        }
    }
    Ok(())
}
