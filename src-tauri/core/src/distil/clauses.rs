//! Turns the tagger's runs of tokens into whole clauses that read well alone.

use std::ops::Range;

use super::cues::{Cue, Cues};
use super::find::Standing;
use super::sentences::{sentences, width};
use super::tidy::tidied;
use crate::claim::Section;
use crate::model::TaggedToken;
use crate::script::is_unspaced;

const IN_CLAUSE: f32 = 0.3;
/// Longer than this is a quotation, not a claim.
const WIDEST: usize = 160;
/// A run this close to its clause's edge is taken to reach it.
const NEAR_EDGE: usize = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Clause {
    pub text: String,
    /// The sentence around it, in bytes of the message.
    pub quote: Range<usize>,
    pub section: Section,
    pub confidence: f32,
    pub standing: Standing,
}

pub fn clauses(message: &str, tokens: &[TaggedToken]) -> Vec<Clause> {
    let sentences = sentences(message);
    let (mut found, mut taken) = (Vec::new(), 0);
    let runs = runs(message, tokens);
    for (at, run) in runs.iter().enumerate() {
        let range = run[0].range.start..run[run.len() - 1].range.end;
        let room = taken..runs.get(at + 1).map_or(message.len(), |next| next[0].range.start);
        let range = widened(message, range, room);
        taken = range.end;
        let mut around = sentences.iter().filter(|sentence| sentence.start < range.end && range.start < sentence.end);
        let Some(first) = around.next() else { continue };
        found.extend(clause(&message[range.clone()], first.start..around.next_back().unwrap_or(first).end, run));
    }
    found
}

fn marked(token: &TaggedToken) -> f32 {
    token.lasting() + token.wish
}

/// Words go in or out whole, and a short dip inside a clause does not end it.
fn runs<'a>(message: &str, tokens: &'a [TaggedToken]) -> Vec<&'a [TaggedToken]> {
    let continues = |one: &TaggedToken, next: &TaggedToken| {
        let (left, right) =
            (message[one.range.clone()].chars().next_back(), message[next.range.clone()].chars().next());
        let in_word = |letter: char| (letter.is_alphanumeric() && !is_unspaced(letter)) || "'’-".contains(letter);
        next.range.start <= one.range.end && left.is_some_and(in_word) && right.is_some_and(in_word)
    };
    let (mut runs, mut start) = (Vec::<Range<usize>>::new(), 0);
    for word in tokens.chunk_by(continues) {
        let place = start..start + word.len();
        start = place.end;
        if word.iter().map(marked).sum::<f32>() < IN_CLAUSE * word.len() as f32 {
            continue;
        }
        let joins = |last: &Range<usize>| {
            let gap = &message[tokens[last.end - 1].range.end.min(word[0].range.start)..word[0].range.start];
            let is_break = gap.contains('\n') || (last.end < place.start && gap.contains(is_clause_mark));
            place.start - last.end <= 2 && !is_break && (word[0].opens < 0.5 || last.len() < 3)
        };
        match runs.last_mut() {
            Some(last) if joins(last) => last.end = place.end,
            _ => runs.push(place),
        }
    }
    runs.into_iter().map(|run| &tokens[run]).collect()
}

fn is_clause_mark(letter: char) -> bool {
    ",.;:!?\n()—，。；：！？（）".contains(letter)
}

/// Reaches for the clause's edges when they are near, and always for a negation that comes before.
fn widened(message: &str, run: Range<usize>, room: Range<usize>) -> Range<usize> {
    let is_edge =
        |letter: char| is_clause_mark(letter) || (letter == ' ' && message[run.clone()].contains(is_unspaced));
    let run = run.start.max(room.start).min(run.end)..run.end;
    let before = message[room.start.min(run.start)..run.start].rsplit(is_edge).next().unwrap_or_default();
    let after = message[run.end..room.end.max(run.end)].split(is_edge).next().unwrap_or_default();
    let last_words = &before[before.ceil_char_boundary(before.len().saturating_sub(14))..];
    let is_negated = Cues::of(last_words).has(Cue::Negation) && width(before) < 50;
    let takes_before = is_negated || (width(before) <= NEAR_EDGE && !Cues::of(before).has(Cue::Request));
    let ends_open = Cues::of(&message[run.clone()]).has(Cue::Unfinished) && width(after) < 50;
    let takes_after = ends_open || (width(after) <= NEAR_EDGE && !Cues::of(after).has(Cue::Request));
    let ends_in_mark = message[run.clone()].ends_with(is_clause_mark);
    run.start - if takes_before { before.len() } else { 0 }
        ..run.end + if takes_after && !ends_in_mark { after.len() } else { 0 }
}

fn clause(words: &str, quote: Range<usize>, run: &[TaggedToken]) -> Option<Clause> {
    let text = tidied(words);
    let mean = |chance: &dyn Fn(&TaggedToken) -> f32| run.iter().map(chance).sum::<f32>() / run.len() as f32;
    let (wish, cues) = (mean(&|token| token.wish), Cues::of(&text));
    let weight = |section: &Section| mean(&|token| token.sections[section.number() - 1]);
    let section = Section::ALL.into_iter().max_by(|one, other| weight(one).total_cmp(&weight(other)))?;
    let is_wish = wish > mean(&TaggedToken::lasting) && !cues.has(Cue::Standing);
    let is_fragment = cues.has(Cue::Unfinished) || (width(&text) < 8 && !is_wish);
    let standing = match is_wish {
        _ if is_fragment || width(&text) > WIDEST => Standing::Aside,
        true => Standing::Wish,
        false => Standing::Stated,
    };
    let section = if wish > weight(&section) { Section::Communication } else { section };
    let confidence = mean(&marked) * if is_fragment { 0.6 } else { 1.0 };
    let is_scrap = (is_fragment || confidence < 0.5) && width(&text) < 20;
    (!is_scrap && width(&text) >= 4 && width(&text) <= 2 * WIDEST).then_some(Clause {
        text,
        quote,
        section,
        confidence,
        standing,
    })
}
