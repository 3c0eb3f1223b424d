//! One sighting of something that may be true of the person.

use std::sync::Arc;

use crate::claim::{Claim, Origin, Section};
use crate::model::NameSpan;

// In log-odds, fitted on the people in `scripts/model/validation`.
const SIFTERS_SAY: f32 = 0.5;
const USUAL_WORTH: f32 = 2.0;
const MOST_WORTH: f32 = 6.0;
/// The tagger is never surer than this.
const LEAST_DOUBT: f32 = 0.005;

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
    /// The most that its confidence can be, whatever its words: that the message is in the person's own voice.
    pub ceiling: f32,
    pub standing: Standing,
    pub context: Context,
}

/// The message or note that a find came from, as far as that was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Context {
    pub text: Arc<str>,
    /// If the network has tagged the text already.
    pub names: Option<Arc<[NameSpan]>>,
}

impl From<&str> for Context {
    fn from(text: &str) -> Self {
        Self { text: text.into(), names: None }
    }
}

impl Find {
    pub fn is_saved(&self) -> bool {
        self.claim.origin == Origin::Saved
    }

    /// "I left the choir" is no use to an assistant that never heard of the choir, but "stop using emoji" is.
    pub fn take_as_ending(&mut self) {
        let is_instruction = matches!(self.claim.section, Section::Communication | Section::Boundaries);
        if self.standing == Standing::Stated && !self.is_saved() && !is_instruction {
            self.standing = Standing::Ending;
        }
    }

    /// Weighs in the sifter's log-odds for its words.
    pub fn sift(&mut self, worth: f32) {
        if !self.is_saved() {
            let shift = SIFTERS_SAY * (worth.min(MOST_WORTH) - USUAL_WORTH);
            let (chance, doubt) = (self.confidence * shift.exp(), (self.ceiling - self.confidence).max(LEAST_DOUBT));
            self.confidence = self.ceiling * chance / (chance + doubt);
        }
    }
}
