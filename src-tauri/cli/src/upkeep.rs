//! Commands that keep the memory fresh.

use handoff_core::flows::Desk;
use handoff_core::flows::views::{Problem, Severity};
use handoff_core::library::State;
use serde_json::json;

use crate::terminal::{name_of, show, show_json, tell};
use crate::{Failure, Outcome};

pub fn checkup(desk: &Desk, json: bool) -> Outcome {
    let view = desk.upkeep()?;
    if json {
        show_json(
            &json!({ "findings": view.findings, "still_true": Vec::from_iter(view.doubtful.iter().map(|row| &row.text)) }),
        )?;
    } else {
        for finding in &view.findings {
            show(format!("{}: {}", name_of(finding.severity).replace('_', " "), worded(&finding.problem)))?;
        }
        view.doubtful.iter().try_for_each(|row| show(format!("still true? {}", row.text)))?;
        tell(format!("Findings: {}.", view.findings.len()));
    }
    match view.findings.first() {
        Some(first) if first.severity == Severity::Severe => {
            Err(Failure::Refused("At least one finding is severe.".into()))
        }
        _ => Ok(()),
    }
}

fn worded(problem: &Problem) -> String {
    match problem {
        Problem::DamagedIndex => "the library's index is damaged; the window's check-up rebuilds it".into(),
        Problem::Contradiction { newer, older } => format!("\"{newer}\" contradicts \"{older}\""),
        Problem::Duplicate { newer, older } => format!("\"{newer}\" repeats \"{older}\""),
        Problem::StaleInbox { count } => format!("remarks that have waited over two weeks in the inbox: {count}"),
        Problem::FarBehind { route, count, .. } => {
            format!("{route} is {count} behind; see `handoff prompt --for {route} --changes`")
        }
        Problem::Undated { texts } => format!("claims with no date or no source: {}", texts.len()),
    }
}

pub fn tidy(desk: &Desk, json: bool) -> Outcome {
    let tidied = desk.tidy()?;
    if json {
        return show_json(&tidied);
    }
    tidied.lapsed.iter().try_for_each(|text| show(format!("lapsed: {text}")))?;
    tidied.lapsing.iter().try_for_each(|text| show(format!("lapses from tomorrow: {text}")))?;
    show(format!("Folded: {}. In the inbox: {}.", tidied.folded, tidied.waiting))
}

pub fn timeline(desk: &Desk, json: bool) -> Outcome {
    let moments = desk.timeline()?;
    if json {
        return show_json(&json!({ "timeline": moments }));
    }
    for moment in moments {
        show(format!("{}  {} {}", moment.day, name_of(moment.kind), moment.source.unwrap_or_default()).trim_end())?;
        for change in moment.changes {
            let before = change.before.map(|text| format!(" (was: {text})")).unwrap_or_default();
            show(format!("  {} {}{before}", if change.state == State::Held { '+' } else { '-' }, change.text))?;
        }
    }
    Ok(())
}
