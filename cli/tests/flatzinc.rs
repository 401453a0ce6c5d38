//! `tryback flatzinc`. The stage `.ci/stages/minizinc` tests it through MiniZinc.

mod common;

use common::{piped, tryback};
use std::collections::BTreeSet;

const PAIR: &str = "\
% x < y
var 1..3: x :: output_var;
var {1, 3}: y;
array [1..2] of var int: both :: output_array([0..0, 1..2]) = [y, 7];
var bool: is_one :: output_var;
constraint int_lt(x, y);
constraint int_eq_reif(x, 1, is_one);
";

fn solution(x: i32) -> String {
    format!("x = {x};\nboth = array2d(0..0, 1..2, [3, 7]);\nis_one = {};\n----------\n", x == 1)
}

#[test]
fn solutions_are_printed_as_minizinc_expects() {
    let model =
        format!("{PAIR}solve :: int_search([x], input_order, indomain_max, complete) satisfy;");
    assert_eq!(piped("flatzinc", &model).answer(), solution(2));
    assert_eq!(piped("flatzinc -a", &model).answer(), solution(2) + &solution(1) + "==========\n");
    assert_eq!(piped("flatzinc -n 2 -r -5 -p 2", &model).answer(), solution(2) + &solution(1));
    assert_eq!(piped("flatzinc --count -f", &model).answer(), "2\n");
    assert_eq!(
        piped("flatzinc", format!("\u{feff}{}", model.replace('\n', "\r\n"))).answer(),
        solution(2)
    );
    assert!(piped("flatzinc -s", &model).answer().contains("%%%mzn-stat: solutions=1\n"));
    assert_eq!(piped("flatzinc -t 0", &model).answer(), "=====UNKNOWN=====\n");
    let impossible = format!("{PAIR}constraint int_eq(x, 3); solve satisfy;");
    assert_eq!(piped("flatzinc", impossible).answer(), "=====UNSATISFIABLE=====\n");
}

#[test]
fn optimising_prints_the_best_or_each_better_one() {
    let model =
        format!("{PAIR}solve :: int_search([x], input_order, indomain_min, complete) maximize x;");
    assert_eq!(piped("flatzinc", &model).answer(), solution(2) + "==========\n");
    assert_eq!(piped("flatzinc -i", &model).answer(), solution(1) + &solution(2) + "==========\n");
}

#[test]
fn introduced_variables_repeat_no_solution() {
    let model =
        "var 1..3: x :: output_var; var 1..9: h :: var_is_introduced; constraint int_lt(x, h);
        solve :: int_search([h, x], input_order, indomain_min, complete) satisfy;";
    assert_eq!(piped("flatzinc --count", model).answer(), "3\n");
    let shards = (0..3).map(|i| piped(&format!("flatzinc --count --shard {i}/3"), model).answer());
    assert_eq!(shards.map(|count| count.trim().parse::<u32>().unwrap()).sum::<u32>(), 3);
}

#[test]
fn definitions_may_come_in_any_order_and_in_a_circle() {
    let model = "var 1..4: x; var bool: a :: var_is_introduced; var bool: b :: var_is_introduced;
        var bool: c :: var_is_introduced; var bool: d :: var_is_introduced;
        constraint bool_not(b, a) :: defines_var(a); constraint int_le_reif(x, 3, b) :: defines_var(b);
        constraint bool_not(d, c) :: defines_var(c); constraint bool_not(c, d) :: defines_var(d);
        constraint bool_clause([a], []); constraint bool_le(a, c); solve satisfy;";
    assert_eq!(piped("flatzinc --count", model).answer(), "1\n");
}

