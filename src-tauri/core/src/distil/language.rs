//! Notices the language that the person writes in.

use super::cues::{is_traditional, plain};
use super::find::{Find, Standing};
use super::fold::Group;
use crate::claim::{Claim, Origin, Section};
use crate::item::Conversation;
use crate::text::{is_han, is_kana, opening};

const ENOUGH_MESSAGES: usize = 12;
const MOST_MESSAGES: usize = 3000;
const CHINESE: usize = 0;
const JAPANESE: usize = 1;
const IN_TRADITIONAL_CHINESE: &str = "我平時用繁體中文交流";

/// The claim in each language, and that language's commonest words.
const TONGUES: [(&str, &[&str]); 7] = [
    ("我平时用中文交流", &[]),
    ("ふだんは日本語で書きます", &[]),
    ("I usually write in English", &["the", "and", "what", "how", "my", "is", "for", "with", "you", "it"]),
    ("Ich schreibe meist auf Deutsch", &["ich", "und", "das", "ist", "nicht", "fur", "mit", "ein", "wie", "der"]),
    ("Suelo escribir en español", &["el", "los", "y", "una", "con", "por", "mi", "del", "las", "pero"]),
    ("J'écris surtout en français", &["je", "les", "et", "pour", "une", "pas", "est", "avec", "mon", "dans"]),
    ("Costumo escrever em português", &["eu", "nao", "uma", "com", "meu", "minha", "voce", "em", "os", "pra"]),
];

#[derive(Default)]
pub struct Tongues {
    counts: [usize; TONGUES.len()],
    in_traditional_script: usize,
    messages: usize,
}

impl Tongues {
    pub fn add(&mut self, chat: &Conversation) {
        for message in chat.messages.iter().take(MOST_MESSAGES.saturating_sub(self.messages).min(4)) {
            self.messages += 1;
            let Some(tongue) = tongue_of(&message.text) else { continue };
            self.counts[tongue] += 1;
            self.in_traditional_script +=
                usize::from(tongue == CHINESE && start(&message.text).contains(is_traditional));
        }
    }

    /// Its evidence is borrowed from claims that were made in that language.
    pub fn find(&self, groups: &[Group]) -> Option<Find> {
        let (tongue, count) = self.counts.into_iter().enumerate().max_by_key(|(_, count)| *count)?;
        if count < ENOUGH_MESSAGES || count * 10 < self.counts.iter().sum::<usize>() * 7 || count * 3 < self.messages {
            return None;
        }
        let spoken = groups.iter().map(Group::best).filter(|find| !find.is_saved() && find.confidence > 0.8);
        let quotes = spoken.flat_map(|find| &find.claim.evidence).filter(|seen| tongue_of(&seen.quote) == Some(tongue));
        let seen = quotes.max_by_key(|seen| seen.date)?.clone();
        let context = seen.quote.as_str().into();
        let is_traditional = tongue == CHINESE && self.in_traditional_script * 2 > count;
        let text = if is_traditional { IN_TRADITIONAL_CHINESE } else { TONGUES[tongue].0 };
        let claim =
            Claim { date: seen.date, evidence: vec![seen], ..Claim::new(Section::Identity, text.into(), Origin::Chat) };
        Some(Find { claim, confidence: 0.95, ceiling: 1.0, standing: Standing::Stated, context })
    }
}

fn start(message: &str) -> &str {
    opening(message, 160)
}

fn tongue_of(message: &str) -> Option<usize> {
    let start = start(message);
    if start.contains(is_kana) {
        return Some(JAPANESE);
    } else if start.contains(is_han) {
        return Some(CHINESE);
    }
    let text = plain(start);
    let hits = |tongue: &usize| text.split(' ').filter(|word| TONGUES[*tongue].1.contains(word)).count();
    (0..TONGUES.len()).max_by_key(hits).filter(|tongue| hits(tongue) > 0)
}
