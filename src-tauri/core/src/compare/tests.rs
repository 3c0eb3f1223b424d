use super::*;

fn verdicts(mine: &[&str], theirs: &[&str]) -> Vec<(Class, Option<usize>)> {
    let [mine, theirs] =
        [mine, theirs].map(|texts| texts.iter().map(|text| Statement::from(*text)).collect::<Vec<_>>());
    compare(&mine, &theirs, &Progress::default())
        .unwrap()
        .into_iter()
        .map(|verdict| (verdict.class, verdict.against))
        .collect()
}

#[test]
fn the_four_classes_are_told_apart() {
    let mine = ["Lives in Ghent", "Has a rabbit called Moss", "Plays the oboe", "Prefers short answers"];
    let theirs = ["User likes brief replies", "Has a parrot called Kiwi", "Lives in Turin", "No longer plays the oboe"];
    let wanted =
        [(Class::Existing, Some(3)), (Class::New, None), (Class::Conflict, Some(0)), (Class::Retracted, Some(2))];
    assert_eq!(verdicts(&mine, &theirs), wanted);
}

#[test]
fn a_synonym_is_no_conflict_and_an_antonym_is() {
    let found = verdicts(&["Prefers concise answers"], &["Wants short responses", "Wants long responses"]);
    assert_eq!(found, [(Class::Existing, Some(0)), (Class::Conflict, Some(0))]);
}

#[test]
fn a_differing_number_or_negation_is_never_already_known() {
    let mine = ["Takes 20 mg of the tablet each morning", "Wants emoji in replies"];
    let theirs = ["Takes 25 mg of the tablet each morning", "Never wants emoji in replies"];
    assert!(verdicts(&mine, &theirs).iter().all(|(class, _)| *class != Class::Existing));
}

#[test]
fn an_id_names_the_partner_whatever_the_words() {
    let mine = ["Keeps bees".into(), Statement { id: Some("theme"), .."Dark".into() }];
    let theirs = [
        Statement { id: Some("theme"), .."Sepia for reading".into() },
        Statement { id: Some("theme"), retraction: true, .."withdrawn".into() },
    ];
    let classes: Vec<_> = compare(&mine, &theirs, &Progress::default())
        .unwrap()
        .iter()
        .map(|verdict| (verdict.class, verdict.against))
        .collect();
    assert_eq!(classes, [(Class::Conflict, Some(1)), (Class::Retracted, Some(1))]);
}

#[test]
fn a_partner_is_found_in_a_large_library() {
    let mut mine: Vec<String> = (0..700).map(|n| format!("Keeps notebook number {n} in the attic")).collect();
    mine[333] = "Lives in Ghent".into();
    let mine: Vec<&str> = mine.iter().map(String::as_str).collect();
    let theirs: Vec<&str> = ["Lives in Turin"].into_iter().chain(["Owns a kayak"; 40]).collect();
    assert_eq!(verdicts(&mine, &theirs)[0], (Class::Conflict, Some(333)));
}
