//! The command with other tools: their formats, and the files of coding agents.

mod formats;
mod person;
