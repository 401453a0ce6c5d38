//! Jump point search: A* that skips the cells where no shortest path needs to turn.
//!
//! Among paths of equal length, it follows only those that make their diagonal moves as early as
//! possible. Such a path leaves a straight line only at a *jump point*, just past the corner of an
//! obstacle. From each node, the search therefore scans along diagonals, and from each cell of a
//! diagonal it jumps straight to the next jump point, which is precomputed in the table. A scan
//! also ends, at a new node, when it reaches the target's row or column, or has made [`MAX_JUMP`]
//! moves. That bounds the work of one step.
//!
//! The search runs from the goals to the start, so several goals need no special case, and
//! following the parents from the start lists the path in order.

use super::cost::{self, Cost, DIAGONAL, STRAIGHT, octile_distance};
use super::entry::{Directions, Entry, MAX_JUMP};
use super::frontier::{Frontier, Node};
use super::table::JumpTable;
use crate::maze::Direction;
use crate::{Cell, ErrorKind};
use core::hint::select_unpredictable;

/// A search for the shortest path with eight-way moves.
#[derive(Clone, Copy)]
pub(super) struct JumpSearch {
    /// The start of the path, where the search ends.
    target: Cell,
    /// The cost of the best path so far.
    best: Cost,
}

const NO_PATH: Cost = Cost::MAX;

impl JumpSearch {
    pub(super) fn new(
        table: &JumpTable,
        frontier: &mut Frontier,
        start: Cell,
        goals: &[Cell],
    ) -> Result<Self, ErrorKind> {
        frontier.clear();
        for &goal in goals.iter().filter(|&&goal| table.is_open(goal) && table.is_open(start)) {
            frontier.add_source(table.index(goal), goal, octile_distance(goal, start))?;
        }
        Ok(Self { target: start, best: NO_PATH })
    }

    pub(super) const fn has_path(&self) -> bool {
        self.best != NO_PATH
    }

    /// Expands nodes, decrementing `left` for each. Returns whether the search has ended.
    pub(super) fn run(
        &mut self,
        table: &JumpTable,
        frontier: &mut Frontier,
        left: &mut u32,
    ) -> Result<bool, ErrorKind> {
        let target = self.target;
        while *left > 0 {
            *left -= 1;
            // After the first path, the rest of its bucket may still hold a shorter one.
            let Some(node) = frontier.pop(self.best)? else { return Ok(true) };
            if node.cell == target {
                self.best = node.cost;
            } else if !self.has_path() || node.cost + octile_distance(node.cell, target) < self.best
            {
                Expansion { table, frontier, target, parent: node.cell }.expand(node)?;
            }
        }
        Ok(false)
    }

    /// The cells of the path, after a search that has ended with one.
    pub(super) fn path(
        self,
        table: &JumpTable,
        frontier: &Frontier,
    ) -> impl ExactSizeIterator<Item = Cell> {
        let (straights, diagonals) = cost::moves(self.best);
        let (mut cell, mut next_node) = (self.target, self.target);
        // The current run of moves in one direction. The first run is a zero step, so that the
        // iterator yields the start.
        let (mut step, mut repeats) = (Step(0, 0), 1);
        (0..straights as usize + diagonals as usize + 1).map(move |_| {
            if repeats == 0 {
                if cell == next_node {
                    next_node = frontier.node(table.index(cell)).map_or(cell, |node| node.parent);
                }
                (step, repeats) = first_run(displacement(cell, next_node));
            }
            (cell, repeats) = (step.from(cell, 1), repeats.wrapping_sub(1));
            cell
        })
    }
}

/// The rows and columns that one move adds to a cell.
#[derive(Clone, Copy)]
struct Step(i32, i32);

impl Step {
    #[inline(always)]
    const fn straight(direction: Direction) -> Self {
        [Self(-1, 0), Self(0, 1), Self(1, 0), Self(0, -1)][direction as usize]
    }

    #[inline(always)]
    const fn diagonal(direction: Direction) -> Self {
        [Self(-1, 1), Self(1, 1), Self(1, -1), Self(-1, -1)][direction as usize]
    }

    #[inline(always)]
    const fn from(self, cell: Cell, moves: u32) -> Cell {
        let row = cell.row as i32 + self.0 * moves as i32;
        Cell::new(row as u16, (cell.col as i32 + self.1 * moves as i32) as u16)
    }
}

/// The rows and columns from one cell to another.
#[inline(always)]
const fn displacement(from: Cell, to: Cell) -> (i32, i32) {
    (to.row as i32 - from.row as i32, to.col as i32 - from.col as i32)
}

/// The direction in which a displacement is longest.
#[inline(always)]
fn main_direction((rows, cols): (i32, i32)) -> Direction {
    let (vertical, horizontal) = (2 * u8::from(rows > 0), 1 + 2 * u8::from(cols < 0));
    Direction::from_turns(select_unpredictable(rows.abs() > cols.abs(), vertical, horizontal))
}

