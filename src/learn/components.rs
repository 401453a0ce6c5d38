//! The parts of a problem that share no row.
//!
//! A proof that a whole solution is the cheapest can take the product of the times that its
//! components would take. With the others fixed at their best values, each takes only its own time.

use super::rows::{Lit, Rows};
use crate::index::{at, at_mut};
use crate::{ErrorKind, arena::Arena};

pub(super) struct Components<'a> {
    /// The lowest variable of each variable's component, which names the component.
    leaders: &'a mut [u32],
    /// Whether each variable names a component that has costs, and is not yet proven cheapest.
    is_open: &'a mut [u8],
    /// The number of those.
    pub(super) open: u32,
}

impl<'a> Components<'a> {
    pub(super) fn new(variables: usize, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        Ok(Self { leaders: arena.scratch(variables)?, is_open: arena.scratch(variables)?, open: 0 })
    }

    /// Finds the components, by union-find.
    pub(super) fn find(&mut self, rows: &Rows) -> Result<(), ErrorKind> {
        (0..).zip(&mut *self.leaders).for_each(|(var, leader)| *leader = var);
        for row in 0..rows.size.rows {
            let lits = rows.lits(row)?;
            for (&a, &b) in lits.iter().zip(lits.iter().skip(1)) {
                let (a, b) = (self.leader(Lit(a).var())?, self.leader(Lit(b).var())?);
                *at_mut(self.leaders, a.max(b))? = a.min(b);
            }
        }
        self.is_open.fill(0);
        self.open = 0;
        for (var, &cost) in (0..).zip(rows.costs) {
            let leader = self.leader(var)?;
            *at_mut(self.leaders, var)? = leader;
            if cost != 0 && core::mem::replace(at_mut(self.is_open, leader)?, 1) == 0 {
                self.open += 1;
            }
        }
        Ok(())
    }

    fn leader(&mut self, mut var: u32) -> Result<u32, ErrorKind> {
        while at(self.leaders, var)? != var {
            let grandparent = at(self.leaders, at(self.leaders, var)?)?;
            *at_mut(self.leaders, var)? = grandparent;
            var = grandparent;
        }
        Ok(var)
    }

    pub(super) fn contains(&self, component: u32, var: u32) -> bool {
        self.leaders.get(var as usize) == Some(&component)
    }

    /// Notes that a component is proven cheapest.
    pub(super) fn close(&mut self, component: u32) -> Result<(), ErrorKind> {
        self.open -= u32::from(core::mem::take(at_mut(self.is_open, component)?));
        Ok(())
    }

    /// The first open component from a variable on.
    pub(super) fn next_open(&self, from: u32) -> Option<u32> {
        (0..).zip(&*self.is_open).skip(from as usize).find(|(_, open)| **open != 0).map(|it| it.0)
    }
}
