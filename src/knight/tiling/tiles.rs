//! The fixed paths, as strings of jumps.
//!
//! Each is the first tour that [`Tours`](crate::knight::Tours) finds from (0,2) to (0,1) on a board
//! of its size. The test below regenerates them.

use super::tile::Tile;
use crate::{Cell, ErrorKind, error::or_internal_error};

const ENTRY: Cell = Cell::new(0, 2);

/// For 6, 8 and 10 rows, and from 5 to 11 columns.
const WIDE_JUMPS: [[&str; 7]; 3] = [
    [
        "17056341064320661243650207543",
        "60721347165425071234727056423602365",
        "60721243614664121705652743120753471725643",
        "60721234613656702125034570653410227054360745034",
        "60721214350361465670212502503450561724661243056410643",
        "60721213456131705656432717541612123476520024365702450645025",
        "60721212436146566412036775274310131630345776302205431664502764743",
    ],
    [
        "170754341270763165341005632346716341145",
        "60702147243471471756147213533664160164247123574",
        "6070213614724346641217427076541613330647146063234763053",
        "607021243461365670721236034357206765202144641764213477146425025",
        "60702123436146567072121472463306175654161223357743650013633075361754135",
        "6070212147243465650701232074276523305250365007633450067522336703572474707234743",
        "607021213614724346566412121742707634722477756525012334772246675320677212531654125716543",
    ],
    [
        "1707056302436176434320777134672534163412776341145",
        "60707213614724343614650707123664227257603430335671317436743",
        "607072124343614664121707056534101654174313246753206502014630074503444",
        "6070721234346136567216331052566410670121472435700346764213561065236122541665253",
        "60707212147243436146567070212345536507071220343477613306763572236522256600652236165412365",
        "607072121361472434361465650707121236665222775642122347727243570634146055203610605366123561365206353",
        "6070721212434361465664121217070527565642713212765274223477276665253416012522056471224477754135201246702450644",
    ],
];

/// For 4 rows and 3 columns.
const NARROW_JUMPS: &str = "74174163053";

static WIDE: [[Tile; 7]; 3] = {
    let mut tiles = [[NARROW; 7]; 3];
    let mut i = 0;
    while i < 21 {
        let (rows, cols) = (6 + 2 * (i / 7) as u16, 5 + (i % 7) as u16);
        tiles[i / 7][i % 7] = Tile::new(rows, cols, ENTRY, WIDE_JUMPS[i / 7][i % 7].as_bytes());
        i += 1;
    }
    tiles
};

const NARROW: Tile = Tile::new(4, 3, ENTRY, NARROW_JUMPS.as_bytes());

/// One lane of 3 rows and 4 columns. Its squares form a ring, which is opened next to the parent.
///
/// ```text
/// . . 3 6
/// 4 1 . .
/// . . 5 2
/// ```
pub(super) static LANE: Tile = Tile::new(3, 4, Cell::new(1, 1), b"14613").changing_lanes();

#[inline(always)]
pub(super) fn of_size(rows: u16, cols: u16) -> Result<&'static Tile, ErrorKind> {
    let Some(col) = usize::from(cols).checked_sub(5) else { return Ok(&NARROW) };
    or_internal_error(
        WIDE.get(usize::from(rows / 2).wrapping_sub(3)).and_then(|tiles| tiles.get(col)),
    )
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::*;
    use crate::Search;
    use crate::knight::{Finish, Jump, Puzzle, Tours};
    use std::{string::String, vec::Vec};

    fn make(rows: u32, cols: u32) -> String {
        let finish = Finish::At(Cell::new(0, 1));
        let puzzle = Puzzle { played: &[ENTRY], finish, ..Puzzle::new(rows, cols) };
        let mut space = [0; Tours::puzzle_words(10, 11)];
        let mut tours = Tours::from_puzzle(&puzzle, &mut space).unwrap();
        assert_eq!(tours.next_solution(), Ok(true));
        let path: Vec<_> = tours.path().unwrap().collect();
        path.windows(2).map(|w| char::from(b'0' + Jump::between(w[0], w[1]).unwrap().0)).collect()
    }

    #[test]
    fn the_search_makes_the_same_tiles() {
        let wide = [6, 8, 10].map(|rows| [5, 6, 7, 8, 9, 10, 11].map(|cols| make(rows, cols)));
        assert_eq!(wide, WIDE_JUMPS);
        assert_eq!(make(4, 3), NARROW_JUMPS);
    }
}
