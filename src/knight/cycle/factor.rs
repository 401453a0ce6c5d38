//! A 2-factor: two edges at every vertex, and so a set of disjoint cycles that covers the graph.
//!
//! The graph is bipartite, so a 2-factor is a matching in which each vertex has two mates, and can
//! be found with augmenting paths. The 2-factor kept here contains every taken edge and no dropped
//! one. Backtracking only frees edges, so it stays valid and needs no undo.

use super::graph::{DROPPED, FREE, Graph, NONE, TAKEN};
use crate::error::or_internal_error;
use crate::index::{at, at_mut};
use crate::knight::stop::{Stop, require};
use crate::{ErrorKind, Random, arena::Arena};

pub(super) struct Factor<'a> {
    /// For each vertex, its arcs in the 2-factor, or `NONE`.
    mates: &'a mut [[u32; 2]],
    /// For each vertex, its label in the current traversal, or `NONE` if it has not been visited.
    labels: &'a mut [u32],
    queue: &'a mut [u32],
    /// For each vertex on the path of the depth-first search: its parent, its next arc, and its
    /// number, which is its index in the stack of vertices that have no component yet.
    frames: &'a mut [[u32; 3]],
}

/// Every edge is added from its light vertex, so the arcs that leave light vertices are even.
const fn leaves_light(arc: u32) -> bool {
    arc.is_multiple_of(2)
}

impl<'a> Factor<'a> {
    pub(super) fn new(arena: &mut Arena<'a>, vertices: usize) -> Result<Self, ErrorKind> {
        Ok(Self {
            mates: arena.scratch(vertices)?,
            labels: arena.scratch(vertices)?,
            queue: arena.scratch(vertices)?,
            frames: arena.scratch(vertices)?,
        })
    }

    /// Starts with no edges.
    pub(super) fn clear(&mut self) {
        self.mates.fill([NONE; 2]);
        self.labels.fill(NONE);
    }

    #[inline(always)]
    fn has(&self, vertex: u32, arc: u32) -> Result<bool, ErrorKind> {
        Ok(at(self.mates, vertex)?.contains(&arc))
    }

    /// Puts an edge into the 2-factor, or takes it out.
    fn set(&mut self, graph: &Graph, arc: u32, is_in: bool) -> Result<(), ErrorKind> {
        for arc in [arc, arc ^ 1] {
            let (old, new) = if is_in { (NONE, arc) } else { (arc, NONE) };
            let mates = at_mut(self.mates, graph.target(arc ^ 1)?)?;
            *or_internal_error(mates.iter_mut().find(|mate| **mate == old))? = new;
        }
        Ok(())
    }

    /// Updates the 2-factor to agree with these decided edges. This may leave some vertices with
    /// fewer than two mates.
    pub(super) fn follow(&mut self, graph: &Graph, decided: &[u32]) -> Result<(), ErrorKind> {
        for &arc in decided {
            let is_taken = graph.state(arc)? == TAKEN;
            if is_taken == self.has(graph.target(arc ^ 1)?, arc)? {
                continue;
            }
            // A taken edge displaces one that is not taken.
            for vertex in [graph.target(arc)?, graph.target(arc ^ 1)?] {
                let mates = at(self.mates, vertex)?;
                if is_taken && !mates.contains(&NONE) {
                    self.set(graph, mates[usize::from(graph.state(mates[0])? == TAKEN)], false)?;
                }
            }
            self.set(graph, arc, is_taken)?;
        }
        Ok(())
    }

    /// The first vertex, from `first` on, that has fewer than two mates.
    pub(super) fn unmatched(&self, graph: &Graph, first: u32) -> Option<u32> {
        let mates = self.mates.get(first as usize..)?;
        (first..graph.vertices).zip(mates).find(|(_, mates)| mates.contains(&NONE)).map(|it| it.0)
    }

    /// Finds another mate for `source`, by a breadth-first search for an augmenting path: one whose
    /// free edges are alternately outside and inside the 2-factor. A vertex's label is the arc by
    /// which it was reached.
    pub(super) fn augment(&mut self, graph: &Graph, source: u32) -> Result<(), Stop> {
        let side = graph.arcs_from(source)? % 2;
        (*at_mut(self.queue, 0)?, *at_mut(self.labels, source)?) = (source, 0);
        let (mut done, mut reached, mut sink) = (0, 1, None);
        while done < reached && sink.is_none() {
            let vertex = at(self.queue, done)?;
            let mut cursor = graph.arcs_from(vertex)?;
            while let Some((arc, to, state)) =
                graph.next_arc(&mut cursor).filter(|_| sink.is_none())
            {
                let adds = arc % 2 == side;
                if state == FREE && self.has(vertex, arc)? != adds && at(self.labels, to)? == NONE {
                    (*at_mut(self.labels, to)?, *at_mut(self.queue, reached)?) = (arc, to);
                    reached += 1;
                    sink = (adds && self.has(to, NONE)?).then_some(to);
                }
            }
            done += 1;
        }
        // Remove edges before adding others, so that no vertex ever has three.
        for adds in [false, true] {
            let mut vertex = sink.unwrap_or(source);
            while vertex != source {
                let arc = at(self.labels, vertex)?;
                if (arc % 2 == side) == adds {
                    self.set(graph, arc, adds)?;
                }
                vertex = graph.target(arc ^ 1)?;
            }
        }
        for &vertex in self.queue.iter().take(reached as usize) {
            *at_mut(self.labels, vertex)? = NONE;
        }
        require(sink.is_some())
    }

