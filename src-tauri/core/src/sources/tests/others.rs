use super::*;

#[test]
fn copilot_rows_come_oldest_first_and_only_the_persons() {
    let table = "Conversation,Time,Author,Message\r\nTea,2026-07-14T09:00:00,AI,Yes\r\nTea,2026-07-14T09:01:00,Human,\"two,\nlines\"\r\nTea,2026-07-14T09:00:00,api_tool,x\r\nTea,2026-07-14T09:00:00,Human,one\r\n";
    assert_eq!(read_one("c.csv", table).texts(), ["one", "two,\nlines"]);
    assert_eq!(read_one("c.csv", "Timestamp,ClientApp,Prompt\n2026-07-14T09:00:00,Paint,a cat").texts(), ["a cat"]);
}

#[test]
fn a_copilot_table_saved_again_reads_the_same() {
    let table = "My history\n\nsep=;\nCONVERSATION;TIME;AUTHOR;MESSAGE\nThé;14.07.2026 09:00;human;Un café très serré, s'il vous plaît\n";
    let read = read_one("Copy.CSV", encoding_rs::WINDOWS_1252.encode(table).0);
    assert_eq!((read.texts(), read.dates()), (vec!["Un café très serré, s'il vous plaît"], vec!["2026-07-14".into()]));
    let unclear = read_one("c.csv", "Conversation,Time,Author,Message\nTea,03/04/2026 09:00,Human,one");
    assert!(matches!(unclear.report.warnings[..], [SourceError::AmbiguousDates { .. }]));
}

#[test]
fn meta_mojibake_is_repaired_and_turns_start_only_at_line_starts() {
    let value = "Conversation with Meta AI\n\nYou: caf\u{c3}\u{a9}\nmore\nMeta AI: Say You: hi\n";
    let record = format!(
        r#"{{"label_values":[{{"dict":[{},]}}]}}"#,
        json!({"label": "Conversation with Meta AI_07-14-2026_1.txt", "value": value})
    );
    let read = read_one("m.json", record);
    assert_eq!((read.texts(), read.dates()), (vec!["café\nmore"], vec!["2026-07-14".into()]));
    assert_eq!(
        read_one("m.json", json!({"label_values": [{"value": "You: café\nMeta AI: ok"}]}).to_string()).texts(),
        ["café"]
    );
}

#[test]
fn whatsapp_stamps_are_read_as_phones_write_them() {
    for stamp in [
        "7/14/26, 9:00\u{202f}AM - ",
        "14/7/26 9:00\u{a0}p. m. - ",
        "[14.07.26, 09:00:05] ",
        "\u{200e}[2026/7/14 下午9:00:05] ",
        "14-07-2026 09.00 - ",
    ] {
        let chat = format!(
            "{stamp}Messages are encrypted\n{stamp}Sam:one\ntwo\n{stamp}Meta AI: An answer\nmore\n{stamp}Sam: <Media omitted>\n"
        );
        let read = read_one("_chat.txt", chat);
        assert_eq!((read.texts(), read.dates()), (vec!["one\ntwo"], vec!["2026-07-14".into()]), "{stamp}");
    }
}

#[test]
fn lines_may_end_in_a_bare_carriage_return() {
    let chat = "7/14/26, 9:00 AM - Sam: one\rtwo\r7/14/26, 9:00 AM - Meta AI: An answer\r";
    assert_eq!(read_one("_chat.txt", chat).texts(), ["one\ntwo"]);
    assert_eq!(read_one("list.txt", "- Rows\r- Keeps bees\r").noted(), ["Rows", "Keeps bees"]);
}

#[test]
fn a_chat_saved_again_with_blank_lines_keeps_its_id() {
    let chat = "7/14/26, 9:00 AM - Meta AI: Hello\n7/14/26, 9:00 AM - Sam: one";
    let id = |text: String| read_one("_chat.txt", text).chats[0].id.clone();
    assert_eq!(id(format!("{chat} \n\n\n")), id(chat.to_owned()));
}

#[test]
fn a_whatsapp_chat_with_other_people_is_refused() {
    let chat = "7/14/26, 9:00 AM - Sam: hi\n7/14/26, 9:00 AM - Meta AI: hi\n7/14/26, 9:01 AM - Kit: I am ill";
    assert!(matches!(refusal("chat.txt", chat), SourceError::OtherPeople { .. }));
}

