//! A half-done review on disk. It holds screened text only, and goes once the review is confirmed.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::review::Review;
use super::{FlowError, Result, files};
use crate::library::{LibraryError, create_private_folder};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Draft<R> {
    version: u32,
    review: R,
}

fn path(home: &Path) -> PathBuf {
    home.join("draft.json")
}

pub fn exists(home: &Path) -> bool {
    path(home).is_file()
}

/// A review works without its draft, so a full disk costs only the resuming.
pub fn save(home: &Path, review: &Review) {
    if let (false, Ok(text)) = (review.is_practice, serde_json::to_string(&Draft { version: VERSION, review })) {
        let _ = create_private_folder(home).map(|()| files::save(&path(home), &text));
    }
}

pub fn load(home: &Path) -> Result<Review> {
    let bytes = fs::read(path(home)).map_err(|_| FlowError::NothingOpen)?;
    let draft: Draft<serde_json::Value> = serde_json::from_slice(&bytes).map_err(|_| FlowError::NothingOpen)?;
    if draft.version > VERSION {
        return Err(LibraryError::LibraryNewer.into());
    }
    Ok(serde_json::from_value::<Review>(draft.review).map_err(|_| FlowError::NothingOpen)?.resumed())
}

pub fn discard(home: &Path) -> Result<()> {
    if exists(home) {
        fs::remove_file(path(home)).map_err(LibraryError::from)?;
    }
    Ok(())
}
