//! Where readers put what they find. It drops repeats, keeps the counts and passes items on.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::hash::{BuildHasher, Hash, RandomState};
use std::io;

use chrono::NaiveDateTime;
use sha2::{Digest, Sha256};

use super::limits::{
    ALL_DOCUMENT_BYTES, ALL_NOTE_BYTES, LABEL_BYTES, MESSAGE_BYTES, MESSAGES, NOTES, RECORD_OBJECTS, SENTENCE_BYTES,
    past,
};
use super::{Limit, Report, Skip, Skipped, SourceError};
use crate::item::{Conversation, Document, Item, Message, Note};
use crate::progress::Progress;
use crate::text::opening;

const MOST_WARNINGS: usize = 20;
const LONGEST_ID: usize = 200;
const LONGEST_NOTE: usize = 20_000;

/// A file that an export's own list promises.
pub struct Promise {
    pub file: String,
    /// What its reader would call `met` with, should the file have been renamed or unpacked.
    pub content: String,
    pub is_link: bool,
}

pub struct Harvest<'a> {
    sink: &'a mut (dyn FnMut(Item) + Send),
    progress: &'a Progress,
    report: Report,
    hasher: RandomState,
    seen: HashSet<u64>,
    chat_providers: BTreeSet<&'static str>,
    /// Notes that a later chat may replace or withdraw.
    provisional: BTreeMap<String, (Option<NaiveDateTime>, Vec<Note>)>,
    promises: Vec<Promise>,
    met: HashSet<u64>,
    document_bytes: usize,
    document_objects: usize,
    note_bytes: usize,
    provisional_bytes: usize,
    has_own_notes: bool,
    has_known_file: bool,
}

impl<'a> Harvest<'a> {
    pub fn new(sink: &'a mut (dyn FnMut(Item) + Send), progress: &'a Progress) -> Self {
        Self {
            sink,
            progress,
            report: Report::default(),
            hasher: RandomState::new(),
            seen: HashSet::new(),
            chat_providers: BTreeSet::new(),
            provisional: BTreeMap::new(),
            promises: Vec::new(),
            met: HashSet::new(),
            document_bytes: 0,
            document_objects: 0,
            note_bytes: 0,
            provisional_bytes: 0,
            has_own_notes: false,
            has_known_file: false,
        }
    }

    /// A chat that comes twice, as from an older and a newer export, gives each message once.
    pub fn chat(&mut self, provider: &'static str, id: &str, title: Option<String>, mut messages: Vec<Message>) {
        messages.retain(|message| !message.text.trim().is_empty());
        let Some(first) = messages.first() else { return self.skip(Skip::Empty) };
        let id = if id.is_empty() {
            made_up_id(&format!("{title:?}{:?}{}", first.date, first.text.trim()))
        } else {
            short_id(id)
        };
        let mut place = 0;
        messages.retain(|message| {
            place += 1;
            self.is_new_message((provider, &id, place, message.text.trim()))
        });
        self.conversation(Conversation { provider, id, title, messages });
    }

    /// For messages that have already been checked for repeats.
    pub fn conversation(&mut self, mut chat: Conversation) {
        if chat.messages.is_empty() {
            return;
        }
        for message in &mut chat.messages {
            let text = message.text.trim();
            if text.len() < message.text.len() || text.len() > MESSAGE_BYTES {
                message.text = opening(text, MESSAGE_BYTES).to_owned();
            }
            let dates = [self.report.first_date, self.report.last_date, message.date].into_iter().flatten();
            (self.report.first_date, self.report.last_date) = (dates.clone().min(), dates.max());
        }
        chat.id = short_id(&chat.id);
        chat.title = chat.title.filter(|title| !title.trim().is_empty() && title.len() <= LABEL_BYTES);
        if self.is_new((chat.provider, &chat.id)) {
            self.report.conversations += 1;
            self.progress.count_conversation();
        }
        self.report.messages += chat.messages.len();
        self.chat_providers.insert(chat.provider);
        (self.sink)(Item::Conversation(chat));
    }

    pub fn is_new_message(&mut self, key: impl Hash) -> bool {
        if self.seen.len() >= MESSAGES {
            self.skip(Skip::TooLarge);
            return false;
        }
        let is_new = self.is_new(key);
        if !is_new {
            self.skip(Skip::Duplicate);
        }
        is_new
    }

    pub fn note(&mut self, mut note: Note) {
        note.text = note.text.trim().to_owned();
        note.heading.take_if(|heading| heading.len() > LABEL_BYTES);
        let sentences = 1 + note.text.matches(['.', '!', '?', '\n', '。', '！', '？']).count();
        let bytes = note.text.len().max(sentences * SENTENCE_BYTES);
        if note.text.len() > LONGEST_NOTE || self.note_bytes + bytes > ALL_NOTE_BYTES || self.report.notes >= NOTES {
            self.skip(Skip::TooLarge);
        } else if note.text.chars().any(char::is_alphanumeric)
            && self.is_new((&note.text, note.ended, note.from_history))
        {
            self.report.notes += 1;
            self.note_bytes += bytes;
            self.report.providers.insert(note.provider.to_owned());
            self.has_own_notes |= !(note.provider == "gemini" && note.peripheral);
            (self.sink)(Item::Note(note));
        }
    }

