//! Distils an agent's records into what it keeps learning and what keeps going wrong.

use std::collections::{BTreeMap, HashMap};

use crate::claim::Language;
use crate::compare::{Class, Reach, Statement, normalised, pairs_within};
use crate::flows::Result;
use crate::formats::agent::inert_line;
use crate::library::Snapshot;
use crate::persona::{Brief, Experience, Recurring};
use crate::redact::{OutgoingText, StoredText, Switches, last_check};

const LEAST_PROJECTS: usize = 3;
const LEAST_RECORDS: usize = 50;
const LEAST_REPEATED_ERRORS: usize = 3;
const MOST_LESSONS: usize = 7;
const MOST_ERRORS: usize = 5;
const LEAST_CONFIDENCE: f32 = 0.5;
const LEAST_SIMILARITY: f32 = 0.55;
/// Beyond this many wordings, the rarer ones are grouped only with their exact repeats.
const MOST_COMPARED: usize = 300;

type Experiences = BTreeMap<String, Experience<StoredText>>;

/// The numbers of records and of projects.
pub fn counts(experiences: &Experiences) -> (usize, usize) {
    let count = |test: fn(&&Experience<StoredText>) -> bool| experiences.values().filter(test).count();
    (count(|it| matches!(it, Experience::Task { .. })), count(|it| matches!(it, Experience::Project)))
}

/// Nothing until there are three projects, and either fifty records or three errors that repeat.
pub fn distil(experiences: &Experiences) -> Result<Option<Brief<StoredText>>> {
    let (records, projects) = counts(experiences);
    if projects < LEAST_PROJECTS {
        return Ok(None);
    }
    let (mut lessons, mut errors) = (Vec::new(), Vec::new());
    for experience in experiences.values() {
        match experience {
            Experience::Project => {}
            Experience::Task { lesson, confidence, failure } => {
                lessons.extend(lesson.iter().map(|text| Sighting { text, confidence: *confidence, tally: None }));
                errors.extend(failure.iter().map(|text| Sighting { text, confidence: None, tally: None }));
            }
            Experience::ErrorPattern { text, times } => {
                errors.push(Sighting { text, confidence: None, tally: Some(*times) });
            }
        }
    }
    let mut errors = grouped(errors)?;
    errors.retain(|error| error.times > 1);
    if records < LEAST_RECORDS && errors.len() < LEAST_REPEATED_ERRORS {
        return Ok(None);
    }
    let mut lessons = grouped(lessons)?;
    lessons.retain(|lesson| lesson.confidence.is_none_or(|confidence| confidence >= LEAST_CONFIDENCE));
    lessons.truncate(MOST_LESSONS);
    errors.truncate(MOST_ERRORS);
    Ok(Some(Brief { lessons, errors }))
}

struct Sighting<'a> {
    text: &'a StoredText,
    confidence: Option<f32>,
    /// The agent's own count of an error, which covers the failures in its records.
    tally: Option<u32>,
}

fn grouped(sightings: Vec<Sighting>) -> Result<Vec<Recurring<StoredText>>> {
    let mut by_words: BTreeMap<String, Vec<Sighting>> = BTreeMap::new();
    sightings.into_iter().for_each(|seen| by_words.entry(normalised(seen.text.as_str())).or_default().push(seen));
    let mut groups: Vec<Vec<Sighting>> = by_words.into_values().collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    let statements: Vec<Statement> =
        groups.iter().take(MOST_COMPARED).map(|group| group[0].text.as_str().into()).collect();
    let pairs = pairs_within(&statements, Reach::above(LEAST_SIMILARITY))?;
    let mut moved_to = HashMap::new();
    for pair in pairs.iter().filter(|pair| pair.relation.class() == Class::Existing) {
        let home = std::iter::successors(Some(pair.held), |at| moved_to.get(at).copied()).last().unwrap_or(pair.held);
        let repeats = std::mem::take(&mut groups[pair.incoming]);
        groups[home].extend(repeats);
        moved_to.entry(pair.incoming).or_insert(home);
    }
    let mut recurring: Vec<_> = groups.iter().filter_map(|group| summed(group)).collect();
    let weight = |it: &Recurring<StoredText>| it.times as f32 * it.confidence.unwrap_or(LEAST_CONFIDENCE);
    recurring.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
    Ok(recurring)
}

fn summed(group: &[Sighting]) -> Option<Recurring<StoredText>> {
    let confidences: Vec<f32> = group.iter().filter_map(|seen| seen.confidence).collect();
    let recorded = group.iter().filter(|seen| seen.tally.is_none()).count() as u32;
    Some(Recurring {
        text: group.first()?.text.clone(),
        times: recorded.max(group.iter().filter_map(|seen| seen.tally).sum()),
        confidence: (!confidences.is_empty()).then(|| confidences.iter().sum::<f32>() / confidences.len() as f32),
    })
}

/// With each text converted, and without those that come to nothing.
pub fn converted<T>(brief: &Brief<StoredText>, convert: impl Fn(&StoredText) -> Option<T>) -> Brief<T> {
    let one = |it: &Recurring<StoredText>| {
        Some(Recurring { text: convert(&it.text)?, times: it.times, confidence: it.confidence })
    };
    let [lessons, errors] = [&brief.lessons, &brief.errors].map(|list| list.iter().filter_map(one).collect());
    Brief { lessons, errors }
}

pub fn lines(brief: &Brief<OutgoingText>, language: Language, switches: &Switches) -> Vec<String> {
    let [learnt, went_wrong, sure] = match language {
        Language::English => ["Learnt", "Went wrong", "confidence"],
        Language::Chinese => ["经验", "出过的错", "置信度"],
    };
    let labelled = brief.lessons.iter().map(|it| (learnt, it)).chain(brief.errors.iter().map(|it| (went_wrong, it)));
    let line = |(label, item): (&str, &Recurring<OutgoingText>)| {
        let confidence = item.confidence.map(|confidence| format!(", {sure} {confidence:.2}")).unwrap_or_default();
        let line = format!("- {label}: {} (×{}{confidence})", inert_line(item.text.as_str()), item.times);
        last_check(&line, switches).as_str().to_owned()
    };
    labelled.map(line).collect()
}

/// The same however often the lesson recurs, so that one which the person deleted stays deleted.
pub fn mark(library: &Snapshot, line: &str) -> String {
    library.mark(line.rsplit_once(" (×").map_or(line, |(lesson, _)| lesson))
}
