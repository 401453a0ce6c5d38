//! The propagators that are due to run.
//!
//! The plain form is a queue of propagators. Here the queue holds groups of 64, each with a bit set
//! of its due members, so one `|` wakes all that a group has for a variable. Cheap groups take turns.
//! A costly group runs one propagator, and only when no cheap one is due.

use super::layout::NONE;
use super::math::{bit, lowest};
use crate::ErrorKind;
use crate::index::{at, at_mut};

/// The link of a group that is neither in a queue nor having its turn. Other links are a group plus
/// one, or `NONE` for the last.
const IDLE: u32 = 0;

#[derive(Clone, Copy)]
struct Queue {
    first: u32,
    last: u32,
}

pub(super) struct Agenda<'a> {
    due: &'a mut [u64],
    links: &'a mut [u32],
    /// The cheap groups and the costly ones.
    queues: [Queue; 2],
    first_costly: u32,
    /// The group that is having its turn, or `NONE`, and its members that have yet to run in it.
    group: u32,
    turn: u64,
    /// The costly member that has run last. The next comes after it, so that all get to run.
    last_costly: u32,
}

impl<'a> Agenda<'a> {
    /// The agenda before it has any memory of its own.
    #[inline(always)]
    pub(super) const fn empty(first_costly: u32) -> Self {
        let queues = [Queue { first: NONE, last: NONE }; 2];
        Self {
            due: &mut [],
            links: &mut [],
            queues,
            first_costly,
            group: NONE,
            turn: 0,
            last_costly: 0,
        }
    }

    /// Gives it two lists with an item for each group.
    pub(super) fn set_up(&mut self, due: &'a mut [u64], links: &'a mut [u32]) {
        due.fill(0);
        links.fill(IDLE);
        (self.due, self.links) = (due, links);
    }

    /// Makes some members of a group due.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn wake(&mut self, group: u32, members: u64) -> Result<(), ErrorKind> {
        *at_mut(self.due, group)? |= members;
        if at(self.links, group)? == IDLE && members != 0 { self.enqueue(group) } else { Ok(()) }
    }

    /// Makes the propagator that has just run no longer due, though its own changes have woken it.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn dismiss(&mut self, propagator: u32) -> Result<(), ErrorKind> {
        *at_mut(self.due, propagator / 64)? &= !bit(propagator);
        Ok(())
    }

    /// Takes the next propagator that is due and not in `entailed`, which has a word for each group.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn next(&mut self, entailed: &[u64]) -> Result<Option<u32>, ErrorKind> {
        while self.turn == 0 {
            if self.group != NONE {
                match at(self.due, self.group)? & !at(entailed, self.group)? {
                    0 => self.retire(self.group)?,
                    _ => self.enqueue(self.group)?,
                }
            }
            self.group = self.dequeue()?;
            if self.group == NONE {
                return Ok(None);
            }
            self.turn = at(self.due, self.group)? & !at(entailed, self.group)?;
            if self.group >= self.first_costly && self.turn != 0 {
                let after = self.last_costly + 1;
                self.last_costly = (after + lowest(self.turn.rotate_right(after))) % 64;
                self.turn = bit(self.last_costly);
            }
        }
        let propagator = self.group * 64 + lowest(self.turn);
        self.turn &= self.turn - 1;
        self.dismiss(propagator)?;
        Ok(Some(propagator))
    }

    /// Makes nothing due, in time proportional to the groups that were.
    #[inline]
    pub(super) fn clear(&mut self) -> Result<(), ErrorKind> {
        self.turn = 0;
        loop {
            if self.group != NONE {
                self.retire(self.group)?;
            }
            self.group = self.dequeue()?;
            if self.group == NONE {
                return Ok(());
            }
        }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    fn retire(&mut self, group: u32) -> Result<(), ErrorKind> {
        (*at_mut(self.due, group)?, *at_mut(self.links, group)?) = (0, IDLE);
        Ok(())
    }

    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    fn enqueue(&mut self, group: u32) -> Result<(), ErrorKind> {
        let queue = &mut self.queues[usize::from(group >= self.first_costly)];
        *at_mut(self.links, group)? = NONE;
        match queue.first {
            NONE => queue.first = group,
            _ => *at_mut(self.links, queue.last)? = group + 1,
        }
        queue.last = group;
        Ok(())
    }

    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    fn dequeue(&mut self) -> Result<u32, ErrorKind> {
        let queue = &mut self.queues[usize::from(self.queues[0].first == NONE)];
        let group = queue.first;
        if group != NONE {
            let link = at(self.links, group)?;
            queue.first = if link == NONE { NONE } else { link - 1 };
        }
        Ok(group)
    }
}
