//! Writes a file whole or not at all, readable by its owner only.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{FlowError, Result};

const MOST_LINKS: usize = 40;

pub fn save(path: &Path, text: &str) -> Result<()> {
    write(path, text, None).map_err(not_saved)
}

pub fn save_with_folders(path: &Path, text: &str) -> Result<()> {
    path.parent().map_or(Ok(()), crate::library::create_private_folder).map_err(not_saved)?;
    save(path, text)
}

/// For a file that is the person's own: its permissions stay as they are.
pub fn rewrite(path: &Path, text: &str) -> Result<()> {
    match fs::metadata(path) {
        Ok(old) if old.permissions().readonly() => Err(not_saved(io::ErrorKind::PermissionDenied.into())),
        Ok(old) => write(path, text, Some(old.permissions())).map_err(not_saved),
        Err(_) => save_with_folders(&original(path), text),
    }
}

/// Where a path leads, even through a link to a file that is not there yet.
pub fn original(path: &Path) -> PathBuf {
    let followed = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let end = std::iter::successors(Some(path.to_owned()), followed).take(MOST_LINKS).last().unwrap_or_default();
    let in_real_folder = || Some(fs::canonicalize(end.parent()?).ok()?.join(end.file_name()?));
    in_real_folder().unwrap_or(end)
}

pub fn not_saved(error: io::Error) -> super::Error {
    FlowError::NotSaved { cause: error.kind().to_string() }.into()
}

fn write(path: &Path, text: &str, permissions: Option<fs::Permissions>) -> io::Result<()> {
    // A link stays a link, and a device or pipe is written to rather than replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if fs::metadata(&path).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, text);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut partial = tempfile::NamedTempFile::new_in(folder)?;
    partial.write_all(text.as_bytes())?;
    permissions.map_or(Ok(()), |permissions| partial.as_file().set_permissions(permissions))?;
    partial.as_file().sync_all()?;
    partial.persist(&path).map(drop).map_err(|failure| failure.error)
}
