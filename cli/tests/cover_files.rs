//! The cover reader, on files as people save, type and damage them.

mod common;

use common::piped;

/// Knuth's example of colours, which has one solution.
const COLOURS: &str = "| An example\np q r | x y\np q x y:A\np r x:A y\np x:B\nq x:A\nr y:B\n";

#[test]
fn files_as_people_save_them_read_alike() {
    let expected = piped("cover", COLOURS).answer();
    let quoted = |line: &str| format!("\"{}\"\n", line.replace(' ', "\",\""));
    for text in [
        COLOURS.replace('\n', "\r\n"),
        COLOURS.replace('\n', "\r"),
        COLOURS.replace('\n', "\n \n,,\n"),
        COLOURS.replace(' ', "\t"),
        COLOURS.replace(' ', ", "),
        COLOURS.replace(' ', ",").replace(",|,", " | "),
        COLOURS.replace(' ', ";").replace('\n', ";;\n"),
        COLOURS.replace("q x:A", "Q X:A"),
        COLOURS.lines().map(quoted).collect(),
        format!("\u{feff}{COLOURS}"),
        format!("```\n{COLOURS}```\n"),
        format!("sep=;\n{}", COLOURS.replace(' ', ";")),
    ] {
        assert_eq!(piped("cover", &text).answer(), expected, "{text}");
    }
    let utf16 =
        format!("\u{feff}{COLOURS}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(piped("cover", utf16).answer(), expected);
}

#[test]
fn names_are_free() {
    let long = "é".repeat(5000);
    for option in [&long, "0,0 0,1", "a A", "\"early shift\" Zoë"] {
        assert_eq!(piped("cover", format!("{option}\n{option}")).answer().trim_end(), option);
    }
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (text, cause) in [
        ("a b\n\na\nc", "line 4: unknown item \"c\""),
        ("ab Ab\nab\nAB", "line 3: unknown item \"AB\""),
        ("| x\na b a", "line 2: the item \"a\" is repeated"),
        ("a | x\na x:1 x:1", "line 2: the item \"x\" is repeated"),
        ("My puzzle\na b\na b", "line 1 lists the items, so if it is a title"),
        ("a\na:red", "line 2: the item \"a\" is primary"),
        ("a | x\na x:", "line 2: \"x:\" lacks its colour"),
        ("a | x | y", "line 1: the line of items has a second bar"),
        ("a | 2|x", "only a primary item has a count"),
        ("3:2|a", "the minimum count is above the maximum"),
        ("a b| x", "the bar before secondary items on its own"),
        ("a\na |1.5", "line 2: \"|1.5\": write a cost as |7"),
        ("a\na |4294967295 |1", "write a cost as |7"),
        ("| nothing\n", "there is no line of items"),
        ("a\0", "not a text file"),
    ] {
        piped("cover", text).ends(2, cause);
    }
    // In Windows-1252 these are two names, and two colours.
    piped("cover", b"Zo\xeb\nZo\xe9").ends(2, "line 1: \"Zo\u{fffd}\" is not UTF-8");
    piped("cover", b"a b | x\na x:\xe9\nb x:\xe8").ends(2, "line 2: \"\u{fffd}\" is not UTF-8");
}

#[test]
fn a_name_in_a_table_may_have_spaces() {
    for separator in ["\t", ",", ", ", ";"] {
        let text = "mon/tue/2|Ann Lee\nmon/Ann Lee\ntue/Ann Lee\n".replace('/', separator);
        assert_eq!(piped("cover", text).answer(), "mon \"Ann Lee\"\ntue \"Ann Lee\"\n");
    }
    // Knuth's programs take a tab as a space.
    assert_eq!(piped("cover", "a b\tc d\na c\nb d\n").answer(), "a c\nb d\n");
    piped("cover", "mon\tAnn Lee\nmon\tAnn Lee\nAnn\n")
        .ends(0, "names are split at spaces, or else line 3");
}

#[test]
fn short_colours_keep_their_case() {
    piped("cover", "a b | x\na x:A\nb x:a\n").ends(1, "\"A\" and \"a\" are different colours");
}
