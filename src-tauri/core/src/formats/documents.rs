//! Tells the formats apart, and hands each document to its reader.

use std::collections::BTreeMap;

use super::{
    FormatError, MOST_CLAIM_MEGABYTES, MOST_CLAIMS, Package, Warning, handoff, handoff2, mem, pam, transfer,
    without_hidden_text,
};
use crate::item::Document;
use crate::text::{one_line, plain_lines};

/// Whether a file that starts with `head` is for `parse` rather than for an export's reader.
pub fn is_document(path: &str, head: &str) -> bool {
    let lines = plain_lines(head);
    let is_markdown = || !head.starts_with(['{', '[', '<']) && handoff::recognises(&lines);
    mem::bundle_of(path, head).is_some()
        || pam::recognises(head)
        || transfer::recognises(&lines)
        || handoff2::is_outbox(&lines)
        || is_markdown()
}

/// The packages among the documents of one drop.
pub fn parse(documents: &[Document]) -> Result<Vec<Package>, FormatError> {
    let (mut packages, mut outboxes) = (Packages::default(), Vec::new());
    let mut bundles: BTreeMap<&str, BTreeMap<&str, &str>> = BTreeMap::new();
    for Document { name, text } in documents {
        let (head, lines) = (text.trim_start(), plain_lines(text));
        if let Some(folder) = mem::bundle_of(name, head) {
            bundles.entry(folder).or_default().insert(&name[folder.len()..], text);
        } else if pam::recognises(head) {
            packages.add(tidied(pam::parse(text)?))?;
        } else if transfer::recognises(lines.trim_start()) {
            packages.add(tidied(transfer::parse(&lines)))?;
        } else if handoff2::is_outbox(lines.trim_start()) {
            outboxes.push(lines);
        } else if handoff2::recognises(&lines) {
            let (visible, warnings) = without_hidden_text(&lines);
            packages.add(tidied(Package { warnings, ..handoff2::parse(&visible) }))?;
        } else {
            packages.add(handoff::parse(text)?)?;
        }
    }
    if !outboxes.is_empty() {
        packages.add(tidied(handoff2::parse_outboxes(&outboxes)))?;
    }
    for files in bundles.values() {
        packages.add(tidied(mem::parse(files)?))?;
    }
    Ok(packages.all)
}

#[derive(Default)]
struct Packages {
    all: Vec<Package>,
    claims: usize,
    bytes: usize,
}

impl Packages {
    fn add(&mut self, package: Package) -> Result<(), FormatError> {
        for claim in package.claims.iter().chain(&package.disputed) {
            self.claims += 1;
            self.bytes += claim.text.len();
        }
        if self.claims > MOST_CLAIMS || self.bytes > MOST_CLAIM_MEGABYTES << 20 {
            return Err(FormatError::TooManyClaims { claims: MOST_CLAIMS, megabytes: MOST_CLAIM_MEGABYTES });
        }
        self.all.push(package);
        Ok(())
    }
}

/// Leaves each claim one visible line, with an id that every format can carry.
fn tidied(mut package: Package) -> Package {
    for claims in [&mut package.claims, &mut package.disputed] {
        for claim in claims.iter_mut() {
            let status = claim.project.as_mut().and_then(|project| project.status.as_mut());
            for text in status.into_iter().chain([&mut claim.text]) {
                let (visible, removed) = without_hidden_text(text);
                *text = one_line(&visible);
                package.warnings.extend(removed);
            }
            let is_plain = |id: &str| id.len() <= 80 && id.chars().all(|c| c.is_alphanumeric() || "_.#-".contains(c));
            claim.external_id.take_if(|id| id.is_empty() || !is_plain(id));
        }
        claims.retain(|claim| claim.text.chars().any(char::is_alphanumeric));
    }
    package.warnings.extend((!package.disputed.is_empty()).then_some(Warning::OpenConflicts));
    package.warnings.sort();
    package.warnings.dedup();
    package
}
