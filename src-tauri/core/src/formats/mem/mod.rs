//! MacPaw's Portable Memory: a `.mem` folder of JSON lines, with a manifest and tombstones.

mod read;
mod write;

pub use self::read::parse;
pub use self::write::{is_own_manifest, write};

pub const MANIFEST: &str = "manifest.json";
const EPISODES: &str = "items/episode.jsonl";
const FACTS: &str = "items/fact.jsonl";
const PREFERENCES: &str = "items/preference.jsonl";
const CORE: &str = "items/core.jsonl";
const TOMBSTONES: &str = "audit/tombstones.jsonl";
const READ: [&str; 5] = [EPISODES, FACTS, PREFERENCES, CORE, TOMBSTONES];

/// The bundle's folder, if this is one of the files that are read in it.
pub fn bundle_of<'a>(path: &'a str, head: &str) -> Option<&'a str> {
    let manifest = head.contains("\"conformanceLevel\"").then_some(MANIFEST);
    let mut folders = READ.into_iter().chain(manifest).filter_map(|file| path.strip_suffix(file));
    folders.find(|folder| folder.is_empty() || folder.ends_with('/'))
}
