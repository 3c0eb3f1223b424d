//! PINs, one-time codes, and the codes of doors and safes.

use super::identifier::{Identifier, Tie};
use super::scan::Scan;
use super::{Hit, shape};
use crate::redact::Kind;

/// Beside these, digits that are spelt out are a value too.
const SPELT_CUES: &[&str] = &["code", "password", "any code", "phone", "card", "account", "id"];

pub fn find(scan: &Scan, hits: &mut Vec<Hit>) {
    for found in &scan.identifiers {
        let text = &scan.lower[found.range.clone()];
        let is_numeric = found.letters <= 1 && (4..=10).contains(&found.digits);
        let is_code = match found.tie(scan, &["code"]) {
            Some(Tie::Loose) => is_numeric,
            Some(_) => found.length() >= 4 || found.digits == 3 && !is_hardware_pin(scan, found),
            None => false,
        };
        // "Code" alone is as often a program's or an error's.
        let is_any_code = || match found.tie(scan, &["any code"]) {
            Some(_)
                if scan.is_near(&found.range, &["impersonal"])
                    && !scan.is_near(&found.range, &["login"])
                    && !scan.sentence_before(found.range.start).contains("code") =>
            {
                false
            }
            Some(Tie::Loose) => found.letters <= 1 && found.digits == 6,
            Some(_) => {
                !shape::is_year(text)
                    && (is_numeric
                        || found.digits >= 2 && (6..=12).contains(&found.length()) && !text.starts_with("0x"))
            }
            None => false,
        };
        let opens = || {
            is_numeric
                && (found.tie(scan, &["login"]) == Some(Tie::Tight) || scan.char_at(found.range.end) == Some('#'))
        };
        if is_code || is_any_code() || opens() {
            hits.push(Hit::new(Kind::Code, found.range.clone()));
        }
    }
    if scan.cues.iter().any(|cue| SPELT_CUES.contains(&cue.label)) {
        let spelt = pattern!(
            r"[零〇一二三四五六七八九幺]{4,}|(?:\b(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)[ ,-]+){3,}",
            r"(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)\b"
        );
        let cued = scan.captured(spelt).filter(|range| scan.is_near(range, SPELT_CUES));
        hits.extend(cued.map(|range| Hit::new(Kind::Code, range)));
    }
}

fn is_hardware_pin(scan: &Scan, found: &Identifier) -> bool {
    scan.before(found.range.start, 4) == "pin "
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves};

    #[test]
    fn catches_codes() {
        catches(
            Kind::Code,
            &[
                "the PIN for my card is ⟨4071⟩",
                "⟨583 201⟩ is your verification code",
                "Backup codes: ⟨4417-9921⟩, ⟨3018-5546⟩",
                "the bank texted me ⟨902114⟩, do I type it in?",
                "gate code ⟨7714⟩# after six",
                "cvv ⟨381⟩",
                "my pin is ⟨four four nine one⟩",
                "验证码⟨８８２０４１⟩五分钟内有效",
                "Die Geheimzahl ist ⟨5520⟩",
                "le digicode est ⟨47B12⟩",
                "暗証番号は⟨3391⟩です",
            ],
        );
    }

    #[test]
    fn leaves_other_numbers() {
        leaves(&[
            "Owns locker 12 at club 84",
            "The LED is on pin 13",
            "Got error code 1603 and exit code 137",
            "Has written code since 2009, about 40000 lines",
            "The verification code has 6 digits and lasts 300 seconds",
            "状态码是 5003，验证码有效期 120 秒",
        ]);
    }
}
