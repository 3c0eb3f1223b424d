//! Lightly tidies the person's own words: no filler at the edges, and no chat spelling.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::text::{is_unspaced, one_line, pattern};

const SPELLINGS: [(&str, &str); 24] = [
    ("i", "I"),
    ("im", "I'm"),
    ("ive", "I've"),
    ("dont", "don't"),
    ("doesnt", "doesn't"),
    ("didnt", "didn't"),
    ("cant", "can't"),
    ("wont", "won't"),
    ("isnt", "isn't"),
    ("havent", "haven't"),
    ("thats", "that's"),
    ("youre", "you're"),
    ("weve", "we've"),
    ("hes", "he's"),
    ("shes", "she's"),
    ("bc", "because"),
    ("cuz", "because"),
    ("yr", "year"),
    ("yrs", "years"),
    ("u", "you"),
    ("ur", "your"),
    ("pls", "please"),
    ("plz", "please"),
    ("w/", "with"),
];
/// "im" is German, "i" is Italian and "u" is Spanish, so spellings are mended only in what is not one of these.
static FOREIGN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)\b(?:ich|und|der|das|nicht|ist|mein\w*|wir|mit|seit|eine?n?|que|por|para|una|je|les|et|não|uma)\b|[äöüßñ]|(?-i:\w im \p{Lu})",
    )
});
static ENGLISH: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)\b(?:the|and|my|to|for|is|it|with|a|of|on|at|but|because|what|how|you|i)\b"));
static OPENING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)^(?:[\s,.;:!?\-–—)，。；：！？、）]|(?:btw|by the way|fyi|also|and|but|so|oh|ok|okay|well|anyway|plus|because|bc|cuz|cause|cos",
        r"|ugh|lol|yeah|yes|hi|hey|honestly|actually|for context|context|note that|just so you know|remember that|given that",
        r"|übrigens|und|aber|ach ja|por cierto|pero|porque|y|au fait|mais|aliás|mas)(?:[\s,:]+)",
        r"|对了|對了|顺便说一?下|順便說一?下|另外|还有[，,]|话说|因为|因為|而且|但是|不过|其实|毕竟|哦|唉|哎|ちなみに)+",
    ))
});
static CLOSING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)(?:[\s,.;:!?\-–—(，。；：！？、（…~]|\s(?:btw|lol|lmao|haha|tbh|fyi|though|tho|thanks|thx|otherwise|by the way|and|but|so|because|bc|cuz|und|y)",
        r"|哈哈+|[啊呀嘛哦啦])+$",
    ))
});
static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"(^|\s)(w/|[A-Za-z]+)(['’][a-z]+)?(\S*)"));

/// `message` is what the words were cut from, which tells their language better than they do.
pub fn tidied(words: &str, message: &str) -> String {
    let mut text = CLOSING.replace(&OPENING.replace(&one_line(words), ""), "").into_owned();
    let may_be_german = text.contains(" im ") && !ENGLISH.is_match(message);
    if !FOREIGN.is_match(message) && !may_be_german && !text.contains(is_unspaced) {
        text = WORD.replace_all(&text, respelt).into_owned();
    }
    for (open, close) in [('(', ')'), ('（', '）')] {
        match (text.contains(open), text.contains(close)) {
            (true, false) => text.push(close),
            (false, true) => text = text.replace(close, ""),
            _ => {}
        }
    }
    capitalised(&text)
}

fn respelt(word: &Captures) -> String {
    let is_bare =
        word[4].chars().all(|letter| ",;".contains(letter)) && !word[2].chars().skip(1).any(char::is_uppercase);
    let mended = SPELLINGS.iter().find(|(typed, _)| is_bare && word[2].eq_ignore_ascii_case(typed) && &word[2] != "U");
    let ending = word.get(3).map_or("", |ending| ending.as_str());
    format!("{}{}{ending}{}", &word[1], mended.map_or(&word[2], |(_, proper)| proper), &word[4])
}

/// A first word such as "iPhone" or a path keeps its case.
fn capitalised(text: &str) -> String {
    let first_word = text.split(' ').next().unwrap_or_default();
    let mut letters = text.chars();
    match letters.next() {
        Some(first) if first_word.chars().all(|c| c.is_lowercase() || "'’,-".contains(c)) => {
            first.to_uppercase().chain(letters).collect()
        }
        _ => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    fn tidied(words: &str) -> String {
        super::tidied(words, words)
    }

    #[test]
    fn another_languages_words_are_not_respelt_as_english() {
        assert_eq!(tidied("spiele cello im orchester"), "Spiele cello im orchester");
        assert_eq!(super::tidied("im winter nie", "ich fahre rad, im winter nie"), "Im winter nie");
        assert_eq!(tidied("no nuts because im allergic"), "No nuts because I'm allergic");
    }

    #[test]
    fn filler_and_chat_spelling_go_and_the_words_stay() {
        assert_eq!(tidied("btw im vegan, been 6 yrs lol"), "I'm vegan, been 6 years");
        assert_eq!(tidied("and i dont drive."), "I don't drive");
        assert_eq!(tidied("对了，我不吃辣啊。"), "我不吃辣");
        assert_eq!(tidied("ich wohne im Allgäu"), "Ich wohne im Allgäu");
        assert_eq!(tidied("Lampe im Flur"), "Lampe im Flur");
        assert_eq!(tidied("iPhone only (since 2019"), "iPhone only (since 2019)");
    }
}
