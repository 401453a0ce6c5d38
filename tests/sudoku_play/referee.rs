//! Checks hints and puzzles from the rules alone, as plainly as can be.

use crate::fact_checker;
use std::collections::BTreeSet;
use tryback::Cell;
use tryback::prelude::*;
use tryback::sudoku::play::{
    Action, Candidate, Generator, Grade, Hint, Hints, Level, Place, Recipe, Symmetry, Technique,
};
use tryback::sudoku::{Boxes, Size, Sudoku};

/// A cell's index and a digit.
pub type Pick = (usize, u8);

pub fn generated<const R: usize, const C: usize>(
    seed: u64,
    symmetry: Symmetry,
    level: Option<Level>,
) -> Box<Generator<R, C>>
where
    Boxes<R, C>: Size,
{
    let mut generator = Box::new(Generator::new());
    generator.start(Recipe { seed, symmetry, level });
    assert_eq!(generator.next_solution(), Ok(true));
    generator
}

/// Follows the hints to the end, and checks each against the solution and for its reasoning.
pub fn follow<const R: usize, const C: usize>(puzzle: &[u8]) -> (Grade, BTreeSet<Technique>)
where
    Boxes<R, C>: Size,
{
    let solution = Sudoku::<R, C>::from_grid(puzzle).unwrap().first().unwrap().unwrap();
    let (mut position, mut grades) = (Position::new(R, C, puzzle), Vec::new());

    let mut hints = Hints::<R, C>::new();
    hints.load(puzzle).unwrap();
    while hints.next_solution().unwrap() {
        let hint = hints.hint().unwrap();
        for (cell, digit) in position.picks(hint.effects()) {
            let is_right = solution.as_ref()[cell] == digit;
            assert_eq!(is_right, hint.action() == Action::Place, "{hint:?}");
        }
        position.take(&hint);
        assert_eq!((hints.grid(), hints.marks()), (&position.grid[..], &position.marks[..]));
        grades.push(hint.grade());
    }
    assert_eq!(position.grid, solution.as_ref());
    assert_eq!(hints.grade(), grades.iter().copied().max());
    (hints.grade().unwrap(), grades.iter().map(|grade| grade.technique()).collect())
}

/// A player's grid and pencil marks. It uses none of the library's geometry.
#[derive(Clone)]
pub struct Position {
    box_rows: usize,
    box_cols: usize,
    pub grid: Vec<u8>,
    marks: Vec<u16>,
}

impl Position {
    /// A grid with all the marks that it allows.
    pub fn new(box_rows: usize, box_cols: usize, grid: &[u8]) -> Self {
        let marks = vec![u16::MAX >> (16 - box_rows * box_cols); grid.len()];
        let mut position = Self { box_rows, box_cols, grid: grid.to_vec(), marks };
        let digits = grid.iter().copied().enumerate().filter(|&(_, digit)| digit != 0);
        digits.for_each(|pick| position.write(pick));
        position
    }

    /// The position of a player who has forgotten every elimination.
    pub fn without_marks(&self) -> Self {
        Self::new(self.box_rows, self.box_cols, &self.grid)
    }

    /// Checks a hint and its explanation, and then applies it.
    pub fn take(&mut self, hint: &Hint) {
        assert!(self.justifies(hint), "{hint:?} in {:?}", self.grid);
        fact_checker::check(self, hint);
        for pick in self.picks(hint.effects()) {
            if hint.action() == Action::Place { self.write(pick) } else { self.strike(pick) }
        }
    }

    fn side(&self) -> usize {
        self.box_rows * self.box_cols
    }

    pub fn picks(&self, candidates: impl Iterator<Item = Candidate>) -> Vec<Pick> {
        let index = |Cell { row, col }| usize::from(row) * self.side() + usize::from(col);
        candidates.map(|candidate| (index(candidate.cell()), candidate.digit())).collect()
    }

    pub fn has(&self, (cell, digit): Pick) -> bool {
        self.marks[cell] >> (digit - 1) & 1 == 1
    }

    pub fn strike(&mut self, (cell, digit): Pick) {
        self.marks[cell] &= !(1 << (digit - 1));
    }

    fn write(&mut self, pick: Pick) {
        self.suppose(pick);
        self.strike(pick);
        self.grid[pick.0] = pick.1;
    }

    /// A cell, its row, its column and its box.
    pub fn places(&self, cell: usize) -> [Place; 4] {
        let (row, col) = (cell / self.side(), cell % self.side());
        let itself = Place::Cell(Cell::new(row as u16, col as u16));
        let number = (row - row % self.box_rows + col / self.box_cols) as u8;
        [itself, Place::Row(row as u8), Place::Column(col as u8), Place::Box(number)]
    }

