//! The cells of a board as text, to digits: blanks, numbers and the alphabets of large boards.

use super::fault::{At, Fault, Parsed};
use crate::format::error::quoted;
use crate::format::{Alphabet, Record};
use crate::{Board, Cell, Kind, Puzzle, PuzzleError, Shape};

/// The signs for an empty cell, beside `0`.
pub(super) fn is_blank_sign(c: char) -> bool {
    matches!(c, '.' | '_' | '*' | '-' | 'x' | 'X' | '?')
}

/// A digit or a blank sign: what a small board is written with.
pub(super) fn is_cell(c: char) -> bool {
    c.is_ascii_digit() || is_blank_sign(c)
}

/// Whether `cell` is empty, and not by being `0`.
pub(super) fn is_blank(cell: &str) -> bool {
    match cell.as_bytes() {
        [] | b" " | b".." | b"__" | b"--" | b"null" | b"None" | b"NaN" | b"nan" => true,
        &[byte] => is_blank_sign(byte.into()),
        _ => false,
    }
}

/// The whole number in `cell`. Data tools write 5 as `5.0`, or as `5.000e+00`.
pub(super) fn number(cell: &str) -> Option<i64> {
    let whole = cell.strip_suffix(".0").or(cell.strip_suffix(".00")).unwrap_or(cell).parse();
    whole.ok().or_else(|| {
        let (figures, exponent) = cell.split_once(['e', 'E'])?;
        let places = ["+00", "+01", "+02"].iter().position(|&known| known == exponent)?;
        let (unit, decimals) = figures.split_once('.').unwrap_or((figures, ""));
        let decimals = decimals.trim_end_matches('0');
        (decimals.len() <= places).then(|| format!("{unit}{decimals:0<places$}").parse().ok())?
    })
}

/// Each character of `text` as a slice of it.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_inclusive(|_| true)
}

/// The shape of a square whose text shows no boxes and no signs, with a note if it is a choice.
pub(super) fn bare_shape(
    size: usize,
    kind: Option<Kind>,
) -> Result<(Shape, Option<String>), PuzzleError> {
    let shape = match kind {
        Some(kind) => Shape::new(kind, size)?,
        None => Shape::sudoku(size).or_else(|_| Shape::futoshiki(size))?,
    };
    let note = match shape.boxes() {
        Some((height, width)) if height != width => {
            Some(format!("read as a {shape} with boxes {height} high and {width} wide"))
        }
        None if kind.is_none() => Some(format!("read as a {shape} with no signs")),
        _ => None,
    };
    Ok((shape, note))
}

/// The record of a square of `cells` that shows no boxes and no signs. There is at least one cell.
pub(super) fn bare_record<'a>(cells: &[&'a str], kind: Option<Kind>) -> Parsed<'a, Record> {
    let (shape, note) = bare_shape(cells.len().isqrt(), kind).at(cells[0])?;
    Ok(Record { note, ..record(cells, shape)? })
}

/// The record of `cells`, which fill `shape`, in whichever alphabet they show.
pub(super) fn record<'a>(cells: &[&'a str], shape: Shape) -> Parsed<'a, Record> {
    record_in(alphabet(cells, shape.size()).at(cells[0])?, cells, shape)
}

pub(super) fn record_in<'a>(
    alphabet: Alphabet,
    cells: &[&'a str],
    shape: Shape,
) -> Parsed<'a, Record> {
    let size = shape.size();
    let mut values = Vec::with_capacity(cells.len());
    for (index, &text) in cells.iter().enumerate() {
        let value = value(text, alphabet, size)?;
        match u8::try_from(value) {
            Ok(value) if usize::from(value) <= size => values.push(value),
            _ => {
                let cell = Cell::from_index(index, size);
                return Err(Fault::new(text, PuzzleError::DigitOutOfRange { cell, value, size }));
            }
        }
    }
    let givens = Board::from_flat(size, &values).at(cells[0])?;
    Ok(Record { alphabet, ..Puzzle::new(shape, givens).at(cells[0])?.into() })
}

/// 0 for an empty cell.
fn value(cell: &str, alphabet: Alphabet, size: usize) -> Parsed<'_, i64> {
    let symbol = single(cell).and_then(|symbol| alphabet.value(symbol));
    match symbol {
        Some(value) if value <= size || !is_blank(cell) => Ok(value as i64),
        _ if is_blank(cell) => Ok(0),
        _ => number(cell).ok_or_else(|| not_a_cell(cell)),
    }
}

pub(super) fn not_a_cell(text: &str) -> Fault<'_> {
    Fault::new(text, format!("{} is neither a digit nor an empty cell", quoted(text)))
}

fn single(cell: &str) -> Option<char> {
    cell.chars().next().filter(|_| cell.len() == 1)
}

fn alphabet(cells: &[&str], size: usize) -> Result<Alphabet, String> {
    if size <= 9 || cells.iter().any(|cell| cell.len() > 1 && number(cell).is_some()) {
        return Ok(Alphabet::NUMBERS);
    }
    let symbols = || cells.iter().filter(|cell| !is_blank(cell)).filter_map(|cell| single(cell));
    let highest = symbols().filter_map(|c| Alphabet::FROM_ONE.value(c)).max().unwrap_or(0);
    let zeros = symbols().filter(|&c| c == '0').count();
    let has_blank_sign = cells.iter().any(|cell| is_blank(cell));
    // As a value, 0 is there at most once in each row.
    let zero_is_value = (1..=size).contains(&zeros) && (has_blank_sign || zeros == size);
    let alphabet = if highest <= 9 && !(size == 10 && zero_is_value && has_blank_sign) {
        Alphabet::NUMBERS
    } else if highest > size && !symbols().any(|c| matches!(c, '1'..='9')) {
        Alphabet::LETTERS
    } else if highest < size && zero_is_value {
        Alphabet::FROM_ZERO
    } else if zeros > size || highest >= size && !(zero_is_value && has_blank_sign) {
        Alphabet::FROM_ONE
    } else {
        return Err("it is not clear whether the symbols count from 0, from 1 or from A; \
                    write the digits as numbers with spaces between them"
            .into());
    };
    Ok(alphabet.in_lower_case(symbols().any(|c| c.is_ascii_lowercase())))
}
