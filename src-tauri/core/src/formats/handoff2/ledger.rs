//! Replays a ledger of operations to what now holds.

use std::collections::{HashMap, HashSet};

use super::SLICES;
use crate::claim::{Claim, Origin, Section};
use crate::formats::handoff::find_date;
use crate::formats::{bare_deletion, marks};

#[derive(Default)]
struct Operation(HashMap<String, String>);

impl Operation {
    fn get(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    fn claim(&self) -> Claim {
        let (id, slice, retraction) = (self.get("id"), self.get("slice"), self.get("op") == "retract");
        let sliced = SLICES.iter().find(|(title, name, _)| slice == *title || slice.get(..4) == name.get(..4));
        let text = if retraction && self.get("text").is_empty() { bare_deletion(id) } else { self.get("text").into() };
        let mut claim = Claim {
            date: find_date(self.get("at")),
            retraction,
            external_id: Some(id.to_owned()),
            ..Claim::new(sliced.map_or(Section::Facts, |slice| slice.2), text, Origin::Package)
        };
        marks::restore(&mut claim, |key| {
            self.get("detail").split(';').find_map(|mark| mark.trim().strip_prefix(key)?.strip_prefix('='))
        });
        claim
    }
}

/// What holds, and what is only proposed or has a rival. Dates settle nothing.
pub fn replay<'a>(lines: impl Iterator<Item = &'a str>) -> (Vec<Claim>, Vec<Claim>) {
    let (mut operations, mut seen) = (operations(lines), HashSet::new());
    operations.retain(|it| !it.get("id").is_empty() && seen.insert(it.get("op_id").to_owned()));
    let binds = |operation: &Operation| ["set", "retract"].contains(&operation.get("op"));
    let earlier = operations.iter().filter(|it| binds(it)).flat_map(|it| [it.get("base"), it.get("closes")]);
    let closed: HashSet<&str> = earlier.flat_map(|ids| ids.split([',', ' ', '[', ']', '"'])).collect();
    let heads: Vec<&Operation> = operations.iter().filter(|it| !closed.contains(it.get("op_id"))).collect();
    let mut outcomes: HashMap<&str, HashSet<(&str, &str)>> = HashMap::new();
    for head in heads.iter().filter(|head| binds(head)) {
        outcomes.entry(head.get("id")).or_default().insert((head.get("op"), head.get("text")));
    }
    let (settled, open): (Vec<_>, Vec<_>) =
        heads.into_iter().partition(|head| binds(head) && outcomes[head.get("id")].len() == 1);
    (settled.into_iter().map(Operation::claim).collect(), open.into_iter().map(Operation::claim).collect())
}

/// Line by line rather than as YAML, since other writers leave colons and `#` in a text unquoted.
fn operations<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Operation> {
    let mut operations: Vec<Operation> = Vec::new();
    for line in lines {
        if line.starts_with("- op_id:") {
            operations.push(Operation::default());
        }
        let field = line.strip_prefix("- ").or(line.strip_prefix("  ")).and_then(|field| field.split_once(':'));
        if let Some(((key, value), operation)) = field.zip(operations.last_mut()) {
            let value = serde_json::from_str(value).unwrap_or_else(|_| value.trim().to_owned());
            operation.0.entry(key.to_owned()).or_insert(value);
        }
    }
    operations
}
