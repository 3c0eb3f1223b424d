//! Commands that bring files and text in.

use handoff_core::claim::Language;
use handoff_core::flows::views::{ReadingView, Wizard};
use handoff_core::flows::{self, Desk, Input};
use tauri::{AppHandle, Manager, State, WebviewWindow};

use super::outgoing::BACKUP_EXTENSION;
use crate::arrivals::{self, Arrivals};
use crate::dialogs;
use crate::reply::{Reply, at_desk};

#[tauri::command]
pub async fn choose_files(window: WebviewWindow, title: String) {
    arrivals::announce(window.app_handle(), dialogs::pick_files(&window, title).await);
}

#[tauri::command]
pub async fn choose_folder(window: WebviewWindow, title: String) {
    arrivals::announce(window.app_handle(), Vec::from_iter(dialogs::pick_folder(&window, title).await));
}

#[tauri::command]
pub fn has_arrivals(arrivals: State<Arrivals>) -> bool {
    arrivals.any()
}

#[tauri::command]
pub async fn open_arrivals(app: AppHandle) -> Reply<Wizard> {
    let inputs = app.state::<Arrivals>().take();
    at_desk(&app, |desk| desk.open(inputs, false)).await
}

#[tauri::command]
pub async fn open_text(app: AppHandle, text: String) -> Reply<Wizard> {
    at_desk(&app, |desk| desk.open(vec![Input::pasted(text)], false)).await
}

#[tauri::command]
pub async fn open_sample(app: AppHandle, language: Language) -> Reply<Wizard> {
    at_desk(&app, move |desk| desk.open(flows::sample(language), true)).await
}

#[tauri::command]
pub fn reading(desk: State<Desk>) -> ReadingView {
    desk.reading()
}

#[tauri::command]
pub fn cancel(desk: State<Desk>) {
    desk.cancel();
}

/// Answers whether a backup was chosen.
#[tauri::command]
pub async fn restore(window: WebviewWindow, title: String) -> Reply<bool> {
    let Some(path) = dialogs::pick_file(&window, title, BACKUP_EXTENSION).await else { return Ok(false) };
    at_desk(window.app_handle(), move |desk| desk.restore(&path).map(|_| true)).await
}
