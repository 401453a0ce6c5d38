//! Variables, and the slots that they share.
//!
//! A required `x == y + c` needs no propagator if both variables use one slot. A union-find structure
//! gathers such variables. In a variable's note, the link is its parent. The payload is its value less
//! its parent's, or at a root, the bounds that all the variables of the tree allow.

use super::nodes::{Note, Role, Value};
use super::{Compiler, functions::membership};
use crate::index::{at, at_mut};
use crate::model::domain::{Literal, Pair, Term};
use crate::model::draft::refusal;
use crate::model::math::{EMPTY, hull};
use crate::model::{Op, SpecNode};
use crate::{Error, ErrorKind};

impl Compiler<'_> {
    pub(super) fn find_aliases(&mut self) -> Result<(), Error> {
        for id in 0..self.nodes.count() {
            let node = self.nodes.get(id)?;
            if node.op.is_variable() {
                let bounds = match (node.op, node.numbers) {
                    (Op::Variable | Op::Hidden, &[lo, hi]) => (lo.into(), hi.into()),
                    _ => node
                        .numbers
                        .iter()
                        .fold(EMPTY, |all, &it| hull(all, (it.into(), it.into()))),
                };
                if bounds.0 > bounds.1 {
                    self.draft.node = id;
                    return Err(refusal!(
                        self.draft,
                        OutOfRange,
                        "is a variable whose least value is above its greatest"
                    ));
                }
                self.set_root(id, bounds)?;
            } else if node.op == Op::Eq
                && self.nodes.role(id)? == Role::Required
                && self.nodes.is_flattened(id)?
            {
                self.join_if_alias(id)?;
            }
        }
        // A root is the first variable of its tree. With every link pointing at it, it can be compiled
        // before the others need it.
        for id in 0..self.nodes.count() {
            if self.nodes.get(id)?.op.is_variable() {
                self.find(id)?;
            }
        }
        Ok(())
    }

    /// Joins two variables if the equation is `x - y + constant == 0`. The equation is still compiled,
    /// and its two terms then cancel.
    fn join_if_alias(&mut self, equation: u32) -> Result<(), Error> {
        let (mut sides, mut constant, mut is_alias) = ([None; 2], 0_i64, true);
        self.nodes.flatten(equation, |nodes, operand, k| {
            match (nodes.get(operand.cast_unsigned())?, k) {
                (SpecNode { op: Op::Constant, numbers: &[value], .. }, _)
                    if i32::try_from(k).is_ok() =>
                {
                    constant = constant.saturating_add(k * i64::from(value));
                    is_alias &= constant.unsigned_abs() < 1 << 33;
                }
                (node, 1 | -1) if node.op.is_variable() => {
                    is_alias &=
                        sides[usize::from(k < 0)].replace(operand.cast_unsigned()).is_none();
                }
                _ => is_alias = false,
            }
            Ok(())
        })?;
        let ([Some(x), Some(y)], true) = (sides, is_alias) else { return Ok(()) };
        let ((x, x_offset), (y, y_offset)) = (self.find(x)?, self.find(y)?);
        let y_less_x = x_offset + constant - y_offset;
        let (root, child, by) = if x < y { (x, y, y_less_x) } else { (y, x, -y_less_x) };
        let (own, other) = (self.bounds(root)?, self.bounds(child)?);
        let bounds = (own.0.max(other.0 - by), own.1.min(other.1 - by));
        if root != child && bounds.0 <= bounds.1 {
            self.set_root(root, bounds)?;
            self.set_parent(child, root, by)?;
        }
        Ok(())
    }

    /// A variable's root, and its value less the root's. It links the whole path to the root.
    fn find(&mut self, mut id: u32) -> Result<(u32, i64), ErrorKind> {
        let (mut root, mut offset) = (id, 0);
        while let Note { link, payload } = at(self.nodes.notes, root)?
            && link != root
        {
            (root, offset) = (link, offset + payload.signed());
        }
        let mut rest = offset;
        while id != root {
            let Note { link, payload } = at(self.nodes.notes, id)?;
            self.set_parent(id, root, rest)?;
            (id, rest) = (link, rest - payload.signed());
        }
        Ok((root, offset))
    }

    fn set_parent(&mut self, id: u32, link: u32, offset: i64) -> Result<(), ErrorKind> {
        *at_mut(self.nodes.notes, id)? = Note { link, payload: Pair::new(offset.cast_unsigned()) };
        Ok(())
    }

    fn set_root(&mut self, id: u32, (lo, hi): (i64, i64)) -> Result<(), ErrorKind> {
        self.set_parent(id, id, hi << 32 | i64::from(lo as u32))
    }

    fn bounds(&self, root: u32) -> Result<(i64, i64), ErrorKind> {
        let both = at(self.nodes.notes, root)?.payload.signed();
        Ok(((both as i32).into(), both >> 32))
    }

    pub(super) fn lower_variable(&mut self, id: u32, node: SpecNode) -> Result<Term, Error> {
        let Note { link: root, payload } = at(self.nodes.notes, id)?;
        let term = if root == id {
            let (lo, hi) = self.bounds(id)?;
            self.draft.new_term(lo, hi)?
        } else {
            let Value::Term(term) = self.nodes.value(root.cast_signed())? else {
                return Err(ErrorKind::Internal.into());
            };
            self.draft.shifted(term, payload.signed())?
        };
        if node.op == Op::VariableOf {
            let ranges = node.numbers.iter().map(|&value| [value; 2]);
            membership(&mut self.draft, term, ranges, Some(Literal::TRUE))?;
        }
        Ok(term)
    }
}
