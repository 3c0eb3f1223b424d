use std::fs;

use flate2::Compression;
use flate2::write::GzEncoder;
use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn many_chats(count: usize) -> String {
    Value::from_iter((0..count).map(|n| chat(&n.to_string(), &format!("{}", n.wrapping_mul(0x9e37_79b9_7f4a_7c15)))))
        .to_string()
}

#[test]
fn a_tgz_with_long_names_and_mac_litter_is_read_by_its_bytes() {
    let mut archive = tar::Builder::new(Vec::new());
    let long = format!("{}/conversations.json", "folder".repeat(30));
    for (name, content) in [("__MACOSX/._conversations.json", "\0\u{5}\u{16}".to_owned()), (&long, shard("1", "one"))] {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        archive.append_data(&mut header, name, content.as_bytes()).unwrap();
    }
    assert_eq!(read_one("download.bin", gzipped(&archive.into_inner().unwrap())).texts(), ["one"]);
}

#[test]
fn a_download_cut_short_gives_what_is_readable_and_says_so() {
    let whole = zipped(&[("conversations.json", many_chats(2000))]);
    let read = read_one("e.zip", &whole[..whole.len() / 2]);
    assert!((500..1500).contains(&read.report.conversations));
    assert_eq!(read.report.warnings, [SourceError::CutShort { name: "e.zip".into() }]);
    assert_eq!(refusal("e.zip", &whole[..60]), SourceError::CutShort { name: "e.zip".into() });
}

#[test]
fn an_archive_whose_sizes_follow_its_data_is_read_inside_another() {
    let mut streamed = zip::ZipWriter::new_stream(Vec::new());
    for (name, content, method) in [
        ("a.png", "PK\u{3}\u{4}".repeat(20), zip::CompressionMethod::Deflated),
        ("1.json", shard("1", "one"), zip::CompressionMethod::Stored),
        ("2.json", shard("2", "two"), zip::CompressionMethod::Deflated),
    ] {
        streamed.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
        streamed.write_all(content.as_bytes()).unwrap();
    }
    let read = read_one("outer.zip", zipped(&[("inner.zip", streamed.finish().unwrap().into_inner())]));
    assert_eq!((read.texts(), read.report.warnings.len()), (vec!["one", "two"], 0));
}

#[test]
fn an_encrypted_archive_a_vanished_file_and_a_photo_each_get_their_message() {
    let mut locked = zipped(&[("conversations.json", shard("1", "one"))]);
    let directory = memchr::memmem::rfind(&locked, b"PK\x01\x02").unwrap();
    (locked[6], locked[directory + 8]) = (1, 1);
    assert!(matches!(refusal("e.zip", locked), SourceError::Encrypted { .. }));
    assert!(matches!(attempt(&[Input::Path("no/such.zip".into())]), Err(SourceError::FileMissing { .. })));
    assert!(matches!(refusal("me.jpg", [0xff, 0xd8, 0xff, 0, 1, 2, 3, 0, 0, 0]), SourceError::Unrecognised { .. }));
    assert!(matches!(refusal("e.zip", []), SourceError::EmptyFile { .. }));
}

