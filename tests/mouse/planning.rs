//! The fastest route.

use crate::common;
use crate::world::{World, cell_cost};
use tryback::mouse::*;
use tryback::{Random, prelude::*};

/// Plans a route, drives it in the true maze, and checks its cost against the oracle's.
fn check<I: Index, const N: usize>(
    world: &World,
    from: Pose,
    targets: &[Place],
    costs: Costs,
) -> Option<u32> {
    let (mut mouse, mut table) = (world.wise_mouse::<I, N>(), [[7; N]; N]);
    let mut planner = mouse.plan(from, Target::Cells(targets), costs, &mut table).unwrap();
    let cheapest = world.cheapest(from, targets, costs);
    assert_eq!(planner.next_solution(), Ok(cheapest.is_some()));
    let (route, mut pose, mut driven) = (planner.route()?, from, 0);
    for (i, Leg { turn, heading, cells }) in route.clone().enumerate() {
        assert!(cells > 0 && (i == 0 || turn.abs() == 1));
        pose.heading = pose.heading.turned(turn as u8);
        assert_eq!(pose.heading, heading);
        driven += u32::from(costs.turn) * u32::from(turn.unsigned_abs());
        for before in 0..cells {
            assert_eq!(world.side(pose), Reading::Open);
            (pose, driven) = (pose.moved(heading), driven + cell_cost(costs, before.into()));
        }
    }
    assert!(targets.contains(&pose.place));
    assert_eq!([Some(route.cost()), Some(driven)], [cheapest; 2], "{costs:?}");
    cheapest
}

/// The greatest cost of the routes that it has checked.
fn check_random<I: Index, const N: usize>(mazes: u32) -> Option<u32> {
    let mut random = Random::new(N as u64);
    let costs = (0..mazes).map(|_| {
        let world = World::any(N as u32, &mut random);
        let most = [2, 10, 1000][random.below(3) as usize];
        let (straight, turn) = (most - random.below(most), random.below(most + 1));
        let (run_up, cruise) = (random.below(4), random.below(2) * random.below(straight + 1));
        let [straight, turn, run_up, cruise] = [straight, turn, run_up, cruise].map(|n| n as u16);
        check::<I, N>(
            &world,
            world.pose(&mut random),
            &world.goal,
            Costs { straight, turn, run_up, cruise },
        )
    });
    costs.max()?
}

#[test]
fn routes_are_cheapest() {
    assert!(check_random::<u8, 8>(100).is_some());
}

#[test]
fn heavy_routes_are_cheapest_in_every_size() {
    assert!(check_random::<u8, 4>(3000).is_some());
    assert!(check_random::<u8, 16>(600).is_some());
    assert!(check_random::<u16, 32>(100).is_some());
}

#[test]
fn heavy_a_route_may_cost_more_than_its_table_holds() {
    let (mut random, mut highest) = (Random::new(5), None);
    for walls in [0, 5, 20, 30, 35, 38, 40, 40, 40] {
        let world = World::new(32, 32, walls, &mut random);
        let (from, far) = (Pose::new(0, 0, Heading::South), [Place::new(31, 31)]);
        highest = highest.max(check::<u16, 32>(&world, from, &far, Costs::new(1000, 1000)));
    }
    assert!(highest > Some(u16::MAX.into()));
}

#[test]
fn any_number_of_targets_will_do() {
    let world = World::new(16, 16, 20, &mut Random::new(6));
    for count in [33, 200, 255, 256] {
        let from = Pose::new(15, 15, Heading::North);
        check::<u8, 16>(&world, from, &world.places()[..count], Costs::new(1, 3)).unwrap();
    }
}

#[test]
fn unknown_sides_are_not_crossed() {
    let (mut mouse, mut table) = (Mouse16::new(), [[0; 16]; 16]);
    let from = Pose::new(7, 6, Heading::North);
    for (reading, found) in [(Reading::Unsure, false), (Reading::Open, true)] {
        mouse.see(from, reading).unwrap();
        let mut planner = mouse.plan(from, Target::Goal, Costs::new(1, 3), &mut table).unwrap();
        assert_eq!(planner.next_solution(), Ok(found));
    }
}

#[test]
fn pausing_changes_nothing() {
    let mut random = Random::new(7);
    for walls in [0, 30, 40, 70] {
        let world = World::new(16, 16, walls, &mut random);
        let (mouse, from): (Mouse16, _) = (world.wise_mouse(), world.pose(&mut random));
        let new = || {
            let (mouse, table) =
                (Box::leak(Box::new(mouse.clone())), Box::leak(Box::new([[0; 16]; 16])));
            mouse.plan(from, Target::Goal, Costs::new(1, 3), table).unwrap()
        };
        let routes =
            common::same_when_paused(new, 2, |planner| planner.route().map(Vec::from_iter));
        assert_eq!(routes.len() == 1, world.shortest(from.place, &world.goal).is_some());
    }
}

#[test]
fn bad_costs_are_named() {
    let slow_cruise = Costs { cruise: 6, ..Costs::new(5, 1) };
    for (costs, cause) in [
        (Costs::new(0, 1), "a cell costs 0, but must cost from 1 to 1000"),
        (Costs::new(1001, 1), "a cell costs 1001, but must cost from 1 to 1000"),
        (Costs::new(1, 1001), "a turn costs 1001, but must cost from 0 to 1000"),
        (slow_cruise, "a cell at speed costs 6, but must cost from 0 to 5"),
    ] {
        let (mut mouse, mut table) = (Mouse16::new(), [[0; 16]; 16]);
        let planner = mouse.plan(Pose::new(0, 0, Heading::North), Target::Goal, costs, &mut table);
        assert_eq!(planner.unwrap_err().to_string(), cause);
    }
}
