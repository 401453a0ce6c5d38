//! Searching from each starting square in turn, for a puzzle that need not fix its start.

use super::board::is_light;
use super::position::ANYWHERE;
use super::puzzle::alternate;
use super::tours::split_memory;
use super::{Finish, Jump, Obstacle, Puzzle, Tours};
use crate::engine::{Backtrack, Recorder};
use crate::solver::{Method, Options, Reason, copy_items};
use crate::{Cell, Error, ErrorKind, Guide, Outcome, Search, Stats};

/// A search for every tour of a puzzle. If no square has been played, it tries the starting squares
/// row by row, and spends one step on each that is ruled out. For closed tours, it needs only the
/// first square.
pub struct Starts<'a> {
    tours: Tours<'a>,
    options: Options,
    guide: Option<Guide<Jump>>,
    /// The numbers of dark and of light squares, if there is more than one start to try.
    colours: Option<[usize; 2]>,
    /// The first start's obstacle, for as long as every start has had one.
    obstacle: Option<Obstacle>,
    is_exhausted: bool,
    /// The work done from earlier starts.
    earlier: Stats,
}

impl<'a> Starts<'a> {
    pub(super) fn words(puzzle: &Puzzle) -> usize {
        let words = if needs_lookahead(puzzle) { Tours::puzzle_words } else { Tours::words };
        words(puzzle.rows, puzzle.cols)
    }

    pub(super) fn new(
        puzzle: &Puzzle,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<Self, Error> {
        let (board, memory) = split_memory(puzzle.rows, puzzle.cols, space)?;
        let (first, colours) = puzzle.survey(board, memory.exits)?;
        let start = puzzle.played.first().copied().unwrap_or(first);
        let mut tours = if needs_lookahead(puzzle) {
            let played = if puzzle.played.is_empty() { &[start] } else { puzzle.played };
            Tours::from_puzzle(&Puzzle { played, ..*puzzle }, space)?
        } else {
            Tours::new(puzzle.rows, puzzle.cols, start, space)?
        };
        tours.set_textbook(options.textbook);
        let has_choice = puzzle.played.is_empty() && puzzle.finish != Finish::Closed;
        Ok(Self {
            options: *options,
            guide: options.need_guide().then(|| options.guide()),
            colours: has_choice.then_some(colours),
            obstacle: tours.obstacle(),
            is_exhausted: false,
            earlier: Stats::new(),
            tours,
        })
    }

    fn run_recording(&mut self, budget: u32, events: &mut Recorder) -> Result<Outcome, ErrorKind> {
        let (end, mut left) = (self.stats().steps + u64::from(budget), budget);
        loop {
            let outcome = match &mut self.guide {
                None => self.tours.run(left)?,
                Some(guide) => self.tours.run_with(&mut guide.observed_by(events), left)?,
            };
            if outcome != Outcome::Exhausted || !self.go_to_next_start() {
                self.is_exhausted |= outcome == Outcome::Exhausted;
                return Ok(outcome);
            }
            left = (end - self.stats().steps) as u32;
        }
    }

    /// Returns false if there is no other start.
    fn go_to_next_start(&mut self) -> bool {
        let (Some(mut colours), Some(start)) = (self.colours, self.tours.next_start()) else {
            return false;
        };
        let at = self.tours.position();
        colours[usize::from(is_light(start))] -= 1;
        let ends = [start, at.end].into_iter().filter(|&cell| at.is_whole && cell != ANYWHERE);
        let obstacle = (ends.filter_map(|cell| at.board.obstacle_at(cell)).next())
            .or((!alternate(start, colours, at.end)).then_some(Obstacle::Colours))
            .or(at.has_stranded.then_some(Obstacle::Stranded));
        // An unreachable square rules out every start, so it is the more useful reason.
        self.obstacle = match obstacle {
            None | Some(Obstacle::Stranded) => obstacle,
            Some(_) => self.obstacle,
        };
        self.earlier = self.stats();
        self.tours.restart_at(start, obstacle);
        self.guide = self.guide.is_some().then(|| self.options.guide());
        true
    }
}

/// Open tours of a board with no conditions are listed faster without the lookahead.
fn needs_lookahead(puzzle: &Puzzle) -> bool {
    !puzzle.is_plain() || puzzle.finish == Finish::Closed
}

impl Search for Starts<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.run_recording(budget, &mut Recorder::default())
    }

    fn stats(&self) -> Stats {
        total(self.earlier, self.tours.stats())
    }
}

impl Method for Starts<'_> {
    type Item = Cell;

    fn read_solution(&mut self, first: usize, out: &mut [Cell]) -> Option<usize> {
        Some(copy_items(self.tours.path()?, first, out))
    }

    fn run_traced(&mut self, budget: u32, events: &mut Recorder) -> Result<Outcome, ErrorKind> {
        self.run_recording(budget, events)
    }

    fn reason(&self) -> Option<Reason> {
        self.obstacle.filter(|_| self.is_exhausted).map(Obstacle::reason)
    }
}

pub(super) const fn total(a: Stats, b: Stats) -> Stats {
    Stats {
        steps: a.steps + b.steps,
        dead_ends: a.dead_ends + b.dead_ends,
        solutions: a.solutions + b.solutions,
    }
}
