//! A planned route, as text and as JSON.

use anyhow::Result;
use serde_json::{Value, json};
use std::fmt;
use tryback::Search;
use tryback::mouse::{Costs, Leg, Motion, Mouse32, Move, MoveKind, Place, Pose, Target};
use tryback::mouse::{SpeedPlanner, speed_table_len};

pub struct Route {
    /// Every cell, from the start to the goal.
    pub path: Vec<Place>,
    pub plan: Plan,
}

pub enum Plan {
    Legs { cost: u32, legs: Vec<Leg> },
    SpeedRun { milliseconds: u32, moves: Vec<Move> },
}

pub fn speed_planner(motion: &Motion) -> Result<SpeedPlanner<u16, 32, Vec<u16>>> {
    Ok(SpeedPlanner::new(motion, vec![0; speed_table_len(32, 32)])?)
}

impl Route {
    pub fn cheapest(mouse: &mut Mouse32, start: Pose, costs: Costs) -> Result<Option<Self>> {
        let mut table = [[0; 32]; 32];
        let mut planner = mouse.plan(start, Target::Goal, costs, &mut table)?;
        planner.next_solution()?;
        Ok(planner.route().map(|route| {
            let (cost, legs, mut path) = (route.cost(), Vec::from_iter(route), vec![start.place]);
            for leg in &legs {
                (0..leg.cells).for_each(|_| path.push(path[path.len() - 1].beyond(leg.heading)));
            }
            Self { path, plan: Plan::Legs { cost, legs } }
        }))
    }

    pub fn fastest(mouse: &mut Mouse32, start: Pose, motion: &Motion) -> Result<Option<Self>> {
        let mut planner = speed_planner(motion)?;
        mouse.plan_speed_run(start, Target::Goal, &mut planner)?;
        planner.next_solution()?;
        Ok(planner.speed_run().map(|run| Self {
            path: [start].into_iter().chain(run.path()).map(|pose| pose.place).collect(),
            plan: Plan::SpeedRun { milliseconds: run.milliseconds(), moves: run.collect() },
        }))
    }

    /// The length in cells.
    pub fn moves(&self) -> usize {
        self.path.len() - 1
    }

    pub fn milliseconds(&self) -> Option<u32> {
        match self.plan {
            Plan::Legs { .. } => None,
            Plan::SpeedRun { milliseconds, .. } => Some(milliseconds),
        }
    }

    pub fn json_path(&self) -> Value {
        self.path.iter().map(|place| json!([place.x, place.y])).collect()
    }

    pub fn json(&self) -> Value {
        let (length, path) = (self.moves(), self.json_path());
        match &self.plan {
            Plan::Legs { cost, legs } => {
                let legs = legs.iter().map(|leg| json!({ "turn": leg.turn, "cells": leg.cells }));
                json!({ "moves": length, "cost": cost, "legs": Value::from_iter(legs), "path": path })
            }
            Plan::SpeedRun { milliseconds, moves } => {
                let run = Value::from_iter(moves.iter().map(move_json));
                json!({ "moves": length, "milliseconds": milliseconds, "run": run, "path": path })
            }
        }
    }
}

fn move_json(&Move { kind, turn, steps, milliseconds, end }: &Move) -> Value {
    json!({
        "kind": kind.name().to_string_lossy(),
        "turn": turn,
        "steps": steps,
        "milliseconds": milliseconds,
        "x": end.x,
        "y": end.y,
        "heading": end.heading,
    })
}

/// Such as `cost 9: F2 R F4`, or `1203 ms: F2 R:in45 D3 L:out45`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.plan {
            Plan::Legs { cost, legs } => {
                write!(f, "cost {cost}:")?;
                legs.iter().try_for_each(|Leg { turn, cells, .. }| {
                    write!(f, "{} F{cells}", [" L", "", " R", " R R"][(turn + 1) as usize])
                })
            }
            Plan::SpeedRun { milliseconds, moves } => {
                write!(f, "{milliseconds} ms:")?;
                moves.iter().try_for_each(|next| write_move(f, next))
            }
        }
    }
}

fn write_move(f: &mut fmt::Formatter, &Move { kind, turn, steps, .. }: &Move) -> fmt::Result {
    let hand = if turn < 0 { 'L' } else { 'R' };
    match kind {
        MoveKind::Straight => write!(f, " F{}", f32::from(steps) / 2.0),
        MoveKind::Diagonal => write!(f, " D{steps}"),
        MoveKind::Spin => write!(f, " {hand}:spin{}", 45 * turn.unsigned_abs()),
        _ => write!(f, " {hand}:{}", kind.name().to_string_lossy()),
    }
}
