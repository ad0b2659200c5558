//! Seeded random boards, made without the engine's search.

use gridsmith::{Board, Cell, Puzzle, Shape, Sign};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

pub(crate) type Random = rand_xoshiro::Xoshiro256PlusPlus;

pub(crate) fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub(crate) fn sudoku(height: usize, width: usize) -> Shape {
    Shape::with_boxes(height, width).unwrap()
}

pub(crate) fn futoshiki(size: usize) -> Shape {
    Shape::futoshiki(size).unwrap()
}

/// A relabelled pattern that obeys every unit.
fn full_grid(shape: Shape, random: &mut Random) -> Vec<u8> {
    let size = shape.size();
    let (height, width) = shape.boxes().unwrap_or((1, size));
    let mut labels: Vec<u8> = (1..=size as u8).collect();
    labels.shuffle(random);
    let label =
        |row: usize, column: usize| labels[(row % height * width + row / height + column) % size];
    (0..size * size).map(|cell| label(cell / size, cell % size)).collect()
}

/// A share `kept` of a full grid, with true signs if it has no boxes, and `slips` random digits.
pub(crate) fn puzzle(shape: Shape, kept: f64, slips: usize, random: &mut Random) -> Puzzle {
    let size = shape.size();
    let full = Board::from_flat(size, &full_grid(shape, random)).unwrap();
    let mut signs = Vec::new();
    for cell in shape.cells().filter(|_| shape.boxes().is_none()) {
        for (row, column) in [(cell.row() + 1, cell.column()), (cell.row(), cell.column() + 1)] {
            if row <= size && column <= size && random.random_bool(0.3) {
                let next = Cell::new(row, column);
                let falls = full.get(cell) > full.get(next);
                signs.push(if falls { Sign::new(cell, next) } else { Sign::new(next, cell) });
            }
        }
    }
    let mut cells = full.to_flat();
    cells.iter_mut().for_each(|digit| *digit *= u8::from(random.random_bool(kept)));
    for _ in 0..slips {
        cells[random.random_range(0..size * size)] = random.random_range(1..=size as u8);
    }
    Puzzle::new(shape, Board::from_flat(size, &cells).unwrap()).unwrap().with_signs(signs).unwrap()
}
