//! Links that let their holder in: logins, resets, invitations, shares, and connection strings.

use linkify::{LinkFinder, LinkKind};

use super::scan::Scan;
use super::{Hit, shape};
use crate::redact::Kind;

pub fn find(scan: &Scan, hits: &mut Vec<Hit>) {
    if !scan.mentions(&["/"]) {
        return;
    }
    if scan.mentions(&["@"]) {
        credentials(scan, hits);
    }
    let mut finder = LinkFinder::new();
    finder.kinds(&[LinkKind::Url]).url_must_have_scheme(false);
    // Chinese runs on after a link without a space, so only the ASCII stretches are searched.
    for stretch in pattern!(r"[!-~]+/[!-~]+").find_iter(&scan.text) {
        for link in finder.links(stretch.as_str()) {
            let range = stretch.start() + link.start()..stretch.start() + link.end();
            let lower = &scan.lower[range.clone()];
            if is_private(link.as_str(), lower, scan.is_near(&range, &["link", "login", "password", "code"])) {
                hits.push(Hit::new(Kind::Link, range));
            } else if pattern!(r"\b(?:paypal\.me|venmo\.com|cash\.app|revolut\.me|monzo\.me)/.").is_match(lower) {
                hits.push(Hit::new(Kind::Account, range));
            } else if pattern!(r"\b(?:linkedin\.com/in|t\.me|wa\.me|signal\.me|line\.me)/.").is_match(lower) {
                hits.push(Hit::new(Kind::Contact, range));
            }
        }
    }
}

fn credentials(scan: &Scan, hits: &mut Vec<Hit>) {
    let authority = pattern!(r"://([A-Za-z0-9_.%+-]*:([!-.0-~]+))@([A-Za-z0-9.-]*[A-Za-z0-9])");
    for found in authority.captures_iter(&scan.text) {
        let (Some(login), Some(password), Some(host)) = (found.get(1), found.get(2), found.get(3)) else { continue };
        if !shape::is_stand_in(password.as_str()) && !matches!(password.as_str(), "password" | "pass") {
            hits.push(Hit { value: Some(password.range()), ..Hit::new(Kind::Password, login.range()) });
            if !matches!(host.as_str(), "localhost" | "127.0.0.1") {
                hits.push(Hit::doubtful(Kind::Host, host.range()));
            }
        }
    }
}

fn is_private(link: &str, lower: &str, is_announced: bool) -> bool {
    let secret_parameter = pattern!(
        r"[?&#;](?:[a-z_-]*(?:token|secret|key|code|sign|password|session|ticket|credential)[a-z_]*|",
        r"sig|auth|otp|pwd|pass|sid|jwt|nonce|magic|invite|reset)=([^&#]{4,})"
    );
    let sharing_site = pattern!(
        r"\b(?:(?:docs|drive)\.google\.com/.*(?:/d/|folders/|id=)|meet\.google\.com/[a-z]{3}-|zoom\.us/(?:j|my|rec)/|discord\.gg/|",
        r"chat\.whatsapp\.com/|hooks\.slack\.com/|/api/webhooks/|dropbox\.com/s|1drv\.ms/|we\.tl/|pan\.baidu\.com/s/|",
        r"meeting\.tencent\.com/dm/|photos\.app\.goo\.gl/|teams\.microsoft\.com/l/)."
    );
    let way_in = pattern!(
        r"reset|passw|pwd|verif|confirm|magic|log-?in|sign-?in|\bauth\b|\bsso\b|invit|activat|recover|token|\botp\b|session|",
        r"unsubscribe|\bshare|\bjoin\b|hook|unlock|redeem|\bclaim\b|private|onetime|\baccess\b"
    );
    let has_secret = secret_parameter.captures_iter(lower).filter_map(|found| found.get(1)).any(|value| {
        let value = &link[value.range()];
        !shape::is_stand_in(value) && (shape::has_digit(value) || value.len() >= 8)
    });
    let path = link.split_once("://").map_or(link, |(_, rest)| rest).split_once('/').map_or("", |(_, path)| path);
    // These sites give public pages generated names.
    let public_site = pattern!(
        r"^(?:https?://)?(?:[a-z]+\.)?(?:youtube|youtu|vimeo|bilibili|spotify|github|gitlab|stackoverflow|amazon|amzn|arxiv|doi|",
        r"wikipedia|reddit|imgur|medium|twitter|x|imdb|zhihu|csdn|juejin|apple|microsoft|mozilla|huggingface|nytimes|bbc)\."
    );
    let parts: Vec<&str> = path.split(['/', '?', '&', '=', '#']).collect();
    let is_way_in = is_announced || way_in.is_match(lower);
    let is_numbered = |pair: &[&str]| way_in.is_match(pair[0]) && pair[1].len() >= 6 && shape::is_number(pair[1]);
    let has_key =
        parts.iter().any(|part| is_key(part) || is_way_in && is_opaque(part)) || parts.windows(2).any(is_numbered);
    has_secret || sharing_site.is_match(lower) || has_key && !public_site.is_match(lower)
}

/// Whether a part of a link was generated, unlike `reset-password`, `v2` or an article's number.
fn is_opaque(part: &str) -> bool {
    let is_slug = part.split(['-', '_', '.']).filter(|word| word.len() > 2 && !shape::has_digit(word)).count() >= 2;
    let is_mixed =
        shape::has_digit(part) && !shape::is_number(part) && !shape::is_technical(&part.to_ascii_lowercase());
    let is_unspeakable =
        part.split(|letter: char| !letter.is_ascii_alphabetic() || "aeiouy".contains(letter)).any(|run| run.len() >= 6);
    part.len() >= 6
        && !part.contains('%')
        && (is_mixed && !is_slug && !shape::is_date(part) || shape::is_random(part) || is_unspeakable)
}

/// Whether a part is so plainly generated that it needs no other sign.
fn is_key(part: &str) -> bool {
    let has_both_cases = part.contains(char::is_uppercase) && part.contains(char::is_lowercase);
    let is_hex = matches!(part.len(), 32 | 36) && part.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
    is_hex
        || part.len() >= if shape::has_digit(part) { 8 } else { 12 }
            && has_both_cases
            && !part.contains('_')
            && !part.contains(['%', '.'])
            && shape::is_random(part)
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves, noise, screened};

    #[test]
    fn catches_links_that_let_somebody_in() {
        let key = noise(10);
        catches(
            Kind::Link,
            &[
                &format!("is ⟨https://example.com/account?token={key}⟩ a scam?"),
                &format!("点⟨https://example.cn/reset/{key}⟩就能改"),
                &format!("the magic link was ⟨example.org/m/{key}⟩."),
                &format!("notes: ⟨https://docs.google.com/document/d/{key}/edit⟩"),
                "join at ⟨https://example.zoom.us/j/5550123456⟩",
            ],
        );
    }

    #[test]
    fn keeps_the_mechanism_of_a_connection_string() {
        assert_eq!(
            screened("postgres://app:p@ss-1@db.example.com:5432/shop"),
            "postgres://[password]@[host]:5432/shop"
        );
    }

    #[test]
    fn leaves_public_links() {
        leaves(&[
            "See https://docs.example.com/auth/reset-password-in-3-steps",
            "https://www.youtube.com/watch?v=aB3dE5fG7hI&t=42s",
            "https://stackoverflow.com/questions/12345678901/how-to-login-with-oauth2",
            "The form is postgres://user:password@localhost/db",
        ]);
    }
}
