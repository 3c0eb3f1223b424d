//! The commands and their flags.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use handoff_core::claim::Language;
use handoff_core::compare::Class;
use handoff_core::deliver;
use handoff_core::formats::Format;
use handoff_core::redact::{OptIn, Switches, Topic};

use crate::agent_arguments::{AgentCommand, Card, PersonaCommand};

#[derive(Parser)]
#[command(
    version,
    about,
    after_help = "A PATH is an export, a folder, a pasted-text file or a package; - is standard input."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print what the readers see, unredacted, as JSON lines
    Read {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Find claims and print them redacted, best first
    Scan {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        switches: SwitchFlags,
        #[arg(long)]
        json: bool,
        /// Read every promising message, however long it takes
        #[arg(long)]
        thorough: bool,
    },
    /// Write a package of the selected claims, or of the library
    Export(Export),
    /// Parse a package and list its claims and warnings
    Validate {
        file: PathBuf,
        #[arg(long)]
        json: bool,
    },
    /// Print the text to paste into an assistant, from a package or the library
    Prompt(Prompt),
    /// Redact standard input, line by line
    Redact {
        #[command(flatten)]
        switches: SwitchFlags,
        /// Read and write lines of {"text": …}
        #[arg(long)]
        json: bool,
    },
    /// List the passwords, keys and numbers in your messages, masked
    Secrets {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Say of each claim in THEIRS whether MINE has it, lacks it or disagrees
    Diff {
        mine: PathBuf,
        theirs: PathBuf,
        #[arg(long)]
        json: bool,
    },
    /// Merge into the library
    Merge {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Take the incoming side of these classes without asking
        #[arg(long, value_delimiter = ',', value_parser = class())]
        accept: Option<Vec<Class>>,
        /// Put what is added into the work set
        #[arg(long)]
        work: bool,
    },
    /// List the library's claims
    List {
        #[arg(long)]
        json: bool,
    },
    /// Retract a claim
    Forget {
        id: u32,
        /// Wipe it from the disk, beyond undo
        #[arg(long)]
        erase: bool,
    },
    /// Reverse the last change to the library
    Undo,
    /// Set a damaged library aside and restore its last good copy
    Recover {
        /// Start afresh instead
        #[arg(long)]
        empty: bool,
    },
    /// Record that an assistant has been given the library as it stands
    Sent {
        #[arg(value_parser = target())]
        target: String,
        #[command(flatten)]
        switches: SwitchFlags,
    },
    /// Show how far behind each assistant is
    Status {
        #[arg(long)]
        json: bool,
    },
    /// Keep a coding agent's files and projects in step
    #[command(subcommand)]
    Agent(AgentCommand),
    /// Print the persona and the memory, for a coding agent's session-start hook
    Load {
        #[command(flatten)]
        card: Card,
        #[command(flatten)]
        switches: SwitchFlags,
    },
    /// Put a turn's redacted finds in the inbox, for a coding agent's hook
    Capture {
        /// The hook's JSON, or your words; by default, standard input
        event: Option<String>,
    },
    /// Keep an assistant's persona and lessons on its card
    Persona {
        #[command(flatten)]
        card: Card,
        #[command(subcommand)]
        command: PersonaCommand,
    },
    /// Look the library over; exit status 1 for a severe finding
    Checkup {
        #[arg(long)]
        json: bool,
    },
    /// Fold the inbox and let passing remarks lapse
    Tidy {
        #[arg(long)]
        json: bool,
    },
    /// Show how the memory has changed
    Timeline {
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
pub struct Export {
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Do not ask
    #[arg(long, short)]
    pub yes: bool,
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// mem is a folder, which --output names
    #[arg(long, default_value = "handoff", value_parser = format(), requires_if("mem", "output"))]
    pub format: Format,
    #[command(flatten)]
    pub switches: SwitchFlags,
    /// Of the headings; by default, that of the claims
    #[arg(long, value_parser = language())]
    pub language: Option<Language>,
}

#[derive(Args)]
pub struct Prompt {
    pub file: Option<PathBuf>,
    #[arg(long = "for", value_parser = target())]
    pub target: String,
    /// The assistant already knows you: ask it to compare
    #[arg(long)]
    pub compare: bool,
    /// Only what the assistant has not been told yet
    #[arg(long, conflicts_with_all = ["file", "compare"])]
    pub changes: bool,
    /// Include other tools' extra sections
    #[arg(long)]
    pub extensions: bool,
    #[command(flatten)]
    pub switches: SwitchFlags,
    /// Of the prompt; by default, that of the claims
    #[arg(long, value_parser = language())]
    pub language: Option<Language>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct SwitchFlags {
    /// Your own details to let through
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(OptIn::ALL.map(OptIn::name).into_iter().chain(["all", "none"])))]
    allow: Vec<String>,
    /// Topics to leave out
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(Topic::ALL.map(Topic::name).into_iter().chain(["sensitive"])))]
    without: Vec<String>,
    /// A word of your own to hide; may be repeated
    #[arg(long, value_name = "WORD")]
    hide: Vec<String>,
}

impl SwitchFlags {
    pub fn is_empty(&self) -> bool {
        self.allow.is_empty() && self.without.is_empty() && self.hide.is_empty()
    }

    /// `--allow` replaces what was allowed; the other two add to what is kept out.
    pub fn apply(&self, switches: &mut Switches) {
        let names = |given: &[String], name: &str, all: &str| given.iter().any(|word| word == name || word == all);
        if !self.allow.is_empty() {
            switches.allow = OptIn::ALL.into_iter().filter(|detail| names(&self.allow, detail.name(), "all")).collect();
        }
        switches.without.extend(Topic::ALL.into_iter().filter(|topic| names(&self.without, topic.name(), "sensitive")));
        switches.hidden_words.extend(self.hide.iter().cloned());
    }
}

pub fn target() -> PossibleValuesParser {
    PossibleValuesParser::new(deliver::routes().map(|(_, route)| route.id.as_str()))
}

fn format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::NAMES).try_map(|name| serde_json::from_value(name.into()))
}

pub fn class() -> impl TypedValueParser<Value = Class> {
    PossibleValuesParser::new(["new", "conflict", "retracted"]).try_map(|name| serde_json::from_value(name.into()))
}

fn language() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(["en", "zh-CN"]).try_map(|tag| serde_json::from_value(tag.into()))
}
