//! The rules check for a plain 9×9 grid, without a branch.

use crate::grid::Classic;

/// A 1 in the digit's own four bits, so that a sum counts every digit at once.
static TALLIES: [u64; 256] = {
    let mut tallies = [0; 256];
    let mut digit = 1;
    while digit <= 9 {
        tallies[digit] = 1 << (4 * (digit - 1));
        digit += 1;
    }
    tallies
};

/// The bits of a sum that are set only where a digit is counted twice or more.
const REPEATS: u64 = 0xe_eeee_eeee;

/// Whether no digit repeats in a row, a column or a box.
pub(super) fn is_valid(grid: &Classic) -> bool {
    let (mut sums, mut columns) = (0, [0; 9]);
    for band in grid.cells().as_chunks::<27>().0 {
        let mut rows = [0; 3];
        for stack in 0..3 {
            let mut block = 0;
            for column in 3 * stack..3 * stack + 3 {
                let mut triad = 0;
                for row in 0..3 {
                    let tally = TALLIES[usize::from(band[9 * row + column])];
                    rows[row] += tally;
                    triad += tally;
                }
                columns[column] += triad;
                block += triad;
            }
            sums |= block;
        }
        sums |= rows[0] | rows[1] | rows[2];
    }
    columns.iter().fold(sums, |sums, column| sums | column) & REPEATS == 0
}
