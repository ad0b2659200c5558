//! Removing clues while the solution stays unique.
//!
//! The solution is known, so a clue is tested by a search for any one solution with another digit
//! in its cell. Each lane works on a puzzle of its own.

use std::ops::ControlFlow;

use super::candidates::{ALL, Candidates, units};
use super::lanes::Jobs;
use super::search;
use crate::Budget;
use crate::grid::Classic;

/// `puzzle` without the clues that it can spare, tried in `order`. Its one solution is `solution`.
pub(crate) fn minimize(solution: &Classic, puzzle: &Classic, order: &[u8]) -> Classic {
    let mut reduction = [Reduction::new(solution, puzzle, order)];
    minimize_batch(&mut reduction);
    reduction[0].puzzle()
}

/// Takes each reduction to its end. From sixteen up, this is several times as fast as one by one.
pub(crate) fn minimize_batch(reductions: &mut [Reduction]) {
    let waiting = (0..reductions.len()).rev().collect();
    search_to_the_end(&mut Reductions { reductions, waiting });
}

/// Whether `puzzle` has a solution that differs from `solution` in one of the `removed` cells.
pub(crate) fn has_other_solution(puzzle: &Classic, solution: &Classic, removed: &[u8]) -> bool {
    let mut jobs = Alternatives { board: Candidates::OPEN, solution, cells: removed, found: false };
    jobs.board.set_givens(puzzle);
    search_to_the_end(&mut jobs);
    jobs.found
}

fn search_to_the_end(jobs: &mut impl Jobs) {
    search(jobs, Budget::UNLIMITED).expect("an unlimited search is never stopped");
}

/// The digit of `solution` in `cell`, as a set.
fn digit_at(solution: &Classic, cell: usize) -> u16 {
    1 << (solution.cells()[cell] - 1)
}

/// One job for each cell: the solutions that first differ there.
struct Alternatives<'a> {
    board: Candidates,
    solution: &'a Classic,
    cells: &'a [u8],
    found: bool,
}

impl Jobs for Alternatives<'_> {
    fn start(&mut self, board: &mut Candidates) -> Option<usize> {
        let cell = usize::from(*self.cells.split_off_first().filter(|_| !self.found)?);
        let digit = digit_at(self.solution, cell);
        *board = self.board;
        board.0[cell] &= !digit;
        self.board.0[cell] = digit;
        Some(self.cells.len())
    }

    fn found(&mut self, _: usize, _: &Candidates) -> ControlFlow<()> {
        self.found = true;
        ControlFlow::Break(())
    }

    fn finish(&mut self, _: usize) {}
}

/// A puzzle on its way to being minimal.
pub(crate) struct Reduction<'a> {
    solution: Classic,
    board: Candidates,
    /// The clues of each row, column and box, as [`units`] numbers them.
    clues: [u16; 27],
    untried: &'a [u8],
    /// The cell whose clue is out while a lane tests it.
    on_trial: usize,
}

impl<'a> Reduction<'a> {
    /// The arguments are those of [`minimize`].
    pub(crate) fn new(solution: &Classic, puzzle: &Classic, order: &'a [u8]) -> Self {
        let (board, clues) = (Candidates::OPEN, [0; 27]);
        let mut new = Reduction { solution: *solution, board, clues, untried: order, on_trial: 0 };
        (0..81).filter(|&cell| puzzle.cells()[cell] != 0).for_each(|cell| new.toggle(cell));
        new
    }

    /// The clues that are left.
    pub(crate) fn puzzle(&self) -> Classic {
        let clue = |cell| if self.is_open(cell) { 0 } else { self.solution.cells()[cell] };
        Classic::from_cells(std::array::from_fn(clue))
    }

    fn is_open(&self, cell: usize) -> bool {
        self.board.0[cell] == ALL
    }

    /// Takes the clue of `cell` out, or puts it back.
    fn toggle(&mut self, cell: usize) {
        let digit = digit_at(&self.solution, cell);
        self.board.0[cell] ^= ALL ^ digit;
        for unit in units(cell) {
            self.clues[unit] ^= digit;
        }
    }

    /// Removes clues up to the first that needs a search, and writes the board for that search.
    #[inline(always)]
    fn next_trial(&mut self, board: &mut Candidates) -> Option<()> {
        loop {
            let cell = usize::from(*self.untried.split_off_first()?);
            if self.is_open(cell) {
                continue;
            }
            let others = units(cell).iter().fold(ALL, |others, &unit| others & !self.clues[unit]);
            self.toggle(cell);
            if others != 0 {
                self.on_trial = cell;
                *board = self.board;
                board.0[cell] = others;
                return Some(());
            }
        }
    }
}

/// A job is one trial, and has the number of its reduction.
struct Reductions<'a, 'b> {
    reductions: &'a mut [Reduction<'b>],
    /// Those with no trial running. The last goes first.
    waiting: Vec<usize>,
}

impl Jobs for Reductions<'_, '_> {
    #[inline(always)]
    fn start(&mut self, board: &mut Candidates) -> Option<usize> {
        loop {
            let job = self.waiting.pop()?;
            if self.reductions[job].next_trial(board).is_some() {
                return Some(job);
            }
        }
    }

    #[inline(always)]
    fn found(&mut self, job: usize, _: &Candidates) -> ControlFlow<()> {
        let reduction = &mut self.reductions[job];
        reduction.toggle(reduction.on_trial);
        ControlFlow::Break(())
    }

    #[inline(always)]
    fn finish(&mut self, job: usize) {
        self.waiting.push(job);
    }
}
