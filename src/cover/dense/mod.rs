//! The method for dense problems: a node is two bit sets, so no removal has to be undone.
//!
//! One set holds the *open* primary items, which are still to be covered, and the other holds the
//! *live* options. A move copies both sets, clears what the option covers and what it rules out,
//! and counts the live options of each open item.
//!
//! As options are removed, most bits of the live set become zero. A node may therefore write a
//! compacted, narrower table for its subtree, if there is room for one.

mod bitset_ops;
mod compaction_cost;
mod layout;
mod table;

pub(super) use layout::Layout;

use crate::cover::Spec;
use crate::engine::{Label, Node, Problem, StackEntry};
use crate::error::{ErrorKind, Fault, or_internal_error};
use crate::index::{at, at_mut, span, span_mut};
use crate::{Backend, arena::Arena, backend::vectorize};
use bitset_ops::{fill, list, offers, size, strike, tightest};
use compaction_cost::CompactionCost;
use table::Options;

/// The untried moves of a node, as a span of `moves`.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    next: u32,
    end: u32,
}

/// A level as the stack holds it.
pub(super) type Packed = [u32; 3];

impl From<StackEntry<Branch, u32>> for Packed {
    #[inline(always)]
    fn from(StackEntry { frame, mv }: StackEntry<Branch, u32>) -> Self {
        [frame.next, frame.end, mv]
    }
}

impl From<Packed> for StackEntry<Branch, u32> {
    #[inline(always)]
    fn from([next, end, mv]: Packed) -> Self {
        Self { frame: Branch { next, end }, mv }
    }
}

/// `[first, width, narrow]` of a node. Its table has this `width`, and the widths of the tables
/// before it add up to `first`. Unless `narrow` is 0, the node writes a table of that width. It
/// waits until its first move to do so, because a shard skips most such nodes.
type State = [u32; 3];

/// Looking at every open item finds a dead end a few moves sooner. If that would cost more than
/// this, a node takes the first forced item that it meets. An item costs 1.
const LONGEST_SCAN: u32 = 28;
/// Each word of the open set adds to that cost, because the CPU cannot predict its last item.
const WORD_COST: u32 = 4;

/// What a kernel returns for a dead end and for a solution, in place of a number of moves.
const DEAD: u32 = 0;
const SOLVED: u32 = u32::MAX;

/// The problem for the engine. A move is an option. All the arrays except `options` are used as
/// stacks.
pub(super) struct Dense<'a> {
    backend: Backend,
    options: Options<'a>,
    tables: &'a mut [u64],
    /// The option that each bit of each table stands for.
    bit_to_option: &'a mut [[u32; 64]],
    /// The options of each item that the current path branches on. No option appears twice.
    moves: &'a mut [u32],
    /// The nodes of the path. The root is the child of node 0, by the empty option.
    states: &'a mut [State],
    /// Each node's open set and then its live set, in [`Layout::node_words`].
    sets: &'a mut [u64],
    pub(super) depth: u32,
    /// The moves of the node that the last step has opened, or 0.
    pub(super) opened: u32,
    compaction_cost: CompactionCost<'a>,
    fault: Fault,
}

impl<'a> Dense<'a> {
    /// `backend` must have vectors.
    pub(super) fn new(
        spec: &Spec,
        backend: Backend,
        layout: Layout,
        arena: &mut Arena<'a>,
    ) -> Result<Self, ErrorKind> {
        let (total_width, nodes) = (layout.total_width as usize, layout.nodes());
        let mut dense = Self {
            backend,
            options: Options::new(spec, layout, arena)?,
            tables: arena.scratch(total_width * layout.columns as usize)?,
            bit_to_option: arena.scratch(total_width)?,
            moves: arena.scratch(spec.ends.len())?,
            states: arena.zeroed(nodes)?,
            sets: arena.scratch(nodes * layout.node_words())?,
            depth: 0,
            opened: 0,
            compaction_cost: CompactionCost::new(spec, layout, arena)?,
            fault: Fault::NONE,
        };
        dense
            .bit_to_option
            .as_flattened_mut()
            .iter_mut()
            .zip(0..)
            .for_each(|(bit, option)| *bit = option);
        fill(span_mut(dense.sets, 0, layout.open_width)?, layout.primary);
        dense.write_table(0, spec.ends.len() as u32)?;
        Ok(dense)
    }

    /// Writes the latest node's table at `first`, for the `len` options in its `bit_to_option`.
    #[inline(always)]
    fn write_table(&mut self, first: u32, len: u32) -> Result<(), ErrorKind> {
        let (width, columns) = (len.div_ceil(64), self.options.layout.columns);
        *at_mut(self.states, self.depth)? = [first, width, 0];
        let live = self.options.layout.live_set(self.depth);
        fill(span_mut(self.sets, live, live + width)?, len);
        let chosen = span(self.bit_to_option.as_flattened(), 64 * first, 64 * first + len)?;
        let table = span_mut(self.tables, first * columns, (first + width) * columns)?;
        self.options.tabulate(chosen, table)
    }

    /// Writes a table for the latest node that has only its live options.
    #[inline(always)]
    fn repack(&mut self) -> Result<(), ErrorKind> {
        let [first, width, ..] = at(self.states, self.depth)?;
        let (old, new) =
            or_internal_error(self.bit_to_option.split_at_mut_checked((first + width) as usize))?;
        let live = self.options.layout.live_set(self.depth);
        let live = span(self.sets, live, live + width)?.iter().copied();
        let len = list(live, span(old, first, first + width)?, new.as_flattened_mut())?;
        self.write_table(first + width, len)
    }

