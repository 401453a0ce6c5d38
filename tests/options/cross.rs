//! Puts one question under every option and pair of options, and compares the answers with an oracle's.

use std::{collections::BTreeSet, fmt::Debug};
use tryback::engine::{Event, Recorder, TraceEvent};
use tryback::solver::{self, Method, Options, Question, Solver, Wanted};
use tryback::{Backend, Error, ErrorKind, Outcome, Search, Shard};

/// What is known about a question from code that shares nothing with its solver.
pub trait Oracle<T> {
    /// The cost of each solution, or a 0 for each if there are no costs.
    fn costs(&self) -> Vec<i64>;

    /// Checks that this is a solution, and puts it in a form that equal solutions share. Returns its
    /// cost.
    fn check(&self, solution: &mut [T], wanted: Wanted) -> i64;

    /// Whether the solver is documented to refuse this, besides what every solver refuses.
    fn refuses(&self, _: Wanted, _: &Setting) -> bool {
        false
    }

    /// Whether the textbook's search of this question is short enough for a test.
    fn suits_textbook(&self) -> bool {
        true
    }
}

/// How one question is put.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub options: Options,
    /// The question is put once for each shard.
    pub shards: u32,
    budget: u32,
}

#[derive(Clone, Copy, Debug)]
enum Change {
    Seed(u64),
    Shards(u32),
    Textbook,
    Backend(Backend),
    Trace,
    Minimize,
    Bound(i64),
    BudgetOfOne,
}

impl Setting {
    fn with(mut self, change: Change) -> Self {
        match change {
            Change::Seed(seed) => self.options.seed = seed,
            Change::Shards(count) => self.shards = count,
            Change::Textbook => self.options.textbook = true,
            Change::Backend(backend) => self.options.backend = backend,
            Change::Trace => self.options.trace = true,
            Change::Minimize => self.options.minimize = true,
            Change::Bound(cost) => self.options.bound = Some(cost),
            Change::BudgetOfOne => self.budget = 1,
        }
        self
    }

    fn is_refused_by_all(&self, wanted: Wanted, has_costs: bool) -> bool {
        let Options { minimize, bound, trace, .. } = self.options;
        ((minimize || bound.is_some()) && !has_costs)
            || (wanted == Wanted::Count && (minimize || trace))
    }
}

/// The defaults, each option, and each pair. `round` varies the seed and the number of shards.
fn settings(round: u64, bound: i64) -> Vec<Setting> {
    use Change::*;
    let shards = [2, 3, 7][round as usize % 3];
    let mut changes =
        vec![Seed(round + 1), Shards(shards), Textbook, Trace, Minimize, Bound(bound), BudgetOfOne];
    changes.extend(tryback::Backend::available().map(Backend));
    let plain = Setting { options: Options::default(), shards: 1, budget: u32::MAX };
    let mut settings = vec![plain];
    for (i, &first) in changes.iter().enumerate() {
        settings.extend(changes[i..].iter().map(|&second| plain.with(first).with(second)));
    }
    settings
}

/// Checks one solution, all of them and their count, under every setting.
pub fn cross<Q>(question: &Q, oracle: &impl Oracle<Q::Item>, round: u64)
where
    Q: Question<Item: Ord + Debug> + Debug,
{
    let mut costs = oracle.costs();
    costs.sort_unstable();
    let median = costs.get(costs.len() / 2).copied().unwrap_or(0);
    let mut settings = settings(round, median + 1);
    settings.retain(|setting| !setting.options.textbook || oracle.suits_textbook());
    for setting in settings {
        let is_allowed = |cost: &i64| setting.options.bound.is_none_or(|bound| *cost < bound);
        let allowed = Vec::from_iter(costs.iter().copied().filter(is_allowed));
        for wanted in [Wanted::One, Wanted::All, Wanted::Count] {
            let context = || format!("{wanted:?} of {question:?} with {setting:?}");
            let is_refused = setting.is_refused_by_all(wanted, question.has_costs())
                || oracle.refuses(wanted, &setting);
            let shards = (0..setting.shards).map(|index| ask(question, wanted, &setting, index));
            match shards.collect::<Result<Vec<_>, _>>() {
                Err(error) => {
                    let is_due = is_refused && error.kind() == ErrorKind::Unsupported;
                    assert!(is_due, "{error} for {}", context());
                }
                Ok(shards) => {
                    assert!(!is_refused, "no refusal of {}", context());
                    let minimizes =
                        setting.options.minimize || (wanted == Wanted::One && question.has_costs());
                    let verdict = judge(shards, oracle, wanted, minimizes, &allowed);
                    verdict.unwrap_or_else(|fault| panic!("{fault} for {}", context()));
                }
            }
        }
    }
}

