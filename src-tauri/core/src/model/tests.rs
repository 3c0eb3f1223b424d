//! Holds the Rust output to the trainer's, which `reference.json` records at every export.

use serde_json::Value;

use super::*;
use crate::progress::Progress;

/// States are rounded to bytes in every layer, and a chance near one half feels each step that falls the other way.
const ROUNDING: f32 = 0.12;

fn reference(key: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(include_str!("reference.json")).unwrap()[key].as_array().unwrap().clone()
}

fn assert_close(got: impl IntoIterator<Item = f32>, wanted: impl IntoIterator<Item = f32>, tolerance: f32) {
    let (got, wanted): (Vec<f32>, Vec<f32>) = (got.into_iter().collect(), wanted.into_iter().collect());
    assert_eq!(got.len(), wanted.len());
    assert!(got.iter().zip(&wanted).all(|(got, wanted)| (got - wanted).abs() <= tolerance), "{got:?}\n{wanted:?}");
}

fn floats(value: &Value) -> Vec<f32> {
    serde_json::from_value(value.clone()).unwrap()
}

#[test]
fn texts_are_read_as_the_trainer_reads_them() {
    let cases = reference("texts");
    let texts: Vec<&str> = cases.iter().map(|case| case["text"].as_str().unwrap()).collect();
    let (tagged, encoded) = (tag(&texts).unwrap(), encode(&texts, &Progress::default()).unwrap());
    let mut gate = Gate::default();
    for (at, case) in cases.iter().enumerate() {
        let tokens = vocabulary().tokens(texts[at]);
        assert_eq!(Value::from_iter(tokens.iter().map(|token| token.id)), case["ids"]);
        let visible = |key| {
            floats(&case[key])
                .into_iter()
                .zip(&tokens)
                .filter(|(_, token)| !token.range.is_empty())
                .map(|(chance, _)| chance)
        };
        assert_close(
            tagged[at].tokens.iter().map(|token| 1.0 - token.lasting() - token.wish),
            visible("unmarked"),
            ROUNDING,
        );
        assert_close(tagged[at].tokens.iter().map(|token| token.names[0]), visible("unnamed"), ROUNDING);
        let Frames { starts_play, announces_text, ends_play } = tagged[at].frames;
        assert_close([starts_play, announces_text, ends_play], floats(&case["frames"]), ROUNDING);
        assert_close(encoded[at].embedding.0[..12].to_vec(), floats(&case["embedding"]), 0.01);
        assert_close([worth(&encoded[at])], floats(&case["worth"]), 0.5);
        let promise = gate.promise(texts[at]);
        assert_close([promise.fact, promise.frame], floats(&case["gate"]), 0.01);
        assert_eq!(gate.promise(texts[at]), promise);
    }
}

#[test]
fn pairs_are_judged_as_the_trainer_judges_them() {
    let progress = Progress::default();
    for case in reference("pairs") {
        let encoded = encode(&[0, 1].map(|side| case["pair"][side].as_str().unwrap()), &progress).unwrap();
        let (chances, links) = judge(&[[&encoded[0], &encoded[1]]], &progress).unwrap()[0];
        let Chances { same, compatible, conflict, ended } = chances;
        assert_close([same, compatible, conflict, ended], floats(&case["verdicts"]), ROUNDING);
        assert_close(softmax([0.0, links.repeats, links.replaces]), floats(&case["links"]), ROUNDING);
    }
}

#[test]
fn empty_and_endless_texts_are_no_error() {
    let long = "word 字".repeat(300);
    assert_eq!(tag(&["", &long]).unwrap()[1].tokens.last().unwrap().range.end, long.len());
    assert_eq!(encode(&["", &long], &Progress::default()).unwrap().len(), 2);
    assert!(judge(&[], &Progress::default()).unwrap().is_empty());
}

#[test]
fn a_letter_that_stands_for_a_phrase_is_one_token() {
    assert!(vocabulary().tokens(&"\u{fdfa}".repeat(100)).len() <= 101);
}
