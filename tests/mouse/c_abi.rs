//! The mouse through the C ABI.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

use crate::common::c::{Handle, read, start};
use crate::{common, world::World};
use std::ptr::{null, null_mut};
use tryback::ffi::mouse::{questions::*, routes::*, setup::*, speed_runs::*, values::*, walls::*};
use tryback::ffi::{search::*, status::*};
use tryback::mouse::{Advice, Costs, Heading, Mouse32, Place, Pose, Reading, Target, Through};
use tryback::mouse::{Motion, SpeedPlanner, speed_table_len};
use tryback::{Random, Search};

/// `more` is the words beyond those of the mouse itself.
fn init(width: u8, height: u8, more: usize) -> Handle {
    let (width, height) = (width.into(), height.into());
    let search = start(tryback_mouse_words(width, height) + more, |space, size, search| unsafe {
        tryback_mouse_init(space, size, width, height, search)
    });
    search.unwrap()
}

fn set_up(world: &World) -> Handle {
    set_up_with(world, tryback_mouse_plan_words(world.width.into(), world.height.into()))
}

fn set_up_with(world: &World, more: usize) -> Handle {
    let search = init(world.width, world.height, more);
    let goal = Vec::from_iter(world.goal.iter().copied().map(cell));
    ok(unsafe { tryback_mouse_set_start(search, &cell(world.start)) });
    ok(unsafe { tryback_mouse_set_goal(search, goal.as_ptr(), goal.len()) });
    search
}

#[track_caller]
fn ok(status: tryback_status) {
    assert_eq!(status, TRYBACK_OK);
}

fn cell(Place { x, y }: Place) -> tryback_mouse_cell {
    tryback_mouse_cell { x, y }
}

fn pose(Pose { place: Place { x, y }, heading }: Pose) -> tryback_mouse_pose {
    tryback_mouse_pose { x, y, heading: heading as u8 }
}

fn advice(ask: impl FnOnce(&mut tryback_mouse_advice) -> tryback_status) -> Option<Advice> {
    let mut advice = tryback_mouse_advice::default();
    match (ask(&mut advice), advice.action) {
        (TRYBACK_EXHAUSTED, _) => None,
        (TRYBACK_SOLUTION, TRYBACK_MOUSE_GO) => {
            Some(Advice::Go(Heading::from_turns(advice.heading)))
        }
        (TRYBACK_SOLUTION, TRYBACK_MOUSE_LOOK) => {
            Some(Advice::Look(Heading::from_turns(advice.heading)))
        }
        (TRYBACK_SOLUTION, TRYBACK_MOUSE_ARRIVED) => Some(Advice::Arrived),
        (TRYBACK_SOLUTION, TRYBACK_MOUSE_PROVEN) => Some(Advice::Proven { moves: advice.moves }),
        other => panic!("{other:?}"),
    }
}

fn saved(search: Handle) -> Vec<u8> {
    read(|bytes, capacity, length| unsafe { tryback_mouse_save(search, bytes, capacity, length) })
        .unwrap()
}

#[test]
fn c_explores_and_saves_as_rust_does() {
    let mut random = Random::new(9);
    for (width, height, walls) in [(16, 16, 35), (17, 4, 25), (3, 20, 20), (6, 6, 70)] {
        let world = World::new(width, height, walls, &mut random);
        let (search, mut mouse): (_, Mouse32) = (set_up(&world), world.mouse());
        let mut robot = Pose { place: world.start, heading: Heading::North };
        for homing in [false, true] {
            world.drive(
                &mut mouse,
                &mut robot,
                |_, reading| reading,
                |mouse, at| unsafe {
                    let [left, front, right] = [3, 0, 1]
                        .map(|turns| world.side(at.facing(at.heading.turned(turns))) as u8);
                    ok(tryback_mouse_sense(search, &pose(at), left, front, right));
                    let (rust, c) = if homing {
                        let c = advice(|advice| {
                            tryback_mouse_towards(search, &pose(at), &cell(world.start), 1, advice)
                        });
                        (mouse.towards(at, Target::Start), c)
                    } else {
                        (
                            mouse.explore(at),
                            advice(|advice| tryback_mouse_explore(search, &pose(at), advice)),
                        )
                    };
                    assert_eq!(rust, Ok(c));
                    let legs = read(|legs, capacity, length| {
                        tryback_mouse_stretch(search, legs, capacity, length)
                    });
                    assert_eq!(
                        legs.ok(),
                        mouse.stretch().map(|legs| legs.map(Into::into).collect())
                    );
                    c
                },
            );
        }
        let bytes = saved(search);
        assert_eq!(mouse.save(&mut [0; 600]).unwrap(), bytes);
        let twin = set_up(&world);
        ok(unsafe { tryback_mouse_load(twin, bytes.as_ptr(), bytes.len()) });
        assert_eq!(saved(twin), bytes);

        let mut table = vec![0; world.places().len()];
        for (known_only, through) in [(0, Through::Possible), (1, Through::Known)] {
            mouse.distances(Target::Goal, through, &mut table).unwrap();
            let distances = |table, capacity, length| unsafe {
                tryback_mouse_distances(search, null(), 0, known_only, table, capacity, length)
            };
            assert_eq!(read(distances).unwrap(), table);
        }
    }
}

