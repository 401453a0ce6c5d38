//! Whether a problem is dense, and the shape of its tables if so.

use super::{Packed, State};
use crate::{ErrorKind, arena::Arena, cover::Spec, error::or_internal_error};

/// A table is at least this many times as wide as the next.
pub(super) const SHRINK: u32 = 2;

/// A node's open set and its live set.
type Sets<'a> = [&'a mut [u64]; 2];

/// The sizes of a dense problem.
#[derive(Clone, Copy)]
pub(in crate::cover) struct Layout {
    pub(super) primary: u32,
    pub(super) secondary: u32,
    /// The number of columns for one secondary item: one for no colour, and one for each colour
    /// from `lowest_colour` on.
    pub(super) shades: u32,
    lowest_colour: u32,
    pub(super) columns: u32,
    /// The words that hold a bit for every option.
    width: u32,
    /// The words that hold a bit for every primary item.
    pub(super) open_width: u32,
    /// The room for tables, as the sum of their widths.
    pub(super) total_width: u32,
    /// The most options in one solution.
    pub(in crate::cover) depth: u32,
}

impl Layout {
    /// The layout of a problem without counts or costs, if its table fits in [`Spec::words`].
    pub(in crate::cover) fn of(spec: &Spec) -> Option<Self> {
        let &Spec { primary, secondary, items, ends, colours, .. } = spec;
        if !spec.is_plain() {
            return None;
        }
        let colours = colours.iter().copied().filter(|&colour| colour != 0);
        let lowest_colour = colours.clone().min().unwrap_or(0);
        let shades = colours.max().map_or(Some(1), |top| (top - lowest_colour).checked_add(2))?;
        let columns = secondary.checked_mul(shades)?.checked_add(primary);
        let columns = columns.filter(|&columns| columns <= u16::MAX.into())?;
        let sizes = spec.options().map(|option| spec.primary_uses(option));
        let depth = primary.checked_div(sizes.filter(|&size| size > 0).min()?)?;

        let (width, open_width) = (ends.len().div_ceil(64) as u32, primary.div_ceil(64));
        let layout = Self {
            primary,
            secondary,
            shades,
            lowest_colour,
            columns,
            width,
            open_width,
            total_width: 0,
            depth,
        };
        // The extra word per node is for the compaction cost's history.
        let each_node = Arena::words::<State>(1) + layout.node_words() + 1;
        let beside_tables = Arena::words::<Packed>(depth as usize)
            + Arena::words::<u16>(items.len())
            + Arena::words::<u32>(ends.len());
        let room = spec.words().checked_sub(beside_tables)?;
        let room = room.checked_sub((ends.len() + 1).checked_mul(1 + open_width as usize)?)?;
        let room = room.checked_sub(layout.nodes().checked_mul(each_node)?)?;
        let room = (room / (columns as usize + Arena::words::<u32>(64))) as u32;
        let total_width = room.min(width + width / (SHRINK - 1));
        (room >= width).then_some(Self { total_width, ..layout })
    }

    /// The maximum number of nodes on a path, including the dummy node before the root.
    pub(super) const fn nodes(&self) -> usize {
        self.depth as usize + 2
    }

    /// The room for the two sets of a node.
    #[inline(always)]
    pub(super) const fn node_words(&self) -> usize {
        (self.open_width + self.width) as usize
    }

    /// The offset of a node's live set in the array of all nodes' sets.
    #[inline(always)]
    pub(super) const fn live_set(&self, node: u32) -> u32 {
        node * self.node_words() as u32 + self.open_width
    }

    /// The sets of a node's parent and its own, when their table has this `width`.
    #[inline(always)]
    pub(super) fn family<'a>(
        &self,
        sets: &'a mut [u64],
        node: u32,
        width: u32,
    ) -> Result<(Sets<'a>, Sets<'a>), ErrorKind> {
        let sets = or_internal_error(sets.get_mut((node - 1) as usize * self.node_words()..))?;
        let (parent, child) = or_internal_error(sets.split_at_mut_checked(self.node_words()))?;
        let split = |sets: &'a mut [u64]| {
            let (open, live) = sets.split_at_mut_checked(self.open_width as usize)?;
            Some([open, live.get_mut(..width as usize)?])
        };
        or_internal_error(split(parent).zip(split(child)))
    }

    /// The column for a use of an item.
    #[inline(always)]
    pub(super) fn column(&self, item: u32, colour: u32) -> u32 {
        let Some(secondary) = item.checked_sub(self.primary) else { return item };
        let shade = if colour == 0 { 0 } else { colour - self.lowest_colour + 1 };
        self.primary + secondary * self.shades + shade
    }
}
