//! Inflates on one core while the other parses.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

const CHUNK: usize = 256 << 10;
const CHUNKS_AHEAD: usize = 8;

struct Chunks {
    current: Cursor<Vec<u8>>,
    coming: Receiver<io::Result<Vec<u8>>>,
}

impl Read for Chunks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.current.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let Ok(chunk) = self.coming.recv() else { return Ok(0) };
            self.current = Cursor::new(chunk?);
        }
    }
}

/// Stops reading `source` as soon as `consume` returns.
pub fn overlapped(
    source: &mut dyn Read,
    consume: impl FnOnce(&mut dyn Read) -> io::Result<()> + Send,
) -> io::Result<()> {
    let (sender, coming) = sync_channel(CHUNKS_AHEAD);
    thread::scope(|scope| {
        let consumer = scope.spawn(move || consume(&mut Chunks { current: Cursor::default(), coming }));
        loop {
            let mut chunk = Vec::with_capacity(CHUNK);
            let outcome = source.take(CHUNK as u64).read_to_end(&mut chunk);
            let is_wanted = sender.send(Ok(chunk)).is_ok();
            match outcome {
                Ok(CHUNK) if is_wanted => continue,
                Ok(_) => {}
                Err(error) => drop(sender.send(Err(error))),
            }
            break;
        }
        drop(sender);
        consumer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
