//! The one model of both puzzles: a Latin square with a shape, givens and signs.

mod board;
mod cell;
mod classic;
mod digit;
mod error;
mod puzzle;
mod shape;
mod sign;
mod solution;

pub use board::Board;
pub use cell::{Candidate, Cell};
pub(crate) use cell::{CellMap, CellSet};
pub use classic::Classic;
pub(crate) use digit::Bits;
pub use digit::{Digit, DigitSet, Digits};
pub use error::PuzzleError;
pub use puzzle::Puzzle;
pub use shape::{Kind, Shape, Unit};
pub(crate) use shape::{MOST_HOMES, MOST_UNITS, UnitSet};
pub use sign::Sign;
pub use solution::Solution;

/// The side of the largest board that can be read and checked.
pub const MAX_SIZE: usize = 255;

/// The side of the largest board that can be solved, rated or given candidates.
pub const MAX_SOLVED_SIZE: usize = 32;