    /// Whether two picks cannot both be true.
    pub fn clash(&self, a: Pick, b: Pick) -> bool {
        let are_peers = self.places(a.0).iter().any(|place| self.places(b.0).contains(place));
        a != b && (a.0 == b.0 || (a.1 == b.1 && are_peers))
    }

    /// Every digit of a cell, or every cell for a digit in a house, marked or not.
    pub fn options(&self, place: Place, digit: u8) -> impl Iterator<Item = Pick> + use<> {
        let (side, rows, cols) = (self.side(), self.box_rows, self.box_cols);
        (0..side).map(move |n| match place {
            Place::Cell(Cell { row, col }) => (row as usize * side + col as usize, n as u8 + 1),
            Place::Row(row) => (row as usize * side + n, digit),
            Place::Column(col) => (n * side + col as usize, digit),
            Place::Box(number) => {
                let (top, left) = (number as usize / rows * rows, number as usize % rows * cols);
                ((top + n / cols) * side + left + n % cols, digit)
            }
        })
    }

    /// The candidates of a cell, or of a digit in a house.
    pub fn members(&self, place: Place, digit: u8) -> Vec<Pick> {
        self.options(place, digit).filter(|&pick| self.has(pick)).collect()
    }

    /// The candidates under one of the four rules that a pick is under.
    fn unit(&self, (cell, digit): Pick, rule: usize) -> Vec<Pick> {
        self.members(self.places(cell)[rule], digit)
    }

    fn suppose(&mut self, pick: Pick) {
        let rivals = Vec::from_iter((0..4).flat_map(|rule| self.unit(pick, rule)));
        rivals.into_iter().filter(|&rival| rival != pick).for_each(|rival| self.strike(rival));
    }

    pub fn justifies(&self, hint: &Hint) -> bool {
        let (reasons, effects) = (self.picks(hint.reasons()), self.picks(hint.effects()));
        let members = |at: &Self| at.members(hint.place().unwrap(), hint.digit().unwrap_or(0));
        let sound = match hint.technique() {
            Technique::Search => reasons.is_empty(),
            Technique::UniqueRectangle => self.is_rectangle(&reasons, &effects),
            chain if chain.is_chain() => {
                let end = self.after_chain(&reasons);
                let ends = end.is_some_and(|end| members(&end).is_empty());
                effects == reasons[..1] && !members(self).is_empty() && ends
            }
            _ if hint.action() == Action::Place => reasons == effects && members(self) == effects,
            _ => self.is_cover(&reasons, &effects),
        };
        sound && !effects.is_empty() && reasons.iter().chain(&effects).all(|&pick| self.has(pick))
    }

    /// The position at a chain's end, if each link is forced by those before it.
    fn after_chain(&self, links: &[Pick]) -> Option<Self> {
        let mut position = self.clone();
        position.suppose(links[0]);
        for &link in &links[1..] {
            (0..4).find(|&rule| position.unit(link, rule).iter().all(|&other| other == link))?;
            position.suppose(link);
        }
        Some(position)
    }

    /// Whether the reasons are all of some units of one rule, and lie in as many units of another,
    /// which hold the effects too. Locked candidates, subsets and fish all come to that.
    fn is_cover(&self, reasons: &[Pick], effects: &[Pick]) -> bool {
        let units = |rule| BTreeSet::from_iter(reasons.iter().map(|&pick| self.unit(pick, rule)));
        let units = Vec::from_iter((0..4).map(units));
        let mut bases = units.iter().filter(|base| base.iter().flatten().count() == reasons.len());
        bases.any(|base| {
            let mut covers = units.iter().filter(|cover| cover.len() == base.len());
            covers.any(|cover| effects.iter().all(|e| cover.iter().any(|unit| unit.contains(e))))
        }) && effects.iter().all(|effect| !reasons.contains(effect))
    }

    fn is_rectangle(&self, reasons: &[Pick], effects: &[Pick]) -> bool {
        let all = || reasons.iter().chain(effects);
        let spread = |rule| {
            let places = all().map(|&(cell, _)| format!("{:?}", self.places(cell)[rule]));
            BTreeSet::from_iter(places).len()
        };
        let pairs = reasons.iter().all(|&pick| self.unit(pick, 0).len() == 2);
        let digits = BTreeSet::from_iter(all().map(|&(_, digit)| digit)).len();
        [0, 1, 2, 3].map(spread) == [4, 2, 2, 2] && pairs && reasons.len() == 6 && digits == 2
    }
}