    /// Decides each free edge that is in every 2-factor, or in none.
    ///
    /// Two 2-factors differ by alternating cycles, whose edges are alternately inside and outside
    /// the 2-factor. Direct the outside edges from light to dark, and the inside edges from dark to
    /// light. An edge is then on an alternating cycle if and only if its ends are in the same
    /// strongly connected component.
    pub(super) fn filter(&mut self, graph: &mut Graph) -> Result<(), Stop> {
        (0..graph.vertices).try_for_each(|root| self.label_components(graph, root))?;
        let decided = (0..graph.edges).map(|edge| 2 * edge).try_for_each(|arc| {
            if graph.state(arc)? != FREE {
                return Ok(());
            }
            let (from, to) = (graph.target(arc ^ 1)?, graph.target(arc)?);
            if at(self.labels, from)? == at(self.labels, to)? {
                return Ok(());
            }
            graph.decide(arc, if self.has(from, arc)? { TAKEN } else { DROPPED })
        });
        self.labels.fill(NONE);
        decided
    }

    /// Tarjan's algorithm. A vertex's label is its low link and then, once its component is
    /// complete, a number above all low links that names the component.
    fn label_components(&mut self, graph: &Graph, root: u32) -> Result<(), ErrorKind> {
        let (mut vertex, mut parent, mut stacked) = (root, NONE, 0);
        if at(self.labels, root)? != NONE {
            return Ok(());
        }
        while vertex != NONE {
            if at(self.labels, vertex)? == NONE {
                *at_mut(self.frames, vertex)? = [parent, graph.arcs_from(vertex)?, stacked];
                (*at_mut(self.labels, vertex)?, *at_mut(self.queue, stacked)?) = (stacked, vertex);
                stacked += 1;
            }
            let [above, mut cursor, number] = at(self.frames, vertex)?;
            let (mut low, mut child) = (at(self.labels, vertex)?, None);
            while let Some((arc, to, state)) = graph.next_arc(&mut cursor) {
                if state == FREE && self.has(vertex, arc)? != leaves_light(arc) {
                    if at(self.labels, to)? == NONE {
                        // This arc is examined again once the child has its label.
                        (at_mut(self.frames, vertex)?[1], child) = (arc, Some(to));
                        break;
                    }
                    low = low.min(at(self.labels, to)?);
                }
            }
            *at_mut(self.labels, vertex)? = low;
            while child.is_none() && low == number && stacked > number {
                stacked -= 1;
                *at_mut(self.labels, at(self.queue, stacked)?)? = graph.vertices + vertex;
            }
            (parent, vertex) = (vertex, child.unwrap_or(above));
        }
        Ok(())
    }

    /// Whether the edges that are not dropped join all the vertices.
    pub(super) fn is_connected(&mut self, graph: &Graph) -> Result<bool, ErrorKind> {
        (*at_mut(self.queue, 0)?, *at_mut(self.labels, 0)?) = (0, 0);
        let (mut done, mut reached) = (0, 1);
        while done < reached {
            let mut cursor = graph.arcs_from(at(self.queue, done)?)?;
            while let Some((_, to, state)) = graph.next_arc(&mut cursor) {
                if state != DROPPED && at(self.labels, to)? == NONE {
                    (*at_mut(self.labels, to)?, *at_mut(self.queue, reached)?) = (0, to);
                    reached += 1;
                }
            }
            done += 1;
        }
        self.labels.fill(NONE);
        Ok(reached == graph.vertices)
    }

    /// The arcs of the cycle that begins with this one.
    pub(super) fn cycle<'s>(
        &'s self,
        graph: &'s Graph,
        first: u32,
    ) -> impl Iterator<Item = u32> + 's {
        cycle(self.mates, graph, first)
    }

    /// The two arcs of the 2-factor that leave a vertex.
    pub(super) fn arcs_of(&self, vertex: u32) -> Result<[u32; 2], ErrorKind> {
        at(self.mates, vertex)
    }

    /// A random free arc that leaves the shortest cycle, or `None` if there is only one cycle.
    pub(super) fn exit(&mut self, graph: &Graph, random: &mut Random) -> Result<Option<u32>, Stop> {
        let mut shortest = (u32::MAX, 0);
        for vertex in 0..graph.vertices {
            if at(self.labels, vertex)? == NONE {
                let mut length = 0;
                for arc in cycle(self.mates, graph, at(self.mates, vertex)?[0]) {
                    *at_mut(self.labels, graph.target(arc)?)? = vertex;
                    length += 1;
                }
                shortest = shortest.min((length, vertex));
            }
        }
        let mut best = None;
        for arc in cycle(self.mates, graph, at(self.mates, shortest.1)?[0]) {
            let mut cursor = graph.arcs_from(graph.target(arc)?)?;
            while let Some((arc, to, state)) = graph.next_arc(&mut cursor) {
                if state == FREE && at(self.labels, to)? != shortest.1 {
                    best = best.max(Some((random.bits(), arc)));
                }
            }
        }
        self.labels.fill(NONE);
        require(best.is_some() || shortest.0 == graph.vertices)?;
        Ok(best.map(|(_, arc)| arc))
    }
}

fn cycle<'a>(
    mates: &'a [[u32; 2]],
    graph: &'a Graph,
    first: u32,
) -> impl Iterator<Item = u32> + 'a {
    core::iter::successors(Some(first), move |&arc| {
        let &[a, b] = mates.get(graph.target(arc).ok()? as usize)?;
        Some(if a == arc ^ 1 { b } else { a }).filter(|&next| next != first)
    })
}
