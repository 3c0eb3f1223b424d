//! Opens folders and archives, and passes on the files in them. Nothing is unpacked to disk.

mod folder;
mod read_ahead;
mod zip_stream;

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};

use flate2::read::MultiGzDecoder;
use zip::ZipArchive;

pub use self::folder::list;
use self::folder::{Listed, Place};
use super::harvest::Harvest;
use super::limits::{ARCHIVE_ENTRIES, ARCHIVE_NESTING, Leash, Meter, Slack, limit_in, past};
use super::names::Name;
use super::vendors::perplexity;
use super::{Limit, SourceError, files};

/// How much of a file is looked at to recognise it.
const HEAD: usize = 128 << 10;

pub struct Walker<'a, 'b> {
    pub harvest: &'a mut Harvest<'b>,
    pub meter: &'a Meter<'a>,
}

impl Walker<'_, '_> {
    pub fn file(&mut self, file: &Listed) {
        let outcome = match &file.place {
            Place::Memory(bytes) => self.seekable(&file.name, Cursor::new(bytes)),
            Place::Disk(path) => File::open(path).and_then(|opened| self.seekable(&file.name, opened)),
            Place::Pipe(path) => File::open(path).and_then(|opened| self.stream(&file.name, &mut &opened, 0)),
        };
        self.note(&file.name, outcome);
    }

    fn seekable(&mut self, name: &Name, source: impl Read + Seek) -> io::Result<()> {
        let mut source = BufReader::with_capacity(1 << 16, self.meter.input(source));
        let is_zip = is_zip(io::BufRead::fill_buf(&mut source)?) && name.extension() != "xlsx";
        if is_zip && !name.is_beside_gemini_log() {
            // The library holds the whole directory, so that is read on a leash.
            let slack = Slack::new();
            let archive = ZipArchive::new(Leash { inner: &mut source, slack: &slack });
            slack.release();
            // An archive over 4 GiB without ZIP64 has wrapped offsets, which look like a prefix.
            if let Some(archive) = archive.ok().filter(|archive| archive.offset() == 0) {
                return self.zip_by_directory(name, archive);
            }
            source.rewind()?;
        }
        self.stream(name, &mut source, 0)
    }

