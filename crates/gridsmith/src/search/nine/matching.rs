//! A slow, deeper test for a dead board.
//!
//! Three digits with two places between them go unseen until a guess falls on those places. On a
//! sparse board, that can come after millions of guesses that have nothing to do with it.

use super::candidates::{Candidates, units};

/// Whether the cells of every row, column and box can take nine different digits.
pub(super) fn every_unit_can_be_filled(board: &Candidates) -> bool {
    let mut holders = [[0; 9]; 27];
    (0..81).all(|cell| {
        units(cell).iter().all(|&unit| give_digit(board.0[cell], &mut holders[unit], &mut 0))
    })
}

/// Finds a digit for a cell with these `candidates`, moving other cells to other digits if need
/// be (Kuhn's algorithm). `holders` has, for each digit, the candidates of its cell or 0.
fn give_digit(candidates: u16, holders: &mut [u16; 9], asked: &mut u16) -> bool {
    while candidates & !*asked != 0 {
        let digit = (candidates & !*asked).trailing_zeros() as usize;
        *asked |= 1 << digit;
        if holders[digit] == 0 || give_digit(holders[digit], holders, asked) {
            holders[digit] = candidates;
            return true;
        }
    }
    false
}
