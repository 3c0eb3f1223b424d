//! Bounds on what is read, and the readers that enforce them. docs/formats.md lists them.

use std::cell::Cell;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::atomic::{AtomicU64, Ordering};

use super::Limit;
use crate::progress::Progress;

pub const INFLATION_RATIO: u64 = 250;
pub const INFLATION_ALLOWANCE: u64 = 256 << 20;
pub const ARCHIVE_ENTRIES: usize = 200_000;
pub const FOLDER_ENTRIES: usize = 60_000;
pub const ARCHIVE_NESTING: usize = 3;
pub const JSON_DEPTH: usize = 100;
pub const RECORD_BYTES: usize = 64 << 20;
/// Parsed, a tiny object costs far more than its bytes, so objects and values are counted too.
pub const RECORD_OBJECTS: usize = 750_000;
pub const RECORD_VALUES: usize = 2_000_000;
pub const DOCUMENT_BYTES: usize = 4 << 20;
pub const DOCUMENT_LINES: usize = 20_000;
pub const ALL_DOCUMENT_BYTES: usize = 16 << 20;
/// A heading, a title or a file's path is copied to everything under it, so no more of it is kept.
pub const LABEL_BYTES: usize = 1000;
pub const MESSAGE_BYTES: usize = 1 << 20;
/// Each leaves a fingerprint, by which a repeat is known.
pub const MESSAGES: usize = 5_000_000;
pub const NOTES: usize = 20_000;
pub const ALL_NOTE_BYTES: usize = 4 << 20;
/// Each sentence of a note becomes a claim, so it counts as at least this long.
pub const SENTENCE_BYTES: usize = 80;

/// Counts what all inputs together inflate to, so that nested or overlapping entries gain nothing.
pub(super) struct Meter<'a> {
    left: AtomicU64,
    pub progress: &'a Progress,
}

impl<'a> Meter<'a> {
    pub fn new(input_size: u64, progress: &'a Progress) -> Self {
        let left = input_size.saturating_mul(INFLATION_RATIO).saturating_add(INFLATION_ALLOWANCE);
        Self { left: AtomicU64::new(left), progress }
    }

    pub fn inflated<R: Read>(&'a self, inner: R) -> Metered<'a, R> {
        Metered { inner, meter: self, is_inflated: true }
    }

    pub fn input<R: Read>(&'a self, inner: R) -> Metered<'a, R> {
        Metered { inner, meter: self, is_inflated: false }
    }
}

pub(super) struct Metered<'a, R> {
    inner: R,
    meter: &'a Meter<'a>,
    is_inflated: bool,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.meter.progress.is_cancelled() {
            return Err(io::Error::other("cancelled"));
        }
        let count = self.inner.read(buffer)?;
        if self.is_inflated {
            let spend = |left: u64| left.checked_sub(count as u64);
            self.meter
                .left
                .fetch_update(Ordering::Relaxed, Ordering::Relaxed, spend)
                .map_err(|_| past(Limit::Inflation))?;
        } else {
            self.meter.progress.advance(count as u64);
        }
        Ok(count)
    }
}

impl<R: Seek> Seek for Metered<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.inner.seek(to)
    }
}

/// The bytes that a leash may still give out: at first, a record's worth.
pub(super) struct Slack(Cell<u64>);

impl Slack {
    pub fn new() -> Self {
        Self(Cell::new(RECORD_BYTES as u64))
    }

    /// Starts another record, of which `kept` bytes are already in hand.
    pub fn renew(&self, kept: usize) {
        self.0.set(RECORD_BYTES.saturating_sub(kept) as u64);
    }

    pub fn release(&self) {
        self.0.set(u64::MAX);
    }
}

/// Fails once its slack is used up.
pub(super) struct Leash<'a, R> {
    pub inner: R,
    pub slack: &'a Slack,
}

impl<R: Read> Read for Leash<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        let left = self.slack.0.get().checked_sub(count as u64);
        self.slack.0.set(left.unwrap_or(0));
        left.map(|_| count).ok_or_else(|| past(Limit::RecordSize))
    }
}

impl<R: Seek> Seek for Leash<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.inner.seek(to)
    }
}

pub(super) fn past(limit: Limit) -> io::Error {
    io::Error::other(limit)
}

pub(super) fn limit_in(error: &io::Error) -> Option<Limit> {
    error.get_ref()?.downcast_ref().copied()
}

pub(super) fn has_too_many_lines(text: &[u8]) -> bool {
    memchr::memchr_iter(b'\n', text).count() > DOCUMENT_LINES
}

/// The whole of a text that must be small.
pub(super) fn whole_text(reader: &mut dyn Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    reader.take(DOCUMENT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    // JSON is as long as its writer's indentation makes it.
    if bytes.len() > DOCUMENT_BYTES || (!bytes.starts_with(b"{") && has_too_many_lines(&bytes)) {
        return Err(past(Limit::DocumentSize));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
