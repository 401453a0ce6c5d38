//! The search of a whole problem, one component at a time if that becomes worthwhile.

use super::components::Components;
use super::rows::{ENABLED, Lit, Rows, Size};
use super::search::Searcher;
use super::trail::Reason;
use crate::{Error, ErrorKind, Outcome, Search, Stats, arena::Arena};

/// The rounds that the whole problem gets before it is split, and that each component then gets.
const FIRST_ROUNDS: u32 = 3;

/// How a [`Learner`] searches. Its results depend on nothing else but the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Varies the first decisions. With 0, they follow the order of the variables.
    pub seed: u64,
    /// The room for learnt clauses, in 32-bit words, up to [`Size::LIMIT`]. A clause takes 5 and one
    /// for each literal. The answers are right with any size; a small store only takes longer.
    pub store: u32,
}

impl Settings {
    /// No seed, and a store of 16 KB to 16 MB that suits rows of this size.
    pub fn for_size(size: &Size) -> Self {
        Self { seed: 0, store: size.terms.saturating_mul(32).saturating_add(1 << 12).min(1 << 22) }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    New,
    /// The next step begins a search, of the whole or of a component.
    Starting,
    Searching,
    Solved,
    Exhausted,
    Failed(ErrorKind),
}

/// What is being searched.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Whole,
    /// The whole, for any solution from which the components can start.
    AnySolution,
    /// One component, with all other variables as in the best solution.
    Component(u32),
}

/// A conflict-driven search of some [`Rows`].
///
/// Without an objective it yields one solution. With one, it yields ever cheaper solutions, and the
/// last is the cheapest. In its statistics, a dead end is a conflict.
pub struct Learner<'a> {
    pub(super) searcher: Searcher<'a>,
    components: Components<'a>,
    scope: Scope,
    /// The rounds after which the search moves on to another component.
    rounds_allowed: u32,
    state: State,
    seed: u64,
    /// The value of each variable in the best solution, and its cost, once there is one.
    best: &'a mut [u8],
    best_cost: Option<i64>,
    /// Only solutions that cost less than this are yielded.
    upper_bound: i64,
    proven_bound: Option<i64>,
    yielded_cost: Option<i64>,
    stats: Stats,
}

impl<'a> Learner<'a> {
    /// The words of workspace for rows of at most this size.
    pub fn words(size: &Size, settings: &Settings) -> usize {
        Arena::measure(|arena| Learner::allocate(Rows::default(), size, settings, arena))
    }

    /// A search that has not begun. Setting up is left to its first steps.
    pub fn new(rows: Rows<'a>, settings: &Settings, space: &'a mut [u64]) -> Result<Self, Error> {
        let learner = Self::allocate(rows, &rows.size, settings, &mut Arena::new(space))?;
        learner.searcher.cdcl.status.fill(ENABLED);
        Ok(learner)
    }

    fn allocate(
        rows: Rows<'a>,
        size: &Size,
        settings: &Settings,
        arena: &mut Arena<'a>,
    ) -> Result<Self, ErrorKind> {
        Ok(Self {
            components: Components::new(size.costs(), arena)?,
            best: arena.scratch(size.variables as usize)?,
            searcher: Searcher::new(rows, size, settings.store.min(Size::LIMIT) as usize, arena)?,
            scope: Scope::Whole,
            rounds_allowed: FIRST_ROUNDS,
            state: State::New,
            seed: settings.seed,
            best_cost: None,
            upper_bound: i64::MAX,
            proven_bound: None,
            yielded_cost: None,
            stats: Stats::new(),
        })
    }

