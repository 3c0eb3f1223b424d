//! The person's employer and their post there, and the other organisations that a text names.

use std::ops::Range;

use super::Hit;
use super::han_address::city_at;
use super::scan::Scan;
use crate::redact::Kind;
use crate::redact::fold::Folded;
use crate::redact::words::{CITIES, COMMON_WORDS, GRAMMAR, REGIONS};

pub fn find(scan: &Scan, hits: &mut Vec<Hit>) {
    let cue = pattern!(
        r"\b(?:(?:work(?:s|ed|ing)?|employed|interning|interns?|job|position|role|teach(?:es)?|trabaj[oa]|arbeitet?|travaille|trabalh[oa])",
        r"(?: (?:as|als|como|comme) [a-z -]{2,40}?| [a-z]+-time| remotely| nights)? (?:at|for|by|bei|chez|en|para|n[ao])|",
        r"(?:employer|my company|workplace|^company|arbeitgeber)\**(?::\**| is|,)|(?:founder|owner|ceo|cto|cfo|coo|employee) of|",
        r"(?:[a-z]{2,}(?:er|ist|or|ant|ian|yst)|nurse|lead|chef|architect|ceo|cto|cfo|vp|pm|(?:head|director|vp) of [a-z &]{2,30}?) (at)) (?:the )?"
    );
    for found in cue.captures_iter(&scan.lower) {
        let whole = found.get_match();
        let is_job = found.get(1).is_none() || is_job_title(whole.as_str());
        let Some(name) = proper_name(scan, whole.end()).filter(|_| is_job && !is_anothers(scan, whole.start())) else {
            continue;
        };
        if !GRAMMAR.is("product", &scan.lower[name.clone()]) || whole.as_str().contains(" at ") {
            hits.extend(post(scan, name.start).map(|post| Hit::doubtful(Kind::Employer, post)));
            hits.push(Hit::new(Kind::Employer, name));
        }
    }
    if !scan.text.is_ascii() {
        let cue = pattern!(
            r"(?:就职于|任职于|供职于|入职了?|(?:公司|单位|雇主)(?:是|叫|:)) ?([一-鿿a-z0-9]{2,16}?)(?:[^一-鿿a-z0-9]|$|担任|做|当|的)|",
            r"在 ?([一-鿿a-z0-9]{2,16}?) ?(?:工作|上班|任职|实习|担任)|在([一-鿿a-z0-9]{2,12}?(?:公司|集团|医院|银行|大学|学院|中学|小学|科技|事务所))(?:做|当|教)|",
            r"([一-鿿ァ-ーa-z]{2,16})(?:に勤務|に勤め|で働い)"
        );
        let is_generic = pattern!(
            "^(?:一|某|家|这|那|哪|做|我|找|外企|国企|大厂|互联网|创业|外地|国外|远程|晚上|周末|早上|白天|咖啡|办公室|公司|医院|银行|学校|大学|工厂|小学|中学|会社|病院|工場|律所|投行|[大小中]型|政府|机关|体制|工地|超市|餐厅|酒店)|[时里下中上]$"
        );
        let is_name = |range: &Range<usize>| {
            let name = &scan.lower[range.clone()];
            let is_place = city_at(name).is_some_and(|city| {
                name.len() <= city.len() + 3
                    || is_generic.is_match(name[city.len()..].trim_start_matches('的'))
                        && !name.ends_with("大学")
                        && !name.ends_with("银行")
            });
            !is_generic.is_match(name)
                && !is_place
                && !is_anothers(scan, range.start)
                && scan.before(range.start, 6) != "正在"
                && scan.before(range.start, 6) != "现在"
        };
        hits.extend(scan.captured(cue).filter(is_name).map(|name| Hit::new(Kind::Employer, name)));
    }
}

fn is_job_title(cue: &str) -> bool {
    let title = pattern!(
        r"^(?:engineer|developer|designer|manager|director|teacher|lecturer|professor|researcher|officer|lawyer|partner|founder|doctor|",
        r"editor|writer|driver|worker|programmer|recruiter|supervisor|administrator|coordinator|instructor|[a-z]+(?:ist|ian|yst)|",
        r"consultant|accountant|assistant|nurse|lead|chef|architect|c[etf]o|vp|pm|head) "
    );
    title.is_match(cue)
}

