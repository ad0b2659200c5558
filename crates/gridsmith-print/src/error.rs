//! What can stand in the way of printing.

use gridsmith::SolveError;

/// Why a picture or a book was not made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// The title holds this character, which cannot be drawn.
    #[error(
        "the title holds {0:?} (U+{code:04X}), which the font lacks; it has the Latin, Greek and \
         Cyrillic letters and common punctuation",
        code = u32::from(*.0)
    )]
    MissingCharacter(char),
    /// The title does not fit above the puzzles even in small type.
    #[error("the title is too long for the head of the page")]
    TitleTooLong,
    /// The name is not a [`Paper`](crate::Paper)'s.
    #[error("there is no paper called {0:?}; choose a4, letter or a5")]
    UnknownPaper(String),
    /// The text is not a [`PerPage`](crate::PerPage)'s number.
    #[error("a page holds 1, 2, 4 or 6 puzzles, not {0}")]
    UnknownPerPage(String),
    /// A book needs at least one puzzle.
    #[error("there is no puzzle to print")]
    NoPuzzles,
    /// The solution was asked for, and the puzzle has none.
    #[error("it has no solution")]
    NoSolution,
    /// The solution was asked for, and the puzzle has several.
    #[error("it has multiple solutions")]
    MultipleSolutions,
    /// The page's request for a booklet, or a puzzle in it, cannot be read.
    #[doc(hidden)]
    #[error("{0}")]
    Unreadable(String),
    /// One puzzle of such a booklet cannot be printed.
    #[doc(hidden)]
    #[error("puzzle {number} cannot be printed: {cause}")]
    InPuzzle {
        /// Its place in the book, from 1.
        number: usize,
        /// Why not.
        cause: Box<PrintError>,
    },
    /// Solving or rating gave no answer.
    #[error(transparent)]
    Solve(#[from] SolveError),
}
