//! A planned speed run, as it is read from the table of a planner.

use super::MoveKind::{self, *};
use super::edge::Edge;
use super::graph::Passage;
use super::search::Dijkstra;
use super::{Move, Waypoint};
use crate::mouse::{Heading, Index, Pose};

/// The beginning of a route. The table holds the rest.
#[derive(Clone, Copy, Debug)]
pub(super) struct RouteHead<const N: usize> {
    /// The robot's pose before any spin.
    pub(super) start: Passage<N>,
    /// The first edge and its passage. While the route is being traced, the earliest so far.
    pub(super) from: Passage<N>,
    pub(super) edge: Option<Edge>,
    pub(super) move_count: u16,
}

/// The fastest run that a [`SpeedPlanner`](super::SpeedPlanner) has found. It is an iterator over its
/// moves, in the order of driving, and has none if the robot starts at a target.
#[derive(Debug)]
pub struct SpeedRun<'a, I: Index, const N: usize, M> {
    search: &'a Dijkstra<I, N, M>,
    /// The part of the route that has not been returned.
    rest: RouteHead<N>,
}

impl<I: Index, const N: usize, M> Clone for SpeedRun<'_, I, N, M> {
    fn clone(&self) -> Self {
        Self { search: self.search, rest: self.rest }
    }
}

impl<'a, I: Index, const N: usize, M: AsRef<[u16]> + AsMut<[u16]>> SpeedRun<'a, I, N, M> {
    pub(super) fn new(search: &'a Dijkstra<I, N, M>, rest: RouteHead<N>) -> Self {
        Self { search, rest }
    }

    /// The time of the whole run.
    pub fn milliseconds(&self) -> u32 {
        self.search.best
    }

    /// Each cell that the remaining moves enter, with the heading into it.
    pub fn path(&self) -> impl Iterator<Item = Pose> + use<'a, I, N, M> {
        let mut run = self.clone();
        let edges = core::iter::from_fn(move || run.take_edge());
        let passages = edges.flat_map(|(from, edge)| edge.passages(from));
        passages.map(|passage| Pose { place: passage.place(), heading: passage.entry })
    }

    /// Moves on by one edge, and returns it with the passage where it begins.
    fn take_edge(&mut self) -> Option<(Passage<N>, Edge)> {
        let (from, edge) = (self.rest.from, self.rest.edge?);
        let end = edge.passages(from).last()?;
        // The route ends in a goal, which has no slots.
        let packed = self.search.graph.slot(end).and_then(|slot| self.search.times.get(slot).ok());
        self.rest =
            RouteHead { start: end, from: end, edge: packed.and_then(Edge::unpack), ..self.rest };
        Some((from, edge))
    }

    fn next_move(&mut self) -> Option<Move> {
        let (RouteHead { start, from, edge, .. }, timing) = (self.rest, &self.search.timing);
        let edge = edge?;
        if start != from {
            self.rest.start = from;
            let turn = 2 * start.exit.turn_to(from.exit);
            return Some(new_move(Spin, turn, 0, timing.turn(Spin), centre(from)));
        }
        let Edge { kind, hand, steps } = edge;
        if kind == Small90 && steps > 0 {
            let corner = edge.passages(from).last()?;
            let before = corner.previous(0);
            (self.rest.start, self.rest.from) = (before, before);
            self.rest.edge = Some(Edge { steps: 0, ..edge });
            let time = timing.straight(steps.into());
            return Some(new_move(Straight, 0, steps, time, exit_side(before)));
        }
        self.take_edge()?;
        let end = self.rest.from;
        let eighths = match kind {
            Spin | Straight | Diagonal => 0,
            In45 | Out45 => 1,
            Small90 | Large90 | V90 => 2,
            In135 | Out135 => 3,
            Turn180 => 4,
        };
        let end = match (end.is_bent(), timing.diagonals) {
            (false, _) => centre(end),
            (true, false) => exit_side(end),
            (true, true) => {
                let side = exit_side(end.previous(0));
                Waypoint { heading: side.heading.wrapping_add_signed(end.bend()) % 8, ..side }
            }
        };
        Some(new_move(kind, eighths * hand, steps, timing.edge(edge), end))
    }
}

#[inline(always)]
fn new_move(kind: MoveKind, turn: i8, steps: u8, milliseconds: u32, end: Waypoint) -> Move {
    Move { kind, turn, steps, milliseconds: milliseconds as u16, end }
}

#[inline(always)]
fn centre<const N: usize>(passage: Passage<N>) -> Waypoint {
    Pose { place: passage.place(), heading: passage.exit }.into()
}

/// The middle of the side by which a passage leaves its cell.
#[inline(always)]
fn exit_side<const N: usize>(passage: Passage<N>) -> Waypoint {
    let Waypoint { x, y, heading } = centre(passage);
    let (x, y) = match passage.exit {
        Heading::North => (x, y + 1),
        Heading::East => (x + 1, y),
        Heading::South => (x, y - 1),
        Heading::West => (x - 1, y),
    };
    Waypoint { x, y, heading }
}

impl<I: Index, const N: usize, M: AsRef<[u16]> + AsMut<[u16]>> Iterator for SpeedRun<'_, I, N, M> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.next_move().inspect(|_| self.rest.move_count -= 1)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl<I: Index, const N: usize, M: AsRef<[u16]> + AsMut<[u16]>> ExactSizeIterator
    for SpeedRun<'_, I, N, M>
{
    fn len(&self) -> usize {
        self.rest.move_count.into()
    }
}
