//! The motion model, stated plainly: an oracle for the least time, and a check of a run's moves.

use crate::world::World;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use tryback::mouse::{MoveKind::*, *};

/// A half step in each of the eight headings.
const STEPS: [(i8, i8); 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// `x`, `y` and the heading of a [`Waypoint`].
type Point = (u8, u8, u8);

fn centre(Pose { place, heading }: Pose) -> Point {
    (2 * place.x + 1, 2 * place.y + 1, 2 * heading as u8)
}

/// The cell whose centre this is.
fn cell_at((x, y, _): Point) -> Option<Place> {
    (x % 2 == 1 && y % 2 == 1).then_some(Place::new(x / 2, y / 2))
}

pub struct Model<'a> {
    pub world: &'a World,
    pub targets: &'a [Place],
    pub motion: Motion,
}

impl Model<'_> {
    fn trapezoid(&self, cells: f64, acceleration: u16, top: u16) -> u32 {
        let [size, ends, acceleration, top] =
            [self.motion.cell_size, self.motion.turn_speed, acceleration, top].map(f64::from);
        let (mm, reach) = (cells * size, (top * top - ends * ends) / acceleration);
        let seconds = if mm < reach {
            2.0 * ((ends * ends + acceleration * mm).sqrt() - ends) / acceleration
        } else {
            2.0 * (top - ends) / acceleration + (mm - reach) / top
        };
        // The small term makes an exact half round up, whatever the floating-point error.
        (1000.0 * seconds + 1e-9).round() as u32
    }

    /// Takes a half step, unless that meets a post or a wall, turns back at a side, or leaves a target.
    fn step(&self, from @ (x, y, _): Point, heading: u8) -> Option<Point> {
        let (dx, dy) = STEPS[usize::from(heading)];
        let to @ (to_x, to_y, _) = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy), heading);
        let cell = Place::new(x.min(to_x) / 2, y.min(to_y) / 2);
        let (last_dx, last_dy) = STEPS[usize::from(from.2)];
        if (x % 2 == 0 && dx != last_dx) || (y % 2 == 0 && dy != last_dy) {
            return None;
        }
        let is_clear = match (to_x % 2, to_y % 2) {
            (1, 1) => return cell_at(from).is_none().then_some(to),
            (0, 0) => false,
            _ if cell_at(from).is_some() && heading % 2 == 1 => false,
            (0, _) => self.is_open(cell, if dx > 0 { Heading::East } else { Heading::West }),
            _ => self.is_open(cell, if dy > 0 { Heading::North } else { Heading::South }),
        };
        (is_clear && !self.targets.contains(&cell)).then_some(to)
    }

    fn is_open(&self, place: Place, heading: Heading) -> bool {
        self.world.side(Pose { place, heading }) == Reading::Open
    }

    /// Where a move ends and how long it takes, if the robot can make it from here.
    fn drive(&self, from: Point, kind: MoveKind, turn: i8, steps: u8) -> Option<(Point, u32)> {
        let (motion, is_aslant, in_centre) =
            (self.motion, from.2 % 2 == 1, cell_at(from).is_some());
        let half_cells = f64::from(steps) / 2.0;
        // The heading of each half step, in eighths from the first heading, for a turn to the right.
        let (is_allowed, eighths, shape, time): (_, i8, &[i8], u32) = match kind {
            Spin => return None,
            Straight => {
                let time = self.trapezoid(half_cells, motion.acceleration, motion.top_speed);
                (
                    !is_aslant && (steps.is_multiple_of(2) || !motion.diagonals),
                    0,
                    &[0; 64][..steps.into()],
                    time,
                )
            }
            Diagonal => {
                let (acceleration, top) = (motion.diagonal_acceleration, motion.diagonal_top_speed);
                let time = self.trapezoid(half_cells * 2_f64.sqrt(), acceleration, top);
                (is_aslant, 0, &[0; 64][..steps.into()], time)
            }
            Small90 => (!motion.diagonals && !in_centre, 2, &[1], motion.turn_small_90.into()),
            Large90 => (in_centre, 2, &[0, 1, 2], motion.turn_90.into()),
            Turn180 => (in_centre, 4, &[0, 1, 3, 4], motion.turn_180.into()),
            In45 => (motion.diagonals && in_centre, 1, &[0, 1], motion.turn_45.into()),
            In135 => (motion.diagonals && in_centre, 3, &[0, 1, 3], motion.turn_135.into()),
            Out45 => (is_aslant, 1, &[0, 1], motion.turn_45.into()),
            Out135 => (is_aslant, 3, &[0, 2, 3], motion.turn_135.into()),
            V90 => (is_aslant, 2, &[0, 2], motion.turn_v90.into()),
        };
        if !is_allowed || turn.abs() != eighths || shape.is_empty() {
            return None;
        }
        let heading = |eighths: i8| from.2.wrapping_add_signed(eighths) % 8;
        let (x, y, _) =
            shape.iter().try_fold(from, |at, &by| self.step(at, heading(by * turn.signum())))?;
        Some(((x, y, heading(turn)), time))
    }

    fn is_finish(&self, at: Point) -> bool {
        cell_at(at).is_some_and(|place| self.targets.contains(&place))
    }

    /// Dijkstra's search over every point and heading.
    pub fn least_time(&self, from: Pose) -> Option<u32> {
        let spin = |heading| if heading == from.heading { 0 } else { self.motion.spin.into() };
        let starts = Heading::ALL.map(|way| Reverse((spin(way), centre(from.facing(way)))));
        let (mut queue, mut seen) = (BinaryHeap::from(starts), HashSet::new());
        while let Some(Reverse((time, at))) = queue.pop() {
            if self.is_finish(at) {
                return Some(time);
            }
            if !seen.insert(at) {
                continue;
            }
            let turns = [(Small90, 2), (Large90, 2), (Turn180, 4), (In45, 1), (In135, 3)];
            let turns = turns.into_iter().chain([(Out45, 1), (Out135, 3), (V90, 2)]);
            let turns =
                turns.flat_map(|(kind, by)| [by, -by].map(|by| self.drive(at, kind, by, 0)));
            let (kind, stride) = if at.2 % 2 == 1 {
                (Diagonal, 1)
            } else {
                (Straight, 1 + u8::from(self.motion.diagonals))
            };
            let straights = (1..).map_while(|n| self.drive(at, kind, 0, n * stride));
            queue.extend(turns.flatten().chain(straights).map(|(to, ms)| Reverse((time + ms, to))));
        }
        None
    }

    /// Drives the moves in the true maze, and returns their total time.
    pub fn check(&self, from: Pose, moves: &[Move]) -> u32 {
        let mut at = centre(from);
        for (i, next @ &Move { kind, turn, steps, milliseconds, end }) in moves.iter().enumerate() {
            let (to, time) = match kind {
                Spin if i == 0 && turn % 2 == 0 && turn != 0 => {
                    ((at.0, at.1, at.2.wrapping_add_signed(turn) % 8), self.motion.spin.into())
                }
                _ => self
                    .drive(at, kind, turn, steps)
                    .unwrap_or_else(|| panic!("{next:?} at {at:?}")),
            };
            assert_eq!((end.x, end.y, end.heading), to, "{next:?}");
            // A straight takes the time of its parts where they round to less.
            let rounding = time.checked_sub(milliseconds.into());
            assert!(rounding.is_some_and(|ms| ms <= u32::from(steps) / 2), "{next:?}: {time}");
            assert!(steps == 0 || i == 0 || moves[i - 1].kind != kind, "two straights in line");
            at = to;
        }
        assert!(self.is_finish(at));
        moves.iter().map(|next| u32::from(next.milliseconds)).sum()
    }
}
