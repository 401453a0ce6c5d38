//! Shortest paths with eight moves on the Moving AI scenarios, against mkpath.
//!
//! The peer's arguments are a mode, a map and its `.scen` file. In the modes `jps` and `jps+` it times
//! the queries, and answers with the sum of their lengths, each rounded to a whole number. In the mode
//! `jps+setup` it times the building of that method's table, and answers 0.

use std::{fs, hint::black_box};
use tryback::maze::{self, Map, Moves, Query};
use tryback::{Cell, prelude::*};
use tryback_bench::{Peer, corpus, race, ratio, time, wanted};

const MAPS: [&str; 7] = [
    "64room_000.map",
    "8room_000.map",
    "maze512-1-0.map",
    "maze512-32-0.map",
    "maze512-8-0.map",
    "random512-10-0.map",
    "random512-35-0.map",
];

fn main() {
    let mkpath = Peer::named("MKPATH");
    println!(
        "| Map | JPS | JPS+ | tryback | Ratio to JPS | Ratio to JPS+ | JPS+ set-up, ms | Packing, ms |"
    );
    let mut ratios = Vec::new();
    for name in MAPS.into_iter().filter(|name| wanted(name)) {
        let file = corpus("maze/movingai").join(name).display().to_string();
        let scenarios = format!("{file}.scen");
        let maze = tryback_cli::readers::maze::read(&fs::read(&file).unwrap()).unwrap();
        let (grid, queries) = (maze.grid(), read_queries(&scenarios));
        let mut space = vec![0; Map::words(grid.rows(), grid.cols())];
        let [setup, packing] = race(
            3,
            [&mut || mkpath.time(&["jps+setup", &file, &scenarios], 0), &mut || {
                time(|| Map::new(grid, &mut space).unwrap())
            }],
        );

        let (mut map, mut total) = (Map::new(grid, &mut space).unwrap(), 0);
        find_paths(&mut map, &queries, |path| total += maze::length(path).round() as u64);
        let mut ours = || time(|| find_paths(&mut map, &queries, |path| _ = black_box(path)));
        let [jps, jps_plus, ours] = race(
            3,
            [
                &mut || mkpath.time(&["jps", &file, &scenarios], total),
                &mut || mkpath.time(&["jps+", &file, &scenarios], total),
                // The peer too reports a run that follows one of its own.
                &mut || ours().min(ours()),
            ],
        );
        let each = |seconds| seconds * 1e6 / queries.len() as f64;
        print!("| {name} | {:.1} | {:.1} | {:.1} ", each(jps), each(jps_plus), each(ours));
        print!("| {} | {} ", ratio(jps, ours), ratio(jps_plus, ours));
        println!("| {:.1} | {:.1} |", setup * 1e3, packing * 1e3);
        ratios.push([jps / ours, jps_plus / ours]);
    }
    let [jps, jps_plus] = [0, 1].map(|peer| {
        let product: f64 = ratios.iter().map(|ratios| ratios[peer]).product();
        ratio(product.powf(1.0 / ratios.len() as f64), 1.0)
    });
    println!("| Geometric mean | | | | {jps} | {jps_plus} | | |");
}

/// The start and the goal of each scenario.
fn read_queries(file: &str) -> Vec<[Cell; 2]> {
    let query = |line: &str| {
        let fields = Vec::from_iter(line.split('\t'));
        [4, 6].map(|x| Cell::new(fields[x + 1].parse().unwrap(), fields[x].parse().unwrap()))
    };
    fs::read_to_string(file).unwrap().lines().skip(1).map(query).collect()
}

/// Writes out every cell of each path.
fn find_paths(map: &mut Map, queries: &[[Cell; 2]], mut take: impl FnMut(&[Cell])) {
    let mut path = Vec::new();
    for &[start, goal] in queries {
        map.find(Query { start, goals: &[goal], right_down: false }, Moves::Eight).unwrap();
        assert_eq!(map.next_solution(), Ok(true));
        path.clear();
        path.extend(map.path().unwrap());
        take(&path);
    }
}
