//! Claude's memory and projects, in the single-archive and the split export.

use serde::Deserialize;
use serde_json::Value;

use super::{Reader, reader, string};
use crate::item::{Note, NoteKind};
use crate::sources::harvest::Harvest;
use crate::sources::json::{Outcome, Shape, Text, Time, elements, text_of};
use crate::sources::limits::LABEL_BYTES;
use crate::sources::{agents, dates, pasted};
use crate::text::opening;

const PROVIDER: &str = "claude";

/// Its documents are the person's private files, and are never read.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Project {
    name: Text,
    description: Text,
    prompt_template: Text,
    is_starter_project: Value,
    updated_at: Time,
}

pub fn recognise(shape: &Shape) -> Reader {
    if ["conversations_memory", "memory_files", "project_memories"].iter().any(|key| shape.has(key)) {
        reader(read_memory)
    } else if shape.has("prompt_template") || shape.has("is_starter_project") {
        reader(read_project)
    } else {
        None
    }
}

fn read_memory(record: &str, harvest: &mut Harvest) -> Outcome {
    let memory: Value = serde_json::from_str(record)?;
    harvest.met("claude memories");
    let files = elements(&memory["memory_files"]);
    for file in files {
        let (path, content) = (text_of(&file["path"]), text_of(&file["content"]));
        let path = opening(&path, LABEL_BYTES);
        let date = dates::from_json(&file["updated_at"]).map(|time| time.date());
        for note in pasted::notes(PROVIDER, agents::split_frontmatter(&content).1) {
            let heading = note.heading.clone().or(Some(path.replace(['/', '.', '-', '_'], " ")));
            harvest.note(Note { date: note.date.or(date), heading, peripheral: path.contains("people/"), ..note });
        }
    }
    // Once there are files, the prose is no longer kept up to date.
    if let Some(prose) = string(&memory["conversations_memory"]).filter(|_| files.is_empty()) {
        for note in pasted::notes(PROVIDER, &prose) {
            let is_history = note.heading.as_deref().is_some_and(|title| title.starts_with("Earlier"));
            harvest.note(Note { peripheral: is_history, ..note });
        }
    }
    for prose in memory["project_memories"].as_object().into_iter().flat_map(|projects| projects.values()) {
        pasted::notes(PROVIDER, &text_of(prose))
            .into_iter()
            .for_each(|note| harvest.note(Note { peripheral: true, ..note }));
    }
    Ok(())
}

fn read_project(record: &str, harvest: &mut Harvest) -> Outcome {
    let project: Project = serde_json::from_str(record)?;
    harvest.met("claude projects");
    if project.is_starter_project == true {
        return Ok(());
    }
    let date = project.updated_at.0.map(|time| time.date());
    harvest.note(Note { date, ..Note::project(PROVIDER, &project.name.0, &project.description.0) });
    for note in pasted::notes(PROVIDER, &project.prompt_template.0) {
        harvest.note(Note { date, kind: NoteKind::Instruction, peripheral: true, ..note });
    }
    Ok(())
}
