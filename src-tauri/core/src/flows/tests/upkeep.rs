use super::*;
use crate::claim::Set;
use crate::library::{Activity, Library, Remark};
use crate::testing::{day, stored};

fn behind(bench: &Bench) -> Vec<usize> {
    bench.assistant_cards().unwrap().cards.iter().map(|card| card.behind.count()).collect()
}

#[test]
fn an_update_holds_only_the_changes_but_an_overwritten_box_gets_everything() {
    let bench = Bench::holding(&["Keeps bees", "Collects stamps", "Rows"]);
    bench.confirm().unwrap();
    ["claude", "chatgpt-instructions"].iter().for_each(|route| drop(bench.copied(route, None)));
    bench.edit_memory(MemoryEdit::Reword { id: bench.id("Keeps bees"), text: "Keeps two hives".into() }).unwrap();
    bench.edit_memory(MemoryEdit::Retract { id: bench.id("Collects stamps") }).unwrap();
    assert_eq!(behind(&bench), [2, 2]);
    let update = bench.copied("claude", Some(1));
    assert!(
        update.contains("two hives (This replaces: Keeps bees)")
            && update.contains("Forget\n- Collects stamps")
            && !update.contains("Rows"),
        "{update}"
    );
    assert_eq!(behind(&bench), [0, 2]);
    let whole = bench.copied("chatgpt-instructions", Some(2));
    assert!(whole.contains("Rows") && !whole.contains("stamps"));
}

#[test]
fn the_assistant_at_work_never_hears_of_health() {
    let bench = Bench::holding(&["Keeps bees"]);
    bench.open_merge(vec![package(&["Reviews tenders on Mondays", "Has asthma"])]).unwrap();
    bench
        .mark_merge_work(true)
        .and_then(|_| bench.decide(vec![0, 1], Decision::Accept))
        .and_then(|_| bench.apply_merge())
        .unwrap();
    bench.edit_assistants(AssistantEdit::Add { route: "chatgpt".into() }).unwrap();
    bench.edit_assistants(AssistantEdit::Sets { number: 1, sets: Some([Set::Work].into()) }).unwrap();
    bench.confirm().unwrap();
    for text in
        [bench.copied("chatgpt", Some(1)), bench.copied("chatgpt", None), bench.copied("chatgpt-instructions", None)]
    {
        assert!(text.contains("tenders") && !text.contains("asthma") && !text.contains("bees"), "{text}");
    }
}

#[test]
fn an_answer_shows_what_was_kept_lost_changed_and_known_besides() {
    let bench = Bench::holding(&["Is allergic to walnuts", "Collects stamps", "Has two children"]);
    bench.mark_sent("chatgpt").unwrap();
    let arrival =
        bench.check_arrival(1, "- User has a walnut allergy\n- Has three children\n- Plays the oboe".into()).unwrap();
    let given = |lost: &[Lost]| Vec::from_iter(lost.iter().map(|it| it.given.clone()));
    assert_eq!(
        [arrival.kept, given(&arrival.lost), given(&arrival.changed), arrival.besides],
        [["Is allergic to walnuts"], ["Collects stamps"], ["Has two children"], ["Plays the oboe"]]
    );
    bench.edit_assistants(AssistantEdit::SendAgain { number: 1, claims: vec![arrival.lost[0].claim] }).unwrap();
    assert!(bench.copied("chatgpt", Some(1)).contains("Add\n- Collects stamps"));
}

#[test]
fn a_retired_assistants_number_is_never_reused() {
    let bench = Bench::holding(&["Keeps bees"]);
    bench.mark_sent("claude").unwrap();
    bench.edit_assistants(AssistantEdit::Activity { number: 1, activity: Activity::Retired }).unwrap();
    bench.on("2027-01-01").mark_sent("claude").unwrap();
    bench.edit_assistants(AssistantEdit::Remove { number: 2 }).unwrap();
    bench.mark_sent("claude").unwrap();
    let cards: Vec<_> = bench.assistant_cards().unwrap().cards.iter().map(|card| (card.number, card.started)).collect();
    assert_eq!(cards, [(1, day("2026-07-01")), (3, day("2027-01-01"))]);
}

