//! Bank accounts, wallets and payment handles.

use std::ops::Range;

use iban::Iban;

use super::identifier::Tie;
use super::scan::Scan;
use super::{Hit, contact};
use crate::redact::Kind;

pub fn find(scan: &Scan, hits: &mut Vec<Hit>) {
    for found in &scan.identifiers {
        let is_account = match found.tie(scan, &["account", "payment"]) {
            Some(Tie::Loose) => found.digits >= 8,
            Some(Tie::Stated) => found.digits >= 6,
            Some(Tie::Tight) => found.digits >= 5,
            None => false,
        };
        if is_account {
            hits.push(Hit::new(Kind::Account, found.range.clone()));
        }
    }
    if scan.has_digit {
        let international = pattern!(r"\b[a-z]{2}[0-9]{2}(?:[ -]?[a-z0-9]{4}){2,7}(?:[ -]?[a-z0-9]{1,3})?\b");
        let wallet = pattern!(r"\b(?:0x[0-9a-f]{40}|bc1[a-z0-9]{25,60})\b");
        let ibans = scan.captured(international).filter_map(|range| iban(scan, range));
        hits.extend(ibans.chain(scan.captured(wallet)).map(|range| Hit::new(Kind::Account, range)));
    }
    if scan.mentions(&["$"]) {
        let cashtag = pattern!(r"\b(?:send|sent|pay|paid|transfer|tip)\b[^$\n.]{0,40} (\$[a-z][a-z0-9_]{3,19})\b");
        hits.extend(scan.captured(cashtag).map(|range| Hit::doubtful(Kind::Account, range)));
    }
    hits.extend(contact::handles(scan, "payment").map(|range| Hit::new(Kind::Account, range)));
}

/// The longest start of the range that is an IBAN, since a short word may have followed it.
fn iban(scan: &Scan, range: Range<usize>) -> Option<Range<usize>> {
    let text = &scan.text[range.clone()];
    let mut ends = std::iter::once(text.len()).chain(text.rmatch_indices(' ').map(|(end, _)| end));
    let end = ends.find(|end| text[..*end].replace([' ', '-'], "").to_ascii_uppercase().parse::<Iban>().is_ok())?;
    Some(range.start..range.start + end)
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves};

    #[test]
    fn catches_accounts_and_payment_handles() {
        catches(
            Kind::Account,
            &[
                "send it to ⟨GB82 WEST 1234 5698 7654 32⟩ by noon",
                "sort code ⟨20-41-77⟩, account ⟨30119854⟩",
                "Venmo me at ⟨@tess-okafor⟩",
                "my cash app is ⟨$tessok⟩",
                "UPI ⟨tess.k@okbank⟩",
                "工资打到账户⟨1100 2345 9981⟩",
                "Meine Kontonummer ist ⟨55012398⟩",
                "口座番号は⟨4410023⟩です",
            ],
        );
    }

    #[test]
    fn leaves_talk_about_accounts() {
        leaves(&[
            "Opened the account in 2019 with $25000",
            "Prefers PayPal to Venmo",
            "An IBAN has up to 34 characters",
        ]);
    }
}
