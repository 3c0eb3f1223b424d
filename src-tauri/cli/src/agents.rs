//! Commands for coding agents: their files, their projects and their hooks.

use std::env;
use std::io::{self, Read};

use handoff_core::flows::views::FilesPreview;
use handoff_core::flows::{Desk, Error, FlowError};

use crate::agent_arguments::{AgentCommand, Place};
use crate::arguments::SwitchFlags;
use crate::terminal::{ask, require_terminal, show, tell};
use crate::{Outcome, library, sending};

const MOST_HOOK_BYTES: u64 = 16 << 20;

pub fn run(desk: &Desk, command: AgentCommand) -> Outcome {
    match command {
        AgentCommand::Write { place, yes, switches } => write(desk, &place, yes, &switches),
        AgentCommand::Merge { place, accept } => {
            if accept.is_none() {
                require_terminal("--accept")?;
            }
            desk.open_hand_edits(&place.target, place.dir.as_deref())?;
            library::settle(desk, &desk.merge()?, accept)
        }
        AgentCommand::Bind { dir, project } => {
            let project = desk.bind_project(&dir, project.as_deref())?;
            tell(format!("{} is now the folder of the project {project}.", dir.display()));
            Ok(())
        }
        AgentCommand::Projects => desk.project_folders()?.iter().try_for_each(|it| {
            show(format!("{:20} {}{}", it.project, it.folder, if it.exists { "" } else { " (gone: bind it again)" }))
        }),
    }
}

fn write(desk: &Desk, Place { dir, target }: &Place, yes: bool, switches: &SwitchFlags) -> Outcome {
    let language = desk.profile_language()?;
    sending::use_switches(desk, switches, desk.card_number(target)?)?;
    let preview = desk.preview_agent(target, dir.as_deref(), language)?;
    preview.left_out.iter().for_each(|text| tell(format!("No room for: {text}")));
    confirm(&preview, yes)?;
    desk.write_agent(target, dir.as_deref(), language, &preview.token)?;
    tell_written(&preview);
    if preview.hand_edits > 0 {
        tell(format!("Your hand edits were kept: {}. `handoff agent merge` takes them in.", preview.hand_edits));
    }
    tell("These files describe you. Keep them out of shared repositories.");
    Ok(())
}

pub fn confirm(preview: &FilesPreview, yes: bool) -> Outcome {
    if yes {
        return Ok(());
    }
    for file in preview.files.iter().filter(|file| !file.difference.is_empty()) {
        tell(format!("{}\n{}\n", file.path, file.difference.join("\n")));
    }
    require_terminal("--yes")?;
    if ask("Write this? [y/N]")? == Some('y') { Ok(()) } else { Err(Error::from(FlowError::NotConfirmed).into()) }
}

pub fn tell_written(preview: &FilesPreview) {
    for file in &preview.files {
        tell(format!("{} {}", if file.difference.is_empty() { "Unchanged:" } else { "Wrote" }, file.path));
    }
}

pub fn load(desk: &Desk, target: &str, switches: &SwitchFlags) -> Outcome {
    sending::use_switches(desk, switches, desk.card_number(target)?)?;
    let text = desk.load(target, &env::current_dir()?, desk.profile_language()?)?;
    text.map_or(Ok(()), |text| show(text.as_str().trim_end()))
}

/// It prints nothing, as an agent would take that for part of the prompt.
pub fn capture(desk: &Desk, event: Option<String>) -> Outcome {
    let mut piped = Vec::new();
    if event.is_none() {
        io::stdin().take(MOST_HOOK_BYTES).read_to_end(&mut piped)?;
    }
    Ok(desk.capture(&event.unwrap_or_else(|| String::from_utf8_lossy(&piped).into_owned()), &env::current_dir()?)?)
}
