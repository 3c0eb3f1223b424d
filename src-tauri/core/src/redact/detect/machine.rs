//! User names in paths, host names, network addresses and serial numbers.

use std::net::{Ipv4Addr, Ipv6Addr};
use std::ops::Range;

use super::identifier::Tie;
use super::scan::{Scan, is_assigning, is_tight};
use super::{Hit, shape};
use crate::redact::Kind;
use crate::redact::words::{COMMON_WORDS, GRAMMAR};

pub fn find(scan: &Scan, hits: &mut Vec<Hit>) {
    if scan.mentions(&["/", "\\"]) {
        home_folders(scan, hits);
    }
    if scan.mentions(&["@", "ssh "]) {
        logins(scan, hits);
    }
    if scan.mentions(&[".", "-", "\\\\", "//", "0"]) {
        hosts_by_shape(scan, hits);
    }
    hosts_by_cue(scan, hits);
    if scan.has_digit {
        network_addresses(scan, hits);
    }
    for found in scan.identifiers.iter().filter(|found| found.length() >= 6) {
        if found.tie(scan, &["serial"]).is_some_and(|tie| tie > Tie::Loose || found.length() >= 8)
            && !scan.before(found.range.start, 24).contains("baud")
        {
            hits.push(Hit::new(Kind::Serial, found.range.clone()));
        }
    }
}

fn home_folders(scan: &Scan, hits: &mut Vec<Hit>) {
    let home = pattern!(
        r"(?:(?:\b[a-z]:|/mnt/[a-z]|/[a-z]\b)?[/\\]+(?:users|用户|documents and settings)|(?:/var|/usr|/export|/data)?/home)[/\\]+",
        r#"(?:([a-z0-9_.-]+(?: [a-z0-9_.-]+){1,2})\\|([^\x00-\x2c/:-@\[-^`{-\x7f。]{1,32})[/\\]|([a-z0-9_][a-z0-9_.-]*[a-z0-9]))"#
    );
    for found in home.captures_iter(&scan.lower) {
        let (start, Some(name)) = (found.get_match().start(), found.iter().skip(1).flatten().next()) else { continue };
        let whole = found.get_match().as_str();
        let in_link =
            whole.starts_with('/') && scan.char_before(start).is_some_and(|letter| letter.is_ascii_alphanumeric());
        let is_route = scan.text[start..].starts_with("/users/");
        let is_nobody = matches!(
            name.as_str(),
            "shared"
                | "public"
                | "default"
                | "user"
                | "username"
                | "you"
                | "yourname"
                | "name"
                | "me"
                | "runner"
                | "linuxbrew"
        );
        if !in_link && !is_nobody && !(is_route && (shape::is_number(name.as_str()) || COMMON_WORDS.has(name.as_str())))
        {
            hits.push(Hit {
                value: Some(name.range()),
                ..Hit::new(Kind::UserName, start..name.end()).replaced_by("~")
            });
        }
    }
}

/// `user@host` in a shell's prompt or after `ssh`.
fn logins(scan: &Scan, hits: &mut Vec<Hit>) {
    let login = pattern!(
        r"\b(?:ssh|sftp|mosh)(?: -[a-z] [!-~]+| into| to| as)* ([a-z0-9_.-]+)@([a-z0-9.-]*[a-z0-9])|",
        r"\b([a-z0-9_.-]+)@([a-z0-9][a-z0-9.-]*)(?::[~/]| ~| [a-z0-9_-]+ ?[%\]])"
    );
    for found in login.captures_iter(&scan.lower) {
        let mut parts = found.iter().skip(1).flatten();
        if let (Some(user), Some(host)) = (parts.next(), parts.next())
            && !matches!(user.as_str(), "git" | "user")
        {
            hits.extend([Hit::new(Kind::UserName, user.range()), Hit::new(Kind::Host, host.range())]);
        }
    }
}

fn hosts_by_shape(scan: &Scan, hits: &mut Vec<Hit>) {
    let host = pattern!(
        r"\b(?:[a-z0-9-]+\.)+(?:local|lan|internal|intranet|intra|corp|home|localdomain|fritz\.box|ts\.net|duckdns\.org|synology\.me)",
        r"(?:\.[a-z0-9-]+)*\b|\b(?:desktop|laptop|win)-[a-z0-9]{7,11}\b|\b(?:[a-z0-9]+-)+(?:macbook|imac|mbp|mac-mini|thinkpad)(?:-[a-z0-9]+)*\b|",
        r"(?:^|[^a-z0-9:\\])\\\\([a-z][a-z0-9.-]+)\\|(?:smb:|nfs:|afp:|mount[a-z -]* )//([a-z][a-z0-9.-]+)/|",
        r"\b(?:[a-z0-9]+-)*(?:prod|prd|dev|test|stg|staging|qa|db|srv|server|web|app|ci|build|nas|vm|pc|ws|gpu)(?:-[a-z]+)*-?0[0-9]{1,3}\b"
    );
    let is_something_else = pattern!(
        r"^(?:env|threading|settings|config|host\.docker|rc|this|self|window|path|java|user)\.|\.(?:json|ya?ml|toml|js|ts|php|md|py|conf|xml)$|",
        r"^(?:desktop|laptop|win)-[a-z]+$"
    );
    for range in scan.captured(host) {
        let is_generated = scan.text[range.clone()].bytes().all(|byte| !byte.is_ascii_lowercase());
        if (is_generated || !is_something_else.is_match(&scan.lower[range.clone()]))
            && scan.char_at(range.end) != Some('(')
        {
            hits.push(Hit::new(Kind::Host, range));
        }
    }
}

