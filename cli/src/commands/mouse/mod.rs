//! `tryback mouse`.

mod curves;
mod explore;
mod figures;
mod route;
mod true_maze;

use crate::commands::maze::draw::{self, Drawing};
use crate::{args, job::Job, readers};
use anyhow::{Context, Result};
use explore::{Exploration, unreachable_goal};
use figures::Figures;
use route::{Plan, Route};
use std::path::PathBuf;
use true_maze::TrueMaze;
use tryback::Cell;
use tryback::mouse::{Costs, Mouse32, Place};

const EXAMPLES: &str = "\
Examples:
  tryback mouse explore apec2017.txt
  tryback mouse explore apec2017.txt --phantoms 1 --seed 7 --trace
  tryback mouse explore half-size.txt --motion diagonal --to 17,13 --to 18,13
  tryback mouse plan apec2017.txt --motion diagonal --top-speed 2500 --svg run.svg
  tryback mouse plan apec2017.maz --straight 180 --turn 250 --run-up 2 --cruise 90

A cell is written X,Y, counting from 0 at the bottom left. The mouse starts facing north.";

/// Simulate a micromouse in a maze of up to 32 by 32 cells
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Explore the maze with three wall sensors until the shortest route is proven; with --motion,
    /// until the fastest route is proven
    #[command(after_help = EXAMPLES)]
    Explore {
        #[command(flatten)]
        contest: Contest,
        /// The chance, up to 10%, that a sensor reports a wall where there is none; --seed chooses
        /// which readings are wrong
        #[arg(long, value_name = "PERCENT", default_value_t = 0.0)]
        phantoms: f64,
        /// Print each move, and each turn that the mouse makes to look at a wall
        #[arg(long)]
        trace: bool,
    },
    /// Plan the fastest route for a mouse that already knows every wall
    #[command(after_help = EXAMPLES)]
    Plan(Contest),
}

#[derive(clap::Args)]
struct Contest {
    /// A maze in any format that `tryback maze` reads [default: standard input]
    file: Option<PathBuf>,
    /// A cell of the goal; repeat the option for more [default: those in the file, else the centre
    /// in micromouse files]
    #[arg(long, value_name = "X,Y", value_parser = place)]
    to: Vec<Place>,
    /// The cost of driving one cell, from 1 to 1000
    #[arg(long, conflicts_with = "motion", value_name = "COST", default_value_t = 1)]
    straight: u16,
    /// The cost of a quarter turn, up to 1000
    #[arg(long, conflicts_with = "motion", value_name = "COST", default_value_t = 3)]
    turn: u16,
    /// The number of cells that the mouse needs to reach full speed on a straight
    #[arg(long, conflicts_with = "motion", value_name = "CELLS", requires = "cruise")]
    run_up: Option<u16>,
    /// The cost of each cell at full speed, after the run-up
    #[arg(long, conflicts_with = "motion", value_name = "COST", requires = "run_up", value_parser = clap::value_parser!(u16).range(1..))]
    cruise: Option<u16>,
    /// Also draw the route in an SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    figures: Figures,
}

/// A cell as `X,Y`.
fn place(text: &str) -> Result<Place> {
    let narrow = |Cell { row, col }| Some(Place::new(row.try_into().ok()?, col.try_into().ok()?));
    args::cell(text).ok().and_then(narrow).context("write a cell as X,Y, each from 0 to 31")
}

impl Args {
    pub fn run(self, job: &mut Job) -> Result<()> {
        job.refuse_shards("a mouse's run")?;
        let (Action::Explore { contest, .. } | Action::Plan(contest)) = &self.action;
        let motion = contest.figures.motion()?;
        let mut file = readers::maze::load(contest.file.as_deref(), 1)?;
        let maze = TrueMaze::new(&mut file, &contest.to)?;
        let (run_up, cruise) = (contest.run_up.unwrap_or(0), contest.cruise.unwrap_or(0));
        let costs = Costs { straight: contest.straight, turn: contest.turn, run_up, cruise };
        let plan = |mouse: &mut Mouse32| match &motion {
            Some(motion) => Route::fastest(mouse, maze.start(), motion),
            None => Route::cheapest(mouse, maze.start(), costs),
        };
        let ideal = plan(&mut maze.informed_mouse()?)?;

        let route = match self.action {
            Action::Explore { phantoms, trace, .. } => {
                let mut run = Exploration::run(job, &maze, motion.as_ref(), phantoms, trace)?;
                let fastest = plan(&mut run.mouse)?.expect("the mouse has proven a route");
                run.report(job, &maze, fastest, ideal.expect("the maze has that route"))?
            }
            Action::Plan(_) => {
                let route = ideal.ok_or_else(unreachable_goal)?;
                if job.common.json {
                    writeln!(job.out, "{}", route.json());
                } else {
                    writeln!(job.out, "moves: {}\nfastest: {route}", route.moves());
                }
                route
            }
        };
        let cells = Vec::from_iter(route.path.iter().map(|&place| maze.cell(place)));
        if !job.common.json {
            Drawing::new(maze.maze).print(&cells, &mut job.out);
        }
        match (&contest.svg, &route.plan) {
            (None, _) => Ok(()),
            (Some(file), Plan::Legs { .. }) => draw::svg(maze.maze, &cells, file),
            (Some(file), Plan::SpeedRun { moves, .. }) => curves::svg(&maze, moves, file),
        }
    }
}
