//! A true maze, its oracles, and a robot in it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use tryback::Random;
use tryback::mouse::*;

pub struct World {
    pub width: u8,
    pub height: u8,
    pub start: Place,
    pub goal: Vec<Place>,
    open: HashSet<Pose>,
}

impl World {
    /// A maze in which each inner side is a wall with a chance of `walls` in 100.
    pub fn new(width: u8, height: u8, walls: u32, random: &mut Random) -> Self {
        let start = Place::new(0, 0);
        let mut world = Self { width, height, start, goal: Vec::new(), open: HashSet::new() };
        for side in world.sides() {
            let far = side.moved(side.heading);
            let inner = far.place.x < width && far.place.y < height;
            if inner
                && matches!(side.heading, Heading::North | Heading::East)
                && random.below(100) >= walls
            {
                world.open.extend([side, far.facing(side.heading.opposite())]);
            }
        }
        world.start = world.pose(random).place;
        world.goal = (0..=random.below(3)).map(|_| world.pose(random).place).collect();
        world
    }

    /// A maze of long winding corridors, from a depth-first walk, with a few loops.
    pub fn winding(side: u8, random: &mut Random) -> Self {
        let mut world = Self::new(side, side, 99, random);
        let (mut stack, mut seen) = (vec![world.start], HashSet::from([world.start]));
        while let Some(&place) = stack.last() {
            let mut ways = Heading::ALL.map(|heading| Pose { place, heading });
            random.shuffle(&mut ways);
            let is_new = |next: Place| next.x < side && next.y < side && !seen.contains(&next);
            let Some(way) = ways.into_iter().find(|way| is_new(place.beyond(way.heading))) else {
                stack.pop();
                continue;
            };
            let far = way.moved(way.heading);
            world.open.extend([way, far.facing(way.heading.opposite())]);
            seen.insert(far.place);
            stack.push(far.place);
        }
        world
    }

    /// One of any shape up to `most` cells a side, from open to broken into pieces.
    pub fn any(most: u32, random: &mut Random) -> Self {
        let (width, height) = (1 + random.below(most) as u8, 1 + random.below(most) as u8);
        Self::new(width, height, random.below(55), random)
    }

    pub fn pose(&self, random: &mut Random) -> Pose {
        let (x, y) = (random.below(self.width.into()), random.below(self.height.into()));
        Pose::new(x as u8, y as u8, Heading::from_turns(random.below(4) as u8))
    }

    pub fn places(&self) -> Vec<Place> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| Place::new(x, y))).collect()
    }

    pub fn sides(&self) -> Vec<Pose> {
        let around = |place| Heading::ALL.map(|heading| Pose { place, heading });
        self.places().into_iter().flat_map(around).collect()
    }

    pub fn side(&self, side: Pose) -> Reading {
        if self.open.contains(&side) { Reading::Open } else { Reading::Wall }
    }

    /// A mouse that knows the size, the start and the goal.
    pub fn mouse<I: Index, const N: usize>(&self) -> Mouse<I, N> {
        let mut mouse = Mouse::with_size(self.width.into(), self.height.into()).unwrap();
        mouse.set_start(self.start).unwrap();
        mouse.set_goal(&self.goal).unwrap();
        mouse
    }

    /// A mouse that knows every wall too.
    pub fn wise_mouse<I: Index, const N: usize>(&self) -> Mouse<I, N> {
        let mut mouse = self.mouse();
        self.sides().into_iter().for_each(|side| mouse.see(side, self.side(side)).unwrap());
        mouse
    }

    /// Dijkstra's search over each cell, heading and length of the straight so far.
    pub fn cheapest(&self, from: Pose, targets: &[Place], costs: Costs) -> Option<u32> {
        let Pose { place: Place { x, y }, heading } = from;
        let mut queue = BinaryHeap::from([Reverse((0, x, y, heading as u8, 0))]);
        let mut seen = HashSet::new();
        while let Some(Reverse((cost, x, y, heading, run))) = queue.pop() {
            let pose = Pose::new(x, y, Heading::from_turns(heading));
            if targets.contains(&pose.place) {
                return Some(cost);
            }
            if seen.insert((pose, run)) {
                for turns in [1, 3] {
                    queue.push(Reverse((
                        cost + u32::from(costs.turn),
                        x,
                        y,
                        (heading + turns) % 4,
                        0,
                    )));
                }
                if self.side(pose) == Reading::Open {
                    let Place { x, y } = pose.place.beyond(pose.heading);
                    let next = costs.run_up.min(run + 1);
                    queue.push(Reverse((cost + cell_cost(costs, run), x, y, heading, next)));
                }
            }
        }
        None
    }

    pub fn shortest(&self, from: Place, targets: &[Place]) -> Option<u32> {
        self.cheapest(Pose { place: from, heading: Heading::North }, targets, Costs::new(1, 0))
    }

    /// Follows the advice of `ask`, with three sensors whose readings pass through `sensor`, until
    /// it is not to go or look. Returns that last advice, and the number of moves.
    pub fn drive<I: Index, const N: usize>(
        &self,
        mouse: &mut Mouse<I, N>,
        pose: &mut Pose,
        mut sensor: impl FnMut(Pose, Reading) -> Reading,
        mut ask: impl FnMut(&mut Mouse<I, N>, Pose) -> Option<Advice>,
    ) -> (Option<Advice>, u32) {
        let mut moves = 0;
        for _ in 0..50_000 {
            let sides = [3, 0, 1].map(|turns| pose.facing(pose.heading.turned(turns)));
            mouse.sense(*pose, sides.map(|side| sensor(side, self.side(side)))).unwrap();
            match ask(mouse, *pose) {
                Some(Advice::Look(way)) => pose.heading = way,
                Some(Advice::Go(way)) => {
                    assert_eq!(self.side(pose.facing(way)), Reading::Open, "a crash at {pose:?}");
                    (*pose, moves) = (pose.moved(way), moves + 1);
                }
                last => return (last, moves),
            }
        }
        panic!("the mouse does not stop");
    }
}

/// The cost of a cell that has `before` cells before it in its straight.
pub fn cell_cost(costs: Costs, before: u16) -> u32 {
    let at_speed = costs.cruise > 0 && before >= costs.run_up;
    (if at_speed { costs.cruise } else { costs.straight }).into()
}
