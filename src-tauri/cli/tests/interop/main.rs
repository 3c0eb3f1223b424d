//! The command with other tools: their formats, and the files of coding agents.

mod agent_files;
mod formats;
mod hooks;
mod memory_systems;
mod person;
