//! Whether anything is left of a claim once its private parts are gone.

use std::sync::LazyLock;

use super::fold::Folded;
use super::words::Terms;

static FRAMES: LazyLock<Terms> = LazyLock::new(|| Terms::new(word_list!("frames")));

/// Whether the text has a placeholder, and otherwise only the words that introduce one.
pub fn is_lost(text: &str) -> bool {
    if !text.contains('[') {
        return false;
    }
    let folded = Folded::new(text);
    let letters = |text: &str| text.chars().filter(|letter| letter.is_alphabetic()).count();
    let framing: usize = FRAMES.find(&folded).into_iter().map(|term| letters(&folded.lower[term.range])).sum();
    !folded.placeholders.is_empty() && framing == letters(&folded.lower)
}
