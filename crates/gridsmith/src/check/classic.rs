//! The rules check for a plain 9×9 grid, without a branch.

use crate::grid::Classic;

/// A 1 in the digit's own four bits, so that a sum counts every digit at once.
const TALLIES: [u64; 256] = {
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
        let mut boxes = [0; 3];
        for cells in band.as_chunks::<9>().0 {
            let mut row = 0;
            for (column, &digit) in cells.iter().enumerate() {
                let tally = TALLIES[usize::from(digit)];
                row += tally;
                columns[column] += tally;
                boxes[column / 3] += tally;
            }
            sums |= row;
        }
        sums |= boxes[0] | boxes[1] | boxes[2];
    }
    columns.iter().fold(sums, |sums, column| sums | column) & REPEATS == 0
}
