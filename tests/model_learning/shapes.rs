//! Seeded models of the kinds that people bring, at any size. The benchmark uses them too.

use tryback::Random;
use tryback::model::{Builder, Expr, Op};

/// States a model of some size.
pub type Shape = fn(&Builder, usize, &mut Random);

/// The nodes of a model.
pub fn nodes(shape: Shape, size: usize, seed: u64) -> Vec<i32> {
    let trial = Builder::new(&mut []);
    shape(&trial, size, &mut Random::new(seed));
    let mut space = vec![0; trial.words()];
    let builder = Builder::new(&mut space);
    shape(&builder, size, &mut Random::new(seed));
    builder.with_spec(|spec| spec.words.to_vec()).unwrap()
}

fn below(random: &mut Random, n: usize) -> usize {
    random.below(n as u32) as usize
}

fn list<T>(length: usize, item: impl FnMut(usize) -> T) -> Vec<T> {
    (0..length).map(item).collect()
}

fn shuffled(random: &mut Random, n: usize) -> Vec<usize> {
    let mut numbers = list(n, |i| i);
    random.shuffle(&mut numbers);
    numbers
}

/// Four weeks of early, late, night and rest (0 to 3), with days off and rules about runs of shifts.
/// Returns the shifts of each nurse.
fn shifts<'b>(b: &'b Builder, nurses: usize, random: &mut Random) -> Vec<Vec<Expr<'b>>> {
    let x = list(nurses, |_| list(28, |_| b.int(0..=3)));
    for (day, shift) in (0..28).flat_map(|day| (0..3).map(move |shift| (day, shift))) {
        b.add(b.sum(x.iter().map(|own| own[day].eq(shift))).eq(need(nurses, shift)));
    }
    for own in &x {
        (0..3).for_each(|_| b.add(own[below(random, 28)].eq(3)));
        own.windows(2).for_each(|days| b.add(days[0].ne(2) | days[1].ne(0)));
        own.windows(6).for_each(|days| b.add(b.any(days.iter().map(|day| day.eq(3)))));
    }
    x
}

fn need(nurses: usize, shift: i32) -> i32 {
    nurses as i32 * (6 - shift) / 24
}

/// Shifts, nights and weekends are shared as evenly as they can be.
pub fn month(b: &Builder, nurses: usize, random: &mut Random) {
    let on_duty: i32 = (0..3).map(|shift| need(nurses, shift)).sum();
    for own in shifts(b, nurses, random) {
        let weekends = (0..28).filter(|day| day % 7 > 4).map(|day| own[day].ne(3));
        for (count, total) in [
            (b.sum(own.iter().map(|day| day.ne(3))), 28 * on_duty),
            (b.sum(own.iter().map(|day| day.eq(2))), 28 * need(nurses, 2)),
            (b.sum(weekends), 8 * on_duty),
        ] {
            b.add(count.is_in(total / nurses as i32..=total / nurses as i32 + 1));
        }
    }
}

/// The same month, with the least difference between the busiest nurse and the least busy.
pub fn fairest_month(b: &Builder, nurses: usize, random: &mut Random) {
    let x = shifts(b, nurses, random);
    let loads = list(nurses, |n| b.sum(x[n].iter().map(|day| day.ne(3))));
    b.minimize(b.max(loads.clone()) - b.min(loads));
}

/// A month in which one day has too few nurses, since those on the night before cannot do the early.
pub fn impossible_month(b: &Builder, nurses: usize, random: &mut Random) {
    for (n, own) in (0..).zip(shifts(b, nurses, random)) {
        if n < need(nurses, 2) {
            b.add(own[11].eq(2));
        } else if n > need(nurses, 2) + need(nurses, 0) - 2 {
            b.add(own[12].ne(0));
        }
    }
}

