//! Exact cover with counts and costs: the cheapest rota for five nurses over a week.
//!
//! Each shift needs one nurse, and each nurse works four or five shifts, at most one a day. Nobody
//! works an early shift straight after a night. An option is one nurse on one shift.

use tryback::solver::{self, Options, Solver, Wanted};
use tryback::{Error, cover::Spec, prelude::*};

const DAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const SHIFTS: [&str; 3] = ["early", "late", "night"];
/// What each nurse costs on each kind of shift, and what each day adds to that.
const NURSES: [(&str, [u32; 3], [u32; 7]); 5] = [
    ("Ana", [10, 12, 19], [0, 0, 3, 0, 1, 6, 6]),
    ("Ben", [14, 11, 15], [4, 0, 0, 0, 2, 3, 9]),
    ("Cho", [11, 11, 13], [0, 1, 0, 5, 0, 4, 4]),
    ("Dev", [16, 15, 16], [0, 3, 0, 0, 7, 1, 2]),
    ("Eli", [15, 18, 22], [2, 0, 0, 1, 0, 8, 3]),
];

// The first item of each kind. A nurse has a secondary item for each day, and for each night's rest.
const SHIFT: u32 = 0;
const NURSE: u32 = SHIFT + 7 * 3;
const DAY: u32 = NURSE + 5;
const REST: u32 = DAY + 5 * 7;
const END: u32 = REST + 5 * 8;

fn main() -> Result<(), Error> {
    let (mut items, mut ends, mut costs, mut meanings) = (vec![], vec![], vec![], vec![]);
    for (nurse, (name, by_shift, by_day)) in (0..).zip(NURSES) {
        for (day, shift) in (0..7 * 3).map(|slot| (slot / 3, slot % 3)) {
            items.extend([SHIFT + 3 * day + shift, NURSE + nurse, DAY + 7 * nurse + day]);
            match SHIFTS[shift as usize] {
                "early" => items.push(REST + 8 * nurse + day),
                "night" => items.push(REST + 8 * nurse + day + 1),
                _ => {}
            }
            ends.push(items.len() as u32);
            costs.push(by_shift[shift as usize] + by_day[day as usize]);
            meanings.push((name, day as usize, shift as usize));
        }
    }
    let counts = [vec![[1, 1]; 7 * 3], vec![[4, 5]; 5]].concat();
    let (items, ends, counts, costs) = (&items, &ends, &counts, &costs);
    let spec =
        Spec { primary: DAY, secondary: END - DAY, items, ends, colours: &[], counts, costs };

    let options = Options::default();
    let mut space = vec![0; solver::words(&spec, Wanted::One, &options)?];
    let mut search = Solver::new(&spec, Wanted::One, &options, &mut space)?;
    let (mut rota, mut chosen) = ([[""; 3]; 7], [0; 7 * 3]);
    // Each rota is cheaper than the one before.
    while search.next_solution()? {
        search.read_solution(0, &mut chosen);
        for option in chosen {
            let (name, day, shift) = meanings[option as usize];
            rota[day][shift] = name;
        }
    }

    let print = |day, [early, late, night]: [&str; 3]| println!("{day:5}{early:7}{late:7}{night}");
    print("", SHIFTS);
    DAYS.into_iter().zip(rota).for_each(|(day, names)| print(day, names));
    let cost = search.cost().expect("there is a rota");
    println!("cost {cost}, proven the cheapest in {} steps", search.stats().steps);
    Ok(())
}
