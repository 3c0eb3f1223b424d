//! Values that were found once, and are from then on recognised without their cue.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::Kind;
use super::detect::Hit;
use super::fold::Folded;
use super::words::Searcher;

#[derive(Default)]
pub struct Known {
    values: BTreeMap<String, Kind>,
    searcher: OnceLock<(Searcher, Vec<Kind>)>,
}

impl Known {
    pub fn add(&mut self, kind: Kind, value: &str) {
        if value.len() >= 3 {
            self.values.insert(value.to_ascii_lowercase(), kind);
            self.searcher = OnceLock::new();
        }
    }

    pub fn find(&self, folded: &Folded, hits: &mut Vec<Hit>) {
        let build = || (Searcher::new(self.values.keys().map(String::as_str)), self.values.values().copied().collect());
        let (searcher, kinds) = self.searcher.get_or_init(build);
        let found = searcher.find(&folded.lower).filter(|(range, _)| folded.is_whole(range));
        hits.extend(found.map(|(range, index)| Hit::new(kinds[index], range)));
    }
}
