//! One module for each vendor: it recognises its files, then reads them.

pub mod chatgpt;
mod chatgpt_memory;
mod claude;
mod claude_memory;
pub mod copilot;
mod deepseek;
mod gemini;
pub mod gemini_pages;
pub mod grok;
pub mod meta;
mod mistral;
mod muse;
mod pam;
pub mod perplexity;
mod transcripts;
pub mod whatsapp;

use serde_json::Value;

use super::dates;
use super::json::{RecordReader, Shape};
use crate::item::Message;

pub type Reader = Option<Box<dyn RecordReader>>;

/// DeepSeek's older format imitates ChatGPT's, so it is asked first.
const RECOGNISERS: [fn(&Shape) -> Reader; 12] = [
    deepseek::recognise,
    chatgpt::recognise,
    claude::recognise,
    claude_memory::recognise,
    meta::recognise,
    grok::recognise,
    perplexity::recognise,
    mistral::recognise,
    muse::recognise,
    pam::recognise,
    transcripts::recognise,
    chatgpt_memory::recognise,
];

pub fn reader_for(shape: &Shape) -> Reader {
    let others =
        || RECOGNISERS.iter().filter(|_| !shape.name.is_beside_gemini_log()).find_map(|recognise| recognise(shape));
    gemini::recognise(shape).or_else(others)
}

fn reader(read: impl RecordReader + 'static) -> Reader {
    Some(Box::new(read))
}

fn message(text: String, time: &Value) -> Message {
    Message { date: dates::from_json(time).map(|time| time.date()), text }
}

/// Whether an author's label, in any letter case, names the person.
fn is_person(author: &str) -> bool {
    ["user", "human"].iter().any(|label| author.trim().eq_ignore_ascii_case(label))
}

fn string(value: &Value) -> Option<String> {
    value.as_str().filter(|text| !text.trim().is_empty()).map(str::to_owned)
}
