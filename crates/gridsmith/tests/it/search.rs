use gridsmith::search::{self, Outcome};
use gridsmith::{Budget, Cell, DigitSet, Puzzle, Shape, Sign, SolveError};
use rand::RngExt;

use crate::boards::{self, futoshiki, sudoku};
use crate::naive;

fn count(puzzle: &Puzzle, limit: u64) -> u64 {
    search::count(puzzle, limit, Budget::UNLIMITED).unwrap()
}

/// Returns the number of solutions, up to two.
fn assert_agrees_with_naive(puzzle: &Puzzle) -> usize {
    let expected = naive::solutions(puzzle, 20);
    assert_eq!(count(puzzle, 20), expected.len() as u64, "{puzzle:?}");
    match search::solve(puzzle, Budget::UNLIMITED).unwrap() {
        Outcome::NoSolution => assert!(expected.is_empty(), "{puzzle:?}"),
        Outcome::Unique(solution) => assert_eq!(expected, [solution.to_flat()]),
        Outcome::Multiple => assert!(expected.len() > 1, "{puzzle:?}"),
    }
    expected.len().min(2)
}

#[test]
fn known_counts() {
    let counts =
        [(sudoku(2, 2), 288), (futoshiki(1), 1), (futoshiki(4), 576), (futoshiki(5), 161_280)];
    for (shape, expected) in counts {
        assert_eq!(count(&Puzzle::empty(shape), u64::MAX), expected, "{shape}");
    }
    assert_eq!(count(&Puzzle::empty(Shape::CLASSIC), 0), 0);
}

#[test]
fn agrees_with_a_naive_solver() {
    let boxed = [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3)].map(|(high, wide)| sudoku(high, wide));
    let mut random = boards::seeded(3);
    let mut outcomes = [0; 3];
    for shape in boxed.into_iter().chain([2, 3, 4, 5, 6].map(futoshiki)) {
        for round in 0..30 {
            let kept = random.random_range(0.35..0.6);
            let puzzle = boards::puzzle(shape, kept, usize::from(round % 3 == 0), &mut random);
            outcomes[assert_agrees_with_naive(&puzzle)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 30), "{outcomes:?}");
}

#[test]
fn signs_hold_on_both_sides_of_the_largest_vector_board() {
    let mut random = boards::seeded(5);
    for size in [9, 16, 17] {
        for slips in [0, 0, 0, 1] {
            assert_agrees_with_naive(&boards::puzzle(futoshiki(size), 0.65, slips, &mut random));
        }
    }
}

#[test]
fn candidates_are_constraints() {
    let mut random = boards::seeded(4);
    for shape in [sudoku(2, 3), sudoku(3, 3), futoshiki(5)] {
        for _ in 0..20 {
            let puzzle = boards::puzzle(shape, 0.4, 0, &mut random);
            let most = |_| shape.digits().filter(|_| random.random_bool(0.97)).collect();
            assert_agrees_with_naive(&puzzle.with_candidates(most).unwrap());
        }
    }
}

#[test]
fn empty_boards_of_every_size_have_several_solutions() {
    for shape in (2..=32).map(futoshiki).chain((4..=32).filter_map(|size| Shape::sudoku(size).ok()))
    {
        assert_eq!(count(&Puzzle::empty(shape), 2), 2, "{shape}");
    }
}

#[test]
fn a_small_contradiction_on_a_large_board_is_found() {
    let cramped =
        |cell: Cell| DigitSet::up_to(if cell.row() == 16 && cell.column() > 11 { 4 } else { 16 });
    assert_eq!(count(&Puzzle::empty(sudoku(4, 4)).with_candidates(cramped).unwrap(), 2), 0);

    let ring = [(1, 1), (1, 2), (2, 2), (2, 1)].map(|(row, column)| Cell::new(row, column));
    let signs = (0..4).map(|i| Sign::new(ring[i], ring[(i + 1) % 4]));
    assert_eq!(count(&Puzzle::empty(futoshiki(32)).with_signs(signs).unwrap(), 2), 0);
}

#[test]
fn a_spent_budget_stops_the_search() {
    for shape in [Shape::CLASSIC, futoshiki(9)] {
        let stopped = search::count(&Puzzle::empty(shape), u64::MAX, Budget::until(&|| true));
        assert_eq!(stopped, Err(SolveError::Stopped));
    }
}

#[test]
fn a_board_beyond_the_limit_is_refused() {
    let refusal = search::solve(&Puzzle::empty(futoshiki(33)), Budget::UNLIMITED);
    assert_eq!(refusal, Err(SolveError::TooLarge(33)));
}
