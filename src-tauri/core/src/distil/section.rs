//! Sorts a statement into a section by its cue words, its heading and the network's opinion.

use super::cues::{Cue, Cues};
use crate::claim::Section;
use crate::item::{Note, NoteKind};
use crate::model::Tagged;

/// The section for a statement that comes with no other hint.
pub fn section_of(text: &str) -> Section {
    by_cues(Cues::of(text)).unwrap_or(Section::Facts)
}

pub fn of_saved(note: &Note, text: &str, tagged: Option<&Tagged>) -> Section {
    let tokens = tagged.map_or(&[][..], |tagged| &tagged.tokens);
    let total = tokens.iter().map(|token| token.lasting()).sum::<f32>().max(f32::EPSILON);
    let usual = if note.kind == NoteKind::Instruction { Section::Communication } else { Section::Facts };
    let hints =
        [(by_cues(Cues::of(text)), 0.5), (note.heading.as_deref().and_then(by_heading), 0.45), (Some(usual), 0.1)];
    let weight = |section: &Section| {
        let hinted = hints.iter().filter(|(hint, _)| *hint == Some(*section)).map(|(_, weight)| weight).sum::<f32>();
        hinted + tokens.iter().map(|token| token.sections[section.number() - 1]).sum::<f32>() / total
    };
    Section::ALL.into_iter().max_by(|one, other| weight(one).total_cmp(&weight(other))).unwrap_or(usual)
}

fn by_cues(cues: Cues) -> Option<Section> {
    let order = [
        (Cue::Boundary, Section::Boundaries),
        (Cue::Style, Section::Communication),
        (Cue::Belonging, Section::Facts),
        (Cue::Project, Section::Projects),
        (Cue::Identity, Section::Identity),
        (Cue::Habit, Section::Habits),
    ];
    order.into_iter().find(|(cue, _)| cues.has(*cue)).map(|(_, section)| section)
}

fn by_heading(heading: &str) -> Option<Section> {
    let cues = Cues::of(heading);
    let order = [
        (Cue::HeadingBoundaries, Section::Boundaries),
        (Cue::HeadingCommunication, Section::Communication),
        (Cue::HeadingProjects, Section::Projects),
        (Cue::HeadingHabits, Section::Habits),
        (Cue::HeadingIdentity, Section::Identity),
    ];
    order.into_iter().find(|(cue, _)| cues.has(*cue)).map(|(_, section)| section)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn statements_find_their_sections() {
        let cases = [
            ("Works as a ferry pilot", Section::Identity),
            ("Prefers concise answers", Section::Communication),
            ("每天早上跑步", Section::Habits),
            ("Is training for a marathon", Section::Projects),
            ("Has a dog named Bit", Section::Facts),
            ("Never send mail without asking", Section::Boundaries),
        ];
        cases.iter().for_each(|(text, section)| assert_eq!(section_of(text), *section, "{text}"));
    }
}
