//! Minimal puzzles: those that need every one of their clues.

use super::classic;
use super::clue::{Clue, are_redundant, without};
use crate::grid::{Classic, Puzzle};
use crate::logic::{LogicError, unique_solution};
use crate::search::{self, nine};
use crate::{Budget, SolveError};

/// `puzzle` without its redundant clues. The solution stays the same.
///
/// Givens are tried in reading order, then signs. Another order may leave fewer.
pub fn minimize(puzzle: &Puzzle, budget: Budget) -> Result<Puzzle, LogicError> {
    unique_solution(puzzle, budget)?;
    if let Some(grid) = Classic::from_puzzle(puzzle) {
        return Ok(Puzzle::from(&classic::minimize(&grid, budget)?));
    }
    let mut kept = puzzle.clone();
    for clue in Clue::all_of(puzzle) {
        let rest = without(&kept, &[clue]);
        if are_redundant(&[clue], &rest, budget)? {
            kept = rest;
        }
    }
    Ok(kept)
}

/// Whether `puzzle` has one solution, and would have several without any one given or sign.
pub fn is_minimal(puzzle: &Puzzle, budget: Budget) -> Result<bool, SolveError> {
    Ok(search::count(puzzle, 2, budget)? == 1 && needs_every_clue(puzzle, budget)?)
}

/// [`is_minimal`] for a puzzle that is known to be unique.
pub(super) fn needs_every_clue(puzzle: &Puzzle, budget: Budget) -> Result<bool, SolveError> {
    if let Some(grid) = Classic::from_puzzle(puzzle) {
        return nine::needs_every_clue(&grid, budget);
    }
    // One redundant clue settles it, so the clues that take a long search are left till last.
    let mut undecided = Vec::new();
    for clue in Clue::all_of(puzzle) {
        match briefly(budget, |budget| are_redundant(&[clue], &without(puzzle, &[clue]), budget))? {
            Some(true) => return Ok(false),
            Some(false) => {}
            None => undecided.push(clue),
        }
    }
    for clue in undecided {
        if are_redundant(&[clue], &without(puzzle, &[clue]), budget)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Runs `search` for a short while that is counted in work, not time. `None` if it needs more.
pub(super) fn briefly<T>(
    budget: Budget,
    search: impl FnOnce(Budget) -> Result<T, SolveError>,
) -> Result<Option<T>, SolveError> {
    const POLLS: u32 = 8;
    budget.check()?;
    let polls = std::cell::Cell::new(0);
    match search(Budget::until(&|| polls.replace(polls.get() + 1) >= POLLS)) {
        Err(SolveError::Stopped) => Ok(None),
        result => result.map(Some),
    }
}
