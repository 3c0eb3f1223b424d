//! Moves a clause's edges out until it takes in the words that it cannot do without.

use std::ops::Range;

use super::cues::{Cue, Cues};
use super::sentences::width;
use crate::text::is_unspaced;

/// Longer than this is a quotation, not a claim.
pub const WIDEST: usize = 160;
/// A run this close to its clause's edge is taken to reach it.
const NEAR_EDGE: usize = 16;

pub fn is_clause_mark(letter: char) -> bool {
    ",.;:!?\n()—，。；：！？（）".contains(letter)
}

/// Reaches for the clause's edges when they are near, and further for a negation or for what a pronoun stands for.
pub fn widened(message: &str, run: Range<usize>, room: Range<usize>) -> Range<usize> {
    let is_edge =
        |letter: char| is_clause_mark(letter) || (letter == ' ' && message[run.clone()].contains(is_unspaced));
    let run = run.start.max(room.start).min(run.end)..run.end;
    let before = message[room.start.min(run.start)..run.start].rsplit(is_edge).next().unwrap_or_default();
    let after = message[run.end..room.end.max(run.end)].split(is_edge).next().unwrap_or_default();
    let last_words = &before[before.ceil_char_boundary(before.len().saturating_sub(14))..];
    let is_negated = Cues::of(last_words).has(Cue::Negation) && width(before) < 50;
    let cues = Cues::of(&message[run.clone()]);
    let reach = if cues.has(Cue::RefersBack) { 50 } else { NEAR_EDGE };
    let takes_before = is_negated || (width(before) <= reach && !Cues::of(before).has(Cue::Request));
    let ends_open = cues.has(Cue::Unfinished) && width(after) < 50;
    let takes_after = ends_open || (width(after) <= NEAR_EDGE && !Cues::of(after).has(Cue::Request));
    let ends_in_mark = message[run.clone()].ends_with(is_clause_mark);
    run.start - if takes_before { before.len() } else { 0 }
        ..run.end + if takes_after && !ends_in_mark { after.len() } else { 0 }
}

/// Chinese is often typed with a space between a number and what it counts.
pub fn with_number(message: &str, clause: Range<usize>) -> Range<usize> {
    let before = message[..clause.start].trim_end_matches(' ');
    let start = before.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.').len();
    let words = message[clause.clone()].split(is_clause_mark).next().unwrap_or_default().trim_start();
    let counts = before.ends_with(|letter: char| letter.is_ascii_digit())
        && Cues::of(words.split(' ').next().unwrap_or_default()).has(Cue::Measure);
    if counts { start..clause.end } else { clause }
}

/// "Never bring him up" protects nobody until it says who he is.
pub fn with_person(message: &str, clause: Range<usize>) -> Range<usize> {
    let names_one = |text: &str| [Cue::Household, Cue::Relative].into_iter().any(|cue| Cues::of(text).has(cue));
    if !Cues::of(&message[clause.clone()]).has(Cue::Somebody) || names_one(&message[clause.clone()]) {
        return clause;
    }
    let marks = message[..clause.start].rmatch_indices(is_clause_mark).map(|(at, mark)| at + mark.len());
    let mut in_reach = marks.chain([0]).take_while(|start| width(&message[*start..clause.end]) <= WIDEST);
    in_reach.find(|start| names_one(&message[*start..clause.start])).unwrap_or(clause.start)..clause.end
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moved(rule: fn(&str, Range<usize>) -> Range<usize>, before: &str, clause: &str) -> String {
        let message = [before, clause].concat();
        message[rule(&message, before.len()..message.len())].trim().to_owned()
    }

    #[test]
    fn a_measure_brings_its_number_and_nothing_else_does() {
        assert_eq!(moved(with_number, "说起来我那条 2.5 ", "岁的狗很黏人"), "2.5 岁的狗很黏人");
        assert_eq!(moved(with_number, "门禁 4417 ", "我不吃辣，天天吃清淡的"), "我不吃辣，天天吃清淡的");
    }

    #[test]
    fn a_boundary_about_somebody_brings_who_that_is_when_they_are_near() {
        let rule = "never mention her";
        assert_eq!(
            moved(with_person, "no, my sister and I fell out. ", rule),
            "my sister and I fell out. never mention her"
        );
        assert_eq!(moved(with_person, "that was rude, ", rule), rule);
        assert_eq!(moved(with_person, &format!("my sister. {}", "and so on, ".repeat(20)), rule), rule);
    }
}
