//! Compiles a [`Spec`] into a [`Model`], in lent memory and in time linear in its size.
//!
//! 1. `nodes`: from the last node to the first, find how each is used.
//! 2. `aliases`: variables that are required to differ by a constant come to share a slot.
//! 3. From the first node to the last, turn each into a term or a literal, and post the constraints
//!    that define it: `sums` for everything linear, `functions` for the rest, and `globals`.
//!    `totals` adds a constraint that several counts imply.
//! 4. `phases`: write the variables, and the order in which to branch.
//! 5. `link`: number the propagators, and list those that watch each slot.
//!
//! All simplification happens here, once, for every interface.

mod aliases;
mod functions;
mod globals;
mod link;
mod nodes;
mod phases;
mod rows;
mod sums;
mod totals;

use super::domain::{Literal, Term, items_mut};
use super::draft::{Draft, refusal};
use super::layout::{Header, NONE};
use super::{Model, Op, Spec, SpecNode};
use crate::error::{narrow, or_internal_error};
use crate::{Error, ErrorKind, arena::Arena};
use nodes::{Nodes, Role, Value};
use rows::{Addend, Row, indicator};

impl Spec<'_> {
    /// Compiles the model into the start of `space`. An error names the constraint or the node.
    ///
    /// [`compile_words`](Self::compile_words) are always enough, and much less may be.
    pub fn compile<'m>(&self, space: &'m mut [u64]) -> Result<Model<'m>, Error> {
        let most = usize::try_from(1_u32 << 29).unwrap_or(usize::MAX);
        let space = or_internal_error(space.get_mut(..space.len().min(most)))?;
        let header = lower(self, space)?;
        Model::from_words(link::link(header, items_mut(space))?)
    }
}

/// Passes 1 to 4, which keep their temporary tables at the end of `space`.
fn lower(spec: &Spec, space: &mut [u64]) -> Result<Header, Error> {
    let (count, total) = (spec.check()?, space.len());
    let (space, tail) = split_tail(space, Arena::measure(|arena| Nodes::new(arena, spec, count)))?;
    let mut nodes = Nodes::new(&mut Arena::new(tail), spec, count)?;
    nodes.find_roles(spec.left_out)?;
    let (addends, operands) = nodes.longest_lists()?;
    let sizes = [Arena::words::<Addend>(addends), Arena::words::<Term>(operands)];
    let (space, tail) = split_tail(space, sizes[0].saturating_add(sizes[1]))?;
    let (temporary, mut arena) = (total - space.len(), Arena::new(tail));
    let mut compiler = Compiler {
        nodes,
        draft: Draft::new(items_mut(space))?,
        row: Row::new(arena.scratch(addends)?),
        operands: arena.scratch(operands)?,
        run_start: Header::WORDS,
    };
    compiler.find_aliases()?;
    (0..count).try_for_each(|id| compiler.lower_node(id))?;
    compiler.write_phases()?;
    compiler.draft.header.peak = narrow(compiler.draft.used().next_multiple_of(2) + 2 * temporary);
    compiler.draft.finish()
}

fn split_tail(space: &mut [u64], words: usize) -> Result<(&mut [u64], &mut [u64]), ErrorKind> {
    let start = space.len().checked_sub(words);
    start.and_then(|start| space.split_at_mut_checked(start)).ok_or(ErrorKind::WorkspaceFull)
}

struct Compiler<'a> {
    nodes: Nodes<'a>,
    draft: Draft<'a>,
    /// The sum that is being compiled.
    row: Row<'a>,
    /// Room for the terms of one node's operands.
    operands: &'a mut [Term],
    /// Where in the draft the latest run of counts over the same variables begins.
    run_start: usize,
}

