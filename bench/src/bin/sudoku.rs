//! Sudoku against tdoku and the crate `sudoku`.
//!
//! The parts are `single`, `batch`, `count`, `slow` and `large`.

use std::{env, fs, mem::MaybeUninit, ptr};
use tryback::ffi::{search::*, sudoku::*};
use tryback::sudoku::{Batch, Sudoku, digit, symbol};
use tryback::{Backend, Random, Stats, prelude::*};
use tryback_bench::{Peer, corpus, race, ratio, time, wanted};

type Grid = [u8; 81];
/// A name, and a way to get the sum of a job's counts.
type Contender<'a> = (String, Box<dyn FnMut() -> u64 + 'a>);

const ROUNDS: u32 = 5;

/// Each set, and how many puzzles to draw from it.
const SETS: [(&str, usize); 6] = [
    ("kaggle", 20_000),
    ("17clue", 20_000),
    ("top1465", 6_000),
    ("hardest11plus", 1_500),
    ("hardest1106", 1_125),
    ("multi", 10_000),
];

fn read<const CELLS: usize>(name: &str) -> Vec<[u8; CELLS]> {
    let text = fs::read_to_string(corpus(&format!("sudoku/{name}.txt"))).expect("the set exists");
    let cells = |line: &str| Vec::from_iter(line.chars().map_while(digit)).try_into().ok();
    text.lines().filter_map(cells).collect()
}

/// The puzzle with its digits, bands, stacks, rows and columns permuted, and perhaps transposed.
fn shuffled(puzzle: &Grid, random: &mut Random) -> Grid {
    let [rows, cols] = [(); 2].map(|()| {
        let mut lines = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        random.shuffle(&mut lines);
        lines.iter_mut().for_each(|three| random.shuffle(three));
        lines.concat()
    });
    let mut digits: [u8; 10] = std::array::from_fn(|digit| digit as u8);
    random.shuffle(&mut digits[1..]);
    let (down, across) = if random.below(2) == 0 { (9, 1) } else { (1, 9) };
    std::array::from_fn(|i| digits[usize::from(puzzle[down * rows[i / 9] + across * cols[i % 9]])])
}

/// Puzzles, the limit of their counts, and the sum of those counts.
struct Job {
    name: &'static str,
    puzzles: Vec<Grid>,
    limit: u32,
    total: u64,
}

impl Job {
    fn new(name: &'static str, len: usize, limit: u32) -> Self {
        let (mut set, mut random) = (read(name), Random::new(1));
        random.shuffle(&mut set);
        let puzzles = set.iter().cycle().take(len).map(|p| shuffled(p, &mut random)).collect();
        let mut job = Self { name, puzzles, limit, total: 0 };
        job.total = job.single(Backend::best());
        job
    }

    fn checked(&self, count: impl FnOnce() -> u64) -> f64 {
        time(|| assert_eq!(count(), self.total))
    }

    fn single(&self, backend: Backend) -> u64 {
        let mut sudoku = Sudoku::<3, 3>::new();
        sudoku.set_backend(backend);
        let count = |puzzle: &Grid| {
            sudoku.load(puzzle).unwrap();
            sudoku.count(self.limit.into()).unwrap()
        };
        self.puzzles.iter().map(count).sum()
    }

    fn batch(&self, backend: Backend, solutions: &mut [Grid]) -> u64 {
        let (mut counts, mut space) = (vec![0; self.puzzles.len()], vec![0; Batch::WORDS]);
        let mut batch =
            Batch::new(&self.puzzles, self.limit, &mut counts, solutions, &mut space).unwrap();
        batch.set_backend(backend);
        batch.count(u64::MAX).unwrap()
    }

    fn c_one_call(&self) -> u64 {
        let count = |puzzle: &Grid| {
            let mut count = 0;
            // SAFETY: a puzzle has 81 cells.
            unsafe { tryback_sudoku_count(puzzle.as_ptr(), self.limit.into(), &mut count) };
            count
        };
        self.puzzles.iter().map(count).sum()
    }

    fn c_search(&self) -> u64 {
        let mut space = vec![0_u64; tryback_sudoku_words()];
        let (size, space) = (size_of_val(&*space), space.as_mut_ptr());
        // SAFETY: each pointer is valid for its length, and a call that succeeds writes the figures.
        let count = |puzzle: &Grid| unsafe {
            let (mut search, mut stats) = (ptr::null_mut(), MaybeUninit::<Stats>::uninit());
            tryback_sudoku_init(space, size, puzzle.as_ptr(), 81, &mut search);
            tryback_run_counting(search, u32::MAX, self.limit.into());
            assert_eq!(tryback_get_stats(search, stats.as_mut_ptr()), 0);
            stats.assume_init().solutions
        };
        self.puzzles.iter().map(count).sum()
    }

