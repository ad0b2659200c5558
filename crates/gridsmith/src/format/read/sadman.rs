//! The sections of a SadMan `.sdk` save. Its headers are comments and its `[Puzzle]` is a grid.

use super::fault::Fault;
use super::input::{Line, Lines};
use super::{Found, Item, found, grid};
use crate::format::Record;

#[derive(PartialEq)]
enum Section {
    Puzzle,
    State,
    /// The player's pencil marks and colours, which say nothing sure about the puzzle.
    Notes,
}

fn section(text: &str) -> Option<Section> {
    let name = text.trim().strip_prefix('[')?.strip_suffix(']').filter(|name| name.len() < 16)?;
    match name.to_ascii_lowercase().as_str() {
        "puzzle" => Some(Section::Puzzle),
        "state" => Some(Section::State),
        "pencilmarks" | "colours" | "colors" => Some(Section::Notes),
        _ => None,
    }
}

/// Passes over the title of `[Puzzle]`, and over the whole of any other section.
pub(super) fn skip_section(input: &mut Lines) -> Option<Found> {
    let rows = if section(input.peek(0)?.text())? == Section::Puzzle { 0 } else { 9 };
    input.skip(1);
    for _ in 0..rows {
        match input.peek_content(0) {
            Some((index, line)) if section(line.text()).is_none() => input.skip(index + 1),
            _ => break,
        }
    }
    found([])
}

/// Adds the entries of a `[State]` that follows the grid of `record`.
pub(super) fn with_state(record: Record, input: &mut Lines) -> Item {
    let is_state = |(_, line): &(_, Line)| section(line.text()) == Some(Section::State);
    let Some((index, title)) = input.peek_content(0).filter(is_state) else { return Ok(record) };
    let block = input.peek_content(index + 1).and_then(|(start, _)| grid::Block::at(input, start));
    let state = block.map(|block| {
        input.skip(block.end);
        block.records(None).swap_remove(0)
    });
    match state.transpose()? {
        Some(state) if state.puzzle.size() == record.puzzle.size() => {
            Ok(record.with_state(state.puzzle.givens()))
        }
        _ => Err(title.error(Fault::new(title.text(), "the state does not fit the puzzle"))),
    }
}
