use chrono::Days;
use proptest::prelude::*;

use super::*;
use crate::claim::{Certainty, Evidence, Origin, Section};
use crate::item::{Message, NoteKind};
use crate::testing::{day, seeded};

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
fn a_pronoun_brings_what_it_stands_for() {
    let found = ticked(&[("2026-11-01", &["lunch ideas, nothing with prawns because im allergic to them"])]);
    assert!(matches!(&found[..], [only] if only.contains("prawns")), "{found:?}");
}

#[test]
fn a_clause_does_not_end_on_a_preposition() {
    let message = "je cours le samedi avec ma voisine";
    let mut tagged = crate::model::tag(&[message]).unwrap().remove(0);
    for token in &mut tagged.tokens {
        (token.sections, token.opens) = ([1.0 / 6.0; 6], f32::from(message[token.range.clone()].trim() == "ma"));
    }
    assert_eq!(clauses::clauses(message, &tagged)[0].text, "Je cours le samedi avec ma voisine");
}

#[test]
fn the_language_is_named_in_the_persons_own_script() {
    let noticed = |fact: &str, task: &str| {
        let tasks = [task; 4];
        let found =
            ticked(&[("2026-11-01", &[fact]), ("2026-11-02", &tasks), ("2026-11-03", &tasks), ("2026-11-04", &tasks)]);
        found.into_iter().find(|text| text.contains("中文"))
    };
    assert_eq!(noticed("我對花生過敏，推薦幾個點心", "這個問題怎麼辦").unwrap(), "我平時用繁體中文交流");
    assert_eq!(noticed("我对花生过敏，推荐几个点心", "这个问题怎么办").unwrap(), "我平时用中文交流");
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
fn a_second_allergy_is_kept_beside_the_first() {
    let found = ticked(&[
        ("2026-02-01", &["snack ideas, I'm allergic to kiwi"]),
        ("2026-11-01", &["need a soup recipe, I'm allergic to celery"]),
    ]);
    assert_eq!(found.len(), 2, "{found:?}");
}

#[test]
fn a_fact_in_other_words_is_never_folded_out_of_sight() {
    let chats: [(&str, &[&str]); 2] = [
        ("2026-02-01", &["Kuchenrezept bitte. Ohne Walnüsse, gegen die bin ich allergisch"]),
        ("2026-11-01", &["need a soup recipe, I'm allergic to celery"]),
    ];
    let found = distilled(Vec::new(), &chats);
    assert!(["Walnüsse", "celery"].iter().all(|word| found.iter().any(|it| it.claim.text.contains(word))), "{found:?}");
}

fn sighting(chat: usize, quote: &str, confidence: f32) -> Find {
    let (conversation, date) = (Some(chat.to_string()), day("2026-01-01").checked_add_days(Days::new(chat as u64)));
    let evidence = vec![Evidence { provider: "chatgpt".into(), conversation, title: None, date, quote: quote.into() }];
    let claim = Claim { date, evidence, ..Claim::new(Section::Facts, "I keep bees".into(), Origin::Chat) };
    Find { claim, confidence, ceiling: 1.0, standing: find::Standing::Stated, context: quote.into() }
}

#[test]
fn repeats_count_up_to_three_and_a_pasted_sentence_counts_once() {
    let weight = |chats: usize, quote: fn(usize) -> String| {
        let finds = (0..chats).map(|chat| sighting(chat, &quote(chat), 0.7)).collect();
        fold::fold(finds, &Progress::default()).unwrap()[0].weight()
    };
    let retold = |chats| weight(chats, |chat| format!("I keep bees, {chat} hives."));
    assert!(retold(1) < retold(3) && retold(3) == retold(9));
    assert_eq!(weight(9, |_| "I keep bees.".into()), retold(1));
}

#[test]
fn progress_goes_on_while_pairs_are_judged() {
    let mut finds = vec![sighting(0, "I keep bees.", 0.9), sighting(1, "I keep hives.", 0.9)];
    finds[1].claim.text = "I have three hives of bees".into();
    let progress = Progress::default();
    fold::fold(finds, &progress).unwrap();
    assert_eq!(progress.counts().done, 2 + 1);
}

#[test]
fn of_endless_sightings_the_newest_are_kept() {
    let finds = (0..300).map(|chat| sighting(chat, "I keep bees.", 0.9)).collect();
    let group = fold::fold(finds, &Progress::default()).unwrap().remove(0);
    assert!(group.finds.len() < 100 && group.date() == sighting(299, "", 0.9).claim.date);
}

#[test]
fn the_sifter_lifts_a_fact_over_a_scrap_but_not_out_of_another_voice() {
    let sifted = |text: &str, ceiling: f32| {
        let mut find = Find { ceiling, ..sighting(0, text, 0.8 * ceiling) };
        find.claim.text = text.into();
        fold::fold(vec![find], &Progress::default()).unwrap()[0].confidence()
    };
    assert!(sifted("I am allergic to celery", 1.0) > 0.85 && sifted("In the second column", 1.0) < 0.5);
    assert!(sifted("I am allergic to celery", 0.4) <= 0.4);
}

#[test]
fn one_round_finds_a_fact_said_once_among_more_tasks_than_it_can_read() {
    let subjects = ["a table", "a list of dates", "two files", "a loop", "a chart", "a long string"];
    let tasks = (0..3000).map(|n| format!("I have {} and I need it sorted by column {n}. How?", subjects[n % 6]));
    let (mut distiller, progress) = (Distiller::new(day("2026-12-20")), Progress::default());
    for (at, text) in tasks.chain(["Been a glazier for ten years. Which van suits me?".into()]).enumerate() {
        let messages = vec![Message { date: Some(day("2024-05-01")), text }];
        distiller.add_conversation(Conversation { provider: "chatgpt", id: at.to_string(), title: None, messages });
    }
    distiller.read_on(&progress).unwrap();
    let found = distiller.candidates(&progress).unwrap();
    assert!(found[..found.len().min(10)].iter().any(|it| it.claim.text.contains("glazier")));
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
fn what_only_ends_a_claim_is_offered_but_not_ticked() {
    let found = distilled(
        Vec::new(),
        &[
            ("2026-02-01", &["I sing in a choir every week. How do I warm up?"]),
            ("2026-11-01", &["I have left the choir. What can I do on free evenings?"]),
        ],
    );
    let about_choir: Vec<_> = found.iter().filter(|it| it.claim.text.contains("choir")).collect();
    assert!(about_choir.len() == 2 && about_choir.iter().all(|it| !it.selected), "{about_choir:?}");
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

#[test]
fn a_project_has_a_status_only_while_its_subject_keeps_coming_up() {
    let status = |last_day| {
        let chats: [(&str, &[&str]); 3] = [
            ("2026-06-01", &["I'm writing a novel about a glacier. Suggest a title"]),
            ("2026-07-01", &["how fast does a glacier move"]),
            (last_day, &["sounds a glacier makes"]),
        ];
        let novel = distilled(Vec::new(), &chats).into_iter().find(|it| it.claim.text.contains("novel")).unwrap();
        novel.claim.project.and_then(|project| project.status)
    };
    assert_eq!([status("2026-12-10"), status("2026-08-01")], [Some("in progress".into()), None]);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn whatever_is_marked_in_whatever_text_gives_quotes_from_that_text(
        pieces in prop::collection::vec("I |my |not |Tom| im |[a-z]{1,6} |[ ,.!(\n，。]|[我叫猫不İßﬃ½ﷺ😀\u{301}\u{200b}\u{3000}’]", 1..24),
        marks in prop::collection::vec((prop::bool::weighted(0.7), 0.0..1.0f32), 12),
    ) {
        let message = pieces.concat();
        let mut tagged = crate::model::tag(&[&message]).unwrap().remove(0);
        for (token, (is_marked, opens)) in tagged.tokens.iter_mut().zip(marks.iter().cycle()) {
            (token.sections, token.opens) = ([f32::from(*is_marked) / 6.0; 6], *opens);
        }
        for clause in clauses::clauses(&message, &tagged) {
            prop_assert!(message.get(clause.quote).is_some_and(|quote| !quote.is_empty()));
        }
    }
}
