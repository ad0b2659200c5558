//! The digits on a board.

use super::shape::checked_size;
use super::{Candidate, Cell, CellMap, Digit, PuzzleError};

/// An n×n square of cells, each empty or holding a digit from 1 to n. It knows no rules.
///
/// ```
/// use gridsmith::{Board, Cell, Digit};
///
/// let board = Board::from_flat(2, &[1, 0, 0, 2])?;
/// assert_eq!(board.get(Cell::new(2, 2)), Digit::new(2));
/// assert_eq!(board.filled().count(), 2);
/// # Ok::<(), gridsmith::PuzzleError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Board(CellMap<Option<Digit>>);

impl Board {
    /// A board from its cells row by row, with 0 for an empty cell.
    pub fn from_flat(size: usize, cells: &[u8]) -> Result<Board, PuzzleError> {
        checked_size(size)?;
        if cells.len() != size * size {
            return Err(PuzzleError::CellCount { found: cells.len(), expected: size * size });
        }
        if let Some(index) = cells.iter().position(|&value| usize::from(value) > size) {
            let cell = Cell::from_index(index, size);
            return Err(PuzzleError::DigitOutOfRange { cell, value: cells[index].into(), size });
        }
        Ok(Board::from_fn(size, |cell| Digit::new(cells[cell.index(size)])))
    }

    /// The caller keeps the size and the digits in range.
    pub(crate) fn from_fn(size: usize, digit: impl FnMut(Cell) -> Option<Digit>) -> Board {
        Board(CellMap::from_fn(size, digit))
    }

    pub(crate) fn empty(size: usize) -> Board {
        Board(CellMap::filled(size, None))
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.0.size()
    }

    /// The digit in `cell`, or `None` if it is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        *self.0.get(cell)?
    }

    /// Puts `digit` in `cell`, or empties it.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), PuzzleError> {
        let size = self.size();
        if !cell.is_within(size) {
            return Err(PuzzleError::CellOffBoard { cell, size });
        }
        if let Some(digit) = digit.filter(|digit| digit.index() >= size) {
            return Err(PuzzleError::DigitOutOfRange { cell, value: digit.get().into(), size });
        }
        self.put(cell, digit);
        Ok(())
    }

    /// [`Board::set`] for a cell and a digit that are known to be in range.
    pub(crate) fn put(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell] = digit;
    }

    /// The filled cells with their digits, in reading order.
    pub fn filled(&self) -> impl Iterator<Item = Candidate> + Clone {
        Cell::all(self.size()).filter_map(|cell| Some(Candidate::new(cell, self.0[cell]?)))
    }

    /// Whether every cell holds a digit.
    pub fn is_full(&self) -> bool {
        self.digits().iter().all(Option::is_some)
    }

    /// The cells row by row, with 0 for an empty cell.
    pub fn to_flat(&self) -> Vec<u8> {
        self.digits().iter().map(|digit| digit.map_or(0, Digit::get)).collect()
    }

    /// In reading order.
    pub(crate) fn digits(&self) -> &[Option<Digit>] {
        self.0.values()
    }
}
