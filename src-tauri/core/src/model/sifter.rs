//! A second opinion on a clause, from its own words alone. Twin of the trainer's `sifting.py`.

use std::sync::LazyLock;

use super::dense::{Dense, floats, rectified};
use super::judging::{Encoded, STATE};

const HIDDEN: usize = 48;

static LAYERS: LazyLock<(Dense<STATE, HIDDEN>, Dense<HIDDEN, 1>)> = LazyLock::new(|| {
    let numbers = &mut floats(include_bytes!("../../../../assets/model/sifter.bin"));
    (Dense::take(numbers), Dense::take(numbers))
});

/// The log-odds that it is worth a line in a profile, and no scrap or passing detail.
pub fn worth(clause: &Encoded) -> f32 {
    let (widen, weigh) = &*LAYERS;
    weigh.apply(&widen.apply(&clause.mean_state()).map(rectified))[0]
}
