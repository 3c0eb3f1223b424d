//! Which files each agent reads, and how much of them.

use std::path::{Path, PathBuf};

use chrono::NaiveDate;

use crate::claim::Section::{self, *};
use crate::flows::{FlowError, Result, files};
use crate::formats::agent::Part;

/// Of the whole file, as the agent counts the person's own lines too.
#[derive(Clone, Copy)]
pub struct Limit {
    lines: usize,
    bytes: usize,
    characters: usize,
}

const NONE: Limit = Limit { lines: usize::MAX, bytes: usize::MAX, characters: usize::MAX };
const CLAUDE: Limit = Limit { lines: 200, bytes: 25_000, ..NONE };
const CODEX: Limit = Limit { bytes: 32 << 10, ..NONE };
/// The lower of its releases' limits. Five such files also keep within its total.
const OPENCLAW: Limit = Limit { characters: 12_000, ..NONE };

impl Limit {
    pub fn holds(self, text: &str) -> bool {
        text.len() <= self.bytes && text.lines().count() <= self.lines && text.chars().count() <= self.characters
    }
}

pub struct Slot {
    pub path: PathBuf,
    pub parts: Vec<Part>,
    pub limits: Vec<Limit>,
}

/// The agent's own folder, or for any other agent the working folder.
pub fn usual_folder(target: &str) -> Result<PathBuf> {
    let folder = match target {
        "claude-code" => ".claude",
        "codex" => ".codex",
        "gemini-cli" => ".gemini",
        "openclaw" => ".openclaw/workspace",
        _ => return Err(FlowError::NoFolder.into()),
    };
    Ok(dirs::home_dir().ok_or(FlowError::NoFolder)?.join(folder))
}

/// Names that are links to one original share one slot.
pub fn slots(target: &str, folder: &Path, today: NaiveDate) -> Result<Vec<Slot>> {
    let slot = |name: &str, sections: &[Section], limit| {
        let lessons = sections.contains(&Habits).then_some(Part::Lessons);
        let parts = sections.iter().copied().map(Part::Claims).chain(lessons).collect();
        Slot { path: folder.join(name), parts, limits: vec![limit] }
    };
    let exists = |name: &str| folder.join(name).exists();
    let several = |limit, memory_limit| {
        let user = if exists("profile.md") && !exists("USER.md") { "profile.md" } else { "USER.md" };
        vec![
            slot(user, &[Identity, Communication], limit),
            slot("AGENTS.md", &[Habits, Boundaries], limit),
            slot("GOAL.md", &[Projects], limit),
            slot("MEMORY.md", &[Facts], memory_limit),
            Slot { parts: vec![Part::Changes], ..slot(&format!("memory/{today}.md"), &[], limit) },
        ]
    };
    let named = match target {
        "coding-agent" => several(CODEX, CLAUDE),
        "openclaw" => several(OPENCLAW, OPENCLAW),
        "claude-code" => vec![slot("CLAUDE.md", &Section::ALL, CLAUDE)],
        "codex" if exists("AGENTS.override.md") => vec![slot("AGENTS.override.md", &Section::ALL, CODEX)],
        "codex" => vec![slot("AGENTS.md", &Section::ALL, CODEX)],
        "gemini-cli" => vec![slot("GEMINI.md", &Section::ALL, NONE)],
        _ => return Err(FlowError::UnknownTarget { target: target.chars().take(40).collect() }.into()),
    };
    let mut slots: Vec<Slot> = Vec::new();
    for slot in named {
        match slots.iter_mut().find(|other| files::original(&other.path) == files::original(&slot.path)) {
            Some(shared) => {
                shared.parts.extend(slot.parts);
                shared.limits.extend(slot.limits);
            }
            None => slots.push(slot),
        }
    }
    Ok(slots)
}
