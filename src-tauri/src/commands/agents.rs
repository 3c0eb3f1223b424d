//! Commands for coding agents and personas. The page never names a path: it gets the one last chosen in a dialog.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use handoff_core::claim::Language;
use handoff_core::flows::views::{CharacterOffer, FilesPreview};
use handoff_core::flows::{self, FlowError, Input};
use tauri::{AppHandle, Manager, WebviewWindow};

use super::outgoing::copy;
use crate::dialogs;
use crate::reply::{Reply, at_desk};

#[derive(Default)]
pub struct Chosen(Mutex<Paths>);

/// Each by its assistant's route.
#[derive(Default)]
struct Paths {
    folders: HashMap<String, PathBuf>,
    persona_files: HashMap<String, PathBuf>,
}

fn chosen(app: &AppHandle) -> MutexGuard<'_, Paths> {
    app.state::<Chosen>().inner().0.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Answers whether one was chosen.
#[tauri::command]
pub async fn choose_agent_folder(window: WebviewWindow, title: String, target: String) -> bool {
    let Some(folder) = dialogs::pick_folder(&window, title).await else { return false };
    chosen(window.app_handle()).folders.insert(target, folder);
    true
}

#[tauri::command]
pub async fn preview_agent(app: AppHandle, target: String, language: Language) -> Reply<FilesPreview> {
    let folder = chosen(&app).folders.get(&target).cloned();
    at_desk(&app, move |desk| desk.preview_agent(&target, folder.as_deref(), language)).await
}

#[tauri::command]
pub async fn write_agent(app: AppHandle, target: String, language: Language, token: String) -> Reply<()> {
    let folder = chosen(&app).folders.get(&target).cloned();
    at_desk(&app, move |desk| desk.write_agent(&target, folder.as_deref(), language, &token)).await
}

#[tauri::command]
pub async fn open_hand_edits(app: AppHandle, target: String) -> Reply<()> {
    let folder = chosen(&app).folders.get(&target).cloned();
    at_desk(&app, move |desk| desk.open_hand_edits(&target, folder.as_deref())).await
}

#[tauri::command]
pub async fn offer_character(
    window: WebviewWindow,
    title: String,
    target: String,
    folder: bool,
) -> Reply<Option<CharacterOffer>> {
    let path = match folder {
        true => dialogs::pick_folder(&window, title).await,
        false => dialogs::pick_file(&window, title, "md").await,
    };
    let Some(path) = path else { return Ok(None) };
    at_desk(window.app_handle(), move |desk| desk.offer_character(target, vec![Input::Path(path)]).map(Some)).await
}

#[tauri::command]
pub async fn copy_persona(app: AppHandle, target: String, language: Language) -> Reply<()> {
    let text = at_desk(&app, move |desk| desk.persona_text(&target, language)?.ok_or(FlowError::NothingToSend.into()));
    copy(&app, &text.await?)
}

#[tauri::command]
pub async fn preview_persona(
    window: WebviewWindow,
    title: String,
    target: String,
    language: Language,
) -> Reply<Option<FilesPreview>> {
    let Some(path) = dialogs::pick_file(&window, title, "md").await else { return Ok(None) };
    chosen(window.app_handle()).persona_files.insert(target.clone(), path.clone());
    at_desk(window.app_handle(), move |desk| desk.preview_persona(&target, &path, language).map(Some)).await
}

#[tauri::command]
pub async fn write_persona(app: AppHandle, target: String, language: Language, token: String) -> Reply<()> {
    let path = chosen(&app).persona_files.get(&target).cloned().ok_or(flows::Error::from(FlowError::NothingOpen));
    at_desk(&app, move |desk| desk.write_persona(&target, &path?, language, &token)).await
}