    /// The rows.
    pub const fn rows(&self) -> &Rows<'a> {
        &self.searcher.cdcl.rows
    }

    /// Whether a literal holds in the solution at which the search has just stopped, if it has.
    pub fn value(&self, lit: Lit) -> Option<bool> {
        let value = self.best.get(lit.var() as usize).filter(|_| self.state == State::Solved)?;
        Some((*value != 0) == lit.is_positive())
    }

    /// The cost of the latest solution, if the rows have an objective.
    pub fn cost(&self) -> Option<i64> {
        self.yielded_cost.filter(|_| self.rows().size.has_objective)
    }

    /// A cost that no solution can beat, if the rows have an objective and the search has begun.
    pub fn proven_bound(&self) -> Option<i64> {
        self.proven_bound.filter(|_| self.rows().size.has_objective)
    }

    /// The work so far, which is the same on every machine. A unit is about one memory access.
    pub const fn work(&self) -> u64 {
        self.searcher.cdcl.total_work()
    }

    /// From now on, yields only solutions that cost less than `cost`. It may be called at any time.
    pub fn set_upper_bound(&mut self, cost: i64) {
        self.upper_bound = self.upper_bound.min(cost);
        if matches!(self.state, State::Searching | State::Solved) {
            self.tighten().unwrap_or_else(|kind| self.state = State::Failed(kind));
        }
    }

    /// Searches again from the start, after rows without an objective were enabled or disabled.
    pub(super) fn start_again(&mut self) {
        (self.state, self.best_cost, self.upper_bound) = (State::Starting, None, i64::MAX);
    }

    /// Whether the search covers all that is still to be improved, so that its bounds are the problem's.
    fn is_global(&self) -> bool {
        self.scope == Scope::Whole || self.components.open == 1
    }

    /// Tells the search the cost to beat. One component alone cannot be asked to beat a cost that was
    /// reached by changing others.
    fn tighten(&mut self) -> Result<(), ErrorKind> {
        let cost = if self.is_global() { Some(self.upper_bound) } else { self.best_cost };
        let offset = self.rows().offset;
        let cost = cost.unwrap_or(i64::MAX).saturating_sub(offset);
        if self.searcher.objective.tighten(cost) { self.searcher.restart() } else { Ok(()) }
    }

    fn step(&mut self) -> Result<State, ErrorKind> {
        match self.state {
            State::New => {
                self.searcher.cdcl.order.initialise(self.seed);
                if !self.rows().costs.is_empty() {
                    self.components.find(&self.searcher.cdcl.rows)?;
                }
                Ok(State::Starting)
            }
            State::Starting => self.start().map(|()| State::Searching),
            State::Searching | State::Solved => match self.searcher.step()? {
                Outcome::Paused => Ok(self.go_on()),
                Outcome::Solution => self.keep_solution(),
                Outcome::Exhausted => self.finish(),
            },
            State::Exhausted | State::Failed(_) => Ok(self.state),
        }
    }

    /// Begins the search of the scope. Outside a component, each variable keeps its best value.
    fn start(&mut self) -> Result<(), ErrorKind> {
        self.searcher.reset()?;
        if let Scope::Component(component) = self.scope {
            let trail = &mut self.searcher.cdcl.trail;
            for (var, &value) in (0..).zip(&*self.best) {
                let lit = Lit::new(var, value != 0);
                if !self.components.contains(component, var) && trail.is_free(lit) {
                    trail.enqueue(lit, Reason::Decisions, None)?;
                }
            }
        }
        self.tighten()
    }

    /// Notes the bound, and moves on to another component if this one has had its time.
    fn go_on(&mut self) -> State {
        if !matches!(self.scope, Scope::Component(_)) || self.is_global() {
            let bound = self.searcher.objective.proven_bound() + self.rows().offset;
            self.proven_bound = self.proven_bound.max(Some(bound));
        }
        let has_had_time = self.searcher.schedule.rounds >= self.rounds_allowed;
        let may_move = match self.scope {
            Scope::AnySolution => self.best_cost.is_some(),
            Scope::Whole | Scope::Component(_) => has_had_time && self.components.open > 1,
        };
        if may_move { self.next_scope() } else { State::Searching }
    }

    /// Moves to the next open component, or first to any solution if there is none yet.
    fn next_scope(&mut self) -> State {
        let from = if let Scope::Component(component) = self.scope { component + 1 } else { 0 };
        let component = self.components.next_open(from).or_else(|| {
            self.rounds_allowed = self.rounds_allowed.saturating_add(3);
            self.components.next_open(0)
        });
        let component = component.filter(|_| self.best_cost.is_some());
        self.scope = component.map_or(Scope::AnySolution, Scope::Component);
        State::Starting
    }

    /// Makes the current assignment the best solution. It is yielded only if it beats the upper bound.
    fn keep_solution(&mut self) -> Result<State, ErrorKind> {
        let cdcl = &mut self.searcher.cdcl;
        for (var, value) in (0..).zip(&mut *self.best) {
            *value = cdcl.trail.is_true(Lit::positive(var)).into();
        }
        cdcl.work += 2 * self.best.len() as u64;
        let costs = cdcl.rows.costs.iter().zip(&*self.best);
        let cost =
            costs.fold(cdcl.rows.offset, |sum, (cost, &value)| sum + cost * i64::from(value));
        let is_wanted = cost < self.upper_bound;
        (self.best_cost, self.upper_bound) = (Some(cost), self.upper_bound.min(cost));
        self.tighten()?;
        if is_wanted {
            self.yielded_cost = Some(cost);
        }
        Ok(if is_wanted { State::Solved } else { State::Searching })
    }

    /// There is no cheaper solution in the scope.
    fn finish(&mut self) -> Result<State, ErrorKind> {
        if let Scope::Component(component) = self.scope
            && !self.is_global()
        {
            self.components.close(component)?;
            return Ok(self.next_scope());
        }
        self.proven_bound = Some(self.upper_bound).filter(|&bound| bound != i64::MAX);
        Ok(State::Exhausted)
    }
}

impl Search for Learner<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        for _ in 0..budget {
            self.stats.steps +=
                u64::from(!matches!(self.state, State::Exhausted | State::Failed(_)));
            self.state = self.step().unwrap_or_else(State::Failed);
            match self.state {
                State::Solved => {
                    self.stats.solutions += 1;
                    return Ok(Outcome::Solution);
                }
                State::Exhausted => return Ok(Outcome::Exhausted),
                State::Failed(kind) => return Err(kind),
                State::New | State::Starting | State::Searching => {}
            }
        }
        Ok(Outcome::Paused)
    }

    fn stats(&self) -> Stats {
        Stats { dead_ends: self.searcher.conflicts, ..self.stats }
    }
}
