//! The rules: do the filled cells break one?
//!
//! Empty cells are ignored, so a valid board may still have no solution. That is a question for
//! [`search`](crate::search).

mod violation;

use violation::Fault;
pub use violation::{Rule, Violation};

use crate::grid::{
    Board, Candidate, Cell, Classic, Digit, MAX_SIZE, MAX_SOLVED_SIZE, MOST_HOMES, MOST_UNITS,
    Puzzle, PuzzleError, Shape, Sign, Solution,
};

/// Whether the digits of `puzzle` break no rule. One pass over the cells, with no allocation.
///
/// ```
/// use gridsmith::{Board, Puzzle, Shape, check};
///
/// let puzzle = Puzzle::new(Shape::futoshiki(2)?, Board::from_flat(2, &[1, 0, 1, 0])?)?;
/// assert!(!check::is_valid(&puzzle));
/// assert_eq!(check::violations(&puzzle)[0].to_string(), "1 appears twice in column 1: r1c1, r2c1");
/// # Ok::<(), gridsmith::PuzzleError>(())
/// ```
pub fn is_valid(puzzle: &Puzzle) -> bool {
    let (shape, board) = (puzzle.shape(), puzzle.givens());
    // Small boards should not pay for clearing the sets of the largest.
    let no_repeats = match shape.size() {
        ..=MAX_SOLVED_SIZE => has_no_repeats::<MOST_UNITS, 1>(shape, board),
        _ => has_no_repeats::<{ MOST_HOMES * MAX_SIZE }, { MAX_SIZE.div_ceil(32) }>(shape, board),
    };
    no_repeats && puzzle.signs().iter().all(|&sign| broken_sign(sign, board).is_none())
}

/// [`is_valid`] for many plain 9×9 grids at once, which is many times faster.
pub fn is_valid_batch(grids: &[Classic]) -> Vec<bool> {
    crate::search::nine::are_valid(grids)
}

/// Every rule that the digits of `puzzle` break: rows, columns, boxes, then signs.
pub fn violations(puzzle: &Puzzle) -> Vec<Violation> {
    if is_valid(puzzle) { Vec::new() } else { clashes(puzzle, puzzle.givens()) }
}

/// Everything that keeps `solution` from solving `puzzle`. It is right when the list is empty.
///
/// The error is for a solution of another size.
///
/// ```
/// use gridsmith::{Cell, Puzzle, Shape, Sign, Solution, check};
///
/// let sign = Sign::new(Cell::new(1, 1), Cell::new(1, 2));
/// let puzzle = Puzzle::empty(Shape::futoshiki(2)?).with_signs([sign])?;
/// assert!(check::solution(&puzzle, &Solution::from_flat([2, 1, 1, 2])?)?.is_empty());
///
/// let faults = check::solution(&puzzle, &Solution::from_flat([1, 2, 2, 1])?)?;
/// assert_eq!(faults[0].rule(), check::Rule::Inequality);
/// # Ok::<(), gridsmith::PuzzleError>(())
/// ```
pub fn solution(puzzle: &Puzzle, solution: &Solution) -> Result<Vec<Violation>, PuzzleError> {
    let (shape, size) = (puzzle.shape(), puzzle.size());
    if solution.size() != size {
        return Err(PuzzleError::CellCount {
            found: solution.numbers().len(),
            expected: shape.cell_count(),
        });
    }
    let board = Board::from_fn(size, |cell| {
        u8::try_from(solution.number(cell))
            .ok()
            .and_then(Digit::new)
            .filter(|digit| digit.index() < size)
    });
    let mut violations = clashes(puzzle, &board);
    let (empty, filled): (Vec<Cell>, Vec<Cell>) =
        shape.cells().partition(|&cell| solution.number(cell) == 0);
    for cell in filled {
        let (found, digit) = (solution.number(cell), board.get(cell));
        let mut report = |fault| violations.push(Violation::new(fault, [cell]));
        if let Some(given) = puzzle.givens().get(cell).filter(|&given| Some(given) != digit) {
            report(Fault::ChangedGiven { given, found });
        }
        match (digit, puzzle.candidates(cell)) {
            (None, _) => report(Fault::OutOfRange { found, size }),
            (Some(digit), Some(allowed)) if !allowed.contains(digit) => {
                report(Fault::NotACandidate(digit))
            }
            _ => {}
        }
    }
    if !empty.is_empty() {
        violations.push(Violation::new(Fault::Empty, empty));
    }
    Ok(violations)
}

/// The repeats and broken signs of `board` under the units and signs of `puzzle`.
pub(crate) fn clashes(puzzle: &Puzzle, board: &Board) -> Vec<Violation> {
    let shape = puzzle.shape();
    let mut violations = Vec::new();
    let mut holders = vec![Vec::new(); shape.size()];
    for unit in shape.units() {
        for cell in shape.cells_of(unit) {
            if let Some(digit) = board.get(cell) {
                holders[digit.index()].push(cell);
            }
        }
        for (digit, cells) in shape.digits().zip(&mut holders) {
            if cells.len() > 1 {
                violations.push(Violation::new(Fault::Repeat { digit, unit }, cells.as_slice()));
            }
            cells.clear();
        }
    }
    for &sign in puzzle.signs() {
        violations.extend(
            broken_sign(sign, board).map(|fault| Violation::new(fault, [sign.greater, sign.less])),
        );
    }
    violations
}

fn has_no_repeats<const UNITS: usize, const WORDS: usize>(shape: Shape, board: &Board) -> bool {
    let mut seen = [[0u32; WORDS]; UNITS];
    board.filled().all(|Candidate { cell, digit }| {
        let (word, bit) = (digit.index() / 32, 1 << (digit.index() % 32));
        shape.units_of(cell).all(|unit| {
            let set = &mut seen[shape.unit_index(unit)][word];
            *set ^= bit;
            *set & bit != 0
        })
    })
}

fn broken_sign(sign: Sign, board: &Board) -> Option<Fault> {
    let (greater, less) = (board.get(sign.greater)?, board.get(sign.less)?);
    (greater <= less).then_some(Fault::BrokenSign { sign, greater, less })
}
