//! The messages that wait for the network. A heavy user has typed millions of tokens, so the gate orders them and
//! each round reads a budget's worth.

use std::collections::HashMap;
use std::sync::Arc;

use chrono::NaiveDate;

use super::clauses::{Clause, clauses};
use super::find::{Context, Find};
use super::sentences::sentences;
use super::voice::Voice;
use crate::claim::{Claim, Evidence, Origin};
use crate::item::Conversation;
use crate::model::{Frames, Gate, ModelError, NameSpan, tag};
use crate::progress::{Progress, Stage};
use crate::text::opening;

const TOKENS_A_ROUND: usize = 20_000;
const CONTEXT_TOKENS_A_ROUND: usize = TOKENS_A_ROUND / 4;
/// Cancel is noticed between steps.
const TOKENS_A_STEP: usize = 1_000;
/// Below this the gate has passed almost no fact, and the message is never read.
const LEAST_PROMISE: f32 = -5.0;
/// Above this a message is worth another round.
const CLEAR_PROMISE: f32 = -2.0;
const LEAST_FRAME_PROMISE: f32 = -4.5;
/// About one window of the network.
const EXCERPT_BYTES: usize = 560;
/// Past its start, a long message is pasted material; only its end may be the person again.
const GATED_BYTES: usize = 1500;
const MOST_KEPT_BYTES: usize = 64 << 20;

struct Chat {
    provider: &'static str,
    id: String,
    title: Option<String>,
    said: Vec<Said>,
}

struct Said {
    /// Its place in the chat.
    turn: usize,
    date: Option<NaiveDate>,
    excerpt: Arc<str>,
    tokens: usize,
    promise: f32,
    may_frame: bool,
    /// Falls with the message's length, since a long one is mostly a pasted text or a prepared prompt.
    plausibility: f32,
}

struct Reading {
    clauses: Vec<Clause>,
    frames: Frames,
    names: Arc<[NameSpan]>,
}

pub struct Backlog {
    today: NaiveDate,
    gate: Gate,
    chats: Vec<Chat>,
    /// By excerpt, since people repeat themselves.
    read: HashMap<Arc<str>, Reading>,
    floor: f32,
    kept_bytes: usize,
}

impl Backlog {
    pub fn new(today: NaiveDate) -> Self {
        Self {
            today,
            gate: Gate::default(),
            chats: Vec::new(),
            read: HashMap::new(),
            floor: LEAST_PROMISE,
            kept_bytes: 0,
        }
    }

    pub fn add(&mut self, chat: Conversation) {
        let gated = chat
            .messages
            .iter()
            .enumerate()
            .map(|(turn, message)| gated(&mut self.gate, turn, message.date, &message.text));
        let said: Vec<Said> = gated.filter(|said| said.is_kept(self.floor)).collect();
        if said.iter().any(|said| said.promise > self.floor) {
            self.kept_bytes += said.iter().map(Said::bytes).sum::<usize>();
            self.chats.push(Chat { provider: chat.provider, id: chat.id, title: chat.title, said });
        }
        while self.kept_bytes > MOST_KEPT_BYTES {
            self.raise_floor();
        }
    }

    fn raise_floor(&mut self) {
        self.floor += 0.5;
        let floor = self.floor;
        self.chats.retain_mut(|chat| {
            chat.said.retain(|said| said.is_kept(floor));
            chat.said.iter().any(|said| said.promise > floor)
        });
        self.kept_bytes = self.chats.iter().flat_map(|chat| &chat.said).map(Said::bytes).sum();
    }

    fn unread(&self) -> impl Iterator<Item = &Said> {
        self.chats.iter().flat_map(|chat| &chat.said).filter(|said| !self.read.contains_key(&said.excerpt))
    }

    pub fn has_unread(&self) -> bool {
        self.unread().any(|said| said.promise > CLEAR_PROMISE)
    }

    pub fn read_back_to(&self) -> Option<NaiveDate> {
        let read = self.chats.iter().flat_map(|chat| &chat.said).filter(|said| self.read.contains_key(&said.excerpt));
        read.filter_map(|said| said.date).min()
    }

    pub fn read_round(&mut self, progress: &Progress) -> Result<(), ModelError> {
        let mut waiting: Vec<&Said> = self.unread().filter(|said| said.promise > self.floor).collect();
        waiting.sort_by(|one, other| other.priority(self.today).total_cmp(&one.priority(self.today)));
        let round = within_budget(waiting, TOKENS_A_ROUND);
        let context_tokens: usize = self.unread().filter(|said| said.may_frame).map(|said| said.tokens).sum();
        progress.begin(Stage::Finding, (tokens_in(&round) + context_tokens.min(CONTEXT_TOKENS_A_ROUND)) as u64);
        self.read_all(round, progress)?;

        // A find counts only if no earlier message in its chat took the person's voice away.
        let has_clauses = |said: &Said| self.read.get(&said.excerpt).is_some_and(|reading| !reading.clauses.is_empty());
        let before_finds =
            self.chats.iter().flat_map(|chat| &chat.said[..chat.said.iter().rposition(has_clauses).unwrap_or(0)]);
        let context = before_finds.filter(|said| said.may_frame && !self.read.contains_key(&said.excerpt));
        self.read_all(within_budget(context.collect(), CONTEXT_TOKENS_A_ROUND), progress)
    }

