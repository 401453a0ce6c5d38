//! Any list of nodes is refused or compiles in the promised workspace, and its solutions are right.
#![no_main]

#[allow(dead_code)]
#[path = "../../tests/model/oracle.rs"]
mod oracle;

use tryback::model::{Builder, Op, Spec, SpecNode};
use tryback::{ErrorKind, Outcome, prelude::*};

/// Mostly small numbers, and sometimes one near a limit.
fn number(byte: u8) -> i32 {
    const EDGES: [i32; 8] = [i32::MIN, -i32::MAX, -65_536, 63, 64, 46_341, 1 << 30, i32::MAX];
    EDGES.get(usize::from(byte).wrapping_sub(248)).copied().unwrap_or(i32::from(byte % 12) - 3)
}

/// The nodes, with a constant in place of each that nothing uses, and that may thus be anything.
fn nodes_in_use(spec: Spec<'_>) -> Vec<SpecNode<'_>> {
    let mut nodes = Vec::from_iter(spec.nodes());
    let mut is_used = vec![false; nodes.len()];
    for (id, node) in nodes.iter_mut().enumerate().rev() {
        let is_variable = matches!(node.op, Op::Variable | Op::VariableOf);
        if is_used[id] || is_variable || node.op as u8 >= Op::Require as u8 {
            node.operands.iter().for_each(|&operand| is_used[operand as usize] = true);
        } else {
            *node = SpecNode { op: Op::Constant, operands: &[], numbers: &[0] };
        }
    }
    nodes
}

fn check(spec: Spec) {
    let mut compiled = vec![0; spec.compile_words()];
    let model = match spec.compile(&mut compiled) {
        Ok(model) => model,
        Err(error) => {
            return assert!(!matches!(
                error.kind(),
                ErrorKind::Internal | ErrorKind::WorkspaceFull
            ));
        }
    };
    let (nodes, mut space) = (nodes_in_use(spec), vec![0; model.search_words()]);
    let mut search = model.search(&mut space).unwrap();
    for _ in 0..20 {
        if search.run(50).unwrap() == Outcome::Solution {
            assert!(oracle::check(&nodes, &[], search.values().unwrap()).is_some());
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The oracle needs the value of every variable, and numbers in the node that uses them.
    let ops = Vec::from_iter(
        (0..256).filter_map(Op::from_code).filter(|op| ![Op::Hidden, Op::Data].contains(op)),
    );
    let (mut space, mut bytes) = (vec![0; 4096], bytes.iter().copied());
    let builder = Builder::new(&mut space);
    let mut made = vec![builder.int(0..=5), builder.bool(), builder.int(-40..=40)];
    while let (Some(op), Some(shape), true) = (bytes.next(), bytes.next(), made.len() < 24) {
        let operands = bytes.by_ref().take(usize::from(shape % 8));
        let operands = Vec::from_iter(operands.map(|it| made[usize::from(it) % made.len()]));
        let numbers = bytes.by_ref().take(usize::from(shape / 8 % 16)).map(number);
        made.push(builder.node(ops[usize::from(op) % ops.len()], operands, numbers));
        if shape >= 128 {
            builder.add(made[made.len() - 1]);
        }
    }
    builder.with_spec(check).unwrap();
});
