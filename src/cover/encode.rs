//! Encoding an exact cover problem as constraints (rows) for the clause-learning solver.
//!
//! Variable `o` is true if option `o` is chosen, and each item is a cardinality constraint on its
//! options. Each colour of a secondary item also has a variable, which replaces the options of that
//! colour in the item's constraint.
//!
//! An option implies its colours. An *anchor* is a primary item that is used exactly once. Options
//! that share an anchor exclude each other, so one row serves all of those that have the same
//! colour. If every option of the anchor colours the item, the colour also implies that one of
//! those options is chosen.

use super::Spec;
use crate::index::{at, at_mut, span, span_mut};
use crate::learn::{Builder, Lit, Rows, Settings, Size};
use crate::solver::Options;
use crate::sort::sort_descending;
use crate::{Error, ErrorKind, arena::Arena};

const NO_ANCHOR: u32 = u32::MAX;

/// `[colour, anchor, option]`.
type Use = [u32; 3];

/// What the rows are for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Solve,
    Minimize,
    /// Each row is in the group of the one item that it depends on, so no anchors are used.
    Conflict,
}

/// The plan for a problem's rows.
#[derive(Clone, Copy)]
pub(super) struct Encoding {
    purpose: Purpose,
    /// The most room that the rows can take.
    pub size: Size,
    pub settings: Settings,
}

impl Encoding {
    pub(super) fn new(spec: &Spec, purpose: Purpose, options: &Options) -> Self {
        let coloured = spec.colours.iter().filter(|&&colour| colour != 0).count() as u32;
        let uses = spec.items.len() as u32;
        let size = Size {
            variables: spec.ends.len() as u32 + coloured,
            rows: spec.primary + spec.secondary + 2 * coloured + 1,
            terms: uses + 3 * coloured + spec.ends.len() as u32,
            weighted_terms: 0,
            has_objective: purpose == Purpose::Minimize,
        };
        Self {
            purpose,
            size,
            settings: Settings { seed: options.seed, ..Settings::for_size(&size) },
        }
    }

    /// The words for the rows, and for the scratch memory that writing them takes.
    pub(super) fn words(&self, spec: &Spec) -> usize {
        spec.words().saturating_add(self.size.words())
    }

    /// Writes the rows of a problem that has been checked. Returns them, and the rest of the
    /// workspace.
    pub(super) fn write<'a>(
        &self,
        spec: &Spec,
        space: &'a mut [u64],
    ) -> Result<(Rows<'a>, &'a mut [u64]), Error> {
        let full = ErrorKind::WorkspaceFull;
        let (scratch, space) = space.split_at_mut_checked(spec.words()).ok_or(full)?;
        let (for_rows, rest) = space.split_at_mut_checked(self.size.words()).ok_or(full)?;
        let mut builder = Builder::new(&self.size, for_rows)?;
        encode(spec, self.purpose, &mut builder, scratch)?;
        Ok((builder.finish(), rest))
    }
}

/// Writes the rows. `scratch` needs [`Spec::words`] words.
fn encode(
    spec: &Spec,
    purpose: Purpose,
    rows: &mut Builder,
    scratch: &mut [u64],
) -> Result<(), Error> {
    let mut encoder = Encoder::new(spec, purpose, &mut Arena::new(scratch))?;
    for _ in spec.ends {
        rows.variable()?;
    }
    let never_chosen = (0..).zip(spec.options()).filter(|&(_, uses)| spec.primary_uses(uses) == 0);
    rows.count(never_chosen.map(|(option, _)| Lit::positive(option)), 0, 0)?;
    for item in 0..spec.primary + spec.secondary {
        rows.set_group(Some(item));
        encoder.item(item, rows)?;
    }
    if purpose == Purpose::Minimize {
        let costs =
            (0..).zip(spec.costs).map(|(option, &cost)| (cost.into(), Lit::positive(option)));
        rows.minimize(costs, 0)?;
    }
    Ok(())
}

struct Encoder<'a> {
    spec: Spec<'a>,
    /// The uses of item `i` are `uses[starts[i]..starts[i + 1]]`.
    starts: &'a mut [u32],
    uses: &'a mut [Use],
    /// For each anchor, how many of its options colour the current item.
    colouring: &'a mut [u32],
}

