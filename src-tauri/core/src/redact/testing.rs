//! Shared by the detectors' tests.

use super::{Kind, OptIn, Redactor, Switches};

/// What the rules alone leave of a text, with the person's own details kept.
pub fn screened(text: &str) -> String {
    Redactor::new().screen(text).text.as_str().to_owned()
}

/// Asserts that each `⟨value⟩` lies inside a finding of this kind, and that the result is stable.
#[track_caller]
pub fn catches(kind: Kind, sentences: &[&str]) {
    let allow = OptIn::ALL.into_iter().filter(|detail| Kind::from(*detail) != kind).collect();
    let switches = Switches { allow, ..Switches::default() };
    let mut misses = Vec::new();
    for sentence in sentences {
        let text = sentence.replace(['⟨', '⟩'], "");
        let redacted = Redactor::new().redact(&text, &switches);
        let mut at = 0;
        let caught = sentence.split(['⟨', '⟩']).enumerate().all(|(index, part)| {
            at += part.len();
            let mut findings = redacted.findings.iter().filter(|finding| finding.kind == kind);
            index % 2 == 0 || findings.any(|finding| finding.range.start <= at - part.len() && at <= finding.range.end)
        });
        let once = redacted.text.as_str();
        if !caught || screened(once) != once {
            misses.push(format!("{sentence} -> {once} -> {}", screened(once)));
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}

/// Asserts that nothing is found in the sentences, with every switch off.
#[track_caller]
pub fn leaves(sentences: &[&str]) {
    let redact = |text: &str| Redactor::new().redact(text, &Switches::default()).text.as_str().to_owned();
    let changed: Vec<_> = sentences.iter().map(|text| (*text, redact(text))).filter(|(old, new)| old != new).collect();
    assert!(changed.is_empty(), "{changed:#?}");
}

/// Random-looking letters and digits, so that no file has to hold anything shaped like a key.
pub fn noise(length: usize) -> String {
    let alphabets = ["QWRTZPKXJV", "mzqkxwbvhj", "7394058261", "bnfgdhclsy", "HGFDBNMLCY"].map(str::as_bytes);
    (0..length).map(|at| char::from(alphabets[at % 5][(at * 7 + at / 5) % 10])).collect()
}

/// The digits with the Luhn check digit that completes them.
pub fn with_luhn_digit(body: &str) -> String {
    let candidates = (0..10).map(|digit| format!("{body}{digit}"));
    candidates.into_iter().find(|number| super::detect::passes_luhn(number)).expect("one digit fits")
}
