//! The desktop shell: a window, dialogs and the clipboard around `handoff_core::flows::Desk`.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod arrivals;
mod commands;
mod dialogs;
mod reply;
mod window;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use chrono::Local;
use handoff_core::flows::{self, Desk};
use tauri::{AppHandle, RunEvent};
use tauri_plugin_window_state::StateFlags;

use crate::arrivals::Arrivals;

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    avoid_blank_window();
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Handoff could not start: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn std::error::Error>> {
    let home = flows::default_home().ok_or("this account has no data folder; set HANDOFF_HOME")?;
    let remembered = StateFlags::SIZE | StateFlags::MAXIMIZED;
    tauri::Builder::default()
        // First, so that a second launch ends before anything else starts.
        .plugin(tauri_plugin_single_instance::init(|app, arguments, folder| {
            arrivals::announce(app, arrivals::named_in(arguments, Path::new(&folder)));
            window::raise(app);
        }))
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
        .plugin(tauri_plugin_clipboard_manager::init())
        .manage(Desk::new(home, || flows::fixed_today(Local::now().fixed_offset())))
        .manage(Arrivals::default())
        .manage(commands::Chosen::default())
        .setup(|app| {
            let folder = env::current_dir().unwrap_or_default();
            arrivals::announce(app.handle(), arrivals::named_in(env::args_os(), &folder));
            Ok(window::create(app.handle())?)
        })
        .on_window_event(window::on_event)
        .invoke_handler(commands::handler())
        .build(tauri::generate_context!())?
        .run(on_run_event);
    Ok(())
}

/// macOS hands over files as an event, not as arguments.
#[cfg(target_os = "macos")]
fn on_run_event(app: &AppHandle, event: RunEvent) {
    if let RunEvent::Opened { urls } = event {
        arrivals::announce(app, urls.iter().filter_map(|url| url.to_file_path().ok()).collect());
    }
}

#[cfg(not(target_os = "macos"))]
fn on_run_event(_: &AppHandle, _: RunEvent) {}

/// WebKitGTK's DMA-BUF renderer draws nothing with some graphics drivers.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn avoid_blank_window() {
    const SWITCH: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
    if env::var_os(SWITCH).is_none() {
        // SAFETY: this is the first thing that `main` does, so there is no other thread yet.
        unsafe { env::set_var(SWITCH, "1") };
    }
}
