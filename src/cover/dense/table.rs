//! Options against items, as a table of bits.
//!
//! Each option has one bit in a column of `width` words. The column of a primary item holds the
//! options that use it. A secondary item has one column for no colour and one for each colour, with
//! the options that such a use rules out. Choosing an option clears its columns from the live set.
//! The columns lie end to end, those of the primary items first.

use super::{bitset_ops::nth, layout::Layout};
use crate::cover::Spec;
use crate::index::{at, at_mut, span, span_mut};
use crate::{ErrorKind, arena::Arena};

/// The options, as lists of columns.
pub(super) struct Options<'a> {
    pub(super) layout: Layout,
    /// Where in `columns` each option starts and ends. After the last option comes an empty one.
    spans: &'a mut [[u32; 2]],
    columns: &'a mut [u16],
    /// The set of each option's primary items.
    covers: &'a mut [u64],
}

impl<'a> Options<'a> {
    pub(super) fn new(
        spec: &Spec,
        layout: Layout,
        arena: &mut Arena<'a>,
    ) -> Result<Self, ErrorKind> {
        let spans = arena.zeroed(spec.ends.len() + 1)?;
        let columns = arena.scratch(spec.items.len())?;
        let covers = arena.zeroed(spans.len() * layout.open_width as usize)?;
        for (option, [start, end]) in (0..).zip(spec.options()) {
            *at_mut(spans, option)? = [start, end];
            for (index, &item) in (start..).zip(span(spec.items, start, end)?) {
                *at_mut(columns, index)? = layout.column(item, spec.colour(index)) as u16;
                if item < spec.primary {
                    *at_mut(covers, option * layout.open_width + item / 64)? |= 1 << (item % 64);
                }
            }
        }
        Ok(Self { layout, spans, columns, covers })
    }

    /// An option's columns.
    #[inline(always)]
    pub(super) fn columns(&self, option: u32) -> Result<&[u16], ErrorKind> {
        let [start, end] = at(self.spans, option)?;
        span(self.columns, start, end)
    }

    /// The set of an option's primary items.
    #[inline(always)]
    pub(super) fn covers(&self, option: u32) -> Result<&[u64], ErrorKind> {
        nth(self.covers, option, self.layout.open_width as usize)
    }

    /// The empty option, which leads to the root.
    pub(super) const fn nothing(&self) -> u32 {
        self.spans.len() as u32 - 1
    }

    /// Writes the table whose bits stand for `chosen`, in that order.
    #[inline(always)]
    pub(super) fn tabulate(&self, chosen: &[u32], table: &mut [u64]) -> Result<(), ErrorKind> {
        let width = chosen.len().div_ceil(64) as u32;
        table.fill(0);
        for (bit, &option) in (0u32..).zip(chosen) {
            for &column in self.columns(option)? {
                *at_mut(table, u32::from(column) * width + bit / 64)? |= 1 << (bit % 64);
            }
        }
        if self.layout.shades > 1 { self.turn_colours_into_rivals(table, width) } else { Ok(()) }
    }

    /// A use of a secondary item rules out every use of it, except those in its own colour.
    #[inline(always)]
    fn turn_colours_into_rivals(&self, table: &mut [u64], width: u32) -> Result<(), ErrorKind> {
        let Layout { primary, secondary, shades, .. } = self.layout;
        for item in primary..primary + secondary {
            let start = self.layout.column(item, 0) * width;
            let columns = span_mut(table, start, start + shades * width)?;
            for word in 0..width {
                let mut users = 0;
                for shade in 0..shades {
                    users |= at(columns, shade * width + word)?;
                }
                *at_mut(columns, word)? = users;
                for shade in 1..shades {
                    *at_mut(columns, shade * width + word)? ^= users;
                }
            }
        }
        Ok(())
    }
}
