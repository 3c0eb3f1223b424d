//! Follows a chat to tell whether its next message is in the person's own voice.

use crate::model::Frames;

#[derive(Default)]
pub struct Voice {
    /// The chance that role-play is going on.
    playing: f32,
    /// The turn that was announced as somebody else's text, with the chance of that.
    announced: Option<(usize, f32)>,
}

impl Voice {
    /// The chance that this message is the person's own.
    pub fn next(&mut self, turn: usize, frames: Frames) -> f32 {
        self.playing *= 1.0 - frames.ends_play;
        let announced = self.announced.filter(|(announced, _)| *announced == turn).map_or(0.0, |(_, chance)| chance);
        let own = (1.0 - self.playing) * (1.0 - announced) * (1.0 - frames.starts_play / 2.0);
        // A faint suspicion in every message must not add up over a long chat.
        let likely = |chance: f32| if chance > 0.3 { chance } else { 0.0 };
        self.playing = self.playing.max(likely(frames.starts_play));
        self.announced = Some((turn + 1, likely(frames.announces_text)));
        own
    }
}
