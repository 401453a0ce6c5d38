//! Prints paths in the form that the options ask for.

use super::draw::{self, Drawing};
use crate::{args::Listing, job::Job, readers::maze::MazeFile};
use anyhow::Result;
use std::cell::OnceCell;
use tryback::Cell;
use tryback::maze::{self, Moves, Puzzle};

/// How to print a path. By default it is drawn on the maze.
#[derive(clap::Args)]
pub struct Form {
    /// Print a path as one line of cells
    #[arg(long, conflicts_with_all = ["matrix", "count"])]
    path: bool,
    /// Print a path as a matrix, with 1 on the path and 0 elsewhere
    #[arg(long, conflicts_with = "count")]
    matrix: bool,
}

pub struct Printer<'a> {
    form: &'a Form,
    listing: &'a Listing,
    maze: &'a MazeFile,
    puzzle: &'a Puzzle<'a>,
    drawing: OnceCell<Drawing>,
}

impl<'a> Printer<'a> {
    pub fn new(
        form: &'a Form,
        listing: &'a Listing,
        maze: &'a MazeFile,
        puzzle: &'a Puzzle,
    ) -> Self {
        Self { form, listing, maze, puzzle, drawing: OnceCell::new() }
    }

    pub fn print(&self, job: &mut Job, path: &[Cell]) -> Result<()> {
        if let Some(file) = &self.listing.svg {
            draw::svg(self.maze, path, file)?;
        }
        let (out, moves, cols) = (&mut job.out, path.len() - 1, self.puzzle.grid.cols().into());
        if job.common.json {
            out.text(r#"{"path":["#);
            out.cells(path.iter().copied(), true);
            write!(out, r#"],"moves":{moves},"length":{}"#, maze::length(path));
            if self.form.matrix {
                out.text(r#","matrix":"#);
                out.matrix(&self.matrix(path)?, cols, true);
            }
            out.text("}\n");
        } else if self.form.path {
            out.cells(path.iter().copied(), false);
            out.text("\n");
        } else {
            if self.form.matrix {
                out.matrix(&self.matrix(path)?, cols, false);
            } else {
                match self.puzzle.moves {
                    Moves::Four => writeln!(out, "moves: {moves}"),
                    Moves::Eight => {
                        writeln!(out, "moves: {moves}, length: {:.3}", maze::length(path))
                    }
                }
                self.drawing.get_or_init(|| Drawing::new(self.maze)).print(path, out);
            }
            out.text(if self.listing.most() > 1 { "\n" } else { "" });
        }
        Ok(())
    }

    fn matrix(&self, path: &[Cell]) -> Result<Vec<u8>> {
        let grid = self.puzzle.grid;
        let mut marks = vec![0; grid.cells().len()];
        maze::matrix(path.iter().copied(), grid.rows().into(), grid.cols().into(), &mut marks)?;
        Ok(marks)
    }
}