fn hosts_by_cue(scan: &Scan, hits: &mut Vec<Hit>) {
    for cue in scan.cues.iter().filter(|cue| matches!(cue.label, "host" | "machine")) {
        let start = cue.range.end;
        let is_host = |chunk: &Range<usize>| {
            let (gap, lower) = (&scan.lower[start..chunk.start], &scan.lower[chunk.clone()]);
            let form = pattern!(r"^[a-z][a-z0-9_.-]{2,62}$");
            if gap.is_empty() && scan.lower[cue.range.clone()].is_ascii()
                || !form.is_match(lower)
                || shape::is_technical(lower)
                || GRAMMAR.is("function", lower)
                || GRAMMAR.is("product", lower)
                || lower == "localhost"
            {
                return false;
            }
            let calling = pattern!(
                r"^(?:,? (?:is |which is )?(?:called|named)|'s name is| heisst| se llama| s'appelle|",
                r#"名?叫做?|名字[是叫])[ "'`]*$"#
            );
            let is_called = calling.is_match(gap);
            let is_numbered = (lower.contains(['-', '_'])
                || lower.trim_start_matches(char::is_alphabetic).starts_with('0'))
                && lower.ends_with(|letter: char| letter.is_ascii_digit())
                && lower.bytes().filter(u8::is_ascii_alphabetic).count() >= 4;
            let is_entered =
                matches!(gap, " into " | " to ") && &scan.lower[cue.range.clone()] == "ssh" && !COMMON_WORDS.has(lower);
            match cue.label {
                _ if is_entered => true,
                "host" if is_tight(gap) || is_assigning(gap) => {
                    !COMMON_WORDS.has(lower)
                        || is_assigning(gap)
                            && is_tight(gap)
                            && !lower.ends_with("ed")
                            && !GRAMMAR.is("predicate", lower)
                }
                _ => is_called || is_numbered && (is_tight(gap) || matches!(gap, " into " | " to " | "到" | "到 ")),
            }
        };
        hits.extend(
            scan.chunks(start..start + scan.sentence_after(start).len().min(36))
                .find(is_host)
                .map(|chunk| Hit::new(Kind::Host, chunk)),
        );
    }
}

fn network_addresses(scan: &Scan, hits: &mut Vec<Hit>) {
    let address = pattern!(
        r"\b[0-9]{1,3}(?:\.[0-9]{1,3}){3,}\b|\b[0-9a-f]{2}(?:[:-][0-9a-f]{2}){5}\b|\b[0-9a-f]{4}(?:::?[0-9a-f]{1,4}){1,7}\b"
    );
    for range in scan.captured(address) {
        let text = &scan.lower[range.clone()];
        let is_private = if let Ok(address) = text.parse::<Ipv4Addr>() {
            let [first, second, third, last] = address.octets();
            let is_block = third == 0 && last == 0;
            let is_resolver =
                [first, second, third, last].iter().all(|octet| *octet < 10) || first == last && first == second;
            let is_version =
                scan.is_harmless(range.start) && first != 192 || scan.char_before(range.start) == Some('v');
            !(is_block || is_resolver || is_version || address.is_loopback() || first == 255)
        } else {
            text.parse::<Ipv6Addr>().is_ok() || text.len() == 17 && text.matches([':', '-']).count() == 5
        };
        if is_private {
            hits.push(Hit::new(Kind::NetworkAddress, range));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves, screened};

    #[test]
    fn a_home_folder_becomes_a_tilde() {
        assert_eq!(screened("Notes are in /Users/tokafor/notes."), "Notes are in ~/notes.");
        assert_eq!(screened(r"see C:\Users\Tess Okafor\Desktop"), r"see ~\Desktop");
        assert_eq!(screened("代码在/home/林晓/work里"), "代码在~/work里");
    }

    #[test]
    fn catches_hosts_addresses_and_serial_numbers() {
        catches(
            Kind::Host,
            &[
                "backups go to ⟨attic-nas.local⟩ nightly",
                "tess@⟨burrow⟩:~$ ls",
                "my server is called ⟨gandalf⟩",
                "it shows up as ⟨DESKTOP-4K2J9QX⟩",
                "主机名是⟨lin-dev⟩",
            ],
        );
        catches(
            Kind::NetworkAddress,
            &["打印机在⟨192.168.4.20⟩上", "MAC ⟨3c:22:fb:01:9a:7e⟩", "at ⟨fe80::1c2b:44ff:fe01:9a7e⟩"],
        );
        catches(Kind::Serial, &["serial number ⟨C02ZK1ABMD6T⟩", "序列号：⟨F17X9QWERTY2⟩", "IMEI ⟨35 111122 333344 5⟩"]);
    }

    #[test]
    fn leaves_what_is_the_same_on_every_machine() {
        leaves(&[
            "Runs on 127.0.0.1:3000 with DNS 8.8.8.8 and mask 255.255.255.0",
            "Keeps settings in .env.local and ~/.config",
            "GET /users/42 and https://example.com/home/about",
            "Updated to version 10.2.14.3",
            "The server runs Ubuntu and the laptop is a desktop-class machine",
        ]);
    }
}
