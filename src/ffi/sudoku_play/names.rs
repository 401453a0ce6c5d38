//! The numbers and names of levels, symmetries and techniques.

use crate::sudoku::play::{Grade, Level, Symmetry, Technique};
use core::ffi::{CStr, c_char};

/// For the generator, no target difficulty: clues are removed until the puzzle is minimal. This is
/// the fastest choice.
pub const TRYBACK_SUDOKU_ANY_LEVEL: u32 = 0;
/// A level: solvable by looking at one box at a time.
pub const TRYBACK_SUDOKU_EASY: u32 = 1;
/// A level: needs singles of any kind.
pub const TRYBACK_SUDOKU_MEDIUM: u32 = 2;
/// A level: needs pencil marks, for locked candidates, pairs, triples and simple fish.
pub const TRYBACK_SUDOKU_HARD: u32 = 3;
/// A level: needs wings, quads or chains with one kind of link.
pub const TRYBACK_SUDOKU_EXPERT: u32 = 4;
/// A level: needs mixed or branching chains.
pub const TRYBACK_SUDOKU_EXTREME: u32 = 5;

/// No symmetry.
pub const TRYBACK_SYMMETRY_NONE: u32 = 0;
/// The pattern of clues is unchanged by a 180-degree rotation, as in most newspapers.
pub const TRYBACK_SYMMETRY_HALF_TURN: u32 = 1;
/// The pattern of clues is unchanged by a 90-degree rotation.
pub const TRYBACK_SYMMETRY_QUARTER_TURN: u32 = 2;
/// The pattern of clues is unchanged when left and right are swapped.
pub const TRYBACK_SYMMETRY_MIRROR: u32 = 3;
/// The pattern of clues is unchanged when top and bottom are swapped.
pub const TRYBACK_SYMMETRY_FLIP: u32 = 4;
/// The pattern of clues is unchanged when rows and columns are swapped.
pub const TRYBACK_SYMMETRY_DIAGONAL: u32 = 5;
/// The clues have all of these symmetries.
pub const TRYBACK_SYMMETRY_FULL: u32 = 6;

/// Some of the player's digits differ from the solution.
pub const TRYBACK_HINT_WRONG_ENTRIES: u32 = 0;
/// The player has removed the correct digit from the pencil marks of some cells.
pub const TRYBACK_HINT_WRONG_MARKS: u32 = 1;
/// A house (a row, a column or a box) has one blank cell.
pub const TRYBACK_HINT_FULL_HOUSE: u32 = 2;
/// A digit has one place in a box.
pub const TRYBACK_HINT_BOX_SINGLE: u32 = 3;
/// A digit has one place in a row or column.
pub const TRYBACK_HINT_LINE_SINGLE: u32 = 4;
/// A cell has one candidate.
pub const TRYBACK_HINT_NAKED_SINGLE: u32 = 5;
/// In a box, a digit is confined to one line, so it is removed from the rest of that line.
pub const TRYBACK_HINT_POINTING: u32 = 6;
/// In a line, a digit is confined to one box, so it is removed from the rest of that box.
pub const TRYBACK_HINT_CLAIMING: u32 = 7;
/// Two cells of a house can only hold two digits, which are removed from its other cells.
pub const TRYBACK_HINT_NAKED_PAIR: u32 = 8;
/// In two rows a digit is confined to two columns, or the other way round.
pub const TRYBACK_HINT_X_WING: u32 = 9;
/// Two digits can only go in two cells of a house, so those cells lose their other candidates.
pub const TRYBACK_HINT_HIDDEN_PAIR: u32 = 10;
/// Like a naked pair, with three cells and three digits.
pub const TRYBACK_HINT_NAKED_TRIPLE: u32 = 11;
/// Like an X-wing, with three rows and three columns.
pub const TRYBACK_HINT_SWORDFISH: u32 = 12;
/// Like a hidden pair, with three digits and three cells.
pub const TRYBACK_HINT_HIDDEN_TRIPLE: u32 = 13;
/// The shortest X-chain: for example, a skyscraper or a two-string kite.
pub const TRYBACK_HINT_TURBOT_FISH: u32 = 14;
/// The shortest XY-chain, of three cells.
pub const TRYBACK_HINT_XY_WING: u32 = 15;
/// Like an XY-wing, but the pivot also has the removed digit as a third candidate.
pub const TRYBACK_HINT_XYZ_WING: u32 = 16;
/// Four cells in two boxes cannot all be limited to the same two digits, which could then swap.
pub const TRYBACK_HINT_UNIQUE_RECTANGLE: u32 = 17;
/// Like a naked pair, with four cells and four digits.
pub const TRYBACK_HINT_NAKED_QUAD: u32 = 18;
/// Like an X-wing, with four rows and four columns.
pub const TRYBACK_HINT_JELLYFISH: u32 = 19;
/// Like a hidden pair, with four digits and four cells.
pub const TRYBACK_HINT_HIDDEN_QUAD: u32 = 20;
/// A chain of houses in which one digit has two places.
pub const TRYBACK_HINT_X_CHAIN: u32 = 21;
/// A chain of cells with two candidates.
pub const TRYBACK_HINT_XY_CHAIN: u32 = 22;
/// A chain with both kinds of link.
pub const TRYBACK_HINT_ALTERNATING_CHAIN: u32 = 23;
/// Several chains from a candidate, which together empty a cell or leave a digit no place.
pub const TRYBACK_HINT_FORCING_CHAIN: u32 = 24;
/// A candidate leads to a contradiction by singles of any kind.
pub const TRYBACK_HINT_FORCING_NET: u32 = 25;
/// No other technique applies. The digit comes from the solution, and has no reasons.
pub const TRYBACK_HINT_SEARCH: u32 = 26;

