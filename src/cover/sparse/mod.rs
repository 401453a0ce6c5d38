//! The method for every problem: sparse sets of options, with removals undone from a trail.
//!
//! A move names the *first* option, in the item's order, that the solution takes for the item. It
//! rules out the options before that one, so an item that is used several times meets each set of
//! options once. An item that has its least count also has the move that takes no more.
//!
//! - `runs` lists the options of each item, and `sets` tells which are live;
//! - `agenda` finds the item to branch on;
//! - `supply`, `prices` and `bounds` cut the search short.
//!
//! Each move removes at least one option, so there are at most as many levels as options.

mod agenda;
mod bounds;
mod prices;
mod runs;
mod sets;
mod supply;

use super::{Spec, at, at_mut};
use crate::arena::Arena;
use crate::engine::{Label, Node, Problem, StackEntry};
use crate::error::{ErrorKind, Fault};
use bounds::{Arrival, Bounds};
use core::cell::RefCell;
use sets::{Mark, Sets};

/// The untried moves of an item: the options from `floor` up to `slot`, the last first.
///
/// If the item has room for just one, every move would remove them all, so that is done once, and
/// they are on the trail. Otherwise they are in its run, and `floor` leaves as many as it needs.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    item: u32,
    slot: u32,
    floor: u32,
    /// Whether taking no more of its options is still to be tried. That comes first: it is free.
    may_stop: bool,
}

/// A level as the stack holds it.
pub(super) type Packed = [u32; 4];

impl From<StackEntry<Branch, u32>> for Packed {
    fn from(StackEntry { frame, mv }: StackEntry<Branch, u32>) -> Self {
        [frame.item << 1 | u32::from(frame.may_stop), frame.slot, frame.floor, mv]
    }
}

impl From<Packed> for StackEntry<Branch, u32> {
    fn from([item, slot, floor, mv]: Packed) -> Self {
        Self { frame: Branch { item: item >> 1, slot, floor, may_stop: item & 1 != 0 }, mv }
    }
}

/// A move is an option, or the number of options plus an item that takes no more.
pub(super) struct Sparse<'a> {
    sets: Sets<'a>,
    /// For each move in play, the sets before it.
    marks: &'a mut [Mark],
    depth: u32,
    /// The cost of the options in play.
    spent: u64,
    /// The latest node, unless it is a solution.
    arrival: Option<Arrival>,
    /// Whether its moves are yet to be sorted. That waits until it has been priced.
    owes_sort: bool,
    textbook: bool,
    ranks_by_urgency: bool,
    is_hopeless: bool,
    /// [`Problem::lower_bound`] learns as it goes.
    bounds: Option<RefCell<Bounds<'a>>>,
    fault: Fault,
}

impl<'a> Sparse<'a> {
    /// In `textbook` order the search takes the first item, however many moves it has.
    pub(super) fn new(
        spec: &Spec,
        textbook: bool,
        arena: &mut Arena<'a>,
    ) -> Result<Self, ErrorKind> {
        let has_counts = spec.has_counts() && !textbook;
        Ok(Self {
            sets: Sets::new(spec, arena)?,
            marks: arena.scratch(spec.ends.len())?,
            depth: 0,
            spent: 0,
            arrival: None,
            owes_sort: false,
            textbook,
            ranks_by_urgency: has_counts,
            is_hopeless: has_counts && supply::falls_short(spec)?,
            bounds: Bounds::new(spec, arena)?.map(RefCell::new),
            fault: Fault::NONE,
        })
    }

    /// The cost of the options in play.
    pub(super) const fn spent(&self) -> u64 {
        self.spent
    }

    /// Whether a move is an option.
    pub(super) const fn is_option(&self, mv: u32) -> bool {
        mv < self.marks.len() as u32
    }

    /// The node that the sets now stand for. See [`Arrival::by`].
    #[inline(always)]
    fn branch(&mut self, by: Option<u32>) -> Result<Node<Branch>, ErrorKind> {
        if !self.sets.is_viable() {
            return Ok(Node::Dead);
        }
        let (item, removed) = (self.sets.choose(self.textbook)?, self.sets.len());
        self.arrival = item.map(|_| Arrival { removed, by });
        let Some(item) = item else { return Ok(Node::Solved) };
        let [need, room] = self.sets.wants(item)?;
        let [floor, slot] = if room == 1 {
            self.sets.tidy()?;
            self.sets.remove(self.sets.runs.slots(item)?, 0)?;
            self.owes_sort = self.sets.len() > removed + 1;
            [removed, self.sets.len()]
        } else {
            self.sets.unlink(u32::MAX)?;
            let [start, end] = self.sets.runs.slots(item)?;
            [start + need.saturating_sub(1), end]
        };
        Ok(Node::Open(Branch { item, slot, floor, may_stop: need == 0 }))
    }

    #[inline(always)]
    fn is_on_trail(&self, branch: &Branch) -> Result<bool, ErrorKind> {
        self.sets.wants(branch.item).map(|[_, room]| room == 1)
    }