    fn read_all(&mut self, mut excerpts: Vec<(Arc<str>, usize)>, progress: &Progress) -> Result<(), ModelError> {
        excerpts.sort_by_key(|(_, tokens)| *tokens);
        while let Some((_, longest)) = excerpts.last().filter(|_| !progress.is_cancelled()) {
            let step = excerpts.split_off(excerpts.len().saturating_sub(1 + TOKENS_A_STEP / longest));
            let tagged = tag(&step.iter().map(|(excerpt, _)| &**excerpt).collect::<Vec<_>>())?;
            progress.advance(tokens_in(&step) as u64);
            for ((excerpt, _), tagged) in step.into_iter().zip(tagged) {
                let reading =
                    Reading { clauses: clauses(&excerpt, &tagged), frames: tagged.frames, names: tagged.names.into() };
                self.read.insert(excerpt, reading);
            }
        }
        Ok(())
    }

    pub fn finds(&self) -> Vec<Find> {
        let mut finds = Vec::new();
        for chat in &self.chats {
            let mut voice = Voice::default();
            for (said, reading) in chat.said.iter().filter_map(|said| Some((said, self.read.get(&said.excerpt)?))) {
                let own_voice = voice.next(said.turn, reading.frames);
                let heard = reading.clauses.iter().map(|clause| find(chat, said, reading, clause, own_voice));
                finds.extend(heard.filter(|find| find.confidence > 0.12));
            }
        }
        finds
    }
}

impl Said {
    fn is_kept(&self, floor: f32) -> bool {
        self.promise > floor || self.may_frame
    }

    fn bytes(&self) -> usize {
        self.excerpt.len() + 200
    }

    /// Promise for the tokens spent, with the last three months ahead.
    fn priority(&self, today: NaiveDate) -> f32 {
        let is_recent = self.date.is_some_and(|date| (today - date).num_days() < 92);
        self.promise - 2.5 * (self.tokens as f32 + 10.0).ln() + 0.7 * f32::from(is_recent)
    }
}

fn tokens_in(excerpts: &[(Arc<str>, usize)]) -> usize {
    excerpts.iter().map(|(_, tokens)| tokens).sum()
}

fn within_budget(waiting: Vec<&Said>, mut budget: usize) -> Vec<(Arc<str>, usize)> {
    let mut seen = std::collections::HashSet::new();
    let distinct = waiting.into_iter().filter(|said| seen.insert(&said.excerpt));
    let affordable = distinct.map_while(|said| {
        budget = budget.checked_sub(said.tokens)?;
        Some((said.excerpt.clone(), said.tokens))
    });
    affordable.collect()
}

fn gated(gate: &mut Gate, turn: usize, date: Option<NaiveDate>, message: &str) -> Said {
    let text = if message.len() > GATED_BYTES {
        let last_line = message.rsplit('\n').next().filter(|line| line.len() < GATED_BYTES / 4).unwrap_or_default();
        format!("{}\n{last_line}", whole_sentences(message, GATED_BYTES * 2 / 3))
    } else {
        message.to_owned()
    };
    let found = gate.promise(&text);
    let excerpt = excerpt(&text, found.peak);
    let tokens = 2 + found.tokens * excerpt.len() / text.len().max(1);
    let plausibility = 1.0 - 0.35 * ((message.len() as f32 - 300.0) / 450.0).clamp(0.0, 1.0).powi(2);
    Said {
        turn,
        date,
        excerpt: excerpt.into(),
        tokens,
        promise: found.fact,
        may_frame: found.frame > LEAST_FRAME_PROMISE,
        plausibility,
    }
}

/// The message's opening, which says what it is, and the sentence that the gate liked if that comes later.
fn excerpt(text: &str, peak: usize) -> String {
    let opening = whole_sentences(text, EXCERPT_BYTES);
    if peak <= opening.len() + 1 {
        return opening.to_owned();
    }
    let start = sentences(text).iter().map(|sentence| sentence.start).rfind(|start| *start < peak).unwrap_or(0);
    let opening = whole_sentences(&text[..start], EXCERPT_BYTES / 2).trim_end();
    format!("{opening}\n{}", whole_sentences(&text[start..], EXCERPT_BYTES - opening.len()))
}

/// The start of a text, cut at the end of a sentence or at least of a word.
fn whole_sentences(text: &str, bytes: usize) -> &str {
    if text.len() <= bytes {
        return text;
    }
    let start = opening(text, bytes);
    let sentence_end = sentences(start).iter().rev().nth(1).map(|sentence| sentence.end).filter(|end| *end > bytes / 2);
    &start[..sentence_end.or(start.rfind([' ', '\n', '，'])).unwrap_or(start.len())]
}

fn find(chat: &Chat, said: &Said, reading: &Reading, clause: &Clause, own_voice: f32) -> Find {
    let evidence = Evidence {
        provider: chat.provider.to_owned(),
        conversation: Some(chat.id.clone()),
        title: chat.title.clone(),
        date: said.date,
        quote: said.excerpt[clause.quote.clone()].to_owned(),
    };
    let claim = Claim {
        date: said.date,
        evidence: vec![evidence],
        ..Claim::new(clause.section, clause.text.clone(), Origin::Chat)
    };
    let ceiling = own_voice * said.plausibility;
    Find {
        claim,
        confidence: clause.confidence * ceiling,
        ceiling,
        context: Context { text: said.excerpt.clone(), names: Some(reading.names.clone()) },
        standing: clause.standing,
    }
}