const _: () = assert!(TRYBACK_SUDOKU_EXTREME == Level::Extreme as u32 + 1);
const _: () = assert!(TRYBACK_SYMMETRY_FULL == Symmetry::Full as u32);
const _: () = assert!(TRYBACK_HINT_SEARCH == Technique::Search as u32);

/// The difficulty of a hint, or of a puzzle. A puzzle has the grade of its hardest hint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct tryback_sudoku_grade {
    /// Ten times the score: from 10 to 100, or 0 for a hint about a mistake.
    pub tenths: u8,
    /// From TRYBACK_SUDOKU_EASY to TRYBACK_SUDOKU_EXTREME.
    pub level: u8,
    /// One of TRYBACK_HINT_*. They are in order of difficulty.
    pub technique: u8,
}

impl From<Grade> for tryback_sudoku_grade {
    fn from(grade: Grade) -> Self {
        let (level, technique) = (grade.level() as u8 + 1, grade.technique() as u8);
        Self { tenths: grade.tenths(), level, technique }
    }
}

pub(super) fn numbered<T: Copy>(all: &[T], number: u32) -> Option<T> {
    all.get(usize::try_from(number).ok()?).copied()
}

fn or_null(name: Option<&'static CStr>) -> *const c_char {
    name.map_or(core::ptr::null(), CStr::as_ptr)
}

/// Returns the name of a level, such as "hard", in static memory, or NULL if the number is unknown.
#[unsafe(no_mangle)]
pub extern "C" fn tryback_sudoku_level_str(level: u32) -> *const c_char {
    or_null(numbered(&Level::ALL, level.wrapping_sub(1)).map(Level::c_name))
}

/// Returns the name of a symmetry, such as "half-turn", in static memory, or NULL if the number is
/// unknown.
#[unsafe(no_mangle)]
pub extern "C" fn tryback_sudoku_symmetry_str(symmetry: u32) -> *const c_char {
    or_null(numbered(&Symmetry::ALL, symmetry).map(Symmetry::c_name))
}

/// Returns the name of a technique, such as "naked pair", in static memory, or NULL if the number
/// is unknown.
#[unsafe(no_mangle)]
pub extern "C" fn tryback_sudoku_technique_str(technique: u32) -> *const c_char {
    or_null(numbered(&Technique::ALL, technique).map(Technique::c_name))
}
