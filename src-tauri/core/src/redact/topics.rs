//! Which sensitive topics a text touches.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::Topic;
use super::fold::Folded;
use super::words::Terms;

pub static TOPICS: LazyLock<Terms> = LazyLock::new(|| Terms::new(word_list!("topics")));

pub fn of(text: &str) -> BTreeSet<Topic> {
    TOPICS.find(&Folded::new(text)).iter().filter_map(|term| term.label.parse().ok()).collect()
}
