//! Other people's names, which give way to their roles.

use std::ops::Range;
use std::sync::LazyLock;

use super::names::{self, Expect};
use super::scan::Scan;
use super::{Cover, Hit, han_names};
use crate::redact::Kind;
use crate::redact::words::{GIVEN_NAMES, GRAMMAR, Term, Terms};
use crate::text::{is_han, is_kana};

pub static ROLES: LazyLock<Terms> = LazyLock::new(|| Terms::new(word_list!("roles")));

pub fn find(scan: &Scan, roles: &[Term], troubles: &[Term], hits: &mut Vec<Hit>) {
    // A name with no role beside it may be anybody's, so it takes a trouble or a private value to make it count.
    let private = hits.iter().filter(|hit| matches!(hit.kind, Kind::Contact | Kind::Address | Kind::GovernmentId));
    let mut signs: Vec<usize> =
        private.map(|hit| hit.range.start).chain(troubles.iter().map(|term| term.range.start)).collect();
    signs.sort_unstable();
    let is_exposed = |name: &Range<usize>| {
        let next = signs.get(signs.partition_point(|sign| *sign < name.end));
        next.is_some_and(|sign| sign - name.end <= 80 && !scan.breaks_sentence(name.end..*sign))
    };
    let mut names: Vec<_> =
        roles.iter().filter(|role| role.label != "other").flat_map(|role| beside(scan, role)).collect();
    let mut others: Vec<_> = (0..scan.words.len())
        .filter(|index| scan.is_capitalised(*index) && (!signs.is_empty() || names::is_title(scan.word(*index))))
        .filter(|index| {
            *index == 0
                || !scan.is_capitalised(index - 1)
                || scan.gap_before(*index) != Some(" ")
                || names::name_at(scan, index - 1, Expect::Unlikely).is_none()
        })
        .filter_map(|index| {
            names::name_at(scan, index, Expect::Unlikely).filter(|name| is_addressed(scan, index) || is_exposed(name))
        })
        .collect();
    if !scan.text.is_ascii() {
        others.extend(han_names::titled(scan));
        if !signs.is_empty() {
            let starts = pattern!(r"(?:^|[^一-鿿]|给|跟|和|帮|找|联系|听说|告诉|收件人|[组班司门队]的)")
                .find_iter(&scan.lower)
                .map(|lead| lead.end());
            others.extend(
                starts.filter_map(|start| han_names::name_at(scan, start, Expect::Unlikely)).filter(is_exposed),
            );
        }
    }
    names.extend(others.into_iter().filter(|name| !names::is_public_figure(scan, name)));
    hits.extend(names.into_iter().map(|name| Hit::new(Kind::Person, name)));
    hits.retain(|hit| hit.kind != Kind::Person || !names::is_pet(scan, &hit.range));
}

fn is_addressed(scan: &Scan, index: usize) -> bool {
    let is_acronym = scan.text[scan.words[index].clone()].bytes().all(|byte| byte.is_ascii_uppercase());
    let is_brand = matches!(
        scan.word(index + 1),
        "pepper" | "who" | "seuss" | "martens" | "robot" | "bean" | "marvel" | "strange" | "dalloway"
    );
    names::is_title(scan.word(index)) && !is_acronym && !is_brand && !matches!(scan.word(index), "sr" | "miss")
}

