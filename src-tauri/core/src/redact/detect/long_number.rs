//! Long numbers that nothing explains. More of them identify somebody than not, so they go.

use super::Hit;
use super::identifier::Identifier;
use super::scan::Scan;
use crate::redact::Kind;

pub fn find<'a>(scan: &'a Scan) -> impl Iterator<Item = Hit> + 'a {
    let unexplained = scan.identifiers.iter().filter(|found| is_personal(scan, found));
    unexplained.map(|found| Hit::doubtful(Kind::GovernmentId, found.range.clone()))
}

fn is_personal(scan: &Scan, found: &Identifier) -> bool {
    if !(7..=64).contains(&found.digits) || found.length() < 8 || found.letters > 3 {
        return false;
    }
    let text = &scan.text[found.range.clone()];
    let has_other_meaning = pattern!(
        r"^(?:97[89][0-9-]{10,14}|1[4-9][0-9]{8}(?:[0-9]{3})?|(?:19|20)[0-9]{2}[01][0-9][0-3][0-9](?:[0-9]{4,6})?|", // ISBNs and times
        r"[0-9]{1,3}(?:[ .][0-9]{3}){2}|(?:[0-9]{1,3}[ /-])+[0-9]{1,2}|[0-9]{1,5}[-/][0-9]{1,5}|[01 ]+|", // amounts, series and ranges
        r"1-8[0-9]{2}-.*|[48]00-.*|0800.*)$|000$|^[A-Z ]*[0-9]{1,5}-(?:19|20)[0-9]{2}$|[a-z./]" // free lines, round numbers, standards, hashes
    );
    let is_power_of_two =
        text.parse().is_ok_and(|number: u64| number.is_power_of_two() || number.wrapping_add(1).is_power_of_two());
    let is_part = scan.char_before(found.range.start).is_some_and(|letter| "#_-./=*^+×".contains(letter))
        || scan.is_in_link(found.range.start);
    !has_other_meaning.is_match(text)
        && !is_power_of_two
        && !is_part
        && !scan.is_near(&found.range, &["harmless", "impersonal"])
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves};

    #[test]
    fn catches_numbers_whose_cue_is_unknown() {
        catches(Kind::GovernmentId, &["mitt nummer är ⟨850709-9805⟩", "the form wants ⟨PA0941262⟩ twice"]);
    }

    #[test]
    fn leaves_numbers_with_another_meaning() {
        leaves(&[
            "It wraps at 2147483647",
            "Saved as 20261220",
            "Order 55120398 is late",
            "Tried 10 20 30 40 50",
            "About 12000000",
        ]);
    }
}
