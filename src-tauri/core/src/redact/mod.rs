//! Finds private details, and is the only maker of the text that may be stored or sent.
//!
//! [`Redactor::screen`] removes what may never be kept and marks the opt-in details, giving [`StoredText`].
//! [`StoredText::release`] applies the person's switches, giving [`OutgoingText`].

/// A regular expression, compiled on first use. In it `\b` is the ASCII edge, which unlike Unicode's
/// also lies between a Han character and a digit.
macro_rules! pattern {
    ($($part:expr),+ $(,)?) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| $crate::redact::words::compile(&[$($part),+]));
        &*PATTERN
    }};
}

/// The text of a list in `assets/words`.
macro_rules! word_list {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/words/", $name, ".txt"))
    };
}

mod detect;
mod edit;
mod fold;
mod kind;
mod known;
mod language;
mod meaning;
mod pasted;
mod placeholder;
mod redactor;
mod tagged;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod text;
mod topics;
mod words;

pub(crate) use detect::city_at;
pub use edit::Finding;
pub use kind::{Kind, OptIn, Switches, Topic, UnknownSwitch};
pub use language::is_well_covered;
pub use pasted::{PastedSecret, pasted_secrets};
pub use redactor::{Redacted, Redactor, Screened, last_check};
pub use text::{HeldOut, OutgoingText, Released, StoredText};
