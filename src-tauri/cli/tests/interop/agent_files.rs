use std::fs;

use crate::person::Person;

#[test]
fn each_section_goes_to_its_file_and_only_once_confirmed() {
    let person = Person::with_memory();
    let refused = person.attempt("agent write repo", "");
    assert!(String::from_utf8_lossy(&refused.stderr).contains("+ - Keeps three beehives"));
    assert!(!refused.status.success() && !person.path("repo").exists());
    person.run("agent write repo --yes --without health");
    let files = [
        ("USER", "ferry"),
        ("AGENTS", "send mail"),
        ("GOAL", "Tides"),
        ("MEMORY", "beehives"),
        ("memory/2026-12-01", "maps"),
    ];
    let read = || files.map(|(name, _)| person.read(&format!("repo/{name}.md")));
    let first = read();
    assert!(first.iter().zip(files).all(|(text, (_, word))| text.contains(word) && !text.contains("insulin")));
    person.run("agent write repo --yes --without health");
    assert_eq!(read(), first);
}

#[cfg(unix)]
#[test]
fn hand_edits_in_a_symlinked_file_win() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let person = Person::with_memory();
    let (original, link) = (person.path("dotfiles/rules.md"), person.path("repo/AGENTS.md"));
    person.write("dotfiles/rules.md", "# My rules\nBuild with make.\n");
    fs::set_permissions(&original, fs::Permissions::from_mode(0o644)).unwrap();
    fs::create_dir(person.path("repo")).unwrap();
    symlink("../dotfiles/rules.md", &link).unwrap();
    symlink("AGENTS.md", person.path("repo/USER.md")).unwrap();
    person.run("agent write repo --yes");
    let edited = person.read("repo/AGENTS.md").replace("- Writes tests before code (2026-03-07)", "- Bakes rye bread");
    person.write("dotfiles/rules.md", &(edited + "The end.\n"));

    let assert_edits_stand = || {
        person.run("agent write repo --yes");
        let text = person.read("dotfiles/rules.md");
        assert!(text.starts_with("# My rules\nBuild with make.\n") && text.ends_with("-->\nThe end.\n"), "{text}");
        assert_eq!(
            ["rye bread", "tests before", "ferry", "send mail"].map(|it| text.matches(it).count()),
            [1, 0, 1, 1]
        );
    };
    (0..2).for_each(|_| assert_edits_stand());
    assert!(link.is_symlink() && fs::metadata(&original).unwrap().permissions().mode() & 0o777 == 0o644);
    assert!(person.claims().concat().contains("tests before") && !person.claims().concat().contains("rye"));

    person.run("agent merge repo --accept new,conflict,retracted");
    assert!(person.claims().concat().contains("\"habits\" \"2026-12-01\" \"Bakes rye bread\""));
    assert!(!person.claims().concat().contains("tests before"));
    assert_edits_stand();
    person.run(&format!("forget {}", person.id_of("rye")));
    person.run("agent write repo --yes");
    assert!(!person.read("dotfiles/rules.md").contains("rye"));
}

#[test]
fn a_personal_file_keeps_within_its_limit_and_rules_come_first() {
    let person = Person::with_memory();
    person.write(".claude/CLAUDE.md", &"Mine\n".repeat(191));
    person.run("agent write --for claude-code --yes");
    let text = person.read(".claude/CLAUDE.md");
    assert!(text.lines().count() <= 200 && text.contains("send mail") && !text.contains("maps"), "{text}");
}

#[test]
fn a_file_that_cannot_be_edited_safely_stops_the_whole_write() {
    let person = Person::with_memory();
    for bytes in [&b"<!-- handoff:begin x -->\nMine"[..], b"caf\xe9"] {
        person.write("repo/GOAL.md", "");
        fs::write(person.path("repo/GOAL.md"), bytes).unwrap();
        let output = person.attempt("agent write repo --yes", "");
        assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("GOAL.md"));
        assert!(!person.path("repo/USER.md").exists());
    }
}

#[test]
fn a_projects_claims_follow_its_folder() {
    let person = Person::with_memory();
    person.write("tides/CLAUDE.md", "- The chart is drawn with gnuplot\n");
    person.run("agent bind tides");
    person.run("merge tides --accept new");
    let hears = |folder: &str| {
        person.run(&format!("agent write {folder} --for gemini-cli --yes"));
        person.read(&format!("{folder}/GEMINI.md")).contains("gnuplot")
    };
    assert!(hears("tides") && !hears("elsewhere"));
    fs::rename(person.path("tides"), person.path("moved")).unwrap();
    assert!(person.run("agent projects").contains("gone"));
    person.run("agent bind moved --project tides");
    assert!(hears("moved"));
}

#[test]
fn only_named_files_are_read_in_an_agents_folder() {
    let person = Person::new();
    person.write(".claude/CLAUDE.md", "- Use tabs\n@other.md\n");
    person.write(".claude/rules/git.md", "- Rebase often\n");
    person.write(".claude/skills/pdf/SKILL.md", "---\nname: pdf\ndescription: Fills forms. Use it often.\n---\nunread");
    person.write(".claude/plans/plan.md", "- unread (源:2026-01-01)");
    person.write(".claude/.credentials.json", "{\"token\":\"unread\"}");
    let seen = person.run("read .claude");
    assert!(seen.lines().count() == 3 && seen.contains("Skill pdf: Fills forms") && !seen.contains("unread"), "{seen}");
}
