//! Guesses in microseconds whether a text is worth the network's time. Twin of the trainer's `gating.py`.

use super::vocabulary::{END, START, vocabulary};

/// Two weights for the bias, then for each piece, then for each hashed pair of pieces.
const TABLE: &[[u8; 2]] = include_bytes!("../../../../assets/model/gate.bin").as_chunks().0;
const PAIRS: usize = 1 << 15;
const PAIR_MIXER: usize = 40_507;
const RUN: usize = 8;
const STEPS_A_NAT: f32 = 24.0;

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

pub fn promise(text: &str) -> Promise {
    let tokens = vocabulary().tokens(text);
    let weight = |row: usize, kind: usize| i32::from(TABLE[row][kind].cast_signed());
    let (mut recent, mut best, mut peak, mut previous) = ([[0; RUN]; 2], [i32::MIN; 2], 0, START as usize);
    let ends = tokens.iter().map(|token| (token.id, token.range.end)).chain([(END, text.len())]);
    for (at, (id, end)) in ends.enumerate() {
        let pair = TABLE.len() - PAIRS + (previous * PAIR_MIXER + id as usize) % PAIRS;
        previous = id as usize;
        for kind in 0..2 {
            recent[kind][at % RUN] = weight(1 + previous, kind) + weight(pair, kind);
            let run = recent[kind].iter().sum();
            if run > best[kind] {
                best[kind] = run;
                peak = if kind == 0 { end } else { peak };
            }
        }
    }
    let [fact, frame] = [0, 1].map(|kind| (best[kind] + weight(0, kind)) as f32 / STEPS_A_NAT);
    Promise { fact, frame, peak, tokens: tokens.len() }
}
