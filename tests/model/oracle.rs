//! What a model means, by trying every assignment. It shares no code with the solver.

use std::collections::{BTreeMap, BTreeSet};
use tryback::model::{Op, Spec, SpecNode};

/// Each solution, with the least and the greatest objective that its hidden variables allow.
pub type Solutions = BTreeMap<Vec<i32>, [i64; 2]>;

pub fn solutions(spec: Spec) -> Solutions {
    let nodes = Vec::from_iter(spec.nodes());
    let domains = Vec::from_iter(nodes.iter().filter_map(|node| match (node.op, node.numbers) {
        (Op::Variable | Op::Hidden, &[lo, hi]) => Some(Vec::from_iter(lo..=hi)),
        (Op::VariableOf, values) => Some(values.to_vec()),
        _ => None,
    }));
    let (mut found, mut choice) = (Solutions::new(), vec![0; domains.len()]);
    loop {
        let values = choice.iter().zip(&domains).map(|(&i, domain)| domain[i]);
        if let Some((solution, cost)) = check(&nodes, spec.left_out, values) {
            let range = found.entry(solution).or_insert([cost; 2]);
            *range = [range[0].min(cost), range[1].max(cost)];
        }
        let Some(i) = (0..choice.len()).find(|&i| choice[i] + 1 < domains[i].len()) else {
            return found;
        };
        choice[..i].fill(0);
        choice[i] += 1;
    }
}

/// If the values satisfy the model, those of the variables that are not hidden, and the objective.
pub fn check(
    nodes: &[SpecNode],
    left_out: &[u32],
    mut assignment: impl Iterator<Item = i32>,
) -> Option<(Vec<i32>, i64)> {
    let (mut solution, mut cost, mut constraint) = (Vec::new(), 0, 0);
    // A node has no value if it, or an operand, divides by zero or indexes out of range.
    let (mut values, mut operands) = (Vec::<Option<i128>>::with_capacity(nodes.len()), Vec::new());
    for node in nodes {
        operands.clear();
        operands.extend(node.operands.iter().map_while(|&operand| values[operand as usize]));
        let is_defined = operands.len() == node.operands.len();
        values.push(match node.op {
            Op::Variable | Op::VariableOf | Op::Hidden => {
                let value = assignment.next().unwrap();
                solution.extend((node.op != Op::Hidden).then_some(value));
                Some(value.into())
            }
            Op::Require => {
                constraint += 1;
                (left_out.contains(&(constraint - 1)) || operands == [1]).then_some(None)?
            }
            Op::Minimize | Op::Maximize => {
                cost = *operands.first()? as i64;
                None
            }
            Op::Branch => is_defined.then_some(None)?,
            _ => is_defined.then(|| evaluate(node, &operands)).flatten(),
        });
    }
    Some((solution, cost))
}

fn evaluate(node: &SpecNode, x: &[i128]) -> Option<i128> {
    let number = |i: usize| node.numbers.get(i).map(|&it| i128::from(it));
    let floor =
        |a: i128, b: i128| Some(a.checked_div(b)? - i128::from(a % b != 0 && (a < 0) != (b < 0)));
    Some(match node.op {
        Op::Constant => number(0)?,
        Op::Sum => x.iter().enumerate().map(|(i, value)| value * number(i).unwrap_or(1)).sum(),
        Op::Subtract => x[0] - x[1],
        Op::Multiply => x[0].saturating_mul(x[1]),
        Op::Divide => x[0].checked_div(x[1])?,
        Op::Remainder => x[0].checked_rem(x[1])?,
        Op::FloorDivide => floor(x[0], x[1])?,
        Op::Modulo => x[0] - x[1] * floor(x[0], x[1])?,
        Op::Power => {
            let power = x[0].saturating_pow(x[1].unsigned_abs() as u32).clamp(-1 << 60, 1 << 60);
            if x[1] < 0 { 1_i128.checked_div(power)? } else { power }
        }
        Op::Abs => x[0].abs(),
        Op::Min => *x.iter().min()?,
        Op::Max => *x.iter().max()?,
        Op::Element => *x[1..].get(usize::try_from(x[0]).ok()?)?,
        Op::Lookup => number(x[0].try_into().ok()?)?,
        _ => holds(node, x).into(),
    })
}

fn holds(node: &SpecNode, x: &[i128]) -> bool {
    let numbers = Vec::from_iter(node.numbers.iter().map(|&it| i128::from(it)));
    match node.op {
        Op::Eq => x[0] == x[1],
        Op::Ne => x[0] != x[1],
        Op::Lt => x[0] < x[1],
        Op::Le | Op::Implies => x[0] <= x[1],
        Op::Gt => x[0] > x[1],
        Op::Ge => x[0] >= x[1],
        Op::In => numbers.chunks(2).any(|range| (range[0]..=range[1]).contains(&x[0])),
        Op::Not => x[0] == 0,
        Op::And => !x.contains(&0),
        Op::Or => x.contains(&1),
        Op::AllDifferent | Op::AllDifferentStrong => BTreeSet::from_iter(x).len() == x.len(),
        Op::Table => numbers.chunks(x.len()).any(|row| row == x),
        Op::Regular => {
            let (&[states, symbols, first, start], rest) = numbers.split_first_chunk().unwrap();
            let (next, accepting) = rest.split_at((states * symbols) as usize);
            let step = |state: i128, symbol: &i128| {
                let is_known = state >= 0 && (0..symbols).contains(&(symbol - first));
                is_known.then(|| next[(state * symbols + symbol - first) as usize])
            };
            x.iter().try_fold(start, step).is_some_and(|state| accepting.contains(&state))
        }
        Op::Circuit => {
            let first = numbers.first().unwrap_or(&0);
            let step = |&at: &usize| usize::try_from(x.get(at)? - first).ok();
            let tour = Vec::from_iter(std::iter::successors(Some(0), step).take(x.len() + 1));
            tour.get(x.len()) == Some(&0) && BTreeSet::from_iter(&tour[1..]).len() == x.len()
        }
        Op::Cardinality => {
            let (items, counts) = x.split_at(x.len() - numbers.len());
            let count = |value| items.iter().filter(|&item| item == value).count() as i128;
            numbers.iter().map(count).eq(counts.iter().copied())
        }
        Op::Cumulative => {
            let n = x.len() / 3;
            fits(&x[..n], &x[n..2 * n], &x[2 * n..3 * n], x[3 * n])
        }
        Op::NoOverlap => fits(&x[..x.len() / 2], &x[x.len() / 2..], &vec![1; x.len() / 2], 1),
        op => panic!("the oracle does not know {op:?}"),
    }
}

fn fits(starts: &[i128], durations: &[i128], demands: &[i128], capacity: i128) -> bool {
    let load = |time: &i128| -> i128 {
        let running =
            (0..starts.len()).filter(|&i| (starts[i]..starts[i] + durations[i]).contains(time));
        running.map(|i| demands[i]).sum()
    };
    let are_natural = durations.iter().chain(demands).chain([&capacity]).all(|&it| it >= 0);
    are_natural && starts.iter().all(|time| load(time) <= capacity)
}
