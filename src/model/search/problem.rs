//! A model as the engine sees it: propagate to a fixpoint, then branch.

use super::brancher::Brancher;
use super::level::{Decision, Level};
use crate::ErrorKind;
use crate::engine::{Label, MoveOrder, NO_COSTS, Node, Problem};
use crate::error::{Fault, narrow, or_internal_error};
use crate::index::{at, at_mut};
use crate::model::domain::{Domain, range_mask};
use crate::model::layout::{Constraint, NONE, Record, Section};
use crate::model::propagators::Status;
use crate::model::store::{DEAD_END, Pruned, Store, require};
use crate::model::{Model, ValueOrder};

/// A step runs propagators until their records add up to this many words, and so at least one.
const WORK_PER_STEP: u32 = 64;
/// The failures before the first restart. Each later one waits half as long again.
const FIRST_RESTART: u32 = 100;

pub(super) struct ModelProblem<'a> {
    pub model: Model<'a>,
    pub store: Store<'a>,
    /// Where each propagator's constraint starts in the model.
    pub starts: &'a [u32],
    /// The place in the store of the first group's entailed propagators.
    pub entailed: u32,
    pub scratch: &'a mut [u64],
    /// The domains before the search, if a query has narrowed the model's.
    pub narrowed: &'a mut [u64],
    pub brancher: Brancher<'a>,
    /// When there is an objective and dom/wdeg, each slot's index in the best solution so far.
    pub best: &'a mut [u32],
    pub path: &'a mut [Level],
    pub propagate_only: bool,
    pub is_infeasible: bool,
    pub latest_objective: Option<i32>,
    pub root_bound: Option<i32>,
    pub progress: Progress,
}

/// The small parts of a search's state, which begin the same in every search.
pub(super) struct Progress {
    /// The moves in play. The choice point after them is `path[depth]`.
    pub depth: u32,
    /// Whether the trail has failed to restore the store, so that the next move must recompute it.
    is_stale: bool,
    /// The depth of the first choice on a hidden variable, or `NONE`.
    hidden_depth: u32,
    /// Whether a solution has been found since then, so that any other would repeat it.
    is_complete: bool,
    has_solution: bool,
    order: MoveOrder,
    /// Only solutions that cost less than this are wanted, and whether it falls with each.
    upper_bound: u64,
    is_minimizing: bool,
    failures: u32,
    restart_after: u32,
    fault: Fault,
}

impl Progress {
    #[inline(always)]
    const fn new() -> Self {
        Self {
            depth: 0,
            is_stale: false,
            hidden_depth: NONE,
            is_complete: false,
            has_solution: false,
            order: MoveOrder::Own,
            upper_bound: u64::MAX,
            is_minimizing: false,
            failures: 0,
            restart_after: u32::MAX,
            fault: Fault::NONE,
        }
    }

    pub(super) const fn set_restarts(&mut self, restarts: bool) {
        self.restart_after = if restarts { FIRST_RESTART } else { u32::MAX };
    }
}

impl<'a> ModelProblem<'a> {
    /// The problem before it has any memory of its own.
    #[inline(always)]
    pub(super) fn empty(model: Model<'a>) -> Self {
        let (tables, slots) = (model.tables, narrow(model.tables.slots().len()));
        Self {
            model,
            store: Store::empty(&tables),
            starts: tables.items(Section::Starts),
            entailed: slots,
            scratch: &mut [],
            narrowed: &mut [],
            brancher: Brancher::empty(&tables, slots.saturating_add(tables.header.groups())),
            best: &mut [],
            path: &mut [],
            propagate_only: false,
            is_infeasible: tables.header.is_infeasible != 0,
            latest_objective: None,
            root_bound: None,
            progress: Progress::new(),
        }
    }

