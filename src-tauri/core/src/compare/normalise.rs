//! The form in which two texts count as identical.

use unicode_normalization::UnicodeNormalization;

use crate::text::is_unspaced;

/// Folds case, width, punctuation and spacing. Signs that carry meaning stay: `C++`, `1.5`, `-5`, `€`.
///
/// Libraries hold hashes of this form, so any change to it would let erased claims return.
pub fn normalised(text: &str) -> String {
    let letters: Vec<char> = text.nfkc().flat_map(char::to_lowercase).filter(|c| !matches!(c, '\'' | '’')).collect();
    let mut folded = String::with_capacity(text.len());
    let mut gap = false;
    for (at, &letter) in letters.iter().enumerate() {
        let before = at.checked_sub(1).map_or(' ', |previous| letters[previous]);
        let in_number = letters.get(at + 1).is_some_and(char::is_ascii_digit)
            && (before.is_ascii_digit() && matches!(letter, '.' | ',' | ':' | '/') || before == ' ' && letter == '-');
        if separates(letter) && !in_number {
            gap = true;
            continue;
        }
        if gap && !is_unspaced(letter) && folded.chars().next_back().is_some_and(|last| !is_unspaced(last)) {
            folded.push(' ');
        }
        folded.push(letter);
        gap = false;
    }
    folded
}

fn separates(letter: char) -> bool {
    match letter {
        '+' | '#' | '%' | '$' | '<' | '>' | '=' => false,
        '¡' | '¿' | '«' | '»' | '·' | '・' | '\u{2000}'..='\u{206f}' | '\u{feff}' => true,
        '\u{3000}'..='\u{303f}' => !letter.is_alphanumeric(),
        _ => letter.is_ascii_punctuation() || letter.is_whitespace() || letter.is_control(),
    }
}

#[cfg(test)]
mod tests {
    use super::normalised;

    #[test]
    fn the_form_that_libraries_hash_is_fixed() {
        assert_eq!(normalised("  Doesn’t eat   MEAT, ever. "), "doesnt eat meat ever");
        assert_eq!(normalised("我用 Ｐｙｔｈｏｎ ３．１２，不用 Go。"), "我用python 3.12不用go");
        assert_eq!(normalised("Runs 5 km, 3-4 times a week"), "runs 5 km 3 4 times a week");
    }

    #[test]
    fn signs_that_carry_meaning_stay() {
        for (one, other) in [("C++", "C#"), ("1.5", "15"), ("1.5", "1-5"), ("UTC -5", "UTC 5"), ("$9", "€9")] {
            assert_ne!(normalised(one), normalised(other));
        }
    }
}
