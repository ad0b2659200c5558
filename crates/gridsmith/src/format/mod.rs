//! Text to puzzles and back.
//!
//! A [`Reader`] recognises the format from the content and streams [`Record`]s. [`write()`] and
//! [`Writer`] go the other way, and refuse a [`Format`] that cannot hold the puzzle.
//!
//! ```
//! use gridsmith::Puzzle;
//! use gridsmith::format::{self, Format};
//!
//! let puzzle: Puzzle = "...42......14...".parse()?;
//! assert_eq!(puzzle.to_string(), "2x2:c4_2f1_4c");
//! assert_eq!(format::write(&puzzle, Format::Grid)?.parse::<Puzzle>()?, puzzle);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alphabet;
mod error;
mod marks;
mod read;
mod record;
pub(crate) mod saved;
mod write;

pub use alphabet::Alphabet;
pub use error::ReadError;
pub(crate) use read::decode;
pub use read::{Reader, read_all, read_solution};
pub use record::Record;
pub use write::{Format, UnknownFormat, WriteError, Writer, write};

use crate::Cell;

/// The places around `cell`, on the board or off it, under the letters that Unequal gives them.
fn neighbours(cell: Cell) -> [(char, Cell); 4] {
    let (row, column) = (cell.row(), cell.column());
    [
        ('U', Cell::new(row - 1, column)),
        ('R', Cell::new(row, column + 1)),
        ('D', Cell::new(row + 1, column)),
        ('L', Cell::new(row, column - 1)),
    ]
}
