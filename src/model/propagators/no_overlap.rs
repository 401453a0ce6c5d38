//! No two tasks run at the same time. A task of duration 0 runs at no time.
//!
//! Two rules raise earliest starts, and the same two with time reversed lower latest ends.
//!
//! - Pairs: if a task cannot end before another must start, it comes after that one.
//! - Edge finding: if a task and a set of others cannot all be done by the set's deadline, the task
//!   comes after the whole set. This is Nuijten's O(n²) form of the rule.
//!
//! Terms: the starts, then the durations.

use super::prelude::*;

flat_struct! {
    /// A task with its least duration.
    struct Task {
        number: i64,
        release: i64,
        deadline: i64,
        duration: i64,
        /// The earliest end of the set's members from this task on.
        set_end: i64,
        /// The release that the rules have proven.
        new_release: i64,
    }
}

pub(crate) fn post(draft: &mut Draft, terms: &[Term]) -> Result<(), Error> {
    let tasks = terms.len() / 2;
    terms.iter().skip(tasks).try_for_each(|&duration| draft.clamp(duration, 0, i64::MAX))?;
    draft.post(Kind::NoOverlap, Event::Bounds, terms)?;
    draft.reserve(0, Arena::words::<Task>(tasks));
    Ok(())
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, scratch: &mut [u64]) -> Pruned<Status> {
    let (starts, durations) = or_internal_error(c.terms.split_at_checked(c.terms.len() / 2))?;
    for is_reversed in [false, true] {
        let (tasks, mut count) = (items_mut::<Task, u64>(scratch), 0);
        for ((number, &start), &duration) in (0..).zip(starts).zip(durations) {
            let ((earliest, latest), duration) = (store.range(start)?, store.range(duration)?.0);
            let end = latest + duration;
            let (release, deadline) = if is_reversed { (-end, -earliest) } else { (earliest, end) };
            *at_mut(tasks, count)? =
                Task { number, release, deadline, duration, set_end: 0, new_release: release };
            count += u32::from(duration > 0);
        }
        let tasks = or_internal_error(tasks.get_mut(..count as usize))?;
        sort_by_key(tasks, |task| task.release);
        for i in 0..count {
            let task = at(tasks, i)?;
            follow_task(tasks, &task);
            follow_sets(tasks, task.deadline)?;
        }
        for task in tasks {
            let start = at(starts, task.number as u32)?;
            match is_reversed {
                false => store.clamp(start, task.new_release, i64::MAX)?,
                true => store.clamp(start, i64::MIN, -task.new_release - task.duration)?,
            }
        }
    }
    Ok(Status::Active)
}

/// Delays the tasks that cannot end before `first` must start.
fn follow_task(tasks: &mut [Task], first: &Task) {
    for task in tasks.iter_mut().filter(|task| task.number != first.number) {
        if task.release + task.duration > first.deadline - first.duration {
            task.new_release = task.new_release.max(first.release + first.duration);
        }
    }
}

/// Edge finding for the sets of tasks that must end by `deadline`. `tasks` are in order of release.
fn follow_sets(tasks: &mut [Task], deadline: i64) -> Pruned {
    let (mut work, mut end) = (0, EMPTY.1);
    for task in tasks.iter_mut().rev() {
        if task.deadline <= deadline {
            work += task.duration;
            end = end.max(task.release + work);
        }
        task.set_end = end;
    }
    require(end <= deadline)?;
    // `work` is now that of the members released no earlier than the task in hand.
    let mut earlier_end = EMPTY.1;
    for task in tasks {
        if task.deadline <= deadline {
            earlier_end = earlier_end.max(task.release + work);
            work -= task.duration;
        } else if earlier_end + task.duration > deadline {
            task.new_release = task.new_release.max(end);
        } else if task.release + work + task.duration > deadline {
            task.new_release = task.new_release.max(task.set_end);
        }
    }
    Ok(())
}
