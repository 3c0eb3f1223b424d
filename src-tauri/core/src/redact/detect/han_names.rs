//! Where a Chinese or Japanese name starts and ends, in text that has no spaces to tell.

use std::ops::Range;
use std::sync::LazyLock;

use super::names::Expect;
use super::scan::Scan;
use crate::redact::words::{Classes, HAN_NAME_CHARACTERS, HAN_WORDS};
use crate::text::is_han;

static SURNAMES: LazyLock<Classes> = LazyLock::new(|| Classes::new(word_list!("han-surnames")));

/// Characters that follow a name far more often than they end one.
const AFTER_NAMES: &str = "的了是在和跟与说有要会也都就又还把被给让从对到去来得最上下不没很太这那他她我你们吗呢吧啊因已刚正想能今昨前现每总老才却并患查做住欠借怀离确生打发找问叫请帮用过一家为于同向比当出";

fn is_name_character(letter: char) -> bool {
    is_han(letter) && HAN_NAME_CHARACTERS.has(letter.encode_utf8(&mut [0; 4]))
}

pub fn is_surname(text: &str) -> bool {
    SURNAMES.is("chinese", text)
}

/// Whether two or three characters could be a name and hold no word.
pub fn is_unspoken(text: &str) -> bool {
    let letters: Vec<char> = text.chars().collect();
    (2..=3).contains(&letters.len())
        && letters.iter().all(|letter| is_han(*letter) && !AFTER_NAMES.contains(*letter))
        && letters[1..].iter().all(|letter| is_name_character(*letter))
        && !letters.windows(2).chain([&letters[..]]).any(|part| HAN_WORDS.has(&String::from_iter(part)))
}

/// The name that starts at an offset.
pub fn name_at(scan: &Scan, start: usize, expect: Expect) -> Option<Range<usize>> {
    let letters: Vec<char> = scan.after(start, 18).chars().take_while(|letter| is_han(*letter)).collect();
    let part = |range: Range<usize>| letters.get(range).map(String::from_iter).unwrap_or_default();
    let is_word = |range: Range<usize>| HAN_WORDS.has(&part(range));
    let taking = |count: usize| Some(start..start + part(0..count).len());
    let (&first, &second) = (letters.first()?, letters.get(1)?);
    if expect == Expect::Certain
        && letters.len() <= 3
        && !AFTER_NAMES.contains(first)
        && (is_surname(&part(0..1)) || !is_word(0..2) || first == second)
    {
        return taking(letters.len() - usize::from(letters.len() == 3 && "的了吧啊呢".contains(letters[2])));
    }
    let is_familiar = "小老阿".contains(first)
        && (is_surname(&part(1..2))
            && (!is_word(0..2)
                || expect != Expect::Unlikely && !"时康白金石龙方".contains(second)
                || "王李张刘陈".contains(second))
            || first != '老'
                && is_name_character(second)
                && (!is_word(0..2) || expect != Expect::Unlikely && "雨雪明红军伟丽芳燕梅玉宝".contains(second))
                && !is_word(1..3)
                && !AFTER_NAMES.contains(second));
    let is_doubled = first == second
        && expect != Expect::Unlikely
        && is_name_character(first)
        && !"天常刚偷明往渐慢好".contains(first);
    if is_familiar || is_doubled {
        return taking(2);
    }
    // A rare surname shows by standing between a role and a sex or an age, as in a case note.
    let is_rare = letters.len() == 3 && expect == Expect::Possible;
    if is_rare && is_unspoken(&part(0..3)) && pattern!("^[,(][男女0-9]").is_match(scan.after(start + 9, 6)) {
        return taking(3);
    }
    let given = if is_surname(&part(0..2)) { 2 } else { 1 };
    let fits = |index: usize| {
        letters.get(index).is_some_and(|letter| is_name_character(*letter) && !AFTER_NAMES.contains(*letter))
    };
    if !is_surname(&part(0..given)) || !fits(given) || given == 1 && is_word(0..3) && expect == Expect::Unlikely {
        return None;
    }
    let is_long = fits(given + 1) && (!is_word(given + 1..given + 3) || is_word(given + 2..given + 4));
    let is_prose = given == 1
        && is_word(0..2)
        && (!is_long || expect == Expect::Unlikely || is_word(0..3) || !"王李张刘陈杨赵吴".contains(first));
    if is_prose && expect != Expect::Certain { None } else { taking(given + 1 + usize::from(is_long)) }
}

/// Names that carry a form of address: 王经理, 李阿姨, 田中さん.
pub fn titled(scan: &Scan) -> Vec<Range<usize>> {
    let title = pattern!(
        "先生|女士|小姐|老师|医生|大夫|律师|经理|主任|教授|师傅|阿姨|叔叔|大爷|大妈|奶奶|总|姐|哥|さん|くん|ちゃん|様|部長|課長"
    );
    let named = |title: regex::Match| {
        let before = scan.before(title.start(), 12);
        if scan.is_japanese {
            let name =
                &before[before.trim_end_matches(|letter| is_han(letter) || matches!(letter, 'ァ'..='ー')).len()..];
            let is_common = pattern!("[母父姉兄客皆奥娘嫁者屋子赤仕同模多神]$").is_match(name)
                && !(name.ends_with('子') && name != "息子" && name.len() > 3);
            return (!name.is_empty() && !is_common && !matches!(title.as_str(), "先生" | "教授" if name.len() > 9))
                .then(|| title.start() - name.len()..title.start());
        }
        let start = title.start() - scan.char_before(title.start())?.len_utf8();
        let pair = |at: usize| scan.after(at, 6);
        let in_word = HAN_WORDS.has(scan.before(title.start(), 6))
            || title.len() == 3 && (HAN_WORDS.has(pair(title.start())) || HAN_WORDS.has(pair(start)));
        (is_surname(&scan.lower[start..title.start()])
            && !in_word
            && !"于任何方万文".contains(&scan.lower[start..title.start()]))
        .then_some(start..title.end())
    };
    title.find_iter(&scan.lower).filter_map(named).collect()
}
