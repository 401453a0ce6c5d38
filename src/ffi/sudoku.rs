//! Sudoku from C.

use super::bulk::BulkOutput;
use super::opaque::tryback_search;
use super::options::{Mode, TRYBACK_BACKEND_AUTO, read_options, tryback_options};
use super::pointers::{checked, copy_out, input, output, output_one, reserve};
use super::status::{status, tryback_status};
use super::workspace::{Kind, Stored, WorkspaceBuilder, downcast, fits, init, words};
use crate::solver::Options;
use crate::sudoku::{AnySudoku, Batch, Classic, Method, Shape, digit_of_byte, symbol};
use crate::{Backend, Error, ErrorKind, Outcome, Search, Shard};
use core::{ffi::c_char, ptr::null_mut};

// SAFETY: each of the three types here has its own number.
unsafe impl Stored for Classic {
    const KIND: Kind = Kind::Sudoku(0);
}

// SAFETY: see above.
unsafe impl Stored for AnySudoku<'static> {
    const KIND: Kind = Kind::Sudoku(1);
}

// SAFETY: see above.
unsafe impl Stored for Batch<'static> {
    const KIND: Kind = Kind::Sudoku(2);
}

/// The words of workspace for tryback_sudoku_init.
///
/// #define TRYBACK_SUDOKU_WORDS TRYBACK_WORDS(1, TRYBACK_VECTORS ? 26200 : 720)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_sudoku_words() -> usize {
    words(1, if cfg!(vectors) { 26200 } else { 720 })
}

const _: () = assert!(fits::<Classic>(tryback_sudoku_words()));
const _: () =
    assert!(fits::<AnySudoku>(tryback_sudoku_words() - AnySudoku::textbook_words(Shape::CLASSIC)));

/// Sets up a search for the solutions of a 9 by 9 puzzle. A grid is its 81 cells row by row: a number
/// from 1 to 9, or 0 for a blank. Two equal clues in a row, column or box are TRYBACK_CONFLICT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_init(
    space: *mut u64,
    size: usize,
    grid: *const u8,
    length: usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: by the module's contract.
    unsafe { init(space, size, search, |builder| classic(builder, input(grid, length)?, None, ())) }
}

/// tryback_sudoku_init with options. Each move of a trace writes one digit; the digits that follow
/// from it have no events, except with TRYBACK_TEXTBOOK, where nothing follows.
///
/// Seeds, shards and traces need the portable search, so that is what this runs. Only when the
/// options name a vector back end and nothing else does it run that kernel, which has no trace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_init_with(
    space: *mut u64,
    size: usize,
    grid: *const u8,
    length: usize,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: by the module's contract. `Options::read` checks a pointer that is not NULL.
    unsafe {
        init(space, size, search, |builder| {
            let (grid, checked) = (input(grid, length)?, read_options(options)?);
            let named = options.as_ref().is_some_and(|given| given.backend != TRYBACK_BACKEND_AUTO);
            if checked.textbook {
                sized(builder, Shape::CLASSIC, grid, checked)
            } else if named && checked.backend != Backend::PORTABLE && only_backend(checked) {
                classic(builder, grid, Some(checked.backend), ())
            } else {
                classic(builder, grid, Some(Backend::PORTABLE), checked)
            }
        })
    }
}

fn only_backend(options: Options) -> bool {
    options.seed == 0 && options.shard == Shard::WHOLE && !options.textbook && !options.minimize
}

#[inline(always)]
fn classic(
    builder: &mut WorkspaceBuilder,
    grid: &[u8],
    backend: Option<Backend>,
    mode: impl Mode,
) -> Result<(), Error> {
    mode.build(
        builder,
        #[inline(always)]
        |slot, _| {
            let sudoku = slot.write(Classic::new());
            backend.into_iter().for_each(|backend| sudoku.set_backend(backend));
            if sudoku.load(grid, None) {
                return Ok(sudoku);
            }
            Shape::CLASSIC.check_inline(grid).and(Err(ErrorKind::Internal.into()))
        },
    )
}

/// Writes the full grid, after TRYBACK_SOLUTION from a search of one puzzle of any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_solution(
    search: *const tryback_search,
    grid: *mut u8,
    capacity: usize,
) -> tryback_status {
    // SAFETY: by the module's contract.
    status(|| unsafe { write_grid(search, grid, capacity, null_mut()) })
}

#[inline(always)]
unsafe fn write_grid(
    search: *const tryback_search,
    grid: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> Result<(), ErrorKind> {
    // SAFETY: by the caller's promise.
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

/// Runs a search of one puzzle of any size, and writes many full grids.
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
    let many = BulkOutput { items: grids, capacity, ends, most, count };
    // SAFETY: by the module's contract.
    unsafe {
        many.collect(search, budget, |search, out, room, length| {
            status(|| write_grid(search, out, room, length))
        })
    }
}

/// Solves a 9 by 9 puzzle in one call, with a workspace's worth of stack. Both arrays have 81 cells,
/// and they may be the same array. Gives TRYBACK_SOLUTION, or TRYBACK_EXHAUSTED if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_solve(
    grid: *const u8,
    solution: *mut u8,
) -> tryback_status {
    // SAFETY: by the module's contract. The grid has been read by the time the solution is borrowed.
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
    // SAFETY: by the module's contract.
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
    // SAFETY: by the caller's promise.
    let grid = unsafe { input(grid, Shape::CLASSIC.cells())? };
    Shape::CLASSIC.verdict(sudoku.load(grid, None), grid).map_err(|error| error.kind())
}

