//! A robot's motion parameters, and the time that it takes to drive a straight.

use crate::{Error, ErrorKind};

/// The longest that a turn or a spin may take, in milliseconds.
const MAX_TURN: u16 = 10_000;
const MAX_CELL: u16 = 1000;

/// The motion parameters of a robot in a speed run. Lengths are in mm, speeds in mm/s,
/// accelerations in mm/s², and the times of turns in milliseconds, from 1 to 10,000.
///
/// Every straight begins and ends at `turn_speed`, and is as fast as the robot can drive in
/// between.
///
/// ```
/// use tryback::mouse::Motion;
///
/// let mine = Motion { top_speed: 2500, turn_90: 300, ..Motion::DIAGONAL };
/// assert_eq!(mine.check(), Ok(()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    /// Whether the robot drives diagonals. One that does never makes the small 90° turn. One that
    /// does not makes only the two 90° turns and the 180° turn.
    pub diagonals: bool,
    /// The side of a cell, up to 1,000: 90 in a half-size maze and 180 in a classic one.
    pub cell_size: u16,
    /// The speed in every turn.
    pub turn_speed: u16,
    /// The acceleration and deceleration parallel to the walls.
    pub acceleration: u16,
    /// The maximum speed parallel to the walls.
    pub top_speed: u16,
    /// The acceleration and deceleration on a diagonal.
    pub diagonal_acceleration: u16,
    /// The maximum speed on a diagonal.
    pub diagonal_top_speed: u16,
    /// The time of a 45° turn into or out of a diagonal.
    pub turn_45: u16,
    /// The time of the large 90° turn, from the centre of one cell to the centre of another.
    pub turn_90: u16,
    /// The time of a 135° turn into or out of a diagonal.
    pub turn_135: u16,
    /// The time of a 180° turn, from the centre of a cell to the centre of the one beside it.
    pub turn_180: u16,
    /// The time of a 90° turn round a post, from one diagonal to another.
    pub turn_v90: u16,
    /// The time of the small 90° turn, from one side of a cell to the next.
    pub turn_small_90: u16,
    /// The time of a turn on the spot before the run, whatever the angle. This may be 0.
    pub spin: u16,
}

impl Motion {
    /// A half-size contest robot that drives diagonals.
    pub const DIAGONAL: Self = Self {
        diagonals: true,
        cell_size: 90,
        turn_speed: 420,
        acceleration: 4200,
        top_speed: 1500,
        diagonal_acceleration: 3600,
        diagonal_top_speed: 1200,
        turn_45: 249,
        turn_90: 375,
        turn_135: 465,
        turn_180: 563,
        turn_v90: 388,
        turn_small_90: 287,
        spin: 300,
    };

    /// The same robot without diagonals.
    pub const ORTHOGONAL: Self = Self { diagonals: false, ..Self::DIAGONAL };

    /// Checks each parameter that this kind of robot uses. The longest straight of a 32 by 32 maze
    /// must take less than 65 seconds.
    pub fn check(&self) -> Result<(), Error> {
        macro_rules! check {
            ($name:literal, $value:expr, $least:expr, $most:expr) => {
                if !($least..=$most).contains(&$value) {
                    let template = concat!($name, " is #, but must be from # to #");
                    let values = [u32::from($value), $least.into(), $most.into()];
                    return Err(Error::new(ErrorKind::OutOfRange, template, values));
                }
            };
        }
        let (one, most) = (1_u16, u16::MAX);
        check!("the size of a cell", self.cell_size, one, MAX_CELL);
        check!("the turning speed", self.turn_speed, one, most);
        check!("the acceleration", self.acceleration, one, most);
        check!("the top speed", self.top_speed, self.turn_speed, most);
        check!("the time of a 90-degree turn", self.turn_90, one, MAX_TURN);
        check!("the time of a 180-degree turn", self.turn_180, one, MAX_TURN);
        check!("the time of a spin", self.spin, 0_u16, MAX_TURN);
        if self.diagonals {
            check!("the diagonal acceleration", self.diagonal_acceleration, one, most);
            check!("the diagonal top speed", self.diagonal_top_speed, self.turn_speed, most);
            check!("the time of a 45-degree turn", self.turn_45, one, MAX_TURN);
            check!("the time of a 135-degree turn", self.turn_135, one, MAX_TURN);
            check!("the time of a V90 turn", self.turn_v90, one, MAX_TURN);
        } else {
            check!("the time of a small 90-degree turn", self.turn_small_90, one, MAX_TURN);
        }
        if self.straight_time(63) == most || (self.diagonals && self.diagonal_time(63) == most) {
            let template = "the robot is too slow: it needs over 65 s to cross 32 cells of # mm";
            return Err(Error::new(ErrorKind::OutOfRange, template, [self.cell_size.into()]));
        }
        Ok(())
    }

    /// The milliseconds for a straight along the grid.
    pub(super) fn straight_time(&self, half_cells: u32) -> u16 {
        self.trapezoid(half_cells * (SCALE / 2), self.acceleration, self.top_speed)
    }

    /// The milliseconds for a diagonal, whose steps each join the midpoints of two sides of a cell.
    pub(super) fn diagonal_time(&self, steps: u32) -> u16 {
        const STEP: u32 = (SCALE as f64 * core::f64::consts::FRAC_1_SQRT_2) as u32;
        self.trapezoid(steps * STEP, self.diagonal_acceleration, self.diagonal_top_speed)
    }

    /// The time to drive `length / SCALE` cells, rounded to the nearest millisecond.
    ///
    /// With acceleration `a`, speed `v` at both ends and a peak of `v + gain`, a robot covers
    /// `t × (v + gain) − gain² / a` in the time `t`. Bisection on `t` needs no division and no
    /// floating point, so the result is the same on every processor.
    fn trapezoid(&self, length: u32, acceleration: u16, top_speed: u16) -> u16 {
        let acceleration = u64::from(acceleration);
        let wanted = u64::from(length) * u64::from(self.cell_size) * acceleration;
        let [ends, top] = [self.turn_speed, top_speed].map(|v| u64::from(v) * SPEED_SCALE);
        let mut time = 0;
        for bit in (0..u16::BITS).rev() {
            // The time rounds to `trial` or more if the robot has not arrived half a ms before
            // then.
            let trial = time | 1 << bit;
            let unlimited_gain = acceleration * (2 * u64::from(trial) - 1);
            let gain = unlimited_gain.min(top - ends);
            if 2 * unlimited_gain * (ends + gain) - gain * gain <= wanted {
                time = trial;
            }
        }
        time
    }
}

/// Speeds are in units of 1/4000 mm/s, so that accelerating for half of `h` half-milliseconds gains
/// exactly `a × h`.
const SPEED_SCALE: u64 = 4000;
/// The matching scale for lengths.
const SCALE: u32 = (SPEED_SCALE * SPEED_SCALE) as u32;
