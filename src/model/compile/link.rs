//! Numbers the propagators, and lists for each slot those that a change wakes.

use crate::error::{narrow, or_internal_error};
use crate::index::{at, at_mut};
use crate::model::domain::{Pair, items_mut};
use crate::model::layout::{Constraint, Header, NONE, Record, Section, SlotInfo, Wake};
use crate::{Error, ErrorKind};

const WAKE_WORDS: usize = size_of::<Wake>() / size_of::<u32>();

/// Writes the last three sections and the header, and returns the whole model.
pub(super) fn link(mut header: Header, words: &mut [u32]) -> Result<&[u32], Error> {
    let start = |section: Section| header.sections[section as usize] as usize;
    let slots = (start(Section::Starts) - start(Section::Slots))
        / (size_of::<SlotInfo>() / size_of::<u32>());
    let numbers = match header.propagators {
        [cheap, 0] => cheap,
        [_, costly] => 64 * header.first_costly_group() + costly,
    };
    let mut free = &mut *words;
    let model = take(&mut free, start(Section::Starts))?;
    let (starts, wake_starts) = (take(&mut free, numbers as usize)?, take(&mut free, slots + 1)?);
    number_propagators(&header, model, starts, narrow(slots))?;

    let count = count_wakes(model, starts, wake_starts, or_full(free.get_mut(..slots))?)?;
    let wakes = take(&mut free, (count as usize).saturating_mul(WAKE_WORDS))?;
    fill_wakes(model, starts, wake_starts, take(&mut free, slots)?, items_mut(wakes))?;

    let before_wakes = narrow(model.len() + starts.len() + wake_starts.len());
    let end = before_wakes + narrow(wakes.len());
    header.sections[Section::WakeStarts as usize] = narrow(model.len() + starts.len());
    header.sections[Section::Wakes as usize] = before_wakes;
    header.sections[Section::Wakes as usize + 1] = end;
    header.peak = header.peak.max(end + narrow(slots));
    *or_internal_error(items_mut(model).first_mut())? = header;
    Ok(or_internal_error(words.get(..end as usize))?)
}

fn or_full<T>(room: Option<T>) -> Result<T, ErrorKind> {
    room.ok_or(ErrorKind::WorkspaceFull)
}

fn take<'a>(free: &mut &'a mut [u32], count: usize) -> Result<&'a mut [u32], ErrorKind> {
    or_full(free.split_off_mut(..count))
}

/// Also moves each constraint's state to its place in a search: after the domains, a word for each
/// group's entailed propagators, and the brancher's word.
fn number_propagators(
    header: &Header,
    model: &mut [u32],
    starts: &mut [u32],
    slots: u32,
) -> Result<(), ErrorKind> {
    starts.fill(NONE);
    let mut next = [0, 64 * header.first_costly_group()];
    let mut start = header.sections[Section::Constraints as usize];
    while start < header.sections[Section::Constraints as usize + 1] {
        let record = record_mut(model, start)?;
        record.state = record.state.saturating_add(slots + header.groups() + 1);
        let number = &mut next[usize::from(record.kind()?.is_costly())];
        *at_mut(starts, *number)? = start;
        (*number, start) = (*number + 1, start + record.len());
    }
    Ok(())
}

fn record_mut(model: &mut [u32], start: u32) -> Result<&mut Record, ErrorKind> {
    let words = model.get_mut(start as usize..start as usize + Record::WORDS);
    or_internal_error(words.and_then(|words| items_mut(words).first_mut()))
}

/// The slots of a constraint, without slot 0, which never changes.
fn watched<'a>(c: &Constraint<'a>) -> impl Iterator<Item = u32> + use<'a> {
    c.terms.iter().map(|term| term.slot.number()).filter(|&slot| slot != 0)
}

fn propagators(starts: &[u32]) -> impl Iterator<Item = (u32, u32)> {
    (0..).zip(starts.iter().copied()).filter(|&(_, start)| start != NONE)
}

/// Sets `wake_starts` to where each slot's wakes begin, and returns the number of all. It
/// also marks the constraints that have a slot twice.
fn count_wakes(
    model: &mut [u32],
    starts: &[u32],
    wake_starts: &mut [u32],
    last_watcher: &mut [u32],
) -> Result<u32, ErrorKind> {
    wake_starts.fill(0);
    last_watcher.fill(NONE);
    for (number, start) in propagators(starts) {
        let mut repeats = false;
        for slot in watched(&or_internal_error(Constraint::at(model, start))?) {
            let last = core::mem::replace(at_mut(last_watcher, slot)?, number);
            repeats |= last == number;
            *at_mut(wake_starts, slot)? += u32::from(last / 64 != number / 64);
        }
        record_mut(model, start)?.tag |= if repeats { Record::REPEATS } else { 0 };
    }
    Ok(wake_starts.iter_mut().fold(0, |total, count| total + core::mem::replace(count, total)))
}

/// Writes the wakes. `cursors` has room for a word for each slot.
fn fill_wakes(
    model: &[u32],
    starts: &[u32],
    wake_starts: &[u32],
    cursors: &mut [u32],
    wakes: &mut [Wake],
) -> Result<(), ErrorKind> {
    wakes.fill(Wake { group: NONE, masks: [Pair::new(0); 3] });
    cursors.iter_mut().zip(wake_starts).for_each(|(cursor, &start)| *cursor = start);
    for (number, start) in propagators(starts) {
        let (c, group) = (or_internal_error(Constraint::at(model, start))?, number / 64);
        for slot in watched(&c) {
            let cursor = at_mut(cursors, slot)?;
            *cursor += u32::from(![NONE, group].contains(&at(wakes, *cursor)?.group));
            let wake = at_mut(wakes, *cursor)?;
            wake.group = group;
            for mask in wake.masks.iter_mut().skip(c.record.event()) {
                *mask = Pair::new(mask.bits() | 1 << (number % 64));
            }
        }
    }
    Ok(())
}
