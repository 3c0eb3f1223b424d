//! Subjects that keep coming up over weeks, from what the chats are called or how they open.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::cues::{Cue, Cues};
use super::find::{Find, Standing};
use super::fold::Group;
use crate::claim::{Certainty, Claim, Evidence, Origin, Section};
use crate::item::Conversation;
use crate::model::rarity;
use crate::text::{is_han, is_unspaced, opening};

const LEAST_CHATS: usize = 3;
const LEAST_DAYS: i64 = 21;
const MOST_SUBJECTS: usize = 5;
/// A claim this sure that names a subject makes offering the subject needless.
const SURE_OF_CLAIM: f32 = 0.85;
const MOST_CHATS: usize = 20_000;
/// Words commoner than this name no subject.
const LEAST_RARITY: f32 = 0.9;

#[derive(Default)]
pub struct Subjects {
    /// Each chat's title or opening, as its quote.
    chats: Vec<Evidence>,
}

impl Subjects {
    pub fn add(&mut self, chat: &Conversation) {
        let Some(first) = chat.messages.first().filter(|_| self.chats.len() < MOST_CHATS) else { return };
        let opening = || Some(first.text.clone()).filter(|text| text.len() < 120);
        if let Some(quote) = chat.title.clone().or_else(opening) {
            let (provider, conversation) = (chat.provider.to_owned(), Some(chat.id.clone()));
            self.chats.push(Evidence { provider, conversation, title: chat.title.clone(), date: first.date, quote });
        }
    }

    /// Marks the groups whose subject recurs, and offers the recurring subjects that no group names.
    pub fn finds(&self, groups: &mut [Group]) -> Vec<Find> {
        let mut by_term: BTreeMap<String, Vec<&Evidence>> = BTreeMap::new();
        for chat in &self.chats {
            terms(&chat.quote).into_iter().for_each(|term| by_term.entry(term).or_default().push(chat));
        }
        let mut recurring: Vec<_> =
            by_term.into_iter().filter(|(term, chats)| self.recurs(chats) && is_subject(term)).collect();
        recurring.sort_by_key(|(term, chats)| Reverse((chats.len(), term.len())));
        let texts: Vec<String> = groups.iter().map(|group| group.best().claim.text.to_lowercase()).collect();
        let (mut finds, mut covered) = (Vec::new(), BTreeSet::new());
        for (term, mut chats) in recurring.into_iter().take(200) {
            let fresh = chats.iter().filter(|chat| covered.insert(&chat.conversation)).count();
            let naming: Vec<usize> = (0..texts.len())
                .filter(|at| groups[*at].confidence() > SURE_OF_CLAIM && texts[*at].contains(&term))
                .collect();
            let last_day = chats.iter().filter_map(|chat| chat.date).max();
            naming.iter().for_each(|at| groups[*at].recurs_until = groups[*at].recurs_until.max(last_day));
            if naming.is_empty() && fresh >= LEAST_CHATS && finds.len() < MOST_SUBJECTS {
                chats.sort_by_key(|chat| Reverse(chat.date));
                let text = if term.contains(is_han) {
                    format!("经常问到：{term}")
                } else {
                    format!("Often asks about: {term}")
                };
                let context = chats[0].quote.as_str().into();
                let (date, evidence) = (chats[0].date, chats.into_iter().take(6).cloned().collect());
                let claim = Claim {
                    date,
                    evidence,
                    certainty: Certainty::Inferred,
                    ..Claim::new(Section::Identity, text, Origin::Chat)
                };
                finds.push(Find { claim, confidence: 0.45, ceiling: 1.0, standing: Standing::Aside, context });
            }
        }
        finds
    }

    fn recurs(&self, chats: &[&Evidence]) -> bool {
        let dates = chats.iter().filter_map(|chat| chat.date);
        let span = dates.clone().max().zip(dates.min()).map_or(0, |(last, first)| (last - first).num_days());
        chats.len() >= LEAST_CHATS.max(self.chats.len() / 150) && span >= LEAST_DAYS
    }
}

fn is_subject(term: &str) -> bool {
    let cues = Cues::of(term);
    !cues.has(Cue::Generic) && !cues.has(Cue::FirstPerson) && rarity(term) >= LEAST_RARITY
}

/// Words in lower case; in Chinese, every run of two to four characters.
fn terms(title: &str) -> BTreeSet<String> {
    let title = opening(title, 200).to_lowercase();
    let words = title
        .split(|letter: char| !letter.is_alphabetic() || is_unspaced(letter))
        .filter(|word| word.chars().count() >= 4);
    let mut terms: BTreeSet<String> = words.map(str::to_owned).collect();
    for run in title.split(|letter| !is_han(letter)).map(|run| run.chars().collect::<Vec<_>>()) {
        terms.extend((2..=4).flat_map(|length| run.windows(length).map(String::from_iter)));
    }
    terms
}
