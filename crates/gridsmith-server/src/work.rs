//! Runs the engine off the server's thread, within limits.

use std::sync::Arc;
use std::time::{Duration, Instant};

use gridsmith::Budget;
use tokio::sync::Semaphore;
use tokio::task::JoinError;

/// The longest that one request may keep the engine busy.
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// More than a few pages ever ask for at once, so that a tap never waits for a turn.
const MOST_AT_ONCE: usize = 16;

#[derive(Debug)]
pub(crate) struct Workers(Semaphore);

impl Workers {
    pub(crate) fn new() -> Workers {
        Workers(Semaphore::new(MOST_AT_ONCE))
    }

    /// The budget runs out at the time limit, or when the page hangs up, which drops this future.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(Budget) -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let _turn = self.0.acquire().await;
        let waiting = Arc::new(());
        let caller = Arc::downgrade(&waiting);
        let deadline = Instant::now() + TIME_LIMIT;
        let should_stop = move || caller.strong_count() == 0 || Instant::now() > deadline;
        tokio::task::spawn_blocking(move || work(Budget::until(&should_stop))).await
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use gridsmith::{Puzzle, Shape, SolveError, search};

    use super::*;

    #[test]
    fn work_stops_when_nobody_waits_for_it() {
        let (sender, outcome) = mpsc::channel();
        let endless = move |budget: Budget| {
            let empty = Puzzle::empty(Shape::sudoku(16).unwrap());
            sender.send(search::count(&empty, u64::MAX, budget)).unwrap();
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        let workers = Workers::new();
        let given_up =
            async { tokio::time::timeout(Duration::from_millis(20), workers.run(endless)).await };
        assert!(runtime.block_on(given_up).is_err());
        assert_eq!(outcome.recv_timeout(TIME_LIMIT / 2), Ok(Err(SolveError::Stopped)));
    }
}
