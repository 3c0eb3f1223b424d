//! A change to a file that belongs to the person: previewed first, then written whole or not at all.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use similar::{ChangeTag, TextDiff};

use crate::flows::views::{FileChange, FilesPreview};
use crate::flows::{Error, FlowError, Result, files};
use crate::library::opaque_id;
use crate::sources::limits::DOCUMENT_BYTES;

pub struct Rewrite {
    pub path: PathBuf,
    pub old: Option<String>,
    pub new: String,
}

/// Nothing for a file that is not there. One that is not plain UTF-8 is refused, as writing would damage it.
pub fn read(path: &Path) -> Result<Option<String>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(files::not_saved(error)),
        Ok(found) if !found.is_file() || found.len() > DOCUMENT_BYTES as u64 => Err(not_editable(path)),
        Ok(_) => {
            let text = String::from_utf8(fs::read(path).map_err(files::not_saved)?).ok();
            text.filter(|text| !text.contains('\0')).map(Some).ok_or_else(|| not_editable(path))
        }
    }
}

pub fn not_editable(path: &Path) -> Error {
    FlowError::FileNotEditable { name: path.file_name().unwrap_or_default().to_string_lossy().into() }.into()
}

pub fn preview(rewrites: &[Rewrite]) -> FilesPreview {
    let change = |rewrite: &Rewrite| {
        let lines = TextDiff::from_lines(rewrite.old.as_deref().unwrap_or_default(), &rewrite.new);
        let changed = lines.iter_all_changes().filter(|change| change.tag() != ChangeTag::Equal);
        FileChange {
            path: rewrite.path.display().to_string(),
            is_new: rewrite.old.is_none(),
            difference: changed.map(|change| format!("{} {}", change.tag(), change.value().trim_end())).collect(),
        }
    };
    FilesPreview { files: rewrites.iter().map(change).collect(), token: token(rewrites), ..FilesPreview::default() }
}

pub fn check_previewed(rewrites: &[Rewrite], previewed: &str) -> Result<()> {
    if token(rewrites) == previewed { Ok(()) } else { Err(FlowError::PreviewOutdated.into()) }
}

pub fn write(rewrites: &[Rewrite]) -> Result<()> {
    let mut changed = rewrites.iter().filter(|rewrite| rewrite.old.as_ref() != Some(&rewrite.new));
    changed.try_for_each(|rewrite| files::rewrite(&rewrite.path, &rewrite.new))
}

fn token(rewrites: &[Rewrite]) -> String {
    opaque_id(&[], &format!("{:?}", Vec::from_iter(rewrites.iter().map(|it| (&it.path, &it.old, &it.new)))))
}
