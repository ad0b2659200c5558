//! An answer that someone proposes.

use super::shape::checked_size;
use super::{Board, Cell, CellMap, PuzzleError};

/// A proposed answer to a puzzle: a square of numbers, right or wrong.
///
/// Unlike a [`Board`] it takes any number, so that [`check::solution`](crate::check::solution)
/// can report one that is out of range. 0 is an empty cell.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Solution(CellMap<i64>);

impl Solution {
    /// An answer from its numbers, row by row. Their count must be a square.
    pub fn from_flat<T: Into<i64>>(
        numbers: impl IntoIterator<Item = T>,
    ) -> Result<Solution, PuzzleError> {
        let numbers: Vec<i64> = numbers.into_iter().map(Into::into).collect();
        let size = numbers.len().isqrt();
        if size * size != numbers.len() {
            return Err(PuzzleError::NotSquare(numbers.len()));
        }
        checked_size(size)?;
        Ok(Solution(CellMap::from_fn(size, |cell| numbers[cell.index(size)])))
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.0.size()
    }

    /// The numbers, row by row.
    pub fn numbers(&self) -> &[i64] {
        self.0.values()
    }

    /// Whether no cell is empty.
    pub fn is_full(&self) -> bool {
        !self.numbers().contains(&0)
    }

    pub(crate) fn number(&self, cell: Cell) -> i64 {
        self.0[cell]
    }
}

impl From<&Board> for Solution {
    fn from(board: &Board) -> Solution {
        let number = |cell| board.get(cell).map_or(0, |digit| digit.get().into());
        Solution(CellMap::from_fn(board.size(), number))
    }
}