    fn zip_by_directory(&mut self, name: &Name, mut archive: ZipArchive<impl Read + Seek>) -> io::Result<()> {
        if archive.len() > ARCHIVE_ENTRIES {
            return Err(past(Limit::Entries));
        }
        let mut wanted = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index)?;
            let inner = inner_name(entry.name_raw());
            if !inner.is_worth_opening() {
                self.meter.progress.advance(entry.compressed_size());
            } else if entry.encrypted() {
                self.harvest.warn(SourceError::Encrypted { name: name.shown() });
            } else {
                wanted.push((inner, index));
            }
        }
        wanted.sort_by_cached_key(|(inner, _)| inner.turn());
        for (inner, index) in wanted {
            let outcome = archive.by_index(index).map_err(io::Error::from);
            let outcome = outcome.and_then(|mut entry| self.entry(&inner, &mut entry, 1));
            self.go_on(name, outcome)?;
        }
        Ok(())
    }

    fn tar(&mut self, name: &Name, source: &mut dyn Read, depth: usize) -> io::Result<()> {
        // The library reads a long name whole, so names are taken from raw entries here, under a bound.
        let mut long_name = None;
        for (count, entry) in tar::Archive::new(source).entries()?.raw(true).enumerate() {
            let mut entry = entry?;
            let kind = entry.header().entry_type();
            if count > ARCHIVE_ENTRIES {
                return Err(past(Limit::Entries));
            } else if kind.is_gnu_longname() || kind.is_pax_local_extensions() {
                let mut bytes = Vec::new();
                entry.take(1 << 16).read_to_end(&mut bytes)?;
                let mut fields = tar::PaxExtensions::new(&bytes).flatten();
                let path = fields.find(|field| field.key_bytes() == b"path").map(|field| field.value_bytes().to_vec());
                long_name = if kind.is_gnu_longname() { Some(bytes) } else { path };
                continue;
            }
            let inner = inner_name(&long_name.take().unwrap_or_else(|| entry.path_bytes().into_owned()));
            if kind.is_file() && inner.is_worth_opening() {
                let outcome = self.stream(&inner, &mut entry, depth);
                self.go_on(name, outcome)?;
            }
        }
        Ok(())
    }

    fn entry(&mut self, name: &Name, inflating: &mut dyn Read, depth: usize) -> io::Result<()> {
        self.stream(name, &mut self.meter.inflated(inflating), depth)
    }

    /// `depth` counts the archives around this file.
    fn stream(&mut self, name: &Name, source: &mut dyn Read, depth: usize) -> io::Result<()> {
        let mut head = Vec::new();
        // What came before a break is still worth reading.
        let broken = source.take(HEAD as u64).read_to_end(&mut head).err();
        let outcome = self.by_content(name, &head, source, depth);
        broken.map_or(outcome, Err)
    }

    fn by_content(&mut self, name: &Name, head: &[u8], rest: &mut dyn Read, depth: usize) -> io::Result<()> {
        let (is_gzip, is_tar) = (head.starts_with(&[0x1f, 0x8b]), head.get(257..262) == Some(b"ustar"));
        let is_whole = head.len() < HEAD;
        let mut source = head.chain(rest.take(if is_whole { 0 } else { u64::MAX }));
        if !(is_zip(head) || is_gzip || is_tar) {
            let mut read = |source: &mut dyn Read| files::read(name, head, source, self.harvest);
            return if is_whole { read(&mut source) } else { read_ahead::overlapped(&mut source, read) };
        }
        if name.is_beside_gemini_log() {
            Ok(())
        } else if name.extension() == "xlsx" {
            perplexity::read_workbook(name, &mut source, self.harvest)
        } else if depth > ARCHIVE_NESTING {
            Err(past(Limit::Nesting))
        } else if is_gzip {
            let inner = Name::new(name.path.strip_suffix(".gz").unwrap_or(&name.path), name.is_direct);
            self.entry(&inner, &mut MultiGzDecoder::new(source), depth + 1)
        } else if is_tar {
            self.tar(name, &mut source, depth + 1)
        } else {
            self.zip_in_order(name, &mut source, depth + 1)
        }
    }

    /// A damaged entry costs only itself; a limit or Cancel ends the archive.
    fn go_on(&mut self, archive: &Name, outcome: io::Result<()>) -> io::Result<()> {
        let ends_all =
            |error: &io::Error| limit_in(error) == Some(Limit::Inflation) || self.meter.progress.is_cancelled();
        if outcome.as_ref().is_err_and(ends_all) {
            return outcome;
        }
        self.note(archive, outcome);
        Ok(())
    }

    fn note(&mut self, name: &Name, outcome: io::Result<()>) {
        if let Err(error) = outcome {
            self.harvest.warn(explained(name.shown(), &error));
        }
    }
}

fn explained(name: String, error: &io::Error) -> SourceError {
    match limit_in(error) {
        Some(limit) => SourceError::PastLimit { name, limit },
        None if error.kind() == io::ErrorKind::NotFound => SourceError::FileMissing { name },
        None if error.raw_os_error().is_some() => SourceError::FileUnreadable { name, cause: error.kind().to_string() },
        None if error.kind() == io::ErrorKind::Unsupported => {
            SourceError::FileUnreadable { name, cause: "it is packed in an unusual way; unpack it first".into() }
        }
        None => SourceError::CutShort { name },
    }
}

fn is_zip(head: &[u8]) -> bool {
    head.starts_with(b"PK\x03\x04")
}

fn inner_name(raw: &[u8]) -> Name {
    Name::new(String::from_utf8_lossy(raw).trim_end_matches('\0'), false)
}
