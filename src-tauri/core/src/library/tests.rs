use std::fs;

use proptest::prelude::*;
use tempfile::TempDir;

use super::file::{MIGRATIONS, connect};
use super::*;
use crate::claim::Evidence;
use crate::formats::Extension;
use crate::testing::{day, seeded, stored, verbatim};

fn library_of(texts: &[&str]) -> (TempDir, Library) {
    let folder = TempDir::new().unwrap();
    let library = Library::at(folder.path().join("home"));
    library.apply(&adding(texts)).unwrap();
    (folder, library)
}

fn changing(steps: Vec<Step>) -> Change {
    Change::new(EventKind::Merge, day("2026-03-01"), steps)
}

fn adding(texts: &[&str]) -> Change {
    changing(texts.iter().map(|text| Step::Add(stored(text))).collect())
}

fn held(library: &Library) -> Vec<String> {
    library.snapshot().unwrap().held().map(|entry| entry.text().to_owned()).collect()
}

fn on_disk(library: &Library) -> String {
    let files = fs::read_dir(library.home()).unwrap().flat_map(|file| fs::read(file.unwrap().path()).unwrap());
    String::from_utf8_lossy(&files.collect::<Vec<u8>>()).to_lowercase()
}

#[test]
fn reading_creates_nothing() {
    let (_folder, library) = library_of(&[]);
    assert!(held(&library).is_empty() && !library.home().exists());
}

