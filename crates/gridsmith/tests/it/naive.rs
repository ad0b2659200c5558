//! A plain checker and solver that share no code with the engine's, to test it against.

use std::collections::HashSet;

use gridsmith::{Cell, Puzzle};

fn index(cell: Cell, size: usize) -> usize {
    (cell.row() - 1) * size + cell.column() - 1
}

/// The units of a cell, as (kind, number).
fn units(puzzle: &Puzzle, cell: usize) -> Vec<(char, usize)> {
    let (row, column) = (cell / puzzle.size(), cell % puzzle.size());
    let block = puzzle.shape().boxes().map(|(high, wide)| ('b', row / high * 1000 + column / wide));
    [('r', row), ('c', column)].into_iter().chain(block).collect()
}

fn broken_signs(puzzle: &Puzzle, cells: &[u8]) -> usize {
    let digit = |cell| cells[index(cell, puzzle.size())];
    let signs = puzzle.signs().iter();
    signs.filter(|sign| digit(sign.greater) != 0 && digit(sign.greater) <= digit(sign.less)).count()
}

/// The number of repeated digits, unit by unit, and of broken signs.
pub(crate) fn violations(puzzle: &Puzzle) -> usize {
    let cells = puzzle.givens().to_flat();
    let (mut seen, mut repeated) = (HashSet::new(), HashSet::new());
    for (cell, &digit) in cells.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
        for unit in units(puzzle, cell) {
            if !seen.insert((unit, digit)) {
                repeated.insert((unit, digit));
            }
        }
    }
    repeated.len() + broken_signs(puzzle, &cells)
}

/// Up to `limit` solutions.
pub(crate) fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Vec<u8>> {
    let mut solver = Solver::new(puzzle, limit);
    if violations(puzzle) == 0 {
        solver.fill();
    }
    solver.found
}

/// Whether `puzzle` has several solutions without any one of its givens and signs.
pub(crate) fn is_minimal(puzzle: &Puzzle) -> bool {
    let without_a_given = puzzle.givens().filled().map(|given| {
        let mut givens = puzzle.givens().clone();
        givens.set(given.cell, None).unwrap();
        puzzle.with_givens(givens).unwrap()
    });
    let without_a_sign = puzzle.signs().iter().map(|sign| {
        let others = puzzle.signs().iter().filter(|&other| other != sign);
        puzzle.clone().with_signs(others.copied()).unwrap()
    });
    without_a_given.chain(without_a_sign).all(|weakened| solutions(&weakened, 2).len() == 2)
}

struct Solver {
    cells: Vec<u8>,
    allowed: Vec<Vec<u8>>,
    peers: Vec<Vec<usize>>,
    signs: Vec<(usize, usize)>,
    limit: usize,
    found: Vec<Vec<u8>>,
}

impl Solver {
    fn new(puzzle: &Puzzle, limit: usize) -> Solver {
        let size = puzzle.size();
        let units: Vec<_> = (0..size * size).map(|cell| units(puzzle, cell)).collect();
        let share_a_unit = |a: usize, b: usize| units[a].iter().any(|unit| units[b].contains(unit));
        let allowed = |cell| match puzzle.candidates(cell) {
            Some(digits) => digits.iter().map(|digit| digit.get()).collect(),
            None => (1..=size as u8).collect(),
        };
        Solver {
            cells: puzzle.givens().to_flat(),
            allowed: puzzle.shape().cells().map(allowed).collect(),
            peers: (0..size * size)
                .map(|a| (0..size * size).filter(|&b| share_a_unit(a, b)).collect())
                .collect(),
            signs: puzzle
                .signs()
                .iter()
                .map(|s| (index(s.greater, size), index(s.less, size)))
                .collect(),
            limit,
            found: Vec::new(),
        }
    }

    fn options(&self, cell: usize) -> Vec<u8> {
        let mut options = self.allowed[cell].clone();
        options.retain(|&digit| self.peers[cell].iter().all(|&peer| self.cells[peer] != digit));
        for &(greater, less) in &self.signs {
            if greater == cell {
                options.retain(|&digit| digit > self.cells[less]);
            } else if less == cell && self.cells[greater] != 0 {
                options.retain(|&digit| digit < self.cells[greater]);
            }
        }
        options
    }

    fn fill(&mut self) {
        let empty = (0..self.cells.len()).filter(|&cell| self.cells[cell] == 0);
        let choices = empty.map(|cell| (cell, self.options(cell)));
        let Some((cell, options)) = choices.min_by_key(|(_, options)| options.len()) else {
            return self.found.push(self.cells.clone());
        };
        for digit in options {
            if self.found.len() < self.limit {
                self.cells[cell] = digit;
                self.fill();
                self.cells[cell] = 0;
            }
        }
    }
}