    #[inline(always)]
    pub(super) fn constraint(&self, propagator: u32) -> Pruned<Constraint<'a>> {
        or_internal_error(Constraint::at(self.model.tables.words, at(self.starts, propagator)?))
    }

    /// Runs propagators for one step, and returns whether they have reached their fixpoint.
    #[inline(always)]
    fn propagate(&mut self) -> Pruned<bool> {
        let mut work = 0;
        while work < WORK_PER_STEP {
            let entailed = or_internal_error(self.store.words.get(self.entailed as usize..))?;
            let Some(number) = self.store.agenda.next(entailed)? else { return Ok(true) };
            let c = self.constraint(number)?;
            let propagator = at(self.model.propagators, c.record.kind_number())?
                .ok_or(ErrorKind::Unsupported)?;
            match propagator(&mut self.store, &c, self.scratch) {
                Ok(_) if c.record.tag & Record::REPEATS != 0 => {}
                Ok(Status::Active) => {}
                Ok(Status::AtFixpoint) => self.store.agenda.dismiss(number)?,
                Ok(Status::Entailed) => {
                    let place = self.entailed + number / 64;
                    self.store.set_word(place, self.store.word(place)? | 1 << (number % 64))?;
                }
                Err(error) => {
                    return self.brancher.blame(self.store.words, c.terms).and(Err(error));
                }
            }
            work += c.record.len();
        }
        Ok(false)
    }

    /// Propagates, and at the fixpoint sets up the next choice point.
    #[inline(never)]
    fn advance(&mut self) -> Pruned<Node<u8>> {
        if !self.propagate()? {
            return Ok(Node::Pending);
        }
        if self.progress.depth == 0 && self.root_bound.is_none() {
            self.root_bound = self.best_objective();
        }
        if self.propagate_only {
            return Ok(Node::Solved);
        }
        self.update_scores()?;
        let Progress { depth, order, .. } = self.progress;
        let Some(choice) = self.brancher.choose(&mut self.store, order == MoveOrder::Shared)?
        else {
            return Ok(Node::Solved);
        };
        let (slot, domain) = (choice.slot, self.store.domain(choice.slot)?);
        let best = self.best.get(slot.number() as usize).filter(|_| self.progress.is_minimizing);
        let header = self.model.tables.header;
        let mut level = match (order, choice.values, best) {
            // Shards must not divide the ways to complete one solution, so it waits for an owner.
            (MoveOrder::Shared, ..) if choice.is_hidden => Level::PASS,
            // Halves give shards equal shares.
            (MoveOrder::Shared, ValueOrder::Max, _) => {
                Level::new(slot, domain, ValueOrder::UpperHalf)
            }
            (MoveOrder::Shared, ValueOrder::Any | ValueOrder::Min, _) => {
                Level::new(slot, domain, ValueOrder::LowerHalf)
            }
            (MoveOrder::Shared, values, _) => Level::new(slot, domain, values),
            (_, ValueOrder::Any, _)
                if header.direction != 0
                    && slot == header.objective.slot
                    && self.progress.upper_bound != u64::MAX =>
            {
                Level::new(
                    slot,
                    domain,
                    if header.direction > 0 {
                        ValueOrder::LowerHalf
                    } else {
                        ValueOrder::UpperHalf
                    },
                )
            }
            (_, ValueOrder::Any, Some(&index)) if domain.contains(index.into()) => {
                Level::index_first(slot, domain, index.into())
            }
            // Halves in a random order lead to a random value.
            (MoveOrder::Shuffled, ValueOrder::Any, _) => {
                Level::new(slot, domain, ValueOrder::LowerHalf)
            }
            (_, values, _) => Level::new(slot, domain, values),
        };
        level.may_shuffle = u8::from(
            choice.values == ValueOrder::Any && (order == MoveOrder::Shared || best.is_none()),
        );
        *self.path.get_mut(depth as usize).ok_or(ErrorKind::WorkspaceFull)? = level;
        if choice.is_hidden {
            self.progress.hidden_depth = self.progress.hidden_depth.min(depth);
        }
        Ok(Node::Open(0))
    }

    /// Tells the tournament about the domains that have changed since the latest move.
    #[inline(always)]
    fn update_scores(&mut self) -> Pruned {
        if !self.brancher.has_tournament() {
            return Ok(());
        }
        let (store, brancher, fault) = (&self.store, &mut self.brancher, &mut self.progress.fault);
        let mut update = |place: u32, _: u64| {
            fault.catch(store.word(place).and_then(|word| brancher.update(place, word)));
        };
        if store.trail.visit_level(&mut update).is_none() {
            (0..self.entailed).for_each(|slot| update(slot, 0));
        }
        Ok(())
    }

    /// Puts the store back to the root, with every propagator due, and repeats the moves in play.
    fn recompute(&mut self) -> Pruned {
        let (header, slots) = (self.model.tables.header, self.model.tables.slots());
        self.store.words.fill(0);
        for (i, (word, slot)) in self.store.words.iter_mut().zip(slots).enumerate() {
            *word = self.narrowed.get(i).copied().unwrap_or(slot.word.bits());
        }
        for group in 0..header.groups() {
            let (count, first) = match group.checked_sub(header.first_costly_group()) {
                None => (header.propagators[0], group),
                Some(costly) => (header.propagators[1], costly),
            };
            self.store.agenda.wake(group, range_mask(0, i64::from(count - 64 * first) - 1))?;
        }
        let mut result = Ok(());
        for level in self.path.iter().take(self.progress.depth as usize) {
            let (lo, hi) = level.range(level.taken);
            result = result.and_then(|()| self.store.keep_between(level.slot, lo, hi));
        }
        // No level starts here, so taking the latest move back will recompute again.
        self.store.trail.clear();
        self.progress.is_stale = false;
        result
    }

    /// Rules out the objective values that do not beat the upper bound.
    #[inline]
    fn apply_bound(&mut self) -> Pruned {
        let Progress { upper_bound, order, .. } = self.progress;
        let header = self.model.tables.header;
        if upper_bound > u32::MAX.into() || order == MoveOrder::Shared {
            return Ok(());
        }
        let (worst, last) = (upper_bound.cast_signed() - 1, i64::from(u32::MAX));
        let (lo, hi) = if header.direction > 0 { (0, worst) } else { (last - worst, last) };
        self.store.keep_between(header.objective.slot, lo, hi)
    }

    #[inline(always)]
    fn take(&mut self, part: u8) -> Pruned<Node<u8>> {
        let level = at_mut(self.path, self.progress.depth)?;
        level.taken = part;
        let (slot, (lo, hi)) = (level.slot, level.range(part));
        self.progress.depth += 1;
        if self.progress.is_stale {
            require(!self.progress.is_complete)?;
            self.recompute()?;
        } else {
            self.store.trail.begin_level();
            require(!self.progress.is_complete)?;
            self.store.keep_between(slot, lo, hi)?;
        }
        self.apply_bound()?;
        self.advance()
    }

    /// Turns an error into a dead end, and keeps it if it is a fault.
    #[inline(always)]
    fn node(&mut self, result: Pruned<Node<u8>>) -> Node<u8> {
        result.unwrap_or_else(|error| {
            self.progress.failures = self.progress.failures.saturating_add(1).min(u32::MAX - 1);
            if error != DEAD_END {
                self.progress.fault.catch::<()>(Err(error));
            }
            Node::Dead
        })
    }

    /// The best value that the objective can still take.
    fn best_objective(&self) -> Option<i32> {
        let header = self.model.tables.header;
        let (lo, hi) = self.store.range(header.objective).ok().filter(|_| header.direction != 0)?;
        Some(if header.direction > 0 { lo } else { hi } as i32)
    }

    /// Notes that the engine has reported the current solution.
    pub(super) fn accept_solution(&mut self) {
        let progress = &mut self.progress;
        progress.has_solution = true;
        // Another way to complete it may have a better objective.
        progress.is_complete = progress.hidden_depth != NONE && !progress.is_minimizing;
        self.latest_objective = self.best_objective();
        if self.progress.is_minimizing {
            for ((best, &word), slot) in
                self.best.iter_mut().zip(&*self.store.words).zip(self.model.tables.slots())
            {
                *best = Domain { word, ..slot.domain() }.bounds().0 as u32;
            }
        }
    }
}

