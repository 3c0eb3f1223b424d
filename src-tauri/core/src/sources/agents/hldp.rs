//! An agent's territory in HLDP: its anchor, its records, its project log and its error patterns.

use serde_json::Value;

use super::folder_of;
use crate::item::Item;
use crate::persona::Experience;
use crate::sources::Skip;
use crate::sources::harvest::{Harvest, made_up_id};
use crate::sources::names::Name;

const PROJECT_LOG: &str = "project-log.jsonl";
const ERROR_PATTERNS: &str = "error-patterns.json";

type Fields = Vec<(String, String)>;
/// With what it is known by when it is read again.
type Found = (String, Experience);

pub fn recognises(name: &Name) -> bool {
    ["hldp", "hdlp"].contains(&name.extension()) || [PROJECT_LOG, ERROR_PATTERNS].contains(&name.file())
}

pub fn read(name: &Name, text: &str, harvest: &mut Harvest) {
    let mut parsed = |text: &str| serde_json::from_str(text).inspect_err(|_| harvest.skip(Skip::Damaged)).ok();
    let found: Vec<Found> = match name.file() {
        PROJECT_LOG => {
            let entries = text.lines().filter(|line| !line.trim().is_empty()).filter_map(parsed);
            entries.filter_map(|entry| project(first(&entry, &["project", "project_id", "name"])?.as_str()?)).collect()
        }
        ERROR_PATTERNS => parsed(text).as_ref().map(patterns).unwrap_or_default(),
        _ => records(&fields(text)),
    };
    let folder = folder_of(&name.path);
    let is_inner = name.folders().next().is_some_and(|folder| ["brain", "memory"].contains(&folder));
    let agent = if is_inner { folder_of(folder) } else { folder };
    for (key, experience) in found {
        harvest.other(Item::Experience { agent: agent.to_owned(), key: made_up_id(&key), experience });
    }
}

fn fields(text: &str) -> Fields {
    let mut fields = Fields::new();
    for line in text.lines().filter(|line| !line.trim_start().starts_with('#')) {
        if let Some((key, value)) = line.strip_prefix('@').and_then(|rest| rest.split_once([':', '：'])) {
            fields.push((key.trim().to_lowercase(), value.trim().trim_start_matches('|').to_owned()));
        } else if let Some((_, value)) = fields.last_mut().filter(|_| line.starts_with(char::is_whitespace)) {
            value.extend([" ", line.trim()]);
        }
    }
    fields
}

fn records(fields: &Fields) -> Vec<Found> {
    let projects = fields.iter().filter(|(key, _)| key.ends_with("project")).filter_map(|(_, name)| project(name));
    let tasks = fields.chunk_by(|_, next| next.0 != "task").filter(|record| record[0].0 == "task").map(|record| {
        let get = |wanted: &str| record.iter().find(|(key, _)| key == wanted).and_then(|(_, value)| filled(value));
        let confidence = get("confidence").and_then(|it| it.parse().ok()).filter(|it| (0.0..=1.0).contains(it));
        (format!("{record:?}"), Experience::Task { lesson: get("learned"), confidence, failure: get("failure") })
    });
    projects.chain(tasks).collect()
}

fn project(name: &str) -> Option<Found> {
    Some((format!("project {}", filled(name)?.to_lowercase()), Experience::Project))
}

/// The file has no schema: a list of patterns, or a map from each to its count, perhaps inside one more object.
fn patterns(file: &Value) -> Vec<Found> {
    let inner = first(file, &["patterns", "error_patterns", "errors"]).unwrap_or(file);
    let listed = inner.as_array().into_iter().flatten().map(|entry| (entry.as_str(), entry));
    let keyed = inner.as_object().into_iter().flatten().map(|(key, entry)| (Some(key.as_str()), entry));
    let pattern = |(key, entry): (Option<&str>, &Value)| {
        let text = filled(first(entry, &["pattern", "description", "error", "name"]).and_then(Value::as_str).or(key)?)?;
        let count = first(entry, &["count", "occurrences", "times", "frequency"]).unwrap_or(entry);
        let times = count.as_u64().or(count.as_array().map(|seen| seen.len() as u64)).unwrap_or(1).min(9999) as u32;
        Some((format!("error {text}"), Experience::ErrorPattern { text, times }))
    };
    listed.chain(keyed).filter_map(pattern).collect()
}

fn first<'a>(object: &'a Value, keys: &[&str]) -> Option<&'a Value> {
    keys.iter().find_map(|key| object.get(key))
}

fn filled(value: &str) -> Option<String> {
    let is_blank = ["", "-", "none", "null", "n/a", "无"].contains(&value.trim().to_lowercase().as_str());
    (!is_blank).then(|| value.trim().to_owned())
}
