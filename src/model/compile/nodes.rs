//! What the compiler knows about each node: how it is used, and what it has become.

use crate::error::{narrow, or_internal_error};
use crate::index::{at, at_mut};
use crate::model::domain::{Literal, Pair, Slot, Term, flat_struct};
use crate::model::layout::NONE;
use crate::model::{Op, Spec, SpecNode};
use crate::{Error, ErrorKind, arena::Arena};

/// How a node is used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// By no constraint, objective or order. It is not compiled.
    Unused,
    /// Only as something that must hold.
    Required,
    /// By one node, which compiles it as a part of itself.
    Inlined,
    /// In any other way. It becomes a term or a literal.
    Value,
}

/// What a node has become.
#[derive(Clone, Copy)]
pub(super) enum Value {
    Term(Term),
    Literal(Literal),
}

impl Value {
    pub(super) const TRUE: Self = Self::Literal(Literal::TRUE);
}

flat_struct! {
    /// A node's note. Once it is compiled, this holds its [`Value`]. Before that it holds, for a
    /// variable, its alias; for an inlined sum, its place in a stack; and otherwise its origin.
    pub(super) struct Note {
        pub link: u32,
        pub payload: Pair,
    }
}

/// Set in the link of a [`Value::Literal`]. No slot's number has this bit.
const IS_LITERAL: u32 = 1 << 30;

pub(super) struct Nodes<'a> {
    words: &'a [i32],
    starts: &'a mut [u32],
    roles: &'a mut [u8],
    pub(super) notes: &'a mut [Note],
}

impl<'a> Nodes<'a> {
    pub(super) fn new(
        arena: &mut Arena<'a>,
        spec: &Spec<'a>,
        count: u32,
    ) -> Result<Self, ErrorKind> {
        let count = count as usize;
        let (starts, mut next) = (arena.scratch(count)?, 0);
        for (start, node) in starts.iter_mut().zip(spec.nodes()) {
            *start = narrow(next);
            next += SpecNode::HEADER + node.operands.len() + node.numbers.len();
        }
        Ok(Self {
            words: spec.words,
            starts,
            roles: arena.zeroed(count)?,
            notes: arena.zeroed(count)?,
        })
    }

    pub(super) const fn count(&self) -> u32 {
        narrow(self.starts.len())
    }

