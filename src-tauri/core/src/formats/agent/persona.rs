//! A persona's fields in `SOUL.md` or a role file: `- **Name:** Wren`, `name: Wren`, or a line under `## Name`.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::claim::Language;
use crate::persona::{Persona, PersonaField};

/// The first two are the ones that we write, in English and in Chinese.
fn labels(field: PersonaField) -> &'static [&'static str] {
    match field {
        PersonaField::Name => &["Name", "名字", "名称", "姓名", "角色名"],
        PersonaField::Nature => &["Nature", "本质", "Creature", "性质", "身份", "定位", "物种"],
        PersonaField::Vibe => &["Vibe", "气质", "风格", "性格", "氛围"],
        PersonaField::Emoji => &["Emoji", "表情", "表情符号"],
    }
}

pub fn line(field: PersonaField, value: &str, language: Language) -> String {
    format!("- **{}:** {value}", labels(field)[usize::from(language == Language::Chinese)])
}

pub fn read(text: &str) -> Persona {
    let values = places(text).into_iter().map(|(field, place)| (field, text[place].trim_matches('"').to_owned()));
    // A template's hint stands in brackets.
    values.filter(|(_, value)| !value.is_empty() && !value.trim_start_matches(['_', '*']).starts_with('(')).collect()
}

/// The file with these fields changed where they stand, and added at its end where they do not.
pub fn with_fields(text: &str, fields: &Persona, language: Language) -> String {
    let (places, mut text) = (places(text), text.to_owned());
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let mut present: Vec<_> = fields.iter().filter_map(|(field, value)| Some((places.get(field)?, value))).collect();
    present.sort_by_key(|(place, _)| std::cmp::Reverse(place.start));
    let frontmatter_end = text.strip_prefix("---").and_then(|rest| rest.find("\n---")).map_or(0, |end| end + 3);
    for (place, value) in present {
        let gap = if text[..place.start].ends_with([':', '*']) { " " } else { "" };
        let needs_quotes = place.start <= frontmatter_end && value.contains([':', '#', '[', '{']);
        let value = if needs_quotes { crate::formats::yaml::quoted(value) } else { value.clone() };
        text.replace_range(place.clone(), &format!("{gap}{value}"));
    }
    for (field, value) in fields.iter().filter(|(field, _)| !places.contains_key(field)) {
        let gap = if text.is_empty() || text.ends_with('\n') { "" } else { newline };
        text.extend([gap, &line(*field, value, language), newline]);
    }
    text
}

/// Where each field's value first stands. Another tool's marked block is that tool's to read and write.
fn places(text: &str) -> BTreeMap<PersonaField, Range<usize>> {
    let named = |label: &str| {
        let label = label.trim_matches(|c: char| !c.is_alphanumeric());
        PersonaField::ALL.into_iter().find(|field| labels(*field).iter().any(|own| own.eq_ignore_ascii_case(label)))
    };
    let (mut places, mut start, mut headed, mut is_managed) = (BTreeMap::new(), 0, None, false);
    for whole in text.split_inclusive('\n') {
        let (line, end) = (whole.trim(), start + whole.trim_end().len());
        start += whole.len();
        let labelled = line.split_once([':', '：']).and_then(|(label, value)| Some((named(label)?, value)));
        if line.starts_with("<!--") {
            let marker = line.to_lowercase();
            is_managed =
                marker.contains("begin") || marker.contains("start") || (is_managed && !marker.contains("end"));
        } else if line.starts_with('#') && labelled.is_none() {
            headed = named(line);
        } else if !is_managed
            && !line.is_empty()
            && let Some((field, value)) = labelled.or(headed.take().map(|field| (field, line)))
        {
            let value = value.strip_prefix("**").filter(|rest| !rest.contains("**")).unwrap_or(value).trim_start();
            places.entry(field).or_insert(end - value.len()..end);
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use PersonaField::*;

    const SOUL: &str = "---\nname: Wren\n---\n<!-- tool:start -->\nemoji: x\n<!-- tool:end -->\n\
        - **Creature:** _(pick one)_\n\n## 气质\n\n安静\n\nBe kind.";

    #[test]
    fn fields_are_found_in_each_layout() {
        assert_eq!(read(SOUL), Persona::from([(Name, "Wren".into()), (Vibe, "安静".into())]));
    }

    #[test]
    fn only_the_given_fields_change() {
        let fields = Persona::from([(Nature, "an owl".into()), (Vibe, "dry".into()), (Emoji, "🦉".into())]);
        let expected = SOUL.replace("_(pick one)_", "an owl").replace("安静", "dry") + "\n- **Emoji:** 🦉\n";
        assert_eq!(with_fields(SOUL, &fields, Language::English), expected);
    }
}
