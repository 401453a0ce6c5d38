//! How a search divides its workspace.
//!
//! ```text
//! | path | stack | store | agenda | scratch | brancher | trail |
//! ```
//!
//! The path comes first, since a search cannot go on without it. If what is left is too small for the
//! full arrays, the search is *lean*: its propagators keep no state from one run to the next, and only
//! a search that begins with dom/wdeg keeps weights. The trail takes whatever remains.

use super::ModelSearch;
use super::brancher::{LONGEST_SCAN, OrderSummary, USES_TOURNAMENTS};
use super::level::{Entry, Level};
use super::tournament::Tournament;
use crate::error::narrow;
use crate::model::domain::items_mut;
use crate::model::layout::{Section, Tables};
use crate::model::trail::{Change, Trail};
use crate::{ErrorKind, arena::Arena};

/// The levels beyond the model's own that shards may need. See [`Level::PASS`].
const SHARD_LEVELS: usize = 22;
/// In a small workspace, the path gets this many levels before anything optional gets a word.
const FIRST_LEVELS: usize = 40;
const LEVEL_BYTES: usize = size_of::<Level>() + size_of::<Entry>();

/// What the size of a search depends on.
pub(super) struct Needs<'a> {
    pub tables: Tables<'a>,
    pub order: OrderSummary,
    pub propagate_only: bool,
}

impl Needs<'_> {
    /// The words of a lean search with no path.
    pub(super) fn least_words(&self) -> usize {
        self.fixed_words(true)
    }

    /// The words with which the search never runs out, and runs at full speed.
    pub(super) fn full_words(&self) -> usize {
        let (depth, constraints) =
            (self.max_depth(), self.tables.items::<u32>(Section::Constraints));
        let changes = depth.saturating_mul(3).saturating_add(constraints.len()).saturating_add(64);
        let path = depth.saturating_mul(LEVEL_BYTES).div_ceil(size_of::<u64>());
        self.fixed_words(false).saturating_add(path).saturating_add(Arena::words::<Change>(changes))
    }

    #[inline(never)]
    fn fixed_words(&self, is_lean: bool) -> usize {
        total(&self.sizes(is_lean))
    }

    fn max_depth(&self) -> usize {
        let depth = widen(self.tables.header.max_depth).saturating_add(SHARD_LEVELS);
        if self.propagate_only { 0 } else { depth }
    }

    /// The words of each array, in the order in which [`ModelSearch::set_up`] takes them.
    #[inline(never)]
    fn sizes(&self, is_lean: bool) -> [u32; 8] {
        let (header, slots) = (self.tables.header, narrow(self.tables.slots().len()));
        let (groups, first_state) = (header.groups(), slots + header.groups() + 1);
        let (state, has_weights) = match is_lean {
            true => (largest_state(&self.tables, first_state), self.order.restarts),
            false => (header.state_words, self.order.has_weights),
        };
        let has_tournament = USES_TOURNAMENTS && self.order.length > LONGEST_SCAN;
        let number_per_slot = |is_needed: bool| if is_needed { slots.div_ceil(2) } else { 0 };
        [
            first_state.saturating_add(state),
            groups,
            groups.div_ceil(2),
            header.scratch_words,
            number_per_slot(has_weights),
            number_per_slot(has_weights && header.direction != 0),
            number_per_slot(has_tournament),
            if has_tournament { self.order.length.saturating_mul(2) } else { 0 },
        ]
    }
}

/// The most words of state that one constraint has. Each one's state ends where the next one's starts.
fn largest_state(tables: &Tables, first_state: u32) -> u32 {
    let (mut start, mut largest) = (first_state, 0);
    for c in tables.constraints() {
        (start, largest) = (c.record.state, largest.max(c.record.state.wrapping_sub(start)));
    }
    largest.max(first_state.wrapping_add(tables.header.state_words).wrapping_sub(start))
}

impl<'a> ModelSearch<'a> {
    /// Gives an [`empty`](Self::empty) search its memory. It works in place, so that a chip's stack
    /// holds no copy of the search.
    #[inline(never)]
    pub(super) fn set_up(
        &mut self,
        needs: &Needs,
        mut space: &'a mut [u64],
    ) -> Result<(), ErrorKind> {
        let spare = space.len().checked_sub(needs.least_words()).ok_or(ErrorKind::WorkspaceFull)?;
        // Two words are set aside for rounding up.
        let room = spare.saturating_sub(2) * size_of::<u64>() / LEVEL_BYTES;
        let levels = narrow(needs.max_depth().min(room).min(FIRST_LEVELS + room / 2));
        let (problem, free) = (&mut self.problem, &mut space);
        problem.path = items_mut(take(free, levels.saturating_add(levels.div_ceil(2))));
        self.stack = items_mut(take(free, levels.div_ceil(4)));

        problem.is_lean = free.len() < needs.fixed_words(false);
        let [store, due, links, scratch, weights, best, positions, keys] =
            needs.sizes(problem.is_lean);
        problem.store.words = take(free, store);
        problem.store.agenda.set_up(take(free, due), items_mut(take(free, links)));
        problem.scratch = take(free, scratch);
        problem.brancher.weights = items_mut(take(free, weights));
        problem.best = items_mut(take(free, best));
        if USES_TOURNAMENTS {
            problem.brancher.positions = items_mut(take(free, positions));
            problem.brancher.tournament = Tournament(take(free, keys));
        }
        problem.store.trail = Trail::new(items_mut(space));

        problem.propagate_only = needs.propagate_only;
        problem.progress.set_restarts(needs.order.restarts);
        problem.brancher.set_up(&problem.store, problem.entailed)
    }
}

const _: () = assert!(size_of::<Level>() == 12 && size_of::<Entry>() == 2);

/// A count of words, or `usize::MAX` if memory cannot hold them.
fn widen(words: u32) -> usize {
    usize::try_from(words).unwrap_or(usize::MAX)
}

pub(super) fn total(sizes: &[u32]) -> usize {
    sizes.iter().fold(0, |total, &words| total.saturating_add(widen(words)))
}

/// Takes words that are known to be there. It is out of line, since a chip would pay for each copy.
#[inline(never)]
pub(super) fn take<'a>(free: &mut &'a mut [u64], words: u32) -> &'a mut [u64] {
    free.split_off_mut(..widen(words)).unwrap_or_default()
}
