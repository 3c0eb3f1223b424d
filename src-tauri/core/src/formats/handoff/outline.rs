//! Divides a package's body into the six sections and other tools' extensions.

use comrak::Arena;
use comrak::nodes::{Node, NodeValue};

use super::blocks::{claims_in, parse_markdown, text_of};
use super::headings::Heading;
use super::write::is_own_notice;
use crate::claim::{Claim, Section};
use crate::formats::Extension;

#[derive(Debug, Default)]
pub struct Outline {
    pub sections: Vec<Section>,
    pub claims: Vec<Claim>,
    pub extensions: Vec<Extension>,
}

pub fn read(body: &str) -> Outline {
    let outline = read_markdown(body);
    if outline.sections.is_empty() { read_markdown(&restore_markdown(body)) } else { outline }
}

fn read_markdown(body: &str) -> Outline {
    let arena = Arena::new();
    let blocks: Vec<Node> = parse_markdown(&arena, body).children().collect();
    let headings: Vec<(usize, u8, Heading)> = (blocks.iter().enumerate())
        .filter_map(|(at, block)| match &block.data.borrow().value {
            NodeValue::Heading(heading) if !heading.setext => Some((at, heading.level, Heading::read(&text_of(block)))),
            _ => None,
        })
        .collect();
    let first = |test: fn(&Heading) -> bool| headings.iter().find(|(_, _, heading)| test(heading));
    let Some(&(_, level, _)) =
        first(|heading| heading.titled.is_some()).or_else(|| first(|heading| heading.number.is_some()))
    else {
        return Outline::default();
    };
    let starts: Vec<_> = (headings.iter())
        .filter(|(_, own_level, heading)| *own_level <= level || (heading.titled.is_some() && heading.number.is_some()))
        .skip_while(|(_, _, heading)| heading.section().is_none() && heading.number.is_none())
        .collect();

    let lines: Vec<&str> = body.lines().collect();
    let first_line =
        |at: usize| blocks.get(at).map_or(lines.len(), |block| block.data.borrow().sourcepos.start.line - 1);
    let mut outline = Outline::default();
    for (index, &&(start, _, heading)) in starts.iter().enumerate() {
        let end = starts.get(index + 1).map_or(blocks.len(), |next| next.0);
        if let Some(section) = heading.section() {
            outline.sections.push(section);
            outline.claims.extend(claims_in(section, &blocks[start + 1..end]));
        } else if let Some(source) = lines.get(first_line(start)..first_line(end)) {
            let markdown = source.join("\n").trim_end().to_owned() + &missing_fence(blocks[end - 1]);
            outline.extensions.push(Extension { markdown });
        }
    }
    // Format 1.1 keeps its reserved headings even with nothing under them.
    outline.extensions.retain(|extension| extension.markdown.contains('\n'));
    outline.claims.retain(|claim| !is_own_notice(&claim.text));
    outline
}

/// A fence left open would turn whatever we write after it inside out.
fn missing_fence(last: Node) -> String {
    match &last.data.borrow().value {
        NodeValue::CodeBlock(code) if code.fenced && !code.closed => {
            format!("\n{}", char::from(code.fence_char).to_string().repeat(code.fence_length))
        }
        _ => String::new(),
    }
}

/// Text copied from a rendered answer has lost its heading marks and bullets, and its table has become tabs.
fn restore_markdown(body: &str) -> String {
    let mut in_table = false;
    let restore = |line: &str| {
        let heading = Heading::read(line);
        let is_bulleted = line.trim_start().starts_with(['-', '•', '◦', '·']) || line.trim_start().starts_with("* ");
        let was_table = std::mem::replace(&mut in_table, line.trim().contains('\t') && !is_bulleted);
        if heading.titled.is_some() && !is_bulleted && line.chars().count() < 60 {
            format!("\n## {}\n", line.replace('*', "").trim())
        } else if in_table {
            let row = format!("| {} |", line.trim().replace('\t', " | "));
            if was_table { row } else { format!("\n{row}\n|{}", "---|".repeat(line.trim().split('\t').count())) }
        } else if line.trim().is_empty() || line.trim_start().starts_with(['-', '*', '>', '|']) {
            line.to_owned()
        } else {
            format!("- {}", line.trim().trim_start_matches(['•', '◦', '·']).trim())
        }
    };
    body.lines().map(restore).collect::<Vec<_>>().join("\n")
}
