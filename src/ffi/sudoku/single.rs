//! One puzzle, by the method that the caller names.

use crate::engine::Recorder;
use crate::ffi::bulk::BulkOutput;
use crate::ffi::handle::RunBy;
use crate::ffi::opaque::tryback_search;
use crate::ffi::options::{Mode, TRYBACK_OPTIONS_WORDS, read_options, tryback_options};
use crate::ffi::pointers::{copy_out, input, output, output_one, reserve};
use crate::ffi::status::{status, tryback_status};
use crate::ffi::trace::Backlog;
use crate::ffi::workspace::{
    DispatchFn, Kind, Request, Stored, WorkspaceBuilder, after, dispatch, downcast, fits, init,
    stored, words,
};
use crate::solver::{Options, Wanted, run_guided};
use crate::sudoku::{AnySudoku, Classic, GridSearch, Shape};
use crate::{Backend, Error, ErrorKind, Guide, Outcome, Search};
use core::{mem::MaybeUninit, ptr::null_mut};

// SAFETY: no other type has this kind.
unsafe impl Stored for Classic {
    const KIND: Kind = Kind::Sudoku(0);
}

// SAFETY: no other type has this kind.
unsafe impl Stored for AnySudoku<'static> {
    const KIND: Kind = Kind::Sudoku(1);
}

/// Returns the workspace size, in words, for tryback_sudoku_init.
///
/// #define TRYBACK_SUDOKU_WORDS TRYBACK_WORDS(1, TRYBACK_VECTORS ? 26200 : 720)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_sudoku_words() -> usize {
    words(1, if cfg!(vectors) { 26200 } else { 720 })
}

const _: () = assert!(fits::<Classic>(tryback_sudoku_words()));
const _: () =
    assert!(fits::<AnySudoku>(tryback_sudoku_words() - AnySudoku::textbook_words(Shape::CLASSIC)));

/// Sets up a search for the solutions of a 9 by 9 puzzle. `grid` holds 81 cells, row by row, each a
/// number from 1 to 9, or 0 for a blank. Returns TRYBACK_CONFLICT if a row, column or box has two
/// equal clues.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_init(
    space: *mut u64,
    size: usize,
    grid: *const u8,
    length: usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        init(space, size, search, |builder| {
            let grid = input(grid, length)?;
            builder.build(
                #[inline(always)]
                |slot, _| classic(slot, grid, None),
            )
        })
    }
}

/// Like tryback_sudoku_init, with options. In a trace, each move places one digit. Digits that
/// propagation then deduces produce no events. With TRYBACK_TEXTBOOK there is no propagation, so
/// every digit is a move.
///
/// Seeds, shards and traces use the portable back end. Without those options, the search is as fast
/// as one from tryback_sudoku_init until the first call of tryback_trace. If the search has already
/// run on a vector back end by then, the trace restarts from the clues, and shows the solutions
/// that were already found as dead ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_init_with(
    space: *mut u64,
    size: usize,
    grid: *const u8,
    length: usize,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        init(space, size, search, |builder| {
            let (grid, options) = (input(grid, length)?, read_options(options)?);
            if options.textbook {
                sized(builder, Shape::CLASSIC, grid, options)
            } else {
                traceable_classic(builder, grid, options.resolve(Wanted::All, false)?)
            }
        })
    }
}

/// What follows the header after tryback_sudoku_init_with.
#[repr(C)] // `tryback_trace` expects the backlog first.
struct TraceState {
    backlog: Backlog,
    guide: Guide<u16>,
}

const _: () = assert!(size_of::<TraceState>() <= TRYBACK_OPTIONS_WORDS * size_of::<u64>());

