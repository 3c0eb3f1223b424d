//! Email addresses and chat handles, and whose they are.

use std::ops::Range;

use super::scan::{Scan, is_assigning, is_naming, is_tight};
use super::{Hit, ROLES, shape};
use crate::redact::fold::Folded;
use crate::redact::words::{COMMON_WORDS, GRAMMAR};
use crate::redact::{Kind, OptIn};

pub fn find(scan: &Scan, hits: &mut Vec<Hit>) {
    if scan.mentions(&["@", "dot", "at]", "at)"]) {
        let email = pattern!(
            r"[a-z0-9][a-z0-9._%+-]*(?:@| @ | ?[\[(]at[\])] ?)[a-z0-9-]+(?:(?:\.| ?[\[(]dot[\])] ?| dot )[a-z0-9-]+)*",
            r"(?:\.| ?[\[(]dot[\])] ?| dot )[a-z]{2,}\b|(?:[a-z0-9._-]+ (?:dot|underscore) )*[a-z0-9._-]+ at [a-z0-9-]+(?: dot [a-z]{2,})+\b"
        );
        let nobodys =
            pattern!(r"^(?:git@|no-?reply@|(?:user|name|you|test|foo|email|someone)@(?:example|domain)\.)|@[0-9]x\.");
        let is_login =
            |at: usize| scan.is_in_link(at) && pattern!(r"://[a-z0-9_.%+-]*:[!-.0-~]*$").is_match(scan.before(at, 100));
        let emails = scan
            .captured(email)
            .filter(|range| !nobodys.is_match(&scan.lower[range.clone()]) && !is_login(range.start));
        hits.extend(emails.map(|range| owned(scan, OptIn::Email, range)));
    }
    hits.extend(handles(scan, "handle").map(|range| Hit::new(Kind::Contact, range)));
    if scan.mentions(&["wx", "vx", "qq"]) {
        hits.extend(
            scan.captured(pattern!(r"wxid_[a-z0-9_]+|\b(?:qq|vx|wx)([0-9]{5,12})\b"))
                .map(|range| Hit::new(Kind::Contact, range)),
        );
    }
}

/// An email address or phone number: the person's own if the sentence says so, and otherwise somebody else's.
pub fn owned(scan: &Scan, detail: OptIn, range: Range<usize>) -> Hit {
    let says_mine = pattern!(
        r"(?:^[ *-]*|\b(?:my|user's|mi|meine?|mon|ma|meu|minha) |(?:我|用户|本人)的?|私の)",
        r"(?:(?:own|new|work|personal|primary|main|home|contact|preferred) |工作|个人|常用|联系|新)?",
        r"(?:e-?mail|mail|phone|mobile|cell|tel|number|contact:|correo|movil|numero|nummer|handy|portable|adresse|celular|",
        r"邮箱|电话|手机|号码|メール|電話|携帯)|\b(?:reach|call|text|email|contact|ring) me\b|can be reached|联系我|打给我"
    );
    let before = scan.sentence_before(range.start);
    let is_own = says_mine.find_iter(before).last().is_some_and(|cue| {
        let rest = &before[cue.end()..];
        let names_another = pattern!(r"\b(?:his|her|hers|their|of|for|to|from|de|von)\b|'s|他|她|的").is_match(rest);
        rest.len() <= 32
            && !names_another
            && !rest.contains('@')
            && !shape::has_digit(rest)
            && ROLES.find(&Folded::new(rest)).is_empty()
    });
    Hit { switch: Some(detail), ..Hit::new(if is_own { detail.into() } else { Kind::Contact }, range) }
}

/// The user names that stand by a cue with this label.
pub fn handles<'a>(scan: &'a Scan, label: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    scan.cues.iter().filter(move |cue| cue.label == label).flat_map(move |cue| {
        let Range { start, end } = cue.range;
        let after = scan.chunks(end..end + scan.sentence_after(end).len().min(48)).filter(move |chunk| {
            let gap = scan.lower[end..chunk.start].trim_start_matches("账号").trim_start_matches(" account");
            let is_labelled = || {
                is_assigning(gap)
                    && (is_tight(gap) && gap.contains(['是', ':', '号'])
                        || pattern!(r"\b(?:id|handle|username|name|tag)\b").is_match(gap))
            };
            let is_mine = || {
                is_tight(gap) && is_assigning(gap) && pattern!(r"\b(?:my|his|her) $").is_match(scan.before(start, 5))
            };
            is_handle(
                scan,
                chunk,
                is_tight(gap) || is_assigning(gap) || gap.ends_with(" as "),
                is_labelled() || is_mine(),
            )
        });
        let before = scan.chunks(start - scan.sentence_before(start).len()..start).filter(move |chunk| {
            let gap = scan.lower.get(chunk.end..start).filter(|gap| gap.len() <= 32);
            gap.is_some_and(|gap| is_handle(scan, chunk, is_naming(gap) || gap == " on ", false))
        });
        after.chain(before)
    })
}

fn is_handle(scan: &Scan, chunk: &Range<usize>, is_tied: bool, is_labelled: bool) -> bool {
    let lower = &scan.lower[chunk.clone()];
    let form = pattern!(r"^[@$]?[a-z][a-z0-9_.:-]{2,31}(?:#[0-9]{4}|@[a-z.]+)?!?$");
    if !form.is_match(lower) || shape::is_technical(lower) || shape::is_location(lower) && !lower.starts_with('@') {
        return false;
    }
    let is_marked =
        lower.contains(['@', '$', '#']) && !matches!(lower, "@everyone" | "@here" | "@channel" | "@mentions");
    let is_unusual = shape::has_digit(lower) || lower.contains(['_', '.']);
    let is_word = || lower.split('-').all(|part| COMMON_WORDS.has(part)) || GRAMMAR.is("product", lower);
    is_marked || is_tied && is_unusual || is_labelled && lower.len() >= 5 && !is_word()
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves};

    #[test]
    fn catches_other_peoples_addresses_and_handles() {
        catches(
            Kind::Contact,
            &[
                "cc ⟨t.okafor+work@example.co.uk⟩.",
                "My sister's email is ⟨bea@example.org⟩",
                "发到⟨lin88@example.cn⟩就行",
                "write to ⟨tess at example dot org⟩",
                "she is ⟨@tess_paints⟩ on Instagram",
                "my discord is ⟨mothlamp#4410⟩",
                "加我微信⟨lin_0420⟩",
            ],
        );
    }

    #[test]
    fn tells_the_persons_own_address() {
        catches(
            Kind::Email,
            &["My email is ⟨tess@example.org⟩", "Email: ⟨tess@example.org⟩", "我的邮箱是⟨lin@example.cn⟩"],
        );
    }

    #[test]
    fn leaves_what_only_looks_like_one() {
        leaves(&[
            "Install @types/node and react@18.2.0",
            "Clones from git@github.com",
            "Prefers Signal to WhatsApp",
            "用微信支付",
        ]);
    }
}