/// The first step of the way back to a node's parent, and how often it repeats. The search came
/// diagonally and then straight, so the way back is straight first.
#[inline(always)]
fn first_run((rows, cols): (i32, i32)) -> (Step, u32) {
    let straight_moves = rows.unsigned_abs().abs_diff(cols.unsigned_abs());
    let straight = (Step::straight(main_direction((rows, cols))), straight_moves);
    let diagonal = (Step(rows.signum(), cols.signum()), rows.unsigned_abs());
    select_unpredictable(straight_moves > 0, straight, diagonal)
}

/// The straight and the diagonal directions in which a shortest path may leave a node.
#[inline(always)]
fn successors(node: Node, entry: Entry) -> (Directions, Directions) {
    let (rows, cols) = displacement(node.parent, node.cell);
    if rows.abs() != cols.abs() {
        let direction = main_direction((rows, cols));
        let [right, left] = entry.forced_turns(direction);
        return (Directions::only(direction).or(right).or(left), right.turned(3).or(left));
    }
    let diagonal = Directions::only(match (rows.signum(), cols.signum()) {
        (0, _) => return (Directions::ALL, Directions::ALL),
        (-1, 1) => Direction::North,
        (1, 1) => Direction::East,
        (1, _) => Direction::South,
        _ => Direction::West,
    });
    (diagonal.or(diagonal.turned(1)), diagonal)
}

/// Opens the successors of one node.
struct Expansion<'s, 't, 'f> {
    table: &'s JumpTable<'t>,
    frontier: &'s mut Frontier<'f>,
    target: Cell,
    parent: Cell,
}

/// A cell that an expansion has reached.
#[derive(Clone, Copy)]
struct Position {
    cell: Cell,
    index: usize,
    cost: Cost,
}

impl Expansion<'_, '_, '_> {
    #[inline(always)]
    fn expand(&mut self, node: Node) -> Result<(), ErrorKind> {
        let at = Position { cell: node.cell, index: self.table.index(node.cell), cost: node.cost };
        let entry = self.table.entry(at.index)?;
        let (straights, diagonals) = successors(node, entry);
        for direction in straights.and(entry.jumps()).iter() {
            self.go_straight(at, direction, entry.jump(direction))?;
        }
        for direction in diagonals.and(entry.diagonals()).iter() {
            self.scan_diagonal(at, direction)?;
        }
        if at.cell.row == self.target.row || at.cell.col == self.target.col {
            self.approach_target(at)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn scan_diagonal(&mut self, from: Position, first: Direction) -> Result<(), ErrorKind> {
        let (second, step) = (first.turned(1), Step::diagonal(first));
        let offset = self.table.offset(first).wrapping_add(self.table.offset(second));
        let (rows, cols) = displacement(from.cell, self.target);
        // If the target is not ahead, this is 0 or negative, and wraps round to more than
        // `MAX_JUMP`.
        let until_level = (rows * step.0).min(cols * step.1).cast_unsigned();
        let most = until_level.wrapping_sub(1).min(MAX_JUMP - 1) + 1;
        let sides = Directions::only(first).or(Directions::only(second));
        let after = |moves: u32| Position {
            cell: step.from(from.cell, moves),
            index: from.index.wrapping_add(offset.wrapping_mul(moves as usize)),
            cost: from.cost + Cost::from(moves) * DIAGONAL,
        };
        let mut index = from.index;
        for moves in 1..most {
            index = index.wrapping_add(offset);
            let entry = self.table.entry(index)?;
            if entry.only_continues_diagonal(first) {
                continue;
            }
            for direction in sides.and(entry.jumps()).iter() {
                self.go_straight(after(moves), direction, entry.jump(direction))?;
            }
            if !entry.diagonals().contains(first) {
                return Ok(());
            }
        }
        self.open(after(most))
    }

    /// Jumps toward a target in the same row or column. The precomputed jumps do not stop at the
    /// target, so this case is separate.
    fn approach_target(&mut self, from: Position) -> Result<(), ErrorKind> {
        let (rows, cols) = displacement(from.cell, self.target);
        let (direction, moves) =
            (main_direction((rows, cols)), (rows + cols).unsigned_abs().min(MAX_JUMP));
        let mut index = from.index;
        for _ in 0..moves {
            if !self.table.entry(index)?.straights().contains(direction) {
                return Ok(());
            }
            index = index.wrapping_add(self.table.offset(direction));
        }
        self.go_straight(from, direction, moves)
    }

    #[inline(always)]
    fn go_straight(
        &mut self,
        from: Position,
        direction: Direction,
        moves: u32,
    ) -> Result<(), ErrorKind> {
        self.open(Position {
            cell: Step::straight(direction).from(from.cell, moves),
            index: from
                .index
                .wrapping_add(self.table.offset(direction).wrapping_mul(moves as usize)),
            cost: from.cost + Cost::from(moves) * STRAIGHT,
        })
    }

    #[inline(always)]
    fn open(&mut self, Position { cell, index, cost }: Position) -> Result<(), ErrorKind> {
        let (node, target) = (Node { cost, cell, parent: self.parent }, self.target);
        self.frontier.relax(index, node, || octile_distance(cell, target))
    }
}
