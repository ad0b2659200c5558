//! Why a request for a puzzle cannot be met.

use super::levels;
use crate::SolveError;
use crate::grid::Shape;
use crate::logic::Technique;
use crate::rating::Level;
use crate::words::list;

/// Why no puzzle was made. One that differs from the request is never handed over instead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The shape does not have this level; see [`levels`].
    #[error("there is no {1} {0}; its levels are {levels}", levels = level_names(*.0))]
    NoSuchLevel(Shape, Level),
    /// The shape has no use for this technique.
    #[error("no {0} needs {1}; its levels are {levels}", levels = level_names(*.0))]
    NoSuchTechnique(Shape, Technique),
    /// Puzzles that need this technique are too rare to be found by chance.
    #[error(
        "a {0} that needs {1} is too rare to make to order; ask for the level Fiendish instead"
    )]
    TooRare(Shape, Technique),
    /// The technique is too hard for the level.
    #[error("a puzzle that needs {0} is at least {least}, so it cannot be {1}", least = .0.level())]
    TechniqueAboveLevel(Technique, Level),
    /// Extra clues were asked for in a minimal puzzle.
    #[error("a puzzle with extra clues cannot be minimal")]
    MinimalWithExtraClues,
    /// So many extra clues would leave nothing to solve.
    #[error("{1} extra clues would fill a {0}")]
    TooManyExtraClues(Shape, usize),
    /// No attempt met all the options together.
    #[error("found no {0} that meets all of these options; its levels are {levels}", levels = level_names(*.0))]
    NotFound(Shape),
    /// The budget ran out, or the board is too large.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

fn level_names(shape: Shape) -> String {
    list(levels(shape), "and")
}
