//! Runs the built command as a user would.
#![allow(dead_code, reason = "each test program uses its own share of these")]

use std::io::Write;
use std::process::{Command, Output, Stdio};

#[path = "../../../tests/common/corpus.rs"]
pub mod corpus;
pub mod sudoku;

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tryback"));
    command.args(args.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs `tryback` with these space-separated arguments.
pub fn tryback(args: &str) -> Run {
    piped(args, "")
}

/// The same, with this on standard input.
pub fn piped(args: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = command(args).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // A command that refuses its input may close the pipe early.
    std::thread::spawn(move || stdin.write_all(&input).ok());
    child.wait_with_output().unwrap().into()
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().expect("the command was not killed");
        Self { status, out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Run {
    /// The output of a command that has answered.
    #[track_caller]
    pub fn answer(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.out
    }

    /// Each line of the answer as JSON.
    #[track_caller]
    pub fn json(self) -> Vec<serde_json::Value> {
        self.answer().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Checks the exit status, and that standard error names the cause.
    #[track_caller]
    pub fn ends(&self, status: i32, cause: &str) {
        assert!(self.status == status && self.err.contains(cause), "{self:?}");
    }
}
