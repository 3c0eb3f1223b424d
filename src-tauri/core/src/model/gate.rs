//! Guesses in microseconds whether a text is worth the network's time. Twin of the trainer's `gating.py`.

use rustc_hash::FxHashMap;

use super::vocabulary::{END, START, vocabulary};

/// Two weights for the bias, then for each piece, then for each hashed pair of pieces.
const TABLE: &[[u8; 2]] = include_bytes!("../../../../assets/model/gate.bin").as_chunks().0;
const PAIRS: usize = 1 << 15;
const PAIR_MIXER: usize = 40_507;
const RUN: usize = 8;
const STEPS_A_NAT: f32 = 24.0;
const MOST_WORDS: usize = 100_000;

/// Log-odds, from the text's most promising run of tokens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Promise {
    /// That it says something lasting about its writer.
    pub fact: f32,
    /// That it starts or ends role-play, or announces somebody else's text.
    pub frame: f32,
    /// The byte at which the run for `fact` ends.
    pub peak: usize,
    pub tokens: usize,
}

/// A short word's pieces, by its bytes. Splitting words is most of the gate's work, and nearly all of them recur.
#[derive(Default)]
pub struct Gate {
    words: FxHashMap<u128, Box<[u32]>>,
}

impl Gate {
    pub fn promise(&mut self, text: &str) -> Promise {
        let mut runs = Runs::default();
        let mut end = 0;
        for spaced in text.split_inclusive(char::is_whitespace) {
            let (start, word) = (end, spaced.trim_end());
            end += spaced.len();
            match self.pieces_of(word) {
                Some(ids) => ids.iter().for_each(|id| runs.add(*id, start + word.len())),
                None => vocabulary().tokens(word).iter().for_each(|token| runs.add(token.id, start + token.range.end)),
            }
        }
        let tokens = runs.tokens;
        runs.add(END, text.len());
        let [fact, frame] = [0, 1].map(|kind| (runs.best[kind] + weight(0, kind)) as f32 / STEPS_A_NAT);
        Promise { fact, frame, peak: runs.peak, tokens }
    }

    fn pieces_of(&mut self, word: &str) -> Option<&[u32]> {
        let mut key = [0; 16];
        key[..15].get_mut(..word.len())?.copy_from_slice(word.as_bytes());
        key[15] = word.len() as u8;
        if self.words.len() == MOST_WORDS {
            self.words.clear();
        }
        let split = || vocabulary().tokens(word).iter().map(|token| token.id).collect();
        Some(self.words.entry(u128::from_le_bytes(key)).or_insert_with(split))
    }
}

/// The best run of tokens so far, for a fact and for a frame.
struct Runs {
    recent: [[i32; RUN]; 2],
    best: [i32; 2],
    peak: usize,
    previous: usize,
    tokens: usize,
}

impl Default for Runs {
    fn default() -> Self {
        Self { recent: [[0; RUN]; 2], best: [i32::MIN; 2], peak: 0, previous: START as usize, tokens: 0 }
    }
}

impl Runs {
    fn add(&mut self, id: u32, end: usize) {
        let pair = TABLE.len() - PAIRS + (self.previous * PAIR_MIXER + id as usize) % PAIRS;
        self.previous = id as usize;
        for kind in 0..2 {
            self.recent[kind][self.tokens % RUN] = weight(1 + self.previous, kind) + weight(pair, kind);
            let run = self.recent[kind].iter().sum();
            if run > self.best[kind] {
                self.best[kind] = run;
                self.peak = if kind == 0 { end } else { self.peak };
            }
        }
        self.tokens += 1;
    }
}

fn weight(row: usize, kind: usize) -> i32 {
    i32::from(TABLE[row][kind].cast_signed())
}
