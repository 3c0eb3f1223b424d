//! The files in which coding agents keep instructions, memory, personas and records.

mod hldp;
mod instructions;
mod volumes;

use super::harvest::Harvest;
use super::names::Name;
use crate::formats::agent::persona;
use crate::item::Item;

pub const PROVIDER: &str = "agent";

fn is_persona(name: &Name) -> bool {
    let is_role = name.folders().next() == Some(".roles") && name.extension() == "md";
    is_role || ["soul.md", "identity.md"].contains(&name.file())
}

/// Whether its name alone makes a file one of these. No other is opened where login tokens are kept.
pub fn is_named(name: &Name) -> bool {
    is_persona(name) || instructions::recognises(name)
}

pub fn recognises(name: &Name, head: &str) -> bool {
    is_named(name) || hldp::recognises(name) || volumes::recognises(name, head)
}

pub fn read(name: &Name, text: &str, harvest: &mut Harvest) {
    harvest.recognised();
    if is_persona(name) {
        let fields = persona::read(text);
        if !fields.is_empty() {
            let owner = if name.folders().next() == Some(".roles") { &name.path } else { folder_of(&name.path) };
            harvest.other(Item::Persona { agent: owner.to_owned(), fields });
        }
    } else if hldp::recognises(name) {
        hldp::read(name, text, harvest);
    } else if volumes::recognises(name, text) {
        volumes::read(name, text, harvest);
    } else {
        instructions::read(name, text, harvest);
    }
}

fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// The YAML at the top of a Markdown file, and the rest.
pub fn split_frontmatter(text: &str) -> (&str, &str) {
    let halves = text.trim_start().strip_prefix("---").and_then(|rest| rest.split_once("\n---"));
    halves.unwrap_or(("", text))
}

/// A value of the frontmatter. Skills often leave a colon unquoted, which is not YAML.
fn field(frontmatter: &str, key: &str) -> Option<String> {
    let parsed = crate::formats::yaml::parse::<serde_json::Value>(frontmatter).ok();
    let on_line = || frontmatter.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(':'));
    let value = parsed.as_ref().map_or_else(on_line, |fields| fields[key].as_str())?;
    Some(value.trim().to_owned()).filter(|value| !value.is_empty())
}

/// The day that a log is named after.
fn day_of(name: &Name) -> Option<chrono::NaiveDate> {
    name.file().strip_suffix(".md")?.get(..10)?.parse().ok()
}
