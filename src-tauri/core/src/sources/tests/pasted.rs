use super::*;

fn pasted(text: &str) -> Vec<(String, Option<String>)> {
    let notes = attempt(&[Input::pasted(text.into())]).unwrap().notes;
    notes.into_iter().map(|note| (note.text, note.date.map(|date| date.to_string()))).collect()
}

fn dated(text: &str, date: &str) -> (String, Option<String>) {
    (text.into(), Some(date.to_owned()).filter(|date| !date.is_empty()))
}

#[test]
fn a_fenced_list_loses_its_chatter_marks_and_repeats() {
    let text = "Sure, here it is:\n```\nIDENTITY\n[2026-03-04] – Rows.\n[Jan 2026] - Skis.\n2. Tone: dry.\n   Except on Fridays.\n[unknown] - Rows.\n```\nThat is everything.";
    assert_eq!(
        pasted(text),
        [dated("Rows.", "2026-03-04"), dated("Skis.", "2026-01-01"), dated("Tone: dry. Except on Fridays.", "")]
    );
}

#[test]
fn evidence_lines_give_a_date_and_no_memory() {
    let text = "1. Demographics Information\n* The user rows.\n    * Evidence: User said \"I row\". Date: [14.07.2026].\nImported from: ChatGPT";
    assert_eq!(pasted(text), [dated("The user rows.", "2026-07-14")]);
}

#[test]
fn items_keep_a_heading_that_negates_them() {
    assert_eq!(pasted("Never:\n- use emoji\n\nLikes:\n- tea"), [dated("Never: use emoji", ""), dated("tea", "")]);
}
