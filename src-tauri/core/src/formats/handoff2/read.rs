//! Reads the views, and takes from the ledger only what they do not show.

use std::collections::{HashMap, HashSet};

use super::{CARD, COMPILER, CONFLICTS, OWN_SCOPE, SLICES, ledger};
use crate::claim::{Certainty, Claim, Origin, Section};
use crate::formats::handoff::{find_date, frontmatter, read_item};
use crate::formats::{Extension, Package};
use crate::sources::limits::LABEL_BYTES;
use crate::text::opening;

const REVIEW_DUE: &str = "（未复核）";

pub fn recognises(text: &str) -> bool {
    frontmatter::split(text).0.version.is_some_and(|version| version.split('.').next() == Some("2"))
}

/// One origin's operations, before they are compiled into a package.
pub fn is_outbox(head: &str) -> bool {
    head.starts_with("# outbox") && head.contains("\n- op_id:")
}

/// Together, since two origins may disagree.
pub fn parse_outboxes(texts: &[String]) -> Package {
    let (claims, disputed) = ledger::replay(texts.iter().flat_map(|text| text.lines()));
    Package { version: Some("2".into()), claims, disputed, ..Package::default() }
}

pub fn parse(text: &str) -> Package {
    let (header, body) = frontmatter::split(text);
    let (views, appendix) = body.split_once("\n```ops").unwrap_or((&body, ""));
    let mut package = Package {
        version: header.version,
        generated: header.generated,
        subject: header.subject,
        language: header.language,
        ..Package::default()
    };
    for part in views.split("\n## ").skip(1) {
        let (title, lines) = part.split_once('\n').unwrap_or((part, ""));
        let sliced = SLICES.iter().find(|slice| slice.0 == title.trim()).map(|slice| slice.2);
        match (title.trim(), sliced) {
            (_, Some(section)) => package.claims.extend(items(section, lines)),
            (OWN_SCOPE, _) => package.claims.extend(items(Section::Habits, lines)),
            (CONFLICTS, _) => package.disputed.extend(alternatives(lines)),
            (CARD, _) if !lines.contains(COMPILER) => {
                package.extensions.push(Extension { markdown: format!("## {}", part.trim_end()) });
            }
            _ => {}
        }
    }
    add_ledger(&mut package, appendix);
    package
}

fn items(section: Section, lines: &str) -> impl Iterator<Item = Claim> {
    lines.lines().filter(|line| line.starts_with("- ")).filter_map(move |line| {
        let claim = read_item(section, line.trim_end().trim_end_matches(REVIEW_DUE))?;
        let is_due = line.trim_end().ends_with(REVIEW_DUE);
        Some(Claim { certainty: if is_due { Certainty::Unverified } else { claim.certainty }, ..claim })
    })
}

/// Under a line with the id, each is `op_id（date）：text`.
fn alternatives(lines: &str) -> Vec<Claim> {
    let (mut id, mut claims) = (None, Vec::new());
    for line in lines.lines() {
        if line.starts_with("- ") {
            id = line
                .split_once("{id:")
                .and_then(|(_, rest)| rest.split_once('}'))
                .map(|(id, _)| opening(id, LABEL_BYTES).to_owned());
        } else if let Some((source, text)) =
            line.trim_start().strip_prefix("- ").and_then(|it| it.split_once(['：', ':']))
        {
            let is_preference = id.as_ref().is_some_and(|id| id.starts_with("pref"));
            let section = if is_preference { Section::Communication } else { Section::Facts };
            let claim = Claim::new(section, text.trim().to_owned(), Origin::Package);
            claims.push(Claim { date: find_date(source), external_id: id.clone(), ..claim });
        }
    }
    claims
}

fn add_ledger(package: &mut Package, appendix: &str) {
    let (settled, open) = ledger::replay(appendix.lines().skip(1).take_while(|line| !line.starts_with("```")));
    let mut by_id: HashMap<_, &Claim> = settled.iter().map(|claim| (&claim.external_id, claim)).collect();
    for claim in &mut package.claims {
        let Some(set) = by_id.remove(&claim.external_id) else { continue };
        // The ledger knows a finer section only for a habit.
        let section = if set.section == Section::Habits { set.section } else { claim.section };
        let certainty = if set.certainty == Certainty::Stated { claim.certainty } else { set.certainty };
        *claim = Claim { section, certainty, text: std::mem::take(&mut claim.text), ..set.clone() };
    }
    let shown = package.claims.iter().chain(&package.disputed);
    let (ids, texts): (HashSet<_>, HashSet<_>) = shown.map(|it| (it.external_id.clone(), it.text.clone())).unzip();
    let settled_texts: HashSet<&String> = settled.iter().map(|set| &set.text).collect();
    package.claims.retain(|claim| claim.external_id.is_some() || !settled_texts.contains(&claim.text));
    package.claims.extend(settled.iter().filter(|claim| !ids.contains(&claim.external_id)).cloned());
    package.disputed.extend(open.into_iter().filter(|claim| !texts.contains(&claim.text)));
}