/// The names that stand next to a role: "my sister Anna", "Anna, my sister", "sons named Al and Bo".
fn beside(scan: &Scan, role: &Term) -> Vec<Range<usize>> {
    let link = pattern!(
        r#"^(?:((?:,? (?:who is |who's |is )?(?:named|called)|(?:'s|s')? names?(?: is| are|:)|,? (?:se llama|s'appelle|se chama|heisst|namens|llamad[oa]|chamad[oa])) "?|名?叫做?"?|的?名字[是叫])|"#,
        r"(?: is|,|:| -)? \(?|[(:の]|)"
    );
    let found = link.captures(scan.after(role.range.end, 32));
    let start = role.range.end + found.as_ref().map_or(0, |found| found.get_match().len());
    let gap = &scan.lower[role.range.end..start];
    let is_certain = found.is_some_and(|found| found.get(1).is_some())
        && !pattern!("^[我你他她外车]").is_match(scan.after(start, 3));
    let is_loose = role.label == "german" || matches!(gap, ", " | " is " | ": " | " - ");
    let latin = |start: usize| {
        let first = scan.word_at(start)?;
        let is_listed =
            GIVEN_NAMES.has(scan.word(first)) && scan.is_capitalised(first) || names::is_title(scan.word(first));
        // After an everyday word such as "client", a capital may as well start a firm's or a product's name.
        let is_owned = is_owned(scan, role);
        let name = names::name_at(scan, first, if is_certain { Expect::Certain } else { Expect::Possible })?;
        let is_enclosed =
            gap == ", " && scan.char_at(name.end) == Some(',') && scan.is_capitalised(first) && role.label != "german";
        // In lower case a name cannot be told from a word of a language that has no word list here.
        let is_readable = scan.is_capitalised(first)
            || pattern!(r"\b(?:my|our|her|his) ").is_match(scan.before(role.range.start, 24));
        (is_certain || is_listed || is_owned && is_readable && (!is_loose || is_enclosed)).then_some(name)
    };
    let expect = if is_certain && !gap.is_empty() { Expect::Certain } else { Expect::Possible };
    let han = || if gap == "の" { japanese_name(scan, start) } else { han_names::name_at(scan, start, expect) };
    let mut names: Vec<_> = latin(start).or_else(han).into_iter().collect();
    while let Some(end) = names
        .last()
        .map(|name| name.end)
        .filter(|_| names.len() < 6 && scan.lower[role.range.clone()].ends_with(['s', 'n']))
    {
        let next = pattern!(r"^(?: \([0-9]+\))?(?:,? and|,| &) ")
            .find(scan.after(end, 16))
            .and_then(|joint| scan.word_at(end + joint.end()));
        match next.and_then(|first| names::name_at(scan, first, Expect::Unlikely)) {
            Some(name) => names.push(name),
            None => break,
        }
    }
    let apposition = pattern!(
        r"(?:,| \(| is| -) ?(?:who is |who's )?(?:my|our|her|his|(?:the )?user's|mi|meine?|mon|ma|meu|minha|an?) (?:[a-z0-9-]+ ){0,2}$"
    );
    if let Some(lead) = apposition.find(scan.before(role.range.start, 48)) {
        let is_indefinite = lead.as_str().contains(" a ") || lead.as_str().contains(" an ");
        let before = |expect| names::name_before(scan, role.range.start - lead.len(), expect);
        let is_full = |name: &Range<usize>| !is_indefinite || scan.text[name.clone()].contains(' ');
        let name = before(Expect::Possible).filter(is_full).or_else(|| before(Expect::Unlikely));
        names.extend(name.filter(|name| {
            !names::is_public_figure(scan, name)
                && (scan.char_at(role.range.end).is_some_and(|next| ",)".contains(next))
                    || !lead.as_str().starts_with(',')
                    || scan.after(role.range.end, 6).starts_with(" from")
                    || scan.after(role.range.end, 4) == " at ")
        }));
    }
    names
}

fn japanese_name(scan: &Scan, start: usize) -> Option<Range<usize>> {
    let rest = scan.after(start, 24);
    let name = &rest[..rest.find(|letter| !is_han(letter)).unwrap_or(rest.len())];
    let is_name = (6..=12).contains(&name.len())
        && name.ends_with([
            '子', '美', '郎', '太', '介', '也', '香', '奈', '菜', '咲', '樹', '輔', '平', '一', '恵', '衣',
        ]);
    (is_name && !name.ends_with("様子") && !name.ends_with("調子")).then(|| start..start + name.len())
}

/// Whether a role is some particular person's: "my sister", not "a sister company" or "patient data".
pub fn is_owned(scan: &Scan, role: &Term) -> bool {
    let owner = pattern!(
        r"(?:\b(?:my|our|her|his|their|mi|mis|su|meine?[mnr]?|ihre?|seine?|mon|ma|mes|sa|meu|minha|seu|sua|has an?|have an?)|'s) (?:[a-z0-9-]+ ){0,2}$|\[$"
    );
    let before = scan.sentence_before(role.range.start);
    let is_first = before.trim_start_matches(['-', '*', ' ']).is_empty() || matches!(before, "a " | "the ");
    let starts_with_owner = scan.lower[role.range.clone()].starts_with("mein");
    let is_east_asian = scan.char_at(role.range.start).is_some_and(|letter| is_han(letter) || is_kana(letter));
    let is_direct = |owner: regex::Match| {
        owner.as_str().split(' ').skip(1).all(|word| matches!(word, "a" | "an") || !GRAMMAR.is("function", word))
    };
    is_first || starts_with_owner || is_east_asian || owner.find(before).is_some_and(is_direct)
}