    /// Of all the notes offered under one `slot`, only the newest are passed on, once everything is read.
    pub fn newest(&mut self, slot: &str, time: Option<NaiveDateTime>, notes: impl FnOnce() -> Vec<Note>) {
        let is_newest = self.provisional.get(slot).map_or(self.provisional.len() < NOTES, |(held, _)| time > *held);
        if !is_newest {
            return;
        }
        let bytes = |notes: &[Note]| slot.len() + notes.iter().map(|note| note.text.len() + 100).sum::<usize>();
        let (notes, replaced) = (notes(), self.provisional.get(slot).map_or(0, |(_, notes)| bytes(notes)));
        let total = self.provisional_bytes - replaced + bytes(&notes);
        if total > ALL_DOCUMENT_BYTES {
            return self.skip(Skip::TooLarge);
        }
        self.provisional_bytes = total;
        self.provisional.insert(slot.to_owned(), (time, notes));
    }

    pub fn document(&mut self, name: String, text: String) -> io::Result<()> {
        self.document_bytes += text.len();
        self.document_objects += text.matches('{').count();
        if self.document_bytes > ALL_DOCUMENT_BYTES || self.document_objects > RECORD_OBJECTS {
            return Err(past(Limit::DocumentSize));
        }
        self.report.documents += 1;
        (self.sink)(Item::Document(Document { name, text }));
        Ok(())
    }

    /// An account, a persona or an agent's record.
    pub fn other(&mut self, item: Item) {
        self.has_own_notes |= !matches!(item, Item::Account(_));
        (self.sink)(item);
    }

    pub fn skip(&mut self, reason: Skip) {
        self.has_known_file = true;
        match self.report.skipped.iter_mut().find(|skipped| skipped.reason == reason) {
            Some(skipped) => skipped.count += 1,
            None => self.report.skipped.push(Skipped { reason, count: 1 }),
        }
    }

    pub fn warn(&mut self, problem: SourceError) {
        if !self.report.warnings.contains(&problem) && self.report.warnings.len() < MOST_WARNINGS {
            self.report.warnings.push(problem);
        }
    }

    /// A file was of a known kind, whether or not it held anything.
    pub fn recognised(&mut self) {
        self.has_known_file = true;
    }

    pub fn promise(&mut self, promise: Promise) {
        if self.promises.len() < NOTES && promise.file.len() + promise.content.len() <= LABEL_BYTES {
            self.promises.push(promise);
        }
    }

    pub fn met(&mut self, file_or_content: &str) {
        if self.met.len() < MESSAGES {
            self.met.insert(self.hasher.hash_one(file_or_content));
        }
    }

    pub fn has_chats_of(&self, provider: &str) -> bool {
        self.chat_providers.contains(provider)
    }

    pub fn finish(mut self, name: String) -> Result<Report, SourceError> {
        for note in std::mem::take(&mut self.provisional).into_values().flat_map(|(_, notes)| notes) {
            self.note(note);
        }
        let (links, parts) = (self.unmet(true), self.unmet(false));
        let has_gemini = self.has_chats_of("gemini");
        let mut report = self.report;
        report.warnings.extend((!links.is_empty()).then_some(SourceError::LinksOnly { files: links }));
        report.warnings.extend((!parts.is_empty()).then_some(SourceError::PartsMissing { files: parts }));
        let is_about_takeout =
            |problem: &SourceError| matches!(problem, SourceError::GemsOnly | SourceError::OtherActivity);
        report.warnings.retain(|problem| !(has_gemini && is_about_takeout(problem)));
        report.warnings.sort();
        report.providers.extend(self.chat_providers.into_iter().map(str::to_owned));
        if report.messages + report.documents > 0 || self.has_own_notes {
            return Ok(report);
        }
        let is_vague = |problem: &SourceError| matches!(problem, SourceError::AmbiguousDates { .. });
        let skipped = report.skipped.iter().find_map(|skipped| skipped.reason.as_cause(name.clone()));
        Err(report.warnings.into_iter().find(|problem| !is_vague(problem)).or(skipped).unwrap_or(
            if self.has_known_file {
                SourceError::NoConversations { name }
            } else {
                SourceError::Unrecognised { name }
            },
        ))
    }

    fn unmet(&self, is_link: bool) -> Vec<String> {
        let was_met = |name: &str| self.met.contains(&self.hasher.hash_one(name));
        let is_met = |promise: &Promise| was_met(&promise.file.to_lowercase()) || was_met(&promise.content);
        let unmet = self.promises.iter().filter(|promise| promise.is_link == is_link && !is_met(promise));
        unmet.take(MOST_WARNINGS).map(|promise| promise.file.chars().take(80).collect()).collect()
    }

    fn is_new(&mut self, key: impl Hash) -> bool {
        self.seen.insert(self.hasher.hash_one(key))
    }
}

/// An id is copied into each piece of evidence.
pub fn short_id(id: &str) -> String {
    if id.len() > LONGEST_ID { made_up_id(id) } else { id.to_owned() }
}

/// An id for a chat that has none. It is the same in every export, and shows nothing of what it was made from.
pub fn made_up_id(traits: &str) -> String {
    Sha256::digest(traits).iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}
