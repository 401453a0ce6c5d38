//! Propagation of the rows whose weights are all 1.
//!
//! Row `r` has two *sides*: side `2r` limits its true literals, and side `2r + 1` its false ones. A
//! side's *slack* is how many more it allows. At a slack of 0, its free literals are forced.

use super::rows::{DISABLED, Lit, Row, Rows, Size};
use super::trail::{Reason, Trail};
use crate::index::{at, at_mut, span};
use crate::{ErrorKind, arena::Arena};

pub(super) struct Counts<'a> {
    /// `[slack, room]` of each side, where `room` is the slack while nothing is assigned.
    sides: &'a mut [[i32; 2]],
    /// For each literal, the sides that it counts against are `occurs[starts[l]..starts[l + 1]]`.
    starts: &'a mut [u32],
    occurs: &'a mut [u32],
    /// `[row, spare]` of the rows to branch on, of which there are `choices`. `spare` is `max - min`.
    choice_rows: &'a mut [[u32; 2]],
    choices: u32,
    /// The conflicts that each row has had, plus 1.
    failures: &'a mut [u32],
    pub(super) work: u64,
}

/// The literal of a row, as it counts against one of the row's sides.
#[inline(always)]
const fn against(side: u32, lit: u32) -> Lit {
    Lit(lit ^ side & 1)
}

/// Whether a row asks for a choice among its variables.
fn is_choice(row: &Row) -> bool {
    row.min > 0 && row.lits.iter().all(|&lit| Lit(lit).is_positive())
}

impl<'a> Counts<'a> {
    pub(super) fn new(size: &Size, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        Ok(Self {
            sides: arena.scratch(2 * size.rows as usize)?,
            starts: arena.scratch(2 * size.variables as usize + 3)?,
            occurs: arena.scratch(2 * size.terms as usize)?,
            choice_rows: arena.scratch(size.rows as usize)?,
            choices: 0,
            failures: arena.scratch(size.rows as usize)?,
            work: 0,
        })
    }

    /// Takes in the enabled counts, and assigns what they force. Returns a side that cannot hold.
    pub(super) fn reset(
        &mut self,
        rows: &Rows,
        status: &[u8],
        trail: &mut Trail,
    ) -> Result<Option<Reason>, ErrorKind> {
        self.starts.fill(0);
        self.failures.fill(1);
        self.choices = 0;
        for (index, &status) in (0..).zip(status) {
            let row = rows.row(index)?;
            let (len, is_active) = (row.lits.len() as i32, status != DISABLED && row.is_count());
            let is_choice = is_active && is_choice(&row);
            if is_choice {
                *at_mut(self.choice_rows, self.choices)? = [index, (row.max - row.min) as u32];
                self.choices += 1;
            }
            for (side, room) in
                (2 * index..).zip([row.max as i32, len.wrapping_sub(row.min as i32)])
            {
                // A side that can never fill is not counted, and is marked by an endless room.
                let is_counted = is_choice || (is_active && room < len);
                *at_mut(self.sides, side)? = [if is_counted { room } else { i32::MAX }; 2];
                for &lit in row.lits.iter().filter(|_| is_counted) {
                    *at_mut(self.starts, against(side, lit).0)? += 1;
                }
            }
        }
        let mut end = 0;
        for start in &mut *self.starts {
            end += *start;
            *start = end;
        }
        self.work += 3 * u64::from(end) + 16 * status.len() as u64;
        for side in (0..self.sides.len() as u32).rev() {
            let [_, room] = at(self.sides, side)?;
            for &lit in rows.lits(side / 2)?.iter().filter(|_| room != i32::MAX) {
                let start = at_mut(self.starts, against(side, lit).0)?;
                *start -= 1;
                *at_mut(self.occurs, *start)? = side;
            }
            match room {
                ..0 => return Ok(Some(Reason::Count(side))),
                0 => self.work += force(rows, side, None, trail)?,
                _ => {}
            }
        }
        Ok(None)
    }

    /// Counts a literal that has become true against all of its sides, even after a conflict.
    #[inline(always)]
    pub(super) fn propagate(
        &mut self,
        rows: &Rows,
        lit: Lit,
        trail: &mut Trail,
    ) -> Result<Option<Reason>, ErrorKind> {
        let sides = span(self.occurs, at(self.starts, lit.0)?, at(self.starts, lit.0 + 1)?)?;
        let (mut conflict, mut work) = (None, 12 + 3 * sides.len() as u64);
        for &side in sides {
            let [slack, room] = at_mut(self.sides, side)?;
            *slack -= 1;
            if *slack < 0 {
                conflict = Some(side);
            } else if *slack == 0 && conflict.is_none() {
                work += force(rows, side, (*room == 1).then_some(lit), trail)?;
            }
        }
        self.work += work;
        if let Some(side) = conflict {
            let failures = at_mut(self.failures, side / 2)?;
            *failures = failures.saturating_add(1);
        }
        Ok(conflict.map(Reason::Count))
    }

    #[inline(always)]
    pub(super) fn undo(&mut self, lit: Lit) -> Result<(), ErrorKind> {
        for &side in span(self.occurs, at(self.starts, lit.0)?, at(self.starts, lit.0 + 1)?)? {
            at_mut(self.sides, side)?[0] += 1;
        }
        Ok(())
    }

    /// Visits the literals among the first `len` on the trail that count against a side.
    #[inline(always)]
    pub(super) fn explain(
        &mut self,
        rows: &Rows,
        side: u32,
        (trail, len): (&Trail, u32),
        visit: impl FnMut(Lit) -> Result<(), ErrorKind>,
    ) -> Result<(), ErrorKind> {
        let lits = rows.lits(side / 2)?;
        self.work += 2 * lits.len() as u64;
        let lits = lits.iter().map(|&lit| against(side, lit));
        lits.filter(|&lit| trail.held_before(lit, len)).try_for_each(visit)
    }

    /// The unmet choice with the fewest literals to spare for each of its conflicts (dom/wdeg).
    pub(super) fn tightest(&mut self) -> Result<Option<u32>, ErrorKind> {
        let (mut tightest, mut least_slack, mut its_failures) = (None, u64::from(u32::MAX), 1);
        for &[row, spare] in span(self.choice_rows, 0, self.choices)? {
            if at(self.sides, 2 * row)?[0] > spare as i32 {
                let slack = at(self.sides, 2 * row + 1)?[0] as u64;
                let failures = u64::from(at(self.failures, row)?);
                if slack * its_failures < least_slack * failures {
                    (tightest, least_slack, its_failures) = (Some(row), slack, failures);
                }
            }
        }
        self.work += 2 * u64::from(self.choices);
        Ok(tightest)
    }
}

/// Assigns the free literals of a full side so that they do not count against it. Returns the work.
#[inline(always)]
fn force(rows: &Rows, side: u32, cause: Option<Lit>, trail: &mut Trail) -> Result<u64, ErrorKind> {
    let lits = rows.lits(side / 2)?;
    for lit in lits.iter().map(|&lit| against(side, lit)) {
        if trail.is_free(lit) {
            trail.enqueue(!lit, Reason::Count(side), cause)?;
        }
    }
    Ok(8 + lits.len() as u64)
}
