//! Futoshiki with their signs: drawn, drawn with spaces for empty cells, and on one line.

mod drawn;
mod line;
mod spaced;

pub(super) use line::read as read_line;

use super::fault::{At, Parsed};
use super::input::{Line, Lines, error_in};
use super::{Found, found, symbols, tatham};
use crate::format::{Alphabet, Record};
use crate::{Cell, Shape, Sign};

pub(super) fn read(input: &mut Lines) -> Option<Found> {
    spaced::read(input).or_else(|| drawn::read(input))
}

/// Takes the `lines` of a drawing, which start at the next one, and gives what they were read as.
fn take(input: &mut Lines, lines: &[Line], parsed: Parsed<Record>) -> Option<Found> {
    input.skip(lines.len());
    let item = parsed.map_err(|fault| error_in(lines, fault));
    found([item.map(|record| record.at(lines[0].number))])
}

/// The sign that `symbol` draws between `first` and the cell to its right or below it. The point
/// faces the smaller cell.
fn sign(symbol: &str, first: Cell, second: Cell) -> (Sign, &str) {
    let is_less = matches!(symbol, "<" | "^");
    (if is_less { Sign::new(second, first) } else { Sign::new(first, second) }, symbol)
}

fn is_vertical_sign(c: char) -> bool {
    matches!(c, '^' | 'v' | 'V')
}

/// `alphabet` is for cells whose symbols alone do not tell it.
fn record<'a>(
    cells: &[&'a str],
    signs: &[(Sign, &'a str)],
    alphabet: Option<Alphabet>,
) -> Parsed<'a, Record> {
    let shape = Shape::futoshiki(cells.len().isqrt()).at(cells[0])?;
    let record = match alphabet {
        Some(alphabet) => symbols::record_in(alphabet, cells, shape)?,
        None => symbols::record(cells, shape)?,
    };
    Ok(Record { puzzle: tatham::with_signs(record.puzzle, signs)?, ..record })
}
