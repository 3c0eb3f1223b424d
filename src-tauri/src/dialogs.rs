//! The system's own file dialogs. Each gives nothing back when the person cancels.

use std::path::PathBuf;

use rfd::{AsyncFileDialog, FileHandle};
use tauri::{Manager, WebviewWindow};

pub async fn pick_files(window: &WebviewWindow, title: String) -> Vec<PathBuf> {
    let mut dialog = dialog(window, title);
    if let Ok(downloads) = window.path().download_dir() {
        dialog = dialog.set_directory(downloads);
    }
    dialog.pick_files().await.into_iter().flatten().map(path_of).collect()
}

pub async fn pick_folder(window: &WebviewWindow, title: String) -> Option<PathBuf> {
    dialog(window, title).pick_folder().await.map(path_of)
}

pub async fn pick_file(window: &WebviewWindow, title: String, extension: &str) -> Option<PathBuf> {
    dialog(window, title).add_filter(format!("*.{extension}"), &[extension]).pick_file().await.map(path_of)
}

pub async fn save_as(window: &WebviewWindow, title: String, name: String) -> Option<PathBuf> {
    let mut dialog = dialog(window, title).set_file_name(name);
    if let Ok(folder) = window.path().document_dir().or_else(|_| window.path().home_dir()) {
        dialog = dialog.set_directory(folder);
    }
    dialog.save_file().await.map(path_of)
}

fn dialog(window: &WebviewWindow, title: String) -> AsyncFileDialog {
    AsyncFileDialog::new().set_parent(window).set_title(title)
}

fn path_of(file: FileHandle) -> PathBuf {
    file.path().to_owned()
}