/// Builds a search that ignores its guide for as long as it runs on the vector kernel.
fn traceable_classic(
    builder: &mut WorkspaceBuilder,
    grid: &[u8],
    options: Options,
) -> Result<(), Error> {
    builder.claim()?.write(TraceState { backlog: Backlog::new(), guide: options.guide() });
    let dispatch_fn: DispatchFn = |header, budget, request| {
        // SAFETY: it is only called with the header built below, which has both of these.
        let (TraceState { backlog, guide }, sudoku) =
            unsafe { (after(header), stored::<Classic>(header)) };
        match request {
            Request::Trace(events) => run_guided(sudoku, guide, budget, events),
            request if sudoku.uses_vectors() => dispatch(sudoku, budget, request),
            request => {
                let untraced = |sudoku: &mut Classic, budget| {
                    backlog.clear();
                    run_guided(sudoku, guide, budget, &mut Recorder::default())
                };
                dispatch(&mut RunBy::new(sudoku, untraced), budget, request)
            }
        }
    };
    let backend = if options.need_guide() { Backend::PORTABLE } else { options.backend };
    builder.emplace(dispatch_fn, true, |slot, _| classic(slot, grid, Some(backend)))
}

#[inline(always)]
fn classic<'a>(
    slot: &'a mut MaybeUninit<Classic>,
    grid: &[u8],
    backend: Option<Backend>,
) -> Result<&'a mut Classic, Error> {
    let sudoku = slot.write(Classic::new());
    backend.into_iter().for_each(|backend| sudoku.set_backend(backend));
    if sudoku.load(grid, None) {
        return Ok(sudoku);
    }
    Shape::CLASSIC.check_inline(grid).and(Err(ErrorKind::Internal.into()))
}

/// After TRYBACK_SOLUTION, writes the solved grid. The search must come from tryback_sudoku_init,
/// tryback_sudoku_sized_init or their `_with` forms.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_solution(
    search: *const tryback_search,
    grid: *mut u8,
    capacity: usize,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe { write_grid(search, grid, capacity, null_mut()) })
}

#[inline(always)]
unsafe fn write_grid(
    search: *const tryback_search,
    grid: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> Result<(), ErrorKind> {
    // SAFETY: the caller promises that the handle and both outputs are valid and distinct.
    unsafe {
        if let Ok(sudoku) = downcast::<Classic>(search) {
            if !sudoku.at_solution() {
                return Err(ErrorKind::OutOfOrder);
            }
            let grid = reserve(grid, capacity, Shape::CLASSIC.cells(), length)?;
            return sudoku.write_solution(grid).ok_or(ErrorKind::OutOfOrder);
        }
        let digits = downcast::<AnySudoku>(search)?.digits();
        copy_out(digits.map(|digits| digits.iter().copied()), grid, capacity, length)
    }
}

/// Runs a search that tryback_sudoku_solution can read, and writes several solved grids. See
/// "Reading many solutions".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_solutions(
    search: *mut tryback_search,
    budget: u32,
    grids: *mut u8,
    capacity: usize,
    ends: *mut u32,
    most: usize,
    count: *mut usize,
) -> tryback_status {
    let output = BulkOutput { items: grids, capacity, ends, most, count };
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        output.collect(search, budget, |search, out, room, length| {
            status(|| write_grid(search, out, room, length))
        })
    }
}

/// Solves a 9 by 9 puzzle in one call. It needs no workspace, but uses about TRYBACK_SUDOKU_WORDS
/// words of stack instead. Both arrays have 81 cells, and they may be the same array. Returns
/// TRYBACK_SOLUTION, or TRYBACK_EXHAUSTED if there is no solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_solve(
    grid: *const u8,
    solution: *mut u8,
) -> tryback_status {
    // SAFETY: the caller promises that both arrays have 81 cells. They may be the same, since the
    // grid has been read before the solution is borrowed.
    status(|| unsafe {
        let mut sudoku = Classic::new();
        load(&mut sudoku, grid)?;
        let solution = output(solution, Shape::CLASSIC.cells())?;
        sudoku.next_solution()?;
        Ok(sudoku.write_solution(solution).map_or(Outcome::Exhausted, |()| Outcome::Solution))
    })
}

