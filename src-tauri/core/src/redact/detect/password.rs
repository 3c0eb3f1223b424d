//! Passwords and passphrases in prose, before or after their cue, and in commands.

use std::ops::Range;

use super::scan::{Scan, is_assigning, is_naming, is_tight};
use super::{Hit, shape};
use crate::redact::Kind;
use crate::redact::words::{COMMON_WORDS, GRAMMAR, Term};

/// How much a stretch looks like a password by itself.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    Never,
    /// A word, which only "the password is" makes one.
    Word,
    /// Digits, a short mix, or words strung together.
    Odd,
    /// Letters with digits or symbols.
    Typical,
    /// Needs no cue.
    Unmistakable,
}

pub fn find(scan: &Scan, hits: &mut Vec<Hit>) {
    for cue in scan
        .cues
        .iter()
        .filter(|cue| matches!(cue.label, "password" | "phrase" | "login") && !scan.is_in_link(cue.range.start))
    {
        after_cue(scan, cue, hits);
        before_cue(scan, cue, hits);
    }
    if scan.has_digit {
        let unmistakable = scan.chunks(0..scan.text.len()).filter(|chunk| look(scan, chunk) == Look::Unmistakable);
        hits.extend(unmistakable.map(|chunk| Hit::doubtful(Kind::Password, chunk)));
    }
    if scan.mentions(&[" -p", " -u ", " -a ", "pass", "pwd", "identified by", "sudo -s"]) {
        let command = pattern!(
            r#"(?:\bmysql[a-z]* [^\n]{0,60}?-p|\b(?:sshpass|docker login[^\n]{0,40}?) -p ?|redis-cli [^\n]{0,40}?-a |"#,
            r#"curl [^\n]{0,80}?-u ["']?[a-z0-9_.@-]+:|--password[ =]|identified by |(?:password|passwd|pwd|_pass)=|[a-z]password["']?[ :=]+["'])"#,
            r#"["']?([!#-&*-+\--:<-~]{3,})|echo ["']?([!#-&*-+\--:<-~]{3,})["']? ?\| ?sudo -s"#
        );
        let is_value = |range: &Range<usize>| look(scan, range) > Look::Never && scan.char_at(range.end) != Some('(');
        hits.extend(scan.captured(command).filter(is_value).map(|range| Hit::new(Kind::Password, range)));
    }
}

fn after_cue(scan: &Scan, cue: &Term, hits: &mut Vec<Hit>) {
    let start = cue.range.end;
    let is_named = cue.label != "login";
    if is_named
        && let Some(phrase) = quoted(scan, start).or_else(|| phrase(scan, cue)).or_else(|| han_phrase(scan, start))
    {
        hits.push(Hit::new(Kind::Password, phrase));
        return;
    }
    // "admin/secret" gives a user and a password in one.
    let from = start + usize::from(scan.char_at(start) == Some('/'));
    for chunk in scan.chunks(from..start + scan.after(start, 100).len()) {
        let gap = &scan.lower[start..chunk.start];
        if gap.trim_start_matches([':', ' ']).trim_start_matches('\n').contains('\n')
            || scan.is_harmless(chunk.start) && !is_assigning(gap)
        {
            break;
        }
        let look = look(scan, &chunk);
        if look == Look::Never || gap.is_empty() && !cue_is_han(scan, cue) && look < Look::Typical {
            continue;
        }
        let (given, same_sentence) = (is_assigning(gap), !scan.breaks_sentence(start..chunk.start));
        let is_password = match look {
            Look::Word => {
                is_named
                    && (given || gap == " " && is_paired(scan, cue, &chunk))
                    && is_plain_password(scan, gap, &chunk)
            }
            Look::Odd if is_named => {
                same_sentence && (given || is_tight(gap) && shape::has_digit(&scan.text[chunk.clone()]))
            }
            Look::Odd => {
                same_sentence
                    && (gap.ends_with(" / ")
                        || given && gap.len() < 32 && chunk.len() >= 8 && !scan.is_harmless(chunk.start))
            }
            _ => is_named || (same_sentence || given) && !is_numbered_name(&scan.text[chunk.clone()]),
        };
        if is_password {
            hits.push(if is_named || given {
                Hit::new(Kind::Password, chunk)
            } else {
                Hit::doubtful(Kind::Password, chunk)
            });
        }
    }
}

