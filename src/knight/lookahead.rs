//! Proves that a position cannot be completed, long before the knight gets stuck.
//!
//! The rest of a tour is a set of *links* (edges) between the remaining squares. Each square has a
//! required degree: one at the head (the knight's square), one at the last square, and two
//! everywhere else. Three tests try to show that no such set exists.
//!
//! 1. *Forcing.* A square with exactly as many possible links as it needs takes them all. One that
//!    has taken enough drops the others. A link that would close a loop is dropped too.
//! 2. *Connection.* The links that remain must join all the squares.
//! 3. *Matching.* Every link joins a light square to a dark one, so a bipartite matching tells
//!    whether all squares can have their required degree at once.
//!
//! A step of the search makes about one pass over the squares left, so the tests take several
//! steps.

use super::board::{Board, Jump, degree, jumps};
use super::position::{ANYWHERE, Position, Verdict};
use super::stop::{Stop, require};
use crate::{ErrorKind, arena::Arena, error::or_internal_error};

/// With fewer jumps left than this, searching is faster than looking ahead.
const SHALLOW: usize = 20;
/// With more jumps left than this, Warnsdorff's choice is not checked until the search backtracks.
const DEEP: usize = 128;
/// With more jumps left than this, steps do no lookahead, which bounds their work. Instead, init
/// runs the lookahead once, without the matching test.
pub(super) const HORIZON: usize = 1 << 13;

/// The number of the pass that tests connectivity. Pass 0 lists the remaining squares, and the
/// passes in between do the forcing. Their number is capped because following a long chain would
/// take quadratic time, and forcing can safely stop at any point.
const CONNECTION_PASS: u8 = 33;

/// The words of scratch memory for `squares` squares. The memory must start zeroed.
pub(super) const fn words(squares: usize) -> usize {
    Arena::words::<u32>(squares).saturating_mul(4).saturating_add(Arena::words::<u32>(3))
}

/// Whether looking ahead is likely to repay its cost.
#[inline(always)]
pub(super) const fn is_worthwhile(at: &Position) -> bool {
    SHALLOW <= at.left && at.left <= if at.backed_up { HORIZON } else { DEEP }
}

/// Makes the next pass over a position, whose colours must be able to alternate.
pub(super) fn step(
    at: &mut Position,
    exits: &[u8],
    scratch: &mut [u64],
) -> Result<Verdict, ErrorKind> {
    if at.head == at.end || at.left == 0 {
        return Ok(Verdict::Possible);
    }
    let (mut arena, squares) = (Arena::new(scratch), exits.len());
    let [end, missing, matched] = or_internal_error(arena.scratch(3)?.first_chunk_mut())?;
    let mut graph = Graph {
        board: at.board,
        head: at.board.square(at.head),
        end,
        missing,
        matched,
        notes: arena.scratch(squares)?,
        far_ends: arena.scratch(squares)?,
        queue: arena.scratch(squares)?,
    };
    let list = or_internal_error(arena.scratch(squares)?.get_mut(..at.left + 1))?;
    match graph.pass(at, exits, list) {
        Ok(verdict) => Ok(verdict),
        Err(Stop::Contradiction) => Ok(Verdict::Impossible),
        Err(Stop::Fault(kind)) => Err(kind),
    }
}

/// Index in a square's notes: the set of its links that are still possible.
const LINKS: usize = 0;
/// Index in a square's notes: the links that must be in the tour.
const TAKEN: usize = 1;
/// Index in a square's notes: the links that the matching uses.
const MATCHED: usize = 2;
/// Index in a square's notes: the flags below.
const FLAGS: usize = 3;
/// A flag: the square has the same colour as the tour's last square.
const LAST_COLOUR: u8 = 0x20;
/// A flag: the current flood fill has reached the square. The lowest three bits hold the jump by
/// which it did.
const SEEN: u8 = 0x10;

const UNKNOWN: u32 = u32::MAX;

struct Graph<'a> {
    board: Board,
    head: usize,
    /// The last square, or `UNKNOWN`.
    end: &'a mut u32,
    /// The links not yet taken, counting an imaginary one from the last square back to the head.
    missing: &'a mut u32,
    /// How many of the remaining squares the matching has processed.
    matched: &'a mut u32,
    notes: &'a mut [[u8; 4]],
    /// For a square at one end of a chain of taken links, the square at the other.
    far_ends: &'a mut [u32],
    queue: &'a mut [u32],
}

