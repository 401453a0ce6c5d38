//! A constraint model: seat parties at tables, keeping some apart and as many friends together as possible.

use tryback::model::{Builder, Query};
use tryback::solver::{self, Options, Solver, Wanted};
use tryback::{Error, prelude::*};

const TABLES: i32 = 3;
const SEATS: i32 = 5;
const PARTIES: [(&str, i32); 9] = [
    ("Abara", 2),
    ("Brandt", 1),
    ("Costa", 2),
    ("Dubois", 1),
    ("Eriksen", 3),
    ("Fischer", 1),
    ("Gupta", 2),
    ("Haddad", 1),
    ("Ito", 2),
];
const APART: [(usize, usize); 3] = [(0, 2), (2, 4), (5, 6)];
const FRIENDS: [(usize, usize); 7] = [(0, 1), (1, 2), (3, 4), (4, 5), (6, 8), (7, 8), (0, 6)];

fn main() -> Result<(), Error> {
    let mut nodes = [0; 1000];
    let b = Builder::new(&mut nodes);
    let table = PARTIES.map(|_| b.int(1..=TABLES));
    for number in 1..=TABLES {
        let seated = PARTIES.iter().zip(table).map(|(&(_, size), at)| size * at.eq(number));
        b.add(b.sum(seated).le(SEATS));
    }
    for (one, other) in APART {
        b.add(table[one].ne(table[other]));
    }
    b.maximize(b.sum(FRIENDS.map(|(one, other)| table[one].eq(table[other]))));

    let mut compiled = vec![0; b.compile_words()];
    let (query, options) = (Query::new(b.compile(&mut compiled)?), Options::default());
    let mut space = vec![0; solver::words(&query, Wanted::One, &options)?];
    let mut solver = Solver::new(&query, Wanted::One, &options, &mut space)?;
    let mut best = [0; PARTIES.len()];
    while solver.next_solution()? {
        solver.read_solution(0, &mut best);
    }
    println!("{} pairs of friends share a table", solver.cost().expect("there is a seating"));
    for ((name, _), at) in PARTIES.iter().zip(best) {
        println!("{name:8} table {at}");
    }
    Ok(())
}
