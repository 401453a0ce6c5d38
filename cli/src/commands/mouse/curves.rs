//! Draws a speed run, with a Bézier curve for each turn.

use super::true_maze::TrueMaze;
use crate::commands::maze::draw;
use anyhow::Result;
use std::f64::consts::FRAC_PI_4;
use std::fmt::Write;
use std::path::Path;
use tryback::mouse::{Move, MoveKind, Waypoint};

/// How far a turn's control points are from its beginning and its end, in cells. They are chosen to
/// keep the curve clear of the posts.
fn handles(kind: MoveKind) -> Option<(f64, f64)> {
    match kind {
        MoveKind::Spin | MoveKind::Straight | MoveKind::Diagonal => None,
        MoveKind::Small90 => Some((0.28, 0.28)),
        MoveKind::Large90 => Some((0.75, 0.75)),
        MoveKind::Turn180 => Some((1.3, 1.3)),
        MoveKind::In45 => Some((0.4, 0.5)),
        MoveKind::Out45 => Some((0.5, 0.4)),
        MoveKind::In135 => Some((1.1, 0.9)),
        MoveKind::Out135 => Some((0.9, 1.1)),
        MoveKind::V90 => Some((0.6, 0.6)),
    }
}

pub fn svg(maze: &TrueMaze, moves: &[Move], file: &Path) -> Result<()> {
    let rows = f64::from(maze.maze.grid().rows());
    let ahead = |Waypoint { x, y, heading }, cells: f64| {
        let (east, north) = (f64::from(heading) * FRAC_PI_4).sin_cos();
        let (x, y) = (f64::from(x) / 2.0 + cells * east, f64::from(y) / 2.0 + cells * north);
        format!("{x:.2},{:.2}", rows - y)
    };
    let mut from = Waypoint::from(maze.start());
    let mut data = format!("M{}", ahead(from, 0.0));
    for &Move { kind, end, .. } in moves {
        match handles(kind) {
            Some((first, last)) => write!(data, "C{} {} ", ahead(from, first), ahead(end, -last))?,
            None => data.push('L'),
        }
        data += &ahead(end, 0.0);
        from = end;
    }
    let mut picture = draw::picture(maze.maze)?;
    picture.curve(data, 0.16);
    picture.save(file)
}
