//! Finds and counts solutions, as fast as a machine can.

mod general;
pub(crate) mod nine;

use crate::grid::{Board, Puzzle};
use crate::{Budget, SolveError};

/// How many ways a puzzle can be finished.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome<G = Board> {
    /// None.
    NoSolution,
    /// Exactly one: this grid.
    Unique(G),
    /// More than one.
    Multiple,
}

impl<G> Outcome<G> {
    /// The solution, if there is exactly one.
    pub fn unique(self) -> Option<G> {
        match self {
            Outcome::Unique(solution) => Some(solution),
            Outcome::NoSolution | Outcome::Multiple => None,
        }
    }
}

/// Solves `puzzle`, and proves that there is no second solution.
pub fn solve(puzzle: &Puzzle, budget: Budget) -> Result<Outcome, SolveError> {
    Ok(match search(puzzle, 2, budget)? {
        (_, None) => Outcome::NoSolution,
        (1, Some(solution)) => Outcome::Unique(solution),
        (_, Some(_)) => Outcome::Multiple,
    })
}

/// The number of solutions of `puzzle`, or `limit` if it has that many or more.
///
/// ```
/// use gridsmith::{Budget, Puzzle, Shape, search};
///
/// let empty = Puzzle::empty(Shape::sudoku(4)?);
/// assert_eq!(search::count(&empty, 1000, Budget::UNLIMITED)?, 288);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count(puzzle: &Puzzle, limit: u64, budget: Budget) -> Result<u64, SolveError> {
    Ok(search(puzzle, limit, budget)?.0)
}

/// The count up to `limit`, and the first solution.
fn search(puzzle: &Puzzle, limit: u64, budget: Budget) -> Result<(u64, Option<Board>), SolveError> {
    general::Search::new(puzzle)?.count(limit, budget)
}
