//! The techniques in order of difficulty, and the levels and grades that come from it.

use super::names::named_enum;
use core::fmt;

/// Makes [`Technique`] from a table of each one's name and lowest score.
macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident = $name:literal, $tenths:literal;)*) => {
        named_enum! {
            /// A way to make progress. They are in order of difficulty, which is the order that
            /// hints try.
            #[derive(PartialOrd, Ord)]
            pub enum Technique { $($(#[$doc])* $variant = $name,)* }
        }

        impl Technique {
            /// Its lowest score, in tenths. The scale follows Sudoku Explainer's.
            const fn tenths(self) -> u8 {
                match self { $(Self::$variant => $tenths,)* }
            }
        }
    };
}

techniques! {
    /// Some of the player's digits are not the solution's.
    WrongEntries = c"wrong entries", 0;
    /// The player has removed the correct digit from the pencil marks of some cells.
    WrongMarks = c"wrong marks", 0;
    /// A house has one blank.
    FullHouse = c"full house", 10;
    /// A digit has one place in a box.
    BoxSingle = c"hidden single in a box", 12;
    /// A digit has one place in a row or column.
    LineSingle = c"hidden single in a line", 15;
    /// A cell has one candidate.
    NakedSingle = c"naked single", 23;
    /// In a box, a digit is confined to one line, so it is removed from the rest of that line.
    Pointing = c"pointing", 26;
    /// In a line, a digit is confined to one box, so it is removed from the rest of that box.
    Claiming = c"claiming", 28;
    /// Two cells of a house can only hold two digits, which are removed from its other cells.
    NakedPair = c"naked pair", 30;
    /// In two rows a digit is confined to two columns, or the other way round.
    XWing = c"X-wing", 32;
    /// Two digits can only go in two cells of a house, so those cells lose their other candidates.
    HiddenPair = c"hidden pair", 34;
    /// Like a naked pair, with three cells and three digits.
    NakedTriple = c"naked triple", 36;
    /// Like an X-wing, with three rows and three columns.
    Swordfish = c"swordfish", 38;
    /// Like a hidden pair, with three digits and three cells.
    HiddenTriple = c"hidden triple", 40;
    /// The shortest X-chain: for example, a skyscraper or a two-string kite.
    TurbotFish = c"turbot fish", 41;
    /// The shortest XY-chain, of three cells.
    XyWing = c"XY-wing", 42;
    /// Like an XY-wing, but the pivot also has the removed digit as a third candidate.
    XyzWing = c"XYZ-wing", 44;
    /// Four cells in two boxes cannot all be limited to the same two digits, which could then swap.
    UniqueRectangle = c"unique rectangle", 45;
    /// Like a naked pair, with four cells and four digits.
    NakedQuad = c"naked quad", 50;
    /// Like an X-wing, with four rows and four columns.
    Jellyfish = c"jellyfish", 52;
    /// Like a hidden pair, with four digits and four cells.
    HiddenQuad = c"hidden quad", 54;
    /// A chain of houses in which one digit has two places.
    XChain = c"X-chain", 60;
    /// A chain of cells with two candidates.
    XyChain = c"XY-chain", 65;
    /// A chain with both kinds of link.
    AlternatingChain = c"alternating chain", 70;
    /// Several chains from a candidate, which together empty a cell or leave a digit no place.
    ForcingChain = c"forcing chain", 80;
    /// A candidate leads to a contradiction by singles of any kind.
    ForcingNet = c"forcing net", 85;
    /// No other technique applies. The digit comes from the solution, and has no reasons.
    Search = c"search", 100;
}

impl Technique {
    /// The level of the puzzles that need this technique and no harder one.
    pub const fn level(self) -> Level {
        match self.tenths() {
            ..=12 => Level::Easy,
            13..=23 => Level::Medium,
            24..=40 => Level::Hard,
            41..=69 => Level::Expert,
            _ => Level::Extreme,
        }
    }

    /// The next in order of difficulty.
    pub(super) fn harder(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

named_enum! {
    /// How hard a puzzle is, in a player's words.
    #[derive(PartialOrd, Ord)]
    pub enum Level {
        /// Looking at one box at a time is enough.
        Easy = c"easy",
        /// Singles of every kind.
        Medium = c"medium",
        /// Pencil marks: locked candidates, pairs, triples and simple fish.
        Hard = c"hard",
        /// Wings, quads and chains with one kind of link.
        Expert = c"expert",
        /// Mixed and branching chains.
        Extreme = c"extreme",
    }
}

/// The difficulty of a hint, or of a puzzle. A puzzle has the grade of its hardest hint.
///
/// It prints as its score and level: `4.2 expert`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade {
    tenths: u8,
    technique: Technique,
}

impl Grade {
    /// The grade of a grid with no blanks.
    pub(super) const LEAST: Self = Self { tenths: 10, technique: Technique::FullHouse };

    /// A longer chain scores more, but always less than the next technique.
    pub(super) fn of(technique: Technique, reasons: u16) -> Self {
        let mut tenths = technique.tenths();
        if let Some(next) = technique.harder().filter(|_| technique >= Technique::XChain) {
            tenths = (u16::from(tenths) + reasons / 2).min(u16::from(next.tenths() - 1)) as u8;
        }
        Self { tenths, technique }
    }

    /// Ten times the score: from 10 to 100, or 0 for a hint about a mistake.
    pub const fn tenths(self) -> u8 {
        self.tenths
    }

    /// The score, from 1.0 to 10.0.
    pub const fn score(self) -> f64 {
        self.tenths as f64 / 10.0
    }

    /// The hardest technique.
    pub const fn technique(self) -> Technique {
        self.technique
    }

    /// The level of that technique.
    pub const fn level(self) -> Level {
        self.technique.level()
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{} {}", self.tenths / 10, self.tenths % 10, self.level().name())
    }
}
