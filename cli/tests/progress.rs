//! The progress bar, on a terminal.
#![cfg(target_os = "linux")]

mod common;

use rustix::pty::{self, OpenptFlags};
use std::io::{BufRead, BufReader, Read};
use std::{fs::File, process::Command};

#[test]
fn ctrl_c_leaves_no_bar() {
    // The count notices Ctrl-C. The tour is stuck at a full pipe, and has to be ended.
    for args in ["queens 24 --count", "knight 60000x60000"] {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let terminal = pty::openpt(flags).unwrap();
        pty::unlockpt(&terminal).unwrap();
        let errors = pty::ioctl_tiocgptpeer(&terminal, flags).unwrap();
        let args = format!("{args} --threads 1 --timeout 30");
        let mut child = common::command(&args).env("TERM", "xterm").stderr(errors).spawn().unwrap();

        let (mut screen, mut shown) = (BufReader::new(File::from(terminal)), Vec::new());
        screen.read_until(b'%', &mut shown).unwrap();
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(3));
        // A terminal that has been closed ends in an error.
        screen.read_to_end(&mut shown).unwrap_err();

        let shown = String::from_utf8(shown).unwrap();
        let frames = Vec::from_iter(shown.split("\r\x1b[K"));
        let (last, bars) = frames[1..].split_last().unwrap();
        assert!(last.ends_with("partial\r\n") && !last.contains('%'), "{shown:?}");
        // There must be room on the line for the `^C`.
        assert!(!bars.is_empty() && bars.iter().all(|bar| bar.chars().count() < 40), "{shown:?}");
    }
}
