//! API keys, tokens, cookies and private keys.

use std::ops::Range;

use super::scan::{Scan, is_assigning, is_naming, is_tight};
use super::{Hit, shape};
use crate::redact::Kind;

pub fn find(scan: &Scan, hits: &mut Vec<Hit>) {
    private_keys(scan, hits);
    let runs = pattern!(r"[A-Za-z0-9][A-Za-z0-9_+/.~-]{6,}[A-Za-z0-9_-]=*");
    for run in runs.find_iter(&scan.text) {
        if run.len() >= 16 {
            hits.extend(vendor_keys(run.as_str(), run.start()).map(|range| Hit::new(Kind::Token, range)));
        }
        hits.extend(unbranded(scan, run.range()));
    }
    if scan.cues.iter().any(|cue| cue.label == "token") {
        let grouped = pattern!(r"\b[A-Z0-9]{4,6}(?: [A-Z0-9]{4,6}){3,7}\b").find_iter(&scan.text);
        let cued = grouped.filter(|key| shape::has_digit(key.as_str()) && scan.is_near(&key.range(), &["token"]));
        hits.extend(cued.map(|key| Hit::new(Kind::Token, key.range())));
    }
    if scan.mentions(&["=", ":"]) {
        assignments(scan, hits);
    }
}

fn private_keys(scan: &Scan, hits: &mut Vec<Hit>) {
    if scan.mentions(&["private key"]) {
        let block = pattern!(
            r"-*begin [a-z0-9 ]*private key(?: block)?-+(?:(?:\s|\\n)*(?:[a-z-]+: [^\n]*\n|[a-z0-9+/=.]{16,}))+",
            r"(?:(?:\s|\\n|[a-z0-9+/=.]){0,80}-+end [a-z0-9 ]*private key(?: block)?-*)?"
        );
        hits.extend(scan.captured(block).map(|range| Hit::new(Kind::PrivateKey, range)));
    }
}

fn vendor_keys(run: &str, offset: usize) -> impl Iterator<Item = Range<usize>> {
    let prefixed = pattern!(
        r"(?:\b(?:sk-|[sr]k_(?:live|test)_|whsec_|hf_|gsk_|xai-|pplx-|r8_|npm_|pypi-|do[opr]_v1_|shp(?:at|ss|ca)_|ntn_|",
        r"lin_api_|sbp_|dckr_pat_|tskey-|hvs\.|SG\.|LTAI|AKID|ASIA|ATATT|key-)|sk-(?:proj|ant)-|gh[pousr]_|github_pat_|glpat-|",
        r"xox[a-z]-|xapp-|AKIA|AIza|ya29\.|GOCSPX-|AGE-SECRET-KEY-|eyJ)[A-Za-z0-9_.+/-]{11,}[A-Za-z0-9_-]=*"
    );
    let is_key = |key: &str| {
        let capitals = key.bytes().filter(u8::is_ascii_uppercase).count();
        (shape::digits(key).len() >= 2 || capitals >= 6) && !shape::is_stand_in(key)
    };
    prefixed
        .find_iter(run)
        .filter(move |key| is_key(key.as_str()))
        .map(move |key| offset + key.start()..offset + key.end())
}

/// A run with no known prefix, which its randomness or a cue gives away.
fn unbranded(scan: &Scan, range: Range<usize>) -> Option<Hit> {
    let (text, lower) = (&scan.text[range.clone()], &scan.lower[range.clone()]);
    if !shape::has_digit(text) && text.len() < 24 || shape::is_location(lower) || shape::is_stand_in(text) {
        return None;
    }
    if scan.is_in_link(range.start)
        || shape::is_technical(lower)
        || shape::is_date(lower)
        || scan.is_harmless(range.start)
    {
        return None;
    }
    let is_hex = lower.trim_start_matches("0x").bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
    let is_random = if is_hex { !shape::is_number(text) && text.len() >= 16 } else { shape::is_random(text) };
    let before = scan.cues_before(range.start, 60).filter(|cue| cue.label == "token").any(|cue| {
        let gap = &scan.lower[cue.range.end..range.start];
        !scan.breaks_sentence(cue.range.end..range.start) && (is_tight(gap) || is_assigning(gap))
    });
    let after = scan
        .cues_after(range.end, 40)
        .any(|cue| cue.label == "token" && is_naming(&scan.lower[range.end..cue.range.start]));
    let is_mixed = shape::digits(text).len() >= 2 && text.bytes().any(|byte| byte.is_ascii_alphabetic());
    let is_near = scan.is_near(&range, &["token", "password", "login"]);
    if (before || after) && (is_random || is_mixed) || is_random && text.len() >= 16 && is_near {
        return Some(Hit::new(Kind::Token, range));
    }
    // Commits and checksums have 40 or 64 hex digits, and UUIDs have hyphens.
    let is_bare_key = if is_hex {
        text.len() == 32
    } else {
        text.len() >= 24 && text.matches(['-', '.', '/']).count() * 10 < text.len()
    };
    let is_hash =
        is_hex && pattern!(r"md5|hash|sum|commit|sha|etag|哈希|校验").is_match(scan.sentence_before(range.start));
    (is_random && is_bare_key && !is_hash).then(|| Hit::doubtful(Kind::Token, range))
}

