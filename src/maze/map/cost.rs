//! Lengths as integers, which compare exactly as the real lengths do.
//!
//! A path of `a` straight and `b` diagonal moves has length `a + b√2`, and cost
//! `a·STRAIGHT + b·DIAGONAL`. The ratio of the two constants is a convergent of √2, so no fraction
//! with a denominator below `STRAIGHT` lies between it and √2. Two costs therefore compare as their
//! lengths do whenever the numbers of diagonals differ by less than `STRAIGHT`.
//!
//! Each diagonal of a shortest path passes two open cells that the path does not use, and that no
//! other diagonal passes. So `a + 3b` is below the number of cells, which is below 2³². That keeps
//! `b` below `STRAIGHT`, and the cost within 64 bits, in a maze of any size.

use crate::Cell;

/// A length in units of 1 / `STRAIGHT`.
pub(super) type Cost = u64;

pub(super) const STRAIGHT: Cost = 3_166_815_962;
pub(super) const DIAGONAL: Cost = 4_478_554_083;

const _: () = {
    // Solutions of Pell's equation are the convergents.
    assert!((DIAGONAL as u128).pow(2) == 2 * (STRAIGHT as u128).pow(2) + 1);
    assert!(STRAIGHT > (1 << 32) / 3);
    // No overflow for the longest path, plus the heuristic estimate and one more jump.
    assert!(STRAIGHT.checked_mul((1 << 32) + (1 << 18)).is_some());
};

/// The cost of the shortest path between two cells if nothing is in the way.
#[inline(always)]
pub(super) fn octile_distance(from: Cell, to: Cell) -> Cost {
    let rows = Cost::from(from.row).abs_diff(to.row.into());
    let cols = Cost::from(from.col).abs_diff(to.col.into());
    rows.max(cols) * STRAIGHT + rows.min(cols) * (DIAGONAL - STRAIGHT)
}

/// The numbers of straight and of diagonal moves in a shortest path that has this cost.
pub(super) const fn moves(cost: Cost) -> (u32, u32) {
    // Modulo `STRAIGHT`, the cost is `b·DIAGONAL`, and `DIAGONAL` is its own inverse.
    let diagonals = cost % STRAIGHT * (DIAGONAL % STRAIGHT) % STRAIGHT;
    (((cost - diagonals * DIAGONAL) / STRAIGHT) as u32, diagonals as u32)
}
