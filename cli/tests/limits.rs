//! Past each limit in docs/limits.md, a command names the limit, and needs little memory to do so.
#![cfg(target_os = "linux")]

mod common;

use common::Run;
use std::process::Command;

const READERS: [&str; 5] = ["maze", "mouse plan", "cover", "sudoku solve", "ip"];

/// Runs a line of shell within 512 MB, and on one core, since each thread reserves addresses. The
/// limit on time only keeps a fault from hanging the test.
fn confined(line: &str) -> Run {
    let pinned = r#"taskset -c "$(cut -d ' ' -f 39 /proc/self/stat)" "$0" "$@""#;
    let script = format!("ulimit -v 524288; ulimit -t 30; tryback() {{ {pinned}; }}; {line}");
    let shell = Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_tryback")]).output();
    shell.unwrap().into()
}

#[test]
fn what_is_not_text_is_refused_at_once() {
    for reader in READERS {
        for device in ["/dev/zero", "/dev/urandom"] {
            confined(&format!("tryback {reader} {device}")).ends(2, "this is not text");
        }
    }
}

#[test]
fn an_endless_pipe_is_refused() {
    for (line, cause) in [
        ("yes | tryback maze", "over the limit of 250 MB"),
        ("yes | tryback cover", "over the limit of 250 MB"),
        ("yes | tryback sudoku solve", "no puzzle in 1100000 lines"),
        ("yes ,,,,,,,, | tryback sudoku solve", "no puzzle in 1100000 lines"),
        ("yes 'This line is prose and nothing else' | tryback sudoku grade", "no puzzle in 8 MiB"),
        ("yes | tryback ip", "no digits in the first 1000 lines"),
        ("yes , | tryback ip", "no value in 1100000 lines"),
        ("yes 1 | tr -d '\\n' | tryback ip", "line 1 is over the limit of 8 MiB"),
        ("yes 1 | tr -d '\\n' | tryback sudoku count", "line 1 is over the limit of 8 MiB"),
    ] {
        confined(line).ends(2, cause);
    }
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let repeated = |text: &str, times: u32| format!("yes '{text}' | head -n {times}");
    let one_line = |text, times| repeated(text, times) + " | tr -d '\\n'";
    for (file, reader, cause) in [
        (repeated("", 10_000_001), "cover", "over the limit of 10000000 lines"),
        (one_line("a ", 1_000_001), "cover", "more than 1000000 items"),
        (repeated("a b c d e", 2_000_002), "cover", "more than 10000000 words"),
        (one_line("[", 200_000), "maze", "line 1, column 2"),
        (one_line("{\"a\":", 200_000), "maze", "the JSON is malformed"),
        (one_line("[", 200_000), "sudoku solve", "nested over 32 deep"),
        (one_line("1", 65_536), "maze", "at most 65535 columns"),
        (one_line("+-", 65_537), "maze", "at most 65535 columns"),
        (repeated("#.", 65_536), "maze", "at most 65535 rows"),
        (repeated(&"1".repeat(99), 2_400_000), "maze", "at most 65535 rows"),
        (repeated("A title", 1001), "maze", "no maze in the first 1000 lines"),
        (repeated("1", 33), "mouse explore", "from 1 to 32"),
        ("printf 'type octile\\nheight 2000000000'".into(), "maze", "a size from 1 to 65535"),
        ("printf '60000 60000 1 1 1 1\\n2 2 1 1 1 1'".into(), "maze", "no line lists the cell"),
    ] {
        confined(&format!("{file} | tryback {reader}")).ends(2, cause);
    }
}

#[test]
fn an_argument_past_a_limit_is_refused() {
    for (args, cause) in [
        ("knight 4294967301x5", "from 1 to 65535"),
        ("knight 65535x65535 --count", "at most 16777216 squares"),
        ("knight 5000x5000 --svg /dev/null", "at most 16777216 cells"),
        ("maze generate 2000000000x2", "from 1 to 65535"),
        ("maze generate 60000x60000", "at most 25000000 cells"),
        ("queens 4294967295 --count", "at most 64"),
        ("queens 33 --unique --count", "from 1 to 32"),
        ("queens 8 --threads 1025", "1..=1024"),
        ("queens 8 --limit 18446744073709551616", "too large"),
        ("queens 8 --shard 0/4294967296", "I/N"),
        ("queens 8 --timeout 1e30", "a number of seconds"),
        ("sudoku generate -n 18446744073709551616", "too large"),
        ("sudoku generate --size 25", "4, 6, 9, 12 and 16"),
    ] {
        confined(&format!("tryback {args}")).ends(2, cause);
    }
}

#[test]
fn an_argument_at_its_limit_costs_nothing() {
    let most = u64::MAX;
    let counted = confined(&format!("tryback queens 13 --count --threads 1024 --limit {most}"));
    assert_eq!(counted.answer(), "73712\n");
    let first = confined(&format!("tryback sudoku generate -n {most} | head -n 1"));
    assert_eq!(first.answer().len(), 82);
    assert_eq!(confined("tryback knight 65535x65535 | head -c 4").answer(), "0,0 ");
}
