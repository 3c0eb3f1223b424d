//! Other people's health, money, legal and family troubles.

use std::ops::Range;
use std::sync::LazyLock;

use super::scan::Scan;
use super::{Cover, Hit, names, people};
use crate::redact::Kind;
use crate::redact::fold::Folded;
use crate::redact::topics::TOPICS;
use crate::redact::words::{Term, Terms};

static TROUBLES: LazyLock<Terms> = LazyLock::new(|| Terms::new(word_list!("troubles")));

/// How far, in bytes, a trouble may stand from the person it is said of.
const REACH: usize = 180;

/// The endings of diseases, operations and drugs.
const MEDICAL_ENDINGS: [&str; 20] = [
    "itis", "osis", "emia", "ectomy", "ostomy", "opathy", "plegia", "noma", "plasia", "mycin", "cillin", "opril",
    "olol", "statin", "azepam", "oxetine", "apine", "azole", "umab", "codone",
];

struct Subject {
    range: Range<usize>,
    is_named: bool,
}

/// The words in a text that would be private if said of somebody else.
pub fn troubles(scan: &Scan) -> Vec<Term> {
    let mut terms = TROUBLES.find(scan);
    terms.extend(TOPICS.find(scan));
    terms.retain(|term| !matches!(term.label, "everyday" | "other"));
    let is_condition = |word: &str| word.len() > 7 && MEDICAL_ENDINGS.iter().any(|ending| word.ends_with(ending));
    let conditions = scan.words.iter().filter(|word| is_condition(&scan.lower[(*word).clone()])).cloned();
    let han_conditions = scan.lower.match_indices(['症', '病']).map(|(at, sign)| at..at + sign.len()).filter(|sign| {
        !scan.after(sign.end, 3).starts_with(['人', '毒', '历'])
            && !matches!(scan.before(sign.start, 3), "毛" | "生" | "的" | "看" | "治")
    });
    terms.extend(conditions.chain(han_conditions).map(|range| Term { range, label: "trouble" }));
    terms.sort_by_key(|term| term.range.start);
    terms.dedup_by(|next, kept| next.range.start < kept.range.end);
    terms
}

