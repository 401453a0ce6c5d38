//! Why a model has no solution: a minimal set of its constraints that cannot all hold.
//!
//! The compiler folds constraints into domains and into one another, so no constraint can be switched
//! off afterwards. Instead each trial compiles the model again without some constraints, and solves it
//! with both engines. That works for every model, even one that is too large for the learner.

mod trial;

use super::{Op, Spec, SpecNode, layout::NONE, math::sort_by_key};
use crate::error::narrow;
use crate::index::{at_mut, span};
use crate::learn::Shrinker;
use crate::solver::{Method, Options, Question, Wanted};
use crate::{Error, ErrorKind, Outcome, Search, Shard, Stats, arena::Arena};
use trial::Trial;

/// The steps that a trial may always take before it is put off.
const LEAST_STEPS: u64 = 20_000;
/// The most words that a trial gets beyond those for compiling: 128 MB.
const MOST_FOR_SOLVING: usize = 1_usize.unbounded_shl(24).wrapping_sub(1);

/// The question why a model has no solution. The answer is a set of constraints that cannot all hold,
/// given the domains with which the variables are declared.
///
/// Constraints that have the same name count as one, and are kept or dropped together.
///
/// With [`Wanted::All`], each "solution" is the numbers of such constraints in increasing order, and is
/// smaller than the one before. When the search is exhausted, the last one is minimal: without any one
/// of its constraints, the rest can hold, or else no longer compile because a value could overflow. If
/// there is none, the model has a solution. The objective is not optimised.
///
/// ```
/// use tryback::model::{Builder, Conflict};
/// use tryback::prelude::*;
/// use tryback::solver::{self, Options, Solver, Wanted};
///
/// let mut nodes = [0; 100];
/// let b = Builder::new(&mut nodes);
/// let [x, y] = b.ints(0..=9);
/// b.add((x + y).eq(12));
/// b.add(x.ne(y));
/// b.add((x - y).ge(8));
/// let mut members = [0; 3];
/// let length = b.with_spec(|spec| {
///     let (question, options) = (Conflict(spec), Options::default());
///     let mut space = vec![0; solver::words(&question, Wanted::All, &options)?];
///     let mut solver = Solver::new(&question, Wanted::All, &options, &mut space)?;
///     let mut length = None;
///     while solver.next_solution()? {
///         length = solver.read_solution(0, &mut members);
///     }
///     Ok::<_, tryback::Error>(length)
/// })??;
/// assert_eq!(members[..length.unwrap()], [0, 2]);
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Conflict<'a>(pub Spec<'a>);

/// The parts of a workspace.
struct Parts<'a> {
    shrinker: Shrinker<'a>,
    groups: &'a mut [u32],
    left_out: &'a mut [u32],
    for_trials: &'a mut [u64],
}

impl Conflict<'_> {
    fn allocate<'a>(&self, arena: &mut Arena<'a>) -> Result<Parts<'a>, ErrorKind> {
        let constraints = self.0.nodes().filter(|node| node.op == Op::Require).count();
        // Compiling takes a fraction of its bound, which leaves room for backtracking on a large model.
        let for_compiling = self.0.compile_words();
        let for_solving = for_compiling.saturating_mul(64).min(MOST_FOR_SOLVING);
        Ok(Parts {
            shrinker: Shrinker::new(constraints, arena)?,
            groups: arena.scratch(constraints)?,
            left_out: arena.scratch(constraints)?,
            for_trials: arena.scratch(for_compiling.saturating_add(for_solving))?,
        })
    }

    /// Sets each constraint's group: the first constraint that has the same name, if it has one. Those
    /// that the spec leaves out are in no group.
    fn find_groups(&self, groups: &mut [u32], scratch: &mut [u64]) -> Result<(), ErrorKind> {
        // The number of each constraint, and the span of the nodes' words that holds its name.
        let named = Arena::new(scratch).scratch::<[u32; 3]>(groups.len())?;
        let (mut end, mut number) = (0, 0);
        for node in self.0.nodes() {
            end += narrow(SpecNode::HEADER + node.operands.len() + node.numbers.len());
            if node.op == Op::Require {
                *at_mut(named, number)? = [number, end - narrow(node.numbers.len()), end];
                number += 1;
            }
        }
        let name = |&[_, start, end]: &[u32; 3]| span(self.0.words, start, end).unwrap_or_default();
        sort_by_key(named, |entry| (name(entry), entry[0]));
        let mut latest = (&[][..], NONE);
        for entry @ &[number, ..] in &*named {
            let is_kept = self.0.left_out.binary_search(&number).is_err();
            if is_kept && (name(entry) != latest.0 || latest.0.iter().all(|&word| word == 0)) {
                latest = (name(entry), number);
            }
            *at_mut(groups, number)? = if is_kept { latest.1 } else { NONE };
        }
        Ok(())
    }
}

