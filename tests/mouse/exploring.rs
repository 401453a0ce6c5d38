//! Where to go next.

use crate::{common, world::World};
use tryback::mouse::{Heading::*, Reading::*, *};
use tryback::{ErrorKind, Outcome, Random, prelude::*};

fn truthful(_: Pose, reading: Reading) -> Reading {
    reading
}

fn explore<I: Index, const N: usize>(mouse: &mut Mouse<I, N>, pose: Pose) -> Option<Advice> {
    mouse.explore(pose).unwrap()
}

fn at_start(world: &World) -> Pose {
    Pose { place: world.start, heading: North }
}

fn proves_the_shortest_route<I: Index, const N: usize>(mazes: u32) {
    let (mut random, mut solvable) = (Random::new(1), 0);
    for _ in 0..mazes {
        let world = World::any(N as u32, &mut random);
        let (mut mouse, mut pose) = (world.mouse::<I, N>(), at_start(&world));
        let mut stood_in_goal = false;
        let (last, _) = world.drive(&mut mouse, &mut pose, truthful, |mouse, pose| {
            stood_in_goal |= world.goal.contains(&pose.place);
            explore(mouse, pose)
        });
        let shortest = world.shortest(world.start, &world.goal);
        assert_eq!(last, shortest.map(|moves| Advice::Proven { moves: moves as u16 }));
        assert_eq!(stood_in_goal, shortest.is_some());
        assert_eq!(explore(&mut mouse, pose), last);
        solvable += u32::from(stood_in_goal);

        let mut table = [[0; N]; N];
        let planner = mouse.plan(at_start(&world), Target::Goal, Costs::new(1, 0), &mut table);
        let mut planner = planner.unwrap();
        planner.next_solution().unwrap();
        assert_eq!(planner.route().map(|route| route.cost()), shortest);

        let home = |mouse: &mut Mouse<I, N>, pose| mouse.towards(pose, Target::Start).unwrap();
        assert_eq!(world.drive(&mut mouse, &mut pose, truthful, home).0, Some(Advice::Arrived));
        assert_eq!(pose.place, world.start);
    }
    assert!(solvable > mazes / 2 && solvable < mazes, "{solvable} mazes are solvable");
}

#[test]
fn proves_the_shortest_route_or_that_there_is_none() {
    proves_the_shortest_route::<u8, 16>(40);
}

#[test]
fn heavy_proves_the_shortest_route_in_every_size() {
    proves_the_shortest_route::<u8, 4>(300);
    proves_the_shortest_route::<u8, 16>(400);
    proves_the_shortest_route::<u16, 32>(60);
}

#[test]
fn heavy_reaches_the_goal_despite_phantoms_and_unsure_readings() {
    let mut random = Random::new(2);
    for _ in 0..300 {
        let world = World::new(16, 16, 45, &mut random);
        let sensor = |_, reading| match random.below(100) {
            0 => Wall,
            1..10 => Unsure,
            _ => reading,
        };
        let (last, _) =
            world.drive(&mut world.mouse::<u8, 16>(), &mut at_start(&world), sensor, explore);
        assert_eq!(last.is_some(), world.shortest(world.start, &world.goal).is_some());
    }
}

#[test]
fn a_walled_in_mouse_believes_the_fifth_sighting() {
    let mut world = World::new(5, 1, 0, &mut Random::new(0));
    (world.start, world.goal) = (Place::new(0, 0), vec![Place::new(4, 0)]);
    for (lies, last) in [(4, Some(Advice::Proven { moves: 4 })), (5, None)] {
        let mut told = 0;
        let sensor = |side, reading| {
            told += u32::from(side == Pose::new(2, 0, East));
            if side == Pose::new(2, 0, East) && told <= lies { Wall } else { reading }
        };
        let mut mouse: Mouse16 = world.mouse();
        assert_eq!(world.drive(&mut mouse, &mut at_start(&world), sensor, explore).0, last);
    }
}

#[test]
fn a_contradiction_makes_a_side_unknown_from_both_cells() {
    let (mut mouse, near, far) = (Mouse16::new(), Pose::new(3, 3, West), Pose::new(2, 3, East));
    let story =
        [(Wall, Wall), (Unsure, Wall), (Wall, Wall), (Open, Unsure), (Open, Open), (Wall, Unsure)];
    for (reading, known) in story {
        mouse.see(near, reading).unwrap();
        assert_eq!([mouse.map().side(near), mouse.map().side(far)], [known; 2]);
    }
}

#[test]
fn the_outer_wall_stands_whatever_is_said_of_it() {
    for (width, height) in [(16, 16), (5, 3), (1, 16)] {
        let world = World::new(width, height, 0, &mut Random::new(0));
        let mut mouse: Mouse16 = world.mouse();
        world.sides().into_iter().for_each(|side| mouse.set_side(side, Open).unwrap());
        assert!(world.sides().into_iter().all(|side| mouse.map().side(side) == world.side(side)));
    }
}

#[test]
fn ties_go_straight_ahead_and_turning_back_comes_last() {
    let mut mouse = Mouse16::new();
    let cross = [(5, 7), (7, 5), (5, 3), (3, 5)].map(|(x, y)| Place::new(x, y));
    for heading in Heading::ALL {
        let pose = Pose::new(5, 5, heading);
        assert_eq!(mouse.towards(pose, Target::Cells(&cross)), Ok(Some(Advice::Look(heading))));
    }
    mouse.sense(Pose::new(5, 5, East), [Open, Wall, Wall]).unwrap();
    let advice = mouse.towards(Pose::new(5, 5, East), Target::Cells(&cross));
    assert_eq!(advice, Ok(Some(Advice::Go(North))));
}

