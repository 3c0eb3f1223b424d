//! The first byte picks an opening that leads to one reader; the rest is the file. With an empty opening, any small
//! export or package after that byte is a good seed.

#![no_main]

use handoff_core::formats::parse;
use handoff_core::item::Item;
use handoff_core::sources::{Input, read};

const OPENINGS: [(&str, &str); 12] = [
    ("conversations.json", ""),
    ("memories.json", ""),
    ("a.md", ""),
    ("list.txt", ""),
    ("a.html", r#"<div class="outer-cell"><div class="header-cell">Gemini</div><div class="content-cell">Prompted "#),
    ("gemini_gems_data.html", "<b>"),
    ("a.html", "<td>Conversation with Meta AI_"),
    ("a.txt", "Conversation with Meta AI\nYou: "),
    ("_chat.txt", "7/14/26, 9:00 AM - Meta AI: hi\n7/14/26, 9:00 AM - Sam: "),
    ("a.csv", "Conversation,Time,Author,Message\na,"),
    ("a.json", r#"[{"mapping":{"a":{"message":{"author":{"role":"user"},"#),
    ("a.zip", "PK\x03\x04"),
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((choice, rest)) = data.split_first() else { return };
    let (name, opening) = OPENINGS[usize::from(*choice) % OPENINGS.len()];
    let input = Input::Bytes { name: name.into(), bytes: [opening.as_bytes(), rest].concat().into() };
    let mut documents = Vec::new();
    let _ = read(&[input], &Default::default(), &mut |item| {
        if let Item::Document(document) = item {
            documents.push(document);
        }
    });
    let _ = parse(&documents);
});
