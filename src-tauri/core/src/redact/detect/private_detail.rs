//! Other people's health, money, legal and family troubles.

use std::ops::Range;
use std::sync::LazyLock;

use super::scan::Scan;
use super::{Hit, people};
use crate::redact::Kind;
use crate::redact::topics::TOPICS;
use crate::redact::words::{Term, Terms};

static TROUBLES: LazyLock<Terms> = LazyLock::new(|| Terms::new(word_list!("troubles")));

/// How far, in bytes, a trouble may stand from the person it is said of.
const REACH: usize = 180;

struct Subject {
    range: Range<usize>,
    is_named: bool,
}

/// The words in a text that would be private if said of somebody else.
pub fn troubles(scan: &Scan) -> Vec<Term> {
    let mut terms = TROUBLES.find(scan);
    terms.extend(TOPICS.find(scan));
    let is_condition = |word: &str| {
        word.len() > 7
            && ["itis", "osis", "emia", "ectomy", "opathy", "plegia", "noma"]
                .iter()
                .any(|ending| word.ends_with(ending))
    };
    let conditions = scan.words.iter().filter(|word| is_condition(&scan.lower[(*word).clone()])).cloned();
    let han_conditions =
        scan.lower.match_indices(['症', '病']).map(|(at, sign)| at..at + sign.len()).filter(|sign| {
            !scan.after(sign.end, 3).starts_with(['人', '毒', '历']) && scan.before(sign.start, 3) != "毛"
        });
    terms.extend(conditions.chain(han_conditions).map(|range| Term { range, label: "trouble" }));
    terms.sort_by_key(|term| term.range.start);
    terms.dedup_by(|next, kept| next.range.start < kept.range.end);
    terms
}

pub fn find(scan: &Scan, roles: &[Term], troubles: &[Term], hits: &mut Vec<Hit>) {
    if troubles.is_empty() {
        return;
    }
    let named = hits
        .iter()
        .filter(|hit| hit.kind == Kind::Person)
        .map(|hit| Subject { range: hit.range.clone(), is_named: true });
    let owned = roles.iter().filter(|role| {
        matches!(role.label, "role" | "german") && people::is_owned(scan, role) && is_particular(scan, role)
    });
    let mut subjects: Vec<_> =
        named.chain(owned.map(|role| Subject { range: role.range.clone(), is_named: false })).collect();
    subjects.sort_by_key(|subject| subject.range.end);
    for trouble in troubles {
        let ended = subjects.partition_point(|subject| subject.range.end <= trouble.range.start);
        let near =
            || subjects[..ended].iter().rev().take_while(|subject| trouble.range.start - subject.range.end <= REACH);
        if trouble.label == "mild" && !near().any(|subject| subject.is_named) {
            continue;
        }
        let said_after = near().next().and_then(|subject| predicate(scan, subject, trouble));
        let said_before = || {
            let subject = subjects.get(ended).filter(|subject| subject.is_named || trouble.label != "mild")?;
            let gap = scan.lower.get(trouble.range.end..subject.range.start)?;
            (matches!(gap, " " | "的" | "症的" | " of my " | " de mi " | " de ma " | " de mon ")
                && trouble.label != "money")
                .then(|| trouble.range.clone())
        };
        hits.extend(said_after.or_else(said_before).map(|range| Hit::doubtful(Kind::PrivateDetail, range)));
    }
}

/// In Chinese a role needs no "my", so the words before it must show that one person is meant.
fn is_particular(scan: &Scan, role: &Term) -> bool {
    let is_kin = pattern!("[妈媽爸母父姐妹哥弟儿兒婆公妻夫爷奶姥叔伯舅姑姨嫂侄甥孙娘姉兄息]")
        .is_match(&scan.lower[role.range.clone()]);
    let is_led =
        pattern!(r"(?:^|[^一-鿿]|我|的|个|位|用户|他|她|们|家|好|男|女)$").is_match(scan.before(role.range.start, 6));
    scan.lower[role.range.clone()].is_ascii() || is_kin || is_led
}