#[test]
fn both_deepseek_formats_are_told_from_chatgpts() {
    let asked = |text| json!([{"type": "REQUEST", "content": text}, {"type": "THINK", "content": "hm"}]);
    let old = json!([{"id": "a", "inserted_at": "2026-07-14T09:00:00+08:00", "mapping": {"1": {"message": {"fragments": asked("old")}}}}]);
    let new = json!({"id": "b", "inserted_at": "", "messages": [{"id": 1, "fragments": asked("edited away")}, {"id": 2, "fragments": asked("new")}]});
    let read = read_one(
        "d.zip",
        zipped(&[("conversations.json", old.to_string()), ("chat_sessions/b.json", new.to_string())]),
    );
    assert_eq!((read.texts(), read.chats[1].provider), (vec!["new", "old"], "deepseek"));
}

#[test]
fn grok_mistral_and_muse_give_the_persons_words() {
    let responses = json!([{"response": {"sender": "human", "message": "grok"}}, {"response": {"sender": "grok-4", "message": "no"}}]);
    let grok = json!({"conversations": [{"conversation": {"id": "g"}, "responses": responses}], "projects": [{"name": "Boat"}]});
    let mistral = json!([{"chatId": "m", "role": "user", "content": "mistral"}, {"chatId": "m", "role": "assistant", "content": "no"}]);
    let muse = "[2026-07-14 12:00:00] You: muse[[hatch_widget:x]]\n[2026-07-14 12:00:01] Muse AI: no";
    let read =
        attempt(&[file("g.json", grok.to_string()), file("m.json", mistral.to_string()), file("m.txt", muse)]).unwrap();
    assert!(read.chats.iter().all(|chat| chat.messages.len() == 1 && chat.messages[0].text == chat.provider));
    assert_eq!((read.chats.len(), read.noted()), (3, vec!["Boat"]));
}

#[test]
fn perplexitys_memory_sheet_leaves_out_what_was_forgotten() {
    let shared = "<sst><si><t>MEMORY_VALUE</t></si><si><t>IS_FORGOTTEN</t></si><si><t>Likes tea &amp; cake</t></si><si><t>Smokes</t></si></sst>";
    let row = |n, value, flag: &str| {
        format!(r#"<row r="{n}"><c r="B{n}" t="s"><v>{value}</v></c><c r="D{n}" {flag}</v></c></row>"#)
    };
    let sheet = [row(1, 0, r#"t="s"><v>1"#), row(2, 2, r#"t="b"><v>0"#), row(3, 3, r#"t="b"><v>1"#)].concat();
    let workbook = zipped(&[("xl/sharedStrings.xml", shared), ("xl/worksheets/sheet2.xml", &sheet)]);
    let chats =
        json!({"conversations": [{"context_uuid": "p", "entries": [{"query": "why", "answer": "no"}]}]}).to_string();
    let read =
        read_one("p.zip", zipped(&[("user-data-1.xlsx", workbook), ("conversations-1.json", chats.into_bytes())]));
    assert_eq!((read.noted(), read.texts()), (vec!["Likes tea & cake"], vec!["why"]));
}

#[test]
fn a_transcript_gives_no_injected_text_and_survives_a_cut_last_line() {
    let user = |content: Value| json!({"type": "user", "sessionId": "s", "message": {"content": content}});
    let lines = [
        json!({"type": "summary"}),
        user("mine".into()),
        user("<command-name>x".into()),
        user(json!([{"type": "tool_result", "content": "no"}])),
    ];
    let text = lines.map(|line| format!("{line}\n")).concat() + r#"{"type": "us"#;
    let read = read_one("s.jsonl", text);
    assert_eq!((read.texts(), read.report.warnings.len()), (vec!["mine"], 0));
}

#[test]
fn what_is_said_once_and_copied_to_many_is_bounded() {
    let struck = read_one(
        "a.md",
        format!("- (源: 2025-01-01) Uses {}", (0..500).map(|n| format!("~~v{n}~~")).collect::<String>()),
    );
    assert!((1..50).contains(&struck.notes.len()));
    let path = "a/".repeat(5000) + "about.md";
    let filed = read_one("memories.json", json!([{"memory_files": [{"path": path, "content": "- Rows"}]}]).to_string());
    assert!(filed.notes[0].heading.as_ref().is_some_and(|heading| heading.len() <= limits::LABEL_BYTES));
    let name = names::Name::new(&path, false);
    assert!(name.path.len() <= limits::LABEL_BYTES && name.file() == "about.md");
}
