//! JSON: puzzle objects, the lines that the commands write, matrices, and lists of any of these.

mod board;
mod game;
mod object;
mod scan;
mod value;

use std::ops::Range;

use super::fault::{Fault, Parsed, offset};
use super::input::Lines;
use super::{Found, Item, MAX_FAULTS, found};
use crate::Kind;
use crate::format::Record;
use value::Json;

pub(super) fn read(input: &mut Lines) -> Option<Found> {
    let first = input.peek(0)?;
    let start = scan::start(first.text())?;
    let text = match scan::gather(input, start) {
        Ok(text) => text,
        Err(error) => return found([Err(error)]),
    };
    match places(&text, start) {
        Ok(places) => {
            let (kind, line) = (input.kind, first.number);
            found(Puzzles {
                text,
                first_line: line,
                places: places.into_iter(),
                at: 0,
                line,
                kind,
                faults: 0,
            })
        }
        Err(fault) => found([Err(fault.within(&text, first.number))]),
    }
}

/// Where the puzzles stand in the value at `start`.
fn places(text: &str, start: usize) -> Parsed<'_, Vec<Range<usize>>> {
    let value = Json::parse(&text[start..])?;
    let list = value.field(&["puzzles"]).unwrap_or(value);
    let puzzles = list.list().filter(|items| !items.is_empty() && !board::is_board(items));
    let place = |puzzle: Json| {
        let start = offset(text, puzzle.text()).unwrap_or(0);
        start..start + puzzle.text().len()
    };
    Ok(puzzles.unwrap_or_else(|| vec![value]).into_iter().map(place).collect())
}

/// Builds each puzzle only when it is asked for, since a few bytes can describe a large board.
struct Puzzles {
    text: String,
    first_line: usize,
    places: std::vec::IntoIter<Range<usize>>,
    /// The start of the last puzzle, and its line.
    at: usize,
    line: usize,
    kind: Option<Kind>,
    faults: usize,
}

impl Iterator for Puzzles {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        let place = self.places.next().filter(|_| self.faults <= MAX_FAULTS)?;
        self.line += self.text[self.at..place.start].matches('\n').count();
        self.at = place.start;
        let parsed = Json::parse(&self.text[place]).and_then(|value| outermost(value, self.kind));
        self.faults += usize::from(parsed.is_err());
        let item = parsed.map_err(|fault| fault.within(&self.text, self.first_line));
        Some(item.map(|record| record.at(self.line)))
    }
}

/// Only here may a value be a saved game. One inside another could go on to any depth.
fn outermost(value: Json<'_>, kind: Option<Kind>) -> Parsed<'_, Record> {
    match value.fields() {
        Some(fields) if game::is_saved(&fields) => game::record(value),
        Some(fields) => object::record(value, &fields, kind),
        None => board::board(value, None, kind),
    }
}

/// A puzzle's line, which is JSON for some puzzles with candidates.
pub(super) fn embedded(text: &str, kind: Option<Kind>) -> Parsed<'_, Record> {
    if !text.trim_start().starts_with('{') {
        return super::embedded(text, kind);
    }
    let value = Json::parse(scan::within_limits(text)?)?;
    let fields = value.fields().unwrap_or_default();
    match value::find(&fields, object::BOARD_KEYS) {
        // Lines inside lines could go on to any depth.
        Some(board) if board.string().is_some() => {
            Err(Fault::new(text, "expected a puzzle's line"))
        }
        _ => object::record(value, &fields, kind),
    }
}

/// The text of the field `solution`, if `text` is an object that has one.
pub(super) fn solution_field(text: &str) -> Option<&str> {
    let value = Json::parse(scan::within_limits(text).ok()?).ok()?;
    value.field(&["solution"]).map(Json::text)
}
