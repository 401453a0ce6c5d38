//! A graph in which a Hamiltonian cycle is chosen edge by edge, and what each choice forces.
//!
//! Edge `e` is the two arcs `2e` and `2e + 1`, so `arc ^ 1` is an arc's reverse. Each vertex has a
//! linked list of the arcs that leave it.

use crate::index::{at, at_mut};
use crate::knight::stop::{Stop, require};
use crate::{ErrorKind, arena::Arena};

/// Stands for no arc, or no vertex.
pub(super) const NONE: u32 = u32::MAX;

/// The state of an edge that is not decided yet.
pub(super) const FREE: u8 = 0;
/// The state of an edge that is in the cycle.
pub(super) const TAKEN: u8 = 1;
/// The state of an edge that is excluded from the cycle.
pub(super) const DROPPED: u8 = 2;

pub(super) struct Graph<'a> {
    /// The number of vertices in use.
    pub(super) vertices: u32,
    /// The number of edges in use.
    pub(super) edges: u32,
    /// For each vertex, the first arc in its list.
    first_arcs: &'a mut [u32],
    /// For each vertex, how many of its edges are in each state.
    degrees: &'a mut [[u32; 3]],
    /// For a vertex at one end of a chain of taken edges, the vertex at the other end.
    far_ends: &'a mut [u32],
    /// For each arc: the vertex that it leads to, and the next arc in its list.
    arcs: &'a mut [[u32; 2]],
    states: &'a mut [u8],
    /// The decided edges in order, each as one of its arcs.
    trail: &'a mut [u32],
    decided: u32,
    /// How many of the decided edges have been propagated.
    propagated: u32,
    /// How many of the decided edges are taken.
    taken: u32,
}

impl<'a> Graph<'a> {
    /// An empty graph with room for these numbers of vertices and edges.
    pub(super) fn new(
        arena: &mut Arena<'a>,
        vertices: usize,
        edges: usize,
    ) -> Result<Self, ErrorKind> {
        Ok(Self {
            first_arcs: arena.scratch(vertices)?,
            degrees: arena.scratch(vertices)?,
            far_ends: arena.scratch(vertices)?,
            arcs: arena.scratch(2 * edges)?,
            states: arena.scratch(edges)?,
            trail: arena.scratch(edges)?,
            vertices: 0,
            edges: 0,
            decided: 0,
            propagated: 0,
            taken: 0,
        })
    }

    pub(super) fn add_vertex(&mut self) -> Result<u32, ErrorKind> {
        let vertex = self.vertices;
        *at_mut(self.first_arcs, vertex)? = NONE;
        *at_mut(self.degrees, vertex)? = [0; 3];
        *at_mut(self.far_ends, vertex)? = vertex;
        self.vertices += 1;
        Ok(vertex)
    }

    /// Adds a free edge, and returns its arc from `a` to `b`.
    pub(super) fn add_edge(&mut self, a: u32, b: u32) -> Result<u32, ErrorKind> {
        let forward = 2 * self.edges;
        for (arc, from, to) in [(forward, a, b), (forward + 1, b, a)] {
            *at_mut(self.arcs, arc)? =
                [to, core::mem::replace(at_mut(self.first_arcs, from)?, arc)];
            at_mut(self.degrees, from)?[FREE as usize] += 1;
        }
        *at_mut(self.states, self.edges)? = FREE;
        self.edges += 1;
        Ok(forward)
    }

    /// A cursor for [`next_arc`](Self::next_arc), at the first arc that leaves a vertex.
    #[inline(always)]
    pub(super) fn arcs_from(&self, vertex: u32) -> Result<u32, ErrorKind> {
        at(self.first_arcs, vertex)
    }

    /// The arc at a cursor, the vertex that it leads to, and its state. It advances the cursor.
    #[inline(always)]
    pub(super) fn next_arc(&self, cursor: &mut u32) -> Option<(u32, u32, u8)> {
        let &[to, next] = self.arcs.get(*cursor as usize)?;
        let arc = core::mem::replace(cursor, next);
        Some((arc, to, *self.states.get(arc as usize / 2)?))
    }

    /// The vertex that an arc leads to.
    #[inline(always)]
    pub(super) fn target(&self, arc: u32) -> Result<u32, ErrorKind> {
        Ok(at(self.arcs, arc)?[0])
    }

