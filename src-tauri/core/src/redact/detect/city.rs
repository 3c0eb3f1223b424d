//! The city where the person lives or comes from.

use std::ops::Range;

use super::scan::Scan;
use super::{Hit, han_address};
use crate::redact::Kind;
use crate::redact::words::{CITIES, COMMON_WORDS, GRAMMAR, REGIONS};

pub fn find(scan: &Scan, hits: &mut Vec<Hit>) {
    let cue = pattern!(
        r"(\b(?:(?:live[sd]?|living|based|resid[a-z]+|settled|grew up|born|raised)(?: [a-z]+ly| now| alone| here)? (?:in|near|outside(?: of)?|out of)|",
        r"(?:city|location|hometown|town|residence)\**(?::\**| is)|vivo en|vive en|(?:wohne|wohnt|lebe|lebt) in|(?:habite|vis|vit) a|(?:moro|mora) (?:em|n[oa])) )|",
        r"\b(?:(?:mov(?:ed|ing|e)|relocat[a-z]+)(?: back)? (?:to|from)|(?:i'm|i am|is|originally|comes?) from|(?:i'm|i am|here|home|house|flat|apartment|works?|working|located) in|work[a-z]* [^,.\n]{0,48}?from|soy de|komme aus) "
    );
    for found in cue.captures_iter(&scan.lower) {
        let area =
            pattern!(r"^(?:the )?(?:(?:north|south|east|west)(?:ern)?|central|downtown|greater|suburban|rural) ");
        let start = found.get_match().end();
        let narrowed = area.find(scan.after(start, 20)).and_then(|area| latin_city(scan, start + area.end(), false));
        let city = narrowed.or_else(|| latin_city(scan, start, found.get(1).is_some()));
        let wider = city
            .as_ref()
            .filter(|city| scan.after(city.end, 2) == ", ")
            .and_then(|city| latin_city(scan, city.end + 2, false));
        hits.extend(city.into_iter().chain(wider).map(|city| Hit::new(Kind::City, city)));
    }
    if !scan.text.is_ascii() {
        let cue = pattern!(
            r"(?:住[在地]?|定居在?|常[驻駐]|[现現]居地?|[坐座][标標]|[来來]自|搬[到去回来來]了?|老家[在是]?|生活在|人在|家在|",
            r"(?:我|用[户戶]|使用者)是|城市[是:]?)[: ]?(?:..省)?|(在)|^"
        );
        for found in cue.captures_iter(&scan.lower) {
            let needs_verb = found.get(1).is_some() || found.get_match().is_empty();
            let stays = |city: &Range<usize>| {
                !needs_verb
                    || pattern!(
                        r"^.{0,8}(?:生活|工作|上班|定居|居住|租[房屋]|[读讀]|上[学學]|做|[当當])|^(?:人|在住|に住)"
                    )
                    .is_match(scan.after(city.end, 36))
                        && (found.get(1).is_some() || scan.after(city.end, 3).starts_with(['人', '在', 'に']))
            };
            hits.extend(han_city(scan, found.get_match().end()).filter(stays).map(|city| Hit::new(Kind::City, city)));
        }
        hits.extend(scan.captured(pattern!(r"([一-鿿]{2,5})(?:に住んで|在住)")).map(|city| Hit::new(Kind::City, city)));
    }
    // What a blurred address left of itself.
    for (address, _) in scan.placeholders.iter().filter(|(_, kind)| *kind == Kind::Address) {
        let joint = [", ", " in "].into_iter().find(|joint| scan.after(address.end, 4).starts_with(joint));
        let after = joint.and_then(|joint| latin_city(scan, address.end + joint.len(), true));
        let head = scan.before(address.start, 15);
        let mut starts = head.char_indices().map(|(at, _)| address.start - head.len() + at);
        let before = starts.find_map(|start| han_city(scan, start).filter(|city| city.end == address.start));
        let unlisted =
            || pattern!("[一-鿿]{2}[市都]$").find(head).map(|city| address.start - city.len()..address.start);
        hits.extend(after.into_iter().chain(before.or_else(unlisted)).map(|city| Hit::doubtful(Kind::City, city)));
    }
}

fn han_city(scan: &Scan, start: usize) -> Option<Range<usize>> {
    let end = start + han_address::city_at(scan.after(start, 18))?.len();
    let district =
        pattern!("^市?(?:[一-鿿]{2}新?[区區])?").find(scan.after(end, 15)).map_or(0, |district| district.end());
    Some(start..end + district)
}

/// The city named at an offset. After a firm cue it need not be on the list.
fn latin_city(scan: &Scan, start: usize, is_expected: bool) -> Option<Range<usize>> {
    let first = scan.word_at(start)?;
    let run = (first..scan.words.len().min(first + 4)).take_while(|index| {
        *index == first || matches!(scan.gap_before(*index), Some(" ")) || scan.word(index - 1) == "st"
    });
    let name = |last: usize| &scan.lower[start..scan.words[last].end];
    let is_proper = |index: &usize| {
        scan.is_capitalised(*index)
            && !["function", "calendar", "product"].iter().any(|class| GRAMMAR.is(class, scan.word(*index)))
    };
    let listed = run
        .clone()
        .filter(|last| {
            CITIES.has(name(*last))
                && (is_proper(&first) || !COMMON_WORDS.has(name(*last)) && !GRAMMAR.is("product", name(*last)))
        })
        .last();
    let unlisted = run
        .take_while(is_proper)
        .last()
        .filter(|last| is_expected && !matches!(name(*last), "uk" | "us" | "usa" | "england" | "scotland" | "wales"));
    let last = listed.max(unlisted)?;
    (!REGIONS.has(name(last)) || matches!(name(last), "new york" | "washington" | "singapore" | "hong kong"))
        .then(|| start..scan.words[last].end)
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves};

    #[test]
    fn catches_where_the_person_lives() {
        catches(
            Kind::City,
            &[
                "Lives in ⟨Berlin⟩",
                "Based in ⟨Little Snoring⟩ since May",
                "just moved to ⟨são paulo⟩",
                "Ich wohne in ⟨Köln⟩",
                "用户住在⟨杭州⟩",
                "在⟨成都⟩做设计",
                "我住在⟨廣州⟩",
                "現居地：⟨高雄市⟩",
                "使用者來自⟨臺中⟩",
                "⟨札幌⟩に住んでいます",
            ],
        );
    }

    #[test]
    fn leaves_countries_travels_and_tools() {
        leaves(&[
            "Lives in Portugal",
            "Wants to visit Kyoto",
            "Moved to Linux",
            "Lives in a small flat",
            "想去成都旅游",
        ]);
    }
}
