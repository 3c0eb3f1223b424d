//! The `handoff` command: the window's flows for scripts and coding agents. docs/command.md is its manual.

mod agent_arguments;
mod agents;
mod arguments;
mod files;
mod library;
mod personas;
mod sending;
mod terminal;
mod upkeep;

use std::io;
use std::process::ExitCode;

use chrono::Local;
use clap::Parser;
use handoff_core::flows::{self, Desk};

use crate::arguments::{Arguments, Command};

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Core(#[from] flows::Error),
    #[error("{0}")]
    Refused(String),
    #[error("Could not read or write: {0}")]
    Io(#[from] io::Error),
}

type Outcome = Result<(), Failure>;

fn main() -> ExitCode {
    match run(Arguments::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all it wants.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            terminal::tell(failure);
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Outcome {
    let home =
        flows::default_home().ok_or(Failure::Refused("This account has no data folder. Set HANDOFF_HOME.".into()))?;
    let desk = &Desk::new(home, || flows::fixed_today(Local::now().fixed_offset()));
    match command {
        Command::Read { paths } => files::read(paths),
        Command::Scan { paths, switches, json, thorough } => files::scan(desk, paths, &switches, json, thorough),
        Command::Validate { file, json } => files::validate(desk, file, json),
        Command::Redact { switches, json } => files::redact(&switches, json),
        Command::Diff { mine, theirs, json } => files::diff(desk, mine, theirs, json),
        Command::Secrets { paths } => files::secrets(paths),
        Command::Export(export) => sending::export(desk, export),
        Command::Prompt(prompt) => sending::prompt(desk, prompt),
        Command::Sent { target, switches } => sending::sent(desk, &target, &switches),
        Command::Status { json } => sending::status(desk, json),
        Command::Merge { paths, accept, work } => library::merge(desk, paths, accept, work),
        Command::List { json } => library::list(desk, json),
        Command::Forget { id, erase } => library::forget(desk, id, erase),
        Command::Undo => library::undo(desk),
        Command::Recover { empty } => Ok(desk.recover(!empty)?),
        Command::Agent(command) => agents::run(desk, command),
        Command::Load { card, switches } => agents::load(desk, &card.target, &switches),
        Command::Capture { event } => agents::capture(desk, event),
        Command::Persona { card, command } => personas::run(desk, card.target, command),
        Command::Checkup { json } => upkeep::checkup(desk, json),
        Command::Tidy { json } => upkeep::tidy(desk, json),
        Command::Timeline { json } => upkeep::timeline(desk, json),
    }
}
