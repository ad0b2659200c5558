//! Runs a command over every puzzle of its inputs.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use gridsmith::format::Record;
use gridsmith::{Budget, Classic, Puzzle, SolveError};

use crate::args::{Limits, within};
use crate::input::{Item, Puzzles};
use crate::output::{Answers, Printer, Style, Verdict};
use crate::pipeline;

/// What a command does with one puzzle.
pub(crate) trait Task: Sync {
    /// An error becomes a message, and the line `error` or `timeout`.
    fn answer(&self, record: &Record, budget: Budget, out: &mut Answers) -> Result<()>;

    /// Writes what stands for an answer that was not found in time.
    fn time_out(&self, _record: &Record, message: String, out: &mut Answers) {
        out.fail("timeout", message);
    }

    /// The task's faster way through plain 9×9 puzzles in [`Style::Lines`], if it has one.
    fn express(&self) -> Option<&dyn Express> {
        None
    }
}

/// Answers many plain 9×9 puzzles at once.
pub(crate) trait Express {
    /// Returns how many were answered. The next one is left to [`Task::answer`].
    fn answer_many(&self, grids: &[Classic], budget: Budget, out: &mut Answers) -> usize;
}

enum Job {
    One(Box<Item>),
    Unreadable(String),
    Many(Vec<Classic>),
}

pub(crate) fn run(
    task: &impl Task,
    mut puzzles: Puzzles,
    style: Style,
    limits: Limits,
) -> Result<Verdict> {
    let worker = Worker { task, style, timeout: limits.timeout, helping: Helping::new() };
    let is_express = style == Style::Lines && task.express().is_some();
    let take = || {
        let grids =
            if is_express { puzzles.next_classics(worker.helping.get()) } else { Vec::new() };
        if grids.is_empty() {
            Some(puzzles.next()?.map(Box::new).map_or_else(Job::Unreadable, Job::One))
        } else {
            Some(Job::Many(grids))
        }
    };
    let mut printer = Printer::new(None);
    let deliver =
        |answers| printer.print(&answers).map_or_else(ControlFlow::Break, ControlFlow::Continue);
    match pipeline::run(limits.threads(), take, |job| worker.work(job), deliver) {
        Some(error) => Err(error.into()),
        None => Ok(printer.finish()?),
    }
}

struct Worker<'a, T> {
    task: &'a T,
    style: Style,
    timeout: Duration,
    helping: Helping,
}

impl<T: Task> Worker<'_, T> {
    fn work(&self, job: Job) -> Answers {
        let mut out = Answers::new(self.style, 1);
        match job {
            Job::One(item) => self.answer_one(&item.record, || item.place(), &mut out),
            Job::Unreadable(message) => out.fail("error", message),
            Job::Many(grids) => {
                let start = Instant::now();
                out.count = grids.len() as u64;
                self.answer_many(&grids, &mut out);
                self.helping.adjust(start.elapsed());
            }
        }
        out
    }

    fn answer_one(&self, record: &Record, place: impl Fn() -> String, out: &mut Answers) {
        if let Some(note) = &record.note {
            out.note(note);
        }
        match within(self.timeout, |budget| self.task.answer(record, budget, out)) {
            Ok(()) => {}
            Err(error) if is_timeout(&error) => {
                self.task.time_out(
                    record,
                    format!("{}: {}", place(), timeout_message(self.timeout)),
                    out,
                );
            }
            Err(error) => out.fail("error", format_args!("{}: {error:#}", place())),
        }
    }

    fn answer_many(&self, mut grids: &[Classic], out: &mut Answers) {
        // The timeout is for each puzzle, so a shared attempt that runs long is cut short, and the
        // puzzle that it was stuck on gets its own.
        let patience = self.timeout.min(Duration::from_secs(1));
        while let Some(express) = self.task.express() {
            let answered = within(patience, |budget| express.answer_many(grids, budget, out));
            let Some((stuck, rest)) = grids[answered..].split_first() else { return };
            let record = Record::from(Puzzle::from(stuck));
            self.answer_one(&record, || record.puzzle.to_string(), out);
            grids = rest;
        }
    }
}

/// How many grids one job takes: enough to make its overhead vanish, but few enough to share out.
struct Helping(AtomicUsize);

impl Helping {
    const RANGE: (usize, usize) = (64, 2048);

    fn new() -> Helping {
        Helping(AtomicUsize::new(Helping::RANGE.0))
    }

    fn get(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    fn adjust(&self, last_job: Duration) {
        let size = match last_job.as_millis() {
            0..2 => self.get() * 4,
            2..20 => return,
            _ => self.get() / 2,
        };
        self.0.store(size.clamp(Helping::RANGE.0, Helping::RANGE.1), Ordering::Relaxed);
    }
}

pub(crate) fn is_timeout(error: &anyhow::Error) -> bool {
    use gridsmith::generate::GenerateError;
    use gridsmith::logic::LogicError;

    const STOPPED: SolveError = SolveError::Stopped;
    error.downcast_ref() == Some(&STOPPED)
        || error.downcast_ref() == Some(&LogicError::Solve(STOPPED))
        || error.downcast_ref() == Some(&GenerateError::Solve(STOPPED))
}

pub(crate) fn timeout_message(timeout: Duration) -> String {
    format!("timed out after {} s; --timeout allows more", timeout.as_secs_f64())
}