/// The words of workspace for tryback_sudoku_sized_init. With 0 for both, they serve every size.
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

/// Sets up a search for a puzzle of any size up to 16 by 16, given by the size of a box. With 0 for
/// both, `length` decides: boxes are square, or as little wider as can be, so 2 by 3 for a side of 6,
/// 3 by 3 for 9 and 3 by 4 for 12. For 9 by 9, tryback_sudoku_init is much faster.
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
    // SAFETY: by the module's contract.
    unsafe {
        init(space, size, search, |builder| {
            sized(builder, shape(box_rows, box_cols, length)?, input(grid, length)?, ())
        })
    }
}

/// tryback_sudoku_sized_init with options.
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
    // SAFETY: by the module's contract.
    unsafe {
        init(space, size, search, |builder| {
            let shape = shape(box_rows, box_cols, length)?;
            sized(builder, shape, input(grid, length)?, read_options(options)?)
        })
    }
}

/// With 0 for both sides of a box, the usual shape of so many cells.
pub(super) fn shape(box_rows: u32, box_cols: u32, cells: usize) -> Result<Shape, Error> {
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
    mode.build(builder, |slot, rest| {
        let sudoku = slot.write(AnySudoku::on(shape, mode.textbook(), rest)?);
        sudoku.load(grid).map(|()| sudoku)
    })
}

/// In a batch, the count of a puzzle that is bad input. tryback_sudoku_init can say why.
pub const TRYBACK_SUDOKU_BAD_INPUT: u32 = 0xffff_ffff;

/// The words of workspace for tryback_sudoku_batch_init, however many puzzles there are.
///
/// #define TRYBACK_SUDOKU_BATCH_WORDS TRYBACK_WORDS(10, TRYBACK_VECTORS ? 89400 : 768)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_sudoku_batch_words() -> usize {
    words(10, if cfg!(vectors) { 26360 } else { 768 }) + Batch::WORDS
}

const _: () = assert!(fits::<Batch>(tryback_sudoku_batch_words() - Batch::WORDS));
const _: () = assert!(TRYBACK_SUDOKU_BAD_INPUT == Batch::BAD_INPUT);

/// Sets up the fastest way to solve many 9 by 9 puzzles: `count` grids of 81 cells, end to end.
///
/// At TRYBACK_EXHAUSTED, `counts` has the number of solutions of each, up to `limit`, or
/// TRYBACK_SUDOKU_BAD_INPUT. `solutions`, unless it is NULL, has one solution of each puzzle that has
/// any, in that puzzle's place. Nothing is copied: keep the three arrays in place, and leave them
/// alone, until then. `limit` is from 1 to 4,294,967,293. `options` may be NULL, and may choose only
/// a back end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_batch_init(
    space: *mut u64,
    size: usize,
    puzzles: *const u8,
    count: usize,
    limit: u32,
    counts: *mut u32,
    solutions: *mut u8,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: by the module's contract, which this function's comment extends to the whole search.
    unsafe {
        init(space, size, search, |builder| {
            let options = read_options(options)?;
            if !only_backend(options) {
                let cause = "a batch takes no option but a back end";
                return Err(Error::new(ErrorKind::Unsupported, cause, []));
            }
            let (puzzles, counts) = (input(puzzles.cast(), count)?, output(counts, count)?);
            let solutions = output(solutions.cast(), if solutions.is_null() { 0 } else { count })?;
            builder.build(|slot, rest| {
                let batch = slot.write(Batch::new(puzzles, limit, counts, solutions, rest)?);
                batch.set_backend(options.backend);
                Ok(batch)
            })
        })
    }
}

/// Turns any number of characters into cells, one for one: `1` to `9`, then `A` to `G` in either
/// case, and `.`, `0` or `_` for a blank. Any other byte becomes 255, which every solver refuses.
/// The two arrays may be the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_from_text(
    text: *const c_char,
    length: usize,
    digits: *mut u8,
) -> tryback_status {
    // SAFETY: by the module's contract.
    unsafe { translate(text.cast(), length, digits, digit_of_byte) }
}

/// The reverse of tryback_sudoku_from_text, with `.` for a blank and `?` for a cell above 16. It adds
/// no NUL. The two arrays may be the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_to_text(
    digits: *const u8,
    length: usize,
    text: *mut c_char,
) -> tryback_status {
    // SAFETY: by the module's contract.
    unsafe { translate(digits, length, text.cast(), |digit| symbol(digit) as u8) }
}

unsafe fn translate(
    from: *const u8,
    len: usize,
    to: *mut u8,
    map: impl Fn(u8) -> u8,
) -> tryback_status {
    // SAFETY: both are checked, and valid by the caller's promise. The copy allows them to overlap.
    status(|| unsafe {
        checked(from, len)?.copy_to(checked(to, len)?, len);
        output(to, len)?.iter_mut().for_each(|byte| *byte = map(*byte));
        Ok(())
    })
}
