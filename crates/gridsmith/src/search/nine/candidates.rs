//! One board of the search, as it is kept outside the vectors.

use super::vector::HALF;
use crate::grid::Classic;

/// All nine digits as a set. Digit `d` is bit `d - 1`.
pub(super) const ALL: u16 = 0x1ff;

/// The 81 cells, rounded up to whole half vectors.
pub(super) const PADDED_CELLS: usize = 81usize.next_multiple_of(HALF);

/// The digits still possible in each cell, row by row. The padding means nothing.
#[derive(Debug, Clone, Copy)]
#[repr(align(16))]
pub(super) struct Candidates(pub(super) [u16; PADDED_CELLS]);

impl Candidates {
    pub(super) const OPEN: Candidates = Candidates([ALL; PADDED_CELLS]);

    #[inline(always)]
    pub(super) fn set_givens(&mut self, puzzle: &Classic) {
        for (set, &digit) in self.0.iter_mut().zip(puzzle.cells()) {
            // A product of selections, because few processors can shift each lane by its own count.
            let shift = u16::from(digit.wrapping_sub(1));
            let factor = |bit: u16| if shift & bit == 0 { 1 } else { 1u16 << bit };
            let given = factor(1).wrapping_mul(factor(2)).wrapping_mul(factor(4));
            *set = if digit == 0 { ALL } else { given.wrapping_mul(factor(8)) };
        }
    }

    /// The grid of a board with one candidate in each cell.
    #[inline(always)]
    pub(super) fn to_grid(self) -> Classic {
        let mut cells = [0; 81];
        for (digit, &set) in cells.iter_mut().zip(&self.0) {
            // Counts trailing zeros one binary place at a time, which vectorises.
            let place = |mask: u16, value: u8| if set & mask == 0 { 0 } else { value };
            *digit = 1 + (place(0xaa, 1) | place(0xcc, 2) | place(0xf0, 4) | place(0x100, 8));
        }
        Classic::from_cells(cells)
    }
}

/// The row (0 to 8), column (9 to 17) and box (18 to 26) of `cell`.
#[inline]
pub(super) fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}
