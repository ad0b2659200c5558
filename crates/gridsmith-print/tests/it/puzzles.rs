//! Puzzles with known solutions, of any shape.

use gridsmith::{Board, Cell, Kind, Puzzle, Shape, Sign};

/// A full grid by the usual shifting pattern.
pub(crate) fn solution(shape: Shape) -> Board {
    let (size, (height, width)) = (shape.size(), shape.boxes().unwrap_or((1, shape.size())));
    let digit = |cell: Cell| {
        let row = cell.row() - 1;
        ((row % height * width + row / height + cell.column() + 1) % size + 1) as u8
    };
    Board::from_flat(size, &shape.cells().map(digit).collect::<Vec<u8>>()).unwrap()
}

/// The grid without one cell of each row, and for a Futoshiki with signs in all four directions.
pub(crate) fn puzzle(shape: Shape) -> Puzzle {
    let (full, last) = (solution(shape), shape.size());
    let mut givens = full.clone();
    (1..=last).for_each(|row| givens.set(Cell::new(row, last + 1 - row), None).unwrap());
    let pairs = (1..last).flat_map(|at| {
        [(Cell::new(1, at), Cell::new(1, at + 1)), (Cell::new(at, 1), Cell::new(at + 1, 1))]
    });
    let signs = pairs
        .filter(|_| shape.kind() == Kind::Futoshiki)
        .map(|(a, b)| if full.get(a) > full.get(b) { Sign::new(a, b) } else { Sign::new(b, a) });
    Puzzle::new(shape, givens).unwrap().with_signs(signs).unwrap()
}

/// Both games, in sizes from the least to the greatest that is printed in practice.
pub(crate) fn shapes() -> Vec<Shape> {
    let sudoku = [4, 6, 9, 12, 16, 25].map(|size| Shape::sudoku(size).unwrap());
    let futoshiki = [4, 5, 9].map(|size| Shape::futoshiki(size).unwrap());
    sudoku.into_iter().chain(futoshiki).collect()
}