#[cfg(unix)]
#[test]
fn only_the_owner_can_read_it() {
    use std::os::unix::fs::PermissionsExt;
    let (_folder, library) = library_of(&["Keeps bees"]);
    let files = fs::read_dir(library.home()).unwrap().map(|file| file.unwrap().path());
    for path in files.chain([library.home().to_owned()]) {
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
}

#[test]
fn a_change_to_a_stale_version_is_refused_whole() {
    let (_folder, library) = library_of(&["Keeps bees"]);
    let seen = library.snapshot().unwrap().entries.remove(0);
    library.apply(&changing(vec![seen.revised(State::Held, stored("Keeps hens"))])).unwrap();
    let late = changing(vec![Step::Add(stored("Rows")), seen.moved_to(State::Retracted)]);
    assert_eq!(library.apply(&late), Err(LibraryError::ChangedElsewhere));
    assert_eq!(held(&library), ["Keeps hens"]);
}

#[test]
fn writers_at_once_lose_and_double_nothing() {
    let (_folder, library) = library_of(&[]);
    std::thread::scope(|scope| {
        for writer in 0..4 {
            let library = library.clone();
            scope.spawn(move || {
                library.apply(&adding(&["Shared", &format!("Writer {writer}")])).unwrap();
                assert!(held(&library).contains(&format!("Writer {writer}")));
            });
        }
    });
    assert_eq!(held(&library).len(), 5);
}

#[test]
fn a_full_disk_is_named_and_loses_nothing() {
    let (_folder, library) = library_of(&["Keeps bees"]);
    let long = "honey ".repeat(20_000);
    let outcome = library.write(|transaction| {
        transaction.query_row("PRAGMA max_page_count = 1", [], |_| Ok(()))?;
        change::apply(transaction, &adding(&["Rows", &long]))
    });
    assert_eq!(outcome, Err(LibraryError::DiskFull));
    assert_eq!(held(&library), ["Keeps bees"]);
}

#[test]
fn erasing_leaves_no_trace_in_any_file_and_is_remembered() {
    let (_folder, library) = library_of(&["Has a parrot called Quibble"]);
    let mut other = stored("Keeps bees");
    let quote = verbatim("Has a parrot called Quibble, and keeps bees");
    other.evidence.push(Evidence { provider: "claude".into(), conversation: None, title: None, date: None, quote });
    let entry = library.snapshot().unwrap().entries.remove(0);
    let extension = Extension { markdown: verbatim("## 7. Notes\n- Has a parrot called Quibble\n- other") };
    let steps = vec![
        Step::Add(other),
        entry.revised(State::Held, stored("Quibble the parrot talks")),
        Step::Extend(extension),
        Step::Offer(stored("has a parrot called quibble!")),
    ];
    library.apply(&changing(steps)).unwrap();
    let given = Given::from([(entry.id, entry.text().to_owned())]);
    library.record_given(Recipient::LastPackage, &given, None).unwrap();
    let backup = library.home().with_file_name("backup");
    library.back_up(&backup).unwrap();
    library.restore(&backup).unwrap();

    library.erase(entry.id).unwrap();
    library.record_given(Recipient::LastPackage, &given, None).unwrap();
    assert!(!on_disk(&library).contains("quibble") && on_disk(&library).contains("keeps bees"));
    assert!(library.snapshot().unwrap().is_refused("has a parrot called Quibble."));
    assert_eq!(library.undo(), Err(LibraryError::NothingToUndo));

    library.erase_everything().unwrap();
    assert_eq!((on_disk(&library), held(&library)), (String::new(), vec![]));
}

#[test]
fn a_damaged_file_is_set_aside_and_the_last_good_copy_restored() {
    let damages: [fn(&mut Vec<u8>); 4] =
        [|bytes| bytes[..16].fill(b'x'), |bytes| bytes.truncate(5000), |bytes| bytes[4096..].fill(7), Vec::clear];
    for damage in damages {
        let (_folder, library) = library_of(&["Keeps bees"]);
        let mut bytes = fs::read(library.path()).unwrap();
        damage(&mut bytes);
        fs::write(library.path(), &bytes).unwrap();
        let damaged = LibraryError::LibraryDamaged { has_copy: true };
        assert_eq!(library.snapshot().unwrap_err(), damaged);
        assert_eq!(library.apply(&adding(&["Rows"])).unwrap_err(), damaged);
        library.recover(true).unwrap();
        assert_eq!(held(&library), ["Keeps bees"]);
        assert_eq!(fs::read(library.home().join("library-damaged-1.sqlite")).unwrap(), bytes);
    }
}

#[test]
fn a_migration_copies_the_file_first_and_its_result_is_refused_untouched_by_this_version() {
    let (_folder, library) = library_of(&["Keeps bees"]);
    let later: Vec<&str> = MIGRATIONS.iter().copied().chain(["CREATE TABLE later (id INTEGER)"]).collect();
    drop(library.open_to_write(&later).unwrap());
    let copy = connect(&library.home().join(format!("library-schema-{}.sqlite", MIGRATIONS.len()))).unwrap();
    assert_eq!(Snapshot::load(&copy).unwrap().entries[0].text(), "Keeps bees");

    let bytes = fs::read(library.path()).unwrap();
    assert_eq!(library.snapshot().unwrap_err(), LibraryError::LibraryNewer);
    assert_eq!(library.apply(&adding(&["Rows"])).unwrap_err(), LibraryError::LibraryNewer);
    assert_eq!(library.recover(true).unwrap_err(), LibraryError::LibraryNewer);
    assert_eq!(fs::read(library.path()).unwrap(), bytes);
}

#[test]
fn a_backup_restores_and_another_file_does_not() {
    let (folder, library) = library_of(&["Keeps bees"]);
    let backup = folder.path().join("backup");
    library.back_up(&backup).unwrap();
    library.apply(&adding(&["Rows"])).unwrap();
    for content in ["", "a shopping list"] {
        fs::write(folder.path().join("other"), content).unwrap();
        assert_eq!(library.restore(&folder.path().join("other")), Err(LibraryError::NotABackup));
    }
    assert_eq!(held(&library).len(), 2);
    library.restore(&backup).unwrap();
    assert_eq!(held(&library), ["Keeps bees"]);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn undo_restores_exactly(changes in prop::collection::vec(prop::collection::vec((0..9u8, 0..6usize), 1..5), 1..5)) {
        let (_folder, library) = library_of(&["First", "Second"]);
        let mut states = Vec::new();
        for picks in changes {
            let before = library.snapshot().unwrap();
            let step = |&(kind, n): &(u8, usize)| {
                let (entry, claim) = (&before.entries[n % before.entries.len()], stored(&format!("Fact {n}")));
                match kind {
                    0 => Step::Add(claim),
                    1 => entry.revised(State::Held, claim),
                    2 => entry.revised(State::Declined, claim),
                    3 => entry.moved_to(State::Retracted),
                    4 => entry.moved_to(State::Archived),
                    5 => Step::Refuse(format!("Fact {n}")),
                    6 => Step::Extend(Extension { markdown: verbatim(&format!("## 7. Notes\n{n}")) }),
                    7 => Step::Offer(claim),
                    _ => Step::Accept { remark: before.inbox.keys().next().copied().unwrap_or(0) },
                }
            };
            if library.apply(&changing(picks.iter().map(step).collect())).unwrap().event.is_some() {
                states.push(before);
            }
        }
        while let Some(before) = states.pop() {
            library.undo().unwrap();
            prop_assert_eq!(library.snapshot().unwrap(), before);
        }
    }
}
