//! What Simple Sudoku puts after a grid: records of moves, or further grids of the same puzzle.

use super::Item;
use super::fault::Fault;
use super::grid::Block;
use super::input::Lines;
use crate::format::{Record, marks};
use crate::{Board, Cell, Digit, DigitSet, Puzzle, Shape};

/// `I` enters a digit and `E` removes a candidate. Two figures for the cell's index follow, and
/// then the digit.
pub(super) fn is_move(text: &str) -> bool {
    match text.trim().as_bytes() {
        [b'I', figures @ ..] if figures.len() == 3 => figures.iter().all(u8::is_ascii_digit),
        [b'E', figures @ ..] if figures.len() == 5 => figures.iter().all(u8::is_ascii_digit),
        _ => false,
    }
}

/// Adds the progress in the moves that follow the grid of `record`.
pub(super) fn with_moves(record: Record, input: &mut Lines) -> Item {
    if record.puzzle.shape() != Shape::CLASSIC {
        return Ok(record);
    }
    let mut state = record.puzzle.givens().clone();
    let mut removed = marks::Marks::filled(9, DigitSet::EMPTY);
    let start = input.taken;
    while let Some((index, line)) = input.peek_content(0).filter(|(_, line)| is_move(line.text())) {
        input.skip(index + 1);
        let text = line.text().trim();
        let place = text[1..3].parse().ok().filter(|&place| place < 81);
        let value = text[3..].parse().ok().filter(|&value| value <= 9);
        let (Some(place), Some(value)) = (place, value) else {
            return Err(line.error(Fault::new(text, "this move names no cell and digit")));
        };
        match (Cell::from_index(place, 9), Digit::new(value)) {
            (cell, digit) if text.starts_with('I') => state.put(cell, digit),
            (cell, Some(digit)) => removed[cell].insert(digit),
            (_, None) => {}
        }
    }
    if input.taken == start {
        return Ok(record);
    }
    let record = record.with_state(&state);
    let left = marks::implied(&record.position());
    let marks = Some(marks::Marks::from_fn(9, |cell| left[cell] - removed[cell]));
    Ok(Record { marks: marks.filter(|marks| *marks != left), ..record })
}

/// A copy from the program has the givens, the state if there are entries, and the candidates.
pub(super) fn with_further_grids(record: Record, input: &mut Lines) -> Record {
    let mut next_block = |from| {
        let (start, _) = input.peek_content(from)?;
        Block::at(input, start).filter(Block::is_simple_sudoku)
    };
    let Some(second) = next_block(0) else { return record };
    let (state, last) = match second.marks() {
        Some(_) => (Some(record.puzzle.clone()), Some(second)),
        None => {
            let state = second.records(None).swap_remove(0).ok();
            (state.map(|state| state.puzzle), next_block(second.end))
        }
    };
    let marks = last.as_ref().and_then(Block::marks);
    match (state, last, marks) {
        (Some(state), Some(last), Some(marks))
            if belong_together(&record.puzzle, &state, &marks) =>
        {
            input.skip(last.end);
            record.with_state(state.givens()).with_marks(marks)
        }
        _ => record,
    }
}

fn belong_together(puzzle: &Puzzle, state: &Puzzle, marks: &marks::Marks) -> bool {
    let lone = Board::from_fn(marks.size(), |cell| marks[cell].single());
    let extends = |board: &Board| {
        board.size() == puzzle.size()
            && puzzle.givens().filled().all(|given| board.get(given.cell) == Some(given.digit))
    };
    extends(state.givens()) && extends(&lone)
}
