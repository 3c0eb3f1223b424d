use std::fs;
use std::path::Path;
use std::process::Command;

use crate::person::Person;

/// Everything in a file, or in the files of a folder.
fn contents(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| contents(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn another_library_follows_claims_and_deletions_in_every_format() {
    let formats = ["handoff1.1", "handoff2", "transfer", "pam", "mem"].map(|format| (format, Person::new()));
    let sender = Person::with_memory();
    let send = |format: &str, receiver: &Person, flags: &str| {
        sender.run(&format!("export --yes --format {format} -o {format}{flags}"));
        fs::rename(sender.path(format), receiver.path(&format!("sent{}", flags.len()))).unwrap();
        receiver.run(&format!("merge sent{} --accept new,retracted", flags.len()));
        contents(&receiver.path(&format!("sent{}", flags.len())))
    };
    for (format, receiver) in &formats {
        send(format, receiver, "");
        assert_eq!(receiver.claims(), sender.claims(), "{format}");
    }
    let before = sender.claims();
    sender.run(&format!("forget {}", sender.id_of("beehives")));
    sender.run(&format!("forget {}", sender.id_of("insulin")));
    sender.run(&format!("forget {} --erase", sender.id_of("maps")));
    for (format, receiver) in &formats {
        let sent = send(format, receiver, " --without health");
        assert!(!sent.contains("insulin") && !sent.contains("maps"), "{sent}");
        // Transfer text has no ids, so it can delete only what it may quote.
        let is_kept = |claim: &&String| !claim.contains("beehives");
        let expected =
            if *format == "transfer" { before.iter().filter(is_kept).cloned().collect() } else { sender.claims() };
        assert_eq!(receiver.claims(), expected, "{format}");
    }
}

#[test]
fn a_conversion_passes_deletions_on() {
    let person = Person::new();
    person
        .write("p.md", "---\nhandoff_version: \"1.1\"\n---\n## 5. Facts\n- Rows\n- Withdrawn: Uses Vim {id:editor}\n");
    let store = person.run("export p.md --yes --format pam");
    assert!(store.contains("\"retracted\"") && store.contains("\"editor\""), "{store}");
    assert!(!person.path("library").exists());
}

#[test]
fn a_bundle_needs_a_folder_of_its_own() {
    let person = Person::with_memory();
    assert_eq!(person.attempt("export --yes --format mem", "").status.code(), Some(2));
    person.write("site/manifest.json", "{}");
    assert_eq!(person.attempt("export --yes --format mem -o site", "").status.code(), Some(1));
    assert_eq!(contents(&person.path("site")), "{}");
    (0..2).for_each(|_| drop(person.run("export --yes --format mem -o me.mem")));
}

#[test]
fn the_makers_validators_accept_our_output() {
    let person = Person::with_memory();
    person.write("more.txt", "- Drinks Çay in İSTANBUL and says 你好");
    person.run("merge more.txt --accept new");
    for _with_and_without_a_deletion in 0..2 {
        for (tool, package) in [("pam", "portable-ai-memory[cli]==1.0.0"), ("mem", "portable-memory==0.3.0")] {
            let name = if tool == "pam" { "memory-store.json" } else { "me.mem" };
            person.run(&format!("export --yes --allow all --format {tool} -o {name}"));
            let output = Command::new(tool).arg("validate").arg(person.path(name)).output();
            let output = output.unwrap_or_else(|_| panic!("`{tool}` is not on PATH: pip install '{package}'"));
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
        }
        person.run(&format!("forget {}", person.id_of(" ")));
    }
}
