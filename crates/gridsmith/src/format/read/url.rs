//! Web links that carry their puzzle: Gridsmith, Sudoku Exchange, SudokuWiki and Tatham's Puzzles.

use percent_encoding::percent_decode_str;

use super::fault::{Fault, Parsed};
use super::symbols::{self, characters, is_cell};
use super::{json, tatham};
use crate::format::Record;
use crate::format::error::{Cause, quoted};
use crate::{Kind, PuzzleError, Shape};

const LONGEST_LINK: usize = 1 << 16;

/// In a link that the game shares, the puzzle's line follows this.
const OWN_MARK: &str = "#puzzle=";

pub(super) fn read(text: &str, _: Option<Kind>) -> Option<Parsed<'_, Record>> {
    let is_link = |word: &&str| {
        word.len() <= LONGEST_LINK
            && (word.contains("://") || word.contains(".htm") || word.contains(".com/"))
    };
    let link = text.split([' ', '\t', '"', '\'', '<', '>', '(', ')', '`']).find(is_link)?;
    let (page, data) = link.split_once(['?', '#']).or_else(|| link.rsplit_once('/'))?;
    let page = page.to_ascii_lowercase();
    let parameter = |name| data.split(['&', '#']).find_map(|pair| pair.strip_prefix(name));
    let (value, parse): (_, fn(&str) -> Parsed<Record>) = match page {
        _ if link.contains(OWN_MARK) => (link.split_once(OWN_MARK)?.1, own),
        _ if page.ends_with("solo.html") || page.ends_with("unequal.html") => (data, tatham::parse),
        _ if page.contains("sudokuexchange.") => (parameter("s=")?, sudoku_exchange),
        _ if page.contains("sudokuwiki.") && page.ends_with("/sudoku.htm") => {
            (parameter("bd=")?, sudoku_wiki)
        }
        _ if page.contains("sgtatham/puzzles/js/") => {
            return Some(Err(Fault::new(link, Cause::unsupported("another of Tatham's puzzles"))));
        }
        _ if data.split(|c| !is_cell(c)).any(|run| run.len() >= 81) => {
            let cause = "the rules of this site's puzzle are not known; \
                         if it is a plain Sudoku, give its 81 cells alone";
            return Some(Err(Fault::new(link, cause)));
        }
        _ => return None,
    };
    let decoded = percent_decode_str(value).decode_utf8_lossy();
    Some(parse(&decoded).map_err(|fault| fault.moved_to(value)))
}

fn own(line: &str) -> Parsed<'_, Record> {
    // Links inside links could go on to any depth.
    if line.contains(OWN_MARK) {
        return Err(Fault::new(line, "expected a puzzle's line"));
    }
    json::embedded(line, None)
}

fn plain<'a>(value: &'a str, cells: &[&'a str]) -> Parsed<'a, Record> {
    match cells.len() {
        81 => symbols::record(cells, Shape::CLASSIC),
        found => Err(Fault::new(value, PuzzleError::CellCount { found, expected: 81 })),
    }
}

fn sudoku_wiki(value: &str) -> Parsed<'_, Record> {
    if !value.chars().all(is_cell) {
        let cause = "SudokuWiki's packed form has no public description; export the 81 digits";
        return Err(Fault::new(value, cause));
    }
    plain(value, &characters(value).collect::<Vec<_>>())
}

/// In the short form each character is a number whose units are a cell, and whose tens are the
/// empty cells after it.
fn sudoku_exchange(value: &str) -> Parsed<'_, Record> {
    const NUMBERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    if value.len() >= 81 {
        return plain(value, &characters(value).collect::<Vec<_>>());
    }
    let mut cells = Vec::new();
    for symbol in characters(value) {
        let cause =
            || Fault::new(symbol, format!("{} has no meaning in this link", quoted(symbol)));
        let number = NUMBERS.find(symbol).ok_or_else(cause)?;
        cells.push(&NUMBERS[number % 10..][..1]);
        cells.extend(std::iter::repeat_n("0", number / 10));
    }
    plain(value, &cells)
}