impl Question for Conflict<'_> {
    type Item = u32;
    type Method<'a>
        = ConflictSearch<'a>
    where
        Self: 'a;

    fn words(&self, wanted: Wanted, options: &Options) -> Result<usize, Error> {
        let refusal = match wanted {
            Wanted::Count => "conflicts cannot be counted",
            _ if options.shard != Shard::WHOLE || options.trace || options.textbook => {
                "a conflict has no shards, trace or textbook order"
            }
            _ => return self.0.check().map(|_| Arena::measure(|arena| self.allocate(arena))),
        };
        Err(Error::new(ErrorKind::Unsupported, refusal, []))
    }

    fn method<'a>(
        &self,
        wanted: Wanted,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<ConflictSearch<'a>, Error>
    where
        Self: 'a,
    {
        self.words(wanted, options)?;
        let Parts { mut shrinker, groups, left_out, for_trials } =
            self.allocate(&mut Arena::new(space))?;
        self.find_groups(groups, for_trials)?;
        shrinker.keep_only(groups.iter().copied().filter(|&group| group != NONE))?;
        let mut trial = Trial::new(for_trials);
        // The first trial is the whole model, so any fault in it is reported here.
        trial.start(&self.0, options)?;
        Ok(ConflictSearch {
            words: self.0.words,
            options: *options,
            shrinker,
            groups,
            left_out,
            trial,
            is_running: true,
            outcome: Outcome::Paused,
            stats: Stats::new(),
        })
    }
}

/// The search that answers a [`Conflict`].
pub struct ConflictSearch<'a> {
    /// The model's nodes.
    words: &'a [i32],
    options: Options,
    /// It knows each group of constraints by the number of the first.
    shrinker: Shrinker<'a>,
    groups: &'a [u32],
    /// Scratch memory for the constraints that a trial leaves out.
    left_out: &'a mut [u32],
    trial: Trial<'a>,
    /// Whether `trial` is the one that the shrinker asks for.
    is_running: bool,
    outcome: Outcome,
    stats: Stats,
}

impl ConflictSearch<'_> {
    fn step(&mut self) -> Result<Outcome, ErrorKind> {
        let outcome = if self.is_running { self.trial.run(1)? } else { self.start_trial()? };
        let Stats { steps, dead_ends, .. } = self.trial.stats();
        match outcome {
            Outcome::Paused if steps < self.shrinker.work_allowed() => return Ok(Outcome::Paused),
            Outcome::Paused => self.shrinker.put_off(),
            Outcome::Solution => self.shrinker.note_solution(),
            Outcome::Exhausted => self.shrinker.note_conflict(steps.max(LEAST_STEPS)),
        }
        self.is_running = false;
        self.stats.dead_ends += dead_ends;
        Ok(if outcome == Outcome::Exhausted { Outcome::Solution } else { Outcome::Paused })
    }

    /// A model that compiles only with more of its constraints counts as one that has a solution.
    fn start_trial(&mut self) -> Result<Outcome, ErrorKind> {
        let mut count = 0;
        let is_out = |&(_, &group): &(u32, &u32)| group == NONE || self.shrinker.leaves_out(group);
        for (constraint, _) in (0..).zip(self.groups).filter(is_out) {
            *at_mut(self.left_out, count)? = constraint;
            count += 1;
        }
        self.is_running = true;
        let spec = Spec { words: self.words, left_out: span(self.left_out, 0, count)? };
        match self.trial.start(&spec, &self.options).map_err(|error| error.kind()) {
            Ok(()) => Ok(Outcome::Paused),
            Err(kind @ (ErrorKind::Internal | ErrorKind::WorkspaceFull)) => Err(kind),
            Err(_) => Ok(Outcome::Solution),
        }
    }
}

impl Search for ConflictSearch<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        for _ in 0..budget {
            self.outcome = if self.shrinker.is_done() { Outcome::Exhausted } else { self.step()? };
            self.stats.steps += u64::from(self.outcome != Outcome::Exhausted);
            if self.outcome != Outcome::Paused {
                self.stats.solutions += u64::from(self.outcome == Outcome::Solution);
                return Ok(self.outcome);
            }
        }
        Ok(Outcome::Paused)
    }

    fn stats(&self) -> Stats {
        self.stats
    }
}

impl Method for ConflictSearch<'_> {
    type Item = u32;

    fn read_solution(&mut self, first: usize, out: &mut [u32]) -> Option<usize> {
        let groups = self.groups.iter().copied();
        (self.outcome == Outcome::Solution).then(|| self.shrinker.read(groups, first, out))
    }
}