/// Counts the solutions of a 9 by 9 puzzle in one call, and stops at `limit`. With a limit of 2, a
/// count of 1 proves the solution unique.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_count(
    grid: *const u8,
    limit: u64,
    count: *mut u64,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        let mut sudoku = Classic::new();
        load(&mut sudoku, grid)?;
        let count = output_one(count)?;
        *count = sudoku.count(limit)?;
        Ok(())
    })
}

#[inline(always)]
unsafe fn load(sudoku: &mut Classic, grid: *const u8) -> Result<(), ErrorKind> {
    // SAFETY: the caller promises that the grid has 81 cells.
    let grid = unsafe { input(grid, Shape::CLASSIC.cells())? };
    Shape::CLASSIC.verdict(sudoku.load(grid, None), grid).map_err(|error| error.kind())
}

/// Returns the workspace size, in words, for tryback_sudoku_sized_init. If both arguments are 0,
/// the result is enough for every size.
///
/// #define TRYBACK_SUDOKU_SIDE(box_rows, box_cols) ((box_rows) == 0 ? 16 : (box_rows) * (box_cols))
/// #define TRYBACK_SUDOKU_SIZED_WORDS(box_rows, box_cols) TRYBACK_WORDS(4, 120 + (224 + 8 * TRYBACK_SUDOKU_SIDE(box_rows, box_cols)) * TRYBACK_SUDOKU_SIDE(box_rows, box_cols))
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_sudoku_sized_words(box_rows: u32, box_cols: u32) -> usize {
    let side = match Shape::new(box_rows, box_cols) {
        Ok(shape) => shape.side(),
        Err(_) => 16,
    };
    words(4, 120 + (224 + 8 * side) * side)
}

const _: () = {
    let mut size = 0;
    while size < 81 {
        if let Ok(shape) = Shape::new(size / 9, size % 9) {
            let words = tryback_sudoku_sized_words(size / 9, size % 9);
            assert!(fits::<AnySudoku>(words - AnySudoku::words(shape)));
        }
        size += 1;
    }
};

/// Sets up a search for the solutions of a puzzle of any size up to 16 by 16, whose boxes are
/// `box_rows` by `box_cols`. If both are 0, `length` determines the size, and boxes are as nearly
/// square as possible and never taller than wide: 2 by 3 for a side of 6, 3 by 3 for 9, and 3 by 4
/// for 12. For 9 by 9, tryback_sudoku_init is much faster.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_sized_init(
    space: *mut u64,
    size: usize,
    box_rows: u32,
    box_cols: u32,
    grid: *const u8,
    length: usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        init(space, size, search, |builder| {
            sized(builder, shape(box_rows, box_cols, length)?, input(grid, length)?, ())
        })
    }
}

/// Like tryback_sudoku_sized_init, with options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_sized_init_with(
    space: *mut u64,
    size: usize,
    box_rows: u32,
    box_cols: u32,
    grid: *const u8,
    length: usize,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        init(space, size, search, |builder| {
            let shape = shape(box_rows, box_cols, length)?;
            sized(builder, shape, input(grid, length)?, read_options(options)?)
        })
    }
}

/// The shape with these boxes or, if both sides are 0, the default shape for a grid of `cells`
/// cells.
pub(in crate::ffi) fn shape(box_rows: u32, box_cols: u32, cells: usize) -> Result<Shape, Error> {
    if (box_rows, box_cols) == (0, 0) {
        Shape::of_cells(cells)
    } else {
        Shape::new(box_rows, box_cols)
    }
}

fn sized(
    builder: &mut WorkspaceBuilder,
    shape: Shape,
    grid: &[u8],
    mode: impl Mode,
) -> Result<(), Error> {
    mode.build(builder, |slot, tail| {
        let sudoku = slot.write(AnySudoku::on(shape, mode.textbook(), tail)?);
        sudoku.load(grid).map(|()| sudoku)
    })
}
