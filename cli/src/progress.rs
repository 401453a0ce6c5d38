//! A bar with an estimate, or a short status, for long work on a terminal.
//!
//! The bar is kept narrower than the line. With a full-width bar, the `^C` that the terminal echoes
//! would wrap the cursor onto the next line, and the bar could then not be erased.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};
use std::{env, thread};

/// Work that ends within this time shows no bar.
const QUIET: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(200);
const WIDTH: usize = 16;

/// The terminal has one bar, which belongs to the work that asks first.
static BAR: Mutex<Option<Bar>> = Mutex::new(None);

struct Bar {
    done: u64,
    total: u64,
    /// What to show in place of the bar, for work that has no known total.
    status: Option<String>,
    began: Instant,
    /// The number of characters now on the terminal.
    shown: usize,
}

/// The bar is erased when this is dropped.
pub struct Progress {
    has_bar: bool,
}

impl Progress {
    /// `total` is the work in any unit.
    pub fn new(total: u64) -> Self {
        static TICKER: Once = Once::new();
        let mut bar = lock();
        let has_bar = bar.is_none() && is_watched();
        if has_bar {
            *bar = Some(Bar { done: 0, total, status: None, began: Instant::now(), shown: 0 });
            TICKER.call_once(|| drop(thread::spawn(tick)));
        }
        Self { has_bar }
    }

    pub fn advance(&self, amount: u64) {
        if self.has_bar {
            lock().iter_mut().for_each(|bar| bar.done += amount);
        }
    }

    /// Shows a few words in place of the bar.
    pub fn set_status(&self, status: impl FnOnce() -> String) {
        if self.has_bar
            && let Some(bar) = &mut *lock()
        {
            bar.status = Some(status());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.has_bar {
            lock().take().iter_mut().for_each(Bar::erase);
        }
    }
}

/// Whether a bar would be seen.
pub fn is_watched() -> bool {
    io::stderr().is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Hides the bar while `write` writes to the terminal.
pub fn aside<T>(write: impl FnOnce() -> T) -> T {
    let mut bar = lock();
    bar.iter_mut().for_each(Bar::erase);
    write()
}

fn lock() -> MutexGuard<'static, Option<Bar>> {
    BAR.lock().unwrap_or_else(PoisonError::into_inner)
}

fn tick() {
    loop {
        thread::sleep(TICK);
        lock().iter_mut().filter(|bar| bar.began.elapsed() > QUIET).for_each(Bar::draw);
    }
}

impl Bar {
    fn draw(&mut self) {
        let text = self.status.clone().unwrap_or_else(|| self.estimate());
        let written = io::stderr().write_all((self.eraser() + &text).as_bytes());
        self.shown = written.map_or(0, |()| text.chars().count());
    }

    /// Text that clears the line. An old Windows console would show an escape sequence as it is.
    fn eraser(&self) -> String {
        if cfg!(windows) { format!("\r{}\r", " ".repeat(self.shown)) } else { "\r\x1b[K".into() }
    }

    fn estimate(&self) -> String {
        let share = (self.done as f64 / self.total as f64).min(1.0);
        let left = match self.began.elapsed().as_secs_f64() * (1.0 / share - 1.0) {
            seconds @ ..100.0 => format!("{seconds:.0} s left"),
            seconds @ ..6000.0 => format!("{:.0} min left", seconds / 60.0),
            seconds @ ..36e6 => format!("{:.0} h left", seconds / 3600.0),
            _ => "no end in sight".into(),
        };
        let left = if self.done == 0 { "estimating" } else { &left };
        let (filled, percent) = ("█".repeat((share * WIDTH as f64) as usize), 100.0 * share);
        format!("{filled:░<WIDTH$} {percent:3.0}% {left}")
    }

    fn erase(&mut self) {
        if self.shown > 0 {
            io::stderr().write_all(self.eraser().as_bytes()).ok();
            self.shown = 0;
        }
    }
}
