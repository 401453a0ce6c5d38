//! Splitting strings, and IPv4 addresses as a case of it.

mod common;

use std::{collections::BTreeSet, net::Ipv4Addr};
use tryback::ip::{self, Addresses};
use tryback::{ErrorKind, Random, prelude::*, split::Split};

fn restore(digits: &str) -> Vec<String> {
    ip::restore(digits).unwrap().iter().map(|address| address.to_string()).collect()
}

#[test]
fn the_textbook_example_comes_in_its_order() {
    assert_eq!(restore("25525511135"), ["255.255.111.35", "255.255.11.135"]);
}

#[test]
fn edge_cases_have_their_counts() {
    let long = "1".repeat(100_000);
    let cases = [("0000", 1), ("101023", 5), ("11111111", 19), ("123", 0), ("", 0), (&long, 0)];
    for (digits, count) in cases.into_iter().chain([("255255255255", 1), ("2552552552551", 0)]) {
        assert_eq!(restore(digits).len(), count, "{digits}");
        let mut search = Addresses::new(digits).unwrap();
        assert_eq!(search.run_counting(200, u64::MAX), Ok(tryback::Outcome::Exhausted));
    }
}

#[test]
fn it_agrees_with_trying_every_three_dots() {
    let mut random = Random::new(3);
    for _ in 0..1000 {
        let len = random.below(14) as usize;
        let digit = |_| char::from(b"0011222556"[random.below(10) as usize]);
        let digits = String::from_iter((0..len).map(digit));
        let mut expected = Vec::new();
        for c in (0..len).rev() {
            for b in (0..c).rev() {
                for a in (0..b).rev() {
                    let dotted =
                        [&digits[..a], &digits[a..b], &digits[b..c], &digits[c..]].join(".");
                    expected.extend(dotted.parse::<Ipv4Addr>().map(|_| dotted));
                }
            }
        }
        assert_eq!(restore(&digits), expected);
    }
}

#[test]
fn bad_input_is_named() {
    for (digits, message) in [
        ("-1111", "character 1 is '-', not a digit"),
        ("12a45", "character 3 is 'a', not a digit"),
        ("11111111111111111 ", "character 18 is ' ', not a digit"),
        ("12٣45", "character 3 is not ASCII"),
        ("1.92168E+11", "E notation has lost digits"),
        ("1,92168e+11", "E notation has lost digits"),
    ] {
        let error = ip::restore(digits).unwrap_err();
        assert_eq!((error.kind(), error.to_string().as_str()), (ErrorKind::Malformed, message));
    }
}

#[test]
fn pausing_changes_nothing() {
    let new = || Addresses::new("11111111").unwrap();
    assert_eq!(common::same_when_paused(new, usize::MAX, |search| search.solution()).len(), 19);
}

#[test]
fn a_split_gives_every_cut_once_and_none_inside_a_character() {
    let mut split = Split::<_, _, 3>::new("añb€c", u16::MAX, |_, _: &str| true).unwrap();
    let mut cuts = BTreeSet::new();
    while split.next_solution().unwrap() {
        let fields = split.fields().unwrap();
        assert!(fields.concat() == "añb€c" && cuts.insert(fields.map(String::from)));
    }
    assert_eq!((cuts.len(), split.fields()), (6, None));
}

#[test]
fn a_rule_knows_its_field_and_sees_nothing_too_long() {
    let rule = |field, text: &str| {
        assert!(text.len() <= 4);
        text.len() == field + 2
    };
    let mut split = Split::new("aabbbcccc", 4, rule).unwrap();
    assert_eq!((split.next_solution(), split.fields()), (Ok(true), Some(["aa", "bbb", "cccc"])));
    assert_eq!(split.next_solution(), Ok(false));
    assert!(Split::<_, _, 2>::new("x".repeat(65_536).as_str(), 1, rule).is_err());
}