impl Graph<'_> {
    fn pass(&mut self, at: &mut Position, exits: &[u8], list: &mut [u32]) -> Result<Verdict, Stop> {
        let pass = at.pass;
        at.pass = pass.saturating_add(1);
        match pass {
            0 => self.list_squares(at, exits, list)?,
            1..CONNECTION_PASS => {
                let force = |any, &square| self.force(square as usize).map(|new| any | new);
                if !list.iter().try_fold(false, force)? {
                    at.pass = CONNECTION_PASS;
                }
            }
            CONNECTION_PASS => {
                let (linked, _) =
                    self.flood(self.head, |graph, square| Ok(Some(graph.note(square)?[LINKS])))?;
                require(linked == list.len())?;
            }
            _ => {
                let mut visited = 0;
                while visited < list.len() {
                    match list.get(*self.matched as usize).filter(|_| at.left <= HORIZON) {
                        Some(&square) => visited += self.match_up(square as usize)?,
                        None => return Ok(Verdict::Possible),
                    }
                    *self.matched += 1;
                }
            }
        }
        Ok(Verdict::Pending)
    }

    /// Fills `list` with the remaining squares and initialises their notes. Fails if one is
    /// unreachable.
    fn list_squares(&mut self, at: &Position, exits: &[u8], list: &mut [u32]) -> Result<(), Stop> {
        (*self.end, *self.missing, *self.matched) = (UNKNOWN, list.len() as u32, 0);
        let (reached, _) =
            self.flood(self.head, |_, square| Ok(Some(*or_internal_error(exits.get(square))?)))?;
        require(reached == list.len())?;
        list.iter_mut().zip(&*self.queue).for_each(|(slot, &square)| *slot = square);
        for square in list.iter().map(|&square| square as usize) {
            let last_colour = if square == self.head {
                at.left.is_multiple_of(2)
            } else {
                let (parent, _) = self.parent(square)?;
                self.note(parent)?[FLAGS] & LAST_COLOUR == 0
            };
            let flags = if last_colour { LAST_COLOUR } else { 0 };
            *self.note(square)? = [*or_internal_error(exits.get(square))?, 0, 0, flags];
            *or_internal_error(self.far_ends.get_mut(square))? = square as u32;
        }
        if at.end != ANYWHERE {
            self.end_at(self.board.square(at.end))?;
        }
        Ok(())
    }

    #[inline(always)]
    fn note(&mut self, square: usize) -> Result<&mut [u8; 4], ErrorKind> {
        or_internal_error(self.notes.get_mut(square))
    }

    /// The links that a square has in a tour, unless it turns out to be the last.
    fn required_degree(&self, square: usize) -> u8 {
        if square == self.head || square as u32 == *self.end { 1 } else { 2 }
    }

    /// Puts a link into one of the sets at both its ends, or takes it out.
    #[inline(always)]
    fn toggle(&mut self, square: usize, jump: Jump, set: usize) -> Result<(), ErrorKind> {
        self.note(square)?[set % 4] ^= jump.bit();
        self.note(self.board.beyond(square, jump))?[set % 4] ^= jump.reversed().bit();
        Ok(())
    }

    /// Applies the forcing rules to one square, and returns whether anything changed.
    fn force(&mut self, square: usize) -> Result<bool, Stop> {
        let [links, taken, _, flags] = *self.note(square)?;
        let (share, undecided) = (self.required_degree(square), links & !taken);
        let may_be_last = *self.end == UNKNOWN && flags & LAST_COLOUR != 0 && share == 2;
        if degree(links) < share {
            require(may_be_last && links != 0)?;
            self.end_at(square)?;
        } else if undecided == 0 {
            return Ok(false);
        } else if degree(taken) == share {
            jumps(undecided).try_for_each(|jump| self.toggle(square, jump, LINKS))?;
        } else if degree(links) == share && !may_be_last {
            jumps(undecided).try_for_each(|jump| self.take(square, jump))?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn end_at(&mut self, square: usize) -> Result<(), Stop> {
        *self.end = square as u32;
        self.join(square, self.head)
    }

    fn take(&mut self, square: usize, jump: Jump) -> Result<(), Stop> {
        let other = self.board.beyond(square, jump);
        let [links, taken, ..] = *self.note(other)?;
        require(links & jump.reversed().bit() != 0 && degree(taken) < self.required_degree(other))?;
        self.toggle(square, jump, TAKEN)?;
        self.toggle(square, jump, MATCHED)?;
        self.join(square, other)
    }

    /// Joins two chains. Only the very last link may close a loop.
    fn join(&mut self, a: usize, b: usize) -> Result<(), Stop> {
        let far_end =
            |square| or_internal_error(self.far_ends.get(square)).map(|&far: &u32| far as usize);
        let (far_a, far_b) = (far_end(a)?, far_end(b)?);
        *self.missing -= 1;
        if far_a == b {
            return require(*self.missing == 0);
        }
        *or_internal_error(self.far_ends.get_mut(far_a))? = far_b as u32;
        *or_internal_error(self.far_ends.get_mut(far_b))? = far_a as u32;
        let [links, taken, ..] = *self.note(far_a)?;
        match jumps(links & !taken).find(|&jump| self.board.beyond(far_a, jump) == far_b) {
            Some(shortcut) if *self.missing > 1 => Ok(self.toggle(far_a, shortcut, LINKS)?),
            _ => Ok(()),
        }
    }

    /// Adds matched links to a square until it has its required degree, by augmenting paths. It is
    /// enough to do this for the squares of one colour, because the other colour's total degree is
    /// the same, or one more if the end is free. Returns the number of squares visited.
    fn match_up(&mut self, square: usize) -> Result<usize, Stop> {
        let mut visited = 0;
        loop {
            let [.., matched, flags] = *self.note(square)?;
            if flags & LAST_COLOUR != 0 || degree(matched) == self.required_degree(square) {
                return Ok(visited);
            }
            let (reached, spare) = self.flood(square, |graph, square| {
                let [links, taken, matched, flags] = *graph.note(square)?;
                Ok(match flags & LAST_COLOUR {
                    0 => Some(links & !matched),
                    _ => (degree(matched) == graph.required_degree(square))
                        .then_some(matched & !taken),
                })
            })?;
            visited += reached;
            let mut on_path = spare.ok_or(Stop::Contradiction)?;
            while on_path != square {
                let (parent, jump) = self.parent(on_path)?;
                self.toggle(parent, jump, MATCHED)?;
                on_path = parent;
            }
        }
    }

    /// A breadth-first search from a square. `onward` returns the jumps to follow from each square,
    /// or `None` to stop there. Leaves the squares reached in the queue, and returns their number
    /// and the square at which it stopped, if any.
    #[inline(always)]
    fn flood(
        &mut self,
        from: usize,
        onward: impl Fn(&mut Self, usize) -> Result<Option<u8>, ErrorKind>,
    ) -> Result<(usize, Option<usize>), ErrorKind> {
        *or_internal_error(self.queue.first_mut())? = from as u32;
        self.note(from)?[FLAGS] |= SEEN;
        let (mut done, mut reached, mut stop) = (0, 1, None);
        while done < reached {
            let square = *or_internal_error(self.queue.get(done))? as usize;
            let Some(set) = onward(self, square)? else {
                stop = Some(square);
                break;
            };
            for jump in jumps(set) {
                let next = self.board.beyond(square, jump);
                let flags = &mut self.note(next)?[FLAGS];
                if *flags & SEEN == 0 {
                    *flags = *flags & LAST_COLOUR | SEEN | jump.0;
                    *or_internal_error(self.queue.get_mut(reached))? = next as u32;
                    reached += 1;
                }
            }
            done += 1;
        }
        for &square in self.queue.iter().take(reached) {
            or_internal_error(self.notes.get_mut(square as usize))?[FLAGS] &= !SEEN;
        }
        Ok((reached, stop))
    }

    /// The square from which the latest flood reached this one, and the jump from there.
    fn parent(&mut self, square: usize) -> Result<(usize, Jump), ErrorKind> {
        let jump = Jump(self.note(square)?[FLAGS] % 8);
        Ok((self.board.beyond(square, jump.reversed()), jump))
    }
}