#[test]
fn remarks_lapse_after_their_time_and_only_after_a_preview() {
    let bench = Bench::holding(&["Keeps bees"]);
    let project = crate::library::StoredClaim { section: Section::Projects, ..stored("Is painting the fence") };
    let remarks = [stored("Likes plums"), project].map(|claim| Remark::new(claim, day("2026-07-01")));
    Library::at(bench.home.path()).add_to_inbox(remarks.into()).unwrap();
    let tidied = |day| bench.on(day).tidy().map(|it| (it.lapsing.len(), it.lapsed.len(), it.waiting)).unwrap();
    assert_eq!(
        [tidied("2026-07-07"), tidied("2026-07-08"), tidied("2026-07-08"), tidied("2026-07-09")],
        [(0, 0, 2), (1, 0, 2), (1, 0, 2), (0, 1, 1)]
    );
    // Starting the app on a later day tidies too.
    assert_eq!(
        [bench.on("2026-07-20").overview(), bench.on("2026-07-21").overview()].map(|it| it.unwrap().to_look_at),
        [1, 0]
    );
    assert_eq!(bench.held(), ["Keeps bees"]);
}

#[test]
fn idle_projects_and_old_claims_are_asked_about_but_never_leave_by_themselves() {
    let bench = Bench::holding(&["Keeps bees", "Is deaf in one ear"]);
    bench.edit_memory(MemoryEdit::Add { section: Section::Projects, text: "Is building a canoe".into() }).unwrap();
    bench.edit_memory(MemoryEdit::Core { id: bench.id("Is deaf in one ear"), on: true }).unwrap();
    let asked = |day| Vec::from_iter(bench.on(day).upkeep().unwrap().doubtful.into_iter().map(|row| row.text));
    assert_eq!((asked("2026-07-30").len(), asked("2026-07-31")), (0, vec!["Is building a canoe".into()]));
    assert_eq!((asked("2026-12-27").len(), asked("2026-12-28").len(), bench.held().len()), (1, 2, 3));
    let canoe = bench.id("Is building a canoe");
    bench.edit_upkeep(UpkeepEdit::StillTrue { claims: vec![bench.id("Keeps bees")] }).unwrap();
    assert_eq!(bench.edit_upkeep(UpkeepEdit::Archive { claims: vec![canoe] }).unwrap().doubtful, []);
    assert_eq!(bench.edit_memory(MemoryEdit::Reinstate { id: canoe }).unwrap().rows.len(), 3);
}

#[test]
fn a_checkup_puts_a_contradiction_first_and_its_button_mends_it() {
    let bench = Bench::holding(&["Lives in Ghent", "Lives in Turin (2026-06-20)", "Keeps bees"]);
    bench.edit_assistants(AssistantEdit::Add { route: "claude".into() }).unwrap();
    let findings = bench.on("2026-08-15").upkeep().unwrap().findings;
    assert!(
        matches!(
            &findings[..],
            [Finding { severity: Severity::Severe, .. }, Finding { problem: Problem::FarBehind { count: 1, .. }, .. }]
        ),
        "{findings:?}"
    );
    bench.edit_upkeep(findings[0].fix.clone().unwrap()).unwrap();
    assert_eq!(bench.held(), ["Lives in Turin", "Keeps bees"]);
}

#[test]
fn a_contradiction_goes_once_both_claims_are_said_to_be_true() {
    let bench = Bench::holding(&["Lives in Ghent", "Lives in Turin (2026-06-20)"]);
    let keep_both = bench.upkeep().unwrap().findings[0].keep_both.clone().unwrap();
    assert_eq!(bench.edit_upkeep(keep_both).unwrap().findings, []);
    assert_eq!(bench.held().len(), 2);
}
