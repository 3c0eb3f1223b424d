//! The export wizard's state: rows that the person keeps, edits or leaves out.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::intake::Batch;
use super::line::{self, Line, Removal, reworded, set_for};
use super::privacy::Outgoing;
use super::views::{Found, Quote, ReviewEdit, ReviewView, Row};
use super::{FlowError, Result};
use crate::claim::Origin;
use crate::formats::Extension;
use crate::library::{Change, EventKind, Snapshot, Step, StoredClaim};
use crate::redact::{HeldOut, Redactor, StoredText, Switches};

/// With fewer claims than this, a profile is hardly worth pasting.
const THIN: usize = 5;
const UNDO_STEPS: usize = 100;
/// How many of the finds that were neither kept nor refused wait in the inbox.
pub const MOST_OFFERED: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Choice {
    Kept,
    Unticked,
    Refused,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Item {
    id: u32,
    line: Line,
    choice: Choice,
    /// The words it was found in, by which it is known again after an edit.
    found_as: (String, bool),
}

#[derive(Default, Serialize, Deserialize)]
pub struct Review {
    items: Vec<Arc<Item>>,
    next_id: u32,
    not_me: HashSet<String>,
    extensions: Vec<Extension<StoredText>>,
    extension_removals: Vec<(Removal, StoredText)>,
    pub switches: Switches,
    pub subject: Option<String>,
    found: Found,
    source: String,
    is_work: bool,
    /// The library's event from the last confirmation, which the next replaces.
    pub stored_as: Option<u32>,
    /// Stands apart from the library and the draft.
    #[serde(skip)]
    pub is_practice: bool,
    /// The deletions in its files. They are no rows, and only formats with deletions pass them on.
    #[serde(skip)]
    pub retractions: Vec<StoredClaim>,
    #[serde(skip)]
    waiting: Vec<Line>,
    #[serde(skip)]
    earlier: Vec<(Vec<Arc<Item>>, HashSet<String>)>,
    #[serde(skip)]
    pub redactor: Redactor,
}

impl Review {
    /// Takes in a fresh reading. Rows that the person has seen keep their place and their choice.
    pub fn take(&mut self, batch: Batch, library: &Snapshot, hold_back: bool) {
        let places: HashMap<_, usize> =
            self.items.iter().enumerate().map(|(at, item)| (item.found_as.clone(), at)).collect();
        let mut seen = HashSet::new();
        self.waiting.clear();
        let retractions = batch.lines.iter().filter(|line| line.claim.retraction && line.suggested);
        self.retractions = retractions.map(|line| line.claim.clone()).collect();
        for line in batch.lines.into_iter().filter(|line| !line.claim.retraction && !library.is_refused(line.text())) {
            match places.get(&line.key()) {
                _ if !seen.insert(line.key()) => {}
                Some(at) => self.refresh(*at, line),
                None => self.waiting.extend(without_chats(line, &self.not_me)),
            }
        }
        // A name that only this reading revealed must be hidden in the earlier rows too.
        for item in self.items.iter_mut().filter(|item| !seen.contains(&item.found_as)) {
            let again = batch.redactor.screen(item.line.text());
            if !again.findings.is_empty() || again.text.details().is_superset(&item.line.claim.text.details()) {
                Arc::make_mut(item).line.claim.text = again.text;
            }
        }
        (self.extensions, self.extension_removals) = (batch.extensions, batch.extension_removals);
        (self.subject, self.found, self.source) = (batch.subject.or(self.subject.take()), batch.found, batch.source);
        self.redactor = batch.redactor;
        if !hold_back {
            self.show_waiting();
        }
    }

    fn refresh(&mut self, at: usize, line: Line) {
        let item = Arc::make_mut(&mut self.items[at]);
        if item.line.claim.origin != Origin::Typed {
            item.line.claim.text = line.claim.text;
        }
    }

    fn show_waiting(&mut self) {
        for line in std::mem::take(&mut self.waiting) {
            self.push(line);
        }
    }

    fn push(&mut self, line: Line) {
        self.next_id += 1;
        let choice = if line.suggested { Choice::Kept } else { Choice::Unticked };
        self.items.push(Arc::new(Item { id: self.next_id, found_as: line.key(), line, choice }));
    }

    /// After a restart, the redactor knows only what the rows still show.
    pub fn resumed(mut self) -> Self {
        self.redactor = line::redactor_for(self.items.iter().map(|item| &item.line.claim), self.subject.as_deref());
        self.found.more_to_read = false;
        self
    }

    /// The rows that are new or changed.
    pub fn edit(&mut self, edit: ReviewEdit, today: NaiveDate) -> Result<ReviewView> {
        let before = (self.items.clone(), self.not_me.clone());
        let (is_undo, redraws_all) = (edit == ReviewEdit::Undo, matches!(edit, ReviewEdit::Switch { .. }));
        self.apply(edit, today)?;
        let earlier: HashMap<u32, &Arc<Item>> = before.0.iter().map(|item| (item.id, item)).collect();
        let present: HashSet<u32> = self.items.iter().map(|item| item.id).collect();
        let is_changed = |item: &&Arc<Item>| earlier.get(&item.id).is_none_or(|old| !Arc::ptr_eq(old, item));
        let rows: Vec<Row> =
            self.items.iter().filter(|item| redraws_all || is_changed(item)).map(|item| self.row(item)).collect();
        let removed: Vec<u32> = before.0.iter().map(|item| item.id).filter(|id| !present.contains(id)).collect();
        if !is_undo && !redraws_all && rows.len() + removed.len() > 0 {
            self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_STEPS));
            self.earlier.push(before);
        }
        Ok(self.view_of(rows, removed))
    }

    fn apply(&mut self, edit: ReviewEdit, today: NaiveDate) -> Result<()> {
        match edit {
            ReviewEdit::Keep { ids } => self.choose(&ids, Choice::Kept),
            ReviewEdit::LeaveOut { ids } => self.choose(&ids, Choice::Refused),
            ReviewEdit::PassOver { ids } => self.choose(&ids, Choice::Unticked),
            ReviewEdit::Reword { id, text } => {
                let typed = Line::typed(self.item(id)?.line.claim.section, &text, &mut self.redactor)?;
                let item = self.item(id)?;
                (item.line, item.choice) =
                    (Line { claim: reworded(&item.line.claim, typed.claim.text.clone()), ..typed }, Choice::Kept);
            }
            ReviewEdit::Move { id, section } => self.item(id)?.line.claim.section = section,
            ReviewEdit::HardRule { id, on } => self.item(id)?.line.claim.hard_rule = on,
            ReviewEdit::Add { section, text } => {
                let mut line = Line::typed(section, &text, &mut self.redactor)?;
                line.claim.date = Some(today);
                self.push(line);
            }
            ReviewEdit::NotMe { conversation } => self.not_me(conversation),
            ReviewEdit::Switch { switches } => self.switches = switches,
            ReviewEdit::Work { on } => self.is_work = on,
            ReviewEdit::ShowWaiting => self.show_waiting(),
            ReviewEdit::Undo => self.earlier.pop().into_iter().for_each(|earlier| (self.items, self.not_me) = earlier),
        }
        Ok(())
    }

    fn choose(&mut self, ids: &[u32], choice: Choice) {
        let ids: HashSet<&u32> = ids.iter().collect();
        let is_passed_by = |item: &Item| item.line.steering && choice == Choice::Kept && ids.len() > 1;
        for item in
            self.items.iter_mut().filter(|item| ids.contains(&item.id) && item.choice != choice && !is_passed_by(item))
        {
            Arc::make_mut(item).choice = choice;
        }
    }

    fn not_me(&mut self, conversation: String) {
        self.not_me.insert(conversation);
        let is_touched = |line: &Line| {
            line.claim.evidence.iter().flat_map(|seen| &seen.conversation).any(|chat| self.not_me.contains(chat))
        };
        let remaining = |item: Arc<Item>| match is_touched(&item.line) {
            true => {
                without_chats(item.line.clone(), &self.not_me).map(|line| Arc::new(Item { line, ..(*item).clone() }))
            }
            false => Some(item),
        };
        self.items = std::mem::take(&mut self.items).into_iter().filter_map(remaining).collect();
        self.waiting = std::mem::take(&mut self.waiting)
            .into_iter()
            .filter_map(|line| without_chats(line, &self.not_me))
            .collect();
    }

    fn item(&mut self, id: u32) -> Result<&mut Item> {
        Ok(Arc::make_mut(self.items.iter_mut().find(|item| item.id == id).ok_or(FlowError::NoSuchClaim)?))
    }

    pub fn view(&self) -> ReviewView {
        self.view_of(self.items.iter().map(|item| self.row(item)).collect(), Vec::new())
    }

    pub fn found(&self) -> Found {
        Found { waiting: self.waiting.len(), ..self.found.clone() }
    }

    fn view_of(&self, rows: Vec<Row>, removed: Vec<u32>) -> ReviewView {
        let kept = self.kept().count();
        ReviewView {
            found: self.found(),
            rows,
            removed,
            switches: self.switches.clone(),
            kept,
            characters: self.kept().map(|item| item.line.text().chars().count() + 3).sum(),
            thin: kept < THIN,
            can_undo: !self.earlier.is_empty(),
            is_work: self.is_work,
            is_practice: self.is_practice,
        }
    }

    fn row(&self, item: &Item) -> Row {
        let row = line::row(item.id, &item.line.claim, &self.switches);
        let held = row.held.or(item.line.meaningless.then_some(HeldOut::Meaningless));
        Row { kept: item.choice == Choice::Kept, steering: item.line.steering, held, ..row }
    }

    pub fn quotes(&self, id: u32) -> Result<Vec<Quote>> {
        Ok(line::quotes(&self.items.iter().find(|item| item.id == id).ok_or(FlowError::NoSuchClaim)?.line.claim))
    }

    /// Best first, each with whether it is kept.
    pub fn lines(&self) -> impl Iterator<Item = (&Line, bool)> {
        self.items.iter().map(|item| (&item.line, item.choice == Choice::Kept))
    }

    fn kept(&self) -> impl Iterator<Item = &Arc<Item>> {
        self.items.iter().filter(|item| item.choice == Choice::Kept && !item.line.meaningless)
    }

    pub fn outgoing(&self) -> Outgoing<'_> {
        let was_emptied = |item: &&Arc<Item>| item.line.meaningless && item.choice != Choice::Refused;
        Outgoing {
            claims: self.kept().map(|item| (item.id, &item.line.claim, Some(&item.line.removal))).collect(),
            emptied: self.items.iter().filter(was_emptied).map(|item| &item.line).collect(),
            extensions: &self.extensions,
            extension_removals: &self.extension_removals,
            switches: self.switches.clone(),
            subject: self.subject.as_deref(),
        }
    }

    /// Its additions come first, in the order of `outgoing`.
    pub fn change(&self, today: NaiveDate) -> Change {
        let placed =
            |item: &Arc<Item>| StoredClaim { set: set_for(&item.line.claim, self.is_work), ..item.line.claim.clone() };
        let with = |choice| self.items.iter().filter(move |item| item.choice == choice);
        let undecided = with(Choice::Unticked).filter(|item| !item.line.steering && !item.line.meaningless);
        let steps = (self.kept().map(|item| Step::Add(placed(item))))
            .chain(with(Choice::Refused).map(|item| Step::Refuse(item.line.text().to_owned())))
            .chain(undecided.take(MOST_OFFERED).map(|item| Step::Offer(placed(item))))
            .chain(line::struck_values(self.retractions.iter()))
            .chain(self.extensions.iter().cloned().map(Step::Extend));
        Change {
            source: Some(self.source.clone()).filter(|source| !source.is_empty()),
            subject: self.subject.clone(),
            replaces: self.stored_as,
            ..Change::new(EventKind::Review, today, steps.collect())
        }
    }
}

/// Without the quotes from these chats; nothing if it rested on them alone.
fn without_chats(mut line: Line, chats: &HashSet<String>) -> Option<Line> {
    let had = line.claim.evidence.len();
    line.claim.evidence.retain(|seen| !seen.conversation.as_ref().is_some_and(|chat| chats.contains(chat)));
    (had == 0 || !line.claim.evidence.is_empty()).then_some(line)
}
