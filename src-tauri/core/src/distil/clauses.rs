//! Turns the tagger's runs of tokens into whole clauses that read well alone.

use std::ops::Range;

use super::cues::{Cue, Cues};
use super::edges::{WIDEST, is_clause_mark, widened, with_number, with_person};
use super::find::Standing;
use super::sentences::{sentences, width};
use super::tidy::tidied;
use crate::claim::Section;
use crate::model::{NameKind, NameSpan, Tagged, TaggedToken};
use crate::text::is_unspaced;

/// Low, since a clause with a word too many reads better than one with a word missing.
const IN_CLAUSE: f32 = 0.07;
const FAINT: f32 = 0.3;
/// A word starts another clause only when the network is this sure.
const OPENS: f32 = 0.8;

#[derive(Clone, Debug, PartialEq)]
pub struct Clause {
    pub text: String,
    /// The sentence around it, in bytes of the message.
    pub quote: Range<usize>,
    pub section: Section,
    pub confidence: f32,
    pub standing: Standing,
}

pub fn clauses(message: &str, tagged: &Tagged) -> Vec<Clause> {
    let sentences = sentences(message);
    let (mut found, mut covered) = (Vec::new(), Vec::<Range<usize>>::new());
    let runs = runs(message, &tagged.tokens);
    for (at, run) in runs.iter().enumerate() {
        let range = run[0].range.start..run[run.len() - 1].range.end;
        let room = covered.last().map_or(0, |last| last.end)
            ..runs.get(at + 1).map_or(message.len(), |next| next[0].range.start);
        let mut range = with_number(message, widened(message, range, room));
        if section(run) == Section::Boundaries {
            range = with_person(message, range);
        }
        let mut around = sentences.iter().filter(|sentence| sentence.start < range.end && range.start < sentence.end);
        let Some(first) = around.next() else { continue };
        found.extend(clause(
            message,
            &message[range.clone()],
            first.start..around.next_back().unwrap_or(first).end,
            run,
        ));
        covered.push(range);
    }
    for name in &tagged.names {
        if let Some((range, clause)) = around_name(message, name, &sentences)
            .filter(|_| !covered.iter().any(|range| range.contains(&name.range.start)))
        {
            found.push(clause);
            covered.push(range);
        }
    }
    found
}

/// A name, town or relative that comes up in passing is offered with the words around it, though no clause was tagged.
fn around_name(message: &str, name: &NameSpan, sentences: &[Range<usize>]) -> Option<(Range<usize>, Clause)> {
    let quote = sentences.iter().find(|sentence| sentence.contains(&name.range.start))?.clone();
    let before = message[..name.range.start].rsplit(is_clause_mark).next()?;
    let after = message[name.range.end..].split(is_clause_mark).next()?;
    let range = name.range.start - before.len()..name.range.end + after.len();
    let text = tidied(&message[range.clone()], message);
    let confidence = match name.kind {
        NameKind::Own => 0.75,
        NameKind::City | NameKind::Employer => 0.55,
        NameKind::Person if Cues::of(before).has(Cue::Household) => 0.55,
        NameKind::Person | NameKind::Organisation => return None,
    };
    let clause = Clause {
        text,
        quote,
        section: Section::Identity,
        confidence: confidence * name.chance,
        standing: Standing::Aside,
    };
    (width(&clause.text) <= WIDEST / 2).then_some((range, clause))
}

fn marked(token: &TaggedToken) -> f32 {
    token.lasting() + token.wish
}

/// Words go in or out whole, and a short dip inside a clause does not end it.
fn runs<'a>(message: &str, tokens: &'a [TaggedToken]) -> Vec<&'a [TaggedToken]> {
    let continues = |one: &TaggedToken, next: &TaggedToken| {
        let (left, right) =
            (message[one.range.clone()].chars().next_back(), message[next.range.clone()].chars().next());
        let in_word = |letter: char| (letter.is_alphanumeric() && !is_unspaced(letter)) || "'’-_@/+#".contains(letter);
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
            let so_far =
                message.get(tokens[last.start].range.start..tokens[last.end - 1].range.end).unwrap_or_default();
            let is_open =
                || last.len() < 3 || (!so_far.ends_with(is_clause_mark) && Cues::of(so_far).has(Cue::Unfinished));
            place.start - last.end <= 4 && !is_break && (word[0].opens < OPENS || is_open())
        };
        match runs.last_mut() {
            Some(last) if joins(last) => last.end = place.end,
            _ => runs.push(place),
        }
    }
    runs.into_iter().map(|run| without_faint_edges(message, &tokens[run])).collect()
}

/// A faintly marked stretch beyond a comma is the request, or chatter.
fn without_faint_edges<'a>(message: &str, run: &'a [TaggedToken]) -> &'a [TaggedToken] {
    let stretches = run.split_inclusive(|token| message[token.range.clone()].ends_with(is_clause_mark));
    let is_faint = |stretch: &&[TaggedToken]| stretch.iter().map(marked).sum::<f32>() < FAINT * stretch.len() as f32;
    let start: usize = stretches.clone().take_while(is_faint).map(<[_]>::len).sum();
    let end = run.len() - stretches.rev().take_while(is_faint).map(<[_]>::len).sum::<usize>();
    if start < end { &run[start..end] } else { run }
}

fn mean(run: &[TaggedToken], chance: impl Fn(&TaggedToken) -> f32) -> f32 {
    run.iter().map(chance).sum::<f32>() / run.len() as f32
}

fn section(run: &[TaggedToken]) -> Section {
    let weighed = Section::ALL.map(|section| (mean(run, |token| token.sections[section.number() - 1]), section));
    let wish = (mean(run, |token| token.wish), Section::Communication);
    weighed.into_iter().fold(wish, |best, next| if next.0 >= best.0 { next } else { best }).1
}

fn clause(message: &str, words: &str, quote: Range<usize>, run: &[TaggedToken]) -> Option<Clause> {
    let text = tidied(words, message);
    let cues = Cues::of(&text);
    let is_wish = mean(run, |token| token.wish) > mean(run, TaggedToken::lasting) && !cues.has(Cue::Standing);
    let is_fragment = cues.has(Cue::Unfinished) || cues.has(Cue::Dependent) || (width(&text) < 8 && !is_wish);
    // "Sold the old one" ends an earlier claim, and says nothing by itself.
    let only_ends = cues.has(Cue::GivenUp) && cues.has(Cue::RefersBack) && width(&text) < 45;
    let standing = match is_wish {
        _ if is_fragment || width(&text) > WIDEST => Standing::Aside,
        true => Standing::Wish,
        false if only_ends => Standing::Ending,
        false => Standing::Stated,
    };
    let is_doubtful = is_fragment || (cues.has(Cue::Passing) && !cues.has(Cue::Change));
    let confidence = core_confidence(run) * if is_doubtful { 0.6 } else { 1.0 };
    let is_scrap = is_fragment && width(&text) < 14;
    (!is_scrap && width(&text) >= 4 && width(&text) <= 2 * WIDEST).then_some(Clause {
        text,
        quote,
        section: section(run),
        confidence,
        standing,
    })
}

/// The mean of the surest three fifths of the tokens, since a run's edges are always less sure.
fn core_confidence(run: &[TaggedToken]) -> f32 {
    let mut chances: Vec<f32> = run.iter().map(marked).collect();
    chances.sort_by(|one, other| other.total_cmp(one));
    chances.truncate((run.len() * 3).div_ceil(5));
    chances.iter().sum::<f32>() / chances.len() as f32
}
