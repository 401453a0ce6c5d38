//! `tryback cover`.

mod common;

use common::{corpus, piped, tryback};
use serde_json::json;

/// Knuth's example of colours, which has one solution.
const COLOURS: &str = "| An example\np q r | x y\np q x y:A\np r x:A y\np x:B\nq x:A\nr y:B\n";
const CHORES: &str = "wash cook shop 1:2|ana 1:2|ben\n\
    ana wash |1\nana cook |2\nana shop |3\nben wash |5\nben cook |1 |2\nben shop |8\n";

/// Each of `n` people takes one of `n` jobs.
fn assignment(n: u32) -> String {
    let items = (0..n).map(|i| format!("p{i} j{i} "));
    let options = (0..n * n).map(|i| format!("\np{} j{}", i / n, i % n));
    items.chain(options).collect()
}

fn count(args: &str, text: &str) -> u64 {
    piped(&format!("cover --count {args}"), text).answer().trim().parse().unwrap()
}

#[test]
fn a_solution_is_its_options() {
    assert_eq!(piped("cover", COLOURS).answer(), "p r x:A y\nq x:A\n");
    assert_eq!(piped("cover - --json", COLOURS).json(), [json!({"options": [1, 3]})]);
    assert_eq!(piped("cover --all", "a b\na b\na\nb").answer(), "a b\n\na\nb\n");
    assert_eq!(piped("cover", "0:1|a\n").answer(), "| no options\n");
    piped("cover", "a b\na").ends(1, "no solution: the item \"b\" is in no option");
    assert_eq!(count("", "a b\na"), 0);
}

#[test]
fn with_costs_the_solution_is_the_cheapest() {
    assert_eq!(
        piped("cover", CHORES).answer(),
        "ana wash |1\nana shop |3\nben cook |3\n| cost 7\n"
    );
    assert_eq!(
        piped("cover --json", CHORES).json(),
        [json!({"options": [0, 2, 4], "cost": 7, "bound": 7, "optimal": true})]
    );
    assert_eq!(piped("cover --json --all", CHORES).json().len(), 6);
    assert_eq!(count("", CHORES), 6);
    assert!(piped("cover --trace", CHORES).answer().ends_with("| cost 7\n"));
    piped("cover", "a b\na |1").ends(1, "no solution");
}

#[test]
fn stopping_keeps_the_cheapest_so_far() {
    // Thirteen channels for thirty radios. Each pair of radios has items of its own, so no price
    // reveals the shortage. A radio without a channel costs 1.
    let pairs = || (0..30).flat_map(|a| (0..a).map(move |b| (a, b)));
    let apart = |channel| move |(a, b)| format!(" {a}_{b}_{channel}");
    let mut text = String::from_iter((0..30).map(|radio| format!("r{radio} "))) + "|";
    text.extend((0..13).flat_map(|channel| pairs().map(apart(channel))));
    for radio in 0..30 {
        for channel in 0..13 {
            text += &format!("\nr{radio}");
            text.extend(pairs().filter(|&(a, b)| a == radio || b == radio).map(apart(channel)));
        }
        text += &format!("\nr{radio} |1");
    }
    let run = piped("cover --timeout 0.5", &text);
    run.ends(3, "partial");
    assert!(run.out.contains("| lower bound ") && run.out.ends_with("| cost 17\n"), "{run:?}");
}

#[test]
fn threads_shards_seeds_and_orders_keep_the_count() {
    let text = assignment(8);
    for args in ["--threads 1", "--threads 3", "--seed 5", "--textbook", "--backend portable"] {
        assert_eq!(count(args, &text), 40320);
    }
    assert_eq!((0..3).map(|i| count(&format!("--shard {i}/3"), &text)).sum::<u64>(), 40320);
    let share = "--seed 5 --shard 1/3";
    let listed = piped(&format!("cover --all --json {share}"), &text).answer();
    assert_eq!(count(share, &text), listed.lines().count() as u64);
    assert_eq!(count("--limit 7", &text), 7);
    assert_ne!(piped("cover --seed 1", &text).answer(), piped("cover --seed 2", &text).answer());
}

#[test]
fn a_trace_speaks_the_files_words() {
    let trace = piped("cover --trace --all", "0:1|spare\nspare").answer();
    assert!(
        trace.contains("1 try no more for spare\n") && trace.contains("1 undo spare\n"),
        "{trace}"
    );
}

#[test]
fn a_bound_keeps_the_cheaper_solutions() {
    assert_eq!(count("--bound 12", CHORES), 4);
    assert_eq!(piped("cover --all --json --bound 12", CHORES).json().len(), 4);
    assert!(piped("cover --bound 8", CHORES).answer().ends_with("| cost 7\n"));
    piped("cover --bound 7", CHORES).ends(1, "no solution");
    piped("cover --bound 7", COLOURS).ends(2, "no costs to bound");
}

#[test]
fn a_conflict_names_its_items() {
    let text = "wash cook shop | ana ben\nwash ana\ncook ana\nshop ana\nshop ben";
    assert_eq!(piped("cover --conflict", text).answer(), "wash\ncook\nana\n");
    let expected = json!({"conflict": ["wash", "cook", "ana"], "minimal": true});
    assert_eq!(piped("cover --conflict --json", text).json(), [expected]);
    piped("cover --conflict", CHORES).ends(1, "the problem has a solution");
    piped("cover --conflict --shard 0/2", text).ends(2, "no shards");
}

#[test]
fn a_picture_is_refused() {
    piped("cover --svg out.svg", COLOURS).ends(2, "cannot draw");
}

#[test]
#[ignore = "needs TRYBACK_CORPUS"]
fn the_corpus_has_its_verdicts() {
    let table = corpus::read("planning/expected.tsv");
    let rows = table.lines().map(|row| Vec::from_iter(row.split('\t')));
    for row in rows.filter(|row| row[1] == "everyday") {
        let path = corpus::file(&format!("planning/{}", row[0]));
        let run = tryback(&format!("cover --timeout 60 {}", path.display()));
        match row[2].strip_prefix("optimum ") {
            Some(cost) => assert!(run.answer().ends_with(&format!("| cost {cost}\n")), "{row:?}"),
            None if row[2] == "sat" => assert_ne!(run.answer(), ""),
            None => run.ends(1, "no solution"),
        }
    }
}

#[test]
#[ignore = "needs TRYBACK_CORPUS"]
fn the_corpus_has_its_counts() {
    for (name, expected) in [
        ("pent6x10", 9356),
        ("pent5x12", 4040),
        ("pent4x15", 1472),
        ("pent3x20", 8),
        ("pent8x8", 520),
        ("queens8", 92),
        ("queens13", 73712),
        ("langford7", 52),
        ("langford8", 300),
        ("langford9", 0),
        ("langford11", 35584),
        ("langford12", 216288),
        ("sudoku19", 194325),
        ("words5_200", 1199),
        ("macmahon4x6", 106624),
    ] {
        let path = corpus::file(&format!("cover/{name}.dlx"));
        let run = tryback(&format!("cover --count {}", path.display()));
        assert_eq!(run.answer(), format!("{expected}\n"), "{name}");
    }
}
