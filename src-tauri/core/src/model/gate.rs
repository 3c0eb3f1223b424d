//! Guesses in microseconds whether a text is worth the network's time. Twin of the trainer's `gating.py`.

use std::array::from_fn;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::dense::{Dense, floats, rectified};
use super::network::{WIDTH, word_vector};
use super::vocabulary::{END, START, vocabulary};

const SIGNS: usize = 32;
const MIXED: usize = 16;
const MOST_WORDS: usize = 100_000;

struct Layers {
    /// What a piece adds to the signs of the next token, to its own, and to those of the one before.
    signs: Dense<WIDTH, { 3 * SIGNS }>,
    own: Dense<SIGNS, MIXED>,
    /// Reads the strongest signs anywhere in the text.
    around: Dense<SIGNS, MIXED>,
    weigh: Dense<MIXED, 2>,
}

static LAYERS: LazyLock<Layers> = LazyLock::new(|| {
    let numbers = &mut floats(include_bytes!("../../../../assets/model/gate.bin"));
    let (signs, own, around) = (Dense::take(numbers), Dense::take(numbers), Dense::take(numbers));
    Layers { signs, own, around, weigh: Dense::take(numbers) }
});

/// Log-odds, from the text's most promising token.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Promise {
    /// That it says something lasting about its writer.
    pub fact: f32,
    /// That it starts or ends role-play, or announces somebody else's text.
    pub frame: f32,
    /// The byte at which the token for `fact` ends.
    pub peak: usize,
    pub tokens: usize,
}

/// Splitting words and weighing pieces is most of the gate's work, and nearly all of them recur.
#[derive(Default)]
pub struct Gate {
    /// A short word's pieces, by its bytes.
    words: FxHashMap<u128, Box<[u32]>>,
    shares: FxHashMap<u32, Box<[f32; 3 * SIGNS]>>,
}

impl Gate {
    pub fn promise(&mut self, text: &str) -> Promise {
        let (layers, tokens) = (&*LAYERS, self.tokens(text));
        // One row more at each end takes the shares that no token gets.
        let mut signs = vec![[0.0; SIGNS]; tokens.len() + 2];
        for (at, (id, _)) in tokens.iter().enumerate() {
            let shares = self.shares.entry(*id).or_insert_with(|| Box::new(layers.signs.apply(&direction(*id))));
            for (row, share) in signs[at..at + 3].iter_mut().rev().zip(shares.as_chunks::<SIGNS>().0) {
                (0..SIGNS).for_each(|sign| row[sign] += share[sign]);
            }
        }
        let signs = &signs[1..=tokens.len()];
        let greater = |most: [f32; SIGNS], row: &[f32; SIGNS]| from_fn(|at| most[at] + rectified(row[at] - most[at]));
        let around = layers.around.apply(&signs.iter().fold([0.0; SIGNS], greater));
        let mut promise = Promise { fact: f32::MIN, frame: f32::MIN, peak: 0, tokens: tokens.len() - 2 };
        for (row, (_, end)) in signs.iter().zip(tokens) {
            let own = layers.own.apply(&from_fn(|at| rectified(row[at])));
            let [fact, frame] = layers.weigh.apply(&from_fn(|at| rectified(own[at] + around[at])));
            promise.frame = promise.frame.max(frame);
            if fact > promise.fact {
                (promise.fact, promise.peak) = (fact, end);
            }
        }
        promise
    }

    /// Each with the byte at which it, or its short word, ends.
    fn tokens(&mut self, text: &str) -> Vec<(u32, usize)> {
        let (mut tokens, mut end) = (Vec::with_capacity(text.len() / 2), 0);
        tokens.push((START, 0));
        for spaced in text.split_inclusive(char::is_whitespace) {
            let (start, word) = (end, spaced.trim_end());
            end += spaced.len();
            match self.pieces_of(word) {
                Some(ids) => tokens.extend(ids.iter().map(|id| (*id, start + word.len()))),
                None => tokens.extend(vocabulary().tokens(word).iter().map(|it| (it.id, start + it.range.end))),
            }
        }
        tokens.push((END, text.len()));
        tokens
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

/// A piece's vector, scaled so that its parts are about one.
fn direction(id: u32) -> [f32; WIDTH] {
    let mut parts = word_vector(id);
    let vector: [f32; WIDTH] = from_fn(|_| parts.next().unwrap_or_default());
    let spread = (vector.iter().map(|part| part * part).sum::<f32>() / WIDTH as f32).sqrt();
    vector.map(|part| part / spread)
}