/// "Network Seaview, password beachhouse" needs no "is".
fn is_paired(scan: &Scan, cue: &Term, chunk: &Range<usize>) -> bool {
    let login = pattern!(r"\b(?:network|wi-?fi|ssid|user|username|login|e-?mail|account)\b:? [!-~]+(?: and| /)? $");
    let is_word = COMMON_WORDS.has(&scan.lower[chunk.clone()]);
    login.is_match(scan.before(cue.range.start, 64)) && (!is_word || scan.char_at(chunk.end) != Some(' '))
}

fn cue_is_han(scan: &Scan, cue: &Term) -> bool {
    !scan.lower[cue.range.clone()].is_ascii()
}

fn before_cue(scan: &Scan, cue: &Term, hits: &mut Vec<Hit>) {
    let end = cue.range.start;
    let before = scan.before(end, 90);
    let line = before.rsplit('\n').next().unwrap_or(before);
    let asked_about = pattern!(
        r#""([^"]{4,60})"(?: (?:is|as|was|be|an?|my|the|our)\b(?: [a-z]+){0,4} |(?:这个|是|当|作为)[^,。]{0,6})$"#
    );
    if let Some(value) = asked_about.captures(line).and_then(|found| found.get(1)).filter(|_| cue.label != "login") {
        let offset = end - line.len();
        hits.push(Hit::doubtful(Kind::Password, offset + value.start()..offset + value.end()));
    }
    for chunk in scan.chunks(end - line.len()..end).filter(|chunk| chunk.end <= end && scan.is_whole(chunk)) {
        let is_named = || cue.label != "login" && is_naming(&scan.lower[chunk.end..end]);
        let is_password = match look(scan, &chunk) {
            Look::Never => false,
            Look::Word => {
                let states =
                    pattern!(r#"^["']? (?:is|as) (?:my|our|the) (?:[a-z]+ )?$"#).is_match(&scan.lower[chunk.end..end]);
                let is_quoted = matches!(scan.char_before(chunk.start), Some('"' | '\''));
                is_named()
                    && states
                    && (is_quoted || !COMMON_WORDS.has(&scan.lower[chunk.clone()]))
                    && !is_predicate(&scan.lower[chunk.clone()])
            }
            Look::Odd => is_named(),
            _ => {
                cue.label != "login"
                    || !scan.breaks_sentence(chunk.end..end) && !is_numbered_name(&scan.text[chunk.clone()])
            }
        };
        if is_password && !scan.is_harmless(chunk.start) {
            hits.push(Hit::new(Kind::Password, chunk));
        }
    }
}

fn look(scan: &Scan, chunk: &Range<usize>) -> Look {
    let (text, lower) = (&scan.text[chunk.clone()], &scan.lower[chunk.clone()]);
    if !(3..=128).contains(&text.len()) || GRAMMAR.is("function", lower) {
        return Look::Never;
    }
    if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        let inner_capitals = text.bytes().skip(1).filter(u8::is_ascii_uppercase).count();
        let is_camel = text.len() >= 10 && inner_capitals >= 2 && inner_capitals < text.len() - 1;
        return if is_camel { Look::Odd } else { Look::Word };
    }
    if shape::is_technical(lower) {
        let is_product = GRAMMAR.is("product", lower.trim_end_matches(|letter: char| letter.is_ascii_digit()));
        return if is_product { Look::Word } else { Look::Never };
    }
    if shape::is_stand_in(text) || shape::is_location(lower) || shape::is_date(lower) {
        return Look::Never;
    }
    let count = |class: fn(&u8) -> bool| text.bytes().filter(class).count();
    let (digits, small, capitals) =
        (count(u8::is_ascii_digit), count(u8::is_ascii_lowercase), count(u8::is_ascii_uppercase));
    let has_symbol = text.trim_end_matches('!').contains(['!', '#', '$', '%', '&', '*', '@', '^']);
    if small + capitals == 0 {
        let is_value = scan.identifiers.binary_search_by_key(&chunk.start, |found| found.range.start).is_ok();
        return if digits >= 4 && (is_value || has_symbol) { Look::Odd } else { Look::Never };
    }
    let is_code = text.contains(['=', '[', '{', '<', '\\']) || text.contains("::");
    let has_all = digits > 0 && small > 0 && capitals > 0 && (8..=40).contains(&text.len());
    let is_generated = || {
        // A part number such as ATtiny85V has its digits in one place.
        let is_part_number =
            !text.contains('_') && text.split(char::is_alphabetic).filter(|run| !run.is_empty()).count() < 2;
        small >= 3
            && capitals >= 2
            && !text.contains('-')
            && !is_part_number
            && shape::is_random(text)
            && !scan.is_harmless(chunk.start)
    };
    if has_all
        && !is_code
        && !text.contains(['/', '.', ':'])
        && (has_symbol || text.ends_with('!') && small >= 4 || is_generated())
    {
        Look::Unmistakable
    } else if !is_code
        && text.len() >= 6
        && (digits > 0 && (small >= 3 || digits >= 5 && small > 0) || has_symbol && small + capitals >= 2)
    {
        Look::Typical
    } else if digits > 0 || has_symbol || text.matches(['-', '_', '.']).count() >= 2 && !is_predicate(lower) {
        Look::Odd
    } else {
        Look::Word
    }
}

