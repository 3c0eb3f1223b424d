//! Reads a bundle in the order that its format asks for: hashes, tombstones, then what is left.

use std::collections::{BTreeMap, HashSet};

use serde_json::Value;

use super::{CORE, EPISODES, FACTS, MANIFEST, PREFERENCES, READ, TOMBSTONES};
use crate::claim::{Claim, Origin, Section};
use crate::distil::section_of;
use crate::formats::json::{date, list, sha256};
use crate::formats::{FormatError, MOST_CLAIMS, Package, Warning, bare_deletion, marks};
use crate::item::{Conversation, Message};

const NAME: &str = ".mem";
/// One text may hold a million lines. This many are enough for the bundle to be refused.
const TOO_MANY: usize = MOST_CLAIMS + 1;
const MOST_LINES_OF_A_CLAIM: usize = 3;
/// Kinds that hold statements, or that only index them.
const KNOWN_KINDS: [&str; 13] = [
    "episode",
    "fact",
    "preference",
    "core",
    "tombstone",
    "context",
    "category",
    "entity",
    "edge",
    "chunk",
    "community",
    "factLink",
    "episodeLink",
];

/// `files` holds each text by its path inside the bundle.
pub fn parse(files: &BTreeMap<&str, &str>) -> Result<Package, FormatError> {
    let manifest = files.get(MANIFEST).and_then(|text| serde_json::from_str::<Value>(text).ok());
    let manifest = manifest.filter(|manifest| is_intact(manifest, files)).ok_or(FormatError::damaged(NAME))?;
    let mut package = Package::of_format_1(NAME, manifest["format"].as_str().unwrap_or_default())?;
    package.generated = date(&manifest["createdAt"]);
    let mut kinds = manifest["counts"].as_object().into_iter().flat_map(|counts| counts.keys());
    package.warnings.extend(kinds.any(|kind| !KNOWN_KINDS.contains(&kind.as_str())).then_some(Warning::RecordsLeftOut));
    let [episodes, facts, preferences, core, tombstones] =
        [EPISODES, FACTS, PREFERENCES, CORE, TOMBSTONES].map(|path| {
            let lines =
                files.get(path).into_iter().flat_map(|text| text.lines()).filter(|line| !line.trim().is_empty());
            lines.map(serde_json::from_str).collect::<Result<Vec<Value>, _>>().map_err(|_| FormatError::damaged(NAME))
        });
    let (episodes, tombstones) = (episodes?, tombstones?);

    let derived = tombstones.iter().flat_map(|tombstone| list(&tombstone["derived"]["factIDs"]));
    let gone: HashSet<&str> =
        tombstones.iter().map(|it| &it["targetID"]).chain(derived).filter_map(Value::as_str).collect();
    let is_live = |item: &&Value| {
        let is_gone =
            ["id", "episodeID", "key"].iter().any(|key| item[key].as_str().is_some_and(|id| gone.contains(id)));
        !is_gone && ["deletedAt", "tValidTo", "supersededBy", "prunedAt"].iter().all(|key| item[key].is_null())
    };
    let (notes, turns): (Vec<&Value>, Vec<&Value>) = episodes.iter().filter(is_live).partition(|it| is_note(it));
    let noted: HashSet<&str> = notes.iter().filter_map(|note| note["id"].as_str()).collect();
    package.claims.extend(notes.into_iter().filter_map(episode).flat_map(statements).take(TOO_MANY));
    package.chats.extend(chats(&turns));
    // A fact drawn from a note would only repeat it.
    let is_news = |fact: &&Value| !fact["episodeID"].as_str().is_some_and(|id| noted.contains(id));
    package.claims.extend(facts?.iter().filter(is_live).filter(is_news).filter_map(|fact| {
        Some(Claim { date: date(&fact["tValidFrom"]), ..identified(fact["text"].as_str()?, &fact["id"]) })
    }));
    package.claims.extend(preferences?.iter().filter(is_live).filter_map(|preference| {
        let text = format!("{}: {}", preference["key"].as_str()?, preference["value"].as_str()?);
        Some(identified(&text, &preference["key"]))
    }));
    let core = core?;
    let blocks = core.iter().filter(is_live).filter_map(|block| block["content"].as_str());
    package.claims.extend(blocks.flat_map(lines).take(TOO_MANY));
    package.claims.extend(tombstones.iter().filter_map(|tombstone| {
        let claim = identified(&bare_deletion(tombstone["targetID"].as_str()?), &tombstone["targetID"]);
        Some(Claim { section: Section::Facts, date: date(&tombstone["deletedAt"]), retraction: true, ..claim })
    }));
    Ok(package)
}

