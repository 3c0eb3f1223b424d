//! What a stretch of characters looks like, apart from its surroundings.

use crate::redact::words::{COMMON_WORDS, GRAMMAR};

pub fn digits(text: &str) -> Vec<u32> {
    text.chars().filter_map(|letter| letter.to_digit(10)).collect()
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_year(text: &str) -> bool {
    text.len() == 4 && text.parse().is_ok_and(|year: u32| (1900..2100).contains(&year))
}

/// A date, perhaps with the hour after it, or a span of years.
pub fn is_date(lower: &str) -> bool {
    let date = pattern!(
        r"^\(?(?:(?:19|20)[0-9]{2}[./-][01]?[0-9](?:[./-][0-3]?[0-9](?:[t ][0-9]{1,2})?)?|",
        r"[0-3]?[0-9][./-][0-3]?[0-9][./-](?:19[0-9]|20[0-3])[0-9](?: [0-9]{1,2})?|[0-3]?[0-9]/[0-9]{1,2}(?:/[0-9]{2})?|",
        r"(?:(?:19|20)[0-9]{2}(?: ?[/-] ?| ))+(?:19|20)?[0-9]{2})$"
    );
    date.is_match(lower)
}

fn letter_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|run| !run.is_empty())
}

/// A standard, an algorithm or a product with its number: `sha256`, `argon2id`, `12-character`.
pub fn is_technical(lower: &str) -> bool {
    let is_plain = lower.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-./+ ".contains(&byte));
    let is_known = |run| GRAMMAR.is("technical", run);
    let runs = letter_runs(lower).count();
    lower == "1password"
        || is_plain && (1..=3).contains(&runs) && digits(lower).len() <= 4 && letter_runs(lower).all(is_known)
}

/// Stands for a secret and is none: `${TOKEN}`, `<your-key>`, `os.environ`, `xxxx`.
pub fn is_stand_in(text: &str) -> bool {
    let stand_in = pattern!(
        r"^(?:\$[{(]|\$[A-Z_]+$|[<{]|%[A-Za-z_]+%|[A-Z]+(?:_[A-Z]+)+$|[*x•.X_-]+$)|",
        r"(?i-u:^your[_-]|[_-]here$|^(?:os|process|env|self|this|config|settings|secrets|req|request)\.|getenv|xxxx)|\.\.\.$"
    );
    stand_in.is_match(text)
}

/// A link, a path or a file's name.
pub fn is_location(lower: &str) -> bool {
    let location = pattern!(
        r"://|^[~.]?/|^[a-z]:\\|^[a-z0-9_.@/-]+\.(?:com|org|net|io|dev|app|cn|de|js|ts|py|rs|go|rb|php|sh|md|txt|json|",
        r"ya?ml|toml|env|conf|html|css|csv|pdf|docx?|xlsx?|zip|png|jpg|pem|kdbx)(?:/|$)"
    );
    location.is_match(lower)
}

/// Whether letters and digits follow each other as a generator would put them, not as words do.
pub fn is_random(text: &str) -> bool {
    let class = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_uppercase());
    let kept: Vec<u8> = text.bytes().filter(u8::is_ascii_alphanumeric).collect();
    let changes = kept.windows(2).filter(|pair| class(&pair[0]) != class(&pair[1])).count();
    changes * 4 >= kept.len() && letters_in_words(text) * 2 < kept.len()
}

/// How many letters belong to English words, in `snake_case` and `camelCase` too.
fn letters_in_words(text: &str) -> usize {
    let parts = pattern!(r"[A-Z]?[a-z]{2,}|[A-Z]{3,}").find_iter(text).map(|part| part.as_str());
    parts.filter(|part| part.len() > 2 && COMMON_WORDS.has(&part.to_ascii_lowercase())).map(str::len).sum()
}
