use super::*;

fn said(id: &str, parent: &str, minute: u8, content: Value) -> Value {
    json!({"uuid": id, "parent_message_uuid": parent, "sender": "human", "text": "", "content": content, "created_at": format!("2026-07-14T10:0{minute}:00Z")})
}

fn text(words: &str) -> Value {
    json!([{"type": "text", "text": words}])
}

#[test]
fn the_list_of_links_names_what_is_still_needed() {
    let listed = |category: &str| json!({"category": category, "filename": format!("{category}-000.zip"), "export_url": "https://example.org/once"});
    let manifest = json!({"data_files": [listed("conversations"), listed("memories"), listed("feedback")]}).to_string();
    let error = refusal("manifest.json", manifest.clone());
    assert_eq!(
        error,
        SourceError::LinksOnly { files: vec!["conversations-000.zip".into(), "memories-000.zip".into()] }
    );
    let chats = json!([{"uuid": "c", "chat_messages": [said("1", "", 0, text("hello"))]}]).to_string();
    let read =
        attempt(&[file("manifest.json", manifest), file("renamed.zip", zipped(&[("conversations.json", chats)]))])
            .unwrap();
    assert_eq!(
        (read.chats[0].provider, &read.report.warnings[..]),
        ("claude", &[SourceError::LinksOnly { files: vec!["memories-000.zip".into()] }][..])
    );
}

#[test]
fn one_branch_of_text_blocks_is_read_and_unknown_blocks_are_counted() {
    let mixed = json!([{"type": "hologram"}, {"type": "text", "text": "kept"}, {"type": "text", "text": "This block is not supported on your current device yet."}]);
    let chat = json!({"uuid": "c", "chat_messages": [said("1", "", 0, text("first")), said("3", "1", 2, mixed), said("2", "1", 1, text("abandoned"))]});
    let read = read_one("dump.json", chat.to_string());
    assert_eq!((read.texts(), read.skipped(Skip::UnknownContent)), (vec!["first", "kept"], 1));
}

#[test]
fn empty_shells_are_no_history() {
    let shell = json!([{"uuid": "c", "chat_messages": [said("1", "", 0, text(""))]}]);
    assert!(matches!(refusal("conversations.json", shell.to_string()), SourceError::NoConversations { .. }));
}

#[test]
fn memory_files_outrank_the_frozen_prose_and_other_people_are_peripheral() {
    let prose = json!({"conversations_memory": "**Work context**\n\nRuns a mill."});
    let old = read_one("memories.json", json!([prose]).to_string());
    assert_eq!((old.noted(), old.notes[0].heading.as_deref()), (vec!["Runs a mill."], Some("Work context")));
    let files = json!([{"path": "/profile.md", "content": "---\nname: x\n---\n- [stated] Runs a bakery"}, {"path": "/people/a.md", "content": "- [inferred] Likes jazz"}]);
    let new = read_one("a.json", json!({"conversations_memory": "Runs a mill.", "memory_files": files}).to_string());
    let flags: Vec<_> = new.notes.iter().map(|note| (note.text.as_str(), note.peripheral, note.inferred)).collect();
    assert_eq!(flags, [("Runs a bakery", false, false), ("Likes jazz", true, true)]);
}

#[test]
fn projects_come_in_both_shapes_without_their_documents_or_the_starter() {
    let project = |name, starter| json!({"name": name, "description": "A menu", "is_starter_project": starter, "docs": [{"content": "Private"}]});
    let entries = [
        ("projects.json", json!([project("Café", false), project("Tour", true)]).to_string()),
        ("projects/1.json", project("Stall", false).to_string()),
    ];
    assert_eq!(read_one("e.zip", zipped(&entries)).noted(), ["Café: A menu", "Stall: A menu"]);
}

#[test]
fn a_file_with_a_comment_line_and_a_respelt_sender_is_read_whole() {
    let chats = json!([{"uuid": "c", "chat_messages": [said("1", "", 0, text("hello"))]}]).to_string();
    let saved_again = format!("// saved [again]\n\n{}", chats.replace("human", "Human"));
    assert_eq!(read_one("conversations.json", saved_again).texts(), ["hello"]);
}
