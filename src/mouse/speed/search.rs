//! One step of the search: expanding a passage.

use super::MoveKind::{In45, In135, Large90, Out45, Out135, Small90, Turn180, V90};
use super::graph::{Graph, Node, Passage, beyond};
use super::queue::{NEVER, Queue};
use super::times::Times;
use super::timing::Timing;
use crate::ErrorKind;
use crate::mouse::{Heading, Index};

#[derive(Clone, Debug)]
// Small fields come first, where small processors reach them with short offsets.
#[repr(C)]
pub(super) struct Dijkstra<I: Index, const N: usize, M> {
    /// The time of the fastest run so far, and the passage into the goal where it ends.
    pub(super) best: u32,
    pub(super) finish: Passage<N>,
    pub(super) times: Times<M>,
    pub(super) timing: Timing<N>,
    pub(super) queue: Queue<N>,
    pub(super) graph: Graph<I, N>,
}

/// How a straight's arrival at a passage compares with the best time known there.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    /// It is the earliest so far, so the turns from there are worth trying.
    Earliest,
    /// Another route arrived earlier, but this one is already at speed and may still overtake it.
    Later,
    /// It cannot catch up with another route, however long the straight is.
    TooLate,
}

impl<I: Index, const N: usize, M: AsRef<[u16]> + AsMut<[u16]>> Dijkstra<I, N, M> {
    /// Follows the straight from a passage, and tries each turn on the way.
    #[inline(always)]
    pub(super) fn drive(&mut self, from: Passage<N>, time: u32) -> Result<(), ErrorKind> {
        let Passage { cell, entry, exit } = from;
        match (self.timing.diagonals, from.is_bent()) {
            (true, true) => self.drive_diagonal(cell, entry, exit, time),
            (true, false) => self.drive_along_grid::<true>(cell, exit, true, time),
            (false, is_bent) => self.drive_along_grid::<false>(cell, exit, !is_bent, time),
        }
    }

    /// Expands or requeues each passage of a cell whose time is `from` or later.
    pub(super) fn requeue(&mut self, cell: usize, from: u32) -> Result<(), ErrorKind> {
        for (slot, packed_passage) in self.graph.passages(cell) {
            match self.times.get(slot)? {
                time if time < from || time >= self.times.limit() => {}
                time if time < self.queue.horizon => {
                    self.drive(Passage::unpack(packed_passage), time)?
                }
                time => self.queue.push(packed_passage, time),
            }
        }
        Ok(())
    }

    /// Leaves a cell from its centre, or else from the side where a small turn has ended.
    #[inline(never)]
    fn drive_along_grid<const DIAGONALS: bool>(
        &mut self,
        mut cell: usize,
        ahead: Heading,
        from_centre: bool,
        start: u32,
    ) -> Result<(), ErrorKind> {
        // The length of the straight up to the next centre, in the steps of its table.
        let mut steps = if DIAGONALS || !from_centre { 1 } else { 2 };
        // The time at the previous cell's centre, or `NEVER` if turns from there are not worth
        // trying.
        let mut turn_at = if from_centre { start } else { NEVER };
        loop {
            cell = beyond::<N>(cell, ahead);
            let node = self.graph.node(cell);
            for quarters in [1, 3] {
                let side = ahead.turned(quarters);
                if !node.is_open(side) {
                    continue;
                }
                if !DIAGONALS {
                    let time = start + self.timing.along_grid.time(steps - 1);
                    let passage = Passage { cell, entry: ahead, exit: side };
                    self.relax(node, passage, time + self.timing.turn(Small90))?;
                }
                if turn_at != NEVER {
                    self.turn_from_centre::<DIAGONALS>(cell, ahead, side, turn_at)?;
                }
            }
            let time = start + self.timing.along_grid.time(steps);
            if !node.is_open(ahead) {
                self.try_finish(node, cell, ahead, time);
                return Ok(());
            }
            turn_at =
                match self.pass(node.slot(ahead, ahead), time, self.timing.along_grid.saving)? {
                    Arrival::Earliest => time,
                    Arrival::Later => NEVER,
                    Arrival::TooLate => return Ok(()),
                };
            steps += if DIAGONALS { 1 } else { 2 };
        }
    }