    #[inline(always)]
    fn make(&mut self, branch: &Branch, mv: u32) -> Result<Node<Branch>, ErrorKind> {
        *at_mut(self.marks, self.depth)? = self.sets.mark();
        self.depth += 1;
        let (option, is_on_trail) = (self.is_option(mv).then_some(mv), self.is_on_trail(branch)?);
        if !is_on_trail {
            let [_, end] = self.sets.runs.slots(branch.item)?;
            self.sets
                .remove([if option.is_some() { branch.slot } else { branch.floor }, end], 0)?;
        }
        if let Some(option) = option {
            self.spent += u64::from(self.sets.runs.cost(option)?);
            self.sets.tally(option, 1)?;
            self.sets.remove_rivals(option)?;
        }
        self.branch(option.filter(|_| is_on_trail))
    }

    #[inline(always)]
    fn take_back(&mut self, mv: u32) -> Result<(), ErrorKind> {
        (self.depth, self.owes_sort) = (self.depth.wrapping_sub(1), false);
        if self.is_option(mv) {
            self.spent -= u64::from(self.sets.runs.cost(mv)?);
            self.sets.tally(mv, -1)?;
        }
        self.sets.restore(at(self.marks, self.depth)?)
    }

    #[inline(always)]
    fn next(&mut self, branch: &mut Branch) -> Result<Option<u32>, ErrorKind> {
        if core::mem::take(&mut self.owes_sort) {
            let bounds = self.bounds.as_mut().map(|bounds| &*bounds.get_mut());
            self.sets.sort_trail(branch.floor, |sets, option| {
                rank(sets, bounds, self.ranks_by_urgency, option)
            })?;
        }
        if core::mem::take(&mut branch.may_stop) {
            return Ok(Some(self.marks.len() as u32 + branch.item));
        }
        if branch.slot == branch.floor {
            return Ok(None);
        }
        branch.slot -= 1;
        if self.is_on_trail(branch)? {
            return self.sets.removed(branch.slot).map(Some);
        }
        // The last move may have shuffled the run.
        self.sets.runs.sort(branch.item)?;
        at(self.sets.runs.members(), branch.slot).map(|[option, ..]| Some(option))
    }
}

/// How late to try an option on the trail. With counts, serving the neediest items first keeps a
/// search from finding out only near its end that a few items cannot all be served.
#[inline(always)]
fn rank(
    sets: &Sets,
    bounds: Option<&Bounds>,
    by_urgency: bool,
    option: u32,
) -> Result<u32, ErrorKind> {
    match bounds.and_then(|bounds| bounds.rank(option)) {
        Some(rank) => Ok(rank),
        None if by_urgency => sets.urgency(option).map(|urgency| !urgency),
        None => sets.runs.cost(option),
    }
}

impl Problem for Sparse<'_> {
    type Frame = Branch;
    type Move = u32;

    fn root(&mut self) -> Node<Branch> {
        let node = if self.is_hopeless { Ok(Node::Dead) } else { self.branch(None) };
        self.fault.catch(node).unwrap_or(Node::Dead)
    }

    #[inline(always)]
    fn next_move(&mut self, branch: &mut Branch) -> Option<u32> {
        let mv = self.next(branch);
        self.fault.catch(mv)?
    }

    #[inline(always)]
    fn apply(&mut self, branch: &Branch, mv: u32) -> Node<Branch> {
        let node = self.make(branch, mv);
        self.fault.catch(node).unwrap_or(Node::Dead)
    }

    fn undo(&mut self, mv: u32) {
        let result = self.take_back(mv);
        self.fault.catch(result);
    }

    fn set_move_order(&mut self, order: crate::engine::MoveOrder) {
        if let Some(bounds) = &mut self.bounds {
            bounds.get_mut().is_sharded |= order == crate::engine::MoveOrder::Shared;
        }
    }

    fn lower_bound(&self) -> u64 {
        let Some(Ok(mut bounds)) = self.bounds.as_ref().map(RefCell::try_borrow_mut) else {
            return self.spent;
        };
        let Some(node) = self.arrival else {
            bounds.found(self.spent);
            return self.spent;
        };
        let bound = bounds.at(&self.sets, node, self.depth, self.spent);
        bounds.fault.catch(bound).unwrap_or(self.spent)
    }

    fn rank(&self, mv: u32) -> u32 {
        if !self.is_option(mv) {
            return 0;
        }
        // The ranks of live options change from one move to the next, and a seed needs them steady.
        let is_steady = self.sets.was_live(mv, self.sets.len()) == Ok(false);
        let bounds = self.bounds.as_ref().and_then(|bounds| bounds.try_borrow().ok());
        // Making the move repeats any lookup that fails here, and reports it.
        rank(&self.sets, bounds.as_deref().filter(|_| is_steady), self.ranks_by_urgency, mv)
            .unwrap_or(0)
    }

    fn label(&self, _: usize, mv: u32) -> Label {
        Label { value: mv, ..Label::default() }
    }

    fn fault(&self) -> Option<ErrorKind> {
        self.fault.get().or_else(|| self.bounds.as_ref()?.try_borrow().ok()?.fault.get())
    }
}
