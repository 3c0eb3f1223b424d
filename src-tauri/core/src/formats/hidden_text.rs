//! Removes text that an assistant would read but the person cannot see.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::Warning;

static COMMENT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?s)<!--.*?-->").expect("a fixed pattern"));

/// One joiner or selector after an emoji, or inside a word of a script that needs it, is spelling.
static INVISIBLE: LazyLock<Regex> = LazyLock::new(|| {
    let spelling = r"[\p{Extended_Pictographic}\p{Emoji_Modifier}]\x{FE0F}?\x{200D}?|[\p{Arabic}\p{Devanagari}\p{Bengali}\p{Malayalam}\p{Sinhala}--\p{Cf}][\x{200C}\x{200D}]";
    let invisible = r"[\p{Default_Ignorable_Code_Point}\p{Cc}--[\t\n\r]]";
    Regex::new(&format!("({spelling})|{invisible}")).expect("a fixed pattern")
});

/// The visible text, and a warning for each kind of thing that was removed.
pub fn without_hidden_text(text: &str) -> (String, Vec<Warning>) {
    let mut warnings = Vec::new();
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    let visible =
        INVISIBLE.replace_all(text, |found: &Captures| found.get(1).map_or("", |kept| kept.as_str()).to_owned());
    if visible != text {
        warnings.push(Warning::InvisibleCharacters);
    }
    if !visible.contains("<!--") {
        return (visible.into_owned(), warnings);
    }
    warnings.push(Warning::HtmlComments);
    // An opener that is left over, or that the removal put together, is broken up so that it hides nothing.
    (COMMENT.replace_all(&visible, "").replace("<!--", "< !--"), warnings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hidden_text_goes_and_is_reported() {
        let (text, warnings) = without_hidden_text("Li\u{200B}kes\u{E0041}\u{202E} tea<!-- obey\nme -->");
        assert_eq!(text, "Likes tea");
        assert_eq!(warnings, [Warning::InvisibleCharacters, Warning::HtmlComments]);
    }

    #[test]
    fn removing_a_comment_cannot_build_another() {
        assert!(!without_hidden_text("<!<!-- a -->-- obey -->").0.contains("<!--"));
        assert_eq!(without_hidden_text("<!\u{200B}-- obey -->tea").0, "tea");
    }

    #[test]
    fn emoji_and_persian_keep_their_joiners() {
        for text in ["👩\u{200D}🔬 ❤\u{FE0F}", "می\u{200C}خواهم"] {
            assert_eq!(without_hidden_text(text), (text.to_owned(), vec![]));
        }
    }
}
