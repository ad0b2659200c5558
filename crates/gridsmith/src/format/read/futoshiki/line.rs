//! A Futoshiki in 3n² − 2n characters: each row with its signs, then the signs below it.

use super::{record, sign};
use crate::format::Record;
use crate::format::read::fault::{Fault, Parsed, end_of};
use crate::format::read::symbols::characters;
use crate::{Cell, Kind};

const fn length(size: usize) -> usize {
    3 * size * size - 2 * size
}

pub(in crate::format::read) fn read(text: &str, _: Option<Kind>) -> Option<Parsed<'_, Record>> {
    let word = text.trim_start().split([' ', '\t', ',', ';', '#']).next()?.trim_matches('"');
    let is_symbol = |byte| matches!(byte, b'0'..=b'9' | b'.' | b'<' | b'>' | b'-');
    if !(length(3) - 3..=2 * length(9)).contains(&word.len()) || !word.bytes().all(is_symbol) {
        return None;
    }
    let size = (3..=9).min_by_key(|&size| length(size).abs_diff(word.len()))?;
    match parse(word, size) {
        // Without a sign it may be a damaged Sudoku, and a row of a drawing has no dashes.
        Err(_) if !word.contains(['<', '>']) || !word.contains('-') => None,
        parsed => Some(parsed),
    }
}

fn parse(word: &str, size: usize) -> Parsed<'_, Record> {
    if word.len() != length(size) {
        let cause = format!(
            "{} characters, expected {} for a {size}×{size} Futoshiki",
            word.len(),
            length(size)
        );
        return Err(Fault::new(end_of(word), cause));
    }
    let (mut cells, mut signs) = (Vec::new(), Vec::new());
    for (index, symbol) in characters(word).enumerate() {
        let (down, place) = (index / (3 * size - 1), index % (3 * size - 1));
        let between = match place.checked_sub(2 * size - 1) {
            Some(across) => Some((Cell::at(down, across), Cell::at(down + 1, across))),
            None => {
                (place % 2 == 1).then(|| (Cell::at(down, place / 2), Cell::at(down, place / 2 + 1)))
            }
        };
        match (between, symbol) {
            (Some(_), "-") => {}
            (Some((first, second)), "<" | ">") => signs.push(sign(symbol, first, second)),
            (Some(_), _) => return Err(Fault::new(symbol, "expected a sign here, or - for none")),
            (None, "-") => return Err(Fault::new(symbol, "expected a digit here, or 0 for none")),
            (None, _) => cells.push(symbol),
        }
    }
    record(&cells, &signs, None)
}
