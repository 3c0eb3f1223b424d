//! Commands that answer about files, and never touch the library.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::mpsc;
use std::{mem, thread};

use handoff_core::flows::{self, Desk, Watch};
use handoff_core::progress::Progress;
use handoff_core::redact::{Redactor, Switches};
use serde::Deserialize;
use serde_json::json;

use crate::arguments::SwitchFlags;
use crate::terminal::{input, inputs, name_of, piped_lines, show, show_json, tell, tell_report, with_progress};
use crate::{Failure, Outcome};

const CHUNK: usize = 256 << 10;

pub fn read(paths: Vec<PathBuf>) -> Outcome {
    let (inputs, progress) = (inputs(paths)?, Progress::default());
    // The parser's core is the busier one, so another thread does the writing.
    let (sender, chunks) = mpsc::sync_channel::<Vec<u8>>(4);
    let writer = thread::spawn(move || chunks.iter().try_for_each(|chunk| io::stdout().write_all(&chunk)));
    let mut lines = Vec::new();
    let mut read = || {
        flows::read(&inputs, &progress, &mut |seen| {
            serde_json::to_writer(&mut lines, &seen).expect("texts and dates always serialise");
            lines.push(b'\n');
            if lines.len() > CHUNK && sender.send(mem::replace(&mut lines, Vec::with_capacity(2 * CHUNK))).is_err() {
                progress.cancel();
            }
        })
    };
    // A bar would be torn by lines printed to the same terminal.
    let report = if io::stdout().is_terminal() { read() } else { with_progress(|| progress.counts(), read) };
    // A writer that has stopped says why when it is joined.
    sender.send(lines).ok();
    drop(sender);
    writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
    tell_report(&report?);
    Ok(())
}

/// Opens the paths as a review that stands apart from the library.
pub fn open(desk: &Desk, paths: Vec<PathBuf>) -> Outcome {
    let inputs = inputs(paths)?;
    with_progress(|| desk.reading().counts, || desk.open(inputs, true))?;
    tell_report(&desk.review()?.found.report);
    Ok(())
}

pub fn scan(desk: &Desk, paths: Vec<PathBuf>, switches: &SwitchFlags, json: bool, thorough: bool) -> Outcome {
    open(desk, paths)?;
    if thorough {
        with_progress(|| desk.reading().counts, || desk.read_all())?;
    }
    desk.override_switches(|own| switches.apply(own))?;
    let scan = desk.scan()?;
    if json {
        return show_json(&scan);
    }
    for found in &scan.claims {
        show(format!(
            "[{}] {:13} {}",
            if found.selected { 'x' } else { ' ' },
            found.claim.section.name(),
            found.claim.text
        ))?;
    }
    if scan.held_out > 0 {
        tell(format!("Held out as private: {}. See --allow.", scan.held_out));
    }
    if scan.more_to_read {
        tell("The most promising messages were read. --thorough reads on.");
    }
    Ok(())
}

pub fn validate(desk: &Desk, file: PathBuf, json: bool) -> Outcome {
    let (file, watch) = (input(file)?, Watch::default());
    let validation = with_progress(|| watch.progress.counts(), || flows::validate(file, desk.today(), &watch))?;
    if json {
        return show_json(&validation);
    }
    validation.warnings.iter().for_each(|warning| tell(format!("Warning: {warning}")));
    validation.claims.iter().try_for_each(|claim| show(format!("{:13} {}", claim.section.name(), claim.text)))
}

pub fn diff(desk: &Desk, mine: PathBuf, theirs: PathBuf, json: bool) -> Outcome {
    let (mine, theirs, watch) = (input(mine)?, input(theirs)?, Watch::default());
    let changes = with_progress(|| watch.progress.counts(), || flows::diff(mine, theirs, desk.today(), &watch))?;
    if json {
        return show_json(&json!({ "changes": changes }));
    }
    for change in changes {
        let against = change.against.map(|text| format!("\n{:9} you have: {text}", "")).unwrap_or_default();
        show(format!("{:9} {}{against}", name_of(change.class), change.text))?;
    }
    Ok(())
}

pub fn secrets(paths: Vec<PathBuf>) -> Outcome {
    let (inputs, progress) = (inputs(paths)?, Progress::default());
    let sightings = with_progress(|| progress.counts(), || flows::secrets_in(&inputs, &progress))?;
    for seen in &sightings {
        let date = seen.date.map(|date| date.to_string()).unwrap_or_default();
        show(format!("{date:10}  {:14}  {:14}  {}", seen.kind, seen.masked, seen.chat.as_deref().unwrap_or_default()))?;
    }
    tell(if sightings.is_empty() {
        "None found. Some may have been missed."
    } else {
        "Change any of these that are still in use."
    });
    Ok(())
}

pub fn redact(flags: &SwitchFlags, json: bool) -> Outcome {
    #[derive(Deserialize)]
    struct Given {
        text: String,
    }
    let mut switches = Switches::default();
    flags.apply(&mut switches);
    for (number, line) in (1..).zip(piped_lines()) {
        let mut text = line?;
        if json && text.trim().is_empty() {
            continue;
        } else if json {
            let refusal = |_| Failure::Refused(format!("Line {number} is not JSON of the form {{\"text\": \"…\"}}."));
            text = serde_json::from_str::<Given>(&text).map_err(refusal)?.text;
        }
        let mut redactor = Redactor::new();
        redactor.learn(&[&text]);
        let redacted = redactor.redact(&text, &switches);
        let (mut byte, mut letters) = (0, 0);
        let mut place = |at: usize| {
            (letters, byte) = (letters + text[byte..at].chars().count(), at);
            letters
        };
        let finding = |it: &handoff_core::redact::Finding| json!({ "kind": it.kind, "start": place(it.range.start), "end": place(it.range.end) });
        let findings: Vec<_> = redacted.findings.iter().map(finding).collect();
        if json {
            show_json(&json!({ "text": redacted.text, "findings": findings }))
        } else {
            show(redacted.text.as_str())
        }?;
    }
    Ok(())
}
