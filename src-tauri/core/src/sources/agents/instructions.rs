//! Instruction and memory files, each known by its name.

use super::{PROVIDER, day_of, field, split_frontmatter};
use crate::claim::Language;
use crate::formats::agent::{Marked, Part, read_line};
use crate::formats::handoff::section_title;
use crate::item::{Note, NoteKind};
use crate::sources::harvest::Harvest;
use crate::sources::names::Name;
use crate::sources::pasted;

/// The kind of a file's lines, and a heading that hints at their section.
fn layout(name: &Name) -> Option<(NoteKind, &'static str)> {
    let folder = name.folders().next().filter(|_| name.extension() == "md").unwrap_or_default();
    match name.file() {
        "user.md" | "profile.md" => Some((NoteKind::Memory, "Profile")),
        "agents.md" | "agents.override.md" | "claude.md" | "claude.local.md" | "gemini.md" | "skill.md" => {
            Some((NoteKind::Instruction, "Habits"))
        }
        "goal.md" => Some((NoteKind::Memory, "Goals")),
        "memory.md" | "memory_summary.md" | "raw_memories.md" => Some((NoteKind::Memory, "Memory")),
        _ if folder == "rules" && name.is_in(".claude") => Some((NoteKind::Instruction, "Habits")),
        _ if folder == "memory" && (name.is_in(".claude") || day_of(name).is_some()) => {
            Some((NoteKind::Memory, "Memory"))
        }
        _ => None,
    }
}

pub fn recognises(name: &Name) -> bool {
    layout(name).is_some()
}

pub fn read(name: &Name, text: &str, harvest: &mut Harvest) {
    let Some((kind, hint)) = layout(name) else { return };
    let (frontmatter, body) = split_frontmatter(text);
    if name.file() == "skill.md" {
        return skill(frontmatter).into_iter().for_each(|note| harvest.note(note));
    }
    let marked = Marked::new(body).ok();
    // A day's log is mostly what the agent did.
    let day = day_of(name);
    for note in pasted::notes(PROVIDER, &marked.as_ref().map_or(body.to_owned(), Marked::outside)) {
        let (heading, date) = (note.heading.clone().or(Some(hint.into())), note.date.or(day));
        let is_import = note.text.starts_with('@') && !note.text.contains(' ');
        if !is_import {
            harvest.note(Note { kind, heading, date, peripheral: day.is_some(), ..note });
        }
    }
    for (part, line) in marked.iter().flat_map(Marked::lines) {
        // Lessons are the agent's, and a log only repeats the other files.
        let Some(Part::Claims(section)) = part else { continue };
        if let Some(claim) = read_line(section, line) {
            let heading = Some(section_title(section, Language::English).to_owned());
            harvest.note(Note { date: claim.date, heading, ..Note::new(PROVIDER, kind, claim.text) });
        }
    }
}

/// A skill's body is somebody's program, and is not read.
fn skill(frontmatter: &str) -> Option<Note> {
    let description = field(frontmatter, "description").unwrap_or_default();
    let opening = description.split(['\n', '。']).flat_map(|part| part.split(". ")).next().unwrap_or_default();
    let text = format!("Skill {}: {opening}", field(frontmatter, "name")?);
    let note = Note::new(PROVIDER, NoteKind::Memory, text.trim_end_matches([':', ' ']));
    Some(Note { heading: Some("Habits".into()), peripheral: true, ..note })
}
