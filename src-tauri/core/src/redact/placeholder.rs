//! What stands in a text where something was removed.

use std::ops::Range;

use super::Kind;
use crate::claim::Language;
use crate::text::{is_han, is_kana};

const WORDINGS: [(Kind, &str, &str); 22] = [
    (Kind::PrivateKey, "private key", "私钥"),
    (Kind::Link, "private link", "私密链接"),
    (Kind::Token, "secret key", "密钥"),
    (Kind::GovernmentId, "ID number", "证件号"),
    (Kind::Card, "card number", "卡号"),
    (Kind::Account, "account", "账号"),
    (Kind::Contact, "contact", "联系方式"),
    (Kind::Password, "password", "密码"),
    (Kind::Code, "code", "验证码"),
    (Kind::Address, "address", "地址"),
    (Kind::Person, "someone", "某人"),
    (Kind::PrivateDetail, "private detail", "隐私"),
    (Kind::UserName, "user", "用户名"),
    (Kind::Host, "host", "主机名"),
    (Kind::NetworkAddress, "network address", "网络地址"),
    (Kind::Serial, "serial number", "序列号"),
    (Kind::Email, "email", "邮箱"),
    (Kind::Phone, "phone", "电话"),
    (Kind::Name, "name", "姓名"),
    (Kind::Employer, "employer", "工作单位"),
    (Kind::City, "city", "城市"),
    (Kind::OwnWord, "hidden", "已隐藏"),
];

/// Chinese when Han characters are a fair part of the words, and there is no kana.
pub fn language_of(text: &str) -> Language {
    let han = text.chars().filter(|letter| is_han(*letter)).count();
    let latin_words = text.split(' ').filter(|word| !word.is_empty() && word.is_ascii()).count();
    if han > latin_words && !text.chars().any(is_kana) { Language::Chinese } else { Language::English }
}

pub fn bracketed(english: &str, chinese: &str, language: Language) -> String {
    format!("[{}]", if language == Language::Chinese { chinese } else { english })
}

pub fn of(kind: Kind, language: Language) -> String {
    let (_, english, chinese) = WORDINGS[kind as usize];
    bracketed(english, chinese, language)
}

/// The placeholders in a text.
pub fn find(text: &str) -> Vec<(Range<usize>, Kind)> {
    let inside = |start: usize| {
        let length = text.as_bytes()[start..].iter().take(48).position(|byte| *byte == b']')?;
        Some((start..start + length + 1, kind_of(&text[start + 1..start + length])?))
    };
    text.match_indices('[').filter_map(|(start, _)| inside(start)).collect()
}

fn kind_of(wording: &str) -> Option<Kind> {
    WORDINGS.iter().find(|(_, english, chinese)| [*english, *chinese].contains(&wording)).map(|(kind, ..)| *kind)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_has_its_own_placeholder_in_both_languages() {
        for (kind, ..) in WORDINGS {
            for language in [Language::English, Language::Chinese] {
                let placeholder = of(kind, language);
                assert_eq!(find(&placeholder), [(0..placeholder.len(), kind)]);
            }
        }
    }
}
