//! `tryback maze generate`.

use super::draw::{self, Drawing};
use crate::{args::Size, job::Job, readers::maze::MazeFile};
use anyhow::{Result, ensure};
use std::path::PathBuf;
use tryback::maze::{Generator, Layout};

/// The most cells. The drawing takes eight bytes for each, and must fit in a file that we read.
const MAX_CELLS: usize = 25_000_000;

/// Generate a maze that leads from the top left corner to the bottom right
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  tryback maze generate 12x20 --seed 7 --loops 10

Without --seed, each run generates a different maze.")]
pub struct Args {
    /// The size in cells, such as 12x20
    #[arg(value_name = "ROWSxCOLS")]
    size: Size,
    /// Remove this percentage of the remaining inner walls, so that there are several paths
    #[arg(long, value_name = "PERCENT", default_value_t = 0)]
    loops: u32,
    /// Make each wall a blocked cell, which nearly doubles the rows and the columns
    #[arg(long)]
    blocks: bool,
    /// Also draw the maze in an SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Args {
    pub fn run(self, job: &mut Job) -> Result<()> {
        job.refuse_shards("making a maze")?;
        let maze = self.generate(job)?;
        if let Some(file) = &self.svg {
            draw::svg(&maze, &[], file)?;
        }
        if job.common.json {
            let (grid, goal) = (maze.grid(), maze.goals[0]);
            write!(job.out, r#"{{"{}":"#, if self.blocks { "maze" } else { "walls" });
            job.out.matrix(grid.cells(), grid.cols().into(), true);
            writeln!(job.out, r#","start":[0,0],"goals":[[{},{}]]}}"#, goal.row, goal.col);
        } else {
            Drawing::new(&maze).print(&[], &mut job.out);
        }
        Ok(())
    }

    fn generate(&self, job: &mut Job) -> Result<MazeFile> {
        let Size { rows, cols } = self.size;
        let (height, width) = (usize::from(rows), usize::from(cols));
        let cells = height * width;
        ensure!(cells <= MAX_CELLS, "a new maze has at most {MAX_CELLS} cells, not {cells}");
        let seed = job.seed_or_random();
        let mut space = vec![0; Generator::words(rows, cols)];
        let mut generator = Generator::new(rows.into(), cols.into(), seed, self.loops, &mut space)?;
        job.next_solution(&mut generator)?;
        let grid = generator.grid().expect("the generator has finished");
        if self.blocks {
            let blocks = grid.walls_as_blocks().collect();
            MazeFile::new(2 * height - 1, 2 * width - 1, Layout::Blocks, blocks)
        } else {
            MazeFile::new(height, width, Layout::Walls, grid.cells().to_vec())
        }
    }
}
