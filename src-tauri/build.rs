//! Builds the interface first, so that a plain `cargo install` gives a working app.

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};

const UI: &str = "../ui";
const UI_SOURCES: [&str; 5] = ["src", "index.html", "package-lock.json", "svelte.config.js", "vite.config.ts"];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> ExitCode {
    for source in UI_SOURCES {
        println!("cargo::rerun-if-changed={UI}/{source}");
    }
    if let Err(reason) = build_ui() {
        eprintln!("{reason}");
        return ExitCode::FAILURE;
    }
    tauri_build::build();
    ExitCode::SUCCESS
}

fn build_ui() -> Result<(), String> {
    if packages_are_stale() {
        // The build tools are needed even where NODE_ENV says "production".
        npm(&["ci", "--include=dev"])?;
    }
    npm(&["run", "build"])
}

fn packages_are_stale() -> bool {
    let changed = |file| fs::metadata(Path::new(UI).join(file)).and_then(|meta| meta.modified()).ok();
    changed("node_modules/.package-lock.json") < changed("package-lock.json")
}

fn npm(arguments: &[&str]) -> Result<(), String> {
    let output = Command::new(NPM).args(arguments).current_dir(UI).output().map_err(|error| {
        format!("Handoff's window is built with Node.js 20 or later, but npm did not start ({error}). Install Node.js and try again.")
    })?;
    if output.status.success() {
        return Ok(());
    }
    Err(format!(
        "`npm {}` failed in ui/. It needs Node.js 20 or later.\n{}{}",
        arguments.join(" "),
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    ))
}
