//! Writes formats 1.0 and 1.1.

use chrono::{DateTime, FixedOffset, NaiveDate, SecondsFormat};
use comrak::Arena;

use super::blocks::{claims_in, parse_markdown};
use super::headings::{Heading, section_title};
use super::line::{doubt_mark, says_withdrawn, starts_with_mark};
use crate::claim::{Claim, Language, Section};
use crate::formats::{Extension, heading_of, yaml};
use crate::redact::OutgoingText;
use crate::text::one_line;

pub struct Header<'a> {
    pub now: DateTime<FixedOffset>,
    pub language: Language,
    pub subject: Option<&'a str>,
}

struct Wording {
    title: &'static str,
    introduction: &'static str,
    table: &'static str,
    hard_rule: &'static str,
    notice: &'static str,
    reserved: [&'static str; 3],
}

const ENGLISH: Wording = Wording {
    title: "Handoff package",
    introduction: "A short portrait of one person, for their own AI assistants. It is private: do not pass it on.",
    table: "| Project | Description | Status | Status date |",
    hard_rule: "> **Hard rule**: ",
    notice: "Left out of this package on purpose: passwords, keys, ID and account numbers, street addresses and other people's private details.",
    reserved: ["Environment & skills", "Active work", "Repos & assets"],
};

const CHINESE: Wording = Wording {
    title: "交接包(Handoff Package)",
    introduction: "这是一个人的简要画像，只供其本人的 AI 助手使用。内容私密，请勿转交。",
    table: "| 项目 | 一句话描述 | 状态 | 状态日期 |",
    hard_rule: "> **硬线**:",
    notice: "本包有意略去：密码、密钥、证件号与账号、详细住址以及他人隐私。",
    reserved: ["环境与技能(Environment & skills)", "进行中的工作(Active work)", "仓库与资料(Repos & assets)"],
};

/// The closing line of section 6 describes the file, not the person.
pub fn is_own_notice(text: &str) -> bool {
    text == ENGLISH.notice || text == CHINESE.notice
}

pub fn file_name(subject: Option<&str>, day: NaiveDate) -> String {
    let words = subject.unwrap_or_default().split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let name: String = words.take(3).map(|word| format!("{word:.20}-")).collect();
    format!("{name}handoff-{}.md", day.format("%Y%m%d"))
}

pub fn write(header: &Header, claims: &[Claim<OutgoingText>], extensions: &[Extension<OutgoingText>]) -> String {
    let claims: Vec<_> = claims.iter().map(|claim| Claim { external_id: None, ..claim.clone() }).collect();
    let extensions = extensions.iter().map(|extension| extension.markdown.as_str().to_owned());
    document(frontmatter(header, "1.0", ""), header.language, &claims, extensions.collect())
}

/// Format 1.1: with each claim's `external_id`, retraction lines, and the three reserved headings.
pub fn write_with_ids(
    header: &Header,
    origin: &str,
    claims: &[Claim<OutgoingText>],
    extensions: &[Extension<OutgoingText>],
) -> String {
    let number = |markdown: &String| Heading::read(heading_of(markdown)).number.unwrap_or(usize::MAX);
    let mut extra: Vec<String> = extensions.iter().map(|extension| extension.markdown.as_str().to_owned()).collect();
    for (reserved, title) in (7..).zip(wording(header.language).reserved) {
        if !extra.iter().any(|markdown| number(markdown) == reserved) {
            extra.push(format!("## {reserved}. {title}"));
        }
    }
    extra.sort_by_key(number);
    let keys = format!("mode: migration\norigin_id: {}\n", yaml::quoted(origin));
    document(frontmatter(header, "1.1", &keys), header.language, claims, extra)
}

/// Nothing for a claim whose own words would, beside an id, be read as its retraction.
pub fn id_mark(text: &str, id: &str) -> String {
    if says_withdrawn(text) { String::new() } else { format!(" {{id:{id}}}") }
}

fn wording(language: Language) -> &'static Wording {
    if language == Language::Chinese { &CHINESE } else { &ENGLISH }
}

