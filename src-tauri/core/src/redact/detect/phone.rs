//! Phone numbers, by their national shapes or by a cue.

use super::identifier::Tie;
use super::scan::Scan;
use super::{Hit, contact};
use crate::redact::OptIn;

pub fn find(scan: &Scan, hits: &mut Vec<Hit>) {
    for found in scan.identifiers.iter().filter(|found| found.digits >= 5) {
        let text = &scan.lower[found.range.clone()];
        let is_cued = match found.tie(scan, &["phone", "handle"]) {
            Some(Tie::Tight) => found.digits >= 7 || found.tie(scan, &["handle"]) == Some(Tie::Tight),
            Some(Tie::Stated) => found.digits >= 7,
            Some(Tie::Loose) => found.digits >= 8 || found.digits == 7 && text.len() == 8,
            None => false,
        };
        if is_cued && found.letters <= 2 {
            hits.push(contact::owned(scan, OptIn::Phone, found.range.clone()));
        }
    }
    if scan.identifiers.iter().all(|found| found.digits < 8) {
        return;
    }
    let shapes = pattern!(
        r"(?:(?:\+|\b00)[1-9][0-9]{0,2}(?:[ .-]{0,2}(?:\([0-9]{1,4}\) ?)?[0-9]){7,13}",
        r"|(?:\b1[ .-])?(?:\([0-9]{3}\) ?|\b[0-9]{3}[ .-])[0-9]{3}[ .-][0-9]{4}", // North America
        r"|\b(?:86[ -]?)?1[3-9][0-9][ .-]?[0-9]{4}[ .-]?[0-9]{4}",                // China
        r"|\b[679][0-9]{2} [0-9]{3} (?:[1-9][0-9]{2}|0[1-9][0-9]|00[1-9])",       // Spain, Portugal, Poland
        r"|\([0-9]{2,5}\) ?[0-9]{3,5}[ -]?[0-9]{3,4}",
        r"|\b0[1-9](?:[ ./-]?[0-9]){7,10}", // Wherever a trunk zero is dialled
        r")(?: ?(?:x|ext\.? ?)[0-9]{1,5})?(?:[a-z]{2,8})?\b"
    );
    for range in scan.captured(shapes) {
        let within = scan.identifiers.partition_point(|found| found.range.end <= range.start);
        let is_value = scan.identifiers.get(within).is_some_and(|found| {
            let is_inside = scan.char_before(range.start).is_some_and(|letter| letter == '.' || letter == '-')
                && found.range.start < range.start;
            found.range.start < range.end && !is_inside && !scan.is_harmless(found.range.start)
        });
        if is_value && !is_toll_free(&scan.lower[range.clone()]) {
            hits.push(contact::owned(scan, OptIn::Phone, range));
        }
    }
}

fn is_toll_free(text: &str) -> bool {
    ["1-800-", "0800 ", "400-", "800-"].iter().any(|prefix| text.starts_with(prefix))
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves};

    #[test]
    fn catches_numbers_by_shape_or_cue() {
        catches(
            Kind::Contact,
            &[
                "the plumber is on ⟨(312) 555-0188⟩ until five",
                "try ⟨+44 (0)20 7946 0321⟩ or ⟨07700 900123⟩",
                "her number is ⟨555 0142⟩",
                "找他⟨１３８ ００１３ ８０００⟩就行",
                "打⟨13800138000⟩thx",
                "c'est le ⟨06.39.98.12.34⟩",
                "avisa al taller, ⟨611 222 333⟩",
                "su móvil es ⟨600 11 22 33⟩",
                "⟨090-1111-2222⟩にかけて",
            ],
        );
        catches(Kind::Phone, &["My phone number is ⟨+1 312 555 0199⟩", "我的手机号是⟨13800138000⟩"]);
    }

    #[test]
    fn leaves_dates_and_amounts() {
        leaves(&[
            "Call on 2026-03-04 at 10:30",
            "generated_at: 2026-12-20T09:15:00+08:00",
            "From 01.02.2024 on",
            "The phone cost 1299 in 2023",
        ]);
    }
}
