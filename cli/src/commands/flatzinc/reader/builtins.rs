//! What each FlatZinc predicate means.

use super::nodes::Nodes;
use super::program::{Constraint, Value};
use anyhow::{Context, Result, bail, ensure};
use tryback::model::Op;

/// The condition that a constraint states.
pub(super) fn meaning(nodes: &mut Nodes, constraint: &Constraint) -> Result<i32> {
    let Constraint { name, ref arguments, is_strong, .. } = *constraint;
    let equation =
        match (boolean_function(constraint), name.strip_suffix("_imp"), arguments.split_last()) {
            (Some((name, inputs, result)), ..) => Some((condition(nodes, name, inputs)?, result)),
            (_, Some(name), Some((premise, inputs))) => {
                let operands = [nodes.one(premise)?, condition(nodes, name, inputs)?];
                return Ok(nodes.node(Op::Implies, &operands, &[]));
            }
            _ => function(nodes, name, arguments)?,
        };
    if let Some((definition, result)) = equation {
        let result = nodes.one(result)?;
        return Ok(nodes.node(Op::Eq, &[definition, result], &[]));
    }
    global(nodes, name, arguments, is_strong)?.map_or_else(|| condition(nodes, name, arguments), Ok)
}

/// For a reified constraint, whose last argument is the truth value of a [`condition`] on the
/// others, returns that condition's name, its arguments and the last argument.
pub(super) fn boolean_function<'c, 't>(
    constraint: &'c Constraint<'t>,
) -> Option<(&'t str, &'c [Value<'t>], &'c Value<'t>)> {
    let (result, inputs) = constraint.arguments.split_last()?;
    let name = match (constraint.name, inputs.len()) {
        ("bool_and" | "bool_or" | "bool_xor", 2)
        | ("array_bool_and" | "array_bool_or" | "bool_not" | "bool2int", 1) => constraint.name,
        (name, _) => name.strip_suffix("_reif")?,
    };
    Some((name, inputs, result))
}

pub(super) fn condition(nodes: &mut Nodes, name: &str, arguments: &[Value]) -> Result<i32> {
    let comparison = |prefixes: [&str; 2]| {
        let relation = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix))?;
        let ops = [
            ("eq", Op::Eq),
            ("ne", Op::Ne),
            ("le", Op::Le),
            ("lt", Op::Lt),
            ("ge", Op::Ge),
            ("gt", Op::Gt),
        ];
        ops.into_iter().find_map(|(name, op)| (name == relation).then_some(op))
    };
    match (name, arguments) {
        (_, [_, _]) if let Some(op) = comparison(["int_", "bool_"]) => nodes.apply(op, arguments),
        (_, [coefficients, items, total])
            if let Some(op) = comparison(["int_lin_", "bool_lin_"]) =>
        {
            let (coefficients, items) = (coefficients.ints()?, nodes.many(items)?);
            ensure!(coefficients.len() == items.len(), "its two arrays differ in length");
            let sides = [nodes.node(Op::Sum, &items, &coefficients), nodes.one(total)?];
            Ok(nodes.node(op, &sides, &[]))
        }
        ("bool2int", [flag]) => nodes.one(flag),
        ("bool_not", [_]) => nodes.apply(Op::Not, arguments),
        ("bool_xor", [_, _]) => nodes.apply(Op::Ne, arguments),
        ("bool_and", [_, _]) => nodes.apply(Op::And, arguments),
        ("bool_or", [_, _]) => nodes.apply(Op::Or, arguments),
        ("array_bool_and", [items]) => nodes.apply(Op::And, items.array()?),
        ("array_bool_or", [items]) => nodes.apply(Op::Or, items.array()?),
        ("array_bool_xor", [items]) => {
            let (none, items) = (nodes.constant(0), nodes.many(items)?);
            Ok(items
                .into_iter()
                .fold(none, |parity, item| nodes.node(Op::Ne, &[parity, item], &[])))
        }
        ("bool_clause", [positive, negative]) => {
            let mut literals = nodes.many(positive)?;
            literals.extend(
                nodes.many(negative)?.into_iter().map(|it| nodes.node(Op::Not, &[it], &[])),
            );
            Ok(nodes.node(Op::Or, &literals, &[]))
        }
        ("set_in", [item, set]) => {
            let item = nodes.one(item)?;
            Ok(nodes.node(Op::In, &[item], set.set()?))
        }
        _ => bail!("no such constraint with {} arguments is supported", arguments.len()),
    }
}

