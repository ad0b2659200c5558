//! One-line positions for the tests of finders.
//!
//! A line narrows an empty 9×9 Sudoku, or a 5×5 Futoshiki if it has a sign. `r1c2=34` leaves a cell
//! those digits; `5r1=27` leaves the 5 those places in row 1, as `5c1` and `5b1` do in a column and
//! a box; `r1c1>r1c2` is a sign.

use crate::Budget;
use crate::grid::{Candidate, Cell, Digit, Puzzle, Shape, Sign};
use crate::logic::{Position, Sink, Step, Technique};

fn number(byte: u8) -> usize {
    usize::from(byte - b'1')
}

fn cell(name: &str) -> Cell {
    Cell::at(number(name.as_bytes()[1]), number(name.as_bytes()[3]))
}

fn position(line: &str) -> Position {
    let signs = line.split(' ').filter_map(|word| word.split_once('>'));
    let signs: Vec<Sign> =
        signs.map(|(greater, less)| Sign::new(cell(greater), cell(less))).collect();
    let shape = if signs.is_empty() { Shape::CLASSIC } else { Shape::futoshiki(5).unwrap() };
    let mut position = Position::of_unique(&Puzzle::empty(shape).with_signs(signs).unwrap());
    for (subject, kept) in line.split(' ').filter_map(|word| word.split_once('=')) {
        for index in (0..shape.size()).filter(|&index| kept.bytes().all(|it| number(it) != index)) {
            position.eliminate(match *subject.as_bytes() {
                [digit, kind, unit] => {
                    let unit = "rcb".find(char::from(kind)).unwrap() * shape.size() + number(unit);
                    Candidate::new(
                        position.layout().cells(unit)[index],
                        Digit::from_index(number(digit)),
                    )
                }
                _ => Candidate::new(cell(subject), Digit::from_index(index)),
            });
        }
    }
    position
}

fn steps(technique: Technique, line: &str) -> Vec<Step> {
    technique.collect(&position(line), Sink::all(Budget::UNLIMITED)).unwrap()
}

/// Asserts that a step has just this `effect`, and gives its sentences.
#[track_caller]
pub(super) fn finds(technique: Technique, line: &str, effect: &str) -> String {
    let steps = steps(technique, line);
    let effects: Vec<String> = steps.iter().map(|step| step.effect().to_string()).collect();
    let found = effects.iter().position(|it| it == effect);
    steps[found.unwrap_or_else(|| panic!("found only {effects:?}"))].to_string()
}

#[track_caller]
pub(super) fn misses(technique: Technique, line: &str) {
    if let Some(step) = steps(technique, line).first() {
        panic!("found {step}");
    }
}
