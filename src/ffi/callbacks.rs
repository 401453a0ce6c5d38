//! Searching a problem that a C program defines through callbacks.

use super::bulk::BulkOutput;
use super::opaque::tryback_search;
use super::options::{Mode, read_options, tryback_options};
use super::pointers::{copy_out, input_one};
use super::status::{status, tryback_status};
use super::workspace::{Kind, Lock, Stored, WorkspaceBuilder, downcast, fits, init, words};
use crate::engine::{Backtrack, Driver, Label, Node, Plain, Problem, SliceBacktracker, StackEntry};
use crate::{Error, ErrorKind, Outcome, Search, Stats, arena::Arena, error::Fault};
use core::ffi::c_void;

/// Returned by a callback: this position is a dead end.
pub const TRYBACK_NODE_DEAD: i32 = 0;
/// Returned by a callback: this position has moves to try, which `next_move` lists.
pub const TRYBACK_NODE_OPEN: i32 = 1;
/// Returned by a callback: the moves made so far are a solution.
pub const TRYBACK_NODE_SOLVED: i32 = 2;
/// Returned by a callback of a problem that has no `next_move`: TRYBACK_NODE_MOVES + n means that
/// the position has n moves. They are numbered 0 to n - 1, and are tried from the highest down.
pub const TRYBACK_NODE_MOVES: i32 = 16;

/// A problem of your own, defined by callbacks. Each callback receives your context pointer.
/// `depth` is the number of moves that were made before the move in question.
///
/// A callback may use other searches, but a call on its own search returns TRYBACK_REENTERED, and
/// it must not pass its own search's workspace to an init function. If a callback never returns
/// (after a longjmp, for example), the workspace is unusable until it is initialised again.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct tryback_problem {
    /// Writes the next untried move and returns 1, or returns 0 if there is none. Use `cursor` to
    /// remember which moves you have listed: it is 0 at each new choice point, and is restored when
    /// the search backtracks. If you use a seed or shards, this callback must change no other
    /// state. May be NULL if `root` and `apply` return TRYBACK_NODE_MOVES + n instead of
    /// TRYBACK_NODE_OPEN.
    pub next_move: Option<
        unsafe extern "C" fn(
            context: *mut c_void,
            depth: u32,
            cursor: *mut u32,
            r#move: *mut u32,
        ) -> i32,
    >,
    /// Makes a move, and returns one of TRYBACK_NODE_* to describe the new position.
    pub apply: Option<unsafe extern "C" fn(context: *mut c_void, depth: u32, r#move: u32) -> i32>,
    /// Undoes the latest move. It is called on backtracking from any `apply`, even one that
    /// returned TRYBACK_NODE_DEAD. May be NULL.
    pub undo: Option<unsafe extern "C" fn(context: *mut c_void, depth: u32, r#move: u32)>,
    /// Returns one of TRYBACK_NODE_* for the initial position. If NULL, that position is
    /// TRYBACK_NODE_OPEN.
    pub root: Option<unsafe extern "C" fn(context: *mut c_void) -> i32>,
    /// Returns a lower bound on the cost of any solution that extends the moves made so far, or
    /// UINT64_MAX if there is no such solution. At a solution, it must return the exact cost. May
    /// be NULL unless you use TRYBACK_MINIMIZE or TRYBACK_BOUNDED.
    pub lower_bound: Option<unsafe extern "C" fn(context: *mut c_void) -> u64>,
}

/// The frame is the caller's cursor or, without `next_move`, the number of untried moves.
struct Callbacks {
    problem: tryback_problem,
    context: *mut c_void,
    depth: u32,
    fault: Fault,
}

impl Callbacks {
    fn node(&mut self, verdict: Option<i32>) -> Node<u32> {
        let lists_moves = self.problem.next_move.is_some();
        let node = match verdict {
            Some(TRYBACK_NODE_DEAD) => Ok(Node::Dead),
            Some(TRYBACK_NODE_OPEN) | None if lists_moves => Ok(Node::Open(0)),
            Some(verdict @ TRYBACK_NODE_MOVES..) if !lists_moves => {
                Ok(Node::Open(verdict.abs_diff(TRYBACK_NODE_MOVES)))
            }
            Some(TRYBACK_NODE_SOLVED) => Ok(Node::Solved),
            _ => Err(ErrorKind::Malformed),
        };
        // Claiming a solution stops the engine at once, and it then reports the fault instead.
        self.fault.catch(node).unwrap_or(Node::Solved)
    }
}

impl Problem for Callbacks {
    type Frame = u32;
    type Move = u32;

    fn root(&mut self) -> Node<u32> {
        // SAFETY: the caller has vouched for the callbacks and their context.
        self.node(self.problem.root.map(|root| unsafe { root(self.context) }))
    }

    #[inline(always)]
    fn next_move(&mut self, cursor: &mut u32) -> Option<u32> {
        let Some(next_move) = self.problem.next_move else {
            *cursor = cursor.checked_sub(1)?;
            return Some(*cursor);
        };
        let mut mv = 0;
        // SAFETY: as in `root`.
        let found = unsafe { next_move(self.context, self.depth, cursor, &mut mv) };
        (found != 0).then_some(mv)
    }

    #[inline(always)]
    fn apply(&mut self, _: &u32, mv: u32) -> Node<u32> {
        // SAFETY: as in `root`.
        let verdict =
            self.problem.apply.map(|apply| unsafe { apply(self.context, self.depth, mv) });
        self.depth += 1;
        self.node(verdict)
    }

    #[inline(always)]
    fn undo(&mut self, mv: u32) {
        self.depth -= 1;
        if let Some(undo) = self.problem.undo {
            // SAFETY: as in `root`.
            unsafe { undo(self.context, self.depth, mv) };
        }
    }

    fn lower_bound(&self) -> u64 {
        // SAFETY: as in `root`.
        self.problem.lower_bound.map_or(0, |bound| unsafe { bound(self.context) })
    }

    fn label(&self, _: usize, value: u32) -> Label {
        Label { value, ..Label::default() }
    }

    fn fault(&self) -> Option<ErrorKind> {
        self.fault.get()
    }
}

impl From<StackEntry<u32, u32>> for [u32; 2] {
    fn from(level: StackEntry<u32, u32>) -> Self {
        [level.frame, level.mv]
    }
}

impl From<[u32; 2]> for StackEntry<u32, u32> {
    fn from([frame, mv]: [u32; 2]) -> Self {
        Self { frame, mv }
    }
}

struct OwnSearch {
    backtracker: SliceBacktracker<'static, Callbacks, [u32; 2]>,
    lock: Lock,
}

impl Search for OwnSearch {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.run_with(&mut Plain, budget)
    }

    fn stats(&self) -> Stats {
        self.backtracker.stats()
    }
}