    #[inline(always)]
    pub(super) fn state(&self, arc: u32) -> Result<u8, ErrorKind> {
        at(self.states, arc / 2)
    }

    /// How many edges of a vertex are in a state.
    #[inline(always)]
    fn degree(&self, vertex: u32, state: u8) -> Result<u32, ErrorKind> {
        at(&at(self.degrees, vertex)?, state.into())
    }

    /// The edges decided so far, from the one with this index on.
    pub(super) fn decided_since(&self, index: u32) -> &[u32] {
        self.trail.get(index as usize..self.decided as usize).unwrap_or_default()
    }

    pub(super) const fn decided(&self) -> u32 {
        self.decided
    }

    /// Takes or drops a free edge.
    pub(super) fn decide(&mut self, arc: u32, state: u8) -> Result<(), Stop> {
        let (a, b) = (self.target(arc ^ 1)?, self.target(arc)?);
        require(state == DROPPED || self.degree(a, TAKEN)? < 2 && self.degree(b, TAKEN)? < 2)?;
        self.record(arc, state)?;
        if state == DROPPED {
            return Ok(());
        }
        let (far_a, far_b) = (at(self.far_ends, a)?, at(self.far_ends, b)?);
        *at_mut(self.far_ends, far_a)? = far_b;
        *at_mut(self.far_ends, far_b)? = far_a;
        self.taken += 1;
        // Only the very last edge may close a chain into a cycle, so drop any edge that would do so
        // earlier. Scan the lower vertex's list, because hubs are numbered last and have long
        // lists.
        let mut cursor = self.arcs_from(far_a.min(far_b))?;
        while let Some((arc, to, state)) = self.next_arc(&mut cursor) {
            if to == far_a.max(far_b) && state == FREE && self.taken + 1 < self.vertices {
                self.record(arc, DROPPED)?;
            }
        }
        Ok(())
    }

    fn record(&mut self, arc: u32, state: u8) -> Result<(), ErrorKind> {
        *at_mut(self.trail, self.decided)? = arc;
        self.decided += 1;
        self.set_state(arc, state).map(drop)
    }

    /// Returns the old state.
    #[inline(always)]
    fn set_state(&mut self, arc: u32, state: u8) -> Result<u8, ErrorKind> {
        let old = core::mem::replace(at_mut(self.states, arc / 2)?, state);
        for vertex in [self.target(arc)?, self.target(arc ^ 1)?] {
            let degrees = at_mut(self.degrees, vertex)?;
            *at_mut(degrees, old.into())? -= 1;
            *at_mut(degrees, state.into())? += 1;
        }
        Ok(old)
    }

    /// Propagates the constraint that each vertex has exactly two edges in the cycle.
    pub(super) fn propagate(&mut self) -> Result<(), Stop> {
        while let Some(&arc) = self.decided_since(self.propagated).first() {
            self.propagated += 1;
            self.force(self.target(arc)?)?;
            self.force(self.target(arc ^ 1)?)?;
        }
        Ok(())
    }

    /// If a vertex has only two possible edges, takes both. If it has two taken edges, drops the
    /// others.
    fn force(&mut self, vertex: u32) -> Result<(), Stop> {
        let [free, taken, _] = at(self.degrees, vertex)?;
        require(free + taken >= 2)?;
        if free > 0 && (taken == 2 || free + taken == 2) {
            let mut cursor = self.arcs_from(vertex)?;
            while let Some((arc, _, state)) = self.next_arc(&mut cursor) {
                if state == FREE {
                    self.decide(arc, if taken == 2 { DROPPED } else { TAKEN })?;
                }
            }
        }
        Ok(())
    }

    /// Frees an edge, and all that were decided after it.
    pub(super) fn undo(&mut self, decision: u32) -> Result<(), ErrorKind> {
        while self.state(decision)? != FREE {
            self.decided -= 1;
            let arc = at(self.trail, self.decided)?;
            if self.set_state(arc, FREE)? == TAKEN {
                self.taken -= 1;
                // A vertex inside a chain still holds its far end from when it was last an end, so
                // that can be restored.
                for vertex in [self.target(arc)?, self.target(arc ^ 1)?] {
                    let is_alone = self.degree(vertex, TAKEN)? == 0;
                    let far = if is_alone { vertex } else { at(self.far_ends, vertex)? };
                    *at_mut(self.far_ends, far)? = vertex;
                }
            }
        }
        self.propagated = self.decided;
        Ok(())
    }
}
