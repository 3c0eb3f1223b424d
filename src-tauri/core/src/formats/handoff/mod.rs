//! The handoff package: formats 1.0 and 1.1.

mod blocks;
pub(super) mod frontmatter;
mod headings;
mod line;
mod outline;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use self::blocks::{is_negative_heading, read_item};
pub use self::headings::section_title;
pub(crate) use self::line::{doubt_mark, find_date};
pub use self::write::{Header, file_name, write, write_with_ids};
pub(crate) use self::write::{id_mark, inert};
use super::{FormatError, Package, Warning, without_hidden_text};
use crate::text::plain_lines;

pub const MAX_MEGABYTES: usize = 1;
pub const USUAL_LINES: usize = 300;
const KNOWN_MINOR: u32 = 1;

/// Whether a text has the package's header or, copied without it, at least two of its headings.
pub fn recognises(head: &str) -> bool {
    let short_lines = head.lines().take(400).filter(|line| line.len() < 120);
    let mut headings = short_lines
        .map(headings::Heading::read)
        .filter(|heading| heading.number.is_some())
        .filter_map(|heading| heading.titled);
    frontmatter::split(head).0.version.is_some() || headings.nth(1).is_some()
}

pub fn parse(text: &str) -> Result<Package, FormatError> {
    if text.len() > MAX_MEGABYTES << 20 {
        return Err(FormatError::PackageTooLarge { megabytes: MAX_MEGABYTES });
    }
    let (text, mut warnings) = without_hidden_text(&plain_lines(text));
    let (header, body) = frontmatter::split(&text);
    match &header.version {
        None => warnings.push(Warning::NoFrontmatter),
        Some(version) if minor_of_format_1(version)? > KNOWN_MINOR => warnings.push(Warning::LaterMinor),
        Some(_) => {}
    }
    let mut outline = outline::read(&body);
    if header.version.is_none() && outline.sections.is_empty() {
        return Err(FormatError::NotAPackage);
    }
    for claim in &mut outline.claims {
        // Character references such as `&#8203;` turn invisible only once they are parsed.
        let (visible, removed) = without_hidden_text(&claim.text);
        claim.text = visible;
        warnings.extend(removed);
        if claim.date.is_none() && header.generated.is_some() {
            (claim.date, claim.date_inherited) = (header.generated, true);
        }
    }
    let checks = [
        (header.generated.is_none(), Warning::Undated),
        (!outline.sections.contains(&crate::claim::Section::Boundaries), Warning::NoBoundaries),
        (body.lines().count() > USUAL_LINES, Warning::Long),
    ];
    warnings.extend(checks.into_iter().filter_map(|(applies, warning)| applies.then_some(warning)));
    warnings.sort();
    warnings.dedup();
    Ok(Package {
        version: header.version,
        generated: header.generated,
        subject: header.subject,
        language: header.language,
        claims: outline.claims,
        extensions: outline.extensions,
        warnings,
        ..Package::default()
    })
}

fn minor_of_format_1(version: &str) -> Result<u32, FormatError> {
    let mut numbers = version.trim_start_matches(['v', 'V']).split('.').map(str::parse::<u32>);
    match numbers.next() {
        Some(Ok(1)) => Ok(numbers.next().and_then(Result::ok).unwrap_or(0)),
        _ => Err(FormatError::UnsupportedVersion { version: version.chars().take(20).collect() }),
    }
}