impl Problem for ModelProblem<'_> {
    /// How many parts of the level's domain have been tried.
    type Frame = u8;
    /// One of those parts.
    type Move = u8;

    fn root(&mut self) -> Node<u8> {
        let progress = &mut self.progress;
        if progress.failures >= progress.restart_after {
            progress.restart_after =
                progress.restart_after.saturating_add(progress.restart_after / 2);
        }
        (progress.failures, progress.hidden_depth) = (0, NONE);
        let result = require(!self.is_infeasible)
            .and_then(|()| self.store.agenda.clear())
            .and_then(|()| self.recompute())
            .and_then(|()| self.apply_bound())
            .and_then(|()| self.advance());
        self.node(result)
    }

    #[inline(always)]
    fn next_move(&mut self, tried: &mut u8) -> Option<u8> {
        // After a fault there are no more moves, so that the search ends and reports it.
        let level =
            self.path.get(self.progress.depth as usize).filter(|_| self.fault().is_none())?;
        level.part(*tried).inspect(|_| *tried += 1)
    }

    #[inline(always)]
    fn apply(&mut self, _: &u8, part: u8) -> Node<u8> {
        let result = self.take(part);
        self.node(result)
    }

    #[inline(always)]
    fn resume(&mut self) -> Node<u8> {
        let result = self.advance();
        self.node(result)
    }

    #[inline]
    fn undo(&mut self, _: u8) {
        let Self { store, brancher, progress, .. } = self;
        progress.depth = progress.depth.saturating_sub(1);
        if progress.depth < progress.hidden_depth {
            (progress.hidden_depth, progress.is_complete) = (NONE, false);
        }
        progress.fault.catch(store.agenda.clear());
        progress.is_stale = progress.is_stale
            || !store.trail.pop_level(|place, old| {
                if let Some(word) = store.words.get_mut(place as usize) {
                    *word = old;
                }
                progress.fault.catch(brancher.update(place, old));
            });
    }

    /// The objective's index, counted from the better end of all indices.
    fn lower_bound(&self) -> u64 {
        let header = self.model.tables.header;
        match (header.direction, self.store.domain(header.objective.slot).map(Domain::bounds)) {
            (1, Ok((lo, _))) => lo.cast_unsigned(),
            (-1, Ok((_, hi))) => u64::from(u32::MAX) - hi.cast_unsigned(),
            _ => NO_COSTS,
        }
    }

    fn set_upper_bound(&mut self, cost: u64) {
        // A guide sets the bound before each root, and lowers it only when it is minimising.
        self.progress.is_minimizing |=
            self.root_bound.is_some() && cost < self.progress.upper_bound;
        self.progress.upper_bound = cost;
    }

    #[inline(always)]
    fn set_move_order(&mut self, order: MoveOrder) {
        self.progress.order = order;
    }

    /// A restart loses nothing before the first solution, or when each must beat the last.
    #[inline(always)]
    fn wants_restart(&self) -> bool {
        let Progress { failures, restart_after, has_solution, is_minimizing, .. } = self.progress;
        failures >= restart_after && (is_minimizing || !has_solution)
    }

    fn rank(&self, part: u8) -> u32 {
        let level = self.path.get(self.progress.depth as usize);
        level.filter(|level| level.may_shuffle == 0).map_or(0, |level| level.rank(part))
    }

    fn label(&self, depth: usize, part: u8) -> Label {
        let decision = || {
            let (level, tables) = (self.path.get(depth)?, self.model.tables);
            let index = tables.slots().get(level.slot.number() as usize)?.variable()?;
            let variable =
                tables.variables().get(index as usize).filter(|_| level.slot.number() != 0)?;
            let (relation, index) = level.meaning(part);
            let value = (index + variable.term.offset()) as i32;
            Some(Decision { variable: variable.node, relation, value }.label())
        };
        decision().unwrap_or_default()
    }

    fn fault(&self) -> Option<ErrorKind> {
        self.progress.fault.get()
    }
}
