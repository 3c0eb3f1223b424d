//! Lists the files of an input, so that their size is known before reading starts.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::progress::Progress;
use crate::sources::limits::{FOLDER_ENTRIES, past};
use crate::sources::names::{Name, is_worth_entering};
use crate::sources::{Input, Limit, SourceError};

pub struct Listed<'a> {
    pub name: Name,
    pub place: Place<'a>,
    pub size: u64,
}

pub enum Place<'a> {
    Disk(PathBuf),
    /// Can be read only once, from start to end.
    Pipe(PathBuf),
    Memory(&'a [u8]),
}

pub fn list<'a>(input: &'a Input, progress: &Progress) -> Result<Vec<Listed<'a>>, SourceError> {
    let listed = match input {
        Input::Path(path) => list_path(path, progress),
        Input::Bytes { name, bytes } => {
            Ok(vec![Listed { name: Name::new(name, true), place: Place::Memory(bytes), size: bytes.len() as u64 }])
        }
    };
    listed.map_err(|error| super::explained(input.name(), &error))
}

fn list_path(path: &Path, progress: &Progress) -> io::Result<Vec<Listed<'static>>> {
    let (metadata, whole) = (fs::metadata(path)?, std::path::absolute(path)?);
    if !metadata.is_dir() {
        let place = if metadata.is_file() { Place::Disk } else { Place::Pipe };
        let name = Name::new(&whole.to_string_lossy(), true);
        return Ok(vec![Listed { name, place: place(path.to_owned()), size: metadata.len() }]);
    }
    let root = fs::canonicalize(path)?;
    let (mut files, mut folders, mut count) = (Vec::new(), vec![root.clone()], 0);
    while let Some(folder) = folders.pop().filter(|_| !progress.is_cancelled()) {
        let entries = match fs::read_dir(&folder) {
            Err(_) if folder != root => continue,
            entries => entries?,
        };
        for entry in entries.flatten() {
            count += 1;
            if count > FOLDER_ENTRIES {
                return Err(past(Limit::Entries));
            }
            let Ok(kind) = entry.file_type() else { continue };
            if kind.is_dir() {
                folders.extend(is_worth_entering(&entry.file_name().to_string_lossy()).then(|| entry.path()));
            } else {
                files.extend(file_inside(&root, entry.path()));
            }
        }
    }
    files.sort_by_cached_key(|file| file.name.turn());
    Ok(files)
}

/// A link counts only if it leads to a file inside the dropped folder.
fn file_inside(root: &Path, path: PathBuf) -> Option<Listed<'static>> {
    let relative = path.strip_prefix(root.parent().unwrap_or(root)).ok()?;
    let name = Some(Name::new(&relative.to_string_lossy(), false)).filter(Name::is_worth_opening)?;
    let target = fs::canonicalize(path).ok().filter(|target| target.starts_with(root))?;
    let metadata = fs::metadata(&target).ok().filter(fs::Metadata::is_file)?;
    Some(Listed { name, place: Place::Disk(target), size: metadata.len() })
}
