//! Whether anything is left of a claim once its private parts are gone.

use std::sync::LazyLock;

use super::detect::ROLES;
use super::fold::Folded;
use super::words::Terms;

static FRAMES: LazyLock<Terms> = LazyLock::new(|| Terms::new(word_list!("frames")));

/// Whether the text has a placeholder, and otherwise only the words that introduce one.
pub fn is_lost(text: &str) -> bool {
    if !text.contains('[') {
        return false;
    }
    let folded = Folded::new(text);
    let mut frame = FRAMES.find(&folded);
    // "Has a sister who [private detail]" still tells of a sister; "Sister's phone is [contact]" was not about that.
    if !pattern!(r"\b(?:has|have|with)\b|有").is_match(&folded.lower) {
        frame.extend(ROLES.find(&folded).into_iter().filter(|role| role.label != "other"));
    }
    let mut is_framing = vec![false; folded.lower.len()];
    frame.into_iter().for_each(|term| is_framing[term.range].fill(true));
    !folded.placeholders.is_empty()
        && folded.lower.char_indices().all(|(at, letter)| is_framing[at] || !letter.is_alphabetic())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_around_a_placeholder_says_nothing() {
        let lost =
            ["Lives in [city]", "User's sister [private detail].", "用户住在[城市]", "My wifi password is [password]"];
        let kept = ["Works as a nurse at [employer]", "Has a sister who [private detail]", "Lives in a [small] flat"];
        lost.iter().for_each(|text| assert!(is_lost(text), "{text}"));
        kept.iter().for_each(|text| assert!(!is_lost(text), "{text}"));
    }
}
