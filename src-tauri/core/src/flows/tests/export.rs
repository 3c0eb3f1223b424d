use super::*;
use crate::redact::{OptIn, Switches, Topic};

fn row(view: &ReviewView, part: &str) -> Row {
    view.rows.iter().find(|row| row.text.contains(part)).unwrap_or_else(|| panic!("{part} in {view:#?}")).clone()
}

fn key() -> String {
    format!("{}_{}", "ghp", "aB3x".repeat(9))
}

#[test]
fn the_sample_gives_a_true_profile_and_touches_nothing() {
    for (language, wanted, unwanted) in [
        (Language::English, "walnuts", ["parrot", "dentist", "tulip", "Leeds", "Example Road"]),
        (Language::Chinese, "核桃", ["鹦鹉", "牙医", "tulip", "南京", "示例路"]),
    ] {
        let bench = Bench::new();
        bench.open(sample(language), true).unwrap();
        bench.set_switches(Switches { allow: OptIn::ALL.into(), ..Switches::default() }).unwrap();
        bench.confirm().unwrap();
        let text = bench.copied("chatgpt", None);
        assert!(text.contains(wanted) && !unwanted.iter().any(|word| text.contains(word)), "{text}");
        assert_eq!(bench.on_disk(), "");
    }
}

#[test]
fn nothing_leaves_before_a_confirmation_or_after_a_later_edit() {
    let bench = Bench::new();
    bench.open(list(&["Keeps bees"]), false).unwrap();
    let unconfirmed = || Err(FlowError::NotConfirmed.into());
    assert_eq!(bench.package_text(Language::English), unconfirmed());
    bench.confirm().unwrap();
    bench.edit_review(ReviewEdit::Add { section: Section::Facts, text: "Rows".into() }).unwrap();
    assert_eq!(bench.package_text(Language::English), unconfirmed());
    bench.confirm().unwrap();
    assert_eq!(bench.held(), ["Keeps bees", "Rows"]);
    bench.edit_memory(MemoryEdit::Undo).unwrap();
    assert_eq!(bench.held(), [""; 0]);
}

#[test]
fn switches_decide_what_leaves_and_the_privacy_step_accounts_for_it() {
    let bench = Bench::new();
    bench
        .open(
            list(&[
                "Lives in Rotterdam",
                "Has asthma",
                "Is planning the Larkspur launch",
                &format!("Deploys the blog with the token {}", key()),
            ]),
            false,
        )
        .unwrap();
    assert_eq!(row(&bench.review().unwrap(), "Rotterdam").details, [OptIn::City]);
    let privacy = bench
        .set_switches(Switches {
            without: [Topic::Health].into(),
            hidden_words: vec!["larkspur".into()],
            ..Switches::default()
        })
        .unwrap();
    assert_eq!((privacy.held_out.len(), privacy.hidden_count, privacy.outgoing), (2, 2, 2));
    assert!(!format!("{privacy:?}{}", bench.on_disk()).contains(&key()));
    bench.confirm().unwrap();
    let text = bench.copied("generic", None) + bench.package_text(Language::English).unwrap().as_str();
    assert!(
        text.contains("launch") && !["Rotterdam", "asthma", "Larkspur", &key()].iter().any(|word| text.contains(word)),
        "{text}"
    );
}

#[test]
fn a_review_resumes_after_a_restart_and_its_refusals_are_remembered() {
    let mut bench = Bench::new();
    bench.open(list(&["Keeps bees", "Collects stamps"]), false).unwrap();
    bench.edit_review(ReviewEdit::LeaveOut { ids: vec![row(&bench.review().unwrap(), "stamps").id] }).unwrap();
    bench.restart();
    assert!(bench.overview().unwrap().has_draft);
    bench.resume().unwrap();
    bench.confirm().unwrap();
    assert!(!bench.overview().unwrap().has_draft && !bench.on_disk().contains("stamps"));
    bench.close().unwrap();
    assert_eq!(bench.open(list(&["Collects stamps"]), false), Ok(Wizard::Merge));
    assert_eq!(bench.merge().map(|view| (view.changes.len(), view.refused_before)), Ok((0, 1)));
}

#[test]
fn a_second_drop_adds_to_the_review_and_a_bad_one_leaves_it_open() {
    let bench = Bench::new();
    bench.open(list(&["Keeps bees"]), false).unwrap();
    bench.edit_review(ReviewEdit::Reword { id: 1, text: "Keeps two hives".into() }).unwrap();
    assert!(bench.open(vec![Input::pasted(" ".into())], false).is_err());
    bench.open(list(&["Collects stamps"]), false).unwrap();
    assert_eq!(
        Vec::from_iter(bench.review().unwrap().rows.into_iter().map(|row| row.text)),
        ["Keeps two hives", "Collects stamps"]
    );
}

#[test]
fn a_chat_that_was_not_me_takes_its_claims_along_until_undone() {
    let bench = Bench::new();
    bench.open(sample(Language::English), true).unwrap();
    let id = row(&bench.review().unwrap(), "half marathon").id;
    let conversation = bench.quotes(id).unwrap()[0].conversation.clone().unwrap();
    assert!(bench.edit_review(ReviewEdit::NotMe { conversation }).unwrap().removed.contains(&id));
    assert_eq!(row(&bench.edit_review(ReviewEdit::Undo).unwrap(), "half marathon").id, id);
}

#[test]
fn the_receipt_reports_the_change_since_the_last_package() {
    let bench = Bench::holding(&["Keeps bees", "Collects stamps"]);
    bench.confirm().unwrap();
    bench.package_text(Language::English).unwrap();
    bench.edit_memory(MemoryEdit::Reword { id: bench.id("Keeps bees"), text: "Keeps two hives".into() }).unwrap();
    bench.edit_memory(MemoryEdit::Retract { id: bench.id("Collects stamps") }).unwrap();
    bench.confirm().unwrap();
    let since = bench.receipt().unwrap().since_last.unwrap();
    assert_eq!(
        (since.added.len(), since.updated, since.removed),
        (0, vec!["Keeps two hives".into()], vec!["Collects stamps".into()])
    );
}

#[test]
fn pasted_secrets_are_listed_masked() {
    let table =
        format!("Conversation,Time,Author,Message\nDeploy,2026-06-02T09:00:00,Human,why is {} refused\n", key());
    let found = secrets_in(&[Input::pasted(table)], &Default::default()).unwrap();
    assert!(
        matches!(&found[..], [only] if only.chat.as_deref() == Some("Deploy") && only.date.is_some() && only.masked.len() < 30),
        "{found:?}"
    );
}
