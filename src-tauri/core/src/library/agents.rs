//! What is kept about coding agents. Of the lines in their files there are only salted hashes.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::{OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::records::Json;
use super::{Library, Result};
use crate::persona::{Brief, Experience, Persona};
use crate::redact::StoredText;

/// Old copies of a file, as on other branches of a repository, are understood this many writes back.
const BLOCKS_KEPT: u32 = 500;

/// The mark of what each line of a block says, by the line's own mark.
pub type BlockLines = BTreeMap<String, String>;

/// The part of an assistant's card that is about the assistant itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Character {
    pub persona: Persona<StoredText>,
    /// By a hash of the record that each came from.
    pub experiences: BTreeMap<String, Experience<StoredText>>,
    /// Absent until the records reach the threshold.
    pub brief: Option<Brief<StoredText>>,
    /// Marks of what the person deleted from its files by hand.
    pub deleted: BTreeSet<String>,
}

impl Character {
    pub(super) fn remove_texts(&mut self, goes: impl Fn(&str) -> bool) {
        let stays = |text: &StoredText| !goes(text.as_str());
        self.persona.retain(|_, value| stays(value));
        self.experiences.retain(|_, experience| match experience {
            Experience::Project => true,
            Experience::Task { lesson, failure, .. } => lesson.iter().chain(&*failure).all(stays),
            Experience::ErrorPattern { text, .. } => stays(text),
        });
        for list in self.brief.iter_mut().flat_map(|brief| [&mut brief.lessons, &mut brief.errors]) {
            list.retain(|item| stays(&item.text));
        }
    }
}

impl Library {
    pub fn block(&self, id: &str) -> Result<Option<BlockLines>> {
        self.read(|connection| {
            let found = connection.query_row("SELECT body FROM blocks WHERE id = ?", [id], |row| row.get(0));
            Ok(found.optional()?.map(|Json(lines)| lines))
        })
    }

    pub fn record_blocks(&self, blocks: &[(&str, &BlockLines)]) -> Result<()> {
        self.write(|transaction| {
            for (id, lines) in blocks {
                transaction.execute("INSERT OR REPLACE INTO blocks VALUES (?, ?)", params![id, Json(lines)])?;
            }
            let trim = "DELETE FROM blocks WHERE rowid NOT IN (SELECT rowid FROM blocks ORDER BY rowid DESC LIMIT ?)";
            Ok(transaction.execute(trim, [BLOCKS_KEPT]).map(drop)?)
        })
    }
}
