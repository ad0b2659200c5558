//! A progress line on standard error, for long work on a terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Short work ends before the line appears.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// The line is erased when this is dropped.
pub(crate) struct Progress {
    /// The line, and the channel whose closing ends its thread.
    shown: Option<(ProgressBar, Sender<()>)>,
    shares_terminal_with_answers: bool,
}

impl Progress {
    pub(crate) fn new(total: Option<u64>) -> Progress {
        let shown = io::stderr().is_terminal().then(|| start(total));
        Progress { shown, shares_terminal_with_answers: io::stdout().is_terminal() }
    }

    /// Counts `puzzles` as done, and keeps the line out of the way while `write` runs.
    pub(crate) fn advance<T>(&self, puzzles: u64, complains: bool, write: impl FnOnce() -> T) -> T {
        let Some((bar, _)) = &self.shown else { return write() };
        bar.inc(puzzles);
        if complains || self.shares_terminal_with_answers { bar.suspend(write) } else { write() }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((bar, _)) = &self.shown {
            bar.finish_and_clear();
        }
    }
}

fn start(total: Option<u64>) -> (ProgressBar, Sender<()>) {
    let template = match total {
        Some(2..) => "{spinner} {human_pos} of {human_len} puzzles, {eta} left {wide_bar}",
        _ => "{spinner} working: {human_pos} done in {elapsed}",
    };
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style);
    let (alive, ended) = mpsc::channel();
    let ticking = bar.clone();
    thread::spawn(move || {
        if ended.recv_timeout(DELAY) == Err(RecvTimeoutError::Timeout) {
            ticking.set_draw_target(ProgressDrawTarget::stderr());
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                ticking.tick();
            }
        }
    });
    (bar, alive)
}