/// The words from the subject, or from the start of a later clause about them, to the end of the trouble's clause.
fn predicate(scan: &Scan, subject: &Subject, trouble: &Term) -> Option<Range<usize>> {
    let between = &scan.lower[subject.range.end..trouble.range.start];
    let speaker = pattern!(r"\b(?:i|im|ive|my|myself|we|user|you|yo|ich|je|j|eu)\b|我|用户|自己|私");
    let other = pattern!(r"\b(?:he|she|hes|shes|his|her|they|their|ella|er|sie|il|elle|ele|ela)\b|他|她|彼");
    let last = |pattern: &regex::Regex| pattern.find_iter(between).last().map(|found| found.start());
    // "Told me" and "owes me" keep the subject; "put me on" and "thinks I have" change it.
    let is_told = pattern!(r"(?:跟|告诉|和|对|找|向|问|欠|借)我")
        .find_iter(between)
        .last()
        .map(|found| found.end() - '我'.len_utf8());
    let is_own = last(speaker) > last(other) && last(speaker) != is_told
        || pattern!(r"\b(?:put|gave|has|got|diagnosed|prescribed|helps?|drives?) me\b").is_match(between)
        || scan.after(trouble.range.end, 4) == " me " && trouble.label == "health";
    let is_new_sentence = scan.breaks_sentence(subject.range.end..trouble.range.start);
    if is_own || between.contains('\n') || is_new_sentence && last(other).is_none() {
        return None;
    }
    let is_occupation = pattern!(
        r"\b(?:works? (?:in|on|at|with|as)|stud(?:y|ies|ying)|research[a-z]*|teach[a-z]*|speciali[sz][a-z]*|volunteers?|writ[a-z]+ about|dog|cat)\b|研究|从事|猫|狗"
    );
    let is_job = pattern!(
        r"^(?: (?:nurse|doctor|researcher|lawyer|surgeon|specialist|officer|charity|ward|app|project)|科?医生|科|律师)"
    )
    .is_match(scan.after(trouble.range.end, 12));
    let boundary = pattern!(r"[,;!?。、\n(]|\. | - |—| (?:and|but|so|y|pero|und|aber|et|mais|mas) ");
    let clause = boundary.find_iter(between).last().map_or(0, |found| found.end());
    if is_job || is_occupation.is_match(&between[clause..]) {
        return None;
    }
    let lead = pattern!(r"^(?:'s|的|[がはの]| |\]|\)|\x01|\b(?:who|he|she|they)\b|他|她)*")
        .find(&between[clause..])
        .map_or(0, |lead| lead.end());
    let start = subject.range.end + clause + lead;
    let is_request = pattern!(r"\b(?:how|what|which|should|can|could|help|write|draft|any)\b|怎么|如何|什么|帮|请")
        .is_match(&between[clause..]);
    let ending = pattern!(
        r"[;!?。、\n)|]|,[^0-9]|,$|\.(?: |$)| - |—| \(| ?\x01|怎么|该|帮我|",
        r" (?:and|but|so|because|how|what|which|can you|should i|y|pero|und|aber|et|mais|mas|e) "
    );
    let after = scan.after(trouble.range.end, 120);
    let end = trouble.range.end + ending.find(after).map_or(after.len(), |found| found.start());
    Some(if is_request { trouble.range.clone() } else { start..end })
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves, screened};

    #[test]
    fn the_trouble_goes_and_the_request_stays() {
        assert_eq!(
            screened("My sister Bea was diagnosed with lupus, what can I cook for her?"),
            "My sister [private detail], what can I cook for her?"
        );
    }

    #[test]
    fn catches_troubles_of_named_and_unnamed_people() {
        catches(
            Kind::PrivateDetail,
            &[
                "Cares for her mother, who has ⟨dementia⟩",
                "my coworker Dan ⟨owes $40,000 to a bookmaker⟩ and I worry",
                "My friend Ines visited. She is ⟨being evicted⟩.",
                "I cook for my ⟨diabetic⟩ father",
                "我表哥最近⟨欠了三十万网贷⟩，我该借他钱吗",
                "mi vecina ⟨está embarazada⟩",
                "mein Bruder ⟨ist arbeitslos⟩",
                "母が⟨認知症⟩です",
            ],
        );
    }

    #[test]
    fn leaves_own_troubles_and_plain_family_facts() {
        leaves(&[
            "My sister thinks I have ADHD",
            "Has two children and a brother who plays the cello",
            "Her son has a peanut allergy",
            "Teaches children with dyslexia",
            "My wife is a cancer researcher",
            "我妈说我有点贫血",
        ]);
    }
}
