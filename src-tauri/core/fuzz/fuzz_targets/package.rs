#![no_main]

use handoff_core::formats::handoff::parse;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = parse(text);
    let _ = parse(&format!("---\nhandoff_version: 1.1\n---\n## 4. Projects & goals\n{text}"));
});
