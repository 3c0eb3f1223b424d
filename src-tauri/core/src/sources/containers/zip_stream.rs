//! Reads a ZIP from its start, without its directory: one inside another, one cut short, one with wrapped offsets.
//! The `zip` library's own stream reader refuses entries whose size follows their data, which exports are full of.

use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::DeflateDecoder;

use super::{Walker, inner_name};
use crate::sources::limits::{ARCHIVE_ENTRIES, past};
use crate::sources::names::Name;
use crate::sources::{Limit, SourceError};

const STORED: u16 = 0;
const DEFLATED: u16 = 8;

struct Header {
    name: Name,
    is_encrypted: bool,
    method: u16,
    /// Absent where it follows the data, or needs ZIP64.
    size: Option<u64>,
}

impl Walker<'_, '_> {
    pub(super) fn zip_in_order(&mut self, name: &Name, source: &mut dyn Read, depth: usize) -> io::Result<()> {
        let mut source = BufReader::with_capacity(1 << 16, source);
        let mut has_directory = false;
        for _ in 0..ARCHIVE_ENTRIES {
            let Some(header) = next_header(&mut source, &mut has_directory)? else {
                return if has_directory { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) };
            };
            let mut data = (&mut source).take(header.size.unwrap_or(u64::MAX));
            let outcome = match header.method {
                _ if !header.name.is_worth_opening() => Ok(()),
                _ if header.is_encrypted => {
                    self.harvest.warn(SourceError::Encrypted { name: name.shown() });
                    Ok(())
                }
                DEFLATED => self.entry(&header.name, &mut DeflateDecoder::new(&mut data), depth),
                _ if header.size.is_some() => self.stream(&header.name, &mut data, depth),
                // A stored archive of unknown size: its entries turn up as if they were this one's.
                _ if header.name.extension() == "zip" => Ok(()),
                _ => self.stream(&header.name, &mut UpToDescriptor(&mut data), depth),
            };
            self.go_on(name, outcome)?;
            if header.size.is_some() {
                io::copy(&mut data, &mut io::sink())?;
            }
        }
        Err(past(Limit::Entries))
    }
}

/// Stored text of unknown size, which ends where a ZIP signature begins. Text holds no such bytes.
struct UpToDescriptor<R>(R);

impl<R: BufRead> Read for UpToDescriptor<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let available = self.0.fill_buf()?;
        let count = memchr::memmem::find(available, b"PK\x07\x08").unwrap_or(available.len()).min(buffer.len());
        buffer[..count].copy_from_slice(&available[..count]);
        self.0.consume(count);
        Ok(count)
    }
}

/// Searches for the next entry. `has_directory` tells whether the directory's end was passed after the last one.
fn next_header(source: &mut impl BufRead, has_directory: &mut bool) -> io::Result<Option<Header>> {
    let mut listed = 0;
    loop {
        if source.skip_until(b'P')? == 0 {
            return Ok(None);
        }
        if next_if(source, |byte| byte == b'K')?.is_none() {
            continue;
        }
        let Some(kind) = next_if(source, |byte| [1, 3, 5].contains(&byte))? else { continue };
        match next_if(source, |byte| byte == kind + 1)? {
            Some(2) if listed == ARCHIVE_ENTRIES => return Err(past(Limit::Entries)),
            Some(2) => listed += 1,
            Some(6) => *has_directory = true,
            Some(_) => {
                if let Some(header) = header(source)? {
                    *has_directory = false;
                    return Ok(Some(header));
                }
            }
            None => {}
        }
    }
}

fn next_if(source: &mut impl BufRead, wanted: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
    let byte = source.fill_buf()?.first().copied().filter(|byte| wanted(*byte));
    source.consume(byte.iter().len());
    Ok(byte)
}

/// Nothing if the signature was only a chance run of bytes in a picture.
fn header(source: &mut impl BufRead) -> io::Result<Option<Header>> {
    let mut fixed = [0; 26];
    source.read_exact(&mut fixed)?;
    let short = |at: usize| u16::from_le_bytes([fixed[at], fixed[at + 1]]);
    let (version, flags, method, name_length) = (short(0), short(2), short(4), short(22));
    if version & 0xff > 63 || ![STORED, DEFLATED].contains(&method) || !(1..2048).contains(&name_length) {
        return Ok(None);
    }
    let mut name = vec![0; usize::from(name_length)];
    source.read_exact(&mut name)?;
    io::copy(&mut source.take(u64::from(short(24))), &mut io::sink())?;
    let size = u32::from(short(14)) | u32::from(short(16)) << 16;
    let size = (flags & 8 == 0 && size != u32::MAX).then_some(u64::from(size));
    Ok(Some(Header { name: inner_name(&name), is_encrypted: flags & 1 != 0, method, size }))
}
