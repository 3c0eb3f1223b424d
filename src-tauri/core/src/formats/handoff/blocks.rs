//! Turns one section's Markdown blocks into claims.

use std::sync::LazyLock;

use comrak::arena_tree::NodeEdge;
use comrak::nodes::{Node, NodeValue};
use comrak::{Arena, Options};
use regex::Regex;

use super::line::{self, ESCAPED};
use crate::claim::{Claim, Project, Section};
use crate::sources::limits::LABEL_BYTES;
use crate::text::opening;

/// Deeper lists are read as one claim, which keeps the walk off the end of the stack.
const MAX_DEPTH: usize = 8;
/// Parsed, dense styling takes hundreds of times its bytes, so a longer item is taken as plain text.
const LONGEST_STYLED: usize = 20_000;

/// Under such a subheading an item means its opposite, so it must take the heading along.
static NEGATIVE_HEADING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?i)\b(?:never|not|don['’]?ts?|avoid|dislikes?|no longer|off.limits|allergies)\b|不|禁止|别|讨厌|避免|过敏",
    )
    .expect("a fixed pattern")
});

pub fn is_negative_heading(title: &str) -> bool {
    NEGATIVE_HEADING.is_match(title)
}

pub fn parse_markdown<'a>(arena: &'a Arena<'a>, markdown: &str) -> Node<'a> {
    let mut options = Options::default();
    options.extension.table = true;
    options.extension.tasklist = true;
    options.parse.escaped_char_spans = true;
    comrak::parse_document(arena, markdown, &options)
}

pub fn claims_in(section: Section, blocks: &[Node]) -> Vec<Claim> {
    let mut walk = Walk { section, claims: Vec::new() };
    walk.blocks(blocks.iter().copied(), "", 0);
    walk.claims
}

/// The claim in one list item.
pub fn read_item(section: Section, item: &str) -> Option<Claim> {
    if item.len() > LONGEST_STYLED {
        let item = item.trim_start();
        return line::read(section, item.strip_prefix("- ").or(item.strip_prefix("* ")).unwrap_or(item));
    }
    claims_in(section, &Vec::from_iter(parse_markdown(&Arena::new(), item).children())).into_iter().next()
}

struct Walk {
    section: Section,
    claims: Vec<Claim>,
}

impl Walk {
    /// `outer` is the label that these blocks stand under, such as "Never:".
    fn blocks<'a>(&mut self, blocks: impl Iterator<Item = Node<'a>>, outer: &str, depth: usize) {
        let (mut heading, mut label) = (outer.to_owned(), None);
        for block in blocks {
            let above = label.take();
            match &block.data.borrow().value {
                _ if depth > MAX_DEPTH => self.line(&heading, &text_of(block)),
                NodeValue::Heading(_) => {
                    let text = text_of(block);
                    let title = text.trim_end_matches([':', '：']);
                    heading = if is_negative_heading(title) {
                        format!("{}:", opening(title, LABEL_BYTES))
                    } else {
                        outer.to_owned()
                    };
                }
                NodeValue::List(_) | NodeValue::Item(_) | NodeValue::TaskItem(_) => {
                    self.blocks(block.children(), above.as_deref().unwrap_or(&heading), depth + 1);
                }
                NodeValue::BlockQuote => {
                    let first = self.claims.len();
                    self.blocks(block.children(), &heading, depth + 1);
                    for claim in &mut self.claims[first..] {
                        claim.hard_rule |= self.section == Section::Habits;
                    }
                }
                NodeValue::Table(_) => block.children().skip(1).for_each(|row| self.row(row)),
                NodeValue::CodeBlock(code) => code.literal.lines().for_each(|text| self.raw_line(&heading, text)),
                NodeValue::HtmlBlock(html) => html.literal.lines().for_each(|text| self.raw_line(&heading, text)),
                _ => match text_of(block) {
                    text if line::is_label(&text) => label = Some(joined(&heading, opening(&text, LABEL_BYTES))),
                    text => statements(&text).iter().for_each(|statement| self.line(&heading, statement)),
                },
            }
        }
    }

    fn line(&mut self, label: &str, text: &str) {
        self.claims.extend(line::read(self.section, &joined(opening(label, LABEL_BYTES), &text.replace('\n', " "))));
    }

    fn raw_line(&mut self, label: &str, text: &str) {
        if !text.trim().is_empty() {
            self.line(label, text.trim().trim_start_matches(['-', '*']).trim());
        }
    }

    fn row(&mut self, row: Node) {
        let cells: Vec<String> = row.children().map(text_of).collect();
        let (named, rest) =
            cells.split_at(cells.len().min(if self.section == Section::Projects { 2 } else { usize::MAX }));
        let filled: Vec<&str> = named.iter().map(String::as_str).filter(|cell| is_filled(cell)).collect();
        let Some(mut claim) = line::read(self.section, &filled.join(": ")) else { return };
        if self.section == Section::Projects {
            let status = rest.first().filter(|cell| is_filled(cell)).map(|cell| cell.replace(ESCAPED, ""));
            claim.project = Some(Project { status });
            claim.date = rest.get(1).and_then(|cell| line::find_date(cell)).or(claim.date);
        }
        self.claims.push(claim);
    }
}

fn is_filled(cell: &str) -> bool {
    !matches!(cell, "" | "-" | "–" | "—")
}

fn joined(label: &str, text: &str) -> String {
    format!("{label} {text}").trim().to_owned()
}

/// A paragraph is one statement, except that each hard rule starts its own.
fn statements(paragraph: &str) -> Vec<String> {
    let mut statements: Vec<String> = Vec::new();
    for text in paragraph.lines() {
        match statements.last_mut() {
            Some(last) if !line::starts_hard_rule(text) => last.extend([" ", text.trim_end()]),
            _ => statements.push(text.to_owned()),
        }
    }
    statements
}

/// The words of a block without their styling. A link's address stays in sight, as text.
pub fn text_of(block: Node) -> String {
    let mut text = String::new();
    for edge in block.traverse() {
        match edge {
            NodeEdge::Start(node) => match &node.data.borrow().value {
                NodeValue::Text(words) => text.push_str(words),
                NodeValue::HtmlInline(html) => text.push_str(html),
                NodeValue::Code(code) => text.extend(["`", &code.literal, "`"]),
                NodeValue::Escaped => text.push(ESCAPED),
                NodeValue::SoftBreak | NodeValue::LineBreak | NodeValue::Paragraph => text.push('\n'),
                _ => {}
            },
            NodeEdge::End(node) => {
                if let NodeValue::Link(link) | NodeValue::Image(link) = &node.data.borrow().value
                    && !text.ends_with(link.url.trim_start_matches("mailto:"))
                {
                    text.extend([" (", &link.url, ")"]);
                }
            }
        }
    }
    text.trim().to_owned()
}