/// Whether the clause is about a relative's or a friend's job.
fn is_anothers(scan: &Scan, at: usize) -> bool {
    let clause = scan.sentence_before(at).rsplit([',', ';']).next().unwrap_or_default();
    let roles = super::ROLES.find(&Folded::new(clause));
    roles.last().is_some_and(|role| {
        role.label == "role"
            && !pattern!(r"\b(?:i|and)\b|我").is_match(clause.get(role.range.end..).unwrap_or_default())
            && (!clause.is_ascii() || clause.contains("my ") || clause.contains("'s "))
    })
}

/// A rank that only one person holds there, unlike a line of work.
fn post(scan: &Scan, employer: usize) -> Option<Range<usize>> {
    let before = scan.before(employer, 64);
    let post = pattern!(
        r"\b((?:head|director|vp|vice president) of [a-z &]{2,30}?|chief [a-z ]{2,24}? officer|c[etfo]o) (?:at|of|for) (?:the )?$"
    );
    let offset = employer - before.len();
    post.captures(before)?.get(1).map(|post| offset + post.start()..offset + post.end())
}

/// The run of capitalised words at an offset, unless it is a place, a day or a language.
fn proper_name(scan: &Scan, start: usize) -> Option<Range<usize>> {
    let first = scan.word_at(start)?;
    let is_proper = |index: &usize| {
        let word = scan.word(*index);
        let has_capital =
            scan.words.get(*index).is_some_and(|word| scan.text[word.clone()].contains(char::is_uppercase));
        has_capital && !GRAMMAR.is("function", word) && !GRAMMAR.is("calendar", word)
    };
    let run = (first..first + 7).take_while(|index| {
        let gap = scan.gap_before(*index);
        let is_joined = *index == first
            || matches!(gap, Some(" " | " & " | "&" | "'"))
            || gap == Some(". ") && scan.word(index - 1) == "st";
        let is_joint =
            *index > first && (matches!(scan.word(*index), "of" | "s") || GRAMMAR.is("particle", scan.word(*index)));
        is_joined && (is_proper(index) || is_joint)
    });
    let end = scan.words[run.filter(is_proper).last()?].end;
    let name = &scan.lower[start..end];
    (!CITIES.has(name) && !REGIONS.has(name) && !GRAMMAR.is("language", name)).then_some(start..end)
}

/// Clients, partners and firms, by the words around them or by their legal form.
pub fn organisations(folded: &Folded) -> Vec<Range<usize>> {
    let scan = Scan::new(folded);
    let cue = pattern!(
        r"\b(?:(?:clients?|customers?|vendors?|suppliers?|investors?|competitors?)(?: is| are| include|:|,)?|",
        r"(?:deal|contract|merger|partnership|negotiations?) with|(?:pitch|proposal|consult[a-z]+|freelanc[a-z]+) (?:for|to)|acquisition of|pitching) "
    );
    let cued = cue.find_iter(&scan.lower).filter_map(|cue| proper_name(&scan, cue.end()));
    let firms = pattern!(r"\b(?:[A-Z][A-Za-z&-]+ ){1,3}(?:Inc|Ltd|LLC|LLP|GmbH|AG|PLC|Corp|Holdings|Partners)\b");
    let han = pattern!(r"(?:客户|甲方|供应商|合作方)(?:是|叫|:)?([一-鿿]{2,10}?(?:公司|集团|科技|银行|医院))");
    let is_name = |name: &Range<usize>| {
        !COMMON_WORDS.has(&scan.lower[name.clone()]) && !GRAMMAR.is("product", &scan.lower[name.clone()])
    };
    cued.chain(firms.find_iter(&scan.text).map(|firm| firm.range())).chain(scan.captured(han)).filter(is_name).collect()
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves};

    #[test]
    fn catches_the_employer_and_the_post() {
        catches(
            Kind::Employer,
            &[
                "Works as a nurse at ⟨St. Brendan's Hospital⟩ on nights",
                "Senior engineer at ⟨Orrin & Vale⟩",
                "Is ⟨Head of Procurement⟩ at ⟨Halden Freight⟩",
                "Ich arbeite bei ⟨Nordlicht AG⟩",
                "在⟨青禾科技⟩做后端",
                "就职于⟨远山物流⟩，负责调度",
            ],
        );
    }

    #[test]
    fn leaves_a_line_of_work() {
        leaves(&[
            "Works as a nurse",
            "Works at a small bakery",
            "Works for two hours on Mondays",
            "在一家医院工作",
            "喜欢在晚上工作",
        ]);
    }
}
