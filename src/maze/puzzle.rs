//! The choice of method for a question about a maze.

use super::{AllPaths, AnyPath, Grid, Map, Moves, Query, RightDownCount, Shortest, Tiles};
use crate::engine::Recorder;
use crate::solver::{Backtracking, Method, Options, Question, Reason, Wanted, copy_items, methods};
use crate::{Cell, Error, ErrorKind, Outcome, Search, Shard, Stats};

/// A maze and the paths wanted in it, as a [`Question`]. A solution is the cells of a path.
///
/// [`Wanted::One`] finds a shortest path, unless `any` is set. [`Wanted::All`] and
/// [`Wanted::Count`] cover every path that visits no cell twice.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle<'a> {
    /// The maze. Its layout says which value is open.
    pub grid: Grid<'a>,
    /// The start and the goals.
    pub query: Query<'a>,
    /// The allowed moves. Eight-way moves support only one path, with no seed, shard, trace or
    /// textbook order.
    pub moves: Moves,
    /// Whether any one path will do, instead of a shortest one. A search for one path accepts a
    /// seed, a shard, a trace or textbook order only if this is set.
    pub any: bool,
}

methods! {
    /// The method that a [`Puzzle`] has chosen.
    pub enum AnyMethod<'a>: Cell {
        /// There is nothing to search.
        NoPath(NoPath),
        /// The shortest path with four-way moves.
        Shortest(Shortest<'a>),
        /// The shortest path with eight-way moves.
        EightWay(Map<'a>),
        /// Backtracking to one path.
        Any(Backtracking<AnyPath<'a>>),
        /// Backtracking through every path.
        All(Backtracking<AllPaths<'a>>),
        /// A count of right-and-down paths, by dynamic programming.
        Sweep(Sweep<'a>),
    }
}

enum MethodName {
    NoPath(Option<Reason>),
    Shortest,
    EightWay,
    Any,
    All,
    Sweep,
}

/// An error whose message names the first option that only a backtracking search supports.
macro_rules! refusal {
    ($options:expr, $before:literal, $after:literal) => {{
        let template = match $options {
            Options { trace: true, .. } => concat!($before, "trace", $after),
            Options { textbook: true, .. } => concat!($before, "textbook order", $after),
            Options { seed: 1.., .. } => concat!($before, "seed", $after),
            _ => concat!($before, "shard", $after),
        };
        Error::new(ErrorKind::Unsupported, template, [])
    }};
}

impl<'a> Puzzle<'a> {
    /// Asks for the shortest path from the top left corner to the bottom right, with four-way
    /// moves.
    pub fn new(grid: Grid<'a>) -> Self {
        Self { grid, query: Query::default(), moves: Moves::Four, any: false }
    }

    fn choose(&self, wanted: Wanted, options: &Options) -> Result<MethodName, Error> {
        self.query.check(self.grid.rows(), self.grid.cols())?;
        self.query.check_moves(self.moves)?;
        let name = match (self.moves, wanted) {
            (Moves::Eight, Wanted::All | Wanted::Count) => {
                let refusal = "paths with eight moves cannot be listed or counted; set moves to 4";
                return Err(Error::new(ErrorKind::Unsupported, refusal, []));
            }
            (Moves::Eight, _) if options.need_backtracking() => {
                return Err(refusal!(
                    options,
                    "a path with eight moves takes no ",
                    "; set moves to 4 and ask for \"any\" path"
                ));
            }
            (Moves::Eight, _) => MethodName::EightWay,
            (_, Wanted::One) if !self.any && options.need_backtracking() => {
                return Err(refusal!(
                    options,
                    "the shortest path takes no ",
                    "; ask for \"any\" path, which may be longer"
                ));
            }
            (_, Wanted::One) if !self.any => MethodName::Shortest,
            (_, Wanted::One) if options.shard == Shard::WHOLE => MethodName::Any,
            // A sweep is one unit of work. Unit 0 is always in the first part of the first shard.
            (_, Wanted::Count) if self.query.right_down && !options.textbook => {
                if options.shard.owns(0) { MethodName::Sweep } else { MethodName::NoPath(None) }
            }
            _ => MethodName::All,
        };
        Ok(self.blocked_end().map_or(name, |reason| MethodName::NoPath(Some(reason))))
    }

    /// The reason that there is no path, if the start or every goal is blocked.
    fn blocked_end(&self) -> Option<Reason> {
        let Self { grid, query, .. } = self;
        let naming =
            |template, cell: Cell| Reason::new(template, [cell.row.into(), cell.col.into()]);
        match *query.goals_or(&Cell::new(grid.rows() - 1, grid.cols() - 1)) {
            _ if !grid.is_open(query.start) => {
                Some(naming("the start (#,#) is blocked", query.start))
            }
            ref goals if goals.iter().any(|&goal| grid.is_open(goal)) => None,
            [goal] => Some(naming("the goal (#,#) is blocked", goal)),
            _ => Some(Reason::new("every goal is blocked", [])),
        }
    }
}

impl Question for Puzzle<'_> {
    type Item = Cell;
    type Method<'a>
        = AnyMethod<'a>
    where
        Self: 'a;

    fn words(&self, wanted: Wanted, options: &Options) -> Result<usize, Error> {
        let (rows, cols, layout) = (self.grid.rows(), self.grid.cols(), self.grid.layout());
        Ok(match self.choose(wanted, options)? {
            MethodName::NoPath(_) => 0,
            MethodName::Shortest => {
                Tiles::words(rows, cols, layout).saturating_add(Shortest::words(rows, cols))
            }
            MethodName::EightWay => Map::words(rows, cols),
            MethodName::Any => AnyPath::words(rows, cols),
            MethodName::All => AllPaths::words(rows, cols),
            MethodName::Sweep => RightDownCount::words(rows, cols),
        })
    }

    fn method<'a>(
        &self,
        wanted: Wanted,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<AnyMethod<'a>, Error>
    where
        Self: 'a,
    {
        let Self { grid, query, moves, .. } = *self;
        Ok(match self.choose(wanted, options)? {
            MethodName::NoPath(reason) => AnyMethod::NoPath(NoPath(reason)),
            MethodName::Shortest => {
                let mut search = Shortest::without_query(grid, space)?;
                search.restart(query)?;
                AnyMethod::Shortest(search)
            }
            MethodName::EightWay => {
                let mut map = Map::new(grid, space)?;
                map.find(query, moves)?;
                AnyMethod::EightWay(map)
            }
            MethodName::Any => {
                let mut search = AnyPath::new(grid, query, space)?;
                search.set_textbook(options.textbook);
                AnyMethod::Any(Backtracking::new(search, options))
            }
            MethodName::All => {
                let mut search = AllPaths::new(grid, query, space)?;
                search.set_textbook(options.textbook);
                AnyMethod::All(Backtracking::new(search, options))
            }
            MethodName::Sweep => AnyMethod::Sweep(Sweep(RightDownCount::new(grid, query, space)?)),
        })
    }
}

/// A search that is exhausted from the start.
pub struct NoPath(Option<Reason>);

impl Search for NoPath {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        Ok(if budget == 0 { Outcome::Paused } else { Outcome::Exhausted })
    }

    fn stats(&self) -> Stats {
        Stats::new()
    }
}

impl Method for NoPath {
    type Item = Cell;

    fn run_traced(&mut self, budget: u32, _: &mut Recorder) -> Result<Outcome, ErrorKind> {
        self.run(budget)
    }

    fn reason(&self) -> Option<Reason> {
        self.0
    }
}

/// A [`RightDownCount`] that pauses once before it reports an overflow, so that a count with a
/// limit stops at that limit instead.
pub struct Sweep<'a>(RightDownCount<'a>);

impl Search for Sweep<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        let before = self.stats().solutions;
        match self.0.run(budget) {
            Err(ErrorKind::OutOfRange) if self.stats().solutions > before => Ok(Outcome::Paused),
            outcome => outcome,
        }
    }

    fn stats(&self) -> Stats {
        self.0.stats()
    }
}

impl Method for Sweep<'_> {
    type Item = Cell;
}

macro_rules! reads_its_path {
    ($($search:ty),+) => {$(
        impl Method for $search {
            type Item = Cell;

            fn read_solution(&mut self, first: usize, out: &mut [Cell]) -> Option<usize> {
                Some(copy_items(self.path()?, first, out))
            }
        }
    )+};
}

reads_its_path!(Shortest<'_>, Map<'_>, AnyPath<'_>, AllPaths<'_>);
