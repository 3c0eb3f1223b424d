//! The changes since an assistant was last given the profile. None of them is ever cut.

use super::parts::{Line, Paste, Wishes, assemble};
use super::prompts::Prompts;
use crate::text::one_line;

/// Each correction is the new text, then the one that it replaces. All have left before, or been released just now.
pub fn update(additions: &[String], corrections: &[(&str, &str)], to_forget: &[String], wishes: &Wishes) -> Paste {
    let prompts = Prompts::of(wishes.language);
    let corrections: Vec<String> =
        corrections.iter().map(|(new, old)| format!("{new} ({} {old})", prompts.instead_of)).collect();
    let mut lines = Vec::new();
    for (group, texts) in [additions, &corrections, to_forget].into_iter().enumerate() {
        for (rank, text) in texts.iter().enumerate() {
            let text = one_line(text);
            lines.extend(Line::wrapped(group, Some(prompts.update_headings[group]), rank, &text, wishes));
        }
    }
    assemble(&lines, Vec::new(), wishes)
}
