//! Tells the scripts apart that are written without spaces.

pub fn is_han(letter: char) -> bool {
    matches!(letter, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
}

pub fn is_kana(letter: char) -> bool {
    matches!(letter, '\u{3005}'..='\u{3007}' | '\u{3041}'..='\u{30ff}')
}

pub fn is_unspaced(letter: char) -> bool {
    is_han(letter) || is_kana(letter)
}
