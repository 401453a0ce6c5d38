//! Writes the user's variables, and the order in which the search branches.
//!
//! The user's own phases come first. The next has every other variable, under dom/wdeg. The last has
//! the helper and hidden variables: the search looks for only one way to complete a solution in it.

use super::Compiler;
use crate::Error;
use crate::index::at;
use crate::model::domain::{Domain, Slot, Term};
use crate::model::draft::refusal;
use crate::model::layout::{NONE, Phase, Section, SlotInfo, Variable};
use crate::model::{Op, ValueOrder, VariableOrder};

impl Compiler<'_> {
    pub(super) fn write_phases(&mut self) -> Result<(), Error> {
        self.draft.origin = NONE;
        let has_hidden = self.write_variables()?;
        self.draft.begin_section(Section::Order);
        let mut length = 0;
        for id in 0..self.nodes.count() {
            let node = self.nodes.get(id)?;
            if node.op == Op::Branch {
                for &operand in node.operands {
                    let term = self.term(operand)?;
                    length += self.list(term.slot.number(), term.k)?;
                }
                // The node's note is free, and keeps the end of its phase.
                crate::index::at_mut(self.nodes.notes, id)?.link = length;
            }
        }
        // A Boolean helper, such as the order of two tasks, is often the best thing to branch on. That
        // repeats no solution if the user's variables determine it, which a hidden variable may spoil.
        let has_own_order = length > 0;
        for number in 0..self.draft.slot_count() {
            let info = *self.draft.info(number)?;
            if info.variable().is_some()
                || (info.domain().spare() == 1 && !has_hidden && !has_own_order)
            {
                length += self.list(number, 0)?;
            }
        }
        let end_of_variables = length;
        for number in 0..self.draft.slot_count() {
            length += self.list(number, 0)?;
        }

        self.draft.begin_section(Section::Phases);
        for id in 0..self.nodes.count() {
            let node = self.nodes.get(id)?;
            if node.op == Op::Branch {
                self.draft.node = id;
                let variables = VariableOrder::from_code(at(node.numbers, 0)?.cast_unsigned());
                let values = ValueOrder::from_code(at(node.numbers, 1)?.cast_unsigned());
                let orders = variables.zip(values).ok_or(refusal!(
                    self.draft,
                    OutOfRange,
                    "has an unknown order"
                ))?;
                self.draft.push(Phase::new(at(self.nodes.notes, id)?.link, orders.0, orders.1))?;
            }
        }
        self.draft.push(Phase::new(end_of_variables, VariableOrder::Weighted, ValueOrder::Any))?;
        self.draft.push(Phase::new(length, VariableOrder::FewestValues, ValueOrder::Min))
    }

    /// Returns whether there are hidden variables too.
    fn write_variables(&mut self) -> Result<bool, Error> {
        self.draft.begin_section(Section::Variables);
        let (mut count, mut has_hidden) = (0, false);
        for node in 0..self.nodes.count() {
            let op = self.nodes.get(node)?.op;
            has_hidden |= op == Op::Hidden;
            if op.is_variable() && op != Op::Hidden {
                let term = self.term(node.cast_signed())?;
                self.draft.push(Variable { node, term })?;
                count += 1;
                let info = self.draft.info(term.slot.number())?;
                info.flags |= if info.variable().is_none() { count } else { 0 };
            }
        }
        Ok(has_hidden)
    }

    /// Appends a slot to the order, unless it is fixed or there already. Returns how many it has added.
    fn list(&mut self, number: u32, offset: i32) -> Result<u32, Error> {
        let info = self.draft.info(number)?;
        let domain = info.domain();
        if domain.is_fixed() || info.flags & SlotInfo::LISTED != 0 {
            return Ok(0);
        }
        info.flags |= SlotInfo::LISTED;
        let header = &mut self.draft.header;
        header.max_depth = header.max_depth.saturating_add(most_decisions(domain));
        self.draft.push(Term { slot: Slot::new(number, domain.is_wide), k: offset })?;
        Ok(1)
    }
}

/// The most decisions about one slot on a path. Each removes a value of a bit set. Each takes a bit off the
/// size of a wide domain, but for one that removes the value of the best solution.
const fn most_decisions(domain: Domain) -> u32 {
    if domain.is_wide { 2 + u32::BITS - domain.spare().leading_zeros() } else { domain.spare() }
}
