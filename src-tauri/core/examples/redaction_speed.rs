//! Times the redaction rules: their start-up, a short text, and how they grow with a text's length.

use std::hint::black_box;
use std::time::{Duration, Instant};

use handoff_core::redact::Redactor;

const CASES: &str = include_str!("../../../scripts/redaction/cases/first.txt");

/// Each is repeated without a break, to keep one detector as busy as it can be.
const AWKWARD: [&str; 16] = [
    "a",
    "1",
    "1 ",
    "a1-",
    "Aa ",
    "a.b/",
    "a@",
    "password is x9y8z7 ",
    "pin 4071, ",
    "14 Alder Road, ",
    "my sister Anna has lupus ",
    "telegram @a_1 ",
    "https://example.com/a",
    "我同事王晓梅得了抑郁症",
    "住在桂花路18号",
    "[address], ",
];

fn timed(text: &str) -> Duration {
    let start = Instant::now();
    black_box(Redactor::new().screen(text));
    start.elapsed()
}

fn main() {
    let lines: Vec<String> = CASES.lines().map(|line| line.replace(['⟨', '⟩', '‹', '›'], "")).collect();
    let all = || lines.iter().map(|line| timed(line)).sum::<Duration>();
    println!("first ordinary claim: {:.1?}", timed("Prefers short answers"));
    let (cold, warm) = (all(), all());
    println!("all other patterns:   {:.1?}", cold.saturating_sub(warm));
    println!("a short text:         {:.1?}", warm / lines.len() as u32);
    println!("16 kB, 64 kB, and their ratio, which is 4 when time is linear:");
    for piece in AWKWARD {
        let [short, long] = [16_000, 64_000].map(|bytes| timed(&piece.repeat(bytes / piece.len())));
        println!("{short:>9.1?} {long:>9.1?} {:>5.1}  {piece:?}", long.div_duration_f64(short));
    }
}
