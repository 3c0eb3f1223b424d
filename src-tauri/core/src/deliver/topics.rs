//! One line that names the subjects of the claims that did not fit.

use crate::model::rarity;
use crate::text::is_unspaced;

pub fn line(opening: &str, claims: &[&str], fits: impl Fn(&str) -> bool) -> Option<String> {
    let mut topics: Vec<String> = Vec::new();
    let worded = |topics: &[String]| format!("{opening} {}", topics.join(", "));
    for topic in claims.iter().take(200).filter_map(|claim| topic_of(claim)) {
        if !topics.contains(&topic) {
            topics.push(topic);
            if !fits(&worded(&topics)) {
                topics.pop();
            }
        }
    }
    (!topics.is_empty()).then(|| worded(&topics))
}

/// The rarest word. Chinese has no spaces to tell its words by, so there it is the end of the first clause.
fn topic_of(claim: &str) -> Option<String> {
    let outside_placeholders = claim.split(['[', ']']).step_by(2);
    let runs = outside_placeholders
        .flat_map(|text| text.split(|letter: char| !letter.is_alphabetic()))
        .filter(|run| run.len() > 3);
    if let Some(clause) = runs.clone().find(|run| run.chars().all(is_unspaced)) {
        return Some(clause.chars().skip(clause.chars().count().saturating_sub(4)).collect());
    }
    runs.max_by(|one, other| rarity(one).total_cmp(&rarity(other))).map(str::to_owned)
}
