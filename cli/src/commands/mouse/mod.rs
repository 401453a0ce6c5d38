//! `tryback mouse`.

mod course;

use crate::commands::maze::draw::{self, Drawing};
use crate::{exit, exit::Ending, input, job::Job, readers};
use anyhow::{Result, bail, ensure};
use course::Course;
use serde_json::json;
use std::path::PathBuf;
use tryback::mouse::{Advice, Costs, Leg, Mouse32, Place, Pose, Target};
use tryback::{Random, Search};

const EXAMPLES: &str = "\
Examples:
  tryback mouse explore apec2017.txt
  tryback mouse explore apec2017.txt --phantoms 1 --seed 7 --trace
  tryback mouse plan apec2017.maz --straight 180 --turn 250 --run-up 2 --cruise 90

Cells are X,Y from 0 at the bottom left, and the mouse starts facing north.";

/// Simulate a micromouse in a maze of up to 32 by 32 cells
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Explore with three sensors until the shortest route is proven
    #[command(after_help = EXAMPLES)]
    Explore {
        #[command(flatten)]
        contest: Contest,
        /// The chance that a reading of an open side shows a wall, up to 10; --seed varies which
        #[arg(long, value_name = "PERCENT", default_value_t = 0.0)]
        phantoms: f64,
        /// Print each move and look
        #[arg(long)]
        trace: bool,
    },
    /// Plan the fastest route, knowing every wall
    #[command(after_help = EXAMPLES)]
    Plan(Contest),
}

#[derive(clap::Args)]
struct Contest {
    /// A maze in any format that `tryback maze` reads [default: standard input]
    file: Option<PathBuf>,
    /// The cost of driving one cell, from 1 to 1000
    #[arg(long, value_name = "COST", default_value_t = 1)]
    straight: u16,
    /// The cost of a quarter turn, up to 1000
    #[arg(long, value_name = "COST", default_value_t = 3)]
    turn: u16,
    /// The cells of a straight that pass before the mouse is up to speed
    #[arg(long, value_name = "CELLS", requires = "cruise")]
    run_up: Option<u16>,
    /// The cost of each cell after those
    #[arg(long, value_name = "COST", requires = "run_up", value_parser = clap::value_parser!(u16).range(1..))]
    cruise: Option<u16>,
    /// Also draw the route in an SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Args {
    pub fn run(self, job: &mut Job) -> Result<()> {
        job.refuse_shards("a mouse's run")?;
        let (Action::Explore { contest, .. } | Action::Plan(contest)) = &self.action;
        let maze = readers::maze::parse(input::read(contest.file.as_deref())?)?;
        let course = Course::new(&maze)?;
        let (run_up, cruise) = (contest.run_up.unwrap_or(0), contest.cruise.unwrap_or(0));
        let costs = Costs { straight: contest.straight, turn: contest.turn, run_up, cruise };
        let ideal = Route::plan(&mut course.wise_mouse()?, course.start(), costs)?;

        let route = match self.action {
            Action::Explore { phantoms, trace, .. } => {
                explore(job, &course, costs, phantoms, trace)?
            }
            Action::Plan(_) => {
                let route = ideal.ok_or_else(unreachable_goal)?;
                if job.common.json {
                    writeln!(job.out, "{}", route.json());
                } else {
                    writeln!(job.out, "moves: {}\nfastest: {}", route.moves(), route.words());
                }
                route
            }
        };
        let cells = Vec::from_iter(route.path.iter().map(|&place| course.cell(place)));
        if !job.common.json {
            Drawing::new(&maze).print(&cells, &mut job.out);
        }
        contest.svg.as_ref().map_or(Ok(()), |file| draw::svg(&maze, &cells, file))
    }
}

fn unreachable_goal() -> Ending {
    Ending::NoSolution(Some("the goal cannot be reached".into()))
}

