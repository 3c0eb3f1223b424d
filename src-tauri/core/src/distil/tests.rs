use super::*;
use crate::claim::{Certainty, Section};
use crate::item::{Message, NoteKind};
use crate::testing::day;

fn distilled(notes: Vec<Note>, chats: &[(&str, &[&str])]) -> Vec<Candidate> {
    let (mut distiller, progress) = (Distiller::new(day("2026-12-20")), Progress::default());
    notes.into_iter().for_each(|note| distiller.add_note(note));
    for (at, (date, texts)) in chats.iter().enumerate() {
        let messages = texts.iter().map(|text| Message { date: Some(day(date)), text: text.to_string() }).collect();
        distiller.add_conversation(Conversation { provider: "chatgpt", id: at.to_string(), title: None, messages });
    }
    distiller.read_on(&progress).unwrap();
    distiller.candidates(&progress).unwrap()
}

fn ticked(chats: &[(&str, &[&str])]) -> Vec<String> {
    distilled(Vec::new(), chats).into_iter().filter(|found| found.selected).map(|found| found.claim.text).collect()
}

#[test]
fn a_fact_in_passing_becomes_a_whole_clause_without_the_request() {
    assert_eq!(ticked(&[("2026-11-01", &["need a soup recipe, im allergic to celery"])]), ["I'm allergic to celery"]);
    assert_eq!(ticked(&[("2026-11-01", &["我不吃香菜，推荐几个凉菜"])]), ["我不吃香菜"]);
}

#[test]
fn other_voices_are_not_the_person() {
    let play: &[&str] = &[
        "Let's role-play. You are a guard and I am a smuggler.",
        "who goes there",
        "I live in a lighthouse and I keep two goats.",
    ];
    let translation: &[&str] = &["Translate into French: I am a dentist and I have three children."];
    assert_eq!(ticked(&[("2026-11-01", play), ("2026-11-02", translation)]), [""; 0]);
}

#[test]
fn a_wish_counts_once_it_occurs_in_two_chats() {
    let chat: &[&str] = &["explain tides", "no bullet points"];
    assert_eq!(ticked(&[("2026-11-01", chat)]), [""; 0]);
    assert_eq!(ticked(&[("2026-11-01", chat), ("2026-11-09", chat)]), ["No bullet points"]);
}

#[test]
fn the_newest_version_wins() {
    let found = ticked(&[
        ("2026-02-01", &["I live in Ghent. Where can I swim?"]),
        ("2026-11-01", &["I live in Turin now. Where can I swim?"]),
    ]);
    assert!(matches!(&found[..], [only] if only.contains("Turin")), "{found:?}");
}

#[test]
fn a_saved_memory_takes_in_the_find_that_repeats_it() {
    let note = Note {
        date: Some(day("2024-01-05")),
        ..Note::new("chatgpt", NoteKind::Memory, "Is allergic to celery. Never book anything without asking.")
    };
    let found = distilled(vec![note], &[("2026-11-01", &["need a soup recipe, im allergic to celery"])]);
    let seen: Vec<_> = found
        .iter()
        .map(|it| (it.claim.text.as_str(), it.claim.section, it.claim.evidence.len(), it.claim.certainty))
        .collect();
    assert!(seen.contains(&("Is allergic to celery.", Section::Facts, 2, Certainty::Stated)), "{seen:?}");
    assert!(
        seen.contains(&("Never book anything without asking.", Section::Boundaries, 1, Certainty::Unverified)),
        "{seen:?}"
    );
}

#[test]
fn a_subject_that_recurs_over_weeks_is_offered() {
    let found = distilled(
        Vec::new(),
        &[
            ("2026-09-01", &["sourdough too flat"]),
            ("2026-10-01", &["freeze sourdough?"]),
            ("2026-11-01", &["rye sourdough"]),
        ],
    );
    assert!(found.iter().any(|it| it.claim.text == "Often asks about: sourdough" && !it.selected), "{found:?}");
}
