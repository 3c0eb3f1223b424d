//! A chat as stamped lines: WhatsApp's export of a chat with Meta AI, and Muse's text file.

use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::LazyLock;

use regex::Regex;

use super::muse;
use crate::sources::SourceError;
use crate::sources::dates::{Order, Stamp, order_of};
use crate::sources::harvest::Harvest;
use crate::sources::limits::{Leash, Slack};
use crate::sources::log::{Chat, TURN_BYTES, Turn, gather};
use crate::sources::names::Name;
use crate::text::plain_spaces;

const ASSISTANTS: [(&str, &str); 2] = [("Meta AI", "meta"), ("Muse AI", "muse")];

static LINE: LazyLock<Regex> = LazyLock::new(|| {
    let date = r"[0-9]{1,4}[./-] ?[0-9]{1,2}[./-] ?[0-9]{1,4}\.?";
    let clock = r"(?:[上下中]午|晚上|凌晨|清晨|早上|傍晚|午[前後]|오[전후])? ?[0-9]{1,2}[:.][0-9]{2}(?:[:.][0-9]{2})?(?: ?[AaPp]\.? ?[Mm]\.?)?";
    Regex::new(&format!(r"^\[?({date}),? ({clock})(?:\] ?| - )(?:([^:：]{{1,60}})[:：] ?)?(.*)$"))
        .expect("a fixed pattern")
});
static MEDIA: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"^(?:<[^<>]{1,80}>|\w+ omitted|.{1,60} \(file attached\)|null|(?:This message was|You) deleted.{0,20})$",
    )
    .expect("a fixed pattern")
});

struct Said {
    stamp: Option<Stamp>,
    text: String,
}

pub fn recognises(head: &str) -> bool {
    let mut lines = head.lines().filter(|line| !line.trim().is_empty()).take(6);
    lines.any(|line| LINE.captures(&cleaned(line)).is_some_and(|found| found.get(3).is_some()))
}

fn cleaned(line: &str) -> String {
    plain_spaces(line.trim_end_matches('\r')).replace(['\u{200e}', '\u{200f}'], "")
}

pub fn read(name: &Name, text: &mut dyn Read, harvest: &mut Harvest) -> io::Result<()> {
    // Who takes part is known only at the end, so everything that is kept counts as one record.
    let (slack, mut kept) = (Slack::new(), 0);
    let (mut said, mut people, mut provider, mut is_own) = (Vec::<Said>::new(), BTreeSet::new(), None, false);
    for line in BufReader::new(Leash { inner: text, slack: &slack }).split(b'\n') {
        let line = cleaned(&String::from_utf8_lossy(&line?));
        if let Some(found) = LINE.captures(&line) {
            let sender = found.get(3).map(|sender| sender.as_str().trim());
            let assistant = ASSISTANTS.iter().find(|(name, _)| Some(*name) == sender);
            provider = provider.or(assistant.map(|(_, provider)| *provider));
            is_own = sender.is_some() && assistant.is_none();
            if is_own {
                people.extend(sender.map(str::to_owned));
                let stamp = Stamp::parse(&format!(
                    "{} {}",
                    &found[1],
                    found[2].replace('.', ":").replace(":m", "m").replace(": m", "m")
                ));
                said.push(Said { stamp, text: found[4].to_owned() });
            }
        } else if let Some(last) = said.last_mut().filter(|_| is_own) {
            last.text.extend(["\n", &line]);
        }
        kept += if is_own { line.len() + TURN_BYTES } else { 0 };
        slack.renew(kept);
        if people.len() > 1 {
            break;
        }
    }
    match provider {
        Some(provider) if people.len() <= 1 => pass_on(name, provider, said, harvest),
        _ => harvest.warn(SourceError::OtherPeople { name: name.shown() }),
    }
    Ok(())
}

fn pass_on(name: &Name, provider: &'static str, said: Vec<Said>, harvest: &mut Harvest) {
    harvest.recognised();
    if provider == "muse" && harvest.has_chats_of(provider) {
        return;
    }
    let order = order_of(said.iter().filter_map(|said| said.stamp)).unwrap_or_else(|| {
        harvest.warn(SourceError::AmbiguousDates { name: name.shown() });
        Order::MonthFirst
    });
    let turns = said.into_iter().filter(|said| !MEDIA.is_match(said.text.trim())).map(|said| Turn {
        chat: Chat::Unknown,
        time: said.stamp.and_then(|stamp| stamp.time(order)),
        text: muse::without_widgets(&said.text),
    });
    gather(provider, turns, harvest);
}
