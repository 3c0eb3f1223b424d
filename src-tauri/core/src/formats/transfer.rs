//! Transfer text, which the assistants' "import memory" boxes take. Lists that others wrote are read as pasted text.

use super::handoff::{doubt_mark, find_date, section_title};
use super::{Package, Parcel, Record};
use crate::claim::{Certainty, Claim, Language, Origin, Section};

struct Wording {
    language: Language,
    opening: &'static str,
    hard_rule: &'static str,
    /// On the line itself, so that no reader takes a deletion for a memory.
    ended: &'static str,
}

const WORDINGS: [Wording; 2] = [
    Wording {
        language: Language::English,
        opening: "My memories, exported from Handoff:",
        hard_rule: "Hard rule: ",
        ended: "No longer true: ",
    },
    Wording {
        language: Language::Chinese,
        opening: "我的记忆，由 Handoff 导出：",
        hard_rule: "硬线：",
        ended: "不再成立：",
    },
];

pub fn recognises(head: &str) -> bool {
    WORDINGS.iter().any(|wording| head.starts_with(wording.opening))
}

pub fn write(parcel: &Parcel) -> String {
    let wording = &WORDINGS[usize::from(parcel.language == Language::Chinese)];
    let block = |section: Section| {
        let records = parcel.records.iter().filter(|record| record.claim.section == section && !record.is_bare());
        let lines: String = records.map(|record| line(record, wording)).collect();
        (!lines.is_empty()).then(|| format!("## {}\n{lines}", section_title(section, parcel.language)))
    };
    let blocks: Vec<String> = Section::ALL.into_iter().filter_map(block).collect();
    format!("{}\n\n```\n{}```\n", wording.opening, blocks.join("\n"))
}

fn line(record: &Record, wording: &Wording) -> String {
    let claim = &record.claim;
    let date = claim.own_date().map_or("date unknown".to_owned(), |date| date.to_string());
    let label = match claim {
        Claim { retraction: true, .. } => wording.ended,
        Claim { hard_rule: true, .. } => wording.hard_rule,
        _ => "",
    };
    let doubt = doubt_mark(claim.certainty, wording.language).map(|mark| format!(" ({mark})")).unwrap_or_default();
    format!("[{date}] - {label}{}{doubt}\n", record.text())
}

pub fn parse(text: &str) -> Package {
    let wording = WORDINGS.iter().find(|wording| text.trim_start().starts_with(wording.opening));
    let wording = wording.unwrap_or(&WORDINGS[0]);
    let (mut section, mut claims) = (Section::Facts, Vec::new());
    let fenced = text.lines().map(str::trim).skip_while(|line| *line != "```").skip(1);
    for line in fenced.take_while(|line| *line != "```") {
        if let Some(title) = line.strip_prefix("## ") {
            let titled = Section::ALL.into_iter().find(|section| section_title(*section, wording.language) == title);
            section = titled.unwrap_or(Section::Facts);
        } else {
            claims.push(claim(section, line, wording));
        }
    }
    Package { version: Some("transfer".into()), claims, ..Package::default() }
}

fn claim(section: Section, line: &str, wording: &Wording) -> Claim {
    let (date, text) = line.strip_prefix('[').and_then(|rest| rest.split_once("] - ")).unwrap_or(("", line));
    let (retraction, hard_rule) = (text.starts_with(wording.ended), text.starts_with(wording.hard_rule));
    let text = text.strip_prefix(wording.ended).or(text.strip_prefix(wording.hard_rule)).unwrap_or(text);
    let doubted = [Certainty::Inferred, Certainty::Unverified].into_iter().find_map(|certainty| {
        Some((certainty, text.strip_suffix(&format!(" ({})", doubt_mark(certainty, wording.language)?))?))
    });
    let (certainty, text) = doubted.unwrap_or((Certainty::Stated, text));
    Claim {
        date: find_date(date),
        retraction,
        hard_rule,
        certainty,
        ..Claim::new(section, text.into(), Origin::Package)
    }
}
