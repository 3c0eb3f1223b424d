//! Commands by which something leaves. The page says which text, and never supplies it.

use std::path::Path;

use chrono::Local;
use handoff_core::claim::Language;
use handoff_core::deliver::{self, Assistant, Paste};
use handoff_core::flows::views::PasteRequest;
use handoff_core::flows::{self, Desk};
use handoff_core::formats::Format;
use handoff_core::redact::OutgoingText;
use tauri::{AppHandle, Manager, WebviewWindow};
use tauri_plugin_clipboard_manager::ClipboardExt;

use crate::dialogs;
use crate::reply::{Failure, Reply, at_desk};

pub const BACKUP_EXTENSION: &str = "handoff-backup";

/// Where the file went, or nothing if the person cancelled.
type Saved = Reply<Option<String>>;

#[tauri::command]
pub async fn assistants(region: Option<String>) -> Vec<Assistant> {
    deliver::assistants(region.as_deref())
}

#[tauri::command]
pub async fn open_link(link: String) -> Reply<()> {
    if !deliver::is_known_link(&link) {
        return Err(Failure::LinkNotOpened);
    }
    open::that_detached(link).map_err(|_| Failure::LinkNotOpened)
}

#[tauri::command]
pub async fn ask_prompt(language: Language) -> OutgoingText {
    deliver::ask_prompt(language)
}

#[tauri::command]
pub async fn copy_ask_prompt(app: AppHandle, language: Language) -> Reply<()> {
    copy(&app, &deliver::ask_prompt(language))
}

#[tauri::command]
pub async fn paste(app: AppHandle, request: PasteRequest) -> Reply<Paste> {
    at_desk(&app, move |desk| desk.paste(&request)).await
}

#[tauri::command]
pub async fn copy_part(app: AppHandle, request: PasteRequest, index: usize) -> Reply<()> {
    copy(&app, &at_desk(&app, move |desk| desk.part_to_copy(&request, index)).await?)
}

#[tauri::command]
pub async fn save_package(window: WebviewWindow, title: String, language: Language) -> Saved {
    let name = at_desk(window.app_handle(), |desk| desk.package_name()).await?;
    save(&window, title, name, move |desk, path| desk.save_package(path, language)).await
}

#[tauri::command]
pub async fn save_format(window: WebviewWindow, title: String, format: Format, language: Language) -> Saved {
    let name = at_desk(window.app_handle(), move |desk| desk.format_name(format)).await?;
    save(&window, title, name, move |desk, path| desk.save_format(path, format, language)).await
}

#[tauri::command]
pub async fn save_merge_receipt(window: WebviewWindow, title: String, language: Language) -> Saved {
    save(&window, title, dated("handoff-receipt", "md"), move |desk, path| desk.save_merge_receipt(path, language))
        .await
}

#[tauri::command]
pub async fn back_up(window: WebviewWindow, title: String) -> Saved {
    save(&window, title, dated("memory", BACKUP_EXTENSION), |desk, path| desk.back_up(path)).await
}

/// Asks the system to keep the text out of its clipboard history.
pub fn copy(app: &AppHandle, text: &OutgoingText) -> Reply<()> {
    app.clipboard().write_secret(text.as_str()).map_err(|_| Failure::ClipboardRefused)
}

async fn save(
    window: &WebviewWindow,
    title: String,
    name: String,
    write: impl FnOnce(&Desk, &Path) -> Result<(), flows::Error> + Send + 'static,
) -> Saved {
    let Some(path) = dialogs::save_as(window, title, name).await else { return Ok(None) };
    at_desk(window.app_handle(), move |desk| write(desk, &path).map(|()| Some(path.display().to_string()))).await
}

fn dated(stem: &str, extension: &str) -> String {
    format!("{stem}-{}.{extension}", flows::fixed_today(Local::now().fixed_offset()).format("%Y%m%d"))
}
