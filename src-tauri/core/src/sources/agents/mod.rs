//! The files in which coding agents keep instructions and memory.

use super::harvest::Harvest;
use super::names::Name;
use super::pasted;
use crate::item::{Note, NoteKind};

const PROVIDER: &str = "agent";

/// Each file's name, the kind of its lines, and a heading that hints at their section.
const FILES: [(&str, NoteKind, &str); 7] = [
    ("user.md", NoteKind::Memory, "Profile"),
    ("profile.md", NoteKind::Memory, "Profile"),
    ("agents.md", NoteKind::Instruction, "Habits"),
    ("claude.md", NoteKind::Instruction, "Habits"),
    ("gemini.md", NoteKind::Instruction, "Habits"),
    ("goal.md", NoteKind::Memory, "Goals"),
    ("memory.md", NoteKind::Memory, "Memory"),
];

pub fn recognises(name: &Name, _head: &str) -> bool {
    FILES.iter().any(|(file, ..)| *file == name.file())
}

pub fn read(name: &Name, text: &str, harvest: &mut Harvest) {
    for (_, kind, hint) in FILES.into_iter().filter(|(file, ..)| *file == name.file()) {
        for note in pasted::notes(PROVIDER, split_frontmatter(text).1) {
            harvest.note(Note { kind, heading: note.heading.clone().or(Some(hint.into())), ..note });
        }
    }
}

/// The YAML at the top of a Markdown file, and the rest.
pub fn split_frontmatter(text: &str) -> (&str, &str) {
    let halves = text.trim_start().strip_prefix("---").and_then(|rest| rest.split_once("\n---"));
    halves.unwrap_or(("", text))
}
