//! Gives the commonest words of saved memories one spelling before the judge sees them. It reads the rarer synonyms in
//! pieces ("con-ci-se"), and takes any swapped word that it does not know for a changed value.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::text::pattern;

const SYNONYMS: [(&str, &str); 7] = [
    ("short", r"\b(?:concise|brief|succinct|terse)\b"),
    ("detailed", r"\b(?:thorough|in-depth)\b"),
    ("answers", r"\b(?:responses|replies)\b"),
    ("answer", r"\b(?:response|reply)\b"),
    ("简短", "简洁|简明|精炼|簡潔|簡短"),
    ("详细", "详尽|詳盡|詳細"),
    ("回答", "回复|答复|回覆|答覆"),
];

static ANY: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!("(?i)({})", SYNONYMS.map(|(_, others)| others).join(")|("))));

pub fn in_usual_words(text: &str) -> String {
    let usual = |found: &Captures| {
        let matched = SYNONYMS.iter().zip(found.iter().skip(1)).find(|(_, group)| group.is_some());
        matched.map_or("", |((usual, _), _)| usual)
    };
    ANY.replace_all(text, usual).into_owned()
}