/// No listed path leaves the bundle, and each file that is read is listed, present and unchanged.
fn is_intact(manifest: &Value, files: &BTreeMap<&str, &str>) -> bool {
    let listed = list(&manifest["files"]);
    let stays_inside =
        |path: &str| !path.contains(['\\', ':']) && path.split('/').all(|part| !matches!(part, "" | ".."));
    let matches = |path: &&str| {
        let promised = listed.iter().find(|file| file["path"] == *path).map(|file| file["sha256"].as_str());
        promised.map(Option::unwrap_or_default) == files.get(path).map(|text| sha256(text)).as_deref()
    };
    listed.iter().all(|file| file["path"].as_str().is_some_and(stays_inside)) && READ.iter().all(matches)
}

/// The other episodes are turns of a chat or the text of a document.
fn is_note(episode: &Value) -> bool {
    (episode["sourceType"] == "note" || episode["sourceType"] == "text") && episode["speaker"].is_null()
}

fn words(episode: &Value) -> Option<&str> {
    episode["details"].as_str().filter(|details| !details.trim().is_empty()).or(episode["summary"].as_str())
}

fn identified(text: &str, id: &Value) -> Claim {
    let external_id = id.as_str().map(str::to_owned);
    Claim { external_id, ..Claim::new(section_of(text), text.to_owned(), Origin::Package) }
}

fn episode(episode: &Value) -> Option<Claim> {
    let mut claim = identified(words(episode)?, &episode["id"]);
    let categories = list(&episode["categories"]).iter().filter_map(Value::as_str);
    let named = categories.flat_map(str::split_whitespace).find_map(|word| {
        marks::section_named(word).or(word.eq_ignore_ascii_case("instructions").then_some(Section::Communication))
    });
    claim.section = named.unwrap_or(claim.section);
    // The makers' tools give an undated note the time at which they took it in.
    claim.date = date(&episode["eventTime"]).filter(|_| episode["eventTime"] != episode["ingestionTime"]);
    claim.core = episode["pinned"] == true;
    marks::restore(&mut claim, |key| episode["metadata"][key].as_str());
    Some(claim)
}

/// A note may be an assistant's whole memory file.
fn statements(note: Claim) -> Vec<Claim> {
    if note.text.lines().count() <= MOST_LINES_OF_A_CLAIM {
        return vec![note];
    }
    lines(&note.text).map(|claim| Claim { date: note.date, ..claim }).take(TOO_MANY).collect()
}

fn lines(block: &str) -> impl Iterator<Item = Claim> {
    let lines = block.lines().filter(|line| !line.starts_with('#') && line.contains(char::is_alphanumeric));
    lines.map(|line| identified(line.trim_start_matches(['-', '*', ' ']), &Value::Null))
}

fn chats(turns: &[&Value]) -> Vec<Conversation> {
    let mut chats: BTreeMap<&str, Vec<Message>> = BTreeMap::new();
    for turn in turns.iter().filter(|turn| turn["speaker"].as_str().is_some_and(|who| ["user", "human"].contains(&who)))
    {
        let chat = turn["contextID"].as_str().or(turn["sourceID"].as_str()).unwrap_or_default();
        let message = words(turn).map(|text| Message { date: date(&turn["eventTime"]), text: text.to_owned() });
        chats.entry(chat).or_default().extend(message);
    }
    let conversation = |(id, mut messages): (&str, Vec<Message>)| {
        messages.sort_by_key(|message| message.date);
        Conversation { provider: "mem", id: sha256(id)[..16].to_owned(), title: None, messages }
    };
    chats.into_iter().map(conversation).collect()
}
