//! Spreads a stream of jobs over threads, and delivers their results in order.
//!
//! Each thread takes a job, does it, and delivers whatever results are next in line. Only a few
//! jobs may be under way or waiting at once, so memory does not grow with the stream.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};

/// How far the other threads may run ahead of one slow job.
const RESULTS_IN_WAITING: usize = 64;

/// Runs `work` on each job from `take`, and hands the results to `deliver` in the same order.
///
/// Returns the value with which `deliver` stopped the stream, if it did.
pub(crate) fn run<Job, Done: Send, Stop: Send>(
    threads: usize,
    take: impl FnMut() -> Option<Job> + Send,
    work: impl Fn(Job) -> Done + Sync,
    deliver: impl FnMut(Done) -> ControlFlow<Stop> + Send,
) -> Option<Stop> {
    let pipeline = Pipeline {
        source: Mutex::new(Source { take, taken: 0, ended: false }),
        work,
        sink: Mutex::new(Sink {
            deliver,
            delivered: 0,
            waiting: BTreeMap::new(),
            stop: None,
            broken: false,
        }),
        room: Condvar::new(),
        spare_threads: AtomicUsize::new(threads - 1),
    };
    thread::scope(|scope| pipeline.serve(scope));
    lock(&pipeline.sink).stop.take()
}

struct Pipeline<Take, Work, Deliver, Done, Stop> {
    source: Mutex<Source<Take>>,
    work: Work,
    sink: Mutex<Sink<Deliver, Done, Stop>>,
    room: Condvar,
    spare_threads: AtomicUsize,
}

struct Source<Take> {
    take: Take,
    taken: u64,
    ended: bool,
}

struct Sink<Deliver, Done, Stop> {
    deliver: Deliver,
    delivered: u64,
    waiting: BTreeMap<u64, Done>,
    stop: Option<Stop>,
    /// A thread has panicked, so its result will never come.
    broken: bool,
}

impl<Job, Take, Work, Deliver, Done, Stop> Pipeline<Take, Work, Deliver, Done, Stop>
where
    Take: FnMut() -> Option<Job> + Send,
    Work: Fn(Job) -> Done + Sync,
    Deliver: FnMut(Done) -> ControlFlow<Stop> + Send,
    Done: Send,
    Stop: Send,
{
    fn serve<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let _wake_the_others = OnPanic(|| {
            lock(&self.sink).broken = true;
            self.room.notify_all();
        });
        while let Some((number, job)) = self.take() {
            // Threads start only as jobs appear, so one puzzle does not pay for many cores.
            let one_less = |spare: usize| spare.checked_sub(1);
            if self
                .spare_threads
                .fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_less)
                .is_ok()
            {
                // If the system has no more threads, those that run do the work.
                let _ = thread::Builder::new().spawn_scoped(scope, || self.serve(scope));
            }
            if self.deliver(number, (self.work)(job)).is_break() {
                return;
            }
        }
    }

    fn take(&self) -> Option<(u64, Job)> {
        let mut source = lock(&self.source);
        let job = if source.ended { None } else { (source.take)() };
        source.ended = job.is_none();
        source.taken += 1;
        Some((source.taken - 1, job?))
    }

    fn deliver(&self, number: u64, done: Done) -> ControlFlow<()> {
        let mut guard = lock(&self.sink);
        let sink = &mut *guard;
        let was_crowded = sink.is_crowded();
        sink.waiting.insert(number, done);
        while sink.is_open()
            && let Some(done) = sink.waiting.remove(&sink.delivered)
        {
            sink.delivered += 1;
            sink.stop = (sink.deliver)(done).break_value();
        }
        if was_crowded {
            self.room.notify_all();
        }
        let guard = self.room.wait_while(guard, |sink| sink.is_open() && sink.is_crowded());
        if guard.is_ok_and(|sink| sink.is_open()) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}

impl<Deliver, Done, Stop> Sink<Deliver, Done, Stop> {
    fn is_open(&self) -> bool {
        self.stop.is_none() && !self.broken
    }

    fn is_crowded(&self) -> bool {
        self.waiting.len() >= RESULTS_IN_WAITING
    }
}

struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0();
        }
    }
}

/// The scope passes a panic on, so a poisoned lock needs no second report.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn results_keep_their_order_behind_a_slow_job() {
        let (mut jobs, mut results) = (0..1000, Vec::new());
        let work = |job: u64| {
            thread::sleep(Duration::from_millis(if job.is_multiple_of(300) { 20 } else { 0 }));
            job
        };
        let stop: Option<()> = run(
            4,
            || jobs.next(),
            work,
            |done| {
                results.push(done);
                ControlFlow::Continue(())
            },
        );
        assert_eq!((stop, results), (None, (0..1000).collect()));
    }

    #[test]
    fn delivery_can_end_an_endless_stream() {
        let mut jobs = 0..;
        let deliver = |done: u64| {
            if done == 500 { ControlFlow::Break(done) } else { ControlFlow::Continue(()) }
        };
        assert_eq!(run(3, || jobs.next(), |job| job, deliver), Some(500));
    }
}
