//! Standard input and output: paths, questions, progress and text that is safe to print.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{iter, thread};

use handoff_core::flows::Input;
use handoff_core::flows::views::Piece;
use handoff_core::progress::{Counts, Stage};
use handoff_core::sources::Report;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::{Failure, Outcome};

/// Standard input cannot be read twice, so it is held in memory.
const MOST_PIPED_MEGABYTES: u64 = 512;
const MOST_LINE_MEGABYTES: u64 = 4;

pub fn inputs(paths: Vec<PathBuf>) -> Result<Vec<Input>, Failure> {
    paths.into_iter().map(input).collect()
}

pub fn input(path: PathBuf) -> Result<Input, Failure> {
    if path.as_os_str() != "-" {
        return Ok(Input::Path(path));
    }
    let mut bytes = Vec::new();
    if io::stdin().take((MOST_PIPED_MEGABYTES << 20) + 1).read_to_end(&mut bytes)? as u64 > MOST_PIPED_MEGABYTES << 20 {
        return Err(Failure::Refused(format!(
            "Standard input is over {MOST_PIPED_MEGABYTES} MB. Name the file instead."
        )));
    }
    Ok(Input::Bytes { name: String::new(), bytes: bytes.into() })
}

/// The lines of standard input, without their ends.
pub fn piped_lines() -> impl Iterator<Item = Result<String, Failure>> {
    iter::from_fn(|| {
        let mut line = Vec::new();
        match io::stdin().lock().take((MOST_LINE_MEGABYTES << 20) + 1).read_until(b'\n', &mut line) {
            Ok(0) => None,
            Ok(bytes) if bytes as u64 > MOST_LINE_MEGABYTES << 20 => {
                Some(Err(Failure::Refused(format!("A line is over {MOST_LINE_MEGABYTES} MB. Divide it first."))))
            }
            Ok(_) => {
                let text = String::from_utf8_lossy(&line);
                Some(Ok(text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned()))
            }
            Err(error) => Some(Err(error.into())),
        }
    })
}

/// A result, for standard output.
pub fn show(text: impl Display) -> Outcome {
    Ok(writeln!(io::stdout(), "{}", inert(text))?)
}

pub fn show_json(value: &impl Serialize) -> Outcome {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value).map_err(io::Error::from)?)?)
}

/// A receipt, a question or an error, for standard error.
pub fn tell(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", inert(text));
}

/// A file's text must not be able to give the terminal orders.
fn inert(text: impl Display) -> String {
    text.to_string().replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}

pub fn tell_report(report: &Report) {
    report.warnings.iter().for_each(|warning| tell(format!("Warning: {warning}")));
    report.skipped.iter().for_each(|skipped| tell(format!("Skipped {}: {}", skipped.reason, skipped.count)));
}

pub fn plain(pieces: &[Piece]) -> String {
    pieces.iter().map(|piece| piece.text.as_str()).collect()
}

/// The name by which a value goes in JSON.
pub fn name_of(value: impl Serialize) -> String {
    serde_json::to_value(value).ok().and_then(|name| Some(name.as_str()?.to_owned())).unwrap_or_default()
}

/// Off a terminal nobody can answer, so it is refused with the flag that would do.
pub fn require_terminal(flag: &str) -> Outcome {
    let refusal =
        || Failure::Refused(format!("Not confirmed, so nothing was written. Run this in a terminal, or add {flag}."));
    io::stdin().is_terminal().then_some(()).ok_or_else(refusal)
}

/// The first letter of the answer, in lower case.
pub fn ask(question: &str) -> Result<Option<char>, Failure> {
    write!(io::stderr(), "{question} ")?;
    let mut answer = String::new();
    io::stdin().lock().read_line(&mut answer)?;
    Ok(answer.trim().to_lowercase().chars().next())
}

/// Draws a bar while `work` runs, if standard error is a terminal.
pub fn with_progress<T>(counts: impl Fn() -> Counts + Send, work: impl FnOnce() -> T) -> T {
    let (done, waiting) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{msg:24} {wide_bar} {percent:>3}%");
            let bar = ProgressBar::new(0).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
            while waiting.recv_timeout(Duration::from_millis(200)) == Err(RecvTimeoutError::Timeout) {
                let counts = counts();
                bar.set_message(match counts.stage {
                    Stage::Reading => "Reading",
                    Stage::Finding => "Finding what matters",
                    Stage::Hiding => "Hiding private details",
                    Stage::Comparing => "Comparing",
                });
                bar.set_length(counts.total);
                bar.set_position(counts.done);
            }
            bar.finish_and_clear();
        });
        let answer = work();
        drop(done);
        answer
    })
}