    /// Tries the turns that enter `corner` heading `ahead` and leave it by its open `side`.
    #[inline(never)]
    fn turn_from_centre<const DIAGONALS: bool>(
        &mut self,
        corner: usize,
        ahead: Heading,
        side: Heading,
        time: u32,
    ) -> Result<(), ErrorKind> {
        let (cell, back) = (beyond::<N>(corner, side), ahead.opposite());
        let node = self.graph.node(cell);
        self.end_at_centre(node, cell, side, time + self.timing.turn(Large90))?;
        if DIAGONALS {
            let passage = Passage { cell, entry: side, exit: ahead };
            self.relax(node, passage, time + self.timing.turn(In45))?;
        }
        if node.is_open(back) {
            let cell = beyond::<N>(cell, back);
            let node = self.graph.node(cell);
            self.end_at_centre(node, cell, back, time + self.timing.turn(Turn180))?;
            if DIAGONALS {
                let passage = Passage { cell, entry: back, exit: side };
                self.relax(node, passage, time + self.timing.turn(In135))?;
            }
        }
        Ok(())
    }

    /// Follows the diagonal that enters a cell heading `entry` and leaves it heading `exit`.
    #[inline(never)]
    fn drive_diagonal(
        &mut self,
        mut cell: usize,
        mut entry: Heading,
        mut exit: Heading,
        start: u32,
    ) -> Result<(), ErrorKind> {
        let (mut steps, mut turn_at) = (1, start);
        loop {
            cell = beyond::<N>(cell, exit);
            let (node, back) = (self.graph.node(cell), entry.opposite());
            if turn_at != NEVER {
                self.end_at_centre(node, cell, exit, turn_at + self.timing.turn(Out45))?;
                if node.is_open(back) {
                    let cell = beyond::<N>(cell, back);
                    let (node, passage) =
                        (self.graph.node(cell), Passage { cell, entry: back, exit });
                    self.end_at_centre(node, cell, back, turn_at + self.timing.turn(Out135))?;
                    self.relax(node, passage, turn_at + self.timing.turn(V90))?;
                }
            }
            (entry, exit) = (exit, entry);
            if !node.is_open(exit) {
                return Ok(());
            }
            let time = start + self.timing.diagonal.time(steps);
            turn_at = match self.pass(node.slot(entry, exit), time, self.timing.diagonal.saving)? {
                Arrival::Earliest => time,
                Arrival::Later => NEVER,
                Arrival::TooLate => return Ok(()),
            };
            steps += 1;
        }
    }

    /// Records the time at which a straight reaches a passage.
    #[inline(always)]
    fn pass(&mut self, slot: u32, time: u32, saving: u16) -> Result<Arrival, ErrorKind> {
        let known = self.times.get(slot)?;
        if time < known {
            self.times.set(slot, time)?;
            return Ok(Arrival::Earliest);
        }
        Ok(if time < known + u32::from(saving) { Arrival::Later } else { Arrival::TooLate })
    }

    /// Queues the passage in which a turn ends, if it exists and this is its best time so far.
    #[inline(always)]
    fn relax(&mut self, node: Node, passage: Passage<N>, time: u32) -> Result<(), ErrorKind> {
        if node.is_open(passage.exit) {
            let slot = node.slot(passage.entry, passage.exit);
            if time < self.times.get(slot)? {
                self.times.set(slot, time)?;
                self.queue.push(passage.pack(), time);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn end_at_centre(
        &mut self,
        node: Node,
        cell: usize,
        heading: Heading,
        time: u32,
    ) -> Result<(), ErrorKind> {
        self.try_finish(node, cell, heading, time);
        self.relax(node, Passage::straight(cell, heading), time)
    }

    #[inline(always)]
    fn try_finish(&mut self, node: Node, cell: usize, heading: Heading, time: u32) {
        if node.is_goal() && time < self.best {
            (self.best, self.finish) = (time, Passage::straight(cell, heading));
        }
    }
}
