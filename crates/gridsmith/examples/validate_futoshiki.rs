//! Builds a Futoshiki from data, and checks one right and one wrong solution.

use gridsmith::{Board, Cell, Puzzle, PuzzleError, Shape, Sign, Solution, check};

/// Each sign's greater cell, then its lesser one, as (row, column).
const SIGNS: [((usize, usize), (usize, usize)); 6] = [
    ((1, 1), (1, 2)),
    ((1, 4), (1, 3)),
    ((2, 3), (3, 3)),
    ((3, 3), (3, 4)),
    ((3, 2), (2, 2)),
    ((4, 1), (3, 1)),
];

fn main() -> Result<(), PuzzleError> {
    let givens = Board::from_flat(4, &[0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3])?;
    let signs = SIGNS.map(|(greater, less)| Sign::new(Cell::from(greater), Cell::from(less)));
    let puzzle = Puzzle::new(Shape::futoshiki(4)?, givens)?.with_signs(signs)?;

    let right = [2, 1, 3, 4, 1, 3, 4, 2, 3, 4, 2, 1, 4, 2, 1, 3];
    let wrong = [1, 2, 3, 4, 2, 3, 4, 1, 3, 4, 1, 2, 4, 1, 2, 3];
    for numbers in [right, wrong] {
        let violations = check::solution(&puzzle, &Solution::from_flat(numbers)?)?;
        println!("{numbers:?} is {}", if violations.is_empty() { "right" } else { "wrong:" });
        for violation in violations {
            println!("  {violation}");
        }
    }
    Ok(())
}
