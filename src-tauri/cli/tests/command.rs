//! The command's contract, tested on the real program.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const PACKAGE: &str = "---\nhandoff_version: \"1.0\"\n---\n## 1. Identity\n- Lives in Rotterdam\n## 5. Facts & memories\n- Keeps bees (2026-03-04)\n";

fn command(program: impl AsRef<Path>, folder: &TempDir, line: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command
        .args(line.split(' '))
        .current_dir(folder)
        .env("HANDOFF_HOME", folder.path().join("home"))
        .env("HANDOFF_TODAY", "2026-07-01");
    command
}

fn run(folder: &TempDir, line: &str, input: &str) -> Output {
    let mut command = command(env!("CARGO_BIN_EXE_handoff"), folder, line);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A command that refuses may not read its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

fn answer(folder: &TempDir, line: &str, input: &str) -> Value {
    let output = run(folder, line, input);
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn exit_statuses_tell_refusal_from_wrong_usage_and_nothing_is_written() {
    let folder = TempDir::new().unwrap();
    for (line, status) in [
        ("export -", 1),
        ("merge -", 1),
        ("read missing.zip", 1),
        ("undo", 1),
        ("scan - --allow password", 2),
        ("prompt --for nobody", 2),
    ] {
        let output = run(&folder, line, PACKAGE);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{line}");
    }
    assert_eq!(answer(&folder, "list --json", ""), json!({"claims": []}));
}

#[test]
fn commands_on_a_path_answer_in_json_and_leave_the_library_alone() {
    let folder = TempDir::new().unwrap();
    let bees = json!({"section": "facts", "text": "Keeps bees", "date": "2026-03-04"});
    assert_eq!(answer(&folder, "validate - --json", PACKAGE)["claims"][1], bees);
    assert_eq!(
        answer(&folder, "read -", "[2026-03-04] - Keeps bees"),
        json!({"provider": "pasted", "kind": "memory", "conversation": null, "date": "2026-03-04", "text": "Keeps bees"})
    );
    assert_eq!(answer(&folder, "scan - --json", PACKAGE)["claims"].as_array().unwrap().len(), 1);
    assert!(
        answer(&folder, "prompt - --for generic --json --allow city", PACKAGE)["parts"][0]
            .as_str()
            .unwrap()
            .contains("Rotterdam")
    );
    let finding = &answer(&folder, "redact --json", r#"{"text": "邮箱：me@example.org"}"#)["findings"][0];
    assert_eq!((&finding["start"], &finding["end"]), (&json!(3), &json!(17)));
    assert!(!folder.path().join("home").exists());
}

#[test]
fn an_assistant_falls_behind_and_catches_up() {
    let folder = TempDir::new().unwrap();
    for line in ["merge - --accept new", "sent claude", "forget 2"] {
        assert!(run(&folder, line, PACKAGE).status.success(), "{line}");
    }
    let card = &answer(&folder, "status --json", "")["assistants"][0];
    assert_eq!((&card["number"], &card["name"], &card["behind"]), (&json!(1), &json!("claude"), &json!(1)));
    assert!(
        answer(&folder, "prompt --for claude --changes --json", "")["parts"][0]
            .as_str()
            .unwrap()
            .contains("Forget\n- Keeps bees")
    );
    run(&folder, "sent claude", "");
    assert_eq!(answer(&folder, "prompt --for claude --changes --json", "")["parts"], json!([]));
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_named_and_loses_nothing() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let folder = TempDir::new().unwrap();
    run(&folder, "merge - --accept new", PACKAGE);
    let (home, before) = (folder.path().join("home"), answer(&folder, "list --json", ""));
    let set_mode = |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    fs::read_dir(&home).unwrap().for_each(|file| set_mode(&file.unwrap().path(), 0o444));
    set_mode(&home, 0o555);

    let mut forget = command(env!("CARGO_BIN_EXE_handoff"), &folder, "forget 1");
    // Permissions do not bind the superuser, so then it runs as nobody, from a place that nobody can reach.
    if home.metadata().unwrap().uid() == 0 {
        set_mode(folder.path(), 0o755);
        fs::copy(env!("CARGO_BIN_EXE_handoff"), folder.path().join("handoff")).unwrap();
        forget = command(folder.path().join("handoff"), &folder, "forget 1");
        forget.uid(65_534);
    }
    // A file that another test's child still holds open for writing cannot be started yet.
    let output = std::iter::repeat_with(|| forget.output())
        .find(|it| !it.as_ref().is_err_and(|error| error.kind() == std::io::ErrorKind::ExecutableFileBusy));
    let output = output.unwrap().unwrap();
    assert!(
        output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("read-only"),
        "{output:?}"
    );
    assert_eq!(answer(&folder, "list --json", ""), before);
    set_mode(&home, 0o700);
}

#[test]
fn an_endless_line_is_refused_after_the_lines_before_it() {
    let output = run(&TempDir::new().unwrap(), "redact", &format!("hello\r\n{}", "a".repeat(5 << 20)));
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b"hello\n"[..]));
    assert!(String::from_utf8_lossy(&output.stderr).contains("over 4 MB"));
}
