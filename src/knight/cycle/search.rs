//! The search tree: each choice point takes an edge, and then drops it.

use super::factor::Factor;
use super::graph::{DROPPED, FREE, Graph, TAKEN};
use super::layout::Layout;
use crate::engine::{Node, Problem, StackEntry};
use crate::error::Fault;
use crate::knight::board::Board;
use crate::knight::stop::{Stop, require};
use crate::{ErrorKind, Random, arena::Arena};

/// The number of dead ends after which the first attempt restarts.
const RESTART_LIMIT: u64 = 16;
/// The limit doubles after this many attempts, so that some attempt eventually runs to completion.
const ATTEMPTS_PER_LIMIT: u32 = 4;

/// A pseudo-arc for the last choice point of a tour with no fixed end, which chooses the tour's
/// direction.
const DIRECTION: u32 = u32::MAX >> 2;

/// An arc, and the state to give its edge. As a choice point it is the next decision to try.
#[derive(Clone, Copy)]
pub(super) struct Decision {
    arc: u32,
    state: u8,
}

impl From<StackEntry<Decision, Decision>> for u32 {
    fn from(entry: StackEntry<Decision, Decision>) -> Self {
        entry.mv.arc << 2 | Self::from(entry.mv.state)
    }
}

impl From<u32> for StackEntry<Decision, Decision> {
    fn from(word: u32) -> Self {
        let (arc, state) = (word >> 2, word as u8 % 4);
        Self { frame: Decision { arc, state: state + 1 }, mv: Decision { arc, state } }
    }
}

pub(super) struct EdgeProblem<'a> {
    pub(super) layout: Layout<'a>,
    pub(super) random: Random,
    graph: Graph<'a>,
    factor: Factor<'a>,
    /// How many of the graph's decisions the 2-factor agrees with.
    followed: u32,
    /// Every vertex before this one has two mates.
    matched: u32,
    /// While the 2-factor is one cycle: no vertex before this one has a free edge.
    completed: Option<u32>,
    /// Once a tour has been found, restarts are disabled, because they would find it again.
    has_found_tour: bool,
    attempts: u32,
    /// The dead ends of this attempt.
    dead_ends: u64,
    fault: Fault,
}

impl<'a> EdgeProblem<'a> {
    /// The problem, and room for its stack.
    pub(super) fn new(
        arena: &mut Arena<'a>,
        board: Board,
    ) -> Result<(Self, &'a mut [u32]), ErrorKind> {
        // A square has at most eight jumps, each shared with another square, and an edge to a hub.
        let squares = board.squares() as usize;
        let (vertices, edges) = (squares + 2, 5 * squares + 1);
        let problem = Self {
            layout: Layout::new(arena, board)?,
            random: Random::new(0),
            graph: Graph::new(arena, vertices, edges)?,
            factor: Factor::new(arena, vertices)?,
            followed: 0,
            matched: 0,
            completed: None,
            has_found_tour: false,
            attempts: 0,
            dead_ends: 0,
            fault: Fault::NONE,
        };
        Ok((problem, arena.scratch(edges)?))
    }

    fn begin_attempt(&mut self) -> Result<Node<Decision>, Stop> {
        (self.attempts, self.dead_ends) = (self.attempts + 1, 0);
        if self.attempts == 1 {
            self.layout.build(&mut self.graph, &mut self.random)?;
            self.factor.clear();
        }
        Ok(if self.graph.vertices == 0 { Node::Solved } else { Node::Pending })
    }

    /// Does the next part of the work at a node, in time linear in the squares.
    fn examine(&mut self) -> Result<Node<Decision>, Stop> {
        let Self { graph, factor, .. } = self;
        graph.propagate()?;
        if self.followed < graph.decided() {
            factor.follow(graph, graph.decided_since(self.followed))?;
            (self.followed, self.matched) = (graph.decided(), 0);
        }
        if let Some(first) = self.completed {
            return self.complete(first);
        }
        if let Some(vertex) = factor.unmatched(graph, self.matched) {
            self.matched = vertex;
            factor.augment(graph, vertex)?;
            return Ok(Node::Pending);
        }
        // The first attempt solves most puzzles, and is faster without these tests.
        if self.attempts > 1 || self.has_found_tour {
            factor.filter(graph)?;
            if self.followed < graph.decided() {
                return Ok(Node::Pending);
            }
            require(factor.is_connected(graph)?)?;
        }
        match factor.exit(graph, &mut self.random)? {
            Some(arc) => Ok(branch(arc)),
            None => self.complete(0),
        }
    }

    /// Called when the 2-factor is a tour. Branches on each of its free edges in turn, because
    /// dropping one may lead to other tours.
    fn complete(&mut self, first: u32) -> Result<Node<Decision>, Stop> {
        self.has_found_tour = true;
        for vertex in first..self.graph.vertices {
            for arc in self.factor.arcs_of(vertex)? {
                if self.graph.state(arc)? == FREE {
                    self.completed = Some(vertex);
                    return Ok(branch(arc));
                }
            }
        }
        self.layout.record(&self.graph, &self.factor)?;
        Ok(if self.layout.has_free_ends() { branch(DIRECTION) } else { Node::Solved })
    }

    fn conclude(&mut self, result: Result<Node<Decision>, Stop>) -> Node<Decision> {
        result.unwrap_or_else(|stop| {
            if let Stop::Fault(kind) = stop {
                self.fault.catch::<()>(Err(kind));
            }
            self.dead_ends += 1;
            Node::Dead
        })
    }
}

const fn branch(arc: u32) -> Node<Decision> {
    Node::Open(Decision { arc, state: TAKEN })
}

impl Problem for EdgeProblem<'_> {
    type Frame = Decision;
    type Move = Decision;

    fn root(&mut self) -> Node<Decision> {
        let node = self.begin_attempt();
        self.conclude(node)
    }

    fn next_move(&mut self, next: &mut Decision) -> Option<Decision> {
        let decision = Some(*next).filter(|next| next.state <= DROPPED)?;
        next.state += 1;
        Some(decision)
    }

    fn apply(&mut self, _: &Decision, Decision { arc, state }: Decision) -> Node<Decision> {
        if arc == DIRECTION {
            self.layout.reverse();
            return Node::Solved;
        }
        let node = self.graph.decide(arc, state).and_then(|()| self.examine());
        self.conclude(node)
    }

    fn resume(&mut self) -> Node<Decision> {
        let node = self.examine();
        self.conclude(node)
    }

    fn undo(&mut self, decision: Decision) {
        self.completed = None;
        if decision.arc == DIRECTION {
            return;
        }
        let undone = self.graph.undo(decision.arc);
        self.fault.catch(undone);
        self.followed = self.followed.min(self.graph.decided());
    }

    fn wants_restart(&self) -> bool {
        let doublings = (self.attempts / ATTEMPTS_PER_LIMIT).min(63);
        !self.has_found_tour && self.dead_ends >> doublings >= RESTART_LIMIT
    }

    fn fault(&self) -> Option<ErrorKind> {
        self.fault.get()
    }
}
