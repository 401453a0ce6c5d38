//! Counts of whole boards, and their shards.

use crate::check::cells;
use crate::common::{collect, same_when_paused};
use tryback::knight::{Count, Finish, Knight, Puzzle};
use tryback::{ErrorKind, Guide, Shard, prelude::*};

fn count(rows: u32, cols: u32, finish: Finish, shard: Shard) -> Count {
    let mut count = Count::new(&Puzzle { finish, ..Puzzle::new(rows, cols) }).unwrap();
    count.set_shard(shard);
    count
}

#[track_caller]
fn check(finish: Finish, known: &[(u32, u32, u64)]) {
    for &(rows, cols, tours) in known {
        assert_eq!(
            count(rows, cols, finish, Shard::WHOLE).count(u64::MAX),
            Ok(tours),
            "{rows}x{cols}"
        );
    }
}

#[test]
fn small_boards() {
    check(Finish::Anywhere, &[(1, 1, 1), (1, 64, 0), (64, 1, 0), (2, 32, 0), (3, 3, 0), (4, 4, 0)]);
    check(Finish::Anywhere, &[(3, 4, 16), (3, 7, 104), (3, 8, 792), (8, 3, 792), (4, 5, 164)]);
    check(Finish::Anywhere, &[(4, 6, 1488), (4, 7, 12_756), (5, 5, 1728), (5, 6, 37_568)]);
    check(
        Finish::Closed,
        &[(1, 1, 0), (4, 16, 0), (7, 7, 0), (3, 10, 16), (12, 3, 176), (5, 6, 8)],
    );
}

#[test]
fn heavy_larger_boards() {
    check(Finish::Anywhere, &[(6, 6, 6_637_920)]);
    check(Finish::Closed, &[(6, 6, 9862), (5, 8, 44_202), (6, 7, 1_067_638)]);
}

#[test]
fn pausing_changes_nothing() {
    for shard in [Shard::WHOLE, Shard::new(1, 3).unwrap()] {
        let new = || count(5, 5, Finish::Anywhere, shard);
        assert!(same_when_paused(new, usize::MAX, |_| ()).is_empty());
        assert!(collect(&mut new(), usize::MAX, || 7, |_| ()).1.solutions > 0);
    }
}

#[test]
fn a_limit_stops_a_count_that_would_never_end() {
    assert_eq!(count(8, 8, Finish::Closed, Shard::WHOLE).count(10), Ok(10));
    let too_large = Count::new(&Puzzle::new(5, 13)).err().unwrap();
    assert_eq!(too_large.kind(), ErrorKind::OutOfRange);
}

#[test]
fn heavy_eleven_shards_add_up_and_are_about_even() {
    let counted = |shard| count(5, 6, Finish::Anywhere, shard).count(u64::MAX).unwrap();
    let listed = |shard| {
        let from =
            |start| Knight::<5, 6>::starting_at(start).unwrap().guided(Guide::new().shard(shard));
        cells(5, 6).map(|start| from(start).count(u64::MAX).unwrap()).sum()
    };
    for method in [&counted as &dyn Fn(Shard) -> u64, &listed] {
        let shares = Vec::from_iter((0..11).map(|index| method(Shard::new(index, 11).unwrap())));
        assert_eq!(shares.iter().sum::<u64>(), 37_568);
        assert!(shares.iter().all(|&share| share < 37_568 / 3), "{shares:?}");
    }
}

#[test]
fn heavy_a_thousand_shards_take_little_more_than_the_whole() {
    let run = |shard| {
        let mut count = count(6, 7, Finish::Closed, shard);
        (count.count(u64::MAX).unwrap(), count.stats().steps)
    };
    let (tours, whole) = run(Shard::WHOLE);
    let (counts, steps): (Vec<_>, Vec<_>) =
        (0..1000).map(|index| run(Shard::new(index, 1000).unwrap())).unzip();
    let (total, longest) = (steps.iter().sum::<u64>(), steps.iter().max().unwrap());
    println!("{whole} steps whole, {total} in shards, at most {longest} in one");
    assert_eq!(counts.iter().sum::<u64>(), tours);
    assert!(total <= 2 * whole && *longest <= 4 * total / 1000);
}
