//! The memory store of PAM 1.0, Portable AI Memory.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::json::{date, list, sha256};
use super::{FormatError, Package, Parcel, Record, Warning, marks};
use crate::claim::{Certainty, Claim, Origin, Section};
use crate::distil::section_of;
use crate::text::one_line;

const NAME: &str = "PAM";

/// With sorted keys, a long store names its schema only at the end.
pub fn recognises(head: &str) -> bool {
    static MARK: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""schema"\s*:\s*"portable-ai-memory"|"memories"\s*:\s*\[\s*\{[^\[]*"content_hash"\s*:\s*"sha256:"#)
            .expect("a fixed pattern")
    });
    head.starts_with('{') && MARK.is_match(head)
}

/// `integrity` is left out, as the makers' validator and their specification disagree on it.
pub fn write(parcel: &Parcel) -> String {
    let store = json!({
        "schema": "portable-ai-memory",
        "schema_version": "1.0",
        "exported_by": concat!("handoff/", env!("CARGO_PKG_VERSION")),
        "export_date": parcel.timestamp(),
        "export_type": "full",
        "owner": { "id": parcel.origin },
        "memories": Vec::from_iter(parcel.records.iter().map(|record| memory(parcel, record))),
    });
    format!("{store:#}\n")
}

fn memory(parcel: &Parcel, record: &Record) -> Value {
    let (claim, content) = (&record.claim, record.text());
    let kind = match claim.section {
        Section::Identity => "identity",
        Section::Communication | Section::Habits => "preference",
        Section::Projects if claim.project.is_some() => "project",
        Section::Projects => "goal",
        Section::Facts => "fact",
        Section::Boundaries => "instruction",
    };
    let method = if claim.certainty == Certainty::Inferred { "llm_inference" } else { "manual" };
    json!({
        "id": record.id,
        "type": kind,
        "status": if claim.retraction { "retracted" } else { "active" },
        "tags": [],
        "content_hash": content_hash(&content),
        "content": content,
        "temporal": { "created_at": parcel.time_of(record) },
        "provenance": { "platform": "handoff", "extraction_method": method },
        "metadata": record.marks(),
    })
}

fn content_hash(content: &str) -> String {
    format!("sha256:{}", sha256(&one_line(&content.to_lowercase().nfc().collect::<String>())))
}

pub fn parse(text: &str) -> Result<Package, FormatError> {
    let store: Value = serde_json::from_str(text).map_err(|_| FormatError::damaged(NAME))?;
    let memories = store["memories"].as_array().ok_or(FormatError::damaged(NAME))?;
    let version = store["schema_version"].as_str().unwrap_or("1.0");
    let mut package = Package::of_format_1(NAME, version)?;
    package.generated = date(&store["export_date"]);
    let is_counted = store["integrity"]["total_memories"].as_u64().is_none_or(|count| count == memories.len() as u64);
    package.warnings.extend((!is_counted).then_some(Warning::ChecksumMismatch));
    let contradictions = list(&store["relations"]).iter().filter(|relation| relation["type"] == "contradicts");
    let disputed: HashSet<&str> =
        contradictions.flat_map(|it| [&it["from"], &it["to"]]).filter_map(Value::as_str).collect();
    for memory in memories {
        let Some(mut claim) = claim(memory) else {
            package.warnings.push(Warning::RecordsLeftOut);
            continue;
        };
        if memory["content_hash"] != content_hash(&claim.text) {
            package.warnings.push(Warning::ChecksumMismatch);
        }
        claim.retraction |= date(&memory["temporal"]["valid_until"]).is_some_and(|end| Some(end) < package.generated);
        let is_disputed = memory["id"].as_str().is_some_and(|id| disputed.contains(id)) && !claim.retraction;
        (if is_disputed { &mut package.disputed } else { &mut package.claims }).push(claim);
    }
    Ok(package)
}

/// What may not be exported is not taken in, as everything in the library can leave.
fn claim(memory: &Value) -> Option<Claim> {
    let (text, status) = (memory["content"].as_str()?, memory["status"].as_str().unwrap_or("active"));
    let is_current = ["active", "retracted"].contains(&status) && memory["temporal"]["superseded_by"].is_null();
    if !is_current || memory["access"]["exportable"] == false {
        return None;
    }
    let section = match (memory["type"].as_str(), section_of(text)) {
        (Some("identity"), _) => Section::Identity,
        (Some("project" | "goal"), _) => Section::Projects,
        (Some("fact" | "relationship"), _) => Section::Facts,
        (Some("preference" | "instruction"), cued @ (Section::Communication | Section::Boundaries)) => cued,
        (Some("instruction"), _) => Section::Boundaries,
        (Some("preference"), _) => Section::Habits,
        (_, cued) => cued,
    };
    let is_guess = memory["provenance"]["extraction_method"] == "llm_inference";
    let mut claim = Claim {
        date: date(&memory["temporal"]["updated_at"]).or(date(&memory["temporal"]["created_at"])),
        certainty: if is_guess { Certainty::Inferred } else { Certainty::Stated },
        retraction: status == "retracted",
        external_id: memory["id"].as_str().map(str::to_owned),
        ..Claim::new(section, text.to_owned(), Origin::Package)
    };
    marks::restore(&mut claim, |key| memory["metadata"][key].as_str());
    Some(claim)
}
