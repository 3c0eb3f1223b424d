//! Copilot: three layouts of CSV, as downloaded or as a spreadsheet saved them again.

use std::io::{self, BufRead, BufReader, Read};

use crate::sources::dates::{Order, Stamp, order_of};
use crate::sources::harvest::Harvest;
use crate::sources::limits::{Leash, Slack};
use crate::sources::log::{BATCH_BYTES, Chat, TURN_BYTES, Turn, gather};
use crate::sources::names::Name;
use crate::sources::{Skip, SourceError};

pub struct Layout {
    /// The header's line, trimmed. A title may stand above it.
    header: String,
    delimiter: u8,
    text: usize,
    time: usize,
    author: Option<usize>,
    chat: Option<usize>,
    is_html_escaped: bool,
}

struct Row {
    title: String,
    stamp: Option<Stamp>,
    text: String,
}

impl Layout {
    pub fn of(head: &str) -> Option<Self> {
        let mut lines = head.split(['\n', '\r']).take(40);
        lines.find_map(|line| b",;\t|".iter().find_map(|delimiter| Self::of_header(line, *delimiter)))
    }

    fn of_header(line: &str, delimiter: u8) -> Option<Self> {
        let letters = |cell: &str| cell.chars().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase();
        let columns: Vec<String> = line.split(char::from(delimiter)).take(100).map(letters).collect();
        let column = |names: &[&str]| columns.iter().position(|column| names.contains(&column.as_str()));
        let author = column(&["author"]);
        author.or(column(&["clientapp"]))?;
        Some(Self {
            header: line.trim().to_owned(),
            delimiter,
            text: column(&["message", "messagecontent", "prompt"])?,
            time: column(&["time", "createdat", "timestamp"])?,
            author,
            chat: column(&["conversation", "chatname"]),
            is_html_escaped: column(&["messagecontent"]).is_some(),
        })
    }
}

pub fn read(name: &Name, layout: &Layout, text: &mut dyn Read, harvest: &mut Harvest) -> io::Result<()> {
    harvest.recognised();
    let slack = Slack::new();
    let mut text = BufReader::new(Leash { inner: text, slack: &slack });
    skip_header(&mut text, &layout.header)?;
    let mut table =
        csv::ReaderBuilder::new().delimiter(layout.delimiter).has_headers(false).flexible(true).from_reader(text);
    let (mut record, mut rows, mut bytes) = (csv::ByteRecord::new(), Vec::new(), 0);
    let outcome = loop {
        match table.read_byte_record(&mut record).map_err(csv::Error::into_kind) {
            Ok(true) => slack.renew(0),
            Err(csv::ErrorKind::Io(error)) => break Err(error),
            _ => break Ok(()),
        }
        if let Some(row) = own_row(layout, &record, harvest) {
            bytes += row.text.len() + row.title.len() + TURN_BYTES;
            rows.push(row);
        }
        if bytes > BATCH_BYTES {
            bytes = 0;
            pass_on(name, layout, std::mem::take(&mut rows), harvest);
        }
    };
    pass_on(name, layout, rows, harvest);
    outcome
}

/// Lines may end in a bare carriage return.
fn skip_header(text: &mut impl BufRead, header: &str) -> io::Result<()> {
    let mut line = Vec::new();
    for byte in text.bytes() {
        match byte? {
            b'\n' | b'\r' if String::from_utf8_lossy(&line).trim() == header => break,
            b'\n' | b'\r' => line.clear(),
            byte => line.push(byte),
        }
    }
    Ok(())
}

fn own_row(layout: &Layout, record: &csv::ByteRecord, harvest: &mut Harvest) -> Option<Row> {
    let cell = |at: usize| String::from_utf8_lossy(record.get(at).unwrap_or_default());
    match layout.author.map_or("user".into(), |at| cell(at).trim().to_lowercase()).as_str() {
        "human" | "user" => {}
        "ai" | "bot" | "assistant" | "copilot" | "api_tool" | "fileupload app" | "" => return None,
        _ => {
            harvest.skip(Skip::UnknownContent);
            return None;
        }
    }
    let mut text = cell(layout.text).replace("\r\n", "\n");
    if layout.is_html_escaped {
        let entities =
            [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&#x27;", "'"), ("&amp;", "&")];
        text = entities.iter().fold(text, |text, (entity, letter)| text.replace(entity, letter));
    }
    let title = layout.chat.map(|at| cell(at).trim().to_owned()).unwrap_or_default();
    Some(Row { title, stamp: Stamp::parse(&cell(layout.time)), text })
}

fn pass_on(name: &Name, layout: &Layout, rows: Vec<Row>, harvest: &mut Harvest) {
    let order = order_of(rows.iter().filter_map(|row| row.stamp)).unwrap_or_else(|| {
        // This layout is known to put the month first.
        if !layout.is_html_escaped {
            harvest.warn(SourceError::AmbiguousDates { name: name.shown() });
        }
        Order::MonthFirst
    });
    let turn =
        |row: Row| Turn { chat: Chat::Title(row.title), time: row.stamp.and_then(|at| at.time(order)), text: row.text };
    let mut turns: Vec<Turn> = rows.into_iter().map(turn).collect();
    if turns.first().map(|turn| turn.time) > turns.last().map(|turn| turn.time) {
        turns.reverse();
    }
    gather("copilot", turns, harvest);
}
