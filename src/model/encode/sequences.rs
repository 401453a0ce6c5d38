//! Circuits and schedules, which put things in an order.

use super::integers::{Order, indices};
use super::prelude::*;

impl Encoder<'_, '_> {
    /// Each position but the first has a number, which is less than that of its successor. So every
    /// cycle passes through the first position. These are the rows of Miller, Tucker and Zemlin.
    pub(super) fn circuit(&mut self, c: &Constraint) -> Encoded {
        let domain = Domain::up_to(narrow(c.terms.len()).saturating_sub(2));
        let numbers = self.new_order(domain, true)?;
        for _ in 2..c.terms.len() {
            self.new_order(domain, true)?;
        }
        for (from, &term) in (0..).zip(c.terms) {
            for (to, lit) in self.values(term)?.iter() {
                // The numbers imply this, but it tightens the linear relaxation a great deal.
                if to < from.into() && c.terms.len() > 2 {
                    let returns = self.values(at(c.terms, to as u32)?)?.is(from.into());
                    self.out.clause(&[!lit, !returns])?;
                }
                match (from, to as u32) {
                    (from, to) if from == to => self.out.clause(&[!lit])?,
                    (0, _) | (_, 0) => {}
                    (from, to) => {
                        let orders =
                            [numbers.later(from - 1), numbers.later(to - 1).times(-1), Order::ZERO];
                        self.at_most(lit, orders, -1)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Of each two tasks, one ends before the other starts, unless one takes no time.
    pub(super) fn no_overlap(&mut self, c: &Constraint) -> Encoded {
        let count = narrow(c.terms.len() / 2);
        let task = |i: u32| Encoded::Ok((at(c.terms, i)?, at(c.terms, count + i)?));
        for (i, j) in (0..count).flat_map(|j| (0..j).map(move |i| (i, j))) {
            let (a, b) = (task(i)?, task(j)?);
            let take_time = [self.at_least(a.1, 1)?, self.at_least(b.1, 1)?];
            let a_is_first = self.out.variable()?;
            let b_is_first =
                if take_time == [TRUE; 2] { !a_is_first } else { self.out.variable()? };
            if take_time != [TRUE; 2] {
                self.out.clause(&[a_is_first, b_is_first, !take_time[0], !take_time[1]])?;
            }
            for (lit, (start, duration), (next, _)) in [(a_is_first, a, b), (b_is_first, b, a)] {
                self.require(lit, &[(1, start), (1, duration), (-1, next)], (i64::MIN, 0))?;
            }
        }
        Ok(())
    }

    /// One sum for each time at which a task can start.
    pub(super) fn cumulative(&mut self, c: &Constraint) -> Encoded {
        let (count, capacity) = (narrow(c.terms.len() / 3), *or_internal_error(c.terms.last())?);
        let mut times = EMPTY;
        for &start in span(c.terms, 0, count)? {
            times = hull(times, self.range(start)?);
        }
        for time in times.0..=times.1 {
            self.sum.clear();
            for i in 0..count {
                let task = [at(c.terms, i)?, at(c.terms, count + i)?, at(c.terms, 2 * count + i)?];
                self.add_demand(task, time)?;
            }
            self.add_term(-1, capacity)?;
            self.limit_sum(TRUE, (i64::MIN, 0))?;
        }
        Ok(())
    }

    /// Adds a task's demand at a time to the sum. Each step of the demand has a literal, which must
    /// hold if the task is running and demands that much.
    fn add_demand(&mut self, [start, duration, demand]: [Term; 3], time: i64) -> Encoded {
        self.out.spend(1)?;
        let (earliest, latest) = self.range(start)?;
        if time < earliest || time >= latest + self.range(duration)?.1 {
            return Ok(());
        }
        let (starts, durations) = (self.order(start.slot)?, self.order(duration.slot)?);
        let (demands, mut below) = (self.order(demand.slot)?, 0);
        let starts_after = |time: i64| starts.at_least(time + 1 - start.offset());
        for index in indices(demands.domain).filter(|index| index + demand.offset() > 0) {
            // The variable is the negation, so that the learner first tries the task not running.
            let (is_used, amount) = (!self.out.variable()?, index + demand.offset());
            for length in indices(durations.domain) {
                self.out.clause(&[
                    starts_after(time),
                    !starts_after(time - length - duration.offset()),
                    !durations.at_least(length),
                    !demands.at_least(index),
                    is_used,
                ])?;
            }
            self.sum.add_lit(amount - core::mem::replace(&mut below, amount), is_used)?;
        }
        Ok(())
    }
}