/// "The password is sunshine", unlike "the password is weak" and "the password field is narrow".
fn is_plain_password(scan: &Scan, gap: &str, chunk: &Range<usize>) -> bool {
    let lower = &scan.lower[chunk.clone()];
    let is_of_something = pattern!(
        r"^ (?:for|to|on|at|of|del?|d[aou]|pour|para|fur|vom) [^,.:]{1,32}(?:\b(?:is|was|ist|war|lautet|es|era|est|etait|e)|:) $"
    );
    let is_changed = gap == " used to be "
        || gap == " to " && pattern!(r"\b(?:changed?|set|updated)\b").is_match(scan.before(chunk.start, 48));
    let ends_clause =
        pattern!(r"^(?:$|[^ a-z(]| [^a-z]| (?:and|but|so|if|lol|btw|in case|for|with|all|no|now|which|y|und|et|e)\b)");
    let is_word = COMMON_WORDS.has(lower.trim_end_matches('!'));
    (is_tight(gap)
        || is_of_something.is_match(gap)
        || is_changed
        || matches!(gap, "改成" | "改成了" | "改为" | "设为" | "设成"))
        && lower.len() >= 4
        && !is_predicate(lower)
        && (ends_clause.is_match(scan.after(chunk.end, 12)) || !is_word && (lower.len() >= 8 || gap.contains("is")))
}

/// `submit_1`, `llama-70b`, `Neo4j`: how programs and their parts are named, which a weak cue must not outweigh.
fn is_numbered_name(text: &str) -> bool {
    pattern!(r"^(?:[A-Za-z][a-z]*[_-]?)+[0-9](?:\.[0-9]+)*[a-z]?$|[_-][0-9]+[bkm]$").is_match(text)
        && text.matches(char::is_uppercase).count() <= 1
        || text.split(['-', '_', '.']).next().is_some_and(|first| GRAMMAR.is("product", &first.to_ascii_lowercase()))
}

fn is_predicate(lower: &str) -> bool {
    let last = lower.trim_end_matches('!').rsplit('-').next().unwrap_or(lower);
    let is_adverb = last.strip_suffix("ly").is_some_and(|stem| COMMON_WORDS.has(stem));
    let is_inflected = is_adverb || ["ed", "able", "ible", "less", "ing"].iter().any(|ending| last.ends_with(ending));
    let is_participle = ["ada", "ado", "ida", "ido", "iert", "lich"].iter().any(|ending| last.ends_with(ending));
    GRAMMAR.is("predicate", last)
        || GRAMMAR.is("function", last)
        || is_inflected && (COMMON_WORDS.has(last) || last.ends_with("ed"))
        || is_participle && !COMMON_WORDS.has(last)
}

