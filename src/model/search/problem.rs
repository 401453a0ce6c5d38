//! A model as the engine sees it: propagate to a fixpoint, then branch.

use super::brancher::{BranchTarget, Brancher};
use super::level::{Decision, Level};
use crate::ErrorKind;
use crate::engine::{Label, MoveOrder, NO_COSTS, Node, Problem};
use crate::error::{Fault, narrow};
use crate::index::at_mut;
use crate::model::domain::Domain;
use crate::model::layout::{NONE, Section};
use crate::model::store::{DEAD_END, Pruned, Store, require};
use crate::model::{Model, ValueOrder};

/// The failures before the first restart. Each later one waits half as long again.
const FIRST_RESTART: u32 = 100;

#[repr(C)] // Bytes first, since a Cortex-M0 loads one in one instruction only from the first 32.
pub(super) struct ModelProblem<'a> {
    pub propagate_only: bool,
    pub is_infeasible: bool,
    /// Whether the propagators share their words of state. See [`memory`](super::memory).
    pub is_lean: bool,
    /// Whether a step runs only one propagator.
    pub has_short_steps: bool,
    /// The place in the store of the first group's entailed propagators.
    pub entailed: u32,
    pub progress: Progress,
    pub model: Model<'a>,
    pub path: &'a mut [Level],
    /// Where each propagator's constraint starts in the model.
    pub starts: &'a [u32],
    pub scratch: &'a mut [u64],
    pub store: Store<'a>,
    pub brancher: Brancher<'a>,
    /// The domains before the search, if a query has narrowed the model's.
    pub narrowed: &'a mut [u64],
    /// When there is an objective and dom/wdeg, each slot's index in the best solution so far.
    pub best: &'a mut [u32],
    pub latest_objective: Option<i32>,
    pub root_bound: Option<i32>,
}