    /// Prints the peers' thousands of puzzles a second, and ours as ratios to the faster of them.
    fn report(&self, tdoku: &Peer, ours: &mut [Contender<'_>]) {
        let path = env::temp_dir().join(format!("tryback-bench-{}.txt", std::process::id()));
        let lines = self.puzzles.iter().flat_map(|p| p.map(symbol).into_iter().chain(['\n']));
        fs::write(&path, String::from_iter(lines)).expect("the temporary folder is writable");
        let args = [path.to_str().expect("its name is text"), &self.limit.to_string()];
        let theirs =
            Vec::from_iter(self.puzzles.iter().flat_map(|&p| sudoku::Sudoku::from_bytes(p)));
        let by_crate =
            || theirs.iter().map(|p| p.solutions_count_up_to(self.limit as usize) as u64);

        let mut peers = [f64::INFINITY; 2];
        let mut times = vec![f64::INFINITY; ours.len()];
        for _ in 0..ROUNDS {
            peers[0] = peers[0].min(tdoku.time(&args, self.total));
            peers[1] = peers[1].min(self.checked(|| by_crate().sum()));
            for (best, (_, count)) in times.iter_mut().zip(&mut *ours) {
                *best = best.min(self.checked(count));
            }
        }
        fs::remove_file(&path).expect("the file was just written");

        let [tdoku, the_crate] = peers.map(|seconds| self.puzzles.len() as f64 / seconds / 1e3);
        print!("{:13} tdoku {tdoku:6.1}  crate {the_crate:6.1}", self.name);
        for (seconds, (name, _)) in times.into_iter().zip(ours) {
            print!("  {name} {}", ratio(peers[0].min(peers[1]), seconds));
            if name == "portable" {
                print!(" ({} the crate)", ratio(peers[1], seconds));
            }
        }
        println!();
    }
}

fn contender<'a>(name: &str, count: impl FnMut() -> u64 + 'a) -> Contender<'a> {
    (name.into(), Box::new(count))
}

fn singles(job: &Job) -> Vec<Contender<'_>> {
    let mut all =
        Vec::from_iter(Backend::available().map(|b| contender(b.name(), move || job.single(b))));
    all.extend([
        contender("C, one call", || job.c_one_call()),
        contender("C, a search", || job.c_search()),
    ]);
    all
}

fn batches(job: &Job) -> Vec<Contender<'_>> {
    let vectors = Backend::available().skip(1);
    let mut all =
        Vec::from_iter(vectors.map(|b| contender(b.name(), move || job.batch(b, &mut []))));
    let mut solutions = job.puzzles.clone();
    all.push(contender("with solutions", move || job.batch(Backend::best(), &mut solutions)));
    all
}

fn main() {
    let tdoku = Peer::named("TDOKU");
    for (part, contenders) in
        [("single", singles as fn(&Job) -> Vec<Contender>), ("batch", batches)]
    {
        if wanted(part) {
            println!("{part}, uniqueness:");
            for (name, len) in SETS {
                let job = Job::new(name, len, 2);
                job.report(&tdoku, &mut contenders(&job));
            }
        }
    }
    if wanted("count") {
        println!("up to 200 solutions, singly and then as a batch:");
        let job = Job::new("multi", 2_000, 200);
        job.report(&tdoku, &mut singles(&job));
        job.report(&tdoku, &mut batches(&job));
    }
    if wanted("slow") {
        let Job { name, puzzles, limit, .. } = Job::new("slow", 4_000, 2);
        let jobs = Vec::from_iter(puzzles.iter().map(|&p| Job {
            name,
            puzzles: vec![p],
            limit,
            total: 0,
        }));
        for backend in Backend::available() {
            let times = jobs.iter().map(|job| {
                race(
                    3,
                    [&mut || time(|| job.single(backend)), &mut || {
                        time(|| job.batch(backend, &mut []))
                    }],
                )
            });
            let [single, batch] =
                times.fold([0.0_f64; 2], |a, b| [a[0].max(b[0]), a[1].max(b[1])]).map(|s| s * 1e3);
            println!("slow, {backend:?}: at worst {single:.3} ms, or {batch:.3} ms as a batch");
        }
    }
    if wanted("large") {
        let (puzzles, mut sudoku) = (read::<256>("16x16"), Sudoku::<4, 4>::new());
        let mut check = |puzzle: &[u8; 256]| sudoku.load(puzzle).map(|()| sudoku.count(2));
        let [seconds] =
            race(ROUNDS, [&mut || time(|| Vec::from_iter(puzzles.iter().map(&mut check)))]);
        println!("16×16, uniqueness: {:.0} µs a puzzle", seconds * 1e6 / puzzles.len() as f64);
    }
}