/// Simulates a run and reports on it. Gives the route that the mouse has proven shortest.
fn explore(
    job: &mut Job,
    course: &Course,
    costs: Costs,
    phantoms: f64,
    trace: bool,
) -> Result<Route> {
    ensure!((0.0..=10.0).contains(&phantoms), "--phantoms is {phantoms}, but must be from 0 to 10");
    let (mut mouse, mut pose) = (course.mouse(), course.start());
    let mut random = Random::new(job.seed());
    let (mut driven, mut to_goal) = (0_u64, None);
    loop {
        job.check()?;
        if course.is_goal(pose.place) {
            to_goal.get_or_insert(driven);
        }
        mouse.sense(pose, course.readings(pose, phantoms / 100.0, &mut random))?;
        let (event, next) = match mouse.explore(pose)?.ok_or_else(unreachable_goal)? {
            Advice::Go(way) if !course.is_open(pose.facing(way)) => bail!("the mouse has crashed"),
            Advice::Go(way) => ("go", pose.moved(way)),
            Advice::Look(way) => ("look", pose.facing(way)),
            Advice::Arrived | Advice::Proven { .. } => break,
        };
        if trace {
            print_event(job, event, pose.facing(next.heading));
        }
        (driven, pose) = (driven + u64::from(next.place != pose.place), next);
    }

    let plan = |mouse: &mut Mouse32, costs| -> Result<Route> {
        Ok(Route::plan(mouse, course.start(), costs)?.expect("the mouse has proven a route"))
    };
    let (shortest, fastest) = (plan(&mut mouse, Costs::new(1, 0))?, plan(&mut mouse, costs)?);
    let (moves, to_goal) = (shortest.moves(), to_goal.expect("the mouse has been in the goal"));
    let truth = plan(&mut course.wise_mouse()?, Costs::new(1, 0))?.moves();
    if truth < moves {
        exit::say(format_args!("note: a phantom wall has hidden a route of {truth} moves"));
    }
    if job.common.json {
        let (path, fastest) = (shortest.json_path(), fastest.json());
        let run = format!(r#""to_goal":{to_goal},"driven":{driven}"#);
        writeln!(job.out, r#"{{"moves":{moves},"path":{path},{run},"fastest":{fastest}}}"#);
    } else {
        writeln!(job.out, "moves: {moves}");
        writeln!(job.out, "driven: {to_goal} to the goal, {driven} to the proof");
        writeln!(job.out, "fastest known: {}", fastest.words());
    }
    Ok(shortest)
}

fn print_event(job: &mut Job, event: &str, Pose { place, heading }: Pose) {
    let heading = format!("{heading:?}").to_lowercase();
    if job.common.json {
        let Place { x, y } = place;
        writeln!(job.out, r#"{{"event":"{event}","cell":[{x},{y}],"heading":"{heading}"}}"#);
    } else {
        writeln!(job.out, "{place} {event} {heading}");
    }
}

struct Route {
    cost: u32,
    legs: Vec<Leg>,
    path: Vec<Place>,
}

impl Route {
    fn plan(mouse: &mut Mouse32, start: Pose, costs: Costs) -> Result<Option<Self>> {
        let mut table = [[0; 32]; 32];
        let mut planner = mouse.plan(start, Target::Goal, costs, &mut table)?;
        planner.next_solution()?;
        Ok(planner.route().map(|route| {
            let (cost, legs, mut path) = (route.cost(), Vec::from_iter(route), vec![start.place]);
            for leg in &legs {
                (0..leg.cells).for_each(|_| path.push(path[path.len() - 1].beyond(leg.heading)));
            }
            Self { cost, legs, path }
        }))
    }

    fn moves(&self) -> usize {
        self.path.len() - 1
    }

    /// Such as `cost 9: F2 R F4`.
    fn words(&self) -> String {
        let leg = |&Leg { turn, cells, .. }: &Leg| {
            let turn = [" L", "", " R", " R R"][(turn + 1) as usize];
            format!("{turn} F{cells}")
        };
        format!("cost {}:{}", self.cost, String::from_iter(self.legs.iter().map(leg)))
    }

    fn json_path(&self) -> serde_json::Value {
        self.path.iter().map(|place| json!([place.x, place.y])).collect()
    }

    fn json(&self) -> serde_json::Value {
        let legs = self.legs.iter().map(|leg| json!({ "turn": leg.turn, "cells": leg.cells }));
        let legs = Vec::from_iter(legs);
        json!({ "moves": self.moves(), "cost": self.cost, "legs": legs, "path": self.json_path() })
    }
}