impl Backtrack for OwnSearch {
    type Move = u32;

    fn run_with(
        &mut self,
        driver: &mut impl Driver<u32>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        // SAFETY: a search runs only through its valid header.
        unsafe { self.lock.hold(|| self.backtracker.run_with(driver, budget)) }
    }
}

// SAFETY: the kind is its own.
unsafe impl Stored for OwnSearch {
    const KIND: Kind = Kind::Callbacks;
}

/// Returns the workspace size, in words, for a problem whose search goes at most `depth` moves
/// deep.
///
/// #define TRYBACK_PROBLEM_WORDS(depth) (TRYBACK_WORDS(10, 56) + (depth))
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_problem_words(depth: usize) -> usize {
    words(10, 56).saturating_add(depth)
}

const _: () = assert!(fits::<OwnSearch>(tryback_problem_words(0)));

/// Sets up a search of your own problem. `problem` is copied, and `context` is passed to each
/// callback. tryback_run returns TRYBACK_WORKSPACE_FULL if the search goes deeper than the
/// workspace allows, and TRYBACK_MALFORMED if `root` or `apply` returns an invalid value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_problem_init(
    space: *mut u64,
    size: usize,
    problem: *const tryback_problem,
    context: *mut c_void,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        init(space, size, search, |builder| set_up(builder, *input_one(problem)?, context, ()))
    }
}

/// Like tryback_problem_init, with options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_problem_init_with(
    space: *mut u64,
    size: usize,
    problem: *const tryback_problem,
    context: *mut c_void,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        init(space, size, search, |builder| {
            let (problem, options) = (*input_one(problem)?, read_options(options)?);
            if (options.minimize || options.bound.is_some()) && problem.lower_bound.is_none() {
                return Err(Error::new(ErrorKind::Null, "minimising needs a lower_bound", []));
            }
            set_up(builder, problem, context, options)
        })
    }
}

fn set_up(
    builder: &mut WorkspaceBuilder,
    problem: tryback_problem,
    context: *mut c_void,
    mode: impl Mode,
) -> Result<(), Error> {
    if problem.apply.is_none() || (problem.next_move.is_none() && problem.root.is_none()) {
        return Err(Error::new(
            ErrorKind::Null,
            "a problem needs apply, and next_move or root",
            [],
        ));
    }
    let lock = builder.lock();
    mode.build(builder, |slot, rest| {
        let depth = rest.len();
        let slots = Arena::new(rest).scratch(depth)?;
        let callbacks = Callbacks { problem, context, depth: 0, fault: Fault::NONE };
        Ok(slot.write(OwnSearch { backtracker: SliceBacktracker::new(callbacks, slots), lock }))
    })
}

/// After TRYBACK_SOLUTION, writes the moves of the solution, and their number to `length`. None of
/// these moves has been undone yet, so you can also read the solution from your context.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_problem_solution(
    search: *const tryback_search,
    moves: *mut u32,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        copy_out(downcast::<OwnSearch>(search)?.backtracker.moves(), moves, capacity, length)
    })
}

/// Runs the search and writes several solutions, each as its moves. See "Reading many solutions".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_problem_solutions(
    search: *mut tryback_search,
    budget: u32,
    moves: *mut u32,
    capacity: usize,
    ends: *mut u32,
    most: usize,
    count: *mut usize,
) -> tryback_status {
    let many = BulkOutput { items: moves, capacity, ends, most, count };
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        many.collect(search, budget, |search, out, room, length| {
            tryback_problem_solution(search, out, room, length)
        })
    }
}