/// If the predicate is an integer function, its node and the argument that holds its result.
fn function<'c, 't>(
    nodes: &mut Nodes,
    name: &str,
    arguments: &'c [Value<'t>],
) -> Result<Option<(i32, &'c Value<'t>)>> {
    let (op, inputs, result) = match (name, arguments) {
        ("int_abs", [input, result]) => (Op::Abs, std::slice::from_ref(input), result),
        ("array_int_maximum", [result, items]) => (Op::Max, items.array()?, result),
        ("array_int_minimum", [result, items]) => (Op::Min, items.array()?, result),
        (
            "array_int_element"
            | "array_bool_element"
            | "array_var_int_element"
            | "array_var_bool_element",
            [index, items, result],
        ) => {
            let index = nodes.one(index)?;
            let index = nodes.with_constant(index, Op::Subtract, 1);
            let element = match items.variables().next() {
                None => nodes.node(Op::Lookup, &[index], &items.ints()?),
                Some(_) => {
                    let operands = [vec![index], nodes.many(items)?].concat();
                    nodes.node(Op::Element, &operands, &[])
                }
            };
            return Ok(Some((element, result)));
        }
        (_, [inputs @ .., result]) if inputs.len() == 2 => {
            let op = match name {
                "int_plus" => Op::Sum,
                "int_times" => Op::Multiply,
                "int_div" => Op::Divide,
                "int_mod" => Op::Remainder,
                "int_pow" | "int_pow_fixed" => Op::Power,
                "int_min" => Op::Min,
                "int_max" => Op::Max,
                _ => return Ok(None),
            };
            (op, inputs, result)
        }
        _ => return Ok(None),
    };
    ensure!(!inputs.is_empty(), "its array is empty");
    Ok(Some((nodes.apply(op, inputs)?, result)))
}

/// The predicates that the library in `mznlib` declares.
fn global(
    nodes: &mut Nodes,
    name: &str,
    arguments: &[Value],
    is_strong: bool,
) -> Result<Option<i32>> {
    let (op, operands, numbers) = match (name, arguments) {
        ("fzn_all_different_int" | "all_different_int", [items]) => (
            if is_strong { Op::AllDifferentStrong } else { Op::AllDifferent },
            nodes.many(items)?,
            Vec::new(),
        ),
        ("tryback_circuit", [items, first]) => {
            (Op::Circuit, nodes.many(items)?, vec![first.int()?])
        }
        ("tryback_table_int" | "tryback_table_bool", [items, cells]) => {
            (Op::Table, nodes.many(items)?, cells.ints()?)
        }
        ("tryback_regular", [items, states, symbols, next, start, accepting]) => {
            (Op::Regular, nodes.many(items)?, automaton([states, symbols, next, start, accepting])?)
        }
        ("fzn_global_cardinality", [items, values, counts]) => {
            same_length(&[values, counts])?;
            (Op::Cardinality, [nodes.many(items)?, nodes.many(counts)?].concat(), values.ints()?)
        }
        ("fzn_disjunctive", [starts, durations]) => {
            same_length(&[starts, durations])?;
            (Op::NoOverlap, [nodes.many(starts)?, nodes.many(durations)?].concat(), Vec::new())
        }
        ("fzn_cumulative", [starts, durations, demands, capacity]) => {
            same_length(&[starts, durations, demands])?;
            let parts = [
                nodes.many(starts)?,
                nodes.many(durations)?,
                nodes.many(demands)?,
                vec![nodes.one(capacity)?],
            ];
            (Op::Cumulative, parts.concat(), Vec::new())
        }
        _ => return Ok(None),
    };
    Ok(Some(nodes.node(op, &operands, &numbers)))
}

fn same_length(arrays: &[&Value]) -> Result<()> {
    for pair in arrays.windows(2) {
        ensure!(pair[0].array()?.len() == pair[1].array()?.len(), "its arrays differ in length");
    }
    Ok(())
}

/// MiniZinc counts states and symbols from 1, and has state 0 for "none".
fn automaton([states, symbols, next, start, accepting]: [&Value; 5]) -> Result<Vec<i32>> {
    let (states, symbols, next) = (states.int()?, symbols.int()?, next.ints()?);
    let size = states
        .checked_mul(symbols)
        .filter(|&size| states > 0 && symbols > 0 && size as usize == next.len());
    size.context("its table does not have an entry for each state and symbol")?;
    let accepting =
        accepting.set()?.as_chunks().0.iter().flat_map(|&[lo, hi]| lo.max(1)..=hi.min(states));
    let named = [start.int()?].into_iter().chain(next).chain(accepting);
    Ok([states, symbols, 1].into_iter().chain(named.map(|state| state.saturating_sub(1))).collect())
}
