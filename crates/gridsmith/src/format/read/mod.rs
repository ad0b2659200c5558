//! Text to puzzles.
//!
//! [`source`] cuts bytes into lines, [`input`] lets a reader look ahead in them, and [`reader`]
//! offers each place in the text to the [`FAMILIES`] in turn. A new format is a file and a row.

mod classic;
mod coursework;
mod dataset;
mod encoding;
mod fault;
mod futoshiki;
mod grid;
mod hodoku;
mod input;
mod json;
mod line;
mod opensudoku;
mod pencil;
mod prose;
mod reader;
mod sadman;
mod simple_sudoku;
mod solution;
mod source;
mod symbols;
mod tatham;
mod tatham_save;
mod tidy;
mod url;

use std::str::FromStr;

use super::{ReadError, Record};
use crate::{Kind, Puzzle};
use classic::Layout;
pub(crate) use encoding::decode;
use fault::Parsed;
use input::Lines;
pub use reader::Reader;
pub use solution::read_solution;

/// The longest line, and the longest JSON value or XML tag, in bytes.
const MAX_LENGTH: usize = 8 << 20;

/// Only JSON and XML have longer lines, so no other reader needs to search them.
const LONGEST_PLAIN_LINE: usize = 1 << 20;

/// The deepest nesting in JSON and XML.
const MAX_DEPTH: usize = 32;

/// A JSON list or an XML file is given up after this many damaged puzzles.
const MAX_FAULTS: usize = 100;

/// A family of formats. Its function returns `None`, and takes no line, for text of another.
enum Family {
    /// A puzzle on a line. Its solution may follow.
    Line(for<'a> fn(&'a str, Option<Kind>) -> Option<Parsed<'a, Record>>),
    /// A puzzle drawn in rows. Its solution may follow.
    Drawing(fn(&mut Lines) -> Option<Found>),
    /// A text whose structure says what is a puzzle.
    Document(fn(&mut Lines) -> Option<Found>),
}

/// In the order of trial: those with a clear signature first.
const FAMILIES: &[Family] = &[
    Family::Line(classic::read),
    Family::Document(source::refuse_binary),
    Family::Document(opensudoku::read),
    Family::Document(json::read),
    Family::Document(tatham_save::read),
    Family::Document(sadman::skip_section),
    Family::Document(dataset::read),
    Family::Line(hodoku::read),
    Family::Line(url::read),
    Family::Line(tatham::read),
    Family::Line(futoshiki::read_line),
    Family::Drawing(futoshiki::read),
    Family::Drawing(grid::read_wide),
    Family::Line(line::read),
    Family::Line(line::refuse_rounded),
    Family::Document(coursework::refuse),
    Family::Drawing(grid::read),
    Family::Line(line::diagnose),
];

type Item = Result<Record, ReadError>;

/// The puzzles that a family has recognised. It may take further lines as they are asked for.
trait Collection: Send {
    fn next_item(&mut self, input: &mut Lines) -> Option<Item>;

    /// Where the coming lines hold their puzzles, if the fast path may take them.
    fn layout(&self) -> Option<Layout> {
        None
    }
}

impl<I: Iterator<Item = Item> + Send> Collection for I {
    fn next_item(&mut self, _: &mut Lines) -> Option<Item> {
        self.next()
    }
}

type Found = Box<dyn Collection>;

fn found(items: impl IntoIterator<Item = Item, IntoIter: Send + 'static>) -> Option<Found> {
    Some(Box::new(items.into_iter()))
}

/// The puzzle in a field of a table or a string of JSON.
fn embedded(text: &str, kind: Option<Kind>) -> Parsed<'_, Record> {
    let mut readings = FAMILIES.iter().filter_map(|family| match family {
        Family::Line(read) if text.len() <= LONGEST_PLAIN_LINE => read(text, kind),
        _ => None,
    });
    readings.next().unwrap_or_else(|| Err(line::unknown(text)))
}

/// Every puzzle in `text`, or the first error. A text with no puzzle is an error.
///
/// ```
/// let records = gridsmith::format::read_all("# two puzzles\n...42......14...\n2x2:d3b2a1_4e")?;
/// assert_eq!(records.iter().map(|record| record.line).collect::<Vec<_>>(), [2, 3]);
/// # Ok::<(), gridsmith::format::ReadError>(())
/// ```
pub fn read_all(text: &str) -> Result<Vec<Record>, ReadError> {
    Reader::new(text.as_bytes()).collect()
}

/// The record of a text that must hold exactly one.
fn read_one(bytes: &[u8]) -> Item {
    let mut reader = Reader::new(bytes);
    let first = reader.next().expect("a text gives a puzzle or an error")?;
    match reader.next().transpose()? {
        Some(second) => Err(ReadError::on_line(second.line, "a second puzzle; expected only one")),
        None => Ok(first),
    }
}

/// Reads a text in any format that holds exactly one puzzle.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Puzzle, ReadError> {
        read_one(text.as_bytes()).map(|record| record.puzzle)
    }
}

fn too_long(what: &str) -> String {
    format!("{what} is longer than the limit of {} MiB", MAX_LENGTH >> 20)
}

fn too_deep() -> String {
    format!("the nesting is deeper than the limit of {MAX_DEPTH} levels")
}
