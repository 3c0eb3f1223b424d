//! Fits claims into an assistant's boxes.

mod assistants;
mod parts;
mod paste;
mod prompts;
mod topics;
mod update;

pub use self::assistants::*;
pub use self::parts::{Paste, Wishes};
pub use self::paste::paste;
pub use self::prompts::{Purpose, ask_prompt, is_own_paste};
pub use self::update::update;
