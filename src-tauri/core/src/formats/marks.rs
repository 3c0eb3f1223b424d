//! What a claim has that other formats have no field for, as strings for their metadata.

use std::collections::BTreeMap;

use crate::claim::{Certainty, Claim, Project, Section};
use crate::redact::OutgoingText;
use crate::text::one_line;

const SECTION: &str = "handoff_section";
const CERTAINTY: &str = "handoff_certainty";
const HARD_RULE: &str = "handoff_hard_rule";
const UNDATED: &str = "handoff_undated";
/// Present for every row of the projects table, and empty where the row has no status.
const STATUS: &str = "handoff_status";

const DOUBTS: [(Certainty, &str); 2] = [(Certainty::Inferred, "inferred"), (Certainty::Unverified, "unverified")];

pub fn of(claim: &Claim<OutgoingText>) -> BTreeMap<&'static str, String> {
    let status = claim.project.as_ref().map(|project| project.status.as_ref().map_or("", OutgoingText::as_str));
    let marks = [
        (SECTION, Some(claim.section.name())),
        (CERTAINTY, DOUBTS.iter().find(|(doubt, _)| *doubt == claim.certainty).map(|(_, name)| *name)),
        (HARD_RULE, claim.hard_rule.then_some("true")),
        (UNDATED, claim.own_date().is_none().then_some("true")),
        (STATUS, status),
    ];
    marks.into_iter().filter_map(|(key, value)| Some((key, one_line(value?)))).collect()
}

pub fn restore<'a>(claim: &mut Claim, get: impl Fn(&str) -> Option<&'a str>) {
    claim.section = get(SECTION).and_then(section_named).unwrap_or(claim.section);
    claim.certainty =
        DOUBTS.iter().find(|(_, name)| get(CERTAINTY) == Some(name)).map_or(claim.certainty, |(doubt, _)| *doubt);
    claim.hard_rule |= get(HARD_RULE) == Some("true");
    claim.date.take_if(|_| get(UNDATED) == Some("true"));
    if let Some(status) = get(STATUS) {
        claim.project = Some(Project { status: (!status.is_empty()).then(|| status.to_owned()) });
    }
}

pub fn section_named(name: &str) -> Option<Section> {
    Section::ALL.into_iter().find(|section| section.name().eq_ignore_ascii_case(name))
}
