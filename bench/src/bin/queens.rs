//! Counting queens. `engine` times the engine against plain recursion, and `count` times the
//! lanes against Kluev's counter, which `TRYBACK_PEER_KLUEV` runs with the size as its argument.

use std::hint::black_box;
use tryback::queens::{Count, Queens};
use tryback::{Backend, prelude::*};
use tryback_bench::{Peer, race, ratio, time, wanted};

/// The search of `Queens`, written as plain recursion.
fn recurse(free_columns: u32, rising: u32, falling: u32, mut untried: u32) -> u64 {
    let mut count = 0;
    while untried != 0 {
        let queen = untried & untried.wrapping_neg();
        untried ^= queen;
        let (free, rising, falling) =
            (free_columns ^ queen, (rising | queen) >> 1, (falling | queen) << 1);
        match free & !(rising | falling) {
            0 => count += u64::from(free == 0),
            next => count += recurse(free, rising, falling, next),
        }
    }
    count
}

fn engine() {
    for n in [10, 12, 14] {
        let all = (1 << n) - 1;
        let count = recurse(all, 0, 0, all);
        let on_engine = || Queens::<16>::with_size(n).unwrap().count(u64::MAX).unwrap();
        let mut plain = || time(|| recurse(black_box(all), 0, 0, all));
        let [plain, engine] =
            race(5, [&mut plain, &mut || time(|| assert_eq!(on_engine(), count))]);
        println!("n = {n}: the engine has {} the speed of recursion", ratio(plain, engine));
    }
}

fn count() {
    let kluev = Peer::named("KLUEV");
    // OEIS A000170 and A002562.
    let known = [
        (15, 2_279_184, Some(285_053)),
        (16, 14_772_512, Some(1_846_955)),
        (17, 95_815_104, Some(11_977_939)),
        (18, 666_090_624, None),
    ];
    for (n, all, classes) in known {
        let ours = |backend, unique, expected| {
            let mut space = [0; Count::WORDS];
            let mut count = Count::new(n, &mut space).unwrap();
            count.set_backend(backend);
            count.set_unique(unique);
            time(|| assert_eq!(count.count(u64::MAX), Ok(expected)))
        };
        let on = |name| Backend::named(name).map_or(f64::NAN, |backend| ours(backend, false, all));
        let [peer, avx512, avx2] = race(
            if n < 17 { 7 } else { 2 },
            [&mut || kluev.time(&[&n.to_string()], all), &mut || on("avx512"), &mut || on("avx2")],
        );
        print!("n = {n}: Kluev {peer:.3} s, AVX-512 {avx512:.3} s {}, ", ratio(peer, avx512));
        println!("AVX2 {avx2:.3} s {}", ratio(peer, avx2));
        if let Some(classes) = classes {
            println!("        up to symmetry {:.3} s", ours(Backend::best(), true, classes));
        }
    }
}

fn main() {
    for (name, part) in [("engine", engine as fn()), ("count", count)] {
        if wanted(name) {
            part();
        }
    }
}
