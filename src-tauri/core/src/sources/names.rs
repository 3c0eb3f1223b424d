//! Names decide only which files are worth opening, and which must never be. Content decides the rest.

use unicode_normalization::UnicodeNormalization;

use super::limits::LABEL_BYTES;

const READABLE: [&str; 14] =
    ["json", "jsonl", "html", "htm", "csv", "tsv", "txt", "md", "xlsx", "hldp", "hdlp", "zip", "tgz", "gz"];
/// Logins, billing and devices.
const PRIVATE: [&str; 6] = ["login_history", "prod-mc-", "connected_devices", "auth.", "credentials", "oauth"];
/// Uploads, and the privacy portal's archives of them.
const UPLOADS: [&str; 6] = ["file-", "file_", "files_", "dall-e_", "ads_", "._"];
const IGNORED_FOLDERS: [&str; 9] = [
    "__macosx",
    "node_modules",
    "subagents",
    "design_chats",
    "reflections",
    "artifact_data",
    "claude_code_cloud",
    "textdocs",
    "prod-mc-asset-server",
];
/// These also hold login tokens, so only instructions, memories and transcripts are opened in them.
const AGENT_HOMES: [&str; 4] = [".claude", ".codex", ".gemini", ".openclaw"];
const MEMORY_HOMES: [&str; 3] = [".memory", ".roles", ".archived"];

/// A file's path inside whatever was dropped.
#[derive(Clone, Debug)]
pub struct Name {
    pub path: String,
    lower: String,
    /// Dropped or pasted by itself, not found in a folder or an archive.
    pub is_direct: bool,
}

impl Name {
    pub fn new(path: &str, is_direct: bool) -> Self {
        let path = &path[path.ceil_char_boundary(path.len().saturating_sub(LABEL_BYTES))..];
        let path: String = path.replace('\\', "/").nfc().collect();
        Self { lower: path.to_lowercase(), path, is_direct }
    }

    pub fn shown(&self) -> String {
        self.path.rsplit('/').next().unwrap_or_default().to_owned()
    }

    /// In lower case, as are the extension and the folders.
    pub fn file(&self) -> &str {
        self.lower.rsplit('/').next().unwrap_or_default()
    }

    pub fn extension(&self) -> &str {
        self.file().rsplit_once('.').map_or("", |(_, extension)| extension)
    }

    /// Innermost first.
    pub fn folders(&self) -> impl Iterator<Item = &str> {
        self.lower.rsplit('/').skip(1)
    }

    pub fn is_in(&self, folder: &str) -> bool {
        self.folders().any(|own| own == folder)
    }

    /// In a Takeout, whatever the person attached to a prompt lies beside the log.
    pub fn is_beside_gemini_log(&self) -> bool {
        let in_takeout = self.folders().skip(1).any(|folder| folder.starts_with("takeout"));
        !self.is_direct
            && in_takeout
            && self.folders().next().is_some_and(|it| it.contains("gemini") || it.contains("bard"))
    }

    pub fn is_worth_opening(&self) -> bool {
        let file = self.file();
        if self.folders().any(|folder| AGENT_HOMES.contains(&folder)) {
            let is_transcript = self.extension() == "jsonl" && (self.is_in("projects") || self.is_in("sessions"));
            return !self.is_in("subagents") && (is_transcript || super::agents::is_named(self));
        }
        READABLE.contains(&self.extension())
            && !file.starts_with('.')
            && !PRIVATE.iter().chain(&UPLOADS).any(|start| file.starts_with(start))
            && !self.folders().any(|folder| IGNORED_FOLDERS.contains(&folder))
    }

    /// A web page may only repeat what the JSON beside it holds, so it is read last.
    pub fn turn(&self) -> (bool, String) {
        (self.extension().starts_with("htm"), self.lower.clone())
    }
}

pub fn is_worth_entering(folder: &str) -> bool {
    let is_known = AGENT_HOMES.iter().chain(&MEMORY_HOMES).any(|home| *home == folder);
    (is_known || !folder.starts_with('.')) && !IGNORED_FOLDERS.contains(&folder.to_lowercase().as_str())
}
