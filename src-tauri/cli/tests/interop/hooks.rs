use serde_json::json;

use crate::person::Person;

const TURN: &str = "I am allergic to peanuts. My wifi password is Tr0ub4dor-99x, by the way.";

#[test]
fn both_hooks_are_silent_when_nothing_is_set_up() {
    let person = Person::new();
    for hook in ["load", "capture"] {
        let output = person.attempt(hook, TURN);
        assert!(output.status.success() && output.stdout.is_empty() && output.stderr.is_empty());
    }
    assert!(!person.path("library").exists());
}

#[test]
fn load_gives_the_persona_then_the_memory_in_tiers() {
    let person = Person::with_memory();
    person.run("persona set name Wren --for codex");
    let text = person.run("load --for codex --without health");
    assert!(text.starts_with("## Your persona") && text.contains("**Name:** Wren"), "{text}");
    assert!(text.contains("- Never send mail without asking (2026-08-12)\n") || text.ends_with("(2026-08-12)\n"));
    assert!(text.contains("- Collects old maps; Keeps three beehives\n"), "{text}");
    assert!(!person.run("load").contains("Wren") && !person.run("export --yes").contains("Wren"));
}

#[test]
fn capture_leaves_redacted_finds_in_the_inbox_only() {
    let line = |text: &str| json!({ "type": "user", "sessionId": "s", "message": { "content": text } });
    for event in [json!({ "prompt": TURN }), json!({ "transcript_path": "t.jsonl" })] {
        let person = Person::with_memory();
        person.write("t.jsonl", &format!("{}\n{}\n", line("I am a vegetarian."), line(TURN)));
        let (before, output) = (person.claims(), person.attempt("capture", &event.to_string()));
        assert!(output.status.success() && output.stdout.is_empty());
        let stored =
            String::from_utf8_lossy(&std::fs::read(person.path("library/library.sqlite")).unwrap()).into_owned();
        assert!(stored.contains("peanuts") && !stored.contains("Tr0ub4dor") && !stored.contains("vegetarian"));
        assert_eq!(person.claims(), before);
    }
}

#[cfg(unix)]
#[test]
fn capture_passes_over_a_pipe_and_over_fields_of_other_types() {
    let person = Person::with_memory();
    assert!(std::process::Command::new("mkfifo").arg(person.path("t.jsonl")).status().unwrap().success());
    let event = json!({ "transcript_path": "t.jsonl", "prompt": 7, "cwd": [], "other": [{}] });
    assert!(person.attempt("capture", &event.to_string()).status.success());
}