impl<'a> Encoder<'a> {
    fn new(spec: &Spec<'a>, purpose: Purpose, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        // While the uses are placed, `starts[i + 1]` is the next place for item `i`.
        let starts = arena.zeroed::<u32>((spec.primary + spec.secondary) as usize + 2)?;
        for &item in spec.items {
            *at_mut(starts, item + 2)? += 1;
        }
        starts.iter_mut().fold(0, |total, start| {
            *start += total;
            *start
        });
        let uses = arena.scratch(spec.items.len())?;
        let uses_anchors = purpose != Purpose::Conflict && !spec.colours.is_empty();
        for (option, [start, end]) in (0..).zip(spec.options()) {
            let items = span(spec.items, start, end)?;
            let is_anchor = |&item: &u32| item < spec.primary && spec.count(item) == [1, 1];
            let anchor = uses_anchors.then(|| items.iter().copied().find(is_anchor)).flatten();
            for (index, &item) in (start..).zip(items) {
                let place = at_mut(starts, item + 1)?;
                *at_mut(uses, *place)? = [spec.colour(index), anchor.unwrap_or(NO_ANCHOR), option];
                *place += 1;
            }
        }
        Ok(Self { spec: *spec, starts, uses, colouring: arena.zeroed(spec.primary as usize)? })
    }

    fn item(&mut self, item: u32, rows: &mut Builder) -> Result<(), Error> {
        let (start, end) = (at(self.starts, item)?, at(self.starts, item + 1)?);
        let is_coloured = span(self.uses, start, end)?.iter().any(|&[colour, ..]| colour != 0);
        let end = if is_coloured { self.merge_colours(start, end, rows)? } else { end };
        let [min, max] = if item < self.spec.primary { self.spec.count(item) } else { [0, 1] };
        rows.count(options(span(self.uses, start, end)?), min, max)
    }

    /// Replaces the uses of each colour by one use whose option is the colour's variable. Returns
    /// where the item's uses then end.
    fn merge_colours(&mut self, start: u32, end: u32, rows: &mut Builder) -> Result<u32, Error> {
        sort_descending(span_mut(self.uses, start, end)?, Ok)?;
        let mut complete_anchors = 0;
        for &[colour, anchor, _] in span(self.uses, start, end)? {
            if colour != 0 && anchor != NO_ANCHOR {
                *at_mut(self.colouring, anchor)? += 1;
                complete_anchors += u32::from(self.is_complete(anchor)?);
            }
        }
        let mut place = start;
        while place < end {
            let rest = span(self.uses, place, end)?;
            let [colour, _, option] = at(rest, 0)?;
            let len = rest.iter().take_while(|it| colour != 0 && it[0] == colour).count().max(1);
            let users = span(rest, 0, len as u32)?;
            let var =
                if colour == 0 { option } else { self.colour(users, complete_anchors, rows)? };
            // The first use of the colour is marked as the one to keep.
            for (index, [colour, _, option]) in
                span_mut(self.uses, place, place + len as u32)?.iter_mut().enumerate()
            {
                (*colour, *option) = (u32::from(index == 0), var);
            }
            place += len as u32;
        }
        let mut kept = start;
        for place in start..end {
            let used @ [is_kept, anchor, _] = at(self.uses, place)?;
            self.colouring.get_mut(anchor as usize).into_iter().for_each(|count| *count = 0);
            *at_mut(self.uses, kept)? = used;
            kept += is_kept;
        }
        Ok(kept)
    }

    /// Creates the variable for one colour, and adds the rows that link it to the options with that
    /// colour.
    fn colour(
        &self,
        users: &[Use],
        complete_anchors: u32,
        rows: &mut Builder,
    ) -> Result<u32, Error> {
        let (colour, mut rest, mut offered_by) = (rows.variable()?, users, 0);
        while let Some(&[_, anchor, _]) = rest.first() {
            let shares_row = |it: &&Use| anchor != NO_ANCHOR && it[1] == anchor;
            let len = rest.iter().take_while(shares_row).count().max(1) as u32;
            let is_complete = anchor != NO_ANCHOR && self.is_complete(anchor)?;
            rows.count(options(span(rest, 0, len)?).chain([!colour]), is_complete.into(), 1)?;
            offered_by += u32::from(is_complete);
            rest = span(rest, len, rest.len() as u32)?;
        }
        // Some anchor always colours the item, and never with this colour, so the colour is
        // impossible.
        if offered_by < complete_anchors {
            rows.clause([!colour])?;
        }
        Ok(colour.var())
    }

    /// Whether all the options of an anchor colour the current item.
    fn is_complete(&self, anchor: u32) -> Result<bool, ErrorKind> {
        Ok(at(self.colouring, anchor)? == at(self.starts, anchor + 1)? - at(self.starts, anchor)?)
    }
}

fn options(uses: &[Use]) -> impl Iterator<Item = Lit> {
    uses.iter().map(|&[.., option]| Lit::positive(option))
}
