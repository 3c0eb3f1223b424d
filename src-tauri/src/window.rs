//! The one window, which shows the bundled page and nothing else.

use tauri::webview::NewWindowResponse;
use tauri::{AppHandle, DragDropEvent, Manager, Url, WebviewWindowBuilder, Window, WindowEvent};

use crate::arrivals;

pub fn create(app: &AppHandle) -> tauri::Result<()> {
    for config in &app.config().app.windows {
        WebviewWindowBuilder::from_config(app, config)?
            .on_navigation(is_own_page)
            .on_new_window(|_, _| NewWindowResponse::Deny)
            .build()?;
    }
    Ok(())
}

pub fn raise(app: &AppHandle) {
    for window in app.webview_windows().values() {
        // A window manager may refuse, and the file opens all the same.
        let _ = window.unminimize().and_then(|()| window.set_focus());
    }
}

pub fn on_event(window: &Window, event: &WindowEvent) {
    if let WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) = event {
        arrivals::announce(window.app_handle(), paths.clone());
    }
}

fn is_own_page(url: &Url) -> bool {
    let own = if cfg!(windows) { ("http", Some("tauri.localhost")) } else { ("tauri", Some("localhost")) };
    (url.scheme(), url.host_str()) == own && url.port().is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_bundled_page_loads() {
        let loads = |address| is_own_page(&Url::parse(address).unwrap());
        assert!(loads(if cfg!(windows) { "http://tauri.localhost/" } else { "tauri://localhost/" }));
        for address in ["https://example.org/", "http://tauri.localhost.example.org/", "file:///notes.html"] {
            assert!(!loads(address), "{address}");
        }
    }
}