/// Five nurses, each with a dislike of each shift on each day, and an automaton for runs of shifts.
pub fn priced_rota(b: &Builder, days: usize, random: &mut Random) {
    let rule = [
        [1, 1, 4, 0],
        [2, 2, 5, 0],
        [3, 3, 6, 0],
        [-1, -1, -1, 0],
        [-1, -1, 6, 0],
        [-1, -1, 6, 0],
        [-1, -1, -1, 0],
    ];
    let x = list(5, |_| list(days, |_| b.int(0..=3)));
    x.iter().for_each(|own| b.add(b.regular(own.clone(), &rule, 0..7)));
    for (day, shift) in (0..days).flat_map(|day| (0..3).map(move |shift| (day, shift))) {
        b.add(b.sum(x.iter().map(|own| own[day].eq(shift))).eq(1));
    }
    let mut dislikes = || list(4, |shift| if shift < 3 { below(random, 10) as i32 } else { 0 });
    b.minimize(b.sum(x.concat().into_iter().map(|shift| shift.lookup(dislikes()))));
}

/// Full tables of eight, for couples and single guests. Two pairs of parties in five must sit apart.
pub fn seating(b: &Builder, tables: usize, random: &mut Random) {
    let at = list(5 * tables, |_| b.int(0..=tables as i32 - 1));
    let planted = shuffled(random, at.len());
    for table in 0..tables as i32 {
        let seats = at
            .iter()
            .zip(&planted)
            .map(|(at, place)| at.eq(table) * if place % 5 < 3 { 2 } else { 1 });
        b.add(b.sum(seats).eq(8));
    }
    for (i, j) in (0..at.len()).flat_map(|j| (0..j).map(move |i| (i, j))) {
        if planted[i] / 5 != planted[j] / 5 && below(random, 5) < 2 {
            b.add(at[i].ne(at[j]));
        }
    }
}

/// Each class has 30 lessons in 30 periods, and a subject at most once a day. Teachers have up to 25.
pub fn timetable(b: &Builder, classes: usize, random: &mut Random) {
    let (mut of_class, mut of_teacher) = (vec![Vec::new(); classes], Vec::new());
    for lessons in [5, 5, 4, 4, 3, 3, 2, 2, 2] {
        for group in shuffled(random, classes).chunks(25 / lessons) {
            let mut own = Vec::new();
            for &class in group {
                let periods = list(lessons, |_| b.int(0..=29));
                let days = list(lessons, |i| periods[i] / 6);
                days.windows(2).for_each(|pair| b.add(pair[0].lt(pair[1])));
                own.extend(&periods);
                of_class[class].extend(periods);
            }
            of_teacher.push(own);
        }
    }
    of_class
        .into_iter()
        .chain(of_teacher)
        .for_each(|periods: Vec<Expr>| b.add(b.all_different(periods)));
}

/// A Sudoku with boxes of this side, and 45% of a random grid given.
pub fn sudoku(b: &Builder, side: usize, random: &mut Random) {
    let n = side * side;
    let mut lines =
        || shuffled(random, side).iter().flat_map(|band| list(side, |i| band * side + i)).collect();
    let ([rows, columns], digits): ([Vec<_>; 2], _) = ([lines(), lines()], shuffled(random, n));
    let x = list(n * n, |_| b.int(0..=n as i32 - 1));
    for (i, cell) in x.iter().enumerate().filter(|_| below(random, 100) < 45) {
        let (row, column) = (rows[i / n], columns[i % n]);
        b.add(cell.eq(digits[(row % side * side + row / side + column) % n] as i32));
    }
    for i in 0..n {
        b.add(b.all_different(list(n, |j| x[i * n + j])));
        b.add(b.all_different(list(n, |j| x[j * n + i])));
        b.add(b.all_different(list(n, |j| {
            x[(i / side * side + j / side) * n + i % side * side + j % side]
        })));
    }
}

/// The runs of two or more open cells, across and down, in a grid with walls on slanted lines.
fn runs(n: usize, period: usize, random: &mut Random) -> Vec<Vec<usize>> {
    let is_wall = list(n * n, |i| (i / n + i % n).is_multiple_of(period) || below(random, 12) == 0);
    let lines = (0..n).flat_map(|i| [list(n, |j| i * n + j), list(n, |j| j * n + i)]);
    let runs =
        lines.flat_map(|line| Vec::from_iter(line.split(|&i| is_wall[i]).map(<[_]>::to_vec)));
    runs.filter(|run| run.len() > 1).collect()
}

