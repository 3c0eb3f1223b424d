//! Everything that Handoff does, with no window, no clock and no printing.

pub mod claim;
// compare

// deliver

// distil

// flows

// formats
pub mod item;
// library

// model
pub mod progress;
pub mod redact;

// sources