/// Settings, headers and cookies whose name says that the value is secret.
fn assignments(scan: &Scan, hits: &mut Vec<Hit>) {
    let setting = pattern!(
        r#"(?:secret|token|secret_key|api_key)["']? ?[=:] ?["']([!#-&(-~]{8,})["']|"#,
        r#"(?:(?:secret|token|(?:api|access|secret|private|account|app|auth|signing|encryption)[_-]?key|sess(?:ion)?_?id|"#,
        r#"\bsid|session)["']?(?:=| = |: ?["'])["']?|authorization["']?: ?["']?(?:bearer|basic|token) )([a-z0-9_+/.~%!@#$:=-]{5,}[a-z0-9=_-])"#,
        r"|\bcookie: ?((?:[a-z0-9_.-]+=[!#-:<-~]+(?:; ?)?)+)"
    );
    let is_value = |range: &Range<usize>| {
        let text = &scan.text[range.clone()];
        let is_code = matches!(scan.char_at(range.end), Some('(' | '['));
        !is_code
            && !shape::is_stand_in(text)
            && (shape::has_digit(text) || text.len() >= 10 && !text.contains(['_', '.']))
    };
    hits.extend(scan.captured(setting).filter(is_value).map(|range| Hit::new(Kind::Token, range)));
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves, noise};

    #[test]
    fn catches_keys_by_prefix_cue_or_randomness() {
        for prefix in ["sk-proj-", "ghp_", "AIza", "xoxb-", "glpat-", "hf_", "eyJ", ""] {
            let key = format!("⟨{prefix}{}⟩", noise(36));
            catches(Kind::Token, &[&format!("why does {key} fail?"), &format!("用{key}。"), &format!("It is {key}.")]);
        }
        let (short, hex) = (noise(12), "9f3c".repeat(10));
        catches(
            Kind::Token,
            &[
                &format!("the token for staging is ⟨{short}⟩"),
                &format!("⟨{short}⟩ is my API key"),
                &format!("密钥是⟨{hex}⟩，别外传"),
                &format!("export CLIENT_SECRET=⟨{short}⟩"),
                &format!("Cookie: ⟨theme=dark; visit={short}⟩"),
                &format!("Authorization: Basic ⟨{short}==⟩"),
            ],
        );
    }

    #[test]
    fn catches_a_private_key_even_when_cut_short() {
        let fence = |word| format!("-----{word} RSA PRIVATE {}-----", "KEY");
        let start = format!("{}\n{}\n{}", fence("BEGIN"), noise(64), noise(64));
        catches(Kind::PrivateKey, &[&format!("⟨{start}\nQ1==\n{}⟩ ok?", fence("END")), &format!("see ⟨{start}⟩")]);
    }

    #[test]
    fn leaves_talk_about_keys_and_public_hashes() {
        leaves(&[
            "Keep API keys in environment variables",
            "所有 key 走环境变量",
            "The token limit is 128000 for gpt-4o-mini",
            "api_key = os.environ['OPENAI_API_KEY']",
            "Set token=YOUR_TOKEN_HERE and Authorization: Bearer <token>",
            "Uses sk-learn-style estimators and AbstractSingletonProxyFactoryBean2",
            &format!("The regression came in with {}", "9f3c1".repeat(8)),
            &format!("The md5 of the image should be {}", "9f3c".repeat(8)),
        ]);
    }
}
