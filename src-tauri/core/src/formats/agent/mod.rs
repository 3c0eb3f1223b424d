//! The Markdown that coding agents read: our marked block in it, and a persona's fields.

mod block;
pub mod persona;

pub use self::block::{Marked, Part, claim_line, inert_line, read_line};
