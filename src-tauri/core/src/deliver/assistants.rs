//! Each assistant's click paths and limits, from `assets/assistants/`.

use std::sync::LazyLock;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::claim::Language;
use crate::formats::yaml;

/// The build script lists every file in the folder, so a new destination needs no code.
const FILES: &[&str] = &include!(concat!(env!("OUT_DIR"), "/assistants.rs"));

/// One wording for each interface language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Worded {
    pub en: String,
    #[serde(rename = "zh-CN")]
    pub zh: String,
}

impl Worded {
    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.en,
            Language::Chinese => &self.zh,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Assistant {
    pub id: String,
    pub name: Worded,
    pub order: u32,
    /// One of the few that are shown before "more".
    #[serde(default)]
    pub main: bool,
    /// A coding agent, whose files are written for it.
    #[serde(default)]
    pub reads_files: bool,
    /// When the steps and limits were last known to be true.
    pub checked: NaiveDate,
    pub export: Option<ExportGuide>,
    /// The ways in, best first.
    pub routes: Vec<Route>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ExportGuide {
    pub steps: Vec<Worded>,
    pub wait: Worded,
    pub link: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Route {
    /// The target's name on the command line.
    pub id: String,
    pub kind: BoxKind,
    pub title: Worded,
    pub steps: Vec<Worded>,
    pub note: Option<Worded>,
    pub link: Option<String>,
    /// Characters a part.
    pub limit: Option<usize>,
    pub max_parts: usize,
    /// Country codes where the vendor does not offer this route.
    #[serde(default)]
    pub missing_in: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum BoxKind {
    /// A message in a chat: the only kind that can be asked to compare.
    Chat,
    /// The vendor's "import memory" box.
    Import,
    /// A settings field that is overwritten.
    Instructions,
}

// A file that does not parse is caught by this module's tests.
static ASSISTANTS: LazyLock<Vec<Assistant>> = LazyLock::new(|| {
    let mut assistants: Vec<Assistant> = FILES.iter().filter_map(|file| yaml::parse(file).ok()).collect();
    assistants.sort_by_key(|assistant| assistant.order);
    assistants
});

/// Every assistant, with the routes that the region lacks moved last.
pub fn assistants(region: Option<&str>) -> Vec<Assistant> {
    let lacks = |route: &Route| route.missing_in.iter().any(|code| Some(code.as_str()) == region);
    let mut assistants = ASSISTANTS.clone();
    for assistant in &mut assistants {
        assistant.routes.sort_by_key(lacks);
    }
    assistants
}

pub fn routes() -> impl Iterator<Item = (&'static Assistant, &'static Route)> {
    ASSISTANTS.iter().flat_map(|assistant| assistant.routes.iter().map(move |route| (assistant, route)))
}

pub fn route(id: &str) -> Option<(&'static Assistant, &'static Route)> {
    routes().find(|(_, route)| route.id == id)
}

/// Only the links in these files may be opened.
pub fn is_known_link(link: &str) -> bool {
    let guides = ASSISTANTS.iter().filter_map(|assistant| assistant.export.as_ref()?.link.as_deref());
    guides.chain(routes().filter_map(|(_, route)| route.link.as_deref())).any(|known| known == link)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_parses_and_route_ids_are_unique() {
        for file in FILES {
            let assistant: Assistant = serde_yaml::from_str(file).unwrap();
            assert!(assistant.routes.iter().any(|route| route.id == assistant.id), "{}", assistant.id);
        }
        let ids: std::collections::BTreeSet<_> = routes().map(|(_, route)| &route.id).collect();
        assert_eq!(ids.len(), routes().count());
    }

    #[test]
    fn a_route_that_the_region_lacks_comes_last() {
        let first = |region| assistants(region).into_iter().find(|a| a.id == "gemini").unwrap().routes[0].kind;
        assert_eq!(first(Some("US")), BoxKind::Import);
        assert_ne!(first(Some("DE")), BoxKind::Import);
    }

    #[test]
    fn only_listed_links_open() {
        assert!(is_known_link("https://gemini.google.com/import"));
        assert!(!is_known_link("https://gemini.google.com/import.example.org"));
    }
}