pub fn find(scan: &Scan, roles: &[Term], troubles: &[Term], hits: &mut Vec<Hit>) {
    let unlisted: Vec<_> =
        hits.iter().filter(|hit| hit.kind == Kind::Person).filter_map(|hit| state_of(scan, &hit.range)).collect();
    // What is said around a phone number or an address only leads up to it.
    let values = Cover::of(hits.iter().filter(|hit| hit.kind != Kind::Person && hit.kind != Kind::City));
    hits.extend(
        unlisted
            .into_iter()
            .filter(|state| !values.touches(&(state.start..state.end + 3)))
            .map(|state| Hit::doubtful(Kind::PrivateDetail, state)),
    );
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

/// What is said of a named person's state, unless it is an everyday thing. No list can hold every trouble.
fn state_of(scan: &Scan, name: &Range<usize>) -> Option<Range<usize>> {
    let verb = pattern!(
        r"^(?:,? ?\(?[0-9]{1,3}\)?,?| (?:from|in|on|at|next) (?:my |our |the )?[a-z0-9]+)?(?:,? who|, [a-z ]{3,32},| \([a-z ]{3,32}\))?",
        r"(?: (?:told me|said|says|admitted|mentioned)(?: that)? (?:he|she|they))?(?:'s | )",
        r"((?:(?:just|recently|still|now|also|apparently|finally|has|had) )*(?:is|was|has|had|have|got|gets|been|hasn't|can't|cannot|isn't|",
        r"struggles|wears|smokes|spends|hides|hid|lied|missed|refuses|relies|depends|underwent|caught|fell|(?:after|since) h(?:is|er)|takes|lost|makes|sees|keeps|went|goes to|needs|quit|stopped|started|spent|borrowed|tried|found out|tiene|esta|fue|hat|wurde|est|tem|foi)\b)|",
        r"^(?:他|她)?((?:最近|刚|上个?[月周]|去年|今年|前[阵段几]|已经|一直|正在|因|被|得|有|借|[在又]|家里|[老儿女][公婆子儿]))"
    );
    let found = verb.captures(scan.after(name.end, 96))?.iter().skip(1).flatten().next()?;
    let state = name.end + found.start()..clause_end(scan, name.end + found.end());
    let text = &scan.text[state.clone()];
    let is_what_they_are =
        pattern!(r"^(?:is|was) (?:an?|the|my|our|his|her|user's|[0-9]+|[A-Z][a-z]+)\b|\b(?:I|me|we|us)\b|我|\x01")
            .is_match(text);
    let is_everyday = || TROUBLES.find(&Folded::new(text)).iter().any(|term| term.label == "everyday");
    (state.end > name.end + found.end() && !is_what_they_are && !is_everyday()).then_some(state)
}

/// Whether one private person is meant. In Chinese a role needs no "my", so the words before it must show that.
fn is_particular(scan: &Scan, role: &Term) -> bool {
    let is_kin = role.range.len() > 3
        && pattern!("[妈媽爸母父姐妹哥弟儿兒婆公妻夫爷奶姥叔伯舅姑姨嫂侄甥孙娘姉兄息]")
            .is_match(&scan.lower[role.range.clone()]);
    let is_led = pattern!(r"(?:^|[^一-鿿]|我|的|个|位|用户|他|她|们|家|好|男|女|老|大|二)$")
        .is_match(scan.before(role.range.start, 6));
    let sentence = role.range.start - scan.sentence_before(role.range.start).len()..role.range.start;
    let is_public = !pattern!(r"\b(?:my|our|user's)\b|我|用户").is_match(&scan.lower[sentence.clone()])
        && names::is_public_figure(scan, &sentence);
    !is_public && (scan.lower[role.range.clone()].is_ascii() || is_kin || is_led)
}

/// The words from the subject, or from the start of a later clause about them, to the end of the trouble's clause.
fn predicate(scan: &Scan, subject: &Subject, trouble: &Term) -> Option<Range<usize>> {
    let between = &scan.lower[subject.range.end..trouble.range.start];
    let speaker = pattern!(
        r"\b(?:i|im|ive|myself|we|user|you|yo|ich|je|j|eu)\b|\b(?:my|our) (?:[a-z0-9-]+ ){0,2}$|我|用户|自己|私"
    );
    let other = pattern!(r"\b(?:he|she|hes|shes|his|her|they|their|ella|er|sie|il|elle|ele|ela)\b|他|她|彼");
    let last = |pattern: &regex::Regex| pattern.find_iter(between).last().map(|found| found.start());
    // "Told me" and "owes me" keep the subject; "put me on" and "thinks I have" change it.
    let is_told = pattern!(r"(?:跟|告诉|和|对|找|向|问|欠|借)我")
        .find_iter(between)
        .last()
        .map(|found| found.end() - '我'.len_utf8());
    let is_own = last(speaker) > last(other) && last(speaker) != is_told
        || pattern!(
            r"\b(?:put|gave|has|got|diagnosed|prescribed|helps?|helped|drives?|taught|wants|reminds|asked) me\b"
        )
        .is_match(between)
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
    Some(if is_request { trouble.range.clone() } else { start..clause_end(scan, trouble.range.end) })
}

fn clause_end(scan: &Scan, from: usize) -> usize {
    let ending = pattern!(
        r"[;!?。、\n)|]|,[^0-9]|,$|\.(?: |$)| - |—| \(| ?\x01|怎么|该|帮我|还没|但是|所以|",
        r" (?:on [a-z]+days?|every|until|(?:last|next|this) (?:week|month|year))\b|",
        r" (?:and|but|so|because|how|what|which|can you|should i|y|pero|und|aber|et|mais|mas|e) "
    );
    let after = scan.after(from, 120);
    from + ending.find(after).map_or(after.len(), |found| found.start())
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
