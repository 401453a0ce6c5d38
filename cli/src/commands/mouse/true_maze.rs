//! The true maze around a simulated mouse, in the mouse's coordinates.

use crate::readers::maze::MazeFile;
use anyhow::{Context, Result};
use tryback::mouse::{Heading, Mouse32, Place, Pose, Reading};
use tryback::{Cell, Random, maze::Grid};

pub struct TrueMaze<'a> {
    pub maze: &'a MazeFile,
    grid: Grid<'a>,
    /// A mouse that knows only the size, the start and the goal.
    blank_mouse: Mouse32,
}

fn cell(rows: u16, place: Place) -> Cell {
    Cell::new(rows - 1 - u16::from(place.y), place.x.into())
}

impl<'a> TrueMaze<'a> {
    /// Makes the cells of `goal`, if there are any, the goal in place of the file's own.
    pub fn new(maze: &'a mut MazeFile, goal: &[Place]) -> Result<Self> {
        let (rows, cols) = (maze.grid().rows(), maze.grid().cols());
        let blank_mouse = Mouse32::with_size(cols.into(), rows.into())?;
        if !goal.is_empty() {
            blank_mouse.clone().set_goal(goal).context("--to")?;
            maze.goals = goal.iter().map(|&place| cell(rows, place)).collect();
        }
        let maze = &*maze;
        let mut this = Self { maze, grid: maze.grid(), blank_mouse };
        let goal = Vec::from_iter(maze.goals.iter().map(|&cell| this.place(cell)));
        this.blank_mouse.set_goal(&goal)?;
        this.blank_mouse.set_start(this.place(maze.start))?;
        Ok(this)
    }

    fn place(&self, cell: Cell) -> Place {
        Place::new(cell.col as u8, (self.grid.rows() - 1 - cell.row) as u8)
    }

    pub fn cell(&self, place: Place) -> Cell {
        cell(self.grid.rows(), place)
    }

    pub fn start(&self) -> Pose {
        Pose { place: self.place(self.maze.start), heading: Heading::North }
    }

    pub fn is_goal(&self, place: Place) -> bool {
        self.maze.goals.contains(&self.cell(place))
    }

    pub fn is_open(&self, side: Pose) -> bool {
        let cell = self.cell(side.place);
        self.grid.is_open(cell) && self.grid.passage(cell, side.heading).is_some()
    }

    fn side(&self, side: Pose) -> Reading {
        if self.is_open(side) { Reading::Open } else { Reading::Wall }
    }

    /// What the sensors say to the left, ahead and to the right, if each has this chance of seeing
    /// a wall where there is none.
    pub fn readings(&self, pose: Pose, phantoms: f64, random: &mut Random) -> [Reading; 3] {
        [3, 0, 1].map(|turns| {
            let is_phantom = (random.bits() as f64) < phantoms * u64::MAX as f64;
            if is_phantom {
                Reading::Wall
            } else {
                self.side(pose.facing(pose.heading.turned(turns)))
            }
        })
    }

    pub fn mouse(&self) -> Mouse32 {
        self.blank_mouse.clone()
    }

    /// A mouse that knows every wall.
    pub fn informed_mouse(&self) -> Result<Mouse32> {
        let mut mouse = self.mouse();
        for place in mouse.map().places() {
            for side in [Heading::North, Heading::East].map(|heading| Pose { place, heading }) {
                mouse.set_side(side, self.side(side))?;
            }
        }
        Ok(mouse)
    }
}