/// Where a name stands beside its role, only the role is left.
pub fn leave_roles(scan: &Scan, roles: &[Term], hits: &mut Vec<Hit>) {
    let longer = Cover::of(hits.iter().filter(|hit| hit.kind == Kind::Person));
    let is_part = |name: &Range<usize>| {
        longer.holds(&(name.start..name.end + 1)) || name.start > 0 && longer.holds(&(name.start - 1..name.end))
    };
    hits.retain(|hit| hit.kind != Kind::Person || !is_part(&hit.range));
    for hit in hits.iter_mut().filter(|hit| hit.kind == Kind::Person) {
        let Range { start, end } = hit.range;
        let next = roles.partition_point(|role| role.range.start < end);
        let earlier = roles[..next]
            .last()
            .filter(|role| role.label != "other" && role.range.end <= start && start - role.range.end <= 16);
        let later = roles.get(next).filter(|role| role.label != "other" && role.range.start - end <= 32);
        let is_listed = pattern!(r"^(?: \([0-9]+\))?(?:,? and|,| &) [A-Z\x01]").is_match(scan.cased_after(end, 16));
        let cut = if let Some(role) = earlier {
            let closing = |mark| end + usize::from(scan.char_at(end) == Some(mark));
            match &scan.lower[role.range.end..start] {
                _ if is_listed && scan.lower[role.range.clone()].ends_with('s') => None,
                "" | " " | " named " | " called " | "の" => Some(role.range.end..end),
                ", " => Some(role.range.end..closing(',')),
                " (" | "(" if closing(')') > end => Some(role.range.end..end + 1),
                _ => None,
            }
        } else {
            None
        };
        let is_named = |role: &&Term| {
            pattern!(r"nam|call|叫|llam|appel|heiss|chama|^ is $|^: $").is_match(&scan.lower[role.range.end..start])
        };
        let is_apposed = |role: &&Term| {
            pattern!(r"^(?:,| \(| is) ?(?:my|our|(?:the )?user's) (?:[a-z]+ )?$")
                .is_match(&scan.lower[end..role.range.start])
        };
        let role = earlier.filter(|role| cut.is_some() || is_named(role)).or(later.filter(is_apposed));
        if let Some(role) = role {
            hit.role = Some(scan.original(&role.range).to_lowercase());
            hit.replacement = cut.is_some().then(String::new);
            hit.range = cut.unwrap_or(start..end);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves, screened};

    #[test]
    fn a_named_person_becomes_their_role() {
        assert_eq!(screened("User's wife, Anneliese, is a vet."), "User's wife is a vet.");
        assert_eq!(screened("Has a daughter named Ngozi who loves chess"), "Has a daughter who loves chess");
        assert_eq!(screened("我同事王晓梅下周过生日"), "我同事下周过生日");
    }

    #[test]
    fn catches_names_by_role_title_or_trouble() {
        catches(
            Kind::Person,
            &[
                "my manager ⟨priya⟩ wants the deck",
                "⟨Tomasz Wielgosz⟩, my neighbour, keeps bees",
                "Has two sons, ⟨Felix⟩ and ⟨Jonas⟩",
                "ask ⟨Dr. Okonjo⟩ about it",
                "⟨Marisol⟩ is getting divorced",
                "meine Schwester ⟨Katrin⟩ kommt morgen",
                "mi hermano se llama ⟨Iñaki⟩",
                "我女儿叫⟨朵朵⟩",
                "⟨李阿姨⟩每周来两次",
                "同僚の⟨田中⟩さんに聞く",
            ],
        );
    }

    #[test]
    fn leaves_pets_products_and_public_figures() {
        leaves(&[
            "Has a dog called Pixel and a cat named Oliver",
            "Marie Curie died of anaemia",
            "Visits her mother Sundays",
            "My partner is Spanish",
            "The package manager Homebrew is slow",
            "meine Schwester Geburtstag hat",
            "我妈周末来，女儿高中毕业了",
        ]);
    }
}
