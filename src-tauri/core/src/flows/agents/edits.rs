//! Tells the person's hand edits in a block from the lines that Handoff wrote there.

use std::collections::{BTreeSet, HashSet};

use crate::claim::{Claim, Section};
use crate::compare::normalised;
use crate::formats::agent::{Marked, Part, read_line};
use crate::library::{BlockLines, Entry, Snapshot};

/// A line that the person wrote or changed.
pub struct OwnLine {
    pub part: Part,
    pub text: String,
    /// What it would add to the memory.
    pub claim: Option<Claim>,
}

pub struct Edits {
    pub own: Vec<OwnLine>,
    /// Marks of what the missing lines said.
    pub deleted: BTreeSet<String>,
}

/// `written` is absent for a block from another library, or from very long ago.
pub fn find(file: &Marked, written: Option<&BlockLines>, first_part: Part, library: &Snapshot) -> Edits {
    let lines = file.lines();
    let present: HashSet<String> = lines.iter().map(|(_, line)| library.mark(line.trim())).collect();
    let missing = written.into_iter().flatten().filter(|(line, _)| !present.contains(*line));
    let versions = library.entries.iter().filter(|_| written.is_none()).flat_map(Entry::versions);
    let known: HashSet<String> = versions.map(|version| normalised(version.claim.text.as_str())).collect();

    let (mut own, mut follows_own) = (Vec::<OwnLine>::new(), false);
    for (part, text) in lines {
        let part = part.unwrap_or(first_part);
        let claim = match part {
            Part::Claims(section) => read_line(section, text),
            Part::Changes => read_line(Section::Facts, text),
            Part::Lessons => None,
        };
        let is_ours = match written {
            Some(written) => written.contains_key(&library.mark(text.trim())),
            None => claim.as_ref().is_some_and(|claim| known.contains(&normalised(&claim.text))),
        };
        follows_own = !is_ours && (follows_own || !text.trim().is_empty());
        own.extend(follows_own.then(|| OwnLine { part, text: text.to_owned(), claim }));
    }
    Edits { own, deleted: missing.map(|(_, subject)| subject.clone()).collect() }
}