    #[inline]
    fn as_written(&self, id: u32) -> Result<SpecNode<'a>, ErrorKind> {
        let words = self.words.get(at(self.starts, id)? as usize..);
        Ok(or_internal_error(words.and_then(SpecNode::split))?.0)
    }

    /// A node, with the numbers of its [`Op::Data`] in place of that operand.
    pub(super) fn get(&self, id: u32) -> Result<SpecNode<'a>, ErrorKind> {
        let node = self.as_written(id)?;
        if node.op.takes_data()
            && node.numbers.is_empty()
            && let Some((&last, operands)) = node.operands.split_last()
            && let SpecNode { op: Op::Data, numbers, .. } = self.as_written(last.cast_unsigned())?
        {
            return Ok(SpecNode { op: node.op, operands, numbers });
        }
        Ok(node)
    }

    pub(super) fn role(&self, id: u32) -> Result<Role, ErrorKind> {
        at(&[Role::Unused, Role::Required, Role::Inlined, Role::Value], at(self.roles, id)?.into())
    }

    /// The first of the user's constraints that uses a node, or `NONE`.
    pub(super) fn origin(&self, id: u32) -> Result<u32, ErrorKind> {
        Ok(!at(self.notes, id)?.link)
    }

    pub(super) fn value(&self, operand: i32) -> Result<Value, ErrorKind> {
        let Note { link, payload } = at(self.notes, operand.cast_unsigned())?;
        let slot = Slot { code: link & !IS_LITERAL };
        Ok(match link & IS_LITERAL {
            0 => Value::Term(Term { slot, k: payload.bits() as i32 }),
            _ => Value::Literal(Literal { slot, mask: payload.bits() }),
        })
    }

    pub(super) fn set_value(&mut self, id: u32, value: Value) -> Result<(), ErrorKind> {
        let (link, payload) = match value {
            Value::Term(term) => (term.slot.code, term.offset().cast_unsigned()),
            Value::Literal(literal) => (literal.slot.code | IS_LITERAL, literal.mask),
        };
        *at_mut(self.notes, id)? = Note { link, payload: Pair::new(payload) };
        Ok(())
    }

    /// Sets each node's role and origin. Its users all come after it, so one backward pass is enough.
    pub(super) fn find_roles(&mut self, mut left_out: &[u32]) -> Result<(), Error> {
        let mut constraints =
            narrow(Spec::new(self.words).nodes().filter(|n| n.op == Op::Require).count());
        for id in (0..self.count()).rev() {
            let node = self.get(id)?;
            let (operands, numbers) = (node.operands.len(), node.numbers.len());
            if !node.op.accepts(operands, numbers) || (node.op == Op::Lookup && operands > 1) {
                let template = "node # has shared data that does not fit it";
                return Err(Error::new(ErrorKind::Malformed, template, [id]));
            }
            if node.op.is_statement() && self.role(id)? != Role::Unused {
                let template = "node # has no value, and cannot be an operand";
                return Err(Error::new(ErrorKind::Malformed, template, [id]));
            }
            if node.op == Op::Require {
                constraints -= 1;
                match left_out.split_last() {
                    Some((&last, rest)) if last == constraints => left_out = rest,
                    _ => self.add_use(id, Role::Required, constraints)?,
                }
            } else if node.op.is_statement() {
                self.add_use(id, Role::Value, NONE)?;
            }
            if self.role(id)? != Role::Unused {
                self.use_operands(id, node)?;
            }
        }
        let template = "constraint # cannot be left out: there is none, or the list is not in increasing order";
        left_out.last().map_or(Ok(()), |&n| Err(Error::new(ErrorKind::OutOfRange, template, [n])))
    }

    fn use_operands(&mut self, id: u32, node: SpecNode) -> Result<(), ErrorKind> {
        let (is_required, origin) = (self.role(id)? == Role::Required, self.origin(id)?);
        let is_sum = node.op.is_comparison() || self.is_linear(node)?;
        // In a required equation, the first side that is not linear can be defined as the other.
        let mut defined = None;
        if is_required && node.op == Op::Eq {
            for &operand in node.operands.iter().rev() {
                if self.is_definition(operand.cast_unsigned())? {
                    defined = Some(operand);
                }
            }
        }
        for &operand in node.operands {
            let role = match node.op {
                Op::Require | Op::And if is_required => Role::Required,
                _ if defined == Some(operand) => Role::Inlined,
                _ if is_sum
                    && defined.is_none()
                    && self.is_linear(self.get(operand.cast_unsigned())?)? =>
                {
                    Role::Inlined
                }
                _ => Role::Value,
            };
            self.add_use(operand.cast_unsigned(), role, origin)?;
        }
        Ok(())
    }

    fn add_use(&mut self, id: u32, role: Role, origin: u32) -> Result<(), ErrorKind> {
        *at_mut(self.roles, id)? = match (self.role(id)?, role) {
            (Role::Unused, _) | (Role::Required, Role::Required) => role,
            _ => Role::Value,
        } as u8;
        at_mut(self.notes, id)?.link = !origin.min(self.origin(id)?);
        Ok(())
    }

    /// Whether a node is a function or a condition, which can store its result in a given variable.
    /// A negation needs no variable, and so leaves that to the other side of an equation.
    fn is_definition(&self, id: u32) -> Result<bool, ErrorKind> {
        let node = self.get(id)?;
        Ok((node.op.is_condition() && node.op != Op::Not)
            || (node.op.is_function() && !self.is_linear(node)?))
    }

    /// For an equation with an inlined definition on one side, that side and the other.
    pub(super) fn definition(&self, equation: SpecNode) -> Result<Option<(u32, i32)>, ErrorKind> {
        let (a, b) = (at(equation.operands, 0)?, at(equation.operands, 1)?);
        for (side, other) in [(a.cast_unsigned(), b), (b.cast_unsigned(), a)] {
            if self.role(side)? == Role::Inlined && self.is_definition(side)? {
                return Ok(Some((side, other)));
            }
        }
        Ok(None)
    }

    /// For a product with a constant, the other factor and that constant.
    fn scaling(&self, product: SpecNode) -> Result<Option<(i32, i32)>, ErrorKind> {
        let (a, b) = (at(product.operands, 0)?, at(product.operands, 1)?);
        for (factor, other) in [(a, b), (b, a)] {
            if let SpecNode { op: Op::Constant, numbers: &[k], .. } =
                self.as_written(other.cast_unsigned())?
            {
                return Ok(Some((factor, k)));
            }
        }
        Ok(None)
    }

    pub(super) fn is_linear(&self, node: SpecNode) -> Result<bool, ErrorKind> {
        Ok(matches!(node.op, Op::Sum | Op::Subtract)
            || (node.op == Op::Multiply && self.scaling(node)?.is_some()))
    }

    /// Expands a linear node, or a comparison as `a - b`, through the sums that are inlined in it. Calls
    /// `visit` with each operand that remains, and its coefficient, which saturates.
    pub(super) fn flatten(
        &mut self,
        head: u32,
        mut visit: impl FnMut(&Self, i32, i64) -> Result<(), Error>,
    ) -> Result<(), Error> {
        // The sums that are still to be expanded form a stack, linked through their notes.
        let (mut id, mut factor, mut stack) = (head, 1_i64, NONE);
        loop {
            let node = self.get(id)?;
            let scaling = if node.op == Op::Multiply { self.scaling(node)? } else { None };
            let operands =
                scaling.as_ref().map_or(node.operands, |it| core::slice::from_ref(&it.0));
            for (i, &operand) in operands.iter().enumerate() {
                let k = factor.saturating_mul(i64::from(match (scaling, node.op) {
                    (Some((_, k)), _) => k,
                    (_, Op::Sum) => node.numbers.get(i).copied().unwrap_or(1),
                    _ if i == 0 => 1,
                    _ => -1,
                }));
                if self.role(operand.cast_unsigned())? == Role::Inlined {
                    let note = Note { link: stack, payload: Pair::new(k.cast_unsigned()) };
                    stack = operand.cast_unsigned();
                    *at_mut(self.notes, stack)? = note;
                } else {
                    visit(self, operand, k)?;
                }
            }
            if stack == NONE {
                return Ok(());
            }
            let note = at(self.notes, stack)?;
            (id, factor, stack) = (stack, note.payload.signed(), note.link);
        }
    }

    /// Whether a node that is in use is compiled by flattening it.
    pub(super) fn is_flattened(&self, id: u32) -> Result<bool, ErrorKind> {
        let node = self.get(id)?;
        Ok(match self.role(id)? {
            Role::Unused => false,
            _ if node.op.is_comparison() => self.definition(node)?.is_none(),
            role => role != Role::Inlined && self.is_linear(node)?,
        })
    }

    /// The most addends in one sum, with room for a helper variable, and the most other operands.
    pub(super) fn longest_lists(&mut self) -> Result<(usize, usize), Error> {
        let (mut addends, mut operands) = (2, 0);
        for id in 0..self.count() {
            let (node, mut count) = (self.get(id)?, 0);
            if self.is_flattened(id)? {
                self.flatten(id, |_, _, _| {
                    count += 1;
                    Ok(())
                })?;
            } else if node.op.is_condition() || node.op == Op::Cardinality {
                count = node.operands.len();
            }
            addends = addends.max(count);
            if node.op != Op::Sum {
                operands = operands.max(node.operands.len());
            }
        }
        Ok((addends + 1, operands))
    }
}
