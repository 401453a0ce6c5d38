//! Sums and conditions. Every comparison and connective is `lo <= sum <= hi`, or its negation.

use super::Compiler;
use super::functions::membership;
use super::nodes::Value;
use crate::Error;
use crate::index::at;
use crate::model::Op;
use crate::model::domain::{Literal, items};

const NO_LEAST: i64 = i64::MIN;
const NO_MOST: i64 = i64::MAX;

impl Compiler<'_> {
    pub(super) fn lower_sum(&mut self, id: u32) -> Result<Value, Error> {
        self.gather(id)?;
        self.row.value(&mut self.draft)
    }

    /// A literal that holds exactly when the condition does. If `truth` is given, it is that one.
    pub(super) fn lower_condition(
        &mut self,
        id: u32,
        truth: Option<Literal>,
    ) -> Result<Literal, Error> {
        let node = self.nodes.get(id)?;
        if node.op == Op::In {
            let term = self.term(at(node.operands, 0)?)?;
            return membership(&mut self.draft, term, items(node.numbers).iter().copied(), truth);
        }
        if node.op.is_comparison() {
            self.gather(id)?;
        } else {
            self.row.clear();
            for (i, &operand) in node.operands.iter().enumerate() {
                let literal = self.literal(operand)?.negated_if(node.op == Op::Implies && i == 0);
                self.row.add(&self.draft, Value::Literal(literal), 1)?;
            }
        }
        let range = match node.op {
            Op::Eq | Op::Ne | Op::Not => (0, 0),
            Op::Lt => (NO_LEAST, -1),
            Op::Le => (NO_LEAST, 0),
            Op::Ge => (0, NO_MOST),
            Op::And => (node.operands.len() as i64, NO_MOST),
            _ => (1, NO_MOST),
        };
        let is_negated = node.op == Op::Ne;
        let truth = truth.map(|truth| truth.negated_if(is_negated));
        Ok(self.row.reify(&mut self.draft, range, truth)?.negated_if(is_negated))
    }

    /// Puts a linear node, or the difference of a comparison's sides, into the row.
    fn gather(&mut self, id: u32) -> Result<(), Error> {
        self.row.clear();
        self.nodes
            .flatten(id, |nodes, operand, k| self.row.add(&self.draft, nodes.value(operand)?, k))
    }
}
