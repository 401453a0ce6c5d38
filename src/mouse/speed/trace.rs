//! Tracing the route back from the times that a search has left.

use super::MoveKind::{self, Diagonal, Small90, Spin, Straight};
use super::edge::{Edge, smooth_turn};
use super::graph::Passage;
use super::search::Dijkstra;
use crate::mouse::Index;

/// An edge of the route, and the passage where it begins.
#[derive(Clone, Copy)]
pub(super) struct Link<const N: usize> {
    pub(super) from: Passage<N>,
    pub(super) edge: Edge,
}

/// The times of a finished search, the pose from which it began, and the time at which the
/// wanted edge ends.
pub(super) struct Tracer<'a, I: Index, const N: usize, M> {
    pub(super) search: &'a Dijkstra<I, N, M>,
    pub(super) start: Passage<N>,
    pub(super) end_time: u32,
}

impl<I: Index, const N: usize, M: AsRef<[u16]> + AsMut<[u16]>> Tracer<'_, I, N, M> {
    /// Finds an edge by which the robot reaches `end` at exactly `end_time`.
    ///
    /// It prefers the longest straight, so that the route never has two consecutive straights in
    /// the same direction.
    #[inline(always)]
    pub(super) fn link_to(&self, end: Passage<N>) -> Option<Link<N>> {
        let straight = match (end.is_bent(), self.search.timing.diagonals) {
            (true, false) => {
                return self.straight_to(end, Edge { kind: Small90, hand: end.bend(), steps: 0 });
            }
            (true, true) => self.diagonal_to(end),
            (false, _) => self.straight_to(end, Edge { kind: Straight, hand: 1, steps: 1 }),
        };
        straight.or_else(|| self.turn_to(end, 1)).or_else(|| self.turn_to(end, -1))
    }

    /// Whether the run can begin in this passage at this time.
    #[inline(always)]
    pub(super) fn is_start(&self, at: Passage<N>, time: u32) -> bool {
        let spin = || if at == self.start { 0 } else { self.search.timing.turn(Spin) };
        at.cell == self.start.cell && !at.is_bent() && time == spin()
    }

    /// Whether the robot's time at `from`, plus the time of this edge, equals `end_time`.
    #[inline(never)]
    fn fits(&self, from: Passage<N>, edge: Edge) -> bool {
        let Dijkstra { graph, times, timing, .. } = self.search;
        self.end_time.checked_sub(timing.edge(edge)).is_some_and(|time| {
            graph.slot(from).is_some_and(|slot| times.get(slot) == Ok(time))
                || self.is_start(from, time)
        })
    }

    /// The longest straight that fits. `edge.steps` is its length inside the cell of `end`.
    #[inline(always)]
    fn straight_to(&self, mut end: Passage<N>, mut edge: Edge) -> Option<Link<N>> {
        let mut longest = None;
        let mut consider = |from, edge| {
            if self.fits(from, edge) {
                longest = Some(Link { from, edge });
            }
        };
        loop {
            if !self.search.timing.diagonals {
                consider(end.previous(1), edge);
                consider(end.previous(-1), edge);
            }
            (end, edge.steps) = (end.previous(0), edge.steps + 1);
            consider(end, edge);
            if self.search.graph.slot(end).is_none() {
                return longest;
            }
            edge.steps += 1;
        }
    }

    /// The longest diagonal that fits.
    #[inline(always)]
    fn diagonal_to(&self, mut from: Passage<N>) -> Option<Link<N>> {
        let (mut edge, mut longest) = (Edge { kind: Diagonal, hand: 1, steps: 0 }, None);
        loop {
            (from, edge.steps) = (from.previous(-from.bend()), edge.steps + 1);
            if self.search.graph.slot(from).is_none() {
                return longest;
            }
            if self.fits(from, edge) {
                longest = Some(Link { from, edge });
            }
        }
    }

    /// A smooth turn to the right if `hand` is 1, or to the left if it is -1.
    #[inline(always)]
    fn turn_to(&self, end: Passage<N>, hand: i8) -> Option<Link<N>> {
        // A diagonal begins by bending against the turn that leads into it.
        if end.bend() == hand {
            return None;
        }
        let link = |from, kind: Option<MoveKind>| {
            let edge = Edge { kind: kind?, hand, steps: 0 };
            self.fits(from, edge).then_some(Link { from, edge })
        };
        let mut at = end;
        for corners in 0..3 {
            let kind = |from_diagonal| smooth_turn(from_diagonal, corners, end.is_bent());
            if let found @ Some(_) = link(at.previous(0), kind(false)) {
                return found;
            }
            at = at.previous(hand);
            self.search.graph.slot(at)?;
            if let found @ Some(_) = link(at, kind(true).filter(|_| self.search.timing.diagonals)) {
                return found;
            }
        }
        None
    }
}
