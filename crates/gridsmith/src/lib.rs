//! Checks, solves, explains, rates and generates Sudoku and Futoshiki.

mod budget;
pub mod check;
pub mod format;
pub mod game;
pub mod generate;
mod grid;
pub mod logic;
mod random;
pub mod rating;
pub mod report;
pub mod search;
mod words;

pub use budget::{Budget, SolveError};
pub use grid::{
    Board, Candidate, Cell, Classic, Digit, DigitSet, Digits, Kind, MAX_SIZE, MAX_SOLVED_SIZE,
    Puzzle, PuzzleError, Shape, Sign, Solution, Unit,
};
