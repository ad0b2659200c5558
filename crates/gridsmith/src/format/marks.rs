//! What a grid of candidates says about a puzzle. Reading and writing share these rules.

use crate::grid::CellMap;
use crate::{Board, Cell, DigitSet, Puzzle, Shape};

/// The digits that each cell lists. A given lists itself alone.
pub(super) type Marks = CellMap<DigitSet>;

fn peers(shape: Shape, cell: Cell) -> impl Iterator<Item = Cell> {
    let cells = shape.units_of(cell).flat_map(move |unit| shape.cells_of(unit));
    cells.filter(move |&peer| peer != cell)
}

/// The marks that the givens alone leave.
pub(super) fn implied(puzzle: &Puzzle) -> Marks {
    let givens = puzzle.givens();
    Marks::from_fn(puzzle.size(), |cell| match givens.get(cell) {
        Some(given) => DigitSet::only(given),
        None => {
            let seen = peers(puzzle.shape(), cell).filter_map(|peer| givens.get(peer));
            DigitSet::up_to(puzzle.size()) - seen.collect()
        }
    })
}

/// The marks to write for `puzzle`.
pub(super) fn of(puzzle: &Puzzle) -> Marks {
    if puzzle.has_candidates() {
        Marks::from_fn(puzzle.size(), |cell| puzzle.allowed(cell))
    } else {
        implied(puzzle)
    }
}

/// The lone digits that count as placed: those that no undecided peer still lists.
pub(super) fn placed(shape: Shape, marks: &Marks) -> Board {
    Board::from_fn(shape.size(), |cell| {
        let is_listed = |digit| {
            peers(shape, cell).any(|peer| marks[peer].len() > 1 && marks[peer].contains(digit))
        };
        marks[cell].single().filter(|&digit| !is_listed(digit))
    })
}

/// `puzzle` limited to `marks`. Marks that say no more than the givens do are no constraint.
pub(super) fn constrain(puzzle: Puzzle, marks: &Marks) -> Puzzle {
    let implied = implied(&puzzle);
    let adds_nothing = |cell| puzzle.givens().get(cell).is_some() || marks[cell] == implied[cell];
    if puzzle.shape().cells().all(adds_nothing) {
        return puzzle;
    }
    puzzle.with_candidates(|cell| marks[cell]).expect("only small boards have marks")
}