#[test]
fn limits_are_refused_by_name() {
    let limit = |error| if let SourceError::PastLimit { limit, .. } = error { Some(limit) } else { None };
    let nested = (0..6).fold(shard("1", "one").into_bytes(), |inner, depth| {
        zipped(&[(if depth == 0 { "c.json" } else { "a.zip" }, inner)])
    });
    assert_eq!(limit(refusal("e.zip", nested)), Some(Limit::Nesting));
    assert_eq!(limit(refusal("list.txt", "- Rows\n".repeat(700_000))), Some(Limit::DocumentSize));
    let mut listed = zipped(&[("a.png", "")]);
    listed.truncate(memchr::memmem::rfind(&listed, b"PK\x01\x02").unwrap());
    listed.extend(b"PK\x01\x02".repeat(limits::ARCHIVE_ENTRIES + 1));
    assert_eq!(limit(refusal("e.zip", listed)), Some(Limit::Entries));
    let workbook = [&zipped(&[("xl/sharedStrings.xml", "")])[..], &vec![0; limits::ALL_DOCUMENT_BYTES]].concat();
    assert_eq!(limit(refusal("user-data.xlsx", workbook)), Some(Limit::DocumentSize));
    let deep = format!(r#"[{}, {{"mapping": {}{}}}]"#, chat("1", "one"), "[".repeat(5000), "]".repeat(5000));
    assert_eq!(read_one("c.json", deep).skipped(Skip::TooDeep), 1);

    let progress = Progress::default();
    let meter = Meter::new(1, &progress);
    let error = std::io::copy(&mut meter.inflated(std::io::repeat(b' ')), &mut std::io::sink()).unwrap_err();
    assert_eq!(limits::limit_in(&error), Some(Limit::Inflation));
}

#[test]
fn when_every_record_is_skipped_the_error_says_why() {
    let deep = format!(r#"[{{"mapping": {}{}}}]"#, "[".repeat(5000), "]".repeat(5000));
    assert!(matches!(refusal("c.json", deep), SourceError::PastLimit { limit: Limit::JsonDepth, .. }));
    let endless = json!({"a": "a b\n".repeat(30_000)}).to_string();
    assert!(matches!(refusal("memories.json", endless), SourceError::PastLimit { limit: Limit::RecordSize, .. }));
}

#[test]
fn an_endless_id_is_shortened() {
    assert!(read_one("c.json", shard(&"x".repeat(5000), "one")).chats[0].id.len() < 100);
}

#[test]
fn saved_memories_are_bounded_in_lines_and_in_sentences() {
    let many = Value::from_iter((0..200).map(|n| format!("Is {n} ok. ").repeat(500)));
    for endless in [json!("a b\n".repeat(30_000)), many] {
        let read = read_one("memories.json", json!({"a": "Keeps bees", "b": endless}).to_string());
        assert!(read.noted().contains(&"Keeps bees") && read.skipped(Skip::TooLarge) > 0);
    }
}

#[test]
fn cancelling_stops_the_reading() {
    let (progress, mut count) = (Progress::default(), 0);
    let outcome = read(&[file("e.zip", zipped(&[("conversations.json", many_chats(30_000))]))], &progress, &mut |_| {
        count += 1;
        progress.cancel();
    });
    assert!(outcome == Err(SourceError::Cancelled) && count < 30_000);
}

#[cfg(unix)]
#[test]
fn a_folder_is_read_without_following_links_out_of_it_or_opening_logins() {
    let outside = tempfile::tempdir().unwrap();
    let dropped = outside.path().join("export");
    fs::create_dir(&dropped).unwrap();
    fs::write(outside.path().join("conversations.json"), shard("1", "outside")).unwrap();
    fs::write(dropped.join("auth.json"), shard("2", "login")).unwrap();
    fs::write(dropped.join("conversations-000.json"), shard("3", "inside")).unwrap();
    std::os::unix::fs::symlink("../conversations.json", dropped.join("conversations-001.json")).unwrap();
    std::os::unix::fs::symlink("..", dropped.join("up")).unwrap();
    assert_eq!(attempt(&[Input::Path(dropped)]).unwrap().texts(), ["inside"]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_damaged_file_gives_a_message_or_something_to_read(is_zipped: bool, cut in 0..400usize, damage in prop::collection::vec((0..400usize, any::<u8>()), 0..4)) {
        let mut bytes = if is_zipped { zipped(&[("c.json", shard("1", "one"))]) } else { shard("1", "one").into_bytes() };
        let length = bytes.len();
        damage.into_iter().for_each(|(at, byte)| bytes[at % length] = byte);
        bytes.truncate(cut);
        if let Ok(read) = attempt(&[file("export", bytes)]) {
            prop_assert!(read.report.messages + read.report.notes > 0);
        }
    }
}
