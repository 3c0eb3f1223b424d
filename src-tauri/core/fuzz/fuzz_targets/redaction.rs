#![no_main]

use handoff_core::redact::{Redactor, Switches, last_check, pasted_secrets};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let switches = Switches { hidden_words: vec![text.chars().take(2).collect()], ..Switches::default() };
    for finding in Redactor::new().redact(text, &switches).findings {
        assert!(text.get(finding.range).is_some());
    }
    last_check(text, &switches);
    pasted_secrets(text);
});
