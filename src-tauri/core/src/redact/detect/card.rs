//! Payment cards, with their expiry dates.

use super::identifier::Tie;
use super::scan::Scan;
use super::{Hit, shape};
use crate::redact::Kind;

pub fn find(scan: &Scan, hits: &mut Vec<Hit>) {
    let count = hits.len();
    for found in scan.identifiers.iter().filter(|found| found.digits >= 4) {
        let text = &scan.lower[found.range.clone()];
        let is_cued = match found.tie(scan, &["card"]) {
            Some(Tie::Loose) | None if found.digits == 4 => {
                is_ending(scan.before(found.range.start, 48)) && scan.is_near(&found.range, &["card", "account"])
            }
            Some(Tie::Loose) => found.letters == 0 && found.digits >= 12,
            Some(_) => found.digits >= 8 || is_ending(scan.before(found.range.start, 48)),
            None => false,
        };
        if is_cued {
            hits.push(Hit::new(Kind::Card, found.range.clone()));
        } else if found.digits >= 13 {
            let grouped = pattern!(
                r"\b[2-6][0-9]{3}(?:(?:[ .-][0-9]{4}){3}(?:[ .-][0-9]{3}\b)?|[ .-][0-9]{6}[ .-][0-9]{4,5}|[0-9]{10,15}|(?: [0-9]){12})(?:[a-z]{2,8})?\b"
            );
            for number in grouped.find_iter(text) {
                let range = found.range.start + number.start()..found.range.start + number.end();
                let is_harmless = scan.is_harmless(found.range.start) || scan.char_before(range.start) == Some('.');
                // A mistyped number is still most of a card's.
                if passes_luhn(number.as_str()) && !is_harmless {
                    hits.push(Hit::new(Kind::Card, range));
                } else if !is_harmless && shape::digits(number.as_str()).len() >= 16 {
                    hits.push(Hit::doubtful(Kind::Card, range));
                }
            }
        }
    }
    if hits.len() > count {
        let expiry =
            pattern!(r"(?:\bexp[a-z.]*(?: date)?|valid thru|有效期)[ :是到至]*([01]?[0-9] ?/ ?(?:20)?[0-9]{2})\b");
        hits.extend(scan.captured(expiry).map(|range| Hit::doubtful(Kind::Card, range)));
    }
}

/// Whether the words before some digits call them the last of a longer number.
pub fn is_ending(before: &str) -> bool {
    pattern!(
        r"(?:\bend(?:s|ing)(?: in| with)?|last (?:four|4)(?: digits)?(?: of [a-z ]{2,24}?)?(?: are| is)?|",
        r"尾号是?|后四位是?)[ :]*$"
    )
    .is_match(before)
}

pub fn passes_luhn(number: &str) -> bool {
    let digits = shape::digits(number);
    let weighted = digits.iter().rev().zip([1, 2].iter().cycle()).map(|(digit, weight)| digit * weight);
    weighted.map(|product| product / 10 + product % 10).sum::<u32>() % 10 == 0
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves, with_luhn_digit};

    #[test]
    fn catches_cards_in_any_grouping() {
        let card = with_luhn_digit("453201778812093");
        let groups = [&card[..4], &card[4..8], &card[8..12], &card[12..]];
        for number in ["", " ", "-", "."].map(|separator| groups.join(separator)) {
            catches(Kind::Card, &[&format!("use ⟨{number}⟩ exp ⟨04/29⟩"), &format!("用⟨{number}⟩付款")]);
        }
        catches(Kind::Card, &["my Visa ending in ⟨4471⟩", "卡号是⟨6200 1100 2200⟩"]);
    }

    #[test]
    fn leaves_other_long_numbers() {
        leaves(&[
            "ISBN 978-0-14-044913-6",
            "订单号 4402719938201157 还没发货",
            "pi is 3.141592653589793",
            "The card costs $1299",
        ]);
    }
}
