//! Writes a bundle of episodes and tombstones in format 1.1.

use serde_json::{Value, json};

use super::{EPISODES, MANIFEST, TOMBSTONES};
use crate::claim::Certainty;
use crate::formats::json::sha256;
use crate::formats::{Parcel, Record};

const GENERATOR: &str = "handoff/";

pub fn is_own_manifest(text: &str) -> bool {
    let manifest: Value = serde_json::from_str(text).unwrap_or_default();
    manifest["generator"].as_str().is_some_and(|generator| generator.starts_with(GENERATOR))
}

/// The manifest comes last, so a bundle that was cut short fails its checks.
pub fn write(parcel: &Parcel) -> Vec<(&'static str, String)> {
    let (deleted, held): (Vec<&Record>, Vec<&Record>) = parcel.records.iter().partition(|it| it.claim.retraction);
    let lines = |mut records: Vec<&Record>, line: fn(&Parcel, &Record) -> Value| {
        records.sort_by_key(|record| &record.id);
        records.into_iter().map(|record| canonical(line(parcel, record)) + "\n").collect::<String>()
    };
    let counts = json!({ "episode": held.len(), "tombstone": deleted.len() });
    let mut files = vec![(TOMBSTONES, lines(deleted, tombstone)), (EPISODES, lines(held, episode))];
    let checksums: String = files.iter().map(|(path, text)| format!("{}  {path}\n", sha256(text))).collect();
    let listed = files.iter().map(|(path, text)| json!({ "path": path, "sha256": sha256(text), "bytes": text.len() }));
    let manifest = json!({
        "format": "1.1.0",
        "generator": format!("{GENERATOR}{}", env!("CARGO_PKG_VERSION")),
        "conformanceLevel": "L0",
        "createdAt": parcel.timestamp(),
        "exportMode": "full",
        "schemaVersion": 0,
        "embeddingModel": "",
        "embeddingDim": 0,
        "embeddingsIncluded": false,
        "capabilities": ["tombstones"],
        "counts": counts,
        "files": Vec::from_iter(listed),
        "bundleDigest": sha256(&checksums),
    });
    files.extend([("CHECKSUMS", checksums), (MANIFEST, canonical(manifest))]);
    files
}

fn episode(parcel: &Parcel, record: &Record) -> Value {
    let claim = &record.claim;
    json!({
        "id": record.id,
        "eventTime": parcel.time_of(record),
        "mentionTime": parcel.time_of(record),
        "ingestionTime": parcel.timestamp(),
        "sourceType": "note",
        "actors": [],
        "summary": record.text(),
        "details": record.text(),
        "sensitivity": "low",
        "metadata": record.marks(),
        "categories": [claim.section.name()],
        "importance": if claim.core || claim.hard_rule { 0.9 } else { 0.5 },
        "confidence": if claim.certainty == Certainty::Stated { 0.9 } else { 0.5 },
        "lifecycleState": "HOT",
        "extractionState": "done",
        "accessCount": 0,
        "pinned": claim.core,
        "vaultRefs": [],
    })
}

/// A tombstone holds none of the words that it deletes.
fn tombstone(parcel: &Parcel, record: &Record) -> Value {
    json!({
        "id": format!("tomb-{}", record.id),
        "op": "delete",
        "targetKind": "episode",
        "targetID": record.id,
        "deletedAt": parcel.time_of(record),
        "actor": "user",
        "derived": {
            "sentenceIDs": [], "factIDs": [], "edgeIDs": [], "entityIDs": [], "chunkIDs": [],
            "embeddingCacheKeys": [], "episodeLinkCount": 0,
        },
    })
}

fn canonical(mut value: Value) -> String {
    value.sort_all_objects();
    value.to_string()
}
