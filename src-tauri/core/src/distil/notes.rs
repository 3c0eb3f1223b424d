//! Turns what an assistant had saved into single statements.

use super::cues::{Cue, Cues};
use super::find::{Find, Standing};
use super::section;
use super::sentences::sentences;
use crate::claim::{Certainty, Claim, Evidence, Origin, Project, Section};
use crate::item::{Note, NoteKind};
use crate::model::{ModelError, tag};
use crate::progress::{Progress, Stage};
use crate::text::{one_line, opening};

/// Beyond this many statements, cue words alone sort them.
const MOST_TAGGED: usize = 1500;

pub fn finds(notes: &[Note], progress: &Progress) -> Result<Vec<Find>, ModelError> {
    let statements: Vec<(&Note, String)> =
        notes.iter().flat_map(|note| statements(note).into_iter().map(move |text| (note, text))).collect();
    let texts: Vec<&str> = statements.iter().take(MOST_TAGGED).map(|(_, text)| opening(text, 300)).collect();
    let mut tagged = Vec::new();
    progress.begin(Stage::Finding, texts.len() as u64);
    for step in texts.chunks(100).take_while(|_| !progress.is_cancelled()) {
        tagged.extend(tag(step)?);
        progress.advance(step.len() as u64);
    }
    let find = |(at, (note, text)): (usize, &(&Note, String))| {
        let is_project = note.kind == NoteKind::Project;
        let section = if is_project { Section::Projects } else { section::of_saved(note, text, tagged.get(at)) };
        let (provider, quote) = (note.provider.to_owned(), text.clone());
        let claim = Claim {
            date: note.date,
            certainty: if note.inferred { Certainty::Inferred } else { Certainty::Stated },
            evidence: vec![Evidence { provider, conversation: None, title: None, date: note.date, quote }],
            project: is_project.then_some(Project { status: None }),
            retraction: note.ended,
            ..Claim::new(section, text.clone(), Origin::Saved)
        };
        let standing = if note.peripheral || note.ended { Standing::Aside } else { Standing::Stated };
        Find {
            claim,
            confidence: if note.from_history { 0.9 } else { 1.0 },
            ceiling: 1.0,
            standing,
            context: text.as_str().into(),
        }
    };
    Ok(statements.iter().enumerate().map(find).collect())
}

fn statements(note: &Note) -> Vec<String> {
    if note.kind == NoteKind::Project {
        return vec![one_line(&note.text)];
    }
    let mut statements: Vec<String> = Vec::new();
    for sentence in sentences(&note.text).into_iter().map(|range| &note.text[range]) {
        let opening = sentence.split([',', ';', '，']).next().unwrap_or(sentence);
        match statements.last_mut() {
            Some(last) if Cues::of(opening).has(Cue::LeansBack) => last.extend([" ", sentence]),
            _ => statements.push(sentence.to_owned()),
        }
    }
    statements.retain(|text| text.chars().any(char::is_alphabetic) && !Cues::of(text).has(Cue::Forget));
    statements
}
