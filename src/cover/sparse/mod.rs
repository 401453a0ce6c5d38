//! The method for every problem: sparse sets of options, with removals undone from a trail.
//!
//! A move chooses the *first* option, in the item's order, that the solution uses for the item, and
//! rules out the options before that one. For an item that is used several times, each set of
//! options is therefore tried only once. An item that has reached its minimum count has one more
//! move, which chooses no further options.
//!
//! - `option_lists` lists the options of each item, and `sets` tells which are live;
//! - `item_selection` finds the item to branch on;
//! - `counting_bound`, `prices` and `bounds` cut the search short.
//!
//! Each move removes at least one option, so there are at most as many levels as options.

mod bounds;
pub(super) mod counting_bound;
mod item_selection;
mod option_lists;
mod prices;
mod sets;

use crate::arena::Arena;
use crate::cover::Spec;
use crate::engine::{Label, MoveOrder, Node, Problem, StackEntry};
use crate::error::{ErrorKind, Fault, or_internal_error};
use crate::index::{at, at_mut};
use bounds::Bounds;
use sets::{Mark, Sets};

/// The work of removing an option and bringing it back, by measurement.
const WORK_A_REMOVAL: u64 = 40;

/// The untried moves of an item: the options from `low` up to `slot`, the last first.
///
/// If the item has room for just one more use, every move would remove all its options. So they are
/// removed once, and the moves are read from the trail. Otherwise the moves are read from the
/// item's list, and `low` leaves as many options as the item needs.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    item: u32,
    slot: u32,
    low: u32,
    /// Whether the move that chooses no more options is still untried. It is tried first, because
    /// it costs nothing.
    may_stop: bool,
    is_on_trail: bool,
}

/// A level as the stack holds it.
pub(super) type Packed = [u32; 4];

impl From<StackEntry<Branch, u32>> for Packed {
    fn from(StackEntry { frame, mv }: StackEntry<Branch, u32>) -> Self {
        let flags = u32::from(frame.is_on_trail) << 1 | u32::from(frame.may_stop);
        [frame.item << 2 | flags, frame.slot, frame.low, mv]
    }
}

impl From<Packed> for StackEntry<Branch, u32> {
    fn from([item, slot, low, mv]: Packed) -> Self {
        let (may_stop, is_on_trail) = (item & 1 != 0, item & 2 != 0);
        Self { frame: Branch { item: item >> 2, slot, low, may_stop, is_on_trail }, mv }
    }
}

