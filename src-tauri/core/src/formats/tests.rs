use serde_json::json;

use super::json::sha256;
use super::*;
use crate::claim::{Certainty, Language, Project, Section};
use crate::item::Document;
use crate::testing::{day, noon, outgoing};

const WITH_DELETIONS: [Format; 5] =
    [Format::HandoffWithIds, Format::Handoff2, Format::Transfer, Format::Pam, Format::Mem];

fn read(files: &[(&str, &str)]) -> Result<Package, FormatError> {
    let documents = files.iter().filter(|(name, text)| is_document(name, text));
    let documents = documents.map(|(name, text)| Document { name: name.to_string(), text: text.to_string() });
    Ok(parse(&Vec::from_iter(documents))?.remove(0))
}

fn texts(claims: &[Claim]) -> Vec<&str> {
    claims.iter().map(|claim| claim.text.as_str()).collect()
}

fn written(claims: &[Claim<crate::redact::OutgoingText>], format: Format, language: Language) -> Written {
    let record = |(number, claim)| Record { id: format!("c-{number}"), claim, revisions: vec![number] };
    let records = (1..).zip(claims.iter().cloned()).map(record).collect();
    let (now, origin) = (noon("2026-12-01"), "Handoff-test".into());
    Parcel { now, language, subject: None, origin, records, extensions: Vec::new() }.write(format)
}

fn round_trip(claims: &[Claim<crate::redact::OutgoingText>], format: Format, language: Language) -> Package {
    match written(claims, format, language) {
        Written::File(text) => read(&[("file", &text)]),
        Written::Folder(files) => read(&Vec::from_iter(files.iter().map(|(path, text)| (*path, text.as_str())))),
    }
    .unwrap()
}

#[test]
fn a_round_trip_keeps_sections_dates_marks_and_deletions() {
    let date = Some(day("2026-03-04"));
    let claims = [
        outgoing(Section::Identity, "Works as a ferry pilot"),
        Claim { date, ..outgoing(Section::Communication, "Tone: \"dry\", # of emoji *zero* {id:x} (2020-01-01)") },
        Claim { hard_rule: true, ..outgoing(Section::Habits, "Ask before spending") },
        Claim { date, project: Some(Project { status: None }), ..outgoing(Section::Projects, "Tides: a chart") },
        Claim { certainty: Certainty::Inferred, ..outgoing(Section::Facts, "第一篇论文已撤回") },
        outgoing(Section::Boundaries, "``` ## 事实"),
        Claim { date, retraction: true, ..outgoing(Section::Facts, "Keeps bees") },
    ];
    for (format, language) in
        WITH_DELETIONS.into_iter().flat_map(|it| [(it, Language::English), (it, Language::Chinese)])
    {
        let package = round_trip(&claims, format, language);
        assert_eq!((package.claims.len(), package.extensions.len()), (claims.len(), 0), "{format:?}");
        assert_eq!(package.warnings, [], "{format:?}");
        for sent in &claims {
            let text = if sent.retraction && format == Format::Mem { "Withdrawn: c-7" } else { sent.text.as_str() };
            let back = package.claims.iter().find(|claim| claim.text == text);
            let back = back.unwrap_or_else(|| panic!("{format:?} lost {text}: {:?}", texts(&package.claims)));
            assert_eq!(
                (back.section, back.own_date(), back.retraction, back.hard_rule, back.certainty),
                (sent.section, sent.date, sent.retraction, sent.hard_rule, sent.certainty),
                "{format:?}: {text}"
            );
        }
    }
}

#[test]
fn every_text_format_survives_other_spaces_and_line_ends() {
    let claims = [outgoing(Section::Identity, "Works as a ferry pilot"), outgoing(Section::Facts, "Keeps bees")];
    for format in [Format::HandoffWithIds, Format::Handoff2, Format::Transfer] {
        let Written::File(text) = written(&claims, format, Language::English) else { panic!("{format:?}") };
        let clean = read(&[("file", &text)]).unwrap().claims;
        assert_eq!(clean.len(), 2);
        for (typed, saved) in [(' ', "\u{a0}"), ('\n', "\r\n"), ('\n', "\r")] {
            assert_eq!(read(&[("file", &text.replace(typed, saved))]).unwrap().claims, clean, "{format:?} {saved:?}");
        }
    }
}

#[test]
fn format_2_takes_each_claim_once_and_leaves_conflicts_open() {
    let text = "---\nhandoff_version: \"2\"\n---\n> Install this first\n\n# 共享\n\n## 偏好\n- 先给结论 {id:a}（未复核）\n\n\
        ## 项目\n（无）\n\n## 冲突\n- {id:b} 未裁决\n  - x#2（2026-01-02）：喝茶\n  - y#1（2026-05-06）：喝咖啡\n\n\
        ## 10. 附录\n\n```ops\n- op_id: x#1\n  op: set\n  id: a\n  at: 2026-02-03\n  text: 先给结论\n\
        - op_id: x#3\n  op: retract\n  id: c\n```\n";
    let package = read(&[("a.md", text)]).unwrap();
    assert_eq!(texts(&package.claims), ["先给结论", "Withdrawn: c"]);
    assert_eq!((package.claims[0].date, package.claims[0].certainty), (Some(day("2026-02-03")), Certainty::Unverified));
    assert_eq!(
        (texts(&package.disputed), &package.warnings[..]),
        (vec!["喝茶", "喝咖啡"], &[Warning::OpenConflicts][..])
    );
}

