//! The fastest speed run, and exploring until it is proven.

use crate::{common, motion_model::Model, world::World};
use std::collections::HashSet;
use tryback::mouse::{Heading::*, *};
use tryback::{ErrorKind, Random, prelude::*};

fn planner<I: Index, const N: usize>(motion: &Motion) -> SpeedPlanner<I, N, Vec<u16>> {
    SpeedPlanner::new(motion, vec![0x1234; speed_table_len(N as u8, N as u8)]).unwrap()
}

/// The default figures, or any others from a crawl to a sprint, with turns in no sensible order.
fn any_motion(random: &mut Random) -> Motion {
    let diagonals = random.below(2) == 0;
    let (slowest_turn, gain) = match random.below(4) {
        0 => return Motion { diagonals, ..Motion::DIAGONAL },
        1 => (10_000, 1),
        2 => (1000, 3000),
        _ => (100, 3000),
    };
    let mut up_to = |most| 1 + random.below(most) as u16;
    let turn_speed = 130 + up_to(800);
    Motion {
        diagonals,
        cell_size: 90 * up_to(2),
        turn_speed,
        acceleration: up_to(20_000),
        top_speed: turn_speed + up_to(gain) - 1,
        diagonal_acceleration: up_to(20_000),
        diagonal_top_speed: turn_speed + up_to(gain) - 1,
        turn_45: up_to(slowest_turn),
        turn_90: up_to(slowest_turn),
        turn_135: up_to(slowest_turn),
        turn_180: up_to(slowest_turn),
        turn_v90: up_to(slowest_turn),
        turn_small_90: up_to(slowest_turn),
        spin: up_to(slowest_turn) - 1,
    }
}

/// Plans a run with what the mouse knows, drives it in the true maze, and compares it with the oracle.
fn check<I: Index, const N: usize>(
    mouse: &mut Mouse<I, N>,
    world: &World,
    from: Pose,
    motion: Motion,
) -> Option<(u32, Vec<Move>)> {
    let (model, mut planner) = (Model { world, targets: &world.goal, motion }, planner(&motion));
    let least = model.least_time(from);
    mouse.plan_speed_run(from, Target::Goal, &mut planner).unwrap();
    assert_eq!(planner.next_solution(), Ok(least.is_some()));
    let run = planner.speed_run()?;
    let moves = Vec::from_iter(run.clone());
    assert_eq!(run.len(), moves.len());
    assert_eq!(
        [Some(run.milliseconds()), Some(model.check(from, &moves))],
        [least; 2],
        "{motion:?}"
    );
    let end = run.path().fold(from, |at, next| {
        assert_eq!(at.moved(next.heading), next);
        assert_eq!(world.side(at.facing(next.heading)), Reading::Open);
        next
    });
    assert!(world.goal.contains(&end.place));
    Some((run.milliseconds(), moves))
}

/// Returns the kinds of move that the runs had.
fn check_random<I: Index, const N: usize>(mazes: u32) -> HashSet<MoveKind> {
    let mut random = Random::new(N as u64 + u64::from(mazes));
    let runs = (0..mazes).filter_map(|_| {
        let world = World::any(N as u32, &mut random);
        let (from, motion) = (world.pose(&mut random), any_motion(&mut random));
        check::<I, N>(&mut world.wise_mouse(), &world, from, motion)
    });
    runs.flat_map(|(_, moves)| moves).map(|next| next.kind).collect()
}

#[test]
fn runs_are_fastest() {
    assert!(check_random::<u8, 8>(100).len() > 8);
}

#[test]
fn heavy_runs_are_fastest_in_every_size() {
    assert_eq!(check_random::<u8, 4>(3000), MoveKind::ALL.into());
    assert_eq!(check_random::<u8, 16>(800), MoveKind::ALL.into());
    assert_eq!(check_random::<u16, 32>(80), MoveKind::ALL.into());
}

/// Open mazes fill the queue, and slow turns make times of more than 16 bits.
#[test]
fn heavy_open_mazes_and_long_runs_overflow_nothing() {
    let (mut random, mut longest) = (Random::new(11), 0);
    let [turn_45, turn_90, turn_135, turn_180, turn_v90, turn_small_90] =
        [9000, 9900, 9500, 10_000, 8000, 9700];
    let slow = Motion {
        turn_45,
        turn_90,
        turn_135,
        turn_180,
        turn_v90,
        turn_small_90,
        ..Motion::DIAGONAL
    };
    for walls in [0, 3, 10, 25, 38, 100, 100, 100] {
        let mut world = if walls < 100 {
            World::new(32, 32, walls, &mut random)
        } else {
            World::winding(32, &mut random)
        };
        world.goal = vec![Place::new(31, 31)];
        let mut mouse: Mouse32 = world.wise_mouse();
        for motion in
            [Motion::DIAGONAL, Motion::ORTHOGONAL, slow, Motion { diagonals: false, ..slow }]
        {
            let run = check(&mut mouse, &world, Pose::new(0, 1, South), motion);
            longest = longest.max(run.map_or(0, |(time, _)| time));
        }
    }
    assert!(longest > 1 << 19, "{longest}");
}

