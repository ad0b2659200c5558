//! A game that Gridsmith saved: its puzzle, and the digits that its moves have led to.

use super::value::{Json, find};
use crate::Puzzle;
use crate::format::Record;
use crate::format::read::fault::Parsed;
use crate::format::saved::{FORMAT, SaveError, SavedGame};

pub(super) fn is_saved(fields: &[(&str, Json)]) -> bool {
    find(fields, &["format"]).is_some_and(|format| format.bare() == FORMAT)
}

pub(super) fn record(value: Json<'_>) -> Parsed<'_, Record> {
    let fault = |error: SaveError| value.fault(error.to_string());
    let saved = SavedGame::parse(value.text()).map_err(fault)?;
    let set = super::embedded(&saved.puzzle, None).map_err(|fault| fault.moved_to(value.text()))?;
    replay(&saved, set.puzzle).map_err(fault)
}

/// While a puzzle is being entered, the moves make the puzzle itself.
fn replay(saved: &SavedGame, puzzle: Puzzle) -> Result<Record, SaveError> {
    let (mut board, mut signs) = (puzzle.givens().clone(), puzzle.signs().to_vec());
    for (number, edits) in (1..).zip(saved.made()?) {
        let applied = edits.iter().try_for_each(|edit| edit.apply(&mut board, &mut signs));
        applied.map_err(|fault| SaveError::in_move(number, fault))?;
    }
    if !saved.entering {
        return Ok(Record::from(puzzle).with_state(&board));
    }
    let entered = puzzle.with_givens(board).and_then(|puzzle| puzzle.with_signs(signs));
    entered.map(Record::from).map_err(|fault| SaveError::Damaged(fault.to_string()))
}