/// What one shard has found.
struct Answer<T> {
    count: u64,
    /// Each solution, with the cost that the solver gave for it.
    solutions: Vec<(Vec<T>, Option<i64>)>,
}

/// Compares the answers of all the shards with the sorted costs of the solutions that are due.
fn judge<T: Ord + Debug>(
    shards: Vec<Answer<T>>,
    oracle: &impl Oracle<T>,
    wanted: Wanted,
    minimizes: bool,
    due: &[i64],
) -> Result<(), String> {
    let expect = |what: &str, found: &dyn Debug, right: &dyn Debug| {
        let (found, right) = (format!("{found:?}"), format!("{right:?}"));
        if found == right { Ok(()) } else { Err(format!("{what} is {found}, not {right},")) }
    };
    if wanted == Wanted::Count {
        return expect("the count", &shards.iter().map(|it| it.count).sum::<u64>(), &due.len());
    }
    let (mut seen, mut found) = (BTreeSet::new(), Vec::new());
    for shard in shards {
        let first = found.len();
        for (mut solution, stated_cost) in shard.solutions {
            let cost = oracle.check(&mut solution, wanted);
            expect("a cost", &stated_cost.unwrap_or(0), &cost)?;
            expect("whether a solution is new", &seen.insert(solution), &true)?;
            found.push(cost);
        }
        if minimizes {
            expect("whether costs fall", &found[first..].is_sorted_by(|a, b| a > b), &true)?;
        } else if wanted == Wanted::One {
            expect("whether it stops at one", &(found.len() - first <= 1), &true)?;
        }
    }
    found.sort_unstable();
    if minimizes || wanted == Wanted::One {
        expect("the best cost", &found.first(), &due.first())
    } else {
        expect("the number of solutions", &found.len(), &due.len())?;
        expect("the list of costs", &found, &due)
    }
}

fn ask<Q: Question>(
    question: &Q,
    wanted: Wanted,
    setting: &Setting,
    shard: u32,
) -> Result<Answer<Q::Item>, Error> {
    let options = Options { shard: Shard::new(shard, setting.shards)?, ..setting.options };
    let mut space = vec![0x5a5a_5a5a_5a5a_5a5a; solver::words(question, wanted, &options)?];
    let mut solver = Solver::new(question, wanted, &options, &mut space)?;
    let (mut solutions, mut depth) = (Vec::new(), 0);
    loop {
        let before = solver.stats().steps;
        let outcome = match wanted {
            Wanted::Count => solver.run_counting(setting.budget, u64::MAX)?,
            _ if options.trace => run_traced(&mut solver, setting.budget, &mut depth)?,
            _ => solver.run(setting.budget)?,
        };
        assert!(solver.stats().steps - before <= setting.budget.into(), "the budget was overspent");
        match outcome {
            Outcome::Paused => {}
            Outcome::Exhausted => return Ok(Answer { count: solver.stats().solutions, solutions }),
            Outcome::Solution => {
                let mut solution =
                    vec![Q::Item::default(); solver.read_solution(0, &mut []).unwrap()];
                solver.read_solution(0, &mut solution);
                solutions.push((solution, solver.cost()));
            }
        }
    }
}

/// Checks that the events nest, and that a solution comes with its event.
fn run_traced(
    solver: &mut Solver<impl Method>,
    budget: u32,
    depth: &mut u32,
) -> Result<Outcome, ErrorKind> {
    let mut events = [TraceEvent::default(); 96];
    let mut recorder = Recorder::new(&mut events);
    let outcome = solver.run_traced(recorder.steps().min(budget), &mut recorder)?;
    let unused = recorder.room();
    let events = &events[..events.len() - unused];
    for event in events {
        *depth += u32::from(matches!(event.event(), Event::Try(..)));
        assert_eq!(event.depth, *depth);
        *depth -= u32::from(matches!(event.event(), Event::Undo(..)));
    }
    let ends_in_solution = events.last().is_some_and(|last| last.event() == Event::Solution);
    assert_eq!(ends_in_solution, outcome == Outcome::Solution);
    Ok(outcome)
}
