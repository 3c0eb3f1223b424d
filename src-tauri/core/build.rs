//! Lists `assets/assistants/` for the core to embed.

use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    const FOLDER: &str = "../../assets/assistants";
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut entries = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".yaml") {
            entries.push(format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/{FOLDER}/{name}"))"#));
        }
    }
    entries.sort();
    fs::write(Path::new(&env::var("OUT_DIR")?).join("assistants.rs"), format!("[{}]", entries.join(",\n")))?;
    Ok(())
}
