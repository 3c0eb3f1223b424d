//! Reads exports as streams of items. Containers are opened, each file is recognised by its content, and whatever
//! cannot be read is counted or reported.

mod agents;
mod containers;
mod dates;
mod decode;
mod files;
mod harvest;
mod html;
mod json;
pub mod limits;
mod log;
mod names;
mod pasted;
mod records;
mod report;
#[cfg(test)]
mod tests;
mod vendors;

use std::borrow::Cow;
use std::path::PathBuf;

pub use self::report::{Limit, Report, Skip, Skipped, SourceError};
use self::{containers::Walker, harvest::Harvest, limits::Meter};
use crate::item::Item;
use crate::progress::{Progress, Stage};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A file or a folder.
    Path(PathBuf),
    Bytes {
        name: String,
        bytes: Cow<'static, [u8]>,
    },
}

impl Input {
    pub fn pasted(text: String) -> Self {
        Self::Bytes { name: String::new(), bytes: text.into_bytes().into() }
    }

    pub fn still_exists(&self) -> bool {
        !matches!(self, Self::Path(path) if !path.exists())
    }

    /// The file's own name, without its folders; empty for pasted text.
    pub fn name(&self) -> String {
        match self {
            Self::Path(path) => path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned(),
            Self::Bytes { name, .. } => name.clone(),
        }
    }
}

/// Hands every item to `sink` as it is read. Finding nothing is an error; otherwise problems are warnings.
pub fn read(inputs: &[Input], progress: &Progress, sink: &mut (dyn FnMut(Item) + Send)) -> Result<Report, SourceError> {
    let mut harvest = Harvest::new(sink, progress);
    let mut files = Vec::new();
    for input in inputs {
        match containers::list(input, progress) {
            Ok(listed) => files.extend(listed),
            Err(problem) => harvest.warn(problem),
        }
    }
    let size = files.iter().map(|file| file.size).sum();
    progress.begin(Stage::Reading, size);
    let meter = Meter::new(size, progress);
    for file in files.iter().take_while(|_| !progress.is_cancelled()) {
        Walker { harvest: &mut harvest, meter: &meter }.file(file);
    }
    if progress.is_cancelled() {
        return Err(SourceError::Cancelled);
    }
    harvest.finish(inputs.first().map(Input::name).unwrap_or_default())
}
