//! No step of any technique contradicts the solution, on seeded random positions.

use std::collections::BTreeSet;

use gridsmith::logic::{self, Level, Solver, Step, Technique};
use gridsmith::search::{self, Outcome};
use gridsmith::{Board, Budget, Cell, Digit, Puzzle, Shape};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::boards::{self, Random, futoshiki, seeded, sudoku};

const ALL_THE_TIME: Budget = Budget::UNLIMITED;

fn is_unique(puzzle: &Puzzle) -> bool {
    matches!(search::solve(puzzle, ALL_THE_TIME).unwrap(), Outcome::Unique(_))
}

fn with_digit(puzzle: &Puzzle, cell: Cell, digit: Option<Digit>) -> Puzzle {
    let mut givens = puzzle.givens().clone();
    givens.set(cell, digit).unwrap();
    puzzle.with_givens(givens).unwrap()
}

/// A puzzle with one solution, which lacks as many of a share `tried` of its cells as it can.
pub(crate) fn stripped(shape: Shape, tried: f64, random: &mut Random) -> Puzzle {
    // The first digit that fits each cell in turn, after a few random ones, makes a varied grid.
    let mut puzzle = boards::puzzle(shape, if shape.size() > 9 { 0.7 } else { 0.15 }, 0, random);
    let mut cells: Vec<Cell> = shape.cells().collect();
    cells.shuffle(random);
    for &cell in &cells {
        let mut filled = shape.digits().map(|digit| with_digit(&puzzle, cell, Some(digit)));
        puzzle = filled.find(|next| search::count(next, 1, ALL_THE_TIME) == Ok(1)).unwrap();
    }
    cells.shuffle(random);
    for &cell in &cells[..(tried * cells.len() as f64) as usize] {
        puzzle = Some(with_digit(&puzzle, cell, None)).filter(is_unique).unwrap_or(puzzle);
    }
    puzzle
}

fn assert_sound(step: &Step, solution: &Board, puzzle: &Puzzle) {
    let text = format!("{}: {step} in {puzzle}", step.technique());
    assert!(step.placements().iter().all(|it| solution.get(it.cell) == Some(it.digit)), "{text}");
    assert!(step.eliminations().iter().all(|it| solution.get(it.cell) != Some(it.digit)), "{text}");
    assert!(step.placements().len() + step.eliminations().len() > 0, "{text}");
    assert_ne!(step.highlights(), logic::Highlights::default(), "{text}");
}

/// Checks every open step wherever the path needs more than a single, and at random besides.
fn walk(puzzle: &Puzzle, random: &mut Random, seen: &mut BTreeSet<Technique>) {
    let mut solver = Solver::new(puzzle, ALL_THE_TIME).unwrap();
    while let Some(next) = solver.next_step(ALL_THE_TIME).unwrap() {
        assert_sound(&next, solver.solution(), puzzle);
        if random.random_bool(if next.technique().level() > Level::Trivial { 0.3 } else { 0.02 }) {
            for step in solver.steps(None, ALL_THE_TIME).unwrap() {
                assert_sound(&step, solver.solution(), puzzle);
                assert!(
                    step.eliminations()
                        .iter()
                        .all(|it| solver.candidates(it.cell).contains(it.digit))
                );
                seen.insert(step.technique());
            }
        }
        solver.apply(&next);
    }
    assert_eq!(solver.board(), solver.solution());
}

#[test]
fn every_open_step_agrees_with_the_solution() {
    let (mut random, mut seen) = (seeded(1), BTreeSet::new());
    let sudokus = [(2, 2, 5), (2, 3, 10), (3, 2, 10), (2, 4, 5), (3, 3, 25)];
    let sudokus = sudokus.map(|(height, width, count)| (sudoku(height, width), 1.0, count));
    let futoshikis =
        [(4, 10), (5, 15), (6, 10), (7, 3)].map(|(size, count)| (futoshiki(size), 1.0, count));
    let large = [(sudoku(3, 4), 0.75, 1), (sudoku(4, 4), 0.6, 1)];
    for (shape, tried, count) in sudokus.into_iter().chain(futoshikis).chain(large) {
        for _ in 0..count {
            walk(&stripped(shape, tried, &mut random), &mut random, &mut seen);
        }
    }
    let untested: Vec<_> =
        Technique::ALL.iter().filter(|it| !it.is_look_ahead() && !seen.contains(it)).collect();
    assert!(untested.len() <= 3, "these never came up: {untested:?}");
}

/// Each box is then a row or a column again, which no pattern may count as a unit of its own.
#[test]
fn steps_hold_in_boxes_one_cell_thick() {
    let (mut random, mut seen) = (seeded(4), BTreeSet::new());
    for shape in
        [sudoku(1, 1), sudoku(1, 2), sudoku(1, 6), sudoku(6, 1), sudoku(1, 7), sudoku(7, 1)]
    {
        for _ in 0..4 {
            walk(&stripped(shape, 1.0, &mut random), &mut random, &mut seen);
        }
    }
    assert!(seen.iter().any(|technique| technique.level() >= Level::Hard), "{seen:?}");
}

/// Where only its candidates make a puzzle unique, a rectangle that lacks one proves nothing.
#[test]
fn steps_hold_where_candidates_stand_in_for_givens() {
    let mut random = seeded(2);
    for shape in [sudoku(2, 3), futoshiki(5), Shape::CLASSIC] {
        for _ in 0..6 {
            let puzzle = stripped(shape, 1.0, &mut random);
            let solution = Solver::new(&puzzle, ALL_THE_TIME).unwrap().solution().clone();
            let fewer = puzzle
                .givens()
                .filled()
                .take(2)
                .fold(puzzle.clone(), |rest, it| with_digit(&rest, it.cell, None));
            let mut marked = std::iter::repeat_with(|| {
                let mut keeps =
                    |cell, digit| solution.get(cell) == Some(digit) || random.random_bool(0.7);
                let marks = |cell| shape.digits().filter(|&digit| keeps(cell, digit)).collect();
                fewer.clone().with_candidates(marks).unwrap()
            });
            let sukaku = marked.find(is_unique).unwrap();
            walk(&sukaku, &mut random, &mut BTreeSet::new());
        }
    }
}

#[test]
fn steps_of_an_ambiguous_puzzle_hold_in_every_solution() {
    let mut random = seeded(3);
    for shape in [sudoku(2, 3), futoshiki(5)] {
        for _ in 0..10 {
            let unique = stripped(shape, 1.0, &mut random);
            let Some(given) = unique.givens().filled().next() else { continue };
            let puzzle = with_digit(&unique, given.cell, None);
            let count = |puzzle: &Puzzle| search::count(puzzle, u64::MAX, ALL_THE_TIME).unwrap();
            let with =
                |it: &gridsmith::Candidate| count(&with_digit(&puzzle, it.cell, Some(it.digit)));
            for step in logic::open_steps(&puzzle, None, ALL_THE_TIME).unwrap() {
                assert!(step.placements().iter().all(|it| with(it) == count(&puzzle)), "{step}");
                assert!(step.eliminations().iter().all(|it| with(it) == 0), "{step}");
            }
        }
    }
}
