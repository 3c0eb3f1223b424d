//! Somebody with a folder and a library of their own.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const PACKAGE: &str = "---
handoff_version: \"1.0\"
generated_at: 2026-11-01T10:00:00+01:00
---
## 1. Identity
- Works as a ferry pilot (2026-01-05)
## 2. Communication
- Give the answer first (2026-02-06)
## 3. Working habits & defaults
- Writes tests before code (2026-03-07)
## 4. Projects & goals
| Project | Description | Status | Status date |
|---|---|---|---|
| Tides | a chart of the estuary | in progress | 2026-10-08 |
## 5. Facts & memories
- Keeps three beehives (2026-05-09)
- Collects old maps (2026-06-10)
- Takes insulin for diabetes (2026-07-11)
## 6. Boundaries & privacy
- Never send mail without asking (2026-08-12)
";

pub struct Person(TempDir);

impl Person {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with_memory() -> Self {
        let person = Self::new();
        person.write("package.md", PACKAGE);
        person.run("merge package.md --accept new");
        person
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The words of `line` are the arguments.
    pub fn attempt(&self, line: &str, input: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_handoff"));
        command.args(line.split(' ')).current_dir(self.0.path()).env("HANDOFF_TODAY", "2026-12-01");
        command.env("HANDOFF_HOME", self.path("library")).env("HOME", self.0.path());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // A command that needs no input may have ended already.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child.wait_with_output().unwrap()
    }

    pub fn run(&self, line: &str) -> String {
        let output = self.attempt(line, "");
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn listed(&self) -> Vec<Value> {
        serde_json::from_str::<Value>(&self.run("list --json")).unwrap()["claims"].as_array().unwrap().clone()
    }

    /// Each with its section and date, sorted.
    pub fn claims(&self) -> Vec<String> {
        let line = |claim: &Value| format!("{} {} {}", claim["section"], claim["date"], claim["text"]);
        let mut claims: Vec<String> = self.listed().iter().map(line).collect();
        claims.sort();
        claims
    }

    pub fn id_of(&self, word: &str) -> String {
        self.listed().iter().find(|claim| claim["text"].as_str().unwrap().contains(word)).unwrap()["id"].to_string()
    }
}
