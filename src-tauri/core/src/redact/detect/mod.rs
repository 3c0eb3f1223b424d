//! One module for each kind of private detail. Each reads a scanned text and reports hits.

mod account;
mod address;
mod address_tail;
mod card;
mod city;
mod code;
mod contact;
mod employer;
mod government_id;
mod han_address;
mod han_names;
mod identifier;
mod link;
mod long_number;
mod machine;
mod names;
mod own_name;
mod password;
mod people;
mod phone;
mod plausible;
mod private_detail;
mod scan;
mod shape;
mod token;

use std::ops::Range;

#[cfg(test)]
pub use card::passes_luhn;
pub use employer::organisations;
pub use han_address::city_at;
pub use people::ROLES;
pub use plausible::{may_hold_name, plausible_kind, plausible_name};
pub use scan::Scan;

use super::fold::Folded;
use super::known::Known;
use super::{Kind, OptIn};

#[derive(Clone, Debug)]
pub struct Hit {
    pub kind: Kind,
    /// Bytes of the folded text.
    pub range: Range<usize>,
    /// What takes its place, when not the kind's placeholder.
    pub replacement: Option<String>,
    /// The part that is certain enough to be removed from other texts too.
    pub value: Option<Range<usize>>,
    /// What a named person is to the writer.
    pub role: Option<String>,
    /// The switch that would let it through, were it the person's own.
    pub switch: Option<OptIn>,
}

impl Hit {
    pub fn new(kind: Kind, range: Range<usize>) -> Self {
        Self { kind, value: Some(range.clone()), range, replacement: None, role: None, switch: kind.opt_in() }
    }

    /// A hit that is removed where it stands, and not learnt.
    pub fn doubtful(kind: Kind, range: Range<usize>) -> Self {
        Self { value: None, ..Self::new(kind, range) }
    }

    fn replaced_by(self, replacement: impl Into<String>) -> Self {
        Self { replacement: Some(replacement.into()), ..self }
    }
}

/// Secrets, contacts, addresses and machine details.
pub fn values(folded: &Folded, known: &Known) -> Vec<Hit> {
    let mut hits = values_in(&Scan::new(folded), known);
    prefer_own(&mut hits);
    hits
}

/// The values, other people, and the person's own name, city and employer.
pub fn all(folded: &Folded, known: &Known) -> Vec<Hit> {
    let scan = Scan::new(folded);
    let mut hits = values_in(&scan, known);
    own_name::find(&scan, &mut hits);
    city::find(&scan, &mut hits);
    employer::find(&scan, &mut hits);
    let roles = ROLES.find(folded);
    let troubles = private_detail::troubles(&scan);
    people::find(&scan, &roles, &troubles, &mut hits);
    prefer_own(&mut hits);
    people::leave_roles(&scan, &roles, &mut hits);
    private_detail::find(&scan, &roles, &troubles, &mut hits);
    hits
}

fn values_in(scan: &Scan, known: &Known) -> Vec<Hit> {
    let detectors = [
        token::find,
        link::find,
        government_id::find,
        card::find,
        account::find,
        contact::find,
        phone::find,
        code::find,
        machine::find,
        address::find,
        han_address::find,
    ];
    let mut hits = Vec::new();
    detectors.iter().for_each(|find| find(scan, &mut hits));
    // Almost anything can be a password, so it gets only what no other detector has explained.
    let explained = Cover::of(hits.iter());
    let mut passwords = Vec::new();
    password::find(scan, &mut passwords);
    hits.extend(passwords.into_iter().filter(|hit| !explained.holds(&hit.range)));
    known.find(scan, &mut hits);
    hits.extend(scan.identifiers.iter().filter_map(|found| known.number(scan, &found.range)));
    let explained = Cover::of(hits.iter());
    hits.extend(long_number::find(scan).filter(|hit| !explained.touches(&hit.range)));
    hits.retain(|hit| !hit.range.is_empty());
    hits
}

/// Drops the reading "somebody else's" of what is known to be the person's own.
fn prefer_own(hits: &mut Vec<Hit>) {
    let contacts = Cover::of(hits.iter().filter(|hit| matches!(hit.kind, Kind::Email | Kind::Phone)));
    let names = Cover::of(hits.iter().filter(|hit| matches!(hit.kind, Kind::Name | Kind::Employer | Kind::City)));
    hits.retain(|hit| match hit.kind {
        Kind::Contact | Kind::UserName | Kind::Host => !contacts.holds(&hit.range),
        Kind::Person => !contacts.holds(&hit.range) && !names.holds(&hit.range),
        _ => true,
    });
}

/// The stretches of a text that some hits cover.
struct Cover(Vec<Range<usize>>);

impl Cover {
    fn of<'a>(hits: impl Iterator<Item = &'a Hit>) -> Self {
        let mut ranges: Vec<_> = hits.map(|hit| hit.range.clone()).collect();
        ranges.sort_by_key(|range| range.start);
        ranges.dedup_by(|next, kept| {
            let overlaps = next.start < kept.end;
            kept.end = if overlaps { kept.end.max(next.end) } else { kept.end };
            overlaps
        });
        Self(ranges)
    }

    fn touches(&self, range: &Range<usize>) -> bool {
        let ended = self.0.partition_point(|cover| cover.end <= range.start);
        self.0.get(ended).is_some_and(|cover| cover.start < range.end)
    }

    fn holds(&self, range: &Range<usize>) -> bool {
        let started = self.0.partition_point(|cover| cover.start <= range.start);
        self.0[..started].last().is_some_and(|cover| range.end <= cover.end)
    }
}
