//! The plain differences that no model may overrule: numbers, dates, names and negation.

use std::collections::BTreeSet;

use super::normalised;
use super::synonyms::in_usual_words;
use crate::redact::city_at;
use crate::text::is_unspaced;

const NUMBERS: [&str; 13] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
const HAN_DIGITS: &str = "零一二三四五六七八九";
const CALENDAR: [&str; 19] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];
const NEGATIONS: [&str; 27] = [
    "not", "no", "never", "dont", "doesnt", "isnt", "cant", "cannot", "wont", "hasnt", "without", "nicht", "kein",
    "keine", "nie", "nunca", "pas", "jamais", "não", "不", "没", "沒", "别", "別", "无", "未", "勿",
];
/// Like a negation, these part what is wanted from what is not.
const CONTRASTS: [&str; 7] = ["than", "instead", "over", "dislike", "hate", "statt", "非"];
/// Who is speaking, and words that only hold a sentence together.
const FILLER: [&str; 19] = [
    "i", "im", "ive", "am", "is", "are", "have", "has", "my", "their", "the", "a", "an", "user", "users", "我", "用",
    "户", "的",
];
/// Capitalised, but nobody's name.
const NOT_NAMES: [&str; 4] = ["i", "im", "user", "users"];

pub struct Wording {
    /// Words, and single Han characters.
    words: BTreeSet<String>,
    numbers: BTreeSet<String>,
    names: BTreeSet<String>,
    /// Chinese has no capitals to tell a name by, so its towns come from a list.
    towns: BTreeSet<String>,
    is_negated: bool,
    /// The words in order, without filler or a final "s".
    gist: Vec<String>,
}

impl Wording {
    pub fn of(text: &str) -> Self {
        let plain = normalised(&in_usual_words(text));
        let spaced: String = plain
            .chars()
            .flat_map(|c| if is_unspaced(c) { [' ', c, ' '] } else { ['\0', c, '\0'] })
            .filter(|c| *c != '\0')
            .collect();
        let mut words: BTreeSet<String> = spaced.split_whitespace().map(str::to_owned).collect();
        let is_negated = words.iter().any(|word| NEGATIONS.contains(&word.as_str()));
        words.retain(|word| !NEGATIONS.contains(&word.as_str()));
        let dates = words.iter().filter_map(|word| CALENDAR.iter().find(|name| word.trim_end_matches('s') == **name));
        let numbers = numbers(&plain).chain(dates.map(|name| name.to_string())).collect();
        let gist = spaced.split_whitespace().filter(|word| !FILLER.contains(word));
        let gist =
            gist.map(|word| word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word).to_owned()).collect();
        let towns = plain.char_indices().filter_map(|(at, _)| city_at(&plain[at..])).map(str::to_owned).collect();
        Self { numbers, names: names(text), towns, words, is_negated, gist }
    }

    /// "I live in Graz" and "User lives in Graz".
    pub fn differs_only_in_voice(&self, other: &Self) -> bool {
        !self.gist.is_empty() && self.gist == other.gist
    }

    /// The share of the longer text's words that the other has too.
    pub fn overlap(&self, other: &Self) -> f32 {
        self.words.intersection(&other.words).count() as f32 / self.words.len().max(other.words.len()).max(1) as f32
    }

    pub fn differs_from(&self, other: &Self) -> bool {
        let has_own = |own: &BTreeSet<String>, others: &BTreeSet<String>| !own.is_subset(others);
        let shared = self.words.intersection(&other.words).count();
        let is_near_copy = self.overlap(other) >= 0.6;
        let numbers = [has_own(&self.numbers, &other.numbers), has_own(&other.numbers, &self.numbers)];
        let names = [has_own(&self.names, &other.words), has_own(&other.names, &self.words)];
        // A paraphrase may spell out what the other only implies, so one side's extra counts only in a near copy.
        numbers == [true; 2]
            || (has_own(&self.towns, &other.towns) && has_own(&other.towns, &self.towns))
            || (is_near_copy && (numbers[1] || names[1] || self.is_negated != other.is_negated))
            || (names == [true; 2] && shared > 1)
            || self.swaps_sides_with(other)
    }

    /// "Tea rather than coffee" and "coffee, not tea".
    fn swaps_sides_with(&self, other: &Self) -> bool {
        let crosses =
            |[wanted, _]: &[BTreeSet<&str>; 2], [_, unwanted]: &[BTreeSet<&str>; 2]| !wanted.is_disjoint(unwanted);
        self.sides().zip(other.sides()).is_some_and(|(own, others)| crosses(&own, &others) && crosses(&others, &own))
    }

    /// The words that stand only before a contrast, and those only after it.
    fn sides(&self) -> Option<[BTreeSet<&str>; 2]> {
        let is_contrast = |word: &String| NEGATIONS.contains(&word.as_str()) || CONTRASTS.contains(&word.as_str());
        let prefers_to = || {
            let verb = self.gist.iter().position(|word| word == "prefer")?;
            self.gist.iter().rposition(|word| word == "to").filter(|to| *to > verb + 1)
        };
        let at = self.gist.iter().position(is_contrast).or_else(prefers_to)?;
        let [before, after] =
            [&self.gist[..at], &self.gist[at + 1..]].map(|side| BTreeSet::from_iter(side.iter().map(String::as_str)));
        Some([&before - &after, &after - &before])
    }
}

