//! The cells of a board in JSON.

use super::value::Json;
use crate::format::Record;
use crate::format::read::fault::{At, Parsed};
use crate::format::read::symbols;
use crate::{Kind, MAX_SIZE, Puzzle, PuzzleError, Shape};

/// Whether a list is one board, and not a list of puzzles.
pub(super) fn is_board(items: &[Json]) -> bool {
    let is_cell = |item: &Json| {
        item.is_scalar()
            && (item.bare().len() <= 4 || item.number().is_some() && !item.text().starts_with('"'))
    };
    let is_row = |item: &Json| match item.list() {
        Some(cells) => cells.iter().all(is_cell),
        None => {
            item.is_scalar()
                && (item.bare().len() < 16 || item.bare().len() == items.len() && items.len() < 81)
                && !item.text().contains(':')
        }
    };
    items.first().is_some_and(is_row)
}

/// A puzzle's line, or its cells.
pub(super) fn board(
    value: Json<'_>,
    shape: Option<Shape>,
    kind: Option<Kind>,
) -> Parsed<'_, Record> {
    let Some(line) = value.string() else { return matrix(value, shape, kind) };
    let mut record = super::embedded(&line, kind).map_err(|fault| fault.moved_to(value.bare()))?;
    // A note tells that the line itself showed no boxes.
    if let Some(shape) =
        shape.filter(|shape| record.note.is_some() && shape.size() == record.puzzle.size())
    {
        record.puzzle = Puzzle::new(shape, record.puzzle.givens().clone()).at(value.text())?;
    }
    Ok(record)
}

/// A list of rows, each a list or a string, or a flat list of cells.
pub(super) fn matrix(
    value: Json<'_>,
    shape: Option<Shape>,
    kind: Option<Kind>,
) -> Parsed<'_, Record> {
    let items = value.list().ok_or_else(|| value.fault("expected a list of rows"))?;
    let is_text_row = |item: &Json| item.text().starts_with('"') && item.bare().len() > 3;
    let is_flat = items.iter().all(|item| item.is_scalar() && !is_text_row(item));
    let size = shape.map_or(if is_flat { items.len().isqrt() } else { items.len() }, Shape::size);
    Shape::futoshiki(size).at(value.text())?;
    if items.len() > MAX_SIZE && !is_flat {
        return Err(PuzzleError::TooLarge(items.len())).at(value.text());
    }
    let (mut cells, mut ragged) = (Vec::new(), None);
    for (number, item) in (1..).zip(items) {
        let before = cells.len();
        match item.list() {
            Some(row) => cells.extend(row.into_iter().map(Json::bare)),
            None if is_flat => cells.push(item.bare()),
            None => cells.extend(symbols::characters(item.bare()).take(MAX_SIZE + 1)),
        }
        let found = cells.len() - before;
        if !is_flat && found != size && ragged.is_none() {
            ragged = Some(item.fault(format!("row {number} has {found} cells, expected {size}")));
        }
    }
    let (found, expected) = (cells.len(), size * size);
    match (ragged, shape) {
        (Some(fault), None) => Err(fault),
        (_, None) if found != expected => Err(PuzzleError::NotSquare(found)).at(value.text()),
        (ragged, _) if found != expected => {
            let at = ragged.map_or(value.text(), |fault| fault.at);
            Err(PuzzleError::CellCount { found, expected }).at(at)
        }
        (Some(fault), _) => Err(fault),
        (None, Some(shape)) => symbols::record(&cells, shape),
        (None, None) => symbols::bare_record(&cells, kind),
    }
}
