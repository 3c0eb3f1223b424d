//! The only module that knows the order of steps. The window and the command both work at a [`Desk`].

mod agents;
mod desk;
mod draft;
mod error;
mod files;
mod inspect;
mod intake;
mod line;
mod memory;
mod merge;
mod parcel;
mod privacy;
mod profile;
mod review;
mod sample;
mod secrets;
mod sync;
#[cfg(test)]
mod tests;
mod upkeep;
pub mod views;

use std::env;
use std::path::PathBuf;

use chrono::{DateTime, FixedOffset, NaiveDate};

pub use self::desk::Desk;
pub use self::error::{Error, FlowError};
pub use self::inspect::{Change, Listed, Scan, Seen, Validation, diff, read, validate};
pub use self::intake::Watch;
pub use self::sample::sample;
pub use self::secrets::secrets_in;
pub use crate::sources::Input;

type Result<T> = std::result::Result<T, Error>;

/// The platform's data folder, or `HANDOFF_HOME`.
pub fn default_home() -> Option<PathBuf> {
    let chosen = env::var_os("HANDOFF_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(dirs::data_local_dir()?.join("handoff")))
}

/// The time of day from `now`, on the date that `HANDOFF_TODAY` fixes, if it does.
pub fn fixed_today(now: DateTime<FixedOffset>) -> DateTime<FixedOffset> {
    let fixed = env::var("HANDOFF_TODAY").ok().and_then(|day| day.parse::<NaiveDate>().ok());
    fixed.and_then(|day| day.and_time(now.time()).and_local_timezone(*now.offset()).single()).unwrap_or(now)
}
