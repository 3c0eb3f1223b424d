//! What holds of redaction as a whole. Each kind's own sentences are with its detector.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::testing::{noise, screened, with_luhn_digit};
use super::*;
use crate::item::Account;

fn released(redactor: &Redactor, text: &str) -> String {
    redactor.redact(text, &Switches::default()).text.as_str().to_owned()
}

fn having_learnt(texts: &[&str]) -> Redactor {
    let mut redactor = Redactor::new();
    redactor.learn(texts);
    redactor
}

#[test]
fn a_value_found_once_is_removed_everywhere() {
    let redactor = having_learnt(&["the wifi password is marmot71", "My sister Hope is a vet", "Lives in Tromsø"]);
    assert_eq!(released(&redactor, "Why marmot71 fails"), "Why [password] fails");
    assert_eq!(released(&redactor, "A gift for Hope, I hope"), "A gift for [sister], I hope");
    assert_eq!(released(&redactor, "Bus times in TROMSO"), "Bus times in [city]");
    assert_eq!(released(&redactor, "Has a cat called Hope"), "Has a cat called Hope");
}

#[test]
fn the_account_file_tells_the_persons_own_details_from_others() {
    let mut redactor = Redactor::new();
    let [name, email, phone] = ["Tess Okafor", "tok@example.org", "+13125550188"].map(|value| Some(value.to_owned()));
    redactor.know(&Account { name, email, phone });
    let text = "Sign as Okafor, tok@example.org, (312) 555-0188, and copy bea@example.org";
    assert_eq!(released(&redactor, text), "Sign as [name], [email], [phone], and copy [contact]");
    let switches = Switches { allow: OptIn::ALL.into(), ..Switches::default() };
    assert_eq!(redactor.redact(text, &switches).text.as_str(), text.replace("bea@example.org", "[contact]"));
}

#[test]
fn learning_leaves_ordinary_claims_alone() {
    let claims = [
        "Has a dog called Pixel",
        "Owns locker 12 at club 84",
        "所有 key 走环境变量",
        "Takes notes in Obsidian",
        "Is a fan of Taylor Swift",
        "Has two children and a brother who plays the cello",
    ];
    let redactor = having_learnt(&claims);
    claims.iter().for_each(|claim| assert_eq!(released(&redactor, claim), *claim));
}

#[test]
fn a_line_of_work_outlives_the_employer() {
    let release = |text| Redactor::new().screen(text).text.release(&Switches::default());
    let nurse = release("Works as a nurse at Fernhill Hospital");
    assert_eq!((nurse.text.as_str(), nurse.held), ("Works as a nurse at [employer]", None));
    assert_eq!(release("Lives in Berlin").held, Some(HeldOut::Meaningless));
}

#[test]
fn clients_are_listed_and_the_employer_is_not() {
    let redactor = having_learnt(&["Main client is Orrin & Vale", "Works at Halden Freight Ltd"]);
    assert_eq!(redactor.organisations(), ["Orrin & Vale"]);
}

#[test]
fn topics_are_labelled() {
    let topics = |text| Vec::from_iter(Redactor::new().screen(text).text.topics());
    assert_eq!(topics("Is allergic to peanuts and keeps kosher"), [Topic::Health, Topic::Faith]);
    assert_eq!(topics("每月还房贷"), [Topic::Money]);
    for text in ["Prefers framework-agnostic code", "Keeps animations disabled", "Hates technical debt"] {
        assert_eq!(topics(text), [], "{text}");
    }
}

#[test]
fn the_last_check_takes_an_edited_in_secret_and_nothing_else() {
    let document = "---\nhandoff_version: \"1.0\"\ngenerated_at: 2026-12-20T09:15:00+08:00\n\
        generator: handoff 0.1.0\n---\n\n\
        ## 5. Facts & memories\n\n- Never shares a password (2026-09-30)\n- Uses an RTX4090 and Blender4\n\
        | Lantern | a door code app | done | 2026-03-01 |\n";
    assert_eq!(last_check(document, &Switches::default()).as_str(), document);
    let edited = last_check(&format!("{document}- Key: sk-{}\n", noise(30)), &Switches::default());
    assert_eq!(edited.as_str(), format!("{document}- Key: [secret key]\n"));
}

#[test]
fn the_report_of_pasted_secrets_masks_them() {
    let found = pasted_secrets(&format!("my pin is 4071, key ghp_{}, mail bea@example.org", noise(36)));
    let masked: Vec<_> = found.iter().map(|secret| (secret.kind, secret.masked.chars().count())).collect();
    assert_eq!(masked, [(Kind::Code, 6), (Kind::Token, 12)]);
}

/// Scraps that between them reach every detector, to be joined in any order.
fn scraps() -> impl Strategy<Value = String> {
    let scraps = "my |sister |Anna |Dr. |was diagnosed with |password |is |pin |key |card |passport |\
        call |telegram |serial |server |lives at |in |works at |name is |Berlin|Road|Flat |rue |de |straße |\
        12|4071|2026|555 0188|marmot71|+44 |\
        https://|example.com|/home/|reset|10.0.3.7|[city]|[address]|我|同事|王|晓梅|叫|住在|杭州市|桂花路|号|密码|是|得了|さん|の|丁目|\
        １|é|\u{301}|\u{200b}|ﬃ|㍿|😀|\u{1}| | | |, |. |。|，|:|=|-|/|@|\"|'s |(|)|[|]|\n";
    let scrap = prop_oneof![20 => select(scraps.split('|').map(String::from).collect::<Vec<_>>()), 1 => ".{1,3}"];
    proptest::collection::vec(scrap, 0..14).prop_map(|scraps| scraps.concat())
}

fn secrets() -> impl Strategy<Value = String> {
    let keys = ["sk-proj-", "ghp_", "AIza", "xoxb-", "eyJ"].map(|prefix| format!("{prefix}{}", noise(32)));
    select([&keys[..], &[with_luhn_digit("453201778812093"), "tess.okafor71@example.org".into()]].concat())
}

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn screening_twice_equals_screening_once(text in scraps()) {
        let once = screened(&text);
        prop_assert_eq!(screened(&once), once);
    }

    #[test]
    fn findings_lie_in_order_and_account_for_the_result(text in scraps()) {
        let Redacted { text: result, findings } = Redactor::new().redact(&text, &Switches::default());
        prop_assert!(findings.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start));
        prop_assert!(findings.iter().all(|finding| text.get(finding.range.clone()).is_some()));
        prop_assert_eq!(findings.is_empty(), result.as_str() == text);
    }

    #[test]
    fn a_planted_secret_never_survives(
        before in scraps(),
        secret in secrets(),
        after in scraps(),
        edge in select(vec![" ", "\n", "\"", "，", "是"]),
    ) {
        let text = [before, secret.clone(), after].join(edge);
        let core = &secret[4..14];
        prop_assert!(!released(&Redactor::new(), &text).contains(core));
        prop_assert!(!last_check(&text, &Switches::default()).as_str().contains(core));
    }
}
