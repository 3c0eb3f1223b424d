//! The pruned Unigram vocabulary and its tokeniser, twin of the trainer's `vocabulary.py`.

use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use crate::text::stands_for_phrase;

pub const START: u32 = 0;
pub const END: u32 = 2;
const UNKNOWN: u32 = 3;
const UNKNOWN_COST: u32 = 3000;
const WORD_START: char = '▁';

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub id: u32,
    /// Bytes of the text; empty for a lone start-of-word mark.
    pub range: Range<usize>,
}

/// A trie of the pieces.
pub struct Vocabulary {
    steps: FxHashMap<(u32, char), u32>,
    /// The id and cost of the piece that ends at each node.
    pieces: Vec<Option<(u32, u32)>>,
    /// By id, in hundredths of a nat.
    costs: Vec<u32>,
}

pub fn vocabulary() -> &'static Vocabulary {
    static VOCABULARY: LazyLock<Vocabulary> =
        LazyLock::new(|| Vocabulary::new(include_str!("../../../../assets/model/vocabulary.tsv")));
    &VOCABULARY
}

impl Vocabulary {
    fn new(table: &str) -> Self {
        let (mut steps, mut pieces) = (FxHashMap::default(), vec![None]);
        let rows = table.split('\n').zip(0..).skip(UNKNOWN as usize + 1);
        for ((piece, cost), id) in rows.filter_map(|(row, id)| Some((row.split_once('\t')?, id))) {
            let end = piece.chars().fold(0, |node, letter| {
                *steps.entry((node, letter)).or_insert_with(|| {
                    pieces.push(None);
                    pieces.len() as u32 - 1
                })
            });
            pieces[end as usize] = cost.trim_end().parse().ok().map(|cost| (id, cost));
        }
        let mut costs = vec![0; table.lines().count() + 1];
        pieces.iter().flatten().for_each(|(id, cost)| costs[*id as usize] = *cost);
        Self { steps, pieces, costs }
    }

    /// From 0 for the commonest pieces to 1 for those that carry a statement's subject.
    pub fn rarity(&self, id: u32) -> f32 {
        ((self.costs[id as usize] as f32 - 700.0) / 500.0).clamp(0.0, 1.0)
    }

    pub fn tokens(&self, text: &str) -> Vec<Token> {
        let (mut tokens, mut word, mut best) = (Vec::new(), Vec::new(), Vec::new());
        for (at, letter) in text.char_indices().chain([(text.len(), ' ')]) {
            if letter.is_whitespace() {
                self.split(&word, &mut best, &mut tokens);
                word.clear();
                continue;
            }
            if word.is_empty() {
                word.push((WORD_START, at..at));
            }
            let range = at..at + letter.len_utf8();
            match letter {
                '’' | '‘' => word.push(('\'', range)),
                '!'..='~' | '\u{4e00}'..='\u{9fff}' => word.push((letter, range)),
                _ if stands_for_phrase(letter) => word.push((letter, range)),
                _ => word.extend(letter.nfkc().map(|plain| (plain, range.clone()))),
            }
        }
        tokens
    }

    /// Appends the cheapest division of a word. `best` holds, for each end, its cost, last piece and that piece's start.
    fn split(&self, word: &[(char, Range<usize>)], best: &mut Vec<(u32, u32, usize)>, tokens: &mut Vec<Token>) {
        best.clear();
        best.resize(word.len() + 1, (u32::MAX, UNKNOWN, 0));
        best[0].0 = 0;
        for start in 0..word.len() {
            let mut node = Some(0);
            for end in start + 1..=word.len() {
                node = node.and_then(|node| self.steps.get(&(node, word[end - 1].0)).copied());
                let piece = node.and_then(|node| self.pieces[node as usize]);
                if let Some((id, cost)) = piece.or((end == start + 1).then_some((UNKNOWN, UNKNOWN_COST))) {
                    let total = best[start].0.saturating_add(cost);
                    if total < best[end].0 {
                        best[end] = (total, id, start);
                    }
                }
                if node.is_none() {
                    break;
                }
            }
        }
        let (first, mut end) = (tokens.len(), word.len());
        while end > 0 {
            let (_, id, start) = best[end];
            tokens.push(Token { id, range: word[start].1.start..word[end - 1].1.end });
            end = start;
        }
        tokens[first..].reverse();
    }
}
