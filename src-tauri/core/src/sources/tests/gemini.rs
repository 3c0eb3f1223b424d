use super::*;

fn record(title: &str, minute: u32, is_answered: bool) -> Value {
    let mut record = json!({"header": "Gemini Apps", "title": title, "time": format!("2026-07-14T{:02}:{:02}:07Z", 9 + minute / 60, minute % 60)});
    if is_answered {
        record["safeHtmlItem"] = json!([{"html": "<p>An answer</p>"}]);
    }
    record
}

fn page(body: &str) -> String {
    let link = r#"<a href="https://gemini.google.com/u/1/app/ab12">chat</a>"#;
    format!(
        r#"<html><div class="outer-cell"><div class="header-cell"><p>Gemini Apps</p></div><div class="content-cell">{body}</div><div class="content-cell">{link}</div></div></html>"#
    )
}

#[test]
fn unanswered_prompts_stay_and_chats_without_links_go_by_pauses() {
    let log = json!([
        record("Prompted three", 200, true),
        record("Gave feedback: good", 2, false),
        record(" Prompted two", 1, false),
        record("Prompted one", 0, true)
    ]);
    let read = read_one("MyActivity.json", log.to_string());
    assert_eq!((read.texts(), read.chats.len(), read.skipped(Skip::NotAPrompt)), (vec!["one", "two", "three"], 2, 1));
}

#[test]
fn the_timestamp_divides_prompt_from_answer_whatever_its_zone() {
    let body = "Prompted&nbsp;Meet at 2026 10:00:00<br>or later?<br>Attached 1 file.<br>-&nbsp;<a href='a.png'>a.png</a><br>Jul 14, 2026, 11:50:07\u{202f}PM GMT+5:30<br><p>Jan 1, 2020, 9:00:00 AM</p>";
    let read = read_one("MyActivity.html", page(body));
    assert_eq!(
        (read.texts(), read.dates(), read.chats[0].id.as_str()),
        (vec!["Meet at 2026 10:00:00\nor later?"], vec!["2026-07-14".into()], "ab12")
    );
}

#[test]
fn the_same_prompt_in_page_and_json_counts_once() {
    let mut linked = record("Prompted one", 0, true);
    linked["details"] = json!([{"url": "https://gemini.google.com/app/ab12"}]);
    let inputs = [
        file("a.json", json!([linked]).to_string()),
        file("a.html", page("Prompted one<br>Jul 14, 2026, 5:00:07 PM GMT+8<br>")),
    ];
    assert_eq!(attempt(&inputs).unwrap().texts(), ["one"]);
}

#[test]
fn an_unknown_language_is_read_by_content_and_its_marker_learnt() {
    let log = json!([
        record("Kérdés: kettő", 2, true),
        record("Visszajelzés", 2, false),
        record("Kérdés: egy kis", 1, true),
        record("Kérdés: nulla", 0, true)
    ]);
    let read =
        read_one("t.zip", zipped(&[("Takeout/Saját tevékenységek/Gemini-alkalmazások/Napló.json", log.to_string())]));
    assert_eq!(read.texts(), ["nulla", "egy kis", "kettő"]);
}

#[test]
fn attachments_beside_the_log_are_no_exports() {
    let folder = |name| format!("Takeout/My Activity/Gemini Apps/{name}");
    let (log, upload, archive) = (folder("MyActivity.json"), folder("conversations.json"), folder("old.zip"));
    let entries = [
        (&*log, json!([record("Prompted one", 0, true)]).to_string().into_bytes()),
        (&upload, shard("1", "upload").into_bytes()),
        (&archive, zipped(&[("conversations.json", shard("2", "upload"))])),
    ];
    assert_eq!(read_one("t.zip", zipped(&entries)).texts(), ["one"]);
}

#[test]
fn gems_alone_and_other_products_say_what_to_export() {
    let gems = "<div><b>Name:</b>Chef<br><b>Custom instructions:</b>Suggest soups.<br></div>";
    assert_eq!(refusal("t.zip", zipped(&[("Takeout/Gemini/gemini_gems_data.html", gems)])), SourceError::GemsOnly);
    assert_eq!(
        refusal("MyActivity.json", json!([{"header": "Maps", "title": "Viewed", "time": ""}]).to_string()),
        SourceError::OtherActivity
    );
    let parts = [
        file("1.zip", zipped(&[("Takeout/Gemini/gemini_gems_data.html", gems)])),
        file("2.json", json!([record("Prompted one", 0, true)]).to_string()),
    ];
    let read = attempt(&parts).unwrap();
    assert_eq!((read.noted(), read.report.warnings.len()), (vec!["Suggest soups."], 0));
}

#[test]
fn workspace_chats_leave_out_edited_and_deleted_turns() {
    let turn = |index, prompt| json!({"user_turn": {"turn_index": index, "prompt": prompt}});
    let turns = json!([turn(0, "typo"), turn(0, "fixed"), {"system_turn": {}}, {"user_turn": {"prompt": "gone", "turn_deleted_time": "2026"}}]);
    let path = "Takeout/Gemini in Workspace/Conversation History/conversation_1.txt";
    assert_eq!(
        read_one("t.zip", zipped(&[(path, json!({"conversation_turns": turns}).to_string())])).texts(),
        ["fixed"]
    );
}
