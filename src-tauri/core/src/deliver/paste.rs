//! Chooses the lines that fit a route.

use super::parts::{Line, Paste, Wishes, assemble, fits, parts_needed, size};
use super::prompts::Prompts;
use super::{BoxKind, topics};
use crate::claim::{Claim, Section};
use crate::formats::handoff::doubt_mark;
use crate::redact::OutgoingText;
use crate::text::one_line;

/// No vendor says how much of a paste it keeps, so what matters most comes first.
const ORDER: [Section; 6] = [
    Section::Boundaries,
    Section::Communication,
    Section::Identity,
    Section::Habits,
    Section::Projects,
    Section::Facts,
];
const EXTENSIONS: usize = ORDER.len();
const TOPICS: usize = EXTENSIONS + 1;
const TOPICS_LENGTH: usize = 150;

#[derive(Clone)]
struct Offer<'a> {
    line: Line,
    /// The claim's own text, for the list of what did not fit.
    source: Option<&'a str>,
    /// Lower turns get room first. Turn 0 is never cut.
    turn: usize,
}

/// `claims` come best first. Boundaries, hard rules and core claims are never cut, even if they need more parts than
/// the route has.
pub fn paste(claims: &[Claim<OutgoingText>], extensions: &[&OutgoingText], wishes: &Wishes) -> Paste {
    let mut offers = claim_offers(claims, wishes);
    let unheaded = |group, rank, text: &str| Line::new(group, None, rank, text.to_owned());
    let extension = |(rank, text): (usize, &&'_ OutgoingText)| unheaded(EXTENSIONS, rank, text.as_str());
    let extension_lines = extensions.iter().enumerate().map(extension).zip(extensions);
    offers.extend(extension_lines.map(|(line, text)| Offer { line, source: Some(text.as_str()), turn: usize::MAX }));
    let (mut chosen, mut left_out) = choose(offers.clone(), wishes);
    if !left_out.is_empty() {
        // Room is set aside first, since what the line will name depends on what it displaces.
        offers.push(Offer { line: unheaded(TOPICS, 0, &" ".repeat(TOPICS_LENGTH)), source: None, turn: 2 });
        (chosen, left_out) = choose(offers, wishes);
        if chosen.pop_if(|line| line.group == TOPICS).is_some() {
            let line = topics::line(Prompts::of(wishes.language).also, &left_out, |text| size(text) <= TOPICS_LENGTH);
            chosen.extend(line.map(|text| unheaded(TOPICS, 0, &text)));
        }
    }
    assemble(&chosen, left_out.into_iter().map(str::to_owned).collect(), wishes)
}

/// After the essentials and the reply style, the sections take turns, so that a long one cannot starve the rest.
fn claim_offers<'a>(claims: &'a [Claim<OutgoingText>], wishes: &Wishes) -> Vec<Offer<'a>> {
    let mut offers = Vec::new();
    for (group, section) in ORDER.into_iter().enumerate() {
        let heading = Some(Prompts::of(wishes.language).headings[section.number() - 1]);
        for (rank, claim) in claims.iter().filter(|claim| claim.section == section).enumerate() {
            let (text, source) = (annotated(claim, wishes), Some(claim.text.as_str()));
            if claim.hard_rule || claim.core || section == Section::Boundaries {
                offers.extend(Line::wrapped(group, heading, rank, &text, wishes).into_iter().map(|line| Offer {
                    line,
                    source,
                    turn: 0,
                }));
            } else {
                let turn = if section == Section::Communication { 1 } else { 2 + rank };
                offers.push(Offer { line: Line::new(group, heading, rank, format!("- {text}")), source, turn });
            }
        }
    }
    offers
}

fn annotated(claim: &Claim<OutgoingText>, wishes: &Wishes) -> String {
    let label = if claim.hard_rule { Prompts::of(wishes.language).hard_rule } else { "" };
    let is_dated =
        matches!(claim.section, Section::Projects | Section::Facts) && wishes.route.kind != BoxKind::Instructions;
    let notes = [
        claim.project.as_ref().and_then(|project| Some(project.status.as_ref()?.as_str().to_owned())),
        claim.own_date().filter(|_| is_dated).map(|date| date.to_string()),
        doubt_mark(claim.certainty, wishes.language).map(str::to_owned),
    ];
    let notes: Vec<String> = notes.into_iter().flatten().collect();
    let notes = if notes.is_empty() { String::new() } else { format!("({})", notes.join(", ")) };
    one_line(&format!("{label}{} {notes}", claim.text.as_str()))
}