fn document(frontmatter: String, language: Language, claims: &[Claim<OutgoingText>], extra: Vec<String>) -> String {
    let wording = wording(language);
    let mut blocks = vec![frontmatter, format!("# {}", wording.title), format!("> {}", wording.introduction)];
    for section in Section::ALL {
        let (mut rows, mut items, mut rules) = (Vec::new(), Vec::new(), Vec::new());
        for claim in claims.iter().filter(|claim| claim.section == section) {
            if claim.hard_rule {
                rules.push(format!("{}{}", wording.hard_rule, statement(claim, language)));
            } else if section == Section::Projects && claim.project.is_some() {
                rows.push(row(claim, language));
            } else {
                items.push(format!("- {}", statement(claim, language)));
            }
        }
        if !rows.is_empty() {
            rows.insert(0, format!("{}\n|---|---|---|---|", wording.table));
        }
        let notice = (section == Section::Boundaries).then(|| wording.notice.to_owned());
        let content: Vec<String> = [rows.join("\n"), items.join("\n")]
            .into_iter()
            .chain(rules)
            .chain(notice)
            .filter(|block| !block.is_empty())
            .collect();
        if !content.is_empty() {
            blocks.push(heading(section, language));
            blocks.extend(content);
        }
    }
    blocks.extend(extra);
    blocks.join("\n\n") + "\n"
}

fn frontmatter(header: &Header, version: &str, more_keys: &str) -> String {
    let subject =
        header.subject.map(|name| format!("subject: {}\n", yaml::quoted(&one_line(name)))).unwrap_or_default();
    format!(
        "---\nhandoff_version: \"{version}\"\ngenerated_at: {}\ngenerator: \"Handoff {}\"\n{subject}language: {}\nscope: private\n{more_keys}---",
        header.now.to_rfc3339_opts(SecondsFormat::Secs, false),
        env!("CARGO_PKG_VERSION"),
        header.language.tag(),
    )
}

fn heading(section: Section, language: Language) -> String {
    let english = section_title(section, Language::English);
    match language {
        Language::English => format!("## {}. {english}", section.number()),
        Language::Chinese => format!("## {}. {}({english})", section.number(), section_title(section, language)),
    }
}

fn statement(claim: &Claim<OutgoingText>, language: Language) -> String {
    let date = claim.own_date().map(|date| format!(" ({date})")).unwrap_or_default();
    format!("{}{date}{}", inert(claim.text.as_str()), closing_marks(claim, language))
}

fn closing_marks(claim: &Claim<OutgoingText>, language: Language) -> String {
    let doubt = doubt_mark(claim.certainty, language).map(|mark| format!(" ({mark})")).unwrap_or_default();
    match &claim.external_id {
        Some(id) if claim.retraction => format!(" (已撤回, withdrawn) {{id:{id}}}"),
        Some(id) => doubt + &id_mark(claim.text.as_str(), id),
        None => doubt,
    }
}

fn row(claim: &Claim<OutgoingText>, language: Language) -> String {
    let text = one_line(claim.text.as_str());
    let has_words = |half: &str| half.chars().any(char::is_alphanumeric) && half.trim() == half;
    // Joined again on reading, a name and its colon must not turn into one of the format's own marks.
    let is_mark = |name: &str| starts_with_mark(&format!("{name}:"));
    let halves =
        text.split_once(": ").filter(|(name, description)| has_words(name) && has_words(description) && !is_mark(name));
    let (name, description) = match halves {
        Some((name, description)) => (cell(name), cell(description) + &closing_marks(claim, language)),
        None => (cell(&text) + &closing_marks(claim, language), String::new()),
    };
    let status = claim.project.as_ref().and_then(|project| project.status.as_ref());
    let status = status.map(|status| cell(status.as_str())).unwrap_or_default();
    let date = claim.own_date().map(|date| date.to_string()).unwrap_or_default();
    format!("| {name} | {description} | {status} | {date} |")
}

/// Cells are read back joined, so marks that are harmless in one could pair up with the next one's.
fn cell(text: &str) -> String {
    if text.contains(['|', '\\', '{']) { escaped(&one_line(text)) } else { inert(text) }
}

/// The text as Markdown that means just that text: as it is where that reads back unchanged, else escaped.
pub fn inert(text: &str) -> String {
    let text = one_line(text);
    let arena = Arena::new();
    let blocks: Vec<_> = parse_markdown(&arena, &format!("- {text}")).children().collect();
    let claims = claims_in(Section::Facts, &blocks);
    let reads_back = matches!(&claims[..], [claim] if claim.text == text && !claim.retraction);
    let has_tag =
        text.split('<').skip(1).any(|after| after.starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c)));
    if reads_back && !has_tag && !text.starts_with(['#', '>', '`', '~']) { text } else { escaped(&text) }
}

fn escaped(text: &str) -> String {
    let needs_escape = |c: char| c.is_ascii_punctuation() && !",'\"?/%@$=;".contains(c);
    text.chars().flat_map(|c| needs_escape(c).then_some('\\').into_iter().chain([c])).collect()
}