/// What stands in quotation marks straight after the cue, spaces and Han characters included.
fn quoted(scan: &Scan, start: usize) -> Option<Range<usize>> {
    let quote = pattern!(r#"^([^\n"`]{0,40}?)(?:"([^"\n]{2,80})"|`([^`\n]{2,80})`| '([^'\n]{2,80})')"#);
    // In JSON the cue has a closing quotation mark of its own.
    let start = start + usize::from(scan.after(start, 2) == "\":");
    let found = quote.captures(scan.after(start, 200))?;
    let (gap, value) = (found.get(1)?.as_str(), found.iter().skip(2).flatten().next()?);
    let range = start + value.start()..start + value.end();
    let is_message = pattern!(r"passw|incorrect|invalid|密码|错误|\x01").is_match(value.as_str())
        && !shape::has_digit(value.as_str());
    let is_given = is_tight(gap) || is_assigning(gap) && !scan.breaks_sentence(start..range.start);
    (is_given && !is_message && !shape::is_stand_in(&scan.text[range.clone()])).then_some(range)
}

/// A password in Han characters: a few that end the clause and say nothing about it.
fn han_phrase(scan: &Scan, start: usize) -> Option<Range<usize>> {
    let found =
        pattern!(r"^(?:就?是|:) ?([一-鿿]{3,10}[0-9]*)(?:$|[,。!; ])").captures(scan.after(start, 48))?.get(1)?;
    let is_prose = pattern!(
        "[的不什多怎我你他她很太要可必有没否吗了个在用和]|生日|明文|加密|默认|随机|手机|数字|字母|安全|隐私|敏感"
    );
    (!is_prose.is_match(found.as_str())).then(|| start + found.start()..start + found.end())
}

/// Several plain words in a row, given as the password.
fn phrase(scan: &Scan, cue: &Term) -> Option<Range<usize>> {
    let start = cue.range.end;
    let words = pattern!(
        r"^[^\n,.]{0,32}?(?:\b(?:is|are|was|picked|chose|ist|lautet|es|est) |: ?|是 ?)([a-z]+(?: [a-z0-9]+){2,23})"
    );
    let found = words.captures(scan.after(start, 300))?.get(1)?;
    let all: Vec<&str> = found.as_str().split(' ').collect();
    let is_plain = |word: &&&str| !GRAMMAR.is("function", word);
    // A wallet's word list has a few function words too.
    let seed = [24, 18, 12]
        .into_iter()
        .find(|count| all.get(..*count).is_some_and(|seed| seed.iter().filter(is_plain).count() + 2 >= *count));
    let (is_seed, taken) = (seed.is_some(), all.iter().take_while(is_plain).count().max(seed.unwrap_or(0)));
    let is_prose = !is_seed && is_predicate(all[0]) && taken < 4;
    let gap = &scan.lower[start..start + found.start()];
    let is_app_password = taken == 4 && all[..4].iter().all(|word| word.len() == 4);
    let is_direct = cue.label == "phrase"
        || is_app_password
        || gap.ends_with("picked ")
        || gap.ends_with("chose ")
        || is_tight(gap)
            && (taken == all.len() || taken >= 4)
            && all[..taken].iter().all(|word| COMMON_WORDS.has(word) || shape::is_number(word));
    let length = all[..taken].iter().map(|word| word.len() + 1).sum::<usize>();
    (taken >= 3 && is_direct && !is_prose).then(|| start + found.start()..start + found.start() + length - 1)
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves};

    #[test]
    fn catches_passwords_on_either_side_of_their_cue() {
        catches(
            Kind::Password,
            &[
                "the wifi at the cabin is ⟨marmot-71!⟩ if anyone asks",
                "my password is ⟨sunshine⟩, is that bad?",
                "I changed the password from ⟨Otter2019⟩ to ⟨Otter2020!⟩",
                "⟨blue7heron⟩ is my laptop password",
                "I forgot my password. I think it was ⟨tulip4ever⟩",
                "passphrase: ⟨lamp river cactus window⟩",
                "The password is \"⟨open the door⟩\"",
                "tried admin / ⟨Wq#7pLm2x⟩ and got nowhere",
                "mysql -u root -p⟨swordfish⟩ shop",
                "PGPASSWORD=⟨swordfish⟩ psql",
                "路由器密码是⟨ｌａｎｔｅｒｎ８８⟩，帮我记一下",
                "密码改成了⟨woaichifan⟩",
                "Mein Passwort lautet ⟨Sommerregen⟩.",
                "pour me connecter au portail je tape ⟨Marmotte7310⟩",
                "ich logge mich dort mit ⟨Dachs2041⟩ ein",
                "mi contraseña es ⟨gatoNegro7⟩",
                "le mot de passe du wifi est ⟨tarte-aux-pommes⟩",
                "a senha é ⟨praia2031⟩",
                "パスワードは⟨sakura55⟩です",
            ],
        );
    }

    #[test]
    fn leaves_talk_about_passwords() {
        leaves(&[
            "My password is too short, and the old password is expired.",
            "Hashes passwords with Argon2id, never SHA-256",
            "Keeps every password in 1Password (2026-09-30)",
            "A good password is at least 16 characters",
            "The password field is narrow",
            "Her password manager is Bitwarden",
            "The wifi on the ESP32 drops since 2023",
            "密码至少要12位，不要用生日",
            "Mein Passwort ist abgelaufen",
            "password = getpass()",
        ]);
    }
}
