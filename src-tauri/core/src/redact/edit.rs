//! Replacements in a text, and how a second round of them maps back to the first text.

use std::cmp::Reverse;
use std::ops::Range;

use super::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub kind: Kind,
    /// Bytes of the input.
    pub range: Range<usize>,
    pub replacement: String,
}

/// Sorts the findings and joins those that overlap; the longest names the whole.
pub fn joined(mut findings: Vec<Finding>) -> Vec<Finding> {
    findings.sort_by_key(|finding| (finding.range.start, Reverse(finding.range.end), finding.kind));
    let mut result: Vec<Finding> = Vec::with_capacity(findings.len());
    for finding in findings {
        match result.last_mut() {
            Some(last) if finding.range.start < last.range.end => {
                let range = last.range.start..last.range.end.max(finding.range.end);
                if finding.range.len() > last.range.len() {
                    *last = finding;
                }
                last.range = range;
            }
            _ => result.push(finding),
        }
    }
    result
}

/// The text with `joined` findings replaced.
pub fn apply(text: &str, findings: &[Finding]) -> String {
    let mut result = String::with_capacity(text.len());
    let mut copied = 0;
    for finding in findings {
        result.push_str(&text[copied..finding.range.start]);
        result.push_str(&finding.replacement);
        copied = finding.range.end;
    }
    result + &text[copied..]
}

/// Adds `later`, found in the text that `earlier` produced, to `earlier`, all at the first text's offsets.
pub fn compose(mut earlier: Vec<Finding>, mut later: Vec<Finding>) -> Vec<Finding> {
    // Each replacement: where it lies in the second text, and what it stands for in the first.
    let mut places: Vec<(Range<usize>, Range<usize>)> = Vec::with_capacity(earlier.len());
    for finding in &earlier {
        let start = places.last().map_or(finding.range.start, |(new, old)| new.end + finding.range.start - old.end);
        places.push((start..start + finding.replacement.len(), finding.range.clone()));
    }
    let last_of = |count: usize| places[..count].last();
    for Finding { range, .. } in &mut later {
        let start = match last_of(places.partition_point(|(new, _)| new.start <= range.start)) {
            Some((new, old)) if range.start < new.end => old.start,
            Some((new, old)) => old.end + range.start - new.end,
            None => range.start,
        };
        let end = match last_of(places.partition_point(|(new, _)| new.start < range.end)) {
            Some((new, old)) => old.end + range.end.saturating_sub(new.end),
            None => range.end,
        };
        *range = start..end;
    }
    earlier.append(&mut later);
    joined(earlier)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finding(range: Range<usize>, replacement: &str) -> Finding {
        Finding { kind: Kind::Code, range, replacement: replacement.into() }
    }

    #[test]
    fn two_rounds_compose_into_one() {
        let text = "aa bbbb cc dd ee";
        let first = vec![finding(3..7, "X"), finding(10..13, "")];
        assert_eq!(apply(text, &first), "aa X cc ee");
        let second = vec![finding(0..2, "Y"), finding(5..7, "Z"), finding(8..10, "W")];
        assert_eq!(apply(text, &compose(first.clone(), second)), "Y X Z W");
        assert_eq!(apply(text, &compose(first, vec![finding(3..7, "V")])), "aa V ee");
    }
}
