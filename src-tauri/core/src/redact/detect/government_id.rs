//! Passports, national ids, licences, and tax and health numbers.

use super::identifier::Tie;
use super::scan::Scan;
use super::{Hit, card, shape};
use crate::redact::Kind;

pub fn find(scan: &Scan, hits: &mut Vec<Hit>) {
    for found in scan.identifiers.iter().filter(|found| found.length() >= 4) {
        let is_cued = match found.tie(scan, &["id"]) {
            Some(_) if found.length() == 4 => card::is_ending(scan.before(found.range.start, 48)),
            Some(Tie::Loose) => found.digits >= 6 && found.length() >= 8,
            Some(_) => found.digits >= 5 || found.digits >= 2 && found.length() >= 6 && found.letters <= 12,
            None => false,
        };
        if is_cued {
            hits.push(Hit::new(Kind::GovernmentId, found.range.clone()));
        }
    }
    if scan.identifiers.iter().all(|found| found.length() < 6) {
        return;
    }
    let distinctive = pattern!(
        r"\b(?:[0-9]{3}-[0-9]{2}-[0-9]{4}", // United States
        r"|[1-8][0-9]{5}[ -]?(?:19|20)[0-9]{2} ?[01][0-9][0-3][0-9][ -]?[0-9]{3}[0-9Xx]", // China
        r"|[A-Z]{2} ?[0-9]{2} ?[0-9]{2} ?[0-9]{2} ?[A-D]", // United Kingdom
        r"|[0-9]{3}\.[0-9]{3}\.[0-9]{3}-[0-9]{2}", // Brazil
        r"|[12] [0-9]{2} [01][0-9] [0-9][0-9AB] [0-9]{3} [0-9]{3}(?: [0-9]{2})?", // France
        r"|[A-Z]{6}[0-9]{2}[A-Z][0-9]{2}[A-Z][0-9]{3}[A-Z]", // Italy
        r"|[A-Z]{4}[0-9]{6}[HM][A-Z]{5}[A-Z0-9][0-9]", // Mexico
        r"|[A-Z]{5}[0-9]{4}[A-Z]|[STFG][0-9]{7}[A-Z]|[0-9]{2}[01][0-9][0-3][0-9]-[1-4][0-9]{6}", // India, Singapore, Korea
        r")(?:[a-z]{2,8})?\b|\b[A-Z]{1,2}[0-9]{6}\([0-9A]\)",                                    // Hong Kong
        r"|[京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼][A-Z][· ]?[A-Z]{0,2}[0-9][A-Z0-9]{3,5}\b"
    );
    let spanish =
        pattern!(r"\b[0-9XYZ]-?[0-9]{7}-?[A-Z]\b").find_iter(&scan.text).filter(|id| has_dni_letter(id.as_str()));
    let shaped = distinctive.find_iter(&scan.text).chain(spanish).filter(|id| !scan.is_harmless(id.start()));
    hits.extend(shaped.map(|id| Hit::new(Kind::GovernmentId, id.range())));
}

fn has_dni_letter(id: &str) -> bool {
    let foreigner = "XYZ".find(&id[..1]).unwrap_or(0) as u32;
    let number = shape::digits(id).iter().fold(foreigner, |number, digit| number * 10 + digit);
    id.as_bytes().last() == b"TRWAGMYFPDXBNJZSQVHLCKE".get(number as usize % 23)
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves};

    #[test]
    fn catches_ids_by_shape_or_cue() {
        catches(
            Kind::GovernmentId,
            &[
                "put ⟨000-12-3456⟩ on the form",
                "it says ⟨QQ 12 34 56 C⟩ on the letter",
                "soy ⟨12345678Z⟩",
                "My passport (⟨X4410982⟩) runs out in May",
                "I lost my driving licence. The number is ⟨OKAFO804120T99AB⟩",
                "NHS number ⟨400 111 2222⟩",
                "⟨Z9931022⟩ is my passport number",
                "帮我填⟨11000019900101001X⟩这个",
                "就是⟨110000 19900101 0010⟩ok",
                "护照号⟨E00112233⟩下个月到期",
                "Meine Steuer-ID lautet ⟨11 222 333 444⟩",
                "meu CPF é ⟨000.111.222-33⟩",
                "マイナンバーは⟨1111 2222 3333⟩です",
            ],
        );
    }

    #[test]
    fn leaves_talk_about_documents() {
        leaves(&[
            "Passport expires on 2031-04-02",
            "Prefers the Apache-2.0 license",
            "身份证号有18位",
            "Follows RFC 9110",
        ]);
    }
}
