//! Reads the tagger's output: clauses and names by token, and what a message does to those after it.

use std::ops::Range;

use super::network::{self, Batch};
use super::vocabulary::{Token, vocabulary};
use super::{ModelError, softmax};
use crate::progress::Progress;
use crate::text::opening;

/// The tokens that the network sees at once. A longer text is read in pieces.
pub const WINDOW: usize = 126;
const MOST_BYTES: usize = 8 << 10;
/// Eight clause classes, whether a clause opens, and six name classes.
const OUTPUTS: usize = 15;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tagged {
    pub tokens: Vec<TaggedToken>,
    pub names: Vec<NameSpan>,
    pub frames: Frames,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TaggedToken {
    pub range: Range<usize>,
    /// The chance that it is part of a lasting statement of each section, in the order of `Section::ALL`.
    pub sections: [f32; 6],
    /// The chance that it is part of a wish that may be for this task only.
    pub wish: f32,
    /// The chance that it starts a statement, given that it is in one.
    pub opens: f32,
    pub(super) names: [f32; 6],
}

impl TaggedToken {
    pub fn lasting(&self) -> f32 {
        self.sections.iter().sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKind {
    Own,
    /// Another private person.
    Person,
    City,
    Employer,
    Organisation,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NameSpan {
    pub kind: NameKind,
    pub range: Range<usize>,
    /// That it is a private name of any kind.
    pub chance: f32,
}

/// The chances that a message changes whose voice the next ones are in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frames {
    pub starts_play: f32,
    pub announces_text: f32,
    pub ends_play: f32,
}

/// Tags the first 8 KB of each text.
pub fn tag(texts: &[&str]) -> Result<Vec<Tagged>, ModelError> {
    let tokenised: Vec<Vec<Token>> = texts.iter().map(|text| vocabulary().tokens(opening(text, MOST_BYTES))).collect();
    let windows: Vec<(usize, &[Token])> = tokenised
        .iter()
        .enumerate()
        .flat_map(|(text, tokens)| tokens.chunks(WINDOW).map(move |window| (text, window)))
        .collect();
    let read = network::in_batches(&windows, |(_, window)| window.len(), &Progress::default(), read_windows)?;
    let mut all = vec![Tagged::default(); texts.len()];
    for ((text, _), (tokens, frames)) in windows.iter().zip(read) {
        if all[*text].tokens.is_empty() {
            all[*text].frames = frames;
        }
        all[*text].tokens.extend(tokens);
    }
    for (tagged, text) in all.iter_mut().zip(texts) {
        tagged.names = names(text, &tagged.tokens);
    }
    Ok(all)
}

fn read_windows(windows: &[&(usize, &[Token])]) -> Result<Vec<(Vec<TaggedToken>, Frames)>, ModelError> {
    let ids: Vec<Vec<u32>> = windows.iter().map(|(_, tokens)| tokens.iter().map(|token| token.id).collect()).collect();
    let batch = Batch::of_words(ids.iter().map(Vec::as_slice));
    let [tags, frames] = batch.encode(["tags", "frames"])?;
    let rows = tags.as_chunks::<OUTPUTS>().0.chunks(batch.length).zip(frames.as_chunks::<4>().0);
    let read = windows.iter().zip(rows).map(|((_, tokens), (tags, frames))| {
        let tagged = tokens.iter().zip(&tags[1..]).filter(|(token, _)| !token.range.is_empty());
        let [_, starts_play, announces_text, ends_play] = softmax(*frames);
        (
            tagged.map(|(token, tags)| tagged_token(token, tags)).collect(),
            Frames { starts_play, announces_text, ends_play },
        )
    });
    Ok(read.collect())
}

fn tagged_token(token: &Token, logits: &[f32; OUTPUTS]) -> TaggedToken {
    let [_, sections @ .., wish] = softmax::<8>(std::array::from_fn(|class| logits[class]));
    let names = softmax(std::array::from_fn(|class| logits[9 + class]));
    TaggedToken { range: token.range.clone(), sections, wish, opens: softmax([logits[8], 0.0])[0], names }
}

fn names(text: &str, tokens: &[TaggedToken]) -> Vec<NameSpan> {
    const KINDS: [NameKind; 5] =
        [NameKind::Own, NameKind::Person, NameKind::City, NameKind::Employer, NameKind::Organisation];
    let is_named = |token: &TaggedToken| token.names[0] < 0.5;
    let in_word = |letter: char| letter.is_alphabetic() && letter < '\u{2e80}';
    let mut spans: Vec<NameSpan> = Vec::new();
    for run in tokens.chunk_by(|one, other| is_named(one) == is_named(other)).filter(|run| is_named(&run[0])) {
        let weight = |class: usize| run.iter().map(|token| token.names[class]).sum::<f32>();
        let kind = (0..KINDS.len()).max_by(|one, other| weight(one + 1).total_cmp(&weight(other + 1))).unwrap_or(0);
        // A name that starts or ends inside a word takes the whole word.
        let start = text[..run[0].range.start].trim_end_matches(in_word).len();
        let start = if text[run[0].range.clone()].starts_with(in_word) { start } else { run[0].range.start };
        let last = &run[run.len() - 1].range;
        let end = text.len() - text[last.end..].trim_start_matches(in_word).len();
        let end = if text[last.clone()].ends_with(in_word) { end } else { last.end };
        match spans.last_mut() {
            Some(previous) if previous.range.end >= start => previous.range.end = end,
            _ => spans.push(NameSpan {
                kind: KINDS[kind],
                range: start..end,
                chance: 1.0 - weight(0) / run.len() as f32,
            }),
        }
    }
    spans.retain(|span| text[span.range.clone()].contains(char::is_alphabetic));
    spans
}