/// The small parts of a search's state, which begin the same in every search.
#[repr(C)] // Likewise.
pub(super) struct Progress {
    /// Whether the trail has failed to restore the store, so that the next move must recompute it.
    pub is_stale: bool,
    /// Whether a solution has been found below `hidden_depth`, so that any other would repeat it.
    is_complete: bool,
    has_solution: bool,
    /// Whether `upper_bound` falls with each solution.
    pub is_minimizing: bool,
    pub order: MoveOrder,
    fault: Fault,
    /// The moves in play. The choice point after them is `path[depth]`.
    pub depth: u32,
    /// The depth of the first choice on a hidden variable, or `NONE`.
    hidden_depth: u32,
    /// Only solutions that cost less than this are wanted.
    pub upper_bound: u64,
    failures: u32,
    restart_after: u32,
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
            is_lean: false,
            has_short_steps: false,
            is_infeasible: tables.header.is_infeasible != 0,
            latest_objective: None,
            root_bound: None,
            progress: Progress::new(),
        }
    }

    /// Unless entering the node has failed, propagates, and at the fixpoint branches. An error is a
    /// dead end, and is kept if it is a fault.
    #[inline(never)]
    fn advance(&mut self, entered: Pruned) -> Node<u8> {
        let node = entered.and_then(|()| match self.propagate()? {
            true => self.branch(),
            false => Ok(Node::Pending),
        });
        node.unwrap_or_else(|error| {
            self.progress.failures = self.progress.failures.saturating_add(1).min(u32::MAX - 1);
            if error != DEAD_END {
                self.progress.fault.catch::<()>(Err(error));
            }
            Node::Dead
        })
    }

    /// Sets up the next choice point, unless every slot is fixed.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    fn branch(&mut self) -> Pruned<Node<u8>> {
        let Progress { depth, order, .. } = self.progress;
        if depth == 0 && self.root_bound.is_none() {
            self.root_bound = self.best_objective();
        }
        if self.propagate_only {
            return Ok(Node::Solved);
        }
        self.update_scores()?;
        let Some(choice) = self.brancher.choose(&mut self.store, order == MoveOrder::Shared)?
        else {
            return Ok(Node::Solved);
        };
        let level = self.level(&choice, self.store.domain(choice.slot)?);
        *self.path.get_mut(depth as usize).ok_or(ErrorKind::WorkspaceFull)? = level;
        if choice.is_hidden {
            self.progress.hidden_depth = self.progress.hidden_depth.min(depth);
        }
        Ok(Node::Open(0))
    }

    /// How to divide the chosen domain.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    fn level(
        &self,
        &BranchTarget { slot, values, is_hidden }: &BranchTarget,
        domain: Domain,
    ) -> Level {
        use {MoveOrder::*, ValueOrder::*};
        let (header, order) = (self.model.tables.header, self.progress.order);
        let has_best = self.progress.is_minimizing && self.bound().is_some();
        let best = self.best.get(slot.number() as usize).filter(|_| has_best);
        let is_bounded = header.direction != 0
            && slot == header.objective.slot
            && self.progress.upper_bound != u64::MAX;
        let (division, first) = match (order, values) {
            // Halves give shards equal shares.
            (Shared, Max) => (UpperHalf, None),
            (Shared, Any | Min) => (LowerHalf, None),
            (_, Any) if is_bounded => {
                (if header.direction > 0 { LowerHalf } else { UpperHalf }, None)
            }
            // Halves in a random order lead to a random value.
            (Shuffled, Any) => (LowerHalf, best),
            (_, Any) => (Min, best),
            _ => (values, None),
        };
        let mut level = match first {
            // Shards must not divide the ways to complete one solution, so it waits for an owner.
            _ if order == Shared && is_hidden => Level::PASS,
            Some(&index) if domain.has(index) => Level::index_first(slot, domain, index),
            _ => Level::new(slot, domain, division),
        };
        if values == Any && (order == Shared || best.is_none()) {
            level.flags |= Level::MAY_SHUFFLE;
        }
        level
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

    /// Goes back to the state before any move.
    #[inline(never)]
    fn restart(&mut self) -> Pruned {
        let progress = &mut self.progress;
        if progress.failures >= progress.restart_after {
            progress.restart_after =
                progress.restart_after.saturating_add(progress.restart_after / 2);
        }
        (progress.failures, progress.hidden_depth) = (0, NONE);
        require(!self.is_infeasible)?;
        self.store.agenda.clear()?;
        self.recompute()?;
        self.apply_bound()
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    fn take(&mut self, part: u8) -> Pruned {
        let level = at_mut(self.path, self.progress.depth)?;
        level.taken = part;
        self.progress.depth += 1;
        if self.progress.is_stale {
            require(!self.progress.is_complete)?;
            self.recompute()?;
        } else {
            self.store.trail.begin_level();
            require(!self.progress.is_complete)?;
            level.apply(&mut self.store)?;
        }
        self.apply_bound()
    }

    /// Notes that the engine has reported the current solution.
    #[inline(never)]
    pub(super) fn accept_solution(&mut self) {
        let progress = &mut self.progress;
        progress.has_solution = true;
        // Another way to complete it may have a better objective.
        progress.is_complete = progress.hidden_depth != NONE && !progress.is_minimizing;
        self.note_objective();
    }
}

impl Problem for ModelProblem<'_> {
    /// How many parts of the level's domain have been tried.
    type Frame = u8;
    /// One of those parts.
    type Move = u8;

    #[inline]
    fn root(&mut self) -> Node<u8> {
        let entered = self.restart();
        self.advance(entered)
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
        // To recompute the state is work enough for a short step.
        let pauses = self.progress.is_stale && self.has_short_steps;
        let entered = self.take(part);
        if pauses && entered.is_ok() { Node::Pending } else { self.advance(entered) }
    }

    #[inline(always)]
    fn resume(&mut self) -> Node<u8> {
        self.advance(Ok(()))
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

    fn lower_bound(&self) -> u64 {
        self.least_cost().map_or(NO_COSTS, u64::from)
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
        level
            .filter(|level| level.flags & Level::MAY_SHUFFLE == 0)
            .map_or(0, |level| level.rank(part))
    }

    fn label(&self, depth: usize, part: u8) -> Label {
        let decision = || {
            let (level, tables) = (self.path.get(depth)?, self.model.tables);
            let index = tables.slots().get(level.slot.number() as usize)?.variable()?;
            let variable =
                tables.variables().get(index as usize).filter(|_| level.slot.number() != 0)?;
            let (relation, index) = level.meaning(part);
            let value = variable.term.k.wrapping_add_unsigned(index);
            Some(Decision { variable: variable.node, relation, value }.label())
        };
        decision().unwrap_or_default()
    }

    fn fault(&self) -> Option<ErrorKind> {
        self.progress.fault.get()
    }
}
