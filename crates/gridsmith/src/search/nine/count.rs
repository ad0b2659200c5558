//! Counting and solving, as jobs for the lanes.

use std::ops::ControlFlow;

use super::candidates::Candidates;
use super::lanes::Jobs;
use super::search;
use crate::grid::Classic;
use crate::search::Outcome;
use crate::{Budget, SolveError};

/// The number of solutions up to `limit`, and the first one found.
pub(crate) fn count(
    puzzle: &Classic,
    limit: u64,
    budget: Budget,
) -> Result<(u64, Option<Classic>), SolveError> {
    let (mut counts, mut first) = (Vec::new(), None);
    tally(std::slice::from_ref(puzzle), limit, budget, &mut counts, |_, solution| {
        first = Some(solution.to_grid());
    })?;
    Ok((counts[0], first))
}

/// Appends each puzzle's number of solutions, up to `limit`, to `out`.
///
/// If the budget runs out, `out` gains the counts before the first unfinished puzzle.
pub(crate) fn count_batch(
    puzzles: &[Classic],
    limit: u64,
    budget: Budget,
    out: &mut Vec<u64>,
) -> Result<(), SolveError> {
    tally(puzzles, limit, budget, out, |_, _| {})
}

/// Appends each puzzle's outcome to `out`, and stops as [`count_batch`] does.
pub(crate) fn solve_batch(
    puzzles: &[Classic],
    budget: Budget,
    out: &mut Vec<Outcome<Classic>>,
) -> Result<(), SolveError> {
    let start = out.len();
    out.resize(start + puzzles.len(), Outcome::NoSolution);
    let mut counts = Vec::new();
    let result = tally(puzzles, 2, budget, &mut counts, |index, solution| {
        out[start + index] = Outcome::Unique(solution.to_grid());
    });
    out.truncate(start + counts.len());
    for (outcome, _) in out[start..].iter_mut().zip(counts).filter(|&(_, count)| count > 1) {
        *outcome = Outcome::Multiple;
    }
    result
}

/// Counts as [`count_batch`] does, and shows `on_first` each puzzle's index and first solution.
fn tally(
    puzzles: &[Classic],
    limit: u64,
    budget: Budget,
    out: &mut Vec<u64>,
    on_first: impl FnMut(usize, &Candidates),
) -> Result<(), SolveError> {
    let start = out.len();
    out.resize(start + puzzles.len(), 0);
    if limit == 0 {
        return Ok(());
    }
    let finished = vec![false; puzzles.len()];
    let mut jobs =
        Tally { puzzles, limit, started: 0, counts: &mut out[start..], finished, on_first };
    let result = search(&mut jobs, budget);
    let finished = jobs.finished.iter().take_while(|&&finished| finished).count();
    out.truncate(start + finished);
    result
}

struct Tally<'a, F> {
    puzzles: &'a [Classic],
    limit: u64,
    started: usize,
    counts: &'a mut [u64],
    finished: Vec<bool>,
    on_first: F,
}

impl<F: FnMut(usize, &Candidates)> Jobs for Tally<'_, F> {
    #[inline(always)]
    fn start(&mut self, board: &mut Candidates) -> Option<usize> {
        board.set_givens(self.puzzles.get(self.started)?);
        self.started += 1;
        Some(self.started - 1)
    }

    #[inline(always)]
    fn found(&mut self, job: usize, solution: &Candidates) -> ControlFlow<()> {
        if self.counts[job] == 0 {
            (self.on_first)(job, solution);
        }
        self.counts[job] += 1;
        if self.counts[job] < self.limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }

    #[inline(always)]
    fn finish(&mut self, job: usize) {
        self.finished[job] = true;
    }
}
