//! How a command answers the page.

use handoff_core::flows::{self, Desk};
use serde::Serialize;
use tauri::{AppHandle, Manager};

pub type Reply<T> = Result<T, Failure>;

/// Crosses to the page as `{ code, … }`, like the core's own errors.
#[derive(Debug, Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Failure {
    ClipboardRefused,
    LinkNotOpened,
    Unexpected,
    #[serde(untagged)]
    Core(flows::Error),
}

/// Runs `work` away from the main thread, since any call on the desk may block.
pub async fn at_desk<T: Send + 'static>(
    app: &AppHandle,
    work: impl FnOnce(&Desk) -> Result<T, flows::Error> + Send + 'static,
) -> Reply<T> {
    let app = app.clone();
    let outcome = tauri::async_runtime::spawn_blocking(move || work(&app.state::<Desk>())).await;
    outcome.map_err(|_| Failure::Unexpected)?.map_err(Failure::Core)
}
