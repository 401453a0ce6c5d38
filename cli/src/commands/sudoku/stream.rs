//! Works through a stream of batches on all threads, in constant memory and in order.

use anyhow::{Result, anyhow};
use std::collections::BTreeMap;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

/// How many batches a thread may run ahead, so that one slow batch does not idle the others.
const AHEAD: usize = 4;

/// Each thread calls `fill` to load a batch, and then `work` to process it, until `fill` returns
/// false. `finish` receives the batches in the order in which they were filled.
///
/// A batch stays with one thread if it can, since moving an easy puzzle to another core's cache
/// costs about as much as solving it. An error returns at once: `fill` may be waiting for input.
pub fn in_order<T: Default + Send + 'static>(
    threads: usize,
    fill: impl FnMut(&mut T) -> bool + Send + 'static,
    work: impl Fn(&mut T) + Send + Sync + 'static,
    finish: impl FnMut(&mut T) -> Result<()> + Send + 'static,
) -> Result<()> {
    let outlet = Mutex::new(Outlet { finish, next: Some(0), waiting: BTreeMap::new() });
    let stream = Arc::new(Stream { intake: Mutex::new((fill, Some(0))), work, outlet });
    let (fail, failures) = mpsc::channel();
    let spawn = |fail: Sender<_>| {
        let stream = stream.clone();
        thread::Builder::new().spawn(move || stream.take_turns(&fail))
    };
    let threads = std::iter::repeat_n(fail, threads).map(spawn).collect::<Result<Vec<_>, _>>()?;
    if let Ok(error) = failures.recv() {
        return Err(error);
    }
    threads
        .into_iter()
        .try_for_each(|thread| thread.join().map(drop).map_err(|_| anyhow!("a thread has failed")))
}

struct Stream<T, Fill, Work, Finish> {
    /// The `fill` function, and the number of the next batch, or `None` once the input has ended.
    intake: Mutex<(Fill, Option<u64>)>,
    work: Work,
    outlet: Mutex<Outlet<T, Finish>>,
}

struct Outlet<T, Finish> {
    finish: Finish,
    /// The number of the batch to finish next, or `None` once one has failed.
    next: Option<u64>,
    /// The batches that are done before their turn, each with a channel back to its thread.
    waiting: BTreeMap<u64, (T, Sender<T>)>,
}

impl<T: Default, Fill, Work, Finish> Stream<T, Fill, Work, Finish>
where
    Fill: FnMut(&mut T) -> bool,
    Work: Fn(&mut T),
    Finish: FnMut(&mut T) -> Result<()>,
{
    fn take_turns(&self, fail: &Sender<anyhow::Error>) -> Option<()> {
        let (back, spare) = mpsc::channel();
        let mut fresh = std::iter::repeat_with(T::default).take(AHEAD);
        loop {
            let mut batch =
                spare.try_recv().ok().or_else(|| fresh.next()).or_else(|| spare.recv().ok())?;
            let number = {
                let (fill, next) = &mut *self.intake.lock().ok()?;
                let number = (*next)?;
                *next = fill(&mut batch).then_some(number + 1);
                number
            };
            (self.work)(&mut batch);
            let Outlet { finish, next, waiting } = &mut *self.outlet.lock().ok()?;
            waiting.insert(number, (batch, back.clone()));
            while let Some((mut batch, back)) = waiting.remove(next.as_ref()?) {
                match finish(&mut batch) {
                    Ok(()) => *next = next.map(|number| number + 1),
                    Err(error) => {
                        *next = None;
                        return fail.send(error).ok();
                    }
                }
                back.send(batch).ok();
            }
        }
    }
}
