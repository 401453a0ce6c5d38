//! How a command ends: its final message and its exit status.

use crate::progress;
use std::io::{self, Write};
use std::{fmt, process::ExitCode};

pub const NO_SOLUTION: u8 = 1;
pub const BAD_INPUT: u8 = 2;
pub const STOPPED: u8 = 3;

/// A way for a command to end that is neither an answer nor an input error.
#[derive(Debug)]
pub enum Ending {
    /// There is no solution, perhaps for a known reason.
    NoSolution(Option<String>),
    /// Ctrl-C or the timeout came first.
    Stopped,
    /// The command has already printed its messages, and exits with this status.
    Status(u8),
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoSolution(None) => f.write_str("no solution"),
            Self::NoSolution(Some(reason)) => write!(f, "no solution: {reason}"),
            Self::Stopped => f.write_str("stopped early; the result is partial"),
            Self::Status(status) => write!(f, "exit status {status}"),
        }
    }
}

impl std::error::Error for Ending {}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn say(message: impl fmt::Display) {
    progress::aside(|| writeln!(io::stderr(), "{message}").ok());
}

fn is_closed_pipe(error: &io::Error) -> bool {
    /// Windows has several codes for a closed pipe, and Rust does not count this one.
    const ERROR_PIPE_NOT_CONNECTED: i32 = 233;
    error.kind() == io::ErrorKind::BrokenPipe
        || cfg!(windows) && error.raw_os_error() == Some(ERROR_PIPE_NOT_CONNECTED)
}

/// Says why a command has ended without an answer, if it has.
pub fn report(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    let (status, prefix) = match error.downcast_ref() {
        Some(&Ending::Status(status)) => return status.into(),
        Some(Ending::NoSolution(_)) => (NO_SOLUTION, ""),
        Some(Ending::Stopped) => (STOPPED, ""),
        None if error.downcast_ref().is_some_and(is_closed_pipe) => return ExitCode::SUCCESS,
        None => (BAD_INPUT, "error: "),
    };
    say(format_args!("{prefix}{error:#}"));
    status.into()
}