#[test]
fn c_takes_a_whole_map_and_plans_in_slices() {
    let mut random = Random::new(10);
    for (width, height) in [(16, 16), (32, 9)] {
        let world = World::new(width, height, 25, &mut random);
        let (search, from) = (set_up(&world), world.pose(&mut random));
        let walls_of = |place| {
            let is_wall = |&heading: &Heading| world.side(Pose { place, heading }) == Reading::Wall;
            Heading::ALL.into_iter().filter(is_wall).map(Heading::bit).sum()
        };
        let walls: Vec<u8> = world.places().into_iter().map(walls_of).collect();
        let costs = tryback_mouse_costs { straight: 4, turn: 9, run_up: 2, cruise: 1 };
        let cheapest =
            world.cheapest(from, &world.goal, Costs { straight: 4, turn: 9, run_up: 2, cruise: 1 });
        unsafe {
            ok(tryback_mouse_set_walls(search, walls.as_ptr(), walls.len()));
            assert_eq!(
                read(|cells, capacity, length| tryback_mouse_walls(
                    search, cells, capacity, length
                ))
                .unwrap(),
                walls
            );
            ok(tryback_mouse_plan(search, &pose(from), null(), 0, &costs));
            assert_eq!(
                tryback_mouse_route(search, null_mut(), 0, null_mut(), null_mut()),
                TRYBACK_OUT_OF_ORDER
            );
            while tryback_run(search, 1) == TRYBACK_PAUSED {}
            let cost = std::cell::Cell::new(0);
            let legs = read(|legs, capacity, length| {
                tryback_mouse_route(search, legs, capacity, length, cost.as_ptr())
            })
            .unwrap();
            assert_eq!(Some(cost.get()), cheapest);
            let drive = |at: Pose, leg: &tryback_mouse_leg| {
                (0..leg.cells).fold(at, |at, _| at.moved(Heading::from_turns(leg.heading)))
            };
            assert!(world.goal.contains(&legs.iter().fold(from, drive).place));
            assert!(advice(|advice| tryback_mouse_explore(search, &pose(from), advice)).is_some());
            assert_eq!(
                tryback_mouse_route(search, null_mut(), 0, null_mut(), null_mut()),
                TRYBACK_OUT_OF_ORDER
            );
        }
    }
}