fn choose<'a>(mut offers: Vec<Offer<'a>>, wishes: &Wishes) -> (Vec<Line>, Vec<&'a str>) {
    if wishes.route.limit.is_none() {
        return (offers.into_iter().map(|offer| offer.line).collect(), Vec::new());
    }
    offers.sort_by_key(|offer| (offer.turn, offer.line.place()));
    let optional = offers.split_off(offers.partition_point(|offer| offer.turn == 0));
    let (mut chosen, mut left_out): (Vec<Line>, _) = (offers.into_iter().map(|offer| offer.line).collect(), Vec::new());
    let allowed = wishes.route.max_parts.max(parts_needed(&chosen, wishes));
    for Offer { line, source, .. } in optional {
        let at = chosen.partition_point(|other| other.place() <= line.place());
        chosen.insert(at, line);
        if !fits(&chosen[at], wishes) || parts_needed(&chosen, wishes) > allowed {
            chosen.remove(at);
            left_out.extend(source);
        }
    }
    (chosen, left_out)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::claim::Language;
    use crate::deliver::{Purpose, Route, is_own_paste, route, routes};
    use crate::redact::Switches;
    use crate::testing::outgoing;

    fn pasted(claims: &[Claim<OutgoingText>], route: &Route, language: Language, compare: bool) -> Paste {
        let purpose = if compare { Purpose::Compare } else { Purpose::Remember };
        paste(claims, &[], &Wishes { route, language, purpose, switches: &Switches::default() })
    }

    fn whole(paste: &Paste) -> String {
        paste.parts.iter().map(OutgoingText::as_str).collect()
    }

    #[test]
    fn every_route_keeps_to_its_limit_and_accounts_for_each_claim() {
        let mut claims: Vec<_> =
            (0..400).map(|n| outgoing(Section::Facts, &format!("Grows plant number {n} 🌱 on the sill"))).collect();
        claims.push(outgoing(Section::Projects, "Is building a canoe"));
        claims.push(outgoing(Section::Boundaries, "Never post for me"));
        for (_, route) in routes() {
            for (language, compare) in
                [(Language::English, true), (Language::English, false), (Language::Chinese, true)]
            {
                let paste = pasted(&claims, route, language, compare);
                let text = whole(&paste);
                assert!(paste.parts.len() <= route.max_parts, "{}", route.id);
                assert!(
                    paste.parts.iter().all(|part| size(part.as_str()) <= route.limit.unwrap_or(usize::MAX)),
                    "{}",
                    route.id
                );
                assert_eq!(text.matches("Grows plant").count() + paste.left_out.len(), 400, "{}", route.id);
                assert!(text.contains("Never post for me") && text.contains("canoe"), "{}", route.id);
            }
        }
    }

    #[test]
    fn boundaries_are_never_cut() {
        let mut claims: Vec<_> =
            (0..60).map(|n| outgoing(Section::Boundaries, &format!("Never bring up subject {n} with me"))).collect();
        claims.push(outgoing(Section::Boundaries, &"Never sing. ".repeat(200)));
        let paste = pasted(&claims, route("chatgpt-instructions").unwrap().1, Language::English, false);
        assert!(paste.left_out.is_empty() && paste.parts.iter().all(|part| size(part.as_str()) <= 1500));
        assert_eq!((whole(&paste).matches("Never bring").count(), whole(&paste).matches("sing.").count()), (60, 200));
    }

    #[test]
    fn comparing_waits_for_a_decision() {
        let claims = [outgoing(Section::Facts, "Keeps bees")];
        let text = |compare| whole(&pasted(&claims, route("generic").unwrap().1, Language::English, compare));
        assert!(text(true).contains("wait for my decision") && !text(false).contains("wait for my decision"));
    }

    #[test]
    fn a_small_box_takes_core_claims_in_full_and_names_the_subjects_of_the_rest() {
        let mut claims: Vec<_> =
            (0..80).map(|n| outgoing(Section::Facts, &format!("Has {n} of them in the old shed"))).collect();
        claims.push(outgoing(Section::Facts, "Has a harpsichord in the old shed at the back"));
        claims.push(Claim { core: true, ..outgoing(Section::Facts, "Is deaf in one ear") });
        let paste = pasted(&claims, route("chatgpt-instructions").unwrap().1, Language::English, false);
        let text = whole(&paste);
        assert!(paste.left_out.iter().any(|text| text.contains("harpsichord")) && text.contains("Is deaf in one ear"));
        assert!(text.lines().last().unwrap().contains("harpsichord") && is_own_paste(&text), "{text}");
    }
}