    /// Writes the node that an option leads to, and lists its moves from `start` on. Returns their
    /// number. `WIDTH` is that of the table, so that the live set can stay in registers, or 0 for
    /// any.
    #[inline(always)]
    fn descend<const WIDTH: usize>(&mut self, option: u32, start: u32) -> Result<u32, ErrorKind> {
        let (layout, depth) = (&self.options.layout, self.depth);
        let [first, width, _] = at(self.states, depth - 1)?;
        let width = if WIDTH == 0 { width } else { WIDTH as u32 };
        let ([parent_open, parent_live], [open, live]) = layout.family(self.sets, depth, width)?;

        let mut open_items = 0;
        for ((open, parent), covered) in
            open.iter_mut().zip(&*parent_open).zip(self.options.covers(option)?)
        {
            *open = parent & !covered;
            open_items += open.count_ones();
        }
        if open_items == 0 {
            return Ok(SOLVED);
        }

        let table = or_internal_error(self.tables.get((first * layout.columns) as usize..))?;
        let mut registers = [0; WIDTH];
        let left = if WIDTH == 0 { &mut *live } else { &mut registers };
        for (left, parent) in left.iter_mut().zip(&*parent_live) {
            *left = *parent;
        }
        strike(table, self.options.columns(option)?, left)?;
        let takes_any_forced = open_items + WORD_COST * layout.open_width > LONGEST_SCAN;
        let Some(item) = tightest(table, open, left, takes_any_forced.into())? else {
            return Ok(DEAD);
        };

        let bit_to_option = span(self.bit_to_option, first, first + width)?;
        let room = or_internal_error(self.moves.get_mut(start as usize..))?;
        let moves = list(offers(table, item, left)?, bit_to_option, room)?;
        let narrow = size(left.iter().copied()).div_ceil(64) as u32;
        // A new table must leave room for those after it, since the narrowest are used the most.
        let narrows = width > 1
            && moves > 1
            && first + width + 2 * narrow <= layout.total_width + 1
            && self.compaction_cost.repays(depth, [width, narrow], moves, open_items);
        *at_mut(self.states, depth)? = [first, width, if narrows { narrow } else { 0 }];
        for (live, left) in live.iter_mut().zip(registers) {
            *live = left;
        }
        Ok(moves)
    }

    /// [`descend`](Self::descend) on the back end. Its result fits in a register.
    #[inline(always)]
    fn kernel<const WIDTH: usize>(&mut self, option: u32, start: u32) -> u32 {
        vectorize!(self.backend, _simd => {
            let moves = self.descend::<WIDTH>(option, start);
            self.fault.catch(moves).unwrap_or(DEAD)
        }, portable => self.fault.catch(or_internal_error(None)).unwrap_or(DEAD))
    }

    #[inline(always)]
    fn make(&mut self, option: u32, start: u32) -> Result<Node<Branch>, ErrorKind> {
        let [_, mut width, narrow] = at(self.states, self.depth)?;
        if narrow != 0 {
            vectorize!(self.backend, _simd => self.repack(), portable => or_internal_error(None))?;
            width = narrow;
        }
        self.compaction_cost.count(self.depth)?;
        self.depth += 1;
        let moves = match width {
            1 => self.kernel::<1>(option, start),
            2 => self.kernel::<2>(option, start),
            3 => self.kernel::<3>(option, start),
            4 => self.kernel::<4>(option, start),
            5 => self.kernel::<5>(option, start),
            6 => self.kernel::<6>(option, start),
            7 => self.kernel::<7>(option, start),
            8 => self.kernel::<8>(option, start),
            _ => self.kernel::<0>(option, start),
        };
        self.opened = moves;
        Ok(match moves {
            DEAD => Node::Dead,
            SOLVED => Node::Solved,
            _ => Node::Open(Branch { next: start, end: start + moves }),
        })
    }
}

impl Problem for Dense<'_> {
    type Frame = Branch;
    type Move = u32;

    #[inline(never)]
    fn root(&mut self) -> Node<Branch> {
        self.apply(&Branch { next: 0, end: 0 }, self.options.nothing())
    }

    #[inline(always)]
    fn next_move(&mut self, branch: &mut Branch) -> Option<u32> {
        if branch.next == branch.end {
            return None;
        }
        branch.next += 1;
        self.fault.catch(at(self.moves, branch.next - 1))
    }

    #[inline(always)]
    fn apply(&mut self, branch: &Branch, option: u32) -> Node<Branch> {
        let node = self.make(option, branch.end);
        self.fault.catch(node).unwrap_or(Node::Dead)
    }

    #[inline(always)]
    fn undo(&mut self, _: u32) {
        (self.depth, self.opened) = (self.depth.wrapping_sub(1), 0);
    }

    /// All the costs of a dense problem are 0.
    fn lower_bound(&self) -> u64 {
        0
    }

    fn label(&self, _: usize, option: u32) -> Label {
        Label { value: option, ..Label::default() }
    }

    fn fault(&self) -> Option<ErrorKind> {
        self.fault.get()
    }
}
