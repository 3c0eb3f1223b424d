//! Which sensitive topics a text touches.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::Topic;
use super::fold::Folded;
use super::words::Terms;

static TOPICS: LazyLock<Terms> = LazyLock::new(|| Terms::new(include_str!("../../../../assets/words/topics.txt")));

pub fn of(text: &str) -> BTreeSet<Topic> {
    TOPICS.find(&Folded::new(text)).iter().filter_map(|term| term.label.parse().ok()).collect()
}
