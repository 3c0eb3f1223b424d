use super::*;
use crate::item::NoteKind;

#[test]
fn every_shard_is_read_and_lookalikes_and_attachments_are_not() {
    let shared = r#"[{"id": "s", "conversation_id": "1", "title": "Shared"}]"#.to_owned();
    let entries = [
        ("conversations-001.json", shard("2", "two")),
        ("conversations-000.json", shard("1", "one")),
        ("shared_conversations.json", shared),
        ("file_1.dat", shard("3", "upload")),
    ];
    let read = read_one("export.zip", zipped(&entries));
    assert_eq!((read.texts(), read.report.conversations, read.report.warnings.len()), (vec!["one", "two"], 2, 0));
}

#[test]
fn no_chats_is_an_error() {
    assert!(matches!(
        refusal("export.zip", zipped(&[("conversations.json", "[]")])),
        SourceError::NoConversations { .. }
    ));
}

#[test]
fn a_missing_shard_is_named() {
    let manifest = json!({"logical_files": {"conversations.json": {"files": ["conversations-000.json", "conversations-001.json"]}}});
    let read = read_one(
        "export.zip",
        zipped(&[("export_manifest.json", manifest.to_string()), ("conversations-000.json", shard("1", "one"))]),
    );
    assert_eq!(read.report.warnings, [SourceError::PartsMissing { files: vec!["conversations-001.json".into()] }]);
}

#[test]
fn the_portals_inner_archive_is_opened_and_its_media_archives_are_not() {
    let inner = |text| zipped(&[("conversations.json", shard(text, text))]);
    let read = read_one(
        "portal.zip",
        zipped(&[
            ("Activity/Conversations__u-0001.zip", inner("chat")),
            ("Activity/Files__u-0001.zip", inner("upload")),
        ]),
    );
    assert_eq!(read.texts(), ["chat"]);
}

#[test]
fn the_page_is_read_only_without_the_json() {
    let page = format!("<html><script>var a=1; var jsonData = {};\nlet b = [1];</script></html>", shard("1", "one"));
    assert_eq!(read_one("chat.html", page.clone()).texts(), ["one"]);
    let both = read_one("export.zip", zipped(&[("chat.html", page), ("conversations.json", shard("1", "one"))]));
    assert_eq!((both.texts(), both.skipped(Skip::Duplicate)), (vec!["one"], 0));
}

#[test]
fn only_the_current_branch_counts_and_without_one_the_newest_leaf() {
    let mut edited = chat("1", "kept");
    edited["mapping"]["0"] = node(None, "user", "abandoned");
    edited["mapping"]["0"]["message"]["create_time"] = (JULY_14 - 60).into();
    assert_eq!(read_one("c.json", edited.to_string()).texts(), ["kept"]);
    edited["current_node"] = "gone".into();
    assert_eq!(read_one("c.json", edited.to_string()).texts(), ["kept"]);
}

#[test]
fn a_missing_time_falls_back_and_a_broken_chat_costs_only_itself() {
    let mut undated = chat("1", "one");
    undated["mapping"]["u"]["message"]["create_time"] = Value::Null;
    undated["update_time"] = (JULY_14 + 86_400).into();
    let read = read_one("c.json", json!({"conversations": [undated, {"mapping": 7}, chat("2", "two")]}).to_string());
    assert_eq!((read.dates(), read.skipped(Skip::Damaged)), (vec!["2026-07-15".to_owned(), "2026-07-14".into()], 1));
}

#[test]
fn a_very_deep_chat_and_a_cycle_both_end() {
    let nodes = (1..=100_000).map(|n| format!(r#""{n}":{{"parent":"{}"}}"#, n - 1)).collect::<Vec<_>>().join(",");
    let deep = format!(r#"{{"current_node":"100000","mapping":{{"0":{},{nodes}}}}}"#, node(Some("5"), "user", "root"));
    assert_eq!(read_one("c.json", deep).texts(), ["root"]);
}

#[test]
fn the_newest_custom_instructions_are_a_note_and_no_message() {
    let with = |id, time: i64, words: &str| {
        let mut chat = chat(id, "hello");
        let content = json!({"content_type": "user_editable_context", "user_instructions": format!("Vendor words ```In no explicit or meta way!\n{words}```")});
        chat["mapping"]["u"]["parent"] = "context".into();
        chat["mapping"]["context"] = json!({"message": {"author": {"role": "user"}, "content": content}});
        chat["create_time"] = time.into();
        chat
    };
    let read =
        read_one("c.json", json!([with("1", JULY_14, "Be brief."), with("2", JULY_14 - 9, "Be chatty.")]).to_string());
    assert_eq!(
        (read.texts(), read.noted(), read.notes[0].kind),
        (vec!["hello", "hello"], vec!["Be brief."], NoteKind::Instruction)
    );
}

#[test]
fn memories_come_from_summaries_and_citations_unless_deleted() {
    let cited = |snippet, deleted| json!({"deleted": deleted, "citation": {"snippet": snippet, "conversation_context_type": "user_memory"}});
    let mut citing = chat("1", "hello");
    citing["mapping"]["a"]["message"]["metadata"] = json!({"conversation_context_citation_metadata": [cited("Rows.", false), cited("Skis.", false), cited("Skis.", true)]});
    let summaries = json!({"id-1": json!({"memory": "Keeps bees.", "reason": "said so"}).to_string()});
    let read = read_one(
        "e.zip",
        zipped(&[("conversations.json", citing.to_string()), ("conversation_summaries.json", summaries.to_string())]),
    );
    assert_eq!(read.noted(), ["Keeps bees.", "Rows."]);
}

#[test]
fn a_chat_kept_out_of_memory_is_skipped() {
    let mut private = chat("1", "secret");
    private["is_do_not_remember"] = true.into();
    let read = read_one("c.json", json!([private, chat("2", "two")]).to_string());
    assert_eq!((read.texts(), read.skipped(Skip::NotToRemember)), (vec!["two"], 1));
}

#[test]
fn halves_of_an_emoji_are_joined_and_a_lone_half_is_replaced() {
    let text = shard("1", "hi @ and #").replace('#', r"\ud83d");
    let (before, after) = text.split_once('@').unwrap();
    let bytes = [before.as_bytes(), b"\xED\xA0\xBD\xED\xB8\x82", after.as_bytes()].concat();
    assert_eq!(read_one("c.json", bytes).texts(), ["hi 😂 and \u{fffd}"]);
}

#[test]
fn json_in_a_fence_or_rewritten_by_python_still_reads() {
    let rewritten = shard("1", "NaN").replace(r#""id""#, r#""weight":NaN,"id""#);
    assert_eq!(read_one("", format!("```json\n{rewritten}\n```")).texts(), ["NaN"]);
}
