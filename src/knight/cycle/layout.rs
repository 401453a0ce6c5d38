//! A puzzle as a graph whose Hamiltonian cycles are its tours.
//!
//! The vertices are the unvisited squares. Unless the rest of the tour is already a cycle, extra
//! vertices called *hubs* join its two ends. Hubs are numbered after the squares, and each has an
//! edge to every square of one colour. With an odd number of squares, both ends have the same
//! colour and share one hub. With an even number, each colour has a hub, and the edge between the
//! two hubs is always taken.

use super::factor::Factor;
use super::graph::{FREE, Graph, NONE, TAKEN};
use crate::error::or_internal_error;
use crate::index::{at, at_mut};
use crate::knight::board::{Board, Jump, is_light};
use crate::knight::position::{ANYWHERE, Position};
use crate::knight::stop::{Stop, require};
use crate::knight::{Finish, Puzzle};
use crate::{Cell, Error, ErrorKind, Random, arena::Arena};

pub(super) struct Layout<'a> {
    board: Board,
    /// The first and the last square of the rest of the tour. Either may be `ANYWHERE`.
    ends: [Cell; 2],
    is_cycle: bool,
    is_ruled_out: bool,
    /// The number of squares of the tour before the knight's current square. `length` is the total.
    behind: usize,
    length: usize,
    exits: &'a mut [u8],
    /// The vertex of each square, and the square of each vertex that is not a hub.
    vertices: &'a mut [u32],
    squares: &'a mut [u32],
    first_hub: u32,
    /// The numbers of the tour's squares.
    path: &'a mut [u32],
}

impl<'a> Layout<'a> {
    pub(super) fn new(arena: &mut Arena<'a>, board: Board) -> Result<Self, ErrorKind> {
        let squares = board.squares() as usize;
        Ok(Self {
            exits: arena.scratch(squares)?,
            vertices: arena.scratch(squares)?,
            squares: arena.scratch(squares)?,
            path: arena.scratch(squares)?,
            board,
            ends: [ANYWHERE; 2],
            is_cycle: false,
            is_ruled_out: false,
            behind: 0,
            length: 0,
            first_hub: 0,
        })
    }

    /// Checks a puzzle, and copies all that is needed from it.
    pub(super) fn read(&mut self, puzzle: &Puzzle) -> Result<(), Error> {
        let (first, _) = puzzle.survey(self.board, self.exits)?;
        let played = if puzzle.played.is_empty() { &[first] } else { puzzle.played };
        let (position, _) = Puzzle { played, ..*puzzle }.lay_out(self.board, self.exits)?;
        let Position { head, end, left, has_stranded, cannot_end, .. } = position;
        let closed = puzzle.finish == Finish::Closed;
        let has_start = closed || !puzzle.played.is_empty();
        self.ends = [if has_start { head } else { ANYWHERE }, end];
        self.is_cycle = closed && head == end;
        self.is_ruled_out = has_stranded || has_start && cannot_end;
        self.behind = played.len() - 1;
        self.length = played.len() + left - usize::from(closed);
        let numbers = played.iter().map(|&cell| self.board.square(cell) as u32);
        self.path.iter_mut().zip(numbers).for_each(|(slot, square)| *slot = square);
        Ok(())
    }

    /// Adds the vertices and the edges to an empty graph, which stays empty if no move is left to
    /// make.
    pub(super) fn build(&mut self, graph: &mut Graph, random: &mut Random) -> Result<(), Stop> {
        require(!self.is_ruled_out)?;
        let (board, mut colours) = (self.board, [0_u32; 2]);
        for (square, cell) in (0..).zip(board.cells()) {
            if at(self.exits, square)? != 0 {
                let vertex = graph.add_vertex()?;
                (*at_mut(self.vertices, square)?, *at_mut(self.squares, vertex)?) =
                    (vertex, square);
                colours[usize::from(is_light(cell))] += 1;
            }
        }
        self.first_hub = graph.vertices;
        if graph.vertices == 0 {
            return Ok(());
        }
        require(colours[0].abs_diff(colours[1]) <= u32::from(!self.is_cycle))?;
        let mut hubs = [NONE; 2];
        for (hub, [own, other]) in hubs.iter_mut().zip([colours, [colours[1], colours[0]]]) {
            if !self.is_cycle && own >= other {
                *hub = graph.add_vertex()?;
            }
        }
        let mut required = [NONE; 3];
        if !hubs.contains(&NONE) {
            required[2] = graph.add_edge(hubs[0], hubs[1])?;
        }
        for vertex in 0..self.first_hub {
            let square = at(self.squares, vertex)?;
            let cell = board.cell_at(square);
            let hub = hubs[usize::from(is_light(cell))];
            let (light, dark) = if is_light(cell) { (vertex, hub) } else { (hub, vertex) };
            let arc = if hub == NONE { NONE } else { graph.add_edge(light, dark)? };
            for (slot, _) in required.iter_mut().zip(self.ends).filter(|&(_, end)| end == cell) {
                require(self.is_cycle || arc != NONE)?;
                *slot = arc;
            }
            let mut order = [0, 1, 2, 3, 4, 5, 6, 7];
            random.shuffle(&mut order);
            for jump in order.map(Jump) {
                if is_light(cell) && at(self.exits, square)? & jump.bit() != 0 {
                    graph.add_edge(
                        vertex,
                        at(self.vertices, board.beyond(square as usize, jump) as u32)?,
                    )?;
                }
            }
        }
        required.into_iter().rev().filter(|&arc| arc != NONE).try_for_each(|arc| {
            require(graph.state(arc)? == FREE)?;
            graph.decide(arc, TAKEN)
        })
    }

    /// Extracts the tour from a 2-factor that is a single cycle.
    pub(super) fn record(&mut self, graph: &Graph, factor: &Factor) -> Result<(), ErrorKind> {
        let is_square = |vertex: &u32| *vertex < self.first_hub;
        let vertex_of = |cell| at(self.vertices, self.board.square(cell) as u32);
        // Walk away from a hub, and from the end of the tour that is given, if any is.
        let (first, is_backwards) = match self.ends {
            [ANYWHERE, ANYWHERE] => {
                let [a, b] = factor.arcs_of(self.first_hub)?.map(|arc| graph.target(arc));
                (a?.min(b?), false)
            }
            [ANYWHERE, last] => (vertex_of(last)?, true),
            [first, _] => (vertex_of(first)?, false),
        };
        let [a, b] = factor.arcs_of(first)?;
        let arcs = factor.cycle(graph, if is_square(&graph.target(a)?) { a } else { b });
        let rest = or_internal_error(self.path.get_mut(self.behind..self.length))?;
        for (slot, arc) in rest.iter_mut().zip(arcs) {
            *slot = at(self.squares, graph.target(arc ^ 1)?)?;
        }
        if is_backwards {
            self.reverse();
        }
        Ok(())
    }

    /// Whether neither end is fixed, so that the reverse of a tour is also a solution.
    pub(super) fn has_free_ends(&self) -> bool {
        self.ends == [ANYWHERE; 2]
    }

    pub(super) fn reverse(&mut self) {
        self.path.get_mut(..self.length).unwrap_or_default().reverse();
    }

    /// The tour that was last recorded.
    pub(super) fn path(&self) -> impl ExactSizeIterator<Item = Cell> {
        let squares = self.path.get(..self.length).unwrap_or_default();
        squares.iter().map(|&square| self.board.cell_at(square))
    }
}
