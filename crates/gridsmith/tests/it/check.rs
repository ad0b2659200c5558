use gridsmith::check::{self, Rule};
use gridsmith::{Board, Cell, Digit, DigitSet, Puzzle, PuzzleError, Shape, Sign, Solution};

use crate::boards::{self, futoshiki, sudoku};
use crate::naive;

fn sign(greater: (usize, usize), less: (usize, usize)) -> Sign {
    Sign::new(Cell::new(greater.0, greater.1), Cell::new(less.0, less.1))
}

fn with_digits(shape: Shape, digits: &[(usize, usize, u8)]) -> Puzzle {
    let mut board = Puzzle::empty(shape).givens().clone();
    for &(row, column, digit) in digits {
        board.set(Cell::new(row, column), Digit::new(digit)).unwrap();
    }
    Puzzle::new(shape, board).unwrap()
}

fn faults(puzzle: &Puzzle, numbers: [i64; 4]) -> Vec<(Rule, String)> {
    let violations = check::solution(puzzle, &Solution::from_flat(numbers).unwrap()).unwrap();
    violations.iter().map(|violation| (violation.rule(), violation.to_string())).collect()
}

#[test]
fn agrees_with_a_hash_set_checker() {
    let boxed = [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (3, 4), (4, 4), (5, 5), (5, 7)];
    let shapes = boxed
        .map(|(high, wide)| sudoku(high, wide))
        .into_iter()
        .chain([1, 2, 5, 9, 33].map(futoshiki));
    let mut random = boards::seeded(1);
    let mut verdicts = [0, 0];
    for shape in shapes {
        for round in 0..30 {
            let puzzle =
                boards::puzzle(shape, 0.1 * f64::from(round % 10), round as usize % 3, &mut random);
            let expected = naive::violations(&puzzle);
            assert_eq!(check::is_valid(&puzzle), expected == 0, "{puzzle:?}");
            assert_eq!(check::violations(&puzzle).len(), expected, "{puzzle:?}");
            verdicts[usize::from(expected == 0)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 100), "{verdicts:?}");
}

#[test]
fn the_largest_board_is_checked() {
    let full = boards::puzzle(futoshiki(255), 1.0, 0, &mut boards::seeded(2));
    assert!(check::solution(&full, &full.givens().into()).unwrap().is_empty());
    assert!(check::is_valid(&full));
    assert!(!check::is_valid(&with_digits(futoshiki(255), &[(255, 1, 255), (255, 255, 255)])));
}

#[test]
fn a_repeat_names_its_digit_unit_and_cells() {
    let violations = check::violations(&with_digits(Shape::CLASSIC, &[(4, 2, 5), (6, 1, 5)]));
    assert_eq!(violations.len(), 1);
    assert_eq!(violations[0].to_string(), "5 appears twice in box 4: r4c2, r6c1");
    assert_eq!(
        serde_json::to_string(&violations[0]).unwrap(),
        r#"{"rule":"box","cells":[[4,2],[6,1]],"message":"5 appears twice in box 4: r4c2, r6c1"}"#
    );
}

#[test]
fn a_board_that_cannot_be_finished_is_still_valid() {
    assert!(check::is_valid(&with_digits(
        sudoku(2, 2),
        &[(1, 1, 1), (1, 2, 2), (1, 3, 3), (3, 4, 4)]
    )));
}

#[test]
fn each_fault_of_a_solution_is_named() {
    let signed = Puzzle::empty(futoshiki(2)).with_signs([sign((1, 1), (1, 2))]).unwrap();
    let given = with_digits(futoshiki(2), &[(1, 1, 2)]);
    let limited = Puzzle::empty(futoshiki(2))
        .with_candidates(|cell| DigitSet::up_to(if cell == Cell::new(1, 1) { 1 } else { 2 }))
        .unwrap();
    let cases = [
        (
            &signed,
            [1, 2, 2, 1],
            Rule::Inequality,
            "the sign r1c1 > r1c2 is broken: 1 is not greater than 2",
        ),
        (&signed, [2, 1, 0, 2], Rule::Empty, "r2c1 is empty"),
        (&signed, [2, 1, 1, -2], Rule::Range, "-2 in r2c2 is outside the range 1 to 2"),
        (&signed, [2, 1, 1, 258], Rule::Range, "258 in r2c2 is outside the range 1 to 2"),
        (&given, [1, 2, 2, 1], Rule::Given, "the given 2 in r1c1 was changed to 1"),
        (&limited, [2, 1, 1, 2], Rule::Candidate, "2 is not a candidate of r1c1"),
    ];
    for (puzzle, numbers, rule, message) in cases {
        assert_eq!(faults(puzzle, numbers), [(rule, message.to_owned())]);
    }
    assert_eq!(faults(&signed, [2, 1, 1, 2]), []);
    let rules: Vec<Rule> = faults(&signed, [2, 1, 2, 2]).into_iter().map(|fault| fault.0).collect();
    assert_eq!(rules, [Rule::Row, Rule::Column]);
}

#[test]
fn a_malformed_puzzle_names_its_fault() {
    let error = |signs: &[Sign]| {
        Puzzle::empty(futoshiki(4)).with_signs(signs.to_vec()).unwrap_err().to_string()
    };
    assert_eq!(error(&[sign((4, 4), (4, 5))]), "the sign r4c4 > r4c5 is off the 4×4 board");
    assert_eq!(error(&[sign((0, 1), (1, 1))]), "the sign r0c1 > r1c1 is off the 4×4 board");
    assert_eq!(error(&[sign((2, 2), (2, 2))]), "a sign compares r2c2 with itself");
    assert!(error(&[sign((1, 1), (2, 2))]).contains("not neighbours"));
    assert!(error(&[sign((1, 1), (1, 2)), sign((1, 2), (1, 1))]).contains("both directions"));

    assert_eq!(Shape::futoshiki(0), Err(PuzzleError::ZeroSize));
    assert_eq!(Shape::futoshiki(256), Err(PuzzleError::TooLarge(256)));
    assert_eq!(Board::from_flat(2, &[0; 3]), Err(PuzzleError::CellCount { found: 3, expected: 4 }));
    assert_eq!(Solution::from_flat([1, 2, 3]), Err(PuzzleError::NotSquare(3)));
    let small = Solution::from_flat([1]).unwrap();
    assert!(check::solution(&Puzzle::empty(futoshiki(4)), &small).is_err());
}
