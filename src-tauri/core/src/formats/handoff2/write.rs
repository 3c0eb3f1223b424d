//! Writes format 2. Its headings are Chinese in every language, as its readers match on them.

use super::{CARD, COMPILER, CONFLICTS, OWN_SCOPE, SLICES};
use crate::claim::{Certainty, Section};
use crate::formats::handoff::{id_mark, inert};
use crate::formats::{Parcel, Record, yaml};

const EMPTY: &str = "（无）\n";

pub fn write(parcel: &Parcel) -> String {
    let (origin, version, today) = (&parcel.origin, env!("CARGO_PKG_VERSION"), parcel.now.date_naive());
    let titles = || SLICES.iter().map(|slice| slice.0).chain([CONFLICTS]);
    let shared: String = titles().map(|title| format!("## {title}\n{}\n", view(parcel, title))).collect();
    let scenario: String = titles().map(|title| format!("## {title}\n{EMPTY}\n")).collect();
    let operations: String = parcel.records.iter().map(|record| operation(parcel, record)).collect();
    format!(
        "---\nhandoff_version: \"2\"\nlanguage: {}\nscope: private\norigin_id: \"{origin}\"\n\
         compiler: \"Handoff {version}\"\n---\n\n# 交接包\n\n## 视图\n\n# 共享\n\n{shared}# 场景：general\n\n{scenario}\
         ## {OWN_SCOPE}\n\n{EMPTY}\n## {CARD}\n\n---\norigin: {origin}\nrole: general\nrefreshed: {today}\n---\n\n\
         {COMPILER}\n\n## 10. 操作附录（已反映在上文视图中）\n\n```ops\n{operations}```\n",
        parcel.language.tag(),
    )
}

fn slice(record: &Record) -> (&'static str, &'static str, Section) {
    let section = if record.claim.section == Section::Habits { Section::Communication } else { record.claim.section };
    SLICES.into_iter().find(|slice| slice.2 == section).unwrap_or(SLICES[4])
}

fn view(parcel: &Parcel, title: &str) -> String {
    let item = |record: &Record| {
        let due = if record.claim.certainty == Certainty::Unverified { "（未复核）" } else { "" };
        format!("- {}{}{due}\n", inert(&record.text()), id_mark(&record.text(), &record.id))
    };
    let shown = parcel.records.iter().filter(|record| !record.claim.retraction && slice(record).0 == title);
    Some(shown.map(item).collect::<String>()).filter(|items| !items.is_empty()).unwrap_or(EMPTY.to_owned())
}

/// It closes every earlier version, since any of them may be the one that the reader was given.
fn operation(parcel: &Parcel, record: &Record) -> String {
    let mut earlier: Vec<String> =
        record.revisions.iter().map(|number| format!("{}#{number}", parcel.origin)).collect();
    let own = earlier.pop().unwrap_or_default();
    let marks = record.marks().into_iter().map(|(key, value)| format!("{key}={}", value.replace(';', ",")));
    let fields = [
        ("op", Some(if record.claim.retraction { "retract" } else { "set" }.to_owned())),
        ("id", Some(record.id.clone())),
        ("scope", Some("shared".to_owned())),
        ("slice", Some(slice(record).1.to_owned())),
        ("base", Some(earlier.last().cloned().unwrap_or("none".to_owned()))),
        ("closes", (earlier.len() > 1).then(|| format!("[{}]", earlier.join(", ")))),
        ("at", Some(record.claim.own_date().unwrap_or(parcel.now.date_naive()).to_string())),
        ("text", (!record.is_bare()).then(|| scalar(&record.text()))),
        ("detail", Some(scalar(&Vec::from_iter(marks).join("; ")))),
    ];
    let fields = fields.into_iter().filter_map(|(key, value)| Some(format!("  {key}: {}\n", value?)));
    format!("- op_id: {own}\n{}", fields.collect::<String>())
}

fn scalar(text: &str) -> String {
    let is_plain = text.starts_with(char::is_alphabetic) && !text.contains([':', '#']) && text.len() > 5;
    if is_plain { text.to_owned() } else { yaml::quoted(text) }
}
