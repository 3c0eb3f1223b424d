//! Everything that Handoff does, with no window, no clock and no printing.

pub mod claim;
pub mod compare;
pub mod deliver;
pub mod distil;
pub mod flows;
pub mod formats;
pub mod item;
pub mod library;
pub mod model;
pub mod persona;
pub mod progress;
pub mod redact;
pub mod sources;
#[cfg(test)]
mod testing;
mod text;
