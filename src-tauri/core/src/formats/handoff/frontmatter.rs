//! Finds the package inside whatever it was pasted with, and reads its header.

use chrono::NaiveDate;

use super::line::find_date;
use crate::formats::yaml;

#[derive(Debug, Default)]
pub struct Frontmatter {
    pub version: Option<String>,
    pub generated: Option<NaiveDate>,
    pub subject: Option<String>,
    pub language: Option<String>,
}

/// The header, and the Markdown after it.
pub fn split(text: &str) -> (Frontmatter, String) {
    let lines: Vec<&str> = text.lines().collect();
    let first_heading = lines.iter().position(|line| line.starts_with("## ")).unwrap_or(lines.len());
    let Some(at) = lines[..first_heading].iter().position(|line| value(line, "handoff_version").is_some()) else {
        return (Frontmatter::default(), unfenced(&lines, first_heading, 0));
    };
    let start = lines[..at].iter().rposition(|line| is_rule(line) || fence(line).is_some()).map_or(0, |rule| rule + 1);
    // Copied from a rendered answer, a header has lost its rules and ends at the first blank line.
    let after = &lines[at..first_heading];
    let length =
        after.iter().position(|line| is_rule(line)).or_else(|| after.iter().position(|line| line.trim().is_empty()));
    let end = at + length.unwrap_or(after.len());

    // Key by key, so that one line of broken YAML costs nothing else and no alias is ever expanded.
    let get = |key| lines[start..end].iter().find_map(|line| value(line, key));
    let header = Frontmatter {
        version: get("handoff_version"),
        generated: get("generated_at").as_deref().and_then(find_date),
        subject: get("subject"),
        language: get("language"),
    };
    (header, unfenced(&lines, at, end))
}

fn value(line: &str, key: &str) -> Option<String> {
    let (name, raw) = line.split_once([':', '：'])?;
    if !name.trim().eq_ignore_ascii_case(key) {
        return None;
    }
    let value = yaml::parse::<Option<String>>(raw).unwrap_or_else(|_| Some(raw.to_owned()))?;
    Some(value.trim().trim_matches(['“', '”', '"']).to_owned()).filter(|value| !value.is_empty())
}

fn is_rule(line: &str) -> bool {
    line.trim() == "---"
}

fn fence(line: &str) -> Option<&str> {
    let line = line.trim();
    let mark = line.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
    let run = &line[..line.len() - line.trim_start_matches(mark).len()];
    (run.len() >= 3).then_some(run)
}

/// The lines from `start` on; where line `inside` lies in a code fence, without that fence and the chatter around it.
fn unfenced(lines: &[&str], inside: usize, start: usize) -> String {
    let fences: Vec<_> = lines[..inside].iter().enumerate().filter_map(|(at, line)| Some((at, fence(line)?))).collect();
    let Some(&(opened, mark)) = fences.last().filter(|_| fences.len() % 2 == 1) else {
        return lines[start..].join("\n");
    };
    let start = start.max(opened + 1);
    let rest = &lines[start..];
    let closers: Vec<usize> = (0..rest.len()).filter(|&at| fence(rest[at]) == Some(mark)).collect();
    match closers[..] {
        // Only the header was fenced.
        [first, ..] if rest[..first].iter().all(|line| line.trim().is_empty() || is_rule(line)) => {
            rest[first + 1..].join("\n")
        }
        [.., last] if closers.len() % 2 == 1 => rest[..last].join("\n"),
        _ => rest.join("\n"),
    }
}
