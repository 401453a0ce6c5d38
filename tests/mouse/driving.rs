//! Passages that the robot has driven through, and advice for whole stretches.

use crate::world::World;
use tryback::mouse::{Heading::*, Reading::*, *};
use tryback::{Random, prelude::*};

fn has_route(mouse: &mut Mouse16, from: Pose) -> bool {
    let mut table = [[0; 16]; 16];
    mouse.plan(from, Target::Goal, Costs::new(1, 3), &mut table).unwrap().next_solution().unwrap()
}

#[test]
fn no_reading_closes_a_passage_that_was_driven_through() {
    let (mut mouse, home) = (Mouse16::with_size(1, 3).unwrap(), Pose::new(0, 0, North));
    mouse.set_goal(&[Place::new(0, 2)]).unwrap();
    mouse.see(home, Open).unwrap();
    mouse.see(home.moved(North), Open).unwrap();
    mouse.see(Pose::new(0, 2, North), Wall).unwrap();
    let mut after_reset = mouse.clone();
    after_reset.set_walls(&[0x0f; 3]).unwrap();
    assert!(!has_route(&mut after_reset, home));
    after_reset.load(mouse.save(&mut [0; 12]).unwrap()).unwrap();
    for mut mouse in [mouse, after_reset] {
        for side in [home, home, Pose::new(0, 2, South), Pose::new(0, 2, South)] {
            mouse.see(side, Wall).unwrap();
        }
        assert!(has_route(&mut mouse, home));
        mouse.set_side(home, Wall).unwrap();
        assert!(!has_route(&mut mouse, home));
    }
}

#[test]
fn a_question_or_a_jump_is_no_drive() {
    let (mut mouse, side) = (Mouse16::new(), Pose::new(0, 0, North));
    mouse.see(side, Open).unwrap();
    mouse.explore(side.moved(North)).unwrap();
    mouse.see(Pose::new(5, 5, North), Open).unwrap();
    mouse.see(Pose::new(0, 1, South), Wall).unwrap();
    assert_eq!(mouse.map().side(side), Unsure);
}

#[test]
fn a_drive_overrides_the_map_but_cannot_leave_the_maze() {
    let (mut mouse, side) = (Mouse16::with_size(4, 1).unwrap(), Pose::new(1, 0, East));
    mouse.see(side, Wall).unwrap();
    let error = mouse.drove(side, 3).unwrap_err();
    assert_eq!(error.to_string(), "a drive of 3 cells from (1,0) leaves the maze");
    assert_eq!(mouse.map().side(side), Wall);
    mouse.drove(side, 2).unwrap();
    mouse.see(side, Wall).unwrap();
    assert_eq!([side, side.moved(East)].map(|side| mouse.map().side(side)), [Open; 2]);
}

#[test]
fn heavy_a_route_survives_phantoms_on_the_way_home() {
    let mut random = Random::new(15);
    for _ in 0..200 {
        let world = World::new(16, 16, 42, &mut random);
        let start = Pose { place: world.start, heading: North };
        let (mut mouse, mut pose): (Mouse16, _) = (world.mouse(), start);
        let mut sensor = |_, reading| if random.below(100) < 2 { Wall } else { reading };
        world.drive(&mut mouse, &mut pose, &mut sensor, |mouse, pose| mouse.explore(pose).unwrap());
        let home = |mouse: &mut Mouse16, pose| mouse.towards(pose, Target::Start).unwrap();
        world.drive(&mut mouse, &mut pose, &mut sensor, home);
        assert_eq!(
            has_route(&mut mouse, start),
            world.shortest(world.start, &world.goal).is_some()
        );
    }
}

/// Explores and then drives home, by whole stretches or cell by cell. Returns each move, and the
/// number of questions.
fn explore_and_return(world: &World, by_stretches: bool) -> (Vec<Pose>, usize) {
    let (mut mouse, mut pose): (Mouse16, _) =
        (world.mouse(), Pose { place: world.start, heading: North });
    let (mut moves, mut questions, mut homing) = (Vec::new(), 0, false);
    loop {
        let readings = [3, 0, 1].map(|turns| world.side(pose.facing(pose.heading.turned(turns))));
        mouse.sense(pose, readings).unwrap();
        let advice = if homing { mouse.towards(pose, Target::Start) } else { mouse.explore(pose) };
        let mut legs = Vec::from_iter(mouse.stretch().into_iter().flatten());
        questions += 1;
        assert_eq!(legs.is_empty(), !matches!(advice, Ok(Some(Advice::Go(_)))));
        match advice.unwrap() {
            Some(Advice::Go(_)) if by_stretches => {}
            Some(Advice::Go(heading)) => legs = vec![Leg { heading, cells: 1, ..legs[0] }],
            Some(Advice::Look(way)) => pose.heading = way,
            _ if homing => return (moves, questions),
            _ => homing = true,
        }
        for Leg { turn, heading, cells } in legs {
            assert_eq!(pose.heading.turned(turn as u8), heading);
            if by_stretches {
                mouse.drove(pose.facing(heading), cells).unwrap();
            }
            for _ in 0..cells {
                pose = pose.moved(heading);
                moves.push(pose);
            }
        }
    }
}

#[test]
fn a_stretch_is_the_advice_of_each_of_its_cells() {
    let (mut random, mut moves, mut questions) = (Random::new(16), 0, 0);
    for _ in 0..20 {
        let world = World::new(16, 16, 42, &mut random);
        let (stretches, cells) =
            (explore_and_return(&world, true), explore_and_return(&world, false));
        assert_eq!(stretches.0, cells.0);
        (moves, questions) = (moves + cells.0.len(), questions + stretches.1);
    }
    assert!(4 * questions < 3 * moves, "{questions} questions for {moves} moves");
}