#[test]
fn c_proves_and_plans_the_fastest_run_as_rust_does() {
    let mut random = Random::new(17);
    for (width, height, motion) in [(9, 9, Motion::DIAGONAL), (17, 4, Motion::ORTHOGONAL)] {
        let world = World::new(width, height, 15, &mut random);
        let search =
            set_up_with(&world, tryback_mouse_speed_run_words(width.into(), height.into()));
        let mut planner =
            SpeedPlanner::new(&motion, vec![0; speed_table_len(width, height)]).unwrap();
        let (mut mouse, start): (Mouse32, _) =
            (world.mouse(), Pose { place: world.start, heading: Heading::North });
        let time = std::cell::Cell::new(0);
        let moves = || {
            read(|moves, capacity, length| unsafe {
                tryback_mouse_speed_run(search, moves, capacity, length, time.as_ptr())
            })
        };
        ok(unsafe { tryback_mouse_set_motion(search, &motion.into()) });
        let ask = |mouse: &mut Mouse32, at: Pose| unsafe {
            let [left, front, right] =
                [3, 0, 1].map(|turns| world.side(at.facing(at.heading.turned(turns))) as u8);
            ok(tryback_mouse_sense(search, &pose(at), left, front, right));
            let c = advice(|advice| {
                if random.below(2) == 0 {
                    return tryback_mouse_explore_fastest(search, &pose(at), advice);
                }
                ok(tryback_mouse_ask_explore_fastest(search, &pose(at)));
                while tryback_run(search, 3) == TRYBACK_PAUSED {}
                ok(tryback_mouse_solution(search, advice));
                TRYBACK_SOLUTION
            });
            assert_eq!(mouse.explore_fastest(at, &mut planner), Ok(c));
            assert!(moves().is_err());
            c
        };
        world.drive(&mut mouse, &mut start.clone(), |_, reading| reading, ask);

        mouse.plan_speed_run(start, Target::Goal, &mut planner).unwrap();
        planner.next_solution().unwrap();
        let run = planner.speed_run().unwrap();
        let costs = tryback_mouse_costs { straight: 1, ..Default::default() };
        unsafe {
            // The two kinds of plan take turns in one table.
            ok(tryback_mouse_plan(search, &pose(start), null(), 0, &costs));
            assert_eq!(tryback_run(search, u32::MAX), TRYBACK_SOLUTION);
            ok(tryback_mouse_plan_speed_run(search, &pose(start), null(), 0));
            assert_eq!(tryback_run(search, u32::MAX), TRYBACK_SOLUTION);
            assert_eq!(moves().unwrap(), Vec::from_iter(run.clone().map(Into::into)));
            assert_eq!(time.get(), run.milliseconds());
            let walls = vec![0x0f; world.places().len()];
            ok(tryback_mouse_set_walls(search, walls.as_ptr(), walls.len()));
            assert!(moves().is_err() && tryback_run(search, 1) == TRYBACK_OUT_OF_ORDER);
        }
    }
}

#[test]
fn each_kind_of_move_has_its_name() {
    let kinds = [
        (TRYBACK_MOUSE_SPIN, c"spin"),
        (TRYBACK_MOUSE_STRAIGHT, c"straight"),
        (TRYBACK_MOUSE_DIAGONAL, c"diagonal"),
        (TRYBACK_MOUSE_SMALL90, c"small90"),
        (TRYBACK_MOUSE_LARGE90, c"large90"),
        (TRYBACK_MOUSE_TURN180, c"turn180"),
        (TRYBACK_MOUSE_IN45, c"in45"),
        (TRYBACK_MOUSE_OUT45, c"out45"),
        (TRYBACK_MOUSE_IN135, c"in135"),
        (TRYBACK_MOUSE_OUT135, c"out135"),
        (TRYBACK_MOUSE_V90, c"v90"),
    ];
    for (kind, name) in kinds {
        assert_eq!(unsafe { std::ffi::CStr::from_ptr(tryback_mouse_move_str(kind.into())) }, name);
    }
    assert!(tryback_mouse_move_str(kinds.len() as u32).is_null());
}

#[test]
fn a_look_ahead_does_not_reach_the_goal_and_one_false_wall_erases_no_route() {
    let search = init(1, 3, tryback_mouse_plan_words(1, 3));
    let [home, middle, goal] = [0, 1, 2].map(|y| pose(Pose::new(0, y, Heading::North)));
    let explore = |at| advice(|advice| unsafe { tryback_mouse_explore(search, at, advice) });
    let costs = tryback_mouse_costs { straight: 1, turn: 3, ..Default::default() };
    unsafe {
        ok(tryback_mouse_set_goal(search, &cell(Place::new(0, 2)), 1));
        explore(&goal);
        assert_eq!(saved(search)[5], 0, "the flag for having reached the goal");
        for side in [[home; 100], [middle; 100]].as_flattened() {
            ok(tryback_mouse_see(search, side, TRYBACK_MOUSE_OPEN));
        }
        assert_eq!(explore(&goal), Some(Advice::Proven { moves: 2 }));
        assert_eq!(saved(search)[5], 1);
        ok(tryback_mouse_see(search, &home, TRYBACK_MOUSE_WALL));
        ok(tryback_mouse_plan(search, &home, null(), 0, &costs));
        assert_eq!(tryback_run(search, 1000), TRYBACK_SOLUTION);
    }
}

