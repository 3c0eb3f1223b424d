//! The names that the model finds where the rules see no cue.

use std::ops::Range;

use super::Kind;
use super::detect::{self, Scan};
use super::fold::Folded;
use crate::model::{self, NameKind, NameSpan};

/// A wrong name is removed from every text, so the model must be fairly sure.
const LEAST_CHANCE: f32 = 0.8;

/// A name in a folded text. An organisation has no kind, since it is only offered for hiding.
pub struct Name {
    pub kind: Option<Kind>,
    pub range: Range<usize>,
}

/// What the model marks in each text; nothing at all if it fails, which leaves the rules to work alone.
pub fn spans(texts: &[&str]) -> Vec<Vec<NameSpan>> {
    let mut all = vec![Vec::new(); texts.len()];
    let (places, asked): (Vec<usize>, Vec<&str>) =
        texts.iter().enumerate().filter(|(_, text)| detect::may_hold_name(text)).unzip();
    if asked.is_empty() {
        return all;
    }
    for (place, tagged) in places.into_iter().zip(model::tag(&asked).unwrap_or_default()) {
        all[place] = tagged.names;
    }
    all
}

/// Those of a text's spans that can be names.
pub fn names(folded: &Folded, spans: &[NameSpan]) -> Vec<Name> {
    if spans.is_empty() {
        return Vec::new();
    }
    let scan = Scan::new(folded);
    spans.iter().filter_map(|span| checked(&scan, span)).collect()
}

fn checked(scan: &Scan, span: &NameSpan) -> Option<Name> {
    let kind = match span.kind {
        NameKind::Own => Some(Kind::Name),
        NameKind::Person => Some(Kind::Person),
        NameKind::City => Some(Kind::City),
        NameKind::Employer => Some(Kind::Employer),
        NameKind::Organisation => None,
    };
    let range = detect::plausible_name(scan, kind, scan.folded_range(&span.range))?;
    let borne_out = kind.and_then(|kind| detect::plausible_kind(scan, kind, &range));
    let is_organisation = matches!(span.kind, NameKind::Employer | NameKind::Organisation);
    (span.chance >= LEAST_CHANCE && (borne_out.is_some() || is_organisation)).then_some(Name { kind: borne_out, range })
}
