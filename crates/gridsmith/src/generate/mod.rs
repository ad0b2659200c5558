//! Makes puzzles to order. Every one has exactly one solution.
//!
//! ```
//! use gridsmith::rating::{self, Class, Level};
//! use gridsmith::{Budget, Shape, generate};
//!
//! let options = generate::Options::new(Shape::CLASSIC).level(Level::Easy);
//! let made = generate::puzzle(&options, 7, 0, Budget::UNLIMITED)?;
//! assert!(made.minimal);
//! assert_eq!(rating::rate(&made.puzzle, Budget::UNLIMITED)?.class, Class::Rated(Level::Easy));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clue;
mod draft;
mod error;
mod goal;
mod levels;
mod minimal;
mod options;
mod symmetry;

pub use error::GenerateError;
pub use levels::levels;
pub use minimal::{is_minimal, minimize};
pub use options::Options;
pub use symmetry::{Symmetry, UnknownSymmetry};

use crate::grid::{Board, Puzzle, Shape};
use crate::random::{self, Random};
use crate::{Budget, SolveError};
use draft::Draft;
use goal::Goal;

/// A new puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its one solution.
    pub solution: Board,
    /// Whether it would have several solutions without any one of its givens and signs.
    pub minimal: bool,
}

/// Puzzle number `index` of the stream `seed`.
///
/// The result depends on nothing but the first three arguments, on any machine, so a batch can be
/// made in any order and on any number of threads. A later release may give a seed other puzzles.
pub fn puzzle(
    options: &Options,
    seed: u64,
    index: u64,
    budget: Budget,
) -> Result<Generated, GenerateError> {
    options.validate()?;
    let mut random = random::stream(seed, index);
    let goal = Goal::of(options);
    for attempt in 0..options.attempts() {
        budget.check()?;
        let Some(mut draft) = stripped(options, &goal, &mut random, budget)? else { continue };
        draft.add_givens(options.extra_clues, options.symmetry, &mut random);
        if draft.is_worth_solving(budget)? && goal.is_met_by(&draft.puzzle, attempt, budget)? {
            let minimal =
                options.extra_clues == 0 && (options.is_minimal() || draft.is_minimal(budget)?);
            return Ok(Generated { puzzle: draft.puzzle, solution: draft.solution, minimal });
        }
    }
    Err(GenerateError::NotFound(options.shape))
}

/// A draft with no clue to spare. `None` if it must be minimal and its symmetry is in the way.
fn stripped(
    options: &Options,
    goal: &Goal,
    random: &mut Random,
    budget: Budget,
) -> Result<Option<Draft>, SolveError> {
    let mut draft = Draft::full(options, random, budget)?;
    if !options.is_minimal() {
        draft.strip_to(goal, budget)?;
        return Ok(Some(draft));
    }
    draft.strip_wholly(budget)?;
    Ok((options.symmetry == Symmetry::None || draft.is_minimal(budget)?).then_some(draft))
}
