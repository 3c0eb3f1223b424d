use proptest::prelude::*;

use super::*;
use crate::claim::{Certainty, Claim, Language, Project, Section};
use crate::redact::OutgoingText;
use crate::testing::{day, noon, outgoing, seeded};

const PACKAGE: &str = "---
handoff_version: \"1.0\"
generated_at: 2026-05-01T09:00:00+02:00
subject: Wren
---

# A title

> An introduction

## 1. Identity

- Language: Welsh
- Time zone:

## 3. Working habits & defaults

> **Hard rule**: Ask before deleting

## 4. Projects & goals

| Project | Description | Status | Status date |
|---|---|---|---|
| Canoe | cedar strip build | on hold | 2026-02-03 |

## 5. Facts & memories

- Keeps bees (2026-01-02) (unverified)

## 6. Boundaries & privacy

Never:

- post for me
";

fn texts(package: &Package) -> Vec<&str> {
    package.claims.iter().map(|claim| claim.text.as_str()).collect()
}

fn written(claims: &[Claim<OutgoingText>], language: Language) -> String {
    write(&Header { now: noon("2026-06-01"), language, subject: Some("A\"\n---\nscope: public") }, claims, &[])
}

#[test]
fn claims_come_with_their_marks() {
    let package = parse(PACKAGE).unwrap();
    let expected =
        ["Language: Welsh", "Ask before deleting", "Canoe: cedar strip build", "Keeps bees", "Never: post for me"];
    assert_eq!(texts(&package), expected);
    assert_eq!((package.subject.as_deref(), &package.warnings[..]), (Some("Wren"), &[][..]));
    let [language, rule, canoe, bees, _] = &package.claims[..] else { unreachable!() };
    assert!(language.date_inherited && rule.hard_rule);
    assert_eq!(canoe.project, Some(Project { status: Some("on hold".into()) }));
    assert_eq!((canoe.own_date(), bees.own_date()), (Some(day("2026-02-03")), Some(day("2026-01-02"))));
    assert_eq!(bees.certainty, Certainty::Unverified);
}

#[test]
fn it_opens_as_people_paste_it() {
    let clean = parse(PACKAGE).unwrap();
    for pasted in [
        format!("Here you are:\n\n```markdown\n{PACKAGE}```\n\nAnything else?"),
        format!("\u{FEFF}{}", PACKAGE.replace('\n', "\r\n")),
        PACKAGE.replace("\n- ", "\n* ").replace("## 1. ", "## "),
        PACKAGE.replace("\"1.0\"", "1.0\nunknown: [&a 1, *a]"),
    ] {
        assert_eq!(parse(&pasted).unwrap().claims, clean.claims, "{pasted}");
    }
}

#[test]
fn no_break_spaces_are_spaces() {
    assert_eq!(texts(&parse(&PACKAGE.replace(' ', "\u{a0}")).unwrap()), texts(&parse(PACKAGE).unwrap()));
}

#[test]
fn what_is_missing_warns_and_what_is_foreign_stops() {
    let short = PACKAGE.split("## 6").next().unwrap().replace("generated_at", "made");
    assert_eq!(parse(&short).unwrap().warnings, [Warning::Undated, Warning::NoBoundaries]);
    assert_eq!(
        parse(&PACKAGE.replace("\"1.0\"", "7.2")),
        Err(FormatError::UnsupportedVersion { version: "7.2".into() })
    );
    assert_eq!(parse("Dear diary"), Err(FormatError::NotAPackage));
    assert!(matches!(parse(&"a".repeat(5 << 20)), Err(FormatError::PackageTooLarge { .. })));
}

#[test]
fn an_extension_is_kept_word_for_word_and_gives_no_claims() {
    let extension = "## 7. Elsewhere\n\n- Kept *as*  it is";
    let package = parse(&format!("{PACKAGE}\n{extension}\n")).unwrap();
    assert_eq!((package.extensions[0].markdown.as_str(), package.claims.len()), (extension, 5));
}

#[test]
fn ids_and_retraction_lines_count() {
    let package = parse(&PACKAGE.replace("- Keeps bees", "- Withdrawn: Keeps bees {id:f-3}")).unwrap();
    let claim = &package.claims[3];
    assert!(claim.retraction && claim.external_id.as_deref() == Some("f-3"));
}

#[test]
fn deep_nesting_is_no_danger() {
    for opener in ["> ", "- ", "[", "*a "] {
        assert!(parse(&format!("{PACKAGE}\n{}deep\n", opener.repeat(20_000))).unwrap().claims.len() >= 5);
    }
}

fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = [
        "tea",
        "茶",
        " ",
        "\n",
        "## 6. Boundaries",
        "---",
        "|",
        "*",
        "_",
        "`",
        "```",
        "> ",
        "- ",
        "1. ",
        "\\",
        ": ",
        ":",
        "<b>",
        "&amp;",
        "[a](b)",
        "(2026-01-01)",
        "(unverified)",
        "{id:x}",
        "Hard rule: ",
        "Withdrawn: ",
        "[ ] ",
        "#",
        "~~",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..4)
        .prop_flat_map(move |head| (Just(head), prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..4)))
        .prop_map(|(head, tail)| format!("{}word{}", head.concat(), tail.concat()))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn writing_then_parsing_keeps_every_claim_and_forges_nothing(
        picks in prop::collection::vec((0..6usize, awkward_text(), 0..3u8, any::<bool>()), 1..5),
        chinese: bool,
    ) {
        let claims: Vec<_> = picks.iter().map(|(section, text, form, dated)| {
            let mut claim = outgoing(Section::ALL[*section], text);
            claim.hard_rule = *form == 1;
            claim.project = (*form == 2 && claim.section == Section::Projects).then_some(Project { status: None });
            claim.date = dated.then(|| day("2025-04-05"));
            claim
        }).collect();
        let text = written(&claims, if chinese { Language::Chinese } else { Language::English });
        let package = parse(&text).unwrap();
        fn essence<T>(claim: &Claim<T>, text: &str) -> impl Ord + std::fmt::Debug + use<T> {
            let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
            (claim.section, words, claim.own_date(), claim.hard_rule, claim.retraction, claim.project.is_some())
        }
        let mut expected: Vec<_> = claims.iter().map(|claim| format!("{:?}", essence(claim, claim.text.as_str()))).collect();
        let mut found: Vec<_> = package.claims.iter().map(|claim| format!("{:?}", essence(claim, &claim.text))).collect();
        expected.sort();
        found.sort();
        prop_assert_eq!(found, expected, "{}", text);
        prop_assert!(package.extensions.is_empty() && !text.contains("\nscope: public"));
    }
}
