//! Perplexity: chats in JSON, and the Memory sheet of its workbook.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use serde_json::Value;
use zip::ZipArchive;

use super::{Reader, message, reader, string};
use crate::item::{Note, NoteKind};
use crate::sources::dates::Stamp;
use crate::sources::harvest::Harvest;
use crate::sources::html::{Event, walk};
use crate::sources::json::{Outcome, Shape, elements, text_of};
use crate::sources::limits::{ALL_DOCUMENT_BYTES, RECORD_OBJECTS, past};
use crate::sources::names::Name;
use crate::sources::{Limit, SourceError};

const MOST_SHEETS: usize = 20;

/// Cells by their column's letters.
type Row = BTreeMap<String, String>;

pub fn recognise(shape: &Shape) -> Reader {
    if shape.has("context_uuid") && shape.has("entries") { reader(read_chat) } else { None }
}

fn read_chat(record: &str, harvest: &mut Harvest) -> Outcome {
    let chat: Value = serde_json::from_str(record)?;
    let messages =
        elements(&chat["entries"]).iter().map(|entry| message(text_of(&entry["query"]), &entry["created_at"]));
    harvest.chat("perplexity", &text_of(&chat["context_uuid"]), string(&chat["context_title"]), messages.collect());
    Ok(())
}

/// A spreadsheet library would inflate the workbook outside our limits, and one sheet of text needs little.
pub fn read_workbook(name: &Name, source: &mut dyn Read, harvest: &mut Harvest) -> io::Result<()> {
    let (mut bytes, mut found, mut is_cut) = (Vec::new(), false, false);
    if name.is_direct || name.file().starts_with("user-data") {
        if source.take(ALL_DOCUMENT_BYTES as u64).read_to_end(&mut bytes)? == ALL_DOCUMENT_BYTES {
            return Err(past(Limit::DocumentSize));
        }
        let mut workbook = ZipArchive::new(Cursor::new(bytes))?;
        let mut rows_of = |part: &str, shared: &[String]| match workbook.by_name(part) {
            Ok(part) => {
                let mut part = part.take(ALL_DOCUMENT_BYTES as u64);
                rows(&mut part, shared).inspect(|_| is_cut |= part.limit() == 0)
            }
            Err(_) => Ok(Vec::new()),
        };
        let shared: Vec<String> =
            rows_of("xl/sharedStrings.xml", &[])?.into_iter().map(|row| row.into_values().collect()).collect();
        for sheet in 1..=MOST_SHEETS {
            found |= read_memories(&rows_of(&format!("xl/worksheets/sheet{sheet}.xml"), &shared)?, harvest);
        }
    }
    if is_cut && !found {
        return Err(past(Limit::DocumentSize));
    }
    if name.is_direct && !found {
        harvest.warn(SourceError::Unrecognised { name: name.shown() });
    }
    Ok(())
}

/// False if this is not the Memory sheet.
fn read_memories(rows: &[Row], harvest: &mut Harvest) -> bool {
    let column = |row: &Row, title: &str| {
        row.iter().find(|(_, cell)| cell.trim().eq_ignore_ascii_case(title)).map(|(at, _)| at.clone())
    };
    let Some(start) = rows.iter().take(10).position(|row| column(row, "MEMORY_VALUE").is_some()) else { return false };
    harvest.recognised();
    let titles = ["MEMORY_KEY", "MEMORY_VALUE", "FIRST_CREATED_AT", "IS_DELETED", "IS_FORGOTTEN"];
    let columns = titles.map(|title| column(&rows[start], title).unwrap_or_default());
    for row in &rows[start + 1..] {
        let [key, value, created, deleted, forgotten] =
            columns.each_ref().map(|at| row.get(at).map_or("", |cell| cell.trim()));
        if ![deleted, forgotten].iter().any(|flag| *flag == "1" || flag.eq_ignore_ascii_case("true")) {
            let (date, heading) =
                (Stamp::parse(created).and_then(Stamp::sure_date), Some(key.replace(['.', '_'], " ")));
            harvest.note(Note { date, heading, ..Note::new("perplexity", NoteKind::Memory, value) });
        }
    }
    true
}

/// The rows of a sheet. In the table of shared strings, each string is a row.
fn rows(xml: &mut dyn Read, shared: &[String]) -> io::Result<Vec<Row>> {
    let (mut rows, mut column, mut is_shared, mut in_value) = (Vec::<Row>::new(), String::new(), false, false);
    let mut room = ALL_DOCUMENT_BYTES;
    walk(xml, |event| {
        match event {
            Event::Open(b"row" | b"si") if rows.len() < RECORD_OBJECTS => rows.push(Row::new()),
            Event::Open(b"c") => is_shared = false,
            Event::Attribute(b"r", place) => {
                column = place.iter().take(3).filter(|c| c.is_ascii_alphabetic()).map(|c| char::from(*c)).collect()
            }
            Event::Attribute(b"t", kind) => is_shared = kind == b"s",
            Event::Open(b"v" | b"t") => in_value = true,
            Event::Close(b"v" | b"t") => in_value = false,
            Event::Text(text) if in_value => {
                let text = text
                    .parse()
                    .ok()
                    .filter(|_| is_shared)
                    .and_then(|at: usize| shared.get(at))
                    .map_or(text, String::as_str);
                room = room.saturating_sub(text.len() + 200);
                if let Some(row) = rows.last_mut().filter(|_| room > 0) {
                    *row.entry(column.clone()).or_default() += text;
                }
            }
            _ => {}
        }
        false
    })?;
    Ok(rows)
}