#[test]
fn pausing_changes_nothing() {
    let mut random = Random::new(12);
    for walls in [0, 30, 40, 70] {
        let world = World::new(16, 16, walls, &mut random);
        let (mut mouse, from): (Mouse16, _) = (world.wise_mouse(), world.pose(&mut random));
        let mut planner = planner(&any_motion(&mut random));
        mouse.plan_speed_run(from, Target::Goal, &mut planner).unwrap();
        let read = |planner: &mut SpeedPlanner<_, _, _>| planner.speed_run().map(Vec::from_iter);
        let runs = common::same_when_paused(|| planner.clone(), 2, read);
        assert_eq!(runs.len() == 1, world.shortest(from.place, &world.goal).is_some());
    }
}

#[test]
fn pausing_changes_no_advice() {
    let world = World::new(8, 8, 25, &mut Random::new(13));
    let (mut planner, mut pose) =
        (planner(&Motion::DIAGONAL), Pose { place: world.start, heading: North });
    let ask = |mouse: &mut Mouse<u8, 8>, pose| {
        let new = || {
            let (mouse, planner) = Box::leak(Box::new((mouse.clone(), planner.clone())));
            mouse.ask_explore_fastest(pose, planner).unwrap()
        };
        let paused = common::same_when_paused(new, 2, |question| question.solution());
        let advice = mouse.explore_fastest(pose, &mut planner).unwrap();
        assert_eq!(paused, [advice]);
        advice
    };
    let (last, _) = world.drive(&mut world.mouse(), &mut pose, |_, reading| reading, ask);
    assert!(matches!(last, Some(Advice::Proven { moves: 1.. })));
}

#[test]
fn heavy_exploring_proves_the_fastest_run_and_the_shortest_route() {
    let (mut random, mut solvable) = (Random::new(14), 0);
    for _ in 0..300 {
        let (world, motion) = (World::any(16, &mut random), any_motion(&mut random));
        let (mut mouse, mut planner): (Mouse16, _) = (world.mouse(), planner(&motion));
        let start = Pose { place: world.start, heading: North };
        let ask = |mouse: &mut Mouse16, pose| mouse.explore_fastest(pose, &mut planner).unwrap();
        let (last, _) = world.drive(&mut mouse, &mut start.clone(), |_, reading| reading, ask);
        let shortest = world.shortest(world.start, &world.goal);
        assert_eq!(last, shortest.map(|moves| Advice::Proven { moves: moves as u16 }));
        assert!(planner.speed_run().is_none(), "a run through unknown sides is not for driving");
        solvable += u32::from(check(&mut mouse, &world, start, motion).is_some());
    }
    assert!((150..300).contains(&solvable));
}

#[test]
fn unknown_sides_are_not_crossed() {
    let (mut mouse, mut planner) = (Mouse16::new(), planner(&Motion::DIAGONAL));
    let from = Pose::new(7, 6, North);
    for (reading, found) in [(Reading::Unsure, false), (Reading::Open, true)] {
        mouse.see(from, reading).unwrap();
        mouse.plan_speed_run(from, Target::Goal, &mut planner).unwrap();
        assert_eq!(planner.next_solution(), Ok(found));
    }
}

#[test]
fn a_short_table_is_refused_and_only_a_long_run_needs_more() {
    let (mut mouse, from) = (Mouse32::with_size(1, 32).unwrap(), Pose::new(0, 31, South));
    mouse.drove(from, 31).unwrap();
    let crawl = Motion { turn_speed: 44, top_speed: 44, ..Motion::ORTHOGONAL };
    let full = Err(ErrorKind::WorkspaceFull);
    // The 30 cells between the two ends have two passages each.
    for (motion, len, outcome) in [
        (Motion::DIAGONAL, 59, full),
        (Motion::DIAGONAL, 60, Ok(true)),
        (crawl, 89, full),
        (crawl, 90, Ok(true)),
    ] {
        let mut planner = SpeedPlanner::new(&motion, vec![0; len]).unwrap();
        let planned = mouse.plan_speed_run(from, Target::Start, &mut planner);
        assert_eq!(
            planned.map_err(|error| error.kind()).and_then(|()| planner.next_solution()),
            outcome
        );
    }
}

#[test]
fn bad_figures_are_named() {
    let good = Motion::DIAGONAL;
    for (motion, cause) in [
        (Motion { top_speed: 400, ..good }, "the top speed is 400, but must be from 420 to 65535"),
        (Motion { acceleration: 0, ..good }, "the acceleration is 0"),
        (Motion { turn_v90: 10_001, ..good }, "V90 turn is 10001, but must be from 1 to 10000"),
        (Motion { turn_small_90: 0, ..Motion::ORTHOGONAL }, "small 90-degree turn is 0"),
        (Motion { turn_speed: 20, diagonal_top_speed: 60, ..good }, "too slow"),
    ] {
        let error = SpeedPlanner::<u8, 16, _>::new(&motion, []).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(Motion { turn_45: 0, diagonal_top_speed: 0, ..Motion::ORTHOGONAL }.check(), Ok(()));
}