/// Hours are taken on a twelve-hour clock, so that 18:00 and 6 pm agree.
fn numbers(plain: &str) -> impl Iterator<Item = String> {
    let digits = plain.split(|c: char| !(c.is_ascii_digit() || ".,:".contains(c))).filter(|run| !run.is_empty());
    let written = digits.flat_map(|run| match run.split_once(':') {
        Some((hour, minute)) => vec![
            hour.parse().map_or(0, |hour: u32| (hour + 11) % 12 + 1).to_string(),
            minute.trim_start_matches('0').into(),
        ],
        None => vec![run.replace(",0", "0").replace(',', ".").trim_start_matches('0').to_owned()],
    });
    // "One" and 一 are mostly articles.
    let spelt = plain.split(' ').filter_map(|word| NUMBERS.iter().position(|number| *number == word));
    let han = plain
        .split(|c| !HAN_DIGITS.contains(c) && !"两兩十百千".contains(c))
        .filter(|run| !run.is_empty())
        .map(han_number);
    written
        .filter(|number| !number.is_empty())
        .chain(spelt.chain(han).filter(|number| *number > 1).map(|number| number.to_string()))
}

fn han_number(run: &str) -> usize {
    let (mut total, mut digit) = (0usize, None);
    for letter in run.chars() {
        match "十百千".chars().position(|unit| unit == letter) {
            Some(power) => total = total.saturating_add(digit.take().unwrap_or(1) * 10usize.pow(power as u32 + 1)),
            None => digit = Some(HAN_DIGITS.chars().position(|other| other == letter).unwrap_or(2)),
        }
    }
    total.saturating_add(digit.unwrap_or(0))
}

/// Capitalised words that start neither a sentence nor a label's value.
fn names(text: &str) -> BTreeSet<String> {
    let clauses = text.split(['.', ':', '：', ';', '!', '?']);
    let words = clauses.flat_map(|clause| {
        clause
            .split(|c: char| !c.is_alphanumeric() || is_unspaced(c))
            .skip_while(|word| word.is_empty() && clause.starts_with(' '))
            .skip(1)
    });
    let capitalised = words.filter(|word| word.starts_with(char::is_uppercase)).map(normalised);
    capitalised.filter(|word| !NOT_NAMES.contains(&word.as_str())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn differs(held: &str, incoming: &str) -> bool {
        Wording::of(held).differs_from(&Wording::of(incoming))
    }

    #[test]
    fn numbers_dates_names_and_negations_differ() {
        assert!(differs("Has two children", "Is a parent of 3"));
        assert!(differs("每周跑三次", "每周跑步 5 次"));
        assert!(differs("Swims on Mondays", "Goes swimming every Friday"));
        assert!(differs("Has a cat called Fig", "Has a cat called Plum"));
        assert!(differs("住在洛阳", "现居地：绵阳市"));
        assert!(differs("Eats fish", "Never eats fish"));
        assert!(differs("我吃辣", "我不吃辣"));
    }

    #[test]
    fn swapped_sides_differ() {
        assert!(differs("Prefers tea to coffee", "Prefers coffee to tea"));
        assert!(differs("Wants tabs rather than spaces", "Indent with spaces, not tabs"));
        assert!(differs("爱吃面，不爱吃饭", "爱吃饭，不爱吃面"));
        assert!(!differs("Prefers tabs to spaces", "Indent with tabs instead of spaces"));
    }

    #[test]
    fn voice_alone_is_no_difference() {
        let same = |one, other| Wording::of(one).differs_only_in_voice(&Wording::of(other));
        assert!(same("I live in Graz", "The user lives in Graz.") && same("我对花粉过敏", "用户对花粉过敏"));
        assert!(!same("Prefers tea to coffee", "Prefers coffee to tea") && !same("Lived in Graz", "Lives in Graz"));
    }

    #[test]
    fn other_spellings_do_not() {
        assert!(!differs("Has two children", "Is a parent of 2"));
        assert!(!differs("Stops work at 18:00", "Finishes by 6 pm"));
        assert!(!differs("今年三十五岁", "年龄：35"));
        assert!(!differs("Is vegetarian", "Does not eat meat"));
    }
}
