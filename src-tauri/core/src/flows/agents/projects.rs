//! Which folder belongs to which project's set.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::claim::{Origin, Set};
use crate::flows::line::{Line, set_for};
use crate::flows::views::ProjectFolder;
use crate::flows::{FlowError, Input, Result};
use crate::library::Library;

type Folders = BTreeMap<String, String>;

/// Readers whose finds are about the work in the folder that they came from.
const PROVIDERS: [&str; 3] = ["agent", "claude-code", "codex"];

/// Binding a project again moves it, and its claims follow. The name is by default the folder's.
pub fn bind(library: &Library, folder: &Path, project: Option<&str>) -> Result<String> {
    let folder = fs::canonicalize(folder).ok().filter(|folder| folder.is_dir()).ok_or(FlowError::NoFolder)?;
    let name = project.map(str::trim).map(str::to_owned).or_else(|| own_name(&folder));
    let name = name.filter(|name| !name.is_empty()).ok_or(FlowError::EmptyText)?;
    let stored = shortened(&folder);
    library.change_settings(|settings| {
        settings.project_folders.retain(|_, other| *other != stored);
        settings.project_folders.insert(name.clone(), stored);
    })?;
    Ok(name)
}

pub fn list(folders: &Folders) -> Vec<ProjectFolder> {
    let row = |(project, folder): (&String, &String)| ProjectFolder {
        project: project.clone(),
        folder: folder.clone(),
        exists: expanded(folder).is_dir(),
    };
    folders.iter().map(row).collect()
}

/// The nearest folder above `path` that is bound, or that holds a Markdown library's project volume.
pub fn project_at(folders: &Folders, path: &Path) -> Option<String> {
    let whole = std::path::absolute(path).ok()?;
    let existing = whole.ancestors().find_map(|path| fs::canonicalize(path).ok())?;
    existing.ancestors().find_map(|folder| {
        let bound = folders.iter().find(|(_, bound)| expanded(bound) == folder).map(|(name, _)| name.clone());
        let is_volume = || folder.join(".memory/_meta.md").is_file() && !folder.join(".memory/shared").exists();
        bound.or_else(|| own_name(folder).filter(|_| is_volume()))
    })
}

/// What agents' files in one project's folder say goes into that project's set.
pub fn place(lines: &mut [Line], inputs: &[Input], folders: &Folders) {
    let mut projects = inputs.iter().map(|input| match input {
        Input::Path(path) => project_at(folders, path),
        Input::Bytes { .. } => None,
    });
    let Some(name) = projects.next().flatten() else { return };
    if projects.all(|other| other.as_ref() == Some(&name)) {
        let is_an_agents = |line: &&mut Line| {
            line.claim.origin != Origin::Package
                && line.claim.evidence.iter().all(|seen| PROVIDERS.contains(&seen.provider.as_str()))
        };
        lines.iter_mut().filter(is_an_agents).for_each(|line| assign(line, &name));
    }
}

pub fn assign(line: &mut Line, project: &str) {
    line.claim.set = Set::Project { name: project.to_owned() };
    line.claim.set = set_for(&line.claim, false);
}

fn own_name(folder: &Path) -> Option<String> {
    Some(folder.file_name()?.to_string_lossy().into_owned())
}

fn home() -> Option<PathBuf> {
    fs::canonicalize(dirs::home_dir()?).ok()
}

/// The account's name is a machine detail, and is not stored.
fn shortened(folder: &Path) -> String {
    let inside = home().and_then(|home| Some(Path::new("~").join(folder.strip_prefix(home).ok()?)));
    inside.as_deref().unwrap_or(folder).display().to_string()
}

fn expanded(folder: &str) -> PathBuf {
    Path::new(folder).strip_prefix("~").ok().and_then(|rest| Some(home()?.join(rest))).unwrap_or(folder.into())
}