pub fn kakuro(b: &Builder, n: usize, random: &mut Random) {
    let (runs, mut digits) = (runs(n, 6, random), vec![0; n * n]);
    for cell in 0..n * n {
        let crossing = Vec::from_iter(runs.iter().filter(|run| run.contains(&cell)).flatten());
        let is_free = |digit: &usize| crossing.iter().all(|&&other| digits[other] != digit + 1);
        digits[cell] = shuffled(random, 9).into_iter().find(is_free).unwrap() + 1;
    }
    let x = list(n * n, |_| b.int(1..=9));
    for run in runs {
        b.add(b.all_different(run.iter().map(|&i| x[i])));
        b.add(
            b.sum(run.iter().map(|&i| x[i])).eq(run.iter().map(|&i| digits[i] as i32).sum::<i32>()),
        );
    }
}

/// A grid to fill from 60,000 made-up words, in which vowels and consonants tend to alternate.
pub fn crossword(b: &Builder, n: usize, random: &mut Random) {
    let words = list(8, |length| {
        let (mut letters, count) =
            (Vec::new(), [0, 0, 100, 1000, 3500, 6500, 9000, 10_000][length]);
        for _ in 0..count {
            let mut is_vowel = below(random, 10) < 3;
            for _ in 0..length {
                let consonants = 1 + below(random, 21);
                letters
                    .push(if is_vowel { below(random, 5) } else { 5 + below(random, consonants) }
                        as i32);
                is_vowel = below(random, 100) < if is_vowel { 15 } else { 75 };
            }
        }
        b.node(Op::Data, [0; 0], letters)
    });
    let x = list(n * n, |_| b.int(0..=25));
    for run in runs(n, 8, random) {
        b.add(b.node(Op::Table, run.iter().map(|&i| x[i]).chain([words[run.len()]]), []));
    }
}

/// The clues of a random picture that is 45% black.
pub fn nonogram(b: &Builder, n: usize, random: &mut Random) {
    let (picture, x) = (list(n * n, |_| below(random, 100) < 45), list(n * n, |_| b.bool()));
    for line in (0..n).flat_map(|i| [list(n, |j| i * n + j), list(n, |j| j * n + i)]) {
        // The colour that leads into each state: white, then each run and a white after it.
        let runs = line.split(|&i| !picture[i]).filter(|run| !run.is_empty());
        let colours = Vec::from_iter(
            [0].into_iter()
                .chain(runs.flat_map(|run| list(run.len() + 1, |i| usize::from(i < run.len())))),
        );
        let next = list(colours.len(), |state| {
            [0, 1].map(|colour| match colours.get(state + 1) == Some(&colour) {
                true => state as i32 + 1,
                false if colour + colours[state] == 0 => state as i32,
                false => -1,
            })
        });
        let states = colours.len() as i32;
        b.add(b.regular(line.iter().map(|&i| x[i]), &next, (states - 2).max(0)..states));
    }
}

/// Items of 15 to 60 kg in the fewest bins of 100 kg.
pub fn packing(b: &Builder, items: usize, random: &mut Random) {
    let mut weights = list(items, |_| 15 + below(random, 46) as i32);
    weights.sort_by_key(|weight| -weight);
    let bins = items as i32 / 2 + 1;
    let bin = list(items, |i| b.int(0..=(bins - 1).min(i as i32)));
    let is_used = list(bins as usize, |_| b.bool());
    for (number, &is_used) in (0..).zip(&is_used) {
        b.add(
            b.sum(bin.iter().zip(&weights).map(|(bin, &weight)| bin.eq(number) * weight))
                .le(is_used * 100),
        );
    }
    b.minimize(b.sum(is_used));
}

/// The shortest schedule for n jobs, each of which visits n machines in its own order.
pub fn job_shop(b: &Builder, n: usize, random: &mut Random) {
    let (horizon, mut on_machine) = (20 * (n * n) as i32, vec![Vec::new(); n]);
    let ends = list(n, |_| {
        shuffled(random, n).into_iter().fold(b.constant(0), |ready, machine| {
            let (start, duration) = (b.int(0..=horizon), 1 + below(random, 20) as i32);
            b.add(start.ge(ready));
            on_machine[machine].push((start, duration));
            start + duration
        })
    });
    on_machine.iter().for_each(|tasks| b.add(b.no_overlap(tasks)));
    b.minimize(b.max(ends));
}
