//! The person's own name.

use super::names::{self, Expect};
use super::scan::Scan;
use super::{Hit, han_names};
use crate::redact::Kind;

pub fn find(scan: &Scan, hits: &mut Vec<Hit>) {
    let cue = pattern!(
        r#"(?:((?:^|[\n.] ?|\b(?:my|user's|full|first|last|real|legal|preferred|given|family) |^[-*] \**)(?:sur|nick)?name(?:\**:\**| is|'s)|"#,
        r"\b(?:user is (?:named|called)|me llamo|mi nombre es|ich heisse|mein name ist|je m'appelle|mon nom est|me chamo|meu nome e)) |",
        r"(?:我|用户|本人)的?(?:名字|姓名|全名|真名)[是叫为:] ?|(?:^|我|用户)名?叫|^(?:姓名|名字|称呼): ?|(?:叫|称呼)我为?|被称为|",
        r"(\b(?:calls? me|goes by|go by|(?:be|being) (?:called|addressed as)|address (?:me|them|him|her|the user) as|sign (?:it|off) as|nenn mich|llamame) )|",
        r#"\b(?:i'm|i am|im|this is|soy|ich bin|je suis|sou [oa]|user is) |我是)"?"#
    );
    for found in cue.captures_iter(&scan.lower) {
        let start = found.get_match().end();
        let is_stated = found.get_match().as_str().contains("nam")
            || found.get(1).is_some()
            || found.get_match().as_str().contains(['叫', '名', '称']);
        let expect = if is_stated {
            Expect::Certain
        } else if found.get(2).is_some() {
            Expect::Possible
        } else {
            Expect::Unlikely
        };
        let latin = scan.word_at(start).and_then(|first| {
            let expect =
                if expect == Expect::Possible && scan.is_capitalised(first) { Expect::Certain } else { expect };
            names::name_at(scan, first, expect)
        });
        let ends_clause = |name: &std::ops::Range<usize>| {
            expect != Expect::Unlikely
                || scan.char_at(name.end).is_none_or(|next| !next.is_alphabetic() && next != '\'')
        };
        let name = latin
            .or_else(|| han_names::name_at(scan, start, expect))
            .filter(ends_clause)
            .filter(|name| !scan.lower[name.clone()].ends_with('人'));
        hits.extend(name.map(|name| Hit::new(Kind::Name, name)));
    }
    if scan.mentions(&["申します", "名前は"]) {
        let japanese = pattern!(r"([一-鿿ァ-ー]{2,8})と申します|(?:^|私の)名前は([一-鿿ァ-ー]{2,8})");
        hits.extend(scan.captured(japanese).map(|name| Hit::new(Kind::Name, name)));
    }
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves};

    #[test]
    fn catches_the_name_however_it_is_given() {
        catches(
            Kind::Name,
            &[
                "User's name is ⟨Odile van der Meer⟩.",
                "Name: ⟨Tess Okafor⟩",
                "Prefers to be called ⟨Kit⟩",
                "Everyone calls me ⟨Kit⟩",
                "hi, I'm ⟨Marisol⟩ and I teach",
                "我叫⟨林晓⟩，是护士",
                "Ich heiße ⟨Jörg⟩",
                "⟨佐藤⟩と申します",
            ],
        );
    }

    #[test]
    fn leaves_other_things_with_names() {
        leaves(&[
            "I'm Brazilian",
            "The project name is Lantern",
            "Call me out when I am wrong",
            "我是高中老师",
            "我叫外卖很多",
        ]);
    }
}
