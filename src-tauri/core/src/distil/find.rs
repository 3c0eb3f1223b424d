//! One sighting of something that may be true of the person.

use std::sync::Arc;

use crate::claim::{Claim, Origin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Counts at once.
    Stated,
    /// Might be for one task only, so it counts once it occurs in two chats.
    Wish,
    /// Offered, but never ticked by default.
    Aside,
    /// Ends an earlier claim. Offered, but not ticked.
    Ending,
}

#[derive(Clone, Debug)]
pub struct Find {
    pub claim: Claim,
    /// That it is true of the person, and lasting.
    pub confidence: f32,
    pub standing: Standing,
    /// The message or note that it came from, as far as that was read.
    pub context: Arc<str>,
}

impl Find {
    pub fn is_saved(&self) -> bool {
        self.claim.origin == Origin::Saved
    }
}
