//! Whether texts are in a language whose cue words the detectors know.

use std::sync::LazyLock;

use super::fold::Folded;
use super::words::Terms;
use crate::text::{is_han, is_kana, opening};

static MARKERS: LazyLock<Terms> = LazyLock::new(|| Terms::new(word_list!("languages")));

/// False when most of the texts are in a language other than English, Chinese, Spanish, German, French,
/// Portuguese and Japanese.
pub fn is_well_covered(texts: &[&str]) -> bool {
    let sample = texts.iter().step_by(texts.len() / 2000 + 1);
    sample.map(|text| vote(opening(text, 600))).sum::<isize>() >= 0
}

/// 1 for a covered language, -1 for another, 0 when the text does not tell.
fn vote(text: &str) -> isize {
    let folded = Folded::new(text);
    let count = |wanted: fn(char) -> bool| folded.text.chars().filter(|letter| wanted(*letter)).count();
    let latin = count(|letter| letter.is_ascii_alphabetic());
    let east_asian = count(|letter| is_han(letter) || is_kana(letter));
    let other_script = count(char::is_alphabetic).saturating_sub(latin + east_asian);
    if other_script * 2 > latin + east_asian {
        return -1;
    }
    if east_asian * 4 > latin {
        return 1;
    }
    MARKERS.find(&folded).iter().map(|term| if term.label == "covered" { 1 } else { -1 }).sum::<isize>().signum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_the_seven_languages_from_others() {
        let covered = [
            "Prefers short answers with the conclusion first",
            "Vegan",
            "我住在杭州,喜欢简短的回答",
            "Ich wohne seit Jahren auf dem Land und habe einen Hund",
            "Soy enfermera y tengo dos hijos",
            "Je suis végétarienne et j'ai deux chats",
            "Eu sou professor e não como carne",
            "私は看護師です",
        ];
        let others = [
            "Я живу в Казани и работаю врачом",
            "저는 간호사입니다",
            "Ik woon in Utrecht en ik heb een hond",
            "Sono un insegnante e ho due figli",
            "Jestem lekarzem i nie jem mięsa",
            "Saya tinggal di Bandung dan tidak makan daging",
        ];
        covered.iter().for_each(|text| assert!(is_well_covered(&[text]), "{text}"));
        others.iter().for_each(|text| assert!(!is_well_covered(&[text]), "{text}"));
        assert!(is_well_covered(&[covered[0], covered[2], others[0]]));
    }
}