#[test]
fn two_outboxes_conflict_on_the_same_base_whatever_their_dates() {
    let set = |op: &str, id: &str, base: &str, text: &str| {
        format!("- op_id: {op}\n  op: set\n  id: {id}\n  base: {base}\n  text: {text}\n")
    };
    let one = format!("# outbox a\n\n{}{}", set("a#1", "x", "none", "Old"), set("a#2", "y", "none", "Tea"));
    let other = format!("# outbox b\n\n{}{}", set("b#1", "x", "a#1", "New: yes"), set("b#2", "y", "none", "Coffee"));
    let package = read(&[("a.md", &one), ("b.md", &other), ("again.md", &one)]).unwrap();
    assert_eq!((texts(&package.claims), texts(&package.disputed)), (vec!["New: yes"], vec!["Tea", "Coffee"]));
}

#[test]
fn pam_leaves_out_what_is_superseded_or_not_for_export() {
    let store = json!({ "schema": "portable-ai-memory", "schema_version": "1.0", "memories": [
        { "id": "a", "type": "goal", "content": "Learn to\u{200B} row", "content_hash": "sha256:0" },
        { "id": "b", "content": "Private", "access": { "exportable": false } },
        { "id": "c", "content": "Old", "status": "superseded" },
        7,
    ]});
    let package = read(&[("s.json", &store.to_string())]).unwrap();
    assert_eq!((texts(&package.claims), package.claims[0].section), (vec!["Learn to row"], Section::Projects));
    assert_eq!(package.warnings, [Warning::InvisibleCharacters, Warning::ChecksumMismatch, Warning::RecordsLeftOut]);
    assert_eq!(read(&[("s.json", r#"{"schema":"portable-ai-memory","memo"#)]), Err(FormatError::damaged("PAM")));
    let later = read(&[("s.json", &store.to_string().replace("1.0", "2.0"))]);
    assert_eq!(later, Err(FormatError::UnsupportedVersion { version: "PAM 2.0".into() }));
}

#[test]
fn a_bundle_is_checked_and_its_tombstones_come_first() {
    let episodes = [
        json!({ "id": "a", "sourceType": "note", "details": "Keeps bees" }),
        json!({ "id": "b", "sourceType": "note", "details": "Deleted" }),
        json!({ "id": "c", "sourceType": "chat", "speaker": "user", "details": "Hello" }),
        json!({ "id": "d", "sourceType": "chat", "speaker": "assistant", "details": "Hi" }),
    ];
    let episodes: String = episodes.iter().map(|episode| format!("{episode}\n")).collect();
    let tombstones = "{\"targetID\":\"b\"}\n";
    let bundle = |extra: &str, episodes_read: &str| {
        let files = [("items/episode.jsonl", episodes.as_str()), ("audit/tombstones.jsonl", tombstones), (extra, "")];
        let files = files.map(|(path, text)| json!({ "path": path, "sha256": sha256(text) }));
        let manifest = json!({ "format": "1.0.0", "conformanceLevel": "L2", "files": files }).to_string();
        let files = [("m/items/episode.jsonl", episodes_read), ("m/audit/tombstones.jsonl", tombstones)];
        read(&[files[0], files[1], ("m/manifest.json", &manifest)])
    };
    let package = bundle("items/edge.jsonl", &episodes).unwrap();
    assert_eq!(texts(&package.claims), ["Keeps bees", "Withdrawn: b"]);
    assert_eq!(Vec::from_iter(package.chats[0].messages.iter().map(|message| &message.text)), ["Hello"]);
    for damaged in [
        bundle("../outside", &episodes),
        bundle("items/fact.jsonl", &episodes),
        bundle("items/edge.jsonl", &episodes.replace("bees", "ants")),
    ] {
        assert_eq!(damaged, Err(FormatError::damaged(".mem")));
    }
}

#[test]
fn a_bundle_of_endless_lines_is_refused() {
    let core = json!({ "id": "c", "content": "Rows\n".repeat(MOST_CLAIMS + 5) }).to_string();
    let files = [json!({ "path": "items/core.jsonl", "sha256": sha256(&core) })];
    let manifest = json!({ "format": "1.0.0", "conformanceLevel": "L1", "files": files }).to_string();
    let outcome = read(&[("m/items/core.jsonl", &core), ("m/manifest.json", &manifest)]);
    assert!(matches!(outcome, Err(FormatError::TooManyClaims { .. })));
}

#[test]
fn an_endless_label_is_cut_before_it_is_copied_to_its_items() {
    for label in ["Never {}:", "### Never {}"].map(|label| label.replace("{}", &"word ".repeat(2000))) {
        let package =
            |items| format!("---\nhandoff_version: \"1.0\"\n---\n## 5. Facts\n{label}\n{}", "- fish\n".repeat(items));
        let text = read(&[("p.md", &package(1))]).unwrap().claims.remove(0).text;
        assert!(text.starts_with("Never") && text.ends_with("fish") && text.len() < 1100);
        assert!(matches!(read(&[("p.md", &package(3000))]), Err(FormatError::TooManyClaims { .. })));
    }
}

#[test]
fn an_endless_item_is_kept_as_plain_text() {
    let words = "*a* ".repeat(6000) + "end";
    assert_eq!(handoff::read_item(Section::Facts, &format!("- {words}")).unwrap().text, words);
}
