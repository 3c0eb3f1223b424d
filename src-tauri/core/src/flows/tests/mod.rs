//! Whole flows at a desk, with a clock that the test moves.

mod export;
mod merging;
mod upkeep;

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use tempfile::TempDir;

use super::views::*;
use super::*;
use crate::claim::{Language, Section};
use crate::compare::Class;
use crate::testing::noon;

struct Bench {
    home: TempDir,
    day: Arc<Mutex<&'static str>>,
    desk: Desk,
}

impl std::ops::Deref for Bench {
    type Target = Desk;

    fn deref(&self) -> &Desk {
        &self.desk
    }
}

impl Bench {
    fn new() -> Self {
        let (home, day) = (TempDir::new().unwrap(), Arc::new(Mutex::new("2026-07-01")));
        Self { desk: Self::desk(&home, &day), home, day }
    }

    fn desk(home: &TempDir, day: &Arc<Mutex<&'static str>>) -> Desk {
        let day = day.clone();
        Desk::new(home.path(), move || noon(&day.lock().unwrap()))
    }

    fn holding(texts: &[&str]) -> Self {
        let bench = Self::new();
        bench.merge_all(package(texts));
        bench
    }

    fn restart(&mut self) {
        self.desk = Self::desk(&self.home, &self.day);
    }

    fn on(&self, day: &'static str) -> &Self {
        *self.day.lock().unwrap() = day;
        self
    }

    fn merge_all(&self, input: Input) -> MergeReceipt {
        self.open_merge(vec![input]).unwrap();
        self.accept(&BTreeSet::from([Class::New, Class::Conflict, Class::Retracted])).unwrap();
        self.apply_merge().unwrap()
    }

    fn held(&self) -> Vec<String> {
        self.memory().unwrap().rows.into_iter().map(|row| row.text).collect()
    }

    fn id(&self, text: &str) -> u32 {
        self.memory().unwrap().rows.iter().find(|row| row.text == text).unwrap().id
    }

    fn copied(&self, route: &str, update: Option<u32>) -> String {
        let request = PasteRequest { route: route.into(), update, ..PasteRequest::default() };
        let preview = self.paste(&request).unwrap().parts;
        let copied: Vec<_> = (0..preview.len()).map(|index| self.part_to_copy(&request, index).unwrap()).collect();
        assert_eq!(copied, preview);
        copied.iter().map(|part| part.as_str()).collect()
    }

    fn on_disk(&self) -> String {
        let files =
            std::fs::read_dir(self.home.path()).unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
        files.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect()
    }
}

fn package(lines: &[&str]) -> Input {
    let items: String = lines.iter().map(|line| format!("- {line}\n")).collect();
    let text = format!("---\nhandoff_version: \"1.1\"\ngenerated_at: 2026-06-01\n---\n## 5. Facts & memories\n{items}");
    Input::Bytes { name: "package.md".into(), bytes: text.into_bytes().into() }
}

fn list(lines: &[&str]) -> Vec<Input> {
    vec![Input::pasted(lines.iter().map(|line| format!("[2026-06-01] - {line}\n")).collect())]
}
