//! A simulated robot that follows the mouse's advice.

use super::route::{Plan, Route};
use super::true_maze::TrueMaze;
use crate::{exit, exit::Ending, job::Job};
use anyhow::{Result, bail, ensure};
use tryback::Random;
use tryback::mouse::{Advice, Costs, Motion, Mouse32, Place, Pose};

pub fn unreachable_goal() -> Ending {
    Ending::NoSolution(Some("the goal cannot be reached".into()))
}

/// A run that has ended in a proof.
pub struct Exploration {
    pub mouse: Mouse32,
    /// The cells driven up to the goal, and in all.
    to_goal: u64,
    driven: u64,
}

impl Exploration {
    pub fn run(
        job: &mut Job,
        maze: &TrueMaze,
        motion: Option<&Motion>,
        phantoms: f64,
        trace: bool,
    ) -> Result<Self> {
        ensure!(
            (0.0..=10.0).contains(&phantoms),
            "--phantoms is {phantoms}, but must be from 0 to 10"
        );
        let (mut mouse, mut pose) = (maze.mouse(), maze.start());
        let mut planner = motion.map(super::route::speed_planner).transpose()?;
        let mut random = Random::new(job.seed());
        let (mut driven, mut to_goal) = (0_u64, None);
        loop {
            job.check()?;
            if maze.is_goal(pose.place) {
                to_goal.get_or_insert(driven);
            }
            mouse.sense(pose, maze.readings(pose, phantoms / 100.0, &mut random))?;
            let advice = match &mut planner {
                Some(planner) => mouse.explore_fastest(pose, planner)?,
                None => mouse.explore(pose)?,
            };
            let (event, next) = match advice.ok_or_else(unreachable_goal)? {
                Advice::Go(way) if !maze.is_open(pose.facing(way)) => {
                    bail!("the mouse has crashed")
                }
                Advice::Go(way) => ("go", pose.moved(way)),
                Advice::Look(way) => ("look", pose.facing(way)),
                Advice::Arrived | Advice::Proven { .. } => break,
            };
            if trace {
                print_event(job, event, pose.facing(next.heading));
            }
            (driven, pose) = (driven + u64::from(next.place != pose.place), next);
        }
        Ok(Self { mouse, to_goal: to_goal.expect("the mouse has been in the goal"), driven })
    }

    /// Prints the result, where `ideal` is the route that a mouse which knew every wall would plan.
    /// Returns the route that has been proven: the speed run if there is one, or else the shortest.
    pub fn report(
        self,
        job: &mut Job,
        maze: &TrueMaze,
        fastest: Route,
        ideal: Route,
    ) -> Result<Route> {
        let Self { mut mouse, to_goal, driven } = self;
        let shortest_in = |mouse: &mut Mouse32| -> Result<Route> {
            let route = Route::cheapest(mouse, maze.start(), Costs::new(1, 0))?;
            Ok(route.expect("the mouse has proven a route"))
        };
        let shortest = shortest_in(&mut mouse)?;
        let (moves, truth) = (shortest.moves(), shortest_in(&mut maze.informed_mouse()?)?.moves());
        if truth < moves {
            exit::say(format_args!("note: a phantom wall has hidden a route of {truth} moves"));
        }
        let time = fastest.milliseconds();
        if let Some(truth) = ideal.milliseconds().filter(|&truth| Some(truth) < time) {
            exit::say(format_args!("note: a phantom wall has hidden a run of {truth} ms"));
        }
        if job.common.json {
            let (path, fastest) = (shortest.json_path(), fastest.json());
            let time = time.map_or(String::new(), |time| format!(r#","milliseconds":{time}"#));
            let run = format!(r#""to_goal":{to_goal},"driven":{driven}{time}"#);
            writeln!(job.out, r#"{{"moves":{moves},"path":{path},{run},"fastest":{fastest}}}"#);
        } else {
            writeln!(job.out, "moves: {moves}");
            writeln!(job.out, "driven: {to_goal} to the goal, {driven} to the proof");
            let label = if time.is_some() { "fastest" } else { "fastest known" };
            writeln!(job.out, "{label}: {fastest}");
        }
        Ok(if matches!(fastest.plan, Plan::SpeedRun { .. }) { fastest } else { shortest })
    }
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
