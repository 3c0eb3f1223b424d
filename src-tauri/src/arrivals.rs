//! Files that were dropped, chosen or named on the command line. They wait here until the page is
//! ready for them, so the page never names a path.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use handoff_core::flows::Input;
use tauri::{AppHandle, Emitter, Manager, Url};

#[derive(Default)]
pub struct Arrivals(Mutex<Vec<PathBuf>>);

impl Arrivals {
    pub fn any(&self) -> bool {
        !self.paths().is_empty()
    }

    pub fn take(&self) -> Vec<Input> {
        self.paths().drain(..).map(Input::Path).collect()
    }

    fn paths(&self) -> MutexGuard<'_, Vec<PathBuf>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn announce(app: &AppHandle, paths: Vec<PathBuf>) {
    if !paths.is_empty() {
        app.state::<Arrivals>().paths().extend(paths);
        // A page that is not listening yet asks when it starts.
        let _ = app.emit("files-arrived", ());
    }
}

/// The files on a command line that was run in `folder`. File managers may pass `file://` addresses.
pub fn named_in(command_line: impl IntoIterator<Item = impl Into<OsString>>, folder: &Path) -> Vec<PathBuf> {
    let from_address = |argument: &OsString| {
        let url = Url::parse(argument.to_str()?).ok().filter(|url| url.scheme() == "file")?;
        url.to_file_path().ok()
    };
    let arguments = command_line.into_iter().skip(1).map(Into::<OsString>::into);
    arguments
        .filter(|argument| !argument.as_encoded_bytes().starts_with(b"-"))
        .map(|argument| from_address(&argument).unwrap_or_else(|| folder.join(argument)))
        .collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn paths_and_file_addresses_count_and_options_do_not() {
        let line = ["handoff-app", "--verbose", "export.zip", "/data/a.md", "file:///data/my%20chats.zip"];
        let expected = ["/downloads/export.zip", "/data/a.md", "/data/my chats.zip"].map(PathBuf::from);
        assert_eq!(named_in(line, Path::new("/downloads")), expected);
    }
}