impl Compiler<'_> {
    fn lower_node(&mut self, id: u32) -> Result<(), Error> {
        let (node, role) = (self.nodes.get(id)?, self.nodes.role(id)?);
        let is_leaf = node.op.is_variable() || node.op == Op::Constant;
        (self.draft.node, self.draft.origin) = (id, NONE);
        if !is_leaf {
            if matches!(role, Role::Unused | Role::Inlined) {
                return Ok(());
            }
            self.draft.origin = self.nodes.origin(id)?;
        }
        let (is_required, start) = (role == Role::Required, self.draft.end());
        let value = match node.op {
            Op::Constant => Value::Term(Term::constant(crate::index::at(node.numbers, 0)?)),
            op if op.is_variable() => Value::Term(self.lower_variable(id, node)?),
            Op::Require => self.require_operands(node)?,
            Op::And if is_required => self.require_operands(node)?,
            Op::Minimize | Op::Maximize => self.set_objective(node)?,
            Op::Branch => self.with_terms(node, |_, _| Ok(Value::TRUE))?,
            op if op.is_global() && is_required => self.lower_global(node)?,
            op if op.is_global() => {
                return Err(refusal!(
                    self.draft,
                    Unsupported,
                    "uses a global constraint as a value, which can only be required"
                ));
            }
            Op::Data => return Err(refusal!(self.draft, Malformed, "uses shared data as a value")),
            Op::Eq
                if is_required
                    && let Some((definition, other)) = self.nodes.definition(node)? =>
            {
                self.define(definition, other)?
            }
            op if op.is_condition() => {
                Value::Literal(self.lower_condition(id, is_required.then_some(Literal::TRUE))?)
            }
            _ if self.nodes.is_linear(node)? => self.lower_sum(id)?,
            _ => Value::Term(self.lower_function(node, None)?),
        };
        if self.draft.end() > start {
            self.add_total(start)?;
        }
        Ok(self.nodes.set_value(id, value)?)
    }

    fn require_operands(&mut self, node: SpecNode) -> Result<Value, Error> {
        for &operand in node.operands {
            let literal = self.literal(operand)?;
            self.draft.require(literal)?;
        }
        Ok(Value::TRUE)
    }

    /// Compiles `definition == other` with no helper variable: `other` holds the result.
    fn define(&mut self, definition: u32, other: i32) -> Result<Value, Error> {
        let node = self.nodes.get(definition)?;
        if node.op.is_condition() {
            if let Value::Term(term) = self.nodes.value(other)? {
                self.draft.clamp(term, 0, 1)?;
                if self.draft.header.is_infeasible != 0 {
                    return Ok(Value::TRUE);
                }
            }
            let truth = self.literal(other)?;
            self.lower_condition(definition, Some(truth))?;
        } else {
            let result = self.term(other)?;
            self.lower_function(node, Some(result))?;
        }
        Ok(Value::TRUE)
    }

    fn set_objective(&mut self, node: SpecNode) -> Result<Value, Error> {
        if self.draft.header.direction != 0 {
            return Err(refusal!(self.draft, Conflict, "is a second objective"));
        }
        self.draft.header.objective = self.term(crate::index::at(node.operands, 0)?)?;
        self.draft.header.direction = if node.op == Op::Minimize { 1 } else { -1 };
        Ok(Value::TRUE)
    }

    /// An operand as a term. A literal gets a 0/1 variable the first time that it needs one.
    fn term(&mut self, operand: i32) -> Result<Term, Error> {
        let term = match self.nodes.value(operand)? {
            Value::Term(term) => return Ok(term),
            Value::Literal(literal) => indicator(&mut self.draft, literal)?,
        };
        self.nodes.set_value(operand.cast_unsigned(), Value::Term(term))?;
        Ok(term)
    }

    /// An operand as a literal. It must have no values but 0 and 1.
    fn literal(&mut self, operand: i32) -> Result<Literal, Error> {
        let term = match self.nodes.value(operand)? {
            Value::Literal(literal) => return Ok(literal),
            Value::Term(term) => term,
        };
        match self.draft.range(term)? {
            (0 | 1, 0 | 1) => {
                functions::membership(&mut self.draft, term, [[1, 1]].into_iter(), None)
            }
            _ => Err(refusal!(
                self.draft,
                Malformed,
                "uses a number that is not 0 or 1 as a condition"
            )),
        }
    }

    /// Calls `post` with the terms of all the node's operands.
    fn with_terms<T>(
        &mut self,
        node: SpecNode,
        post: impl FnOnce(&mut Self, &mut [Term]) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let buffer = core::mem::take(&mut self.operands);
        let terms = or_internal_error(buffer.get_mut(..node.operands.len()))?;
        for (term, &operand) in terms.iter_mut().zip(node.operands) {
            *term = self.term(operand)?;
        }
        let result = post(self, terms);
        self.operands = buffer;
        result
    }
}
