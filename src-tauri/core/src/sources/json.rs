//! Reads a JSON file record by record, with the reader that its keys call for.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::io::{self, Read};
use std::sync::LazyLock;

use chrono::NaiveDateTime;
use regex::{Captures, Regex};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

use super::harvest::Harvest;
use super::names::Name;
use super::records::Records;
use super::{Skip, dates, vendors};

/// A file whose first records are all unknown is not ours to read.
const PATIENCE: usize = 50;

pub type Outcome = serde_json::Result<()>;

pub trait RecordReader {
    fn read(&mut self, record: &str, harvest: &mut Harvest) -> Outcome;

    fn finish(&mut self, _: &mut Harvest) {}
}

impl<F: FnMut(&str, &mut Harvest) -> Outcome> RecordReader for F {
    fn read(&mut self, record: &str, harvest: &mut Harvest) -> Outcome {
        self(record, harvest)
    }
}

/// A record's own keys with their unparsed values, and the file that it is in.
pub struct Shape<'a> {
    pub name: &'a Name,
    fields: BTreeMap<Cow<'a, str>, &'a RawValue>,
}

impl Shape<'_> {
    pub fn has(&self, key: &str) -> bool {
        self.fields.contains_key(key)
    }

    pub fn raw(&self, key: &str) -> &str {
        self.fields.get(key).map_or("", |value| value.get())
    }
}

/// A bracket alone does not tell: a memory list starts with `[2026-…]`.
pub fn starts(head: &str) -> bool {
    // Copied from an answer, it stands in a code fence.
    let head = head.strip_prefix("```").map_or(head, |rest| rest.trim_start_matches(char::is_alphabetic).trim_start());
    let is_comment = |line: &&str| line.trim().is_empty() || line.starts_with("//");
    let head = &head[head.split_inclusive('\n').take_while(is_comment).map(str::len).sum()..];
    let second = head.get(1..).unwrap_or_default().trim_start();
    (head.starts_with('{') && second.starts_with(['"', '}']))
        || (head.starts_with('[') && second.starts_with(['{', ']', '[']))
}

/// False if no reader knows the file.
pub fn read(name: &Name, source: &mut dyn Read, harvest: &mut Harvest) -> io::Result<bool> {
    let mut file = File { name, reader: None, unknown: 0, any_record: false };
    let mut records = Records::new(source);
    let outcome = loop {
        match records.next() {
            Ok(Some(_)) if file.reader.is_none() && file.unknown > PATIENCE => break Ok(()),
            Ok(Some(Ok(bytes))) => file.record(&as_utf8(bytes), harvest, true),
            Ok(Some(Err(reason))) => harvest.skip(reason),
            end => break end.map(drop),
        }
    };
    if let Some(reader) = &mut file.reader {
        reader.finish(harvest);
    }
    let is_known =
        file.reader.is_some() || (!file.any_record && (name.is_direct || name.file().starts_with("conversations")));
    if is_known {
        harvest.recognised();
    }
    // An agent's transcript may be read while its last line is being written.
    let is_harmless = |error: &io::Error| error.kind() == io::ErrorKind::UnexpectedEof && name.extension() == "jsonl";
    match outcome {
        Err(error) if is_harmless(&error) => harvest.skip(Skip::Damaged),
        outcome => outcome?,
    }
    Ok(is_known)
}

struct File<'a> {
    name: &'a Name,
    reader: Option<Box<dyn RecordReader>>,
    unknown: usize,
    any_record: bool,
}

impl File<'_> {
    fn record(&mut self, record: &str, harvest: &mut Harvest, may_wrap: bool) {
        self.any_record = true;
        if self
            .attempt(record, harvest, may_wrap)
            .or_else(|_| self.attempt(&repaired(record), harvest, may_wrap))
            .is_err()
        {
            if self.reader.is_some() { harvest.skip(Skip::Damaged) } else { self.unknown += 1 }
        }
    }

    fn attempt(&mut self, record: &str, harvest: &mut Harvest, may_wrap: bool) -> Outcome {
        let is_wrappers_rest = record.starts_with("{\"conversations\":[]");
        if let (Some(reader), false) = (&mut self.reader, is_wrappers_rest) {
            return reader.read(record, harvest);
        }
        let shape = Shape { name: self.name, fields: serde_json::from_str(record)? };
        if let Some(key) = ["conversations", "data"].into_iter().find(|key| may_wrap && shape.raw(key).starts_with('['))
        {
            for inner in serde_json::from_str::<Vec<&RawValue>>(shape.raw(key))? {
                self.record(inner.get(), harvest, false);
            }
            harvest.recognised();
            return vendors::grok::read_projects(shape.raw("projects"), harvest);
        }
        self.reader = vendors::reader_for(&shape);
        self.unknown += 1;
        self.reader.as_mut().map_or(Ok(()), |reader| reader.read(record, harvest))
    }
}

/// Joins the halves of an emoji that were written as two three-byte characters, and replaces other bad bytes.
fn as_utf8(bytes: &[u8]) -> Cow<'_, str> {
    static HALVES: LazyLock<regex::bytes::Regex> =
        LazyLock::new(|| regex::bytes::Regex::new(r"(?-u)\xED[\xA0-\xBF][\x80-\xBF]").expect("a fixed pattern"));
    let escaped = |half: &regex::bytes::Captures| {
        format!("\\u{:04x}", 0xd000 | u32::from(half[0][1] & 0x3f) << 6 | u32::from(half[0][2] & 0x3f))
    };
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => String::from_utf8_lossy(&HALVES.replace_all(bytes, escaped)).into_owned().into(),
    }
}

/// Without lone surrogates, raw control characters in strings, Python's NaN, or a comma before a closing bracket.
fn repaired(record: &str) -> String {
    static TOKEN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(?s)"(?:[^"\\]|\\.)*"|,\s*([\]}])|(NaN|-?Infinity)"#).expect("a fixed pattern"));
    static FAULT: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"(?i)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|(\\ud[89a-f][0-9a-f]{2})|\\.|([\x00-\x1f])";
        Regex::new(pattern).expect("a fixed pattern")
    });
    let mended = |fault: &Captures| match (fault.get(1), fault.get(2)) {
        (Some(_), _) => "\u{fffd}".to_owned(),
        (_, Some(control)) => format!("\\u{:04x}", control.as_str().as_bytes()[0]),
        _ => fault[0].to_owned(),
    };
    let token = |token: &Captures| match token.get(1) {
        Some(bracket) => bracket.as_str().to_owned(),
        None if token.get(2).is_some() => "null".to_owned(),
        None => FAULT.replace_all(&token[0], mended).into_owned(),
    };
    TOKEN.replace_all(record, token).into_owned()
}

/// A time in any spelling; nothing if it is missing or makes no sense.
#[derive(Clone, Copy, Debug, Default)]
pub struct Time(pub Option<NaiveDateTime>);

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(dates::from_json(&Value::deserialize(deserializer)?)))
    }
}

/// A string, or a number as one; empty for anything else.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text(pub String);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(match Value::deserialize(deserializer)? {
            Value::String(text) => text,
            other => text_of(&other),
        }))
    }
}

pub fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// The elements of an array; none for anything else.
pub fn elements(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The places on the way from a tree's root to `leaf`. A cycle ends the walk.
pub fn branch(leaf: Option<usize>, parent_of: impl Fn(usize) -> Option<usize>) -> Vec<usize> {
    let mut visited = HashSet::new();
    let mut path: Vec<_> =
        std::iter::successors(leaf, |at| parent_of(*at)).take_while(|at| visited.insert(*at)).collect();
    path.reverse();
    path
}
