//! Tracing the route back from the times that a search has left.

use super::MoveKind::{self, Diagonal, Small90, Spin, Straight};
use super::edge::{Edge, smooth_turn};
use super::graph::Passage;
use super::search::Dijkstra;
use crate::mouse::Index;

/// An edge of the route, with the passage and the time at which it begins.
#[derive(Clone, Copy)]
pub(super) struct Link<const N: usize> {
    pub(super) from: Passage<N>,
    pub(super) time: u32,
    pub(super) edge: Edge,
}

/// The times of a finished search, and the pose from which it began.
pub(super) struct Tracer<'a, I: Index, const N: usize, M> {
    pub(super) search: &'a Dijkstra<I, N, M>,
    pub(super) start: Passage<N>,
}

impl<I: Index, const N: usize, M: AsRef<[u16]> + AsMut<[u16]>> Tracer<'_, I, N, M> {
    /// An edge by which the robot reaches `end` at `time`.
    ///
    /// Straights come first, and the longest of them, so that no two in a row are in line.
    pub(super) fn link_to(&self, end: Passage<N>, time: u32) -> Option<Link<N>> {
        let timing = &self.search.timing;
        match (end.is_bent(), timing.diagonals) {
            (true, false) => {
                let edge = Edge { kind: Small90, hand: end.bend(), steps: 0 };
                return self.straight_to(end, time.checked_sub(timing.turn(Small90))?, edge);
            }
            (true, true) => self.diagonal_to(end, time),
            (false, _) => self.straight_to(end, time, Edge { kind: Straight, hand: 1, steps: 1 }),
        }
        .or_else(|| self.turn_to(end, time, 1))
        .or_else(|| self.turn_to(end, time, -1))
    }

    /// Whether the run can begin in this passage at this time.
    #[inline(always)]
    pub(super) fn is_start(&self, at: Passage<N>, time: u32) -> bool {
        let spin = || if at == self.start { 0 } else { self.search.timing.turn(Spin) };
        at.cell == self.start.cell && !at.is_bent() && time == spin()
    }

    /// The link for an edge that takes `duration`, if the robot is at `from` just that long before.
    #[inline(always)]
    fn link(&self, from: Passage<N>, edge: Edge, end_time: u32, duration: u32) -> Option<Link<N>> {
        let (time, Dijkstra { graph, times, .. }) = (end_time.checked_sub(duration)?, self.search);
        let is_on_time = graph.slot(from).is_some_and(|slot| times.get(slot) == Ok(time));
        (is_on_time || self.is_start(from, time)).then_some(Link { from, time, edge })
    }

    /// The longest straight that fits. `edge.steps` is its length inside the cell of `end`.
    fn straight_to(&self, mut end: Passage<N>, time: u32, mut edge: Edge) -> Option<Link<N>> {
        let (timing, mut longest) = (&self.search.timing, None);
        let link =
            |from, edge: Edge| self.link(from, edge, time, timing.straight(edge.steps.into()));
        loop {
            if !timing.diagonals {
                longest = link(end.previous(1), edge).or(link(end.previous(-1), edge)).or(longest);
            }
            (end, edge.steps) = (end.previous(0), edge.steps + 1);
            longest = link(end, edge).or(longest);
            if self.search.graph.slot(end).is_none() {
                return longest;
            }
            edge.steps += 1;
        }
    }

    /// The longest diagonal that fits.
    fn diagonal_to(&self, mut end: Passage<N>, time: u32) -> Option<Link<N>> {
        let (mut edge, mut longest) = (Edge { kind: Diagonal, hand: 1, steps: 0 }, None);
        loop {
            (end, edge.steps) = (end.previous(-end.bend()), edge.steps + 1);
            if self.search.graph.slot(end).is_none() {
                return longest;
            }
            let duration = self.search.timing.diagonal.time(edge.steps.into());
            longest = self.link(end, edge, time, duration).or(longest);
        }
    }

    /// A smooth turn to the right if `hand` is 1, or to the left if it is -1.
    fn turn_to(&self, end: Passage<N>, time: u32, hand: i8) -> Option<Link<N>> {
        // A diagonal begins by bending against the turn that leads into it.
        if end.bend() == hand {
            return None;
        }
        let timing = &self.search.timing;
        let link = |from, kind: Option<MoveKind>| {
            self.link(from, Edge { kind: kind?, hand, steps: 0 }, time, timing.turn(kind?))
        };
        let mut at = end;
        for corners in 0..=2 {
            let kind = |from_diagonal| smooth_turn(from_diagonal, corners, end.is_bent());
            if let found @ Some(_) = link(at.previous(0), kind(false)) {
                return found;
            }
            at = at.previous(hand);
            self.search.graph.slot(at)?;
            if let found @ Some(_) = link(at, kind(true).filter(|_| timing.diagonals)) {
                return found;
            }
        }
        None
    }
}