/// Each built-in has just the solutions that its definition gives, over integers `x`, `y` and `z` from
/// -3 to 3, or over Booleans.
#[test]
fn heavy_built_ins_mean_what_the_standard_says() {
    type Holds = fn(i32, i32, i32) -> bool;
    let on_integers: &[(&str, Holds)] = &[
        ("int_abs(x, y)", |x, y, _| x.abs() == y),
        ("int_plus(x, y, z)", |x, y, z| x + y == z),
        ("int_times(x, y, z)", |x, y, z| x * y == z),
        ("int_div(x, y, z)", |x, y, z| x.checked_div(y) == Some(z)),
        ("int_mod(x, y, z)", |x, y, z| x.checked_rem(y) == Some(z)),
        ("int_pow(x, y, z)", |x, y, z| {
            if y < 0 {
                1_i32.checked_div(x.pow(-y as u32)) == Some(z)
            } else {
                x.pow(y as u32) == z
            }
        }),
        ("int_min(x, y, z)", |x, y, z| x.min(y) == z),
        ("int_max(x, y, z)", |x, y, z| x.max(y) == z),
        ("int_ne(x, y)", |x, y, _| x != y),
        ("int_le_reif(x, y, false)", |x, y, _| x > y),
        ("int_lin_eq([2, -3], [x, y], 1)", |x, y, _| 2 * x - 3 * y == 1),
        ("int_lin_ne([2, -3, 1], [x, y, z], 1)", |x, y, z| 2 * x - 3 * y + z != 1),
        ("int_lin_le_imp([1, 1], [x, y], 0x2, true)", |x, y, _| x + y <= 2),
        ("array_int_element(x, [2, -1], y)", |x, y, _| [(1, 2), (2, -1)].contains(&(x, y))),
        ("array_var_int_element(x, [2, y], z)", |x, y, z| [(1, 2), (2, y)].contains(&(x, z))),
        ("array_int_maximum(x, [y, z, 0])", |x, y, z| x == y.max(z).max(0)),
        ("array_int_minimum(x, [y, z, 0])", |x, y, z| x == y.min(z).min(0)),
        ("set_in(x, {-2, 3})", |x, _, _| x == -2 || x == 3),
        ("set_in_reif(x, -1..2, false)", |x, _, _| !(-1..=2).contains(&x)),
    ];
    let on_booleans: &[(&str, Holds)] = &[
        ("bool2int(x, y)", |x, y, _| x == y),
        ("bool_not(x, y)", |x, y, _| x != y),
        ("bool_and(x, y, z)", |x, y, z| x & y == z),
        ("bool_or(x, y, z)", |x, y, z| x | y == z),
        ("bool_xor(x, y, z)", |x, y, z| x ^ y == z),
        ("bool_xor(x, y)", |x, y, _| x != y),
        ("bool_eq_reif(x, y, z)", |x, y, z| x ^ y != z),
        ("bool_lt_reif(x, y, z)", |x, y, z| i32::from(x < y) == z),
        ("bool_clause([x], [y, z])", |x, y, z| x >= y & z),
        ("bool_clause_reif([x], [y], z)", |x, y, z| i32::from(x >= y) == z),
        ("bool_lin_eq([1, -1], [x, y], z)", |x, y, z| x - y == z),
        ("bool_lin_le([2, 1, 1], [x, y, z], 2)", |x, y, z| 2 * x + y + z <= 2),
        ("array_bool_and([x, y], z)", |x, y, z| x & y == z),
        ("array_bool_or([x, y], z)", |x, y, z| x | y == z),
        ("array_bool_xor([x, y, z])", |x, y, z| x ^ y ^ z == 1),
        ("array_bool_element(2, [false, true], x)", |x, _, _| x == 1),
        ("array_var_bool_element(2, [x, y], z)", |_, y, z| y == z),
    ];
    for (kind, values, cases) in [("-3..3", -3..=3, on_integers), ("bool", 0..=1, on_booleans)] {
        let declarations =
            ["x", "y", "z"].map(|name| format!("var {kind}: {name} :: output_var;")).concat();
        let triples = || {
            values
                .clone()
                .flat_map(|x| values.clone().map(move |y| (x, y)))
                .flat_map(|(x, y)| values.clone().map(move |z| (x, y, z)))
        };
        for (constraint, holds) in cases {
            let answer = piped(
                "flatzinc -a",
                format!("{declarations} constraint {constraint}; solve satisfy;"),
            )
            .answer();
            let answer =
                answer.replace("true", "1").replace("false", "0").replace("==========\n", "");
            let mut found =
                Vec::from_iter(answer.split_terminator("----------\n").map(String::from));
            found.sort();
            let expected = triples()
                .filter(|&(x, y, z)| holds(x, y, z))
                .map(|(x, y, z)| format!("x = {x};\ny = {y};\nz = {z};\n"));
            assert_eq!(found, Vec::from_iter(BTreeSet::from_iter(expected)), "{constraint}");
        }
    }
}

#[test]
fn bad_files_get_the_cause_and_the_line() {
    let nested = format!("solve :: {} satisfy;", "a(".repeat(10_000));
    for (second_line, cause) in [
        ("var float: f;", "floats are not supported"),
        ("var 0.0..1.5: f;", "floats are not supported"),
        ("var set of 1..3: s;", "set variables are not supported"),
        ("var 1..3: x;", "`x` is declared twice"),
        ("var 1..9999999999: y;", "9999999999 is not a 32-bit integer"),
        ("array [1..2] of int: k = [1];", "the value of `k` does not have the declared length"),
        ("constraint int_eq(x, y);", "`y` is not declared"),
        ("constraint mystery(x);", "`mystery`: no such constraint"),
        ("constraint int_eq(x);", "`int_eq`: no such constraint with 1 arguments"),
        ("constraint int_lin_eq([1], [x, x], 2);", "`int_lin_eq`: its two arrays differ"),
        ("constraint bool_clause([x], []);", "the constraint uses a number that is not 0 or 1"),
        ("constraint x + 1 = 2;", "'+' has no meaning in FlatZinc"),
        ("constraint int_eq(x, 1)", "expected `;`, but found `solve`"),
        (&nested, "annotations are nested"),
    ] {
        piped("flatzinc", format!("var 1..3: x;\n{second_line} solve satisfy;"))
            .ends(2, &format!("line 2: {cause}"));
    }
    piped("flatzinc", "var 1..3: x;").ends(2, "no solve item");
    piped("flatzinc --json", "solve satisfy;").ends(2, "--output-mode json");
    piped("flatzinc", "solve :: restart_luby(5) satisfy;")
        .ends(0, "`restart_luby` is not supported");
}

#[test]
fn emitted_c_names_only_the_propagators_in_use() {
    let code = piped("flatzinc --emit-c pair", format!("{PAIR}solve satisfy;")).answer();
    assert!(
        code.contains("const tryback_model pair = ")
            && code.contains("#if TRYBACK_MODEL_FORMAT != ")
    );
    assert!(
        code.contains("tryback_propagator_linear") && !code.contains("tryback_propagator_table")
    );
    piped("flatzinc --emit-c 1x", "").ends(2, "a name that C accepts");
}

#[test]
fn install_writes_a_configuration_and_the_whole_library() {
    let folder = tempfile::tempdir().unwrap();
    tryback(&format!("flatzinc --install {}", folder.path().display())).answer();
    let text = std::fs::read_to_string(folder.path().join("tryback.msc")).unwrap();
    let configuration: serde_json::Value = serde_json::from_str(&text).unwrap();
    let library = folder.path().join(configuration["mznlib"].as_str().unwrap());
    let files = |folder: &std::path::Path| folder.read_dir().unwrap().count();
    assert_eq!(files(&library), files(concat!(env!("CARGO_MANIFEST_DIR"), "/mznlib").as_ref()));
}
