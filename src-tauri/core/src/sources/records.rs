//! Cuts a JSON stream into records without parsing them, so that a bad one costs only itself.

use std::io::{self, BufRead, BufReader, Read};

use super::Skip;
use super::limits::{JSON_DEPTH, RECORD_BYTES, RECORD_OBJECTS, RECORD_VALUES};

const WRAPPER: &[u8] = b"{\"conversations\":[";

/// The objects of an array, of `{"conversations": […]}` or of JSON lines; or one bare object.
pub struct Records<R> {
    source: BufReader<R>,
    record: Vec<u8>,
    in_array: bool,
    in_wrapper: bool,
    is_done: bool,
}

#[derive(Default)]
struct Scan {
    depth: usize,
    in_string: bool,
    is_escaped: bool,
    deepest: usize,
    objects: usize,
    values: usize,
}

impl<R: Read> Records<R> {
    pub fn new(source: R) -> Self {
        let source = BufReader::with_capacity(256 << 10, source);
        Self { source, record: Vec::new(), in_array: false, in_wrapper: false, is_done: false }
    }

    pub fn next(&mut self) -> io::Result<Option<Result<&[u8], Skip>>> {
        self.record.clear();
        while !self.is_done {
            let Some(&byte) = self.source.fill_buf()?.first() else {
                return if self.in_array { Err(io::ErrorKind::UnexpectedEof.into()) } else { Ok(None) };
            };
            match byte {
                b'{' if !self.in_array && self.enter_wrapper()? => {}
                b'{' | b'"' if byte == b'{' || self.in_array => return self.scan(Scan::default()).map(Some),
                b'[' if self.in_array => return self.scan(Scan::default()).map(Some),
                b']' if self.in_wrapper => {
                    // What follows the array becomes a record of its own.
                    (self.in_array, self.in_wrapper, self.is_done) = (false, false, true);
                    self.record.extend_from_slice(WRAPPER);
                    return self.scan(Scan { depth: 2, ..Scan::default() }).map(Some);
                }
                b'/' => drop(self.source.skip_until(b'\n')?),
                _ => {
                    self.source.consume(1);
                    self.in_array |= byte == b'[';
                    self.is_done = byte == b']';
                }
            }
        }
        Ok(None)
    }

    fn enter_wrapper(&mut self) -> io::Result<bool> {
        let start =
            self.source.fill_buf()?.iter().enumerate().take(256).filter(|(_, byte)| !byte.is_ascii_whitespace());
        let (places, bytes): (Vec<usize>, Vec<u8>) = start.take(WRAPPER.len()).unzip();
        if let (true, Some(last)) = (bytes == WRAPPER, places.last()) {
            self.source.consume(last + 1);
            (self.in_array, self.in_wrapper) = (true, true);
        }
        Ok(self.in_wrapper)
    }

    fn scan(&mut self, mut scan: Scan) -> io::Result<Result<&[u8], Skip>> {
        loop {
            let chunk = self.source.fill_buf()?;
            if chunk.is_empty() {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
            let end = scan.end_in(chunk);
            let taken = end.unwrap_or(chunk.len());
            if self.record.len() <= RECORD_BYTES {
                self.record.extend_from_slice(&chunk[..taken]);
            }
            self.source.consume(taken);
            if end.is_some() {
                break;
            }
        }
        Ok(if self.record.len() > RECORD_BYTES || scan.objects > RECORD_OBJECTS || scan.values > RECORD_VALUES {
            Err(Skip::TooLarge)
        } else if scan.deepest > JSON_DEPTH {
            Err(Skip::TooDeep)
        } else {
            Ok(&self.record)
        })
    }
}

impl Scan {
    /// Where the value ends, if it does in this chunk.
    fn end_in(&mut self, chunk: &[u8]) -> Option<usize> {
        let mut at = 0;
        while at < chunk.len() {
            if self.is_escaped {
                self.is_escaped = false;
            } else if self.in_string {
                // Escapes are common and quotes are not, so only the backslashes just before a stop are looked at.
                let stop = next_quote(&chunk[at..]).map_or(chunk.len(), |quote| at + quote);
                let is_escaped = chunk[at..stop].iter().rev().take_while(|byte| **byte == b'\\').count() % 2 == 1;
                if stop == chunk.len() {
                    self.is_escaped = is_escaped;
                    return None;
                }
                (at, self.in_string) = (stop, is_escaped);
                if !self.in_string && self.depth == 0 {
                    return Some(at + 1);
                }
            } else {
                match chunk[at] {
                    b'"' => self.in_string = true,
                    b',' => self.values += 1,
                    b'{' | b'[' => {
                        self.depth += 1;
                        self.objects += 1;
                        self.deepest = self.deepest.max(self.depth);
                    }
                    b'}' | b']' if self.depth <= 1 => return Some(at + 1),
                    b'}' | b']' => self.depth -= 1,
                    _ => {}
                }
            }
            at += 1;
        }
        None
    }
}

/// Most strings are short keys, for which a plain loop beats setting up a vector search.
fn next_quote(bytes: &[u8]) -> Option<usize> {
    let near = bytes.len().min(16);
    let quote = bytes[..near].iter().position(|byte| *byte == b'"');
    quote.or_else(|| Some(near + memchr::memchr(b'"', &bytes[near..])?))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn records_end_in_the_same_place_however_the_stream_is_cut(
            texts in prop::collection::vec(r#"[\\"a}\]]{0,24}"#, 1..4),
            capacity in 1..40usize,
        ) {
            let wanted: Vec<String> = texts.iter().map(|text| serde_json::json!({ "a": text }).to_string()).collect();
            let file = format!("[{}]", wanted.join(","));
            let source = BufReader::with_capacity(capacity, file.as_bytes());
            let mut records = Records { source, ..Records::new(&[][..]) };
            for record in &wanted {
                prop_assert_eq!(records.next().unwrap(), Some(Ok(record.as_bytes())));
            }
            prop_assert_eq!(records.next().unwrap(), None);
        }
    }
}