#[test]
fn the_goal_is_the_middle_by_default() {
    for (width, height, middle) in [(1, 1, 1), (5, 5, 1), (5, 4, 2), (2, 3, 2), (16, 16, 4)] {
        let mut table = vec![0; width * height];
        let mut mouse = Mouse16::with_size(width as u32, height as u32).unwrap();
        mouse.distances(Target::Goal, Through::Possible, &mut table).unwrap();
        assert_eq!(table.iter().filter(|&&distance| distance == 0).count(), middle);
        assert!(table.iter().eq(table.iter().rev()));
    }
}

/// Many targets make frontiers that are too wide for their list.
#[test]
fn distances_and_moves_agree_with_the_oracle_for_any_targets() {
    let mut random = Random::new(3);
    for count in [1, 2, 12, 31, 32, 33, 34, 100, 255, 256] {
        let world = World::new(16, 16, if count == 1 { 45 } else { 15 }, &mut random);
        let (mut mouse, mut targets): (Mouse16, _) = (world.wise_mouse(), world.places());
        random.shuffle(&mut targets);
        targets.truncate(count);
        let (target, mut table) = (Target::Cells(&targets), [0; 256]);
        mouse.distances(target, Through::Known, &mut table).unwrap();
        for _ in 0..12 {
            let mut pose = world.pose(&mut random);
            let shortest = world.shortest(pose.place, &targets);
            let listed = table[usize::from(pose.place.y * 16 + pose.place.x)];
            assert_eq!(u32::from(listed), shortest.unwrap_or(UNREACHED.into()));
            if let Some(moves) = shortest {
                let ask = |mouse: &mut Mouse16, pose| mouse.towards(pose, target).unwrap();
                assert_eq!(
                    world.drive(&mut mouse, &mut pose, truthful, ask),
                    (Some(Advice::Arrived), moves)
                );
            }
        }
    }
}

#[test]
fn only_possible_distances_cross_unknown_sides() {
    let (mut mouse, mut table) = (Mouse16::with_size(3, 1).unwrap(), [0; 3]);
    mouse.see(Pose::new(0, 0, East), Open).unwrap();
    for (through, last) in [(Through::Possible, 2), (Through::Known, UNREACHED)] {
        mouse.distances(Target::Start, through, &mut table).unwrap();
        assert_eq!(table, [0, 1, last]);
    }
}

#[test]
fn pausing_changes_nothing() {
    let mut random = Random::new(4);
    for _ in 0..6 {
        let world = World::new(16, 12, 42, &mut random);
        let ask = |mouse: &mut Mouse16, pose| {
            mouse.ask_explore(pose).unwrap();
            let paused = common::same_when_paused(|| mouse.clone(), 2, |mouse| mouse.solution());
            let advice = explore(mouse, pose);
            assert_eq!(paused, Vec::from_iter(advice.map(Some)));
            advice
        };
        world.drive(&mut world.mouse(), &mut at_start(&world), truthful, ask);
    }
}

#[test]
fn only_a_change_to_the_map_withdraws_a_question() {
    let (mut mouse, pose) = (Mouse16::new(), Pose::new(0, 0, North));
    assert_eq!(mouse.run(1), Err(ErrorKind::OutOfOrder));
    mouse.see(pose, Open).unwrap();
    mouse.ask_explore(pose).unwrap();
    mouse.sense(pose, [Wall, Open, Unsure]).unwrap();
    assert_eq!(mouse.run(1), Ok(Outcome::Paused));
    mouse.sense(pose, [Wall, Open, Wall]).unwrap();
    assert_eq!(mouse.run(1), Err(ErrorKind::OutOfOrder));
}

#[test]
fn a_new_goal_has_yet_to_be_reached_and_the_same_one_has_not() {
    let world = World::new(2, 1, 0, &mut Random::new(0));
    let (mut mouse, home): (Mouse16, _) = (world.wise_mouse(), Pose::new(0, 0, East));
    let (both, far) = (world.places(), [Place::new(1, 0)]);
    mouse.set_start(home.place).unwrap();
    mouse.set_goal(&both).unwrap();
    assert_eq!(explore(&mut mouse, home), Some(Advice::Proven { moves: 0 }));
    mouse.set_goal(&far).unwrap();
    assert_eq!(explore(&mut mouse, home), Some(Advice::Go(East)));
    explore(&mut mouse, home.moved(East));
    mouse.set_goal(&far).unwrap();
    assert_eq!(explore(&mut mouse, home), Some(Advice::Proven { moves: 1 }));
}

#[test]
fn bad_input_is_named() {
    let mut mouse = Mouse16::with_size(4, 6).unwrap();
    let (inside, outside) = (Pose::new(3, 5, North), Pose::new(4, 0, North));
    let errors = [
        mouse.see(outside, Wall),
        mouse.sense(outside, [Wall; 3]),
        mouse.set_side(outside, Wall),
        mouse.set_start(outside.place),
        mouse.set_goal(&[inside.place, outside.place]),
        mouse.ask_explore(outside),
        mouse.ask_towards(outside, Target::Goal),
        mouse.ask_towards(inside, Target::Cells(&[outside.place])),
    ];
    for error in errors.map(Result::unwrap_err) {
        assert_eq!(error.to_string(), "the cell (4,0) is outside the maze, which is 4 by 6");
    }
    assert_eq!(mouse.set_goal(&[]).unwrap_err().to_string(), "no cell is given");
    let short = mouse.distances(Target::Goal, Through::Known, &mut [0; 23]);
    assert_eq!(short, Err(ErrorKind::ShortOutput.into()));
    let size = Mouse16::with_size(17, 0).unwrap_err();
    assert_eq!(size.to_string(), "the maze is 17 by 0, but each side must be from 1 to 16");
}