#[test]
fn a_wall_on_either_side_wins_and_unknown_sides_stay_so() {
    let (search, mut reading) = (init(3, 1, 0), 9);
    unsafe {
        ok(tryback_mouse_set_walls(search, [0x20, 0x08, 0x80].as_ptr(), 3));
        let walls =
            read(|cells, capacity, length| tryback_mouse_walls(search, cells, capacity, length))
                .unwrap();
        assert_eq!(walls, [0x0f, 0x2d, 0x87]);
        let side = pose(Pose::new(1, 0, Heading::East));
        ok(tryback_mouse_see(search, &side, TRYBACK_MOUSE_OPEN));
        ok(tryback_mouse_side(search, &side, &mut reading));
    }
    assert_eq!(reading, TRYBACK_MOUSE_OPEN);
}

#[test]
fn misuse_is_named() {
    let (search, home) = (init(4, 4, 0), tryback_mouse_pose::default());
    let (mut advice, costs) =
        (Default::default(), tryback_mouse_costs { straight: 1, ..Default::default() });
    let (outside, askew) =
        (tryback_mouse_pose { x: 4, ..home }, tryback_mouse_pose { heading: 4, ..home });
    let (space, mut handle) = (common::workspace(tryback_mouse_words(33, 1)), search);
    let cases = unsafe {
        [
            (
                tryback_mouse_init(space.as_mut_ptr(), size_of_val(space), 33, 1, &mut handle),
                TRYBACK_OUT_OF_RANGE,
            ),
            (tryback_mouse_init(space.as_mut_ptr(), 64, 4, 4, &mut handle), TRYBACK_WORKSPACE_FULL),
            (tryback_run(search, 1), TRYBACK_OUT_OF_ORDER),
            (tryback_mouse_solution(search, &mut advice), TRYBACK_OUT_OF_ORDER),
            (tryback_mouse_explore(null_mut(), &home, &mut advice), TRYBACK_NULL),
            (tryback_mouse_explore(search, null(), &mut advice), TRYBACK_NULL),
            (tryback_mouse_explore(search, &home, null_mut()), TRYBACK_NULL),
            (tryback_mouse_explore(search, &outside, &mut advice), TRYBACK_OUT_OF_RANGE),
            (tryback_mouse_explore(search, &askew, &mut advice), TRYBACK_OUT_OF_RANGE),
            (tryback_mouse_towards(search, &home, null(), 1, &mut advice), TRYBACK_NULL),
            (tryback_mouse_sense(search, &home, 0, 3, 0), TRYBACK_OUT_OF_RANGE),
            (tryback_mouse_set_goal(search, null(), 0), TRYBACK_OUT_OF_RANGE),
            (tryback_mouse_set_walls(search, [0; 15].as_ptr(), 15), TRYBACK_MALFORMED),
            (tryback_mouse_load(search, null(), 0), TRYBACK_MALFORMED),
            (tryback_mouse_plan(search, &home, null(), 0, &costs), TRYBACK_WORKSPACE_FULL),
            (tryback_mouse_drove(search, &home, 4), TRYBACK_OUT_OF_RANGE),
            (tryback_mouse_set_motion(search, &Default::default()), TRYBACK_OUT_OF_RANGE),
            (tryback_mouse_set_motion(search, &Motion::DIAGONAL.into()), TRYBACK_WORKSPACE_FULL),
            (tryback_mouse_plan_speed_run(search, &home, null(), 0), TRYBACK_OUT_OF_ORDER),
            (tryback_mouse_explore_fastest(search, &home, &mut advice), TRYBACK_OUT_OF_ORDER),
        ]
    };
    for (i, (status, expected)) in cases.into_iter().enumerate() {
        assert_eq!(status, expected, "case {i}");
    }
}
