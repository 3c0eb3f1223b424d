//! The six headings, in both languages and as people retype them.

use unicode_normalization::UnicodeNormalization;

use crate::claim::{Language, Section};

pub fn section_title(section: Section, language: Language) -> &'static str {
    let (english, chinese) = match section {
        Section::Identity => ("Identity", "这个人是谁"),
        Section::Communication => ("Communication", "怎么跟他说话"),
        Section::Habits => ("Working habits & defaults", "工作习惯与默认设置"),
        Section::Projects => ("Projects & goals", "项目与目标"),
        Section::Facts => ("Facts & memories", "事实与记忆"),
        Section::Boundaries => ("Boundaries & privacy", "边界与隐私"),
    };
    match language {
        Language::English => english,
        Language::Chinese => chinese,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heading {
    pub number: Option<usize>,
    /// The section whose title it bears.
    pub titled: Option<Section>,
}

impl Heading {
    pub fn read(text: &str) -> Self {
        let text = text.nfkc().collect::<String>().to_lowercase();
        let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
        let title = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_numbered =
            title.starts_with(['.', ')', '、', ' ', ':']) && !title.chars().nth(1).is_some_and(char::is_numeric);
        let number = text[..text.len() - title.len()].parse().ok().filter(|_| is_numbered);
        let titled = Section::ALL.into_iter().find(|&section| {
            let [english, chinese] =
                [Language::English, Language::Chinese].map(|tongue| letters(section_title(section, tongue)));
            title.split(['(', ')']).map(letters).any(|half| half == english || half == chinese)
        });
        Self { number, titled }
    }

    /// Sections go by number, but a title wins over a number that slipped when a section was left out.
    pub fn section(self) -> Option<Section> {
        match self.number {
            Some(number) => Section::ALL.get(number.checked_sub(1)?).map(|&numbered| self.titled.unwrap_or(numbered)),
            None => self.titled,
        }
    }
}

fn letters(title: &str) -> String {
    title.to_lowercase().replace(" and ", "").chars().filter(|c| c.is_alphabetic()).collect()
}
