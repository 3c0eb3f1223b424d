//! Writes a file whole or not at all, readable by its owner only.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::{FlowError, Result};

pub fn save(path: &Path, text: &str) -> Result<()> {
    write(path, text).map_err(not_saved)
}

pub fn save_with_folders(path: &Path, text: &str) -> Result<()> {
    path.parent().map_or(Ok(()), crate::library::create_private_folder).map_err(not_saved)?;
    save(path, text)
}

pub fn not_saved(error: io::Error) -> super::Error {
    FlowError::NotSaved { cause: error.kind().to_string() }.into()
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    // A link stays a link, and a device or pipe is written to rather than replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if fs::metadata(&path).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, text);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut partial = tempfile::NamedTempFile::new_in(folder)?;
    partial.write_all(text.as_bytes())?;
    partial.as_file().sync_all()?;
    partial.persist(&path).map(drop).map_err(|failure| failure.error)
}
