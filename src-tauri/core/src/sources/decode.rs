//! Turns bytes into UTF-8 text.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The encoding of a file that starts with `head`, unless it is not text.
pub fn encoding_of(head: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return Some(encoding);
    }
    let sample = &head[..head.len().min(2048)];
    let zeros_from = |start: usize| sample.iter().skip(start).step_by(2).filter(|byte| **byte == 0).count();
    let controls = sample.iter().filter(|byte| matches!(byte, 0..=8 | 14..=26 | 28..=31)).count();
    match (zeros_from(0), zeros_from(1)) {
        (even, odd) if odd > sample.len() / 8 && even < odd / 8 + 1 => Some(UTF_16LE),
        (even, odd) if even > sample.len() / 8 && odd < even / 8 + 1 => Some(UTF_16BE),
        _ if controls > 1 + sample.len() / 50 => None,
        _ if is_mostly_utf8(head) => Some(UTF_8),
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(head, false);
            Some(detector.guess(None, Utf8Detection::Deny))
        }
    }
}

/// A few broken characters, such as the halves of an emoji, do not make a file another encoding.
fn is_mostly_utf8(head: &[u8]) -> bool {
    let (mut sound, mut broken) = (0, 0);
    for chunk in head.utf8_chunks() {
        sound += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    let has_surrogate = head.windows(2).any(|pair| pair[0] == 0xed && (0xa0..=0xbf).contains(&pair[1]));
    let is_json = head.trim_ascii_start().starts_with(b"[{") || head.trim_ascii_start().starts_with(b"{");
    broken <= sound / 4 || (has_surrogate && (is_json || sound * 4 > broken)) || (broken < 4 && head.len() > 100_000)
}

/// UTF-8 passes untouched, so that each reader can repair it in its own way.
pub fn decoded<'a>(source: &'a mut dyn Read, encoding: &'static Encoding) -> impl Read + 'a {
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding((encoding != UTF_8).then_some(encoding)).utf8_passthru(true).strip_bom(true).build(source)
}

/// Whether lines end in a carriage return alone, as on old Macs and in some spreadsheets' files.
pub fn has_bare_returns(head: &str) -> bool {
    head.trim_end().contains('\r') && !head.contains("\r\n")
}

/// Turns carriage returns into line feeds.
pub struct LineFeeds<R>(pub R);

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        buffer[..count].iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
        Ok(count)
    }
}