/// A move is an option, or the number of options plus an item that takes no more.
pub(super) struct Sparse<'a> {
    sets: Sets<'a>,
    /// For each move on the current path, the state of the sets before it.
    marks: &'a mut [Mark],
    /// A count of undone moves and of the options that they had removed, for measuring work.
    removals: u64,
    pub(super) depth: u32,
    /// The moves of the node that the last step has opened, or 0.
    pub(super) opened: u32,
    /// The total cost of the options chosen so far.
    spent: u64,
    /// While a node waits to be priced, the option that led to it, if its parent priced that.
    reached_by: Option<u32>,
    /// The nodes above this depth are shared among shards, which must order their moves alike.
    shared_depth: u32,
    is_next_shared: bool,
    /// Whether the latest node's moves still need sorting. Sorting is deferred because a shard
    /// skips many nodes.
    owes_sort: bool,
    textbook: bool,
    ranks_by_urgency: bool,
    is_hopeless: bool,
    bounds: Option<Bounds<'a>>,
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
            opened: 0,
            removals: 0,
            depth: 0,
            spent: 0,
            reached_by: None,
            shared_depth: 0,
            is_next_shared: false,
            owes_sort: false,
            textbook,
            ranks_by_urgency: has_counts,
            is_hopeless: has_counts && counting_bound::falls_short(spec)?,
            bounds: Bounds::new(spec, arena)?,
            fault: Fault::NONE,
        })
    }

    /// The total cost of the options chosen so far.
    pub(super) const fn spent(&self) -> u64 {
        self.spent
    }

    /// The work so far, in units of about one memory access.
    pub(super) fn work(&self) -> u64 {
        self.removals * WORK_A_REMOVAL + self.bounds.as_ref().map_or(0, Bounds::work)
    }

    /// Whether a move is an option.
    pub(super) const fn is_option(&self, mv: u32) -> bool {
        mv < self.marks.len() as u32
    }

    /// The node for the current state of the sets. Pricing is left to the next step, so that a
    /// shard does not price the nodes of other shards.
    #[inline(always)]
    fn arrive(&mut self, by: Option<u32>) -> Result<Node<Branch>, ErrorKind> {
        if !self.sets.is_viable() {
            return Ok(Node::Dead);
        }
        if self.bounds.as_ref().is_some_and(Bounds::is_active) {
            self.reached_by = by;
            return Ok(Node::Pending);
        }
        match self.sets.choose(self.textbook)? {
            Some(item) => self.branch(item),
            None => Ok(Node::Solved),
        }
    }

    fn price(&mut self) -> Result<Node<Branch>, ErrorKind> {
        let Some(item) = self.sets.choose(self.textbook)? else { return Ok(Node::Solved) };
        self.shared_depth =
            if self.is_next_shared { self.depth + 1 } else { self.shared_depth.min(self.depth) };
        let bounds = or_internal_error(self.bounds.as_mut())?;
        if bounds.admits(&self.sets, self.reached_by, self.depth, self.spent)? {
            self.branch(item)
        } else {
            Ok(Node::Dead)
        }
    }

    /// Lists the moves of an item.
    #[inline(always)]
    fn branch(&mut self, item: u32) -> Result<Node<Branch>, ErrorKind> {
        let removed = self.sets.len();
        let [need, room] = self.sets.wants(item)?;
        let [low, slot] = if room == 1 {
            self.sets.tidy()?;
            self.sets.remove(self.sets.lists.slots(item)?, 0)?;
            self.owes_sort = self.sets.len() > removed + 1;
            [removed, self.sets.len()]
        } else {
            self.sets.unlink(u32::MAX)?;
            let [start, end] = self.sets.lists.slots(item)?;
            [start + need.saturating_sub(1), end]
        };
        self.opened = slot - low + u32::from(need == 0);
        Ok(Node::Open(Branch { item, slot, low, may_stop: need == 0, is_on_trail: room == 1 }))
    }

    #[inline(always)]
    fn make(&mut self, branch: &Branch, mv: u32) -> Result<Node<Branch>, ErrorKind> {
        *at_mut(self.marks, self.depth)? = self.sets.mark();
        (self.depth, self.opened) = (self.depth + 1, 0);
        let (option, is_on_trail) = (self.is_option(mv).then_some(mv), branch.is_on_trail);
        if !is_on_trail {
            let [_, end] = self.sets.lists.slots(branch.item)?;
            self.sets.remove([if option.is_some() { branch.slot } else { branch.low }, end], 0)?;
        }
        if let Some(option) = option {
            self.spent += u64::from(self.sets.lists.cost(option)?);
            self.sets.tally(option, 1)?;
            self.sets.remove_rivals(option)?;
        }
        self.arrive(option.filter(|_| is_on_trail))
    }

    #[inline(always)]
    fn take_back(&mut self, mv: u32) -> Result<(), ErrorKind> {
        (self.depth, self.opened, self.owes_sort) = (self.depth.wrapping_sub(1), 0, false);
        if self.is_option(mv) {
            self.spent -= u64::from(self.sets.lists.cost(mv)?);
            self.sets.tally(mv, -1)?;
        }
        let mark @ [len, _] = at(self.marks, self.depth)?;
        self.removals += u64::from(self.sets.len() - len + 1);
        self.sets.restore(mark)
    }

    #[inline(always)]
    fn next(&mut self, branch: &mut Branch) -> Result<Option<u32>, ErrorKind> {
        if core::mem::take(&mut self.owes_sort) {
            let bounds = ordering(self.bounds.as_ref(), self.depth, self.shared_depth);
            self.sets.sort_trail(branch.low, |sets, option| {
                rank(sets, bounds, self.ranks_by_urgency, option)
            })?;
        }
        if core::mem::take(&mut branch.may_stop) {
            return Ok(Some(self.marks.len() as u32 + branch.item));
        }
        if branch.slot == branch.low {
            return Ok(None);
        }
        branch.slot -= 1;
        if branch.is_on_trail {
            return self.sets.removed(branch.slot).map(Some);
        }
        // The last move may have shuffled the list.
        self.sets.lists.sort(branch.item)?;
        at(self.sets.lists.members(), branch.slot).map(|[option, ..]| Some(option))
    }
}

/// The bounds, if their prices order the moves of the node at `depth`.
#[inline(always)]
fn ordering<'b, 'a>(
    bounds: Option<&'b Bounds<'a>>,
    depth: u32,
    shared_depth: u32,
) -> Option<&'b Bounds<'a>> {
    bounds.filter(|bounds| bounds.is_active() && depth >= shared_depth)
}

/// The rank of an option on the trail; lower ranks are tried first. With counts, options that serve
/// the most urgent items come first, so that the search does not discover only near its end that
/// some items cannot all be served.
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
        None => sets.lists.cost(option),
    }
}

impl Problem for Sparse<'_> {
    type Frame = Branch;
    type Move = u32;

    fn root(&mut self) -> Node<Branch> {
        let node = if self.is_hopeless { Ok(Node::Dead) } else { self.arrive(None) };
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

    fn resume(&mut self) -> Node<Branch> {
        let node = self.price();
        self.fault.catch(node).unwrap_or(Node::Dead)
    }

    fn set_move_order(&mut self, order: MoveOrder) {
        self.is_next_shared = order == MoveOrder::Shared;
    }

    /// Only the cost so far, because pricing has already pruned with its stronger bound.
    fn lower_bound(&self) -> u64 {
        self.spent
    }

    fn set_upper_bound(&mut self, cost: u64) {
        self.bounds.iter_mut().for_each(|bounds| bounds.set_upper_bound(cost));
    }

    fn rank(&self, mv: u32) -> u32 {
        if !self.is_option(mv) {
            return 0;
        }
        // The ranks of live options change from one move to the next, but a seed needs stable
        // ranks.
        let is_steady = self.sets.is_live(mv) == Ok(false);
        let bounds = ordering(self.bounds.as_ref(), self.depth, self.shared_depth);
        // Making the move repeats any lookup that fails here, and reports it.
        rank(&self.sets, bounds.filter(|_| is_steady), self.ranks_by_urgency, mv).unwrap_or(0)
    }

    fn label(&self, _: usize, mv: u32) -> Label {
        Label { value: mv, ..Label::default() }
    }

    fn fault(&self) -> Option<ErrorKind> {
        self.fault.get()
    }
}
