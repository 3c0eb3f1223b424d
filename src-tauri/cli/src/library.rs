//! Commands that change or list the library.

use std::path::PathBuf;

use handoff_core::claim::Language;
use handoff_core::compare::Class;
use handoff_core::flows::views::{ChangeView, Decision, MemoryEdit, MergeView};
use handoff_core::flows::{Desk, Error, FlowError};
use serde_json::json;

use crate::terminal::{ask, inputs, plain, require_terminal, show, show_json, tell, tell_report, with_progress};
use crate::{Failure, Outcome};

pub fn merge(desk: &Desk, paths: Vec<PathBuf>, accept: Option<Vec<Class>>, work: bool) -> Outcome {
    if accept.is_none() {
        require_terminal("--accept")?;
    }
    let inputs = inputs(paths)?;
    with_progress(|| desk.reading().counts, || desk.open_merge(inputs))?;
    settle(desk, &desk.mark_merge_work(work)?, accept)
}

/// Decides the open merge, by its classes or by asking, and applies it.
pub fn settle(desk: &Desk, view: &MergeView, accept: Option<Vec<Class>>) -> Outcome {
    tell_warnings(view);
    match accept {
        Some(classes) => desk.accept(&classes.into_iter().collect())?,
        None => ask_each(desk, view)?,
    }
    desk.apply_merge()?;
    tell(desk.merge_receipt_text(Language::English)?.trim_end());
    Ok(())
}

fn tell_warnings(view: &MergeView) {
    tell_report(&view.found.report);
    view.warnings.iter().for_each(|warning| tell(format!("Warning: {warning}")));
    view.other_subject.iter().for_each(|name| tell(format!("Warning: this package says that it describes {name}.")));
    view.stopped.iter().for_each(|hidden| tell(format!("Private details were removed from: {}", plain(&hidden.after))));
    for change in view.changes.iter().filter(|change| change.steering) {
        tell(format!(
            "This tries to steer an assistant, and counts only if chosen singly: {}",
            plain(&change.incoming.text)
        ));
    }
}

fn ask_each(desk: &Desk, view: &MergeView) -> Outcome {
    let is_asked = |change: &&ChangeView| change.class != Class::Existing && (change.suggested || change.steering);
    for change in view.changes.iter().filter(is_asked) {
        desk.decide(vec![change.id], decision(change)?)?;
    }
    match ask("Write these decisions? [y/N]")? {
        Some('y') => Ok(()),
        _ => Err(Error::from(FlowError::NotConfirmed).into()),
    }
}

fn decision(change: &ChangeView) -> Result<Decision, Failure> {
    tell("");
    change.held.iter().for_each(|held| tell(format!("You have:  {}", plain(&held.text))));
    tell(format!("This says: {}", plain(&change.incoming.text)));
    let question = match change.class {
        Class::Conflict => "Use the new one? [y]es, [n]o, keep [b]oth, or Enter for later",
        Class::Retracted => "Remove yours? [y]es, [n]o, or Enter for later",
        _ => "Add it? [y]es, [n]o, or Enter for later",
    };
    Ok(match ask(question)? {
        Some('y') => Decision::Accept,
        Some('n') => Decision::Refuse,
        Some('b') if change.class == Class::Conflict => Decision::KeepBoth,
        _ => Decision::Later,
    })
}

pub fn list(desk: &Desk, json: bool) -> Outcome {
    let mut rows = desk.memory()?.rows;
    rows.sort_by_key(|row| row.section);
    if json {
        let claims =
            rows.iter().map(|row| json!({ "id": row.id, "section": row.section, "text": row.text, "date": row.date }));
        return show_json(&json!({ "claims": Vec::from_iter(claims) }));
    }
    rows.iter().try_for_each(|row| show(format!("{:4}  {:13} {}", row.id, row.section.name(), row.text)))
}

pub fn forget(desk: &Desk, id: u32, erase: bool) -> Outcome {
    desk.edit_memory(if erase { MemoryEdit::Erase { id } } else { MemoryEdit::Retract { id } })?;
    tell(if erase { "Erased for good." } else { "Retracted. `handoff undo` brings it back." });
    Ok(())
}

pub fn undo(desk: &Desk) -> Outcome {
    desk.edit_memory(MemoryEdit::Undo)?;
    tell("The last change was undone.");
    Ok(())
}
