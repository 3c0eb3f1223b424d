//! The two systems that live in `.memory`: a Markdown library of dated facts and logs, and role memories by category.

use std::sync::LazyLock;

use regex::Regex;

use super::{PROVIDER, day_of, field, split_frontmatter};
use crate::formats::handoff::find_date;
use crate::item::{Note, NoteKind};
use crate::sources::harvest::Harvest;
use crate::sources::limits::LABEL_BYTES;
use crate::sources::names::Name;
use crate::sources::pasted;
use crate::text::{opening, pattern};

/// A role's categories that are short-lived or not yet sorted, and a library's archive.
const ASIDE: [&str; 9] = ["daily", "other", "inbox", "archive", "playbooks", "日常", "其他", "其它", "收件箱"];
/// Each repeats the start of its line.
const MOST_PAST_VALUES: usize = 20;
const CONCLUSIONS: &str = "## 结论";

static SOURCE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\s*[(（]源[:：][^)）]*[)）]"));
static INFERRED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\s*[(（\[【]?AI ?推断[)）\]】]?[:：]?"));
/// With the note of its expiry, and the arrow to its successor.
static STRUCK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"~~(.+?)~~\s*([(（][^)）]*(?:失效|过期|废弃|expired)[^)）]*[)）])?\s*(?:→|->)?\s*"));

pub fn recognises(name: &Name, head: &str) -> bool {
    let is_log = day_of(name).is_some() && head.contains(CONCLUSIONS);
    name.extension() == "md" && (name.is_in(".memory") || is_log || SOURCE.is_match(head))
}

pub fn read(name: &Name, text: &str, harvest: &mut Harvest) {
    let places: Vec<&str> = name
        .folders()
        .take_while(|folder| *folder != ".memory")
        .take(3)
        .chain(name.file().strip_suffix(".md"))
        .collect();
    let is_under = |words: &[&str]| places.iter().any(|place| words.contains(place));
    let (frontmatter, body) = split_frontmatter(text);
    // Indexes repeat, raw material is nobody's conclusion, and what a role forgot stays forgotten.
    if is_under(&["_meta", "index", "raw", "forgotten"]) {
        return;
    }
    let is_log = body.contains(CONCLUSIONS) || is_under(&["log"]);
    let mut notes = pasted::notes(PROVIDER, if is_log { unfiled_conclusions(body) } else { body });
    if notes.is_empty() && !is_log {
        notes.extend(field(frontmatter, "summary").map(|summary| Note::new(PROVIDER, NoteKind::Memory, summary)));
    }
    let updated = ["updated", "created", "date"].iter().find_map(|key| find_date(&field(frontmatter, key)?));
    let title = field(frontmatter, "title");
    let title = title.as_deref().or(places.last().copied()).map(|title| opening(title, LABEL_BYTES).to_owned());
    let has_facts = !is_log && SOURCE.is_match(body);
    for note in notes {
        // Among dated facts, a line without a source is the prose around them.
        let peripheral = is_under(&ASIDE) || (has_facts && !SOURCE.is_match(&note.text));
        let (date, heading) = (note.date.or(day_of(name)).or(updated), note.heading.clone().or(title.clone()));
        values(Note { date, heading, peripheral, ..note }).into_iter().for_each(|note| harvest.note(note));
    }
}

/// A closing `提炼:` line says where the conclusions went, and they are read there.
fn unfiled_conclusions(log: &str) -> &str {
    let filed = log.lines().find_map(|line| line.trim_start_matches(['-', '*', '>', ' ']).strip_prefix("提炼"));
    let place = filed.unwrap_or_default().trim_matches(|c: char| !c.is_alphanumeric());
    let is_filed = !place.is_empty() && !place.starts_with(['未', '无', '待']);
    let section = log.split_once(CONCLUSIONS).filter(|_| !is_filed).map_or("", |(_, rest)| rest);
    ["\n## ", "\n提炼"].iter().fold(section, |text, end| text.split(end).next().unwrap_or_default())
}

/// What a line once said, and what it says now.
fn values(line: Note) -> Vec<Note> {
    let worded = |text: &str, ended: bool| Note {
        text: INFERRED.replace_all(&SOURCE.replace_all(text, ""), "").trim().to_owned(),
        date: SOURCE.find_iter(text).last().and_then(|source| find_date(source.as_str())).or(line.date),
        inferred: INFERRED.is_match(text),
        ended,
        ..line.clone()
    };
    let label = STRUCK.find(&line.text).map_or("", |struck| &line.text[..struck.start()]);
    let past = STRUCK.captures_iter(&line.text).take(MOST_PAST_VALUES).map(|struck| {
        let note = worded(&format!("{label}{}", &struck[1]), true);
        Note { date: struck.get(2).and_then(|expiry| find_date(expiry.as_str())).or(note.date), ..note }
    });
    let present = worded(&STRUCK.replace_all(&line.text, ""), false);
    let is_replaced = present.text != label.trim();
    past.chain(is_replaced.then_some(present)).collect()
}
