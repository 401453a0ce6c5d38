//! At no time do the running tasks demand more than the capacity: time-table filtering.
//!
//! A task whose latest start is before its earliest end is certain to run between the two. These
//! compulsory parts add up to a profile. No task can overlap a stretch of the profile that leaves too
//! little room for it.
//!
//! Terms: the starts, the durations, the demands, and the capacity.

use super::prelude::*;

pub(crate) fn post(draft: &mut Draft, terms: &[Term]) -> Result<(), Error> {
    let tasks = terms.len() / 3;
    terms.iter().skip(tasks).try_for_each(|&term| draft.clamp(term, 0, i64::MAX))?;
    draft.post(Kind::Cumulative, Event::Bounds, terms)?;
    draft.reserve(0, 4 * tasks);
    Ok(())
}

/// A task, with its least duration and demand.
struct Task {
    earliest: i64,
    latest: i64,
    duration: i64,
    demand: i64,
}

impl Task {
    fn read(store: &Store, terms: &[Term], i: u32) -> Pruned<Self> {
        let count = narrow(terms.len() / 3);
        let (earliest, latest) = store.range(at(terms, i)?)?;
        let least = |part: u32| Pruned::Ok(store.range(at(terms, part * count + i)?)?.0);
        Ok(Self { earliest, latest, duration: least(1)?, demand: least(2)? })
    }
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, scratch: &mut [u64]) -> Pruned<Status> {
    let (count, capacity) = (narrow(c.terms.len() / 3), *or_internal_error(c.terms.last())?);
    let profile = profile(store, c.terms, items_mut(scratch))?;
    let peak = profile.iter().map(|&[_, height]| height).max().unwrap_or(0);
    store.clamp(capacity, peak, i64::MAX)?;
    let room = store.range(capacity)?.1;
    for i in 0..count {
        let task = Task::read(store, c.terms, i)?;
        if task.duration == 0 {
            continue;
        }
        store.clamp(at(c.terms, 2 * count + i)?, 0, room)?;
        if task.earliest == task.latest || peak + task.demand <= room {
            continue;
        }
        let stretches = profile.iter().zip(profile.iter().skip(1));
        let full = stretches.filter_map(|(&[from, height], &[to, _])| {
            let is_own = task.latest <= from && to <= task.earliest + task.duration;
            (!is_own && height + task.demand > room).then_some((from, to))
        });
        let overlaps =
            |start: i64, (from, to): (i64, i64)| start < to && from < start + task.duration;
        let earliest = full
            .clone()
            .fold(task.earliest, |start, it| if overlaps(start, it) { it.1 } else { start });
        let latest =
            full.rfold(
                task.latest,
                |start, it| if overlaps(start, it) { it.0 - task.duration } else { start },
            );
        store.clamp(at(c.terms, i)?, earliest, latest)?;
    }
    Ok(Status::Active)
}

/// Each time at which the compulsory demand changes, with the demand from then on.
fn profile<'a>(
    store: &Store,
    terms: &[Term],
    events: &'a mut [[i64; 2]],
) -> Pruned<&'a [[i64; 2]]> {
    let mut count = 0;
    for i in 0..narrow(terms.len() / 3) {
        let Task { earliest, latest, duration, demand } = Task::read(store, terms, i)?;
        if latest < earliest + duration {
            *at_mut(events, count)? = [latest, demand];
            *at_mut(events, count + 1)? = [earliest + duration, -demand];
            count += 2;
        }
    }
    let events = or_internal_error(events.get_mut(..count as usize))?;
    sort_by_key(events, |&[time, _]| time);
    let (mut steps, mut height) = (0, 0);
    for i in 0..count {
        let [time, change] = at(events, i)?;
        height += change;
        if events.get(i as usize + 1).is_none_or(|&[next, _]| next > time) {
            *at_mut(events, steps)? = [time, height];
            steps += 1;
        }
    }
    or_internal_error(events.get(..steps as usize))
}
