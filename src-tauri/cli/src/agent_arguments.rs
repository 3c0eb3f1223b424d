//! The commands for coding agents and personas, and their flags.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use handoff_core::compare::Class;
use handoff_core::deliver;
use handoff_core::persona::PersonaField;

use crate::arguments::{SwitchFlags, class, target};

const ANY_AGENT: &str = "coding-agent";

#[derive(Subcommand)]
pub enum AgentCommand {
    /// Write the memory into a marked block in the agent's files
    Write {
        #[command(flatten)]
        place: Place,
        /// Do not ask
        #[arg(long, short)]
        yes: bool,
        #[command(flatten)]
        switches: SwitchFlags,
    },
    /// Merge your hand edits inside those blocks into the library
    Merge {
        #[command(flatten)]
        place: Place,
        /// Take your edits of these classes without asking
        #[arg(long, value_delimiter = ',', value_parser = class())]
        accept: Option<Vec<Class>>,
    },
    /// Tie a folder to a project's set; again with the same name when the folder moves
    Bind {
        dir: PathBuf,
        /// By default, the folder's name
        #[arg(long, value_name = "NAME")]
        project: Option<String>,
    },
    /// List the projects and their folders
    Projects,
}

#[derive(Args)]
pub struct Place {
    /// By default the named agent's own folder, such as ~/.claude
    #[arg(required_unless_present = "target")]
    pub dir: Option<PathBuf>,
    #[arg(long = "for", default_value = ANY_AGENT, value_parser = agent())]
    pub target: String,
}

#[derive(Args)]
pub struct Card {
    /// The assistant whose card it is
    #[arg(long = "for", default_value = ANY_AGENT, value_parser = target(), global = true)]
    pub target: String,
}

#[derive(Subcommand)]
pub enum PersonaCommand {
    /// Print the persona, to paste beside the profile
    Show {
        /// With the counts of records, and the brief
        #[arg(long)]
        json: bool,
    },
    /// Change one field; an empty value clears it
    Set {
        #[arg(value_parser = field())]
        field: PersonaField,
        value: String,
    },
    /// Take a persona and lessons from SOUL.md, a role file or an agent's folder
    Read {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Take everything without asking
        #[arg(long, short)]
        yes: bool,
        /// Take only these fields, without asking
        #[arg(long, value_delimiter = ',', value_parser = field(), conflicts_with = "yes")]
        accept: Option<Vec<PersonaField>>,
    },
    /// Write the persona's fields into SOUL.md or a role file
    Write {
        file: PathBuf,
        /// Do not ask
        #[arg(long, short)]
        yes: bool,
    },
}

fn agent() -> PossibleValuesParser {
    let agents = deliver::routes().filter(|(assistant, _)| assistant.reads_files);
    PossibleValuesParser::new(agents.map(|(_, route)| route.id.as_str()))
}

fn field() -> impl TypedValueParser<Value = PersonaField> {
    PossibleValuesParser::new(["name", "nature", "vibe", "emoji"]).try_map(|name| serde_json::from_value(name.into()))
}
