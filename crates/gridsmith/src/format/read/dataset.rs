//! Tables with a header and one puzzle in each row, as data sets and qqwing write them.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::classic::Layout;
use super::fault::{Fault, Parsed, end_of};
use super::input::{Line, Lines};
use super::{Collection, Found, Item, embedded, grid, json, line, prose};
use crate::format::Record;
use crate::{Kind, words};

/// Names of the column of puzzles, the likeliest first.
pub(super) const PUZZLE_NAMES: &[&str] =
    &["puzzle", "puzzles", "quizzes", "quiz", "question", "board", "grid", "sudoku", "problem"];

const SOLUTION_NAMES: &[&str] = &["solution", "solutions", "answer"];

const LONGEST_HEADER: usize = 1 << 14;

/// A quoted field may hold this many line ends.
const MAX_BREAKS: usize = 100;

struct Table {
    header: Header,
    csv: csv_core::Reader,
}

struct Header {
    separator: u8,
    index: usize,
    count: usize,
    has_solutions: bool,
}

/// A quick test, since each line of a batch is offered as a header. Every name has one of these
/// vowels, and no Futoshiki's line has.
fn may_hold_name(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte.to_ascii_lowercase(), b'e' | b'i' | b'o'))
}

impl Header {
    fn parse(text: &str) -> Option<Header> {
        let text = Some(text).filter(|text| text.len() <= LONGEST_HEADER && may_hold_name(text))?;
        let count = |&separator: &u8| text.bytes().filter(|&byte| byte == separator).count();
        let separator = b"|\t;,".iter().copied().max_by_key(count)?;
        let names = text.split(char::from(separator));
        let column = |&wanted| names.clone().position(|name| words::same_name(name, wanted));
        if !text.contains(char::from(separator)) || names.clone().any(|name| name.len() >= 81) {
            return None;
        }
        let index = PUZZLE_NAMES.iter().find_map(column)?;
        let has_solutions = SOLUTION_NAMES.iter().find_map(column).is_some();
        Some(Header { separator, index, count: names.count(), has_solutions })
    }
}

pub(super) fn read(input: &mut Lines) -> Option<Found> {
    let mut table = Table::new(Header::parse(input.peek(0)?.text())?);
    // "Sudoku, easy" is a title, so a row must show that this is a table.
    let (kind, has_solutions) = (input.kind, table.header.has_solutions);
    let is_row = |line: Line| {
        // A quoted field may go on in the next line.
        let closed = format!("{}\"", line.text());
        let split = table.split(line.text()).or_else(|| table.split(&closed));
        split.is_some_and(|(_, field, count)| count > 1 && holds_puzzle(&field, kind))
    };
    let is_table = has_solutions || input.peek_from(1).take(4).any(is_row);
    is_table.then(|| Box::new(table) as Found)
}

/// Whole or damaged.
fn holds_puzzle(field: &str, kind: Option<Kind>) -> bool {
    json::embedded(field, kind).is_ok()
        || line::diagnose(field, kind).or(line::refuse_rounded(field, kind)).is_some()
}

impl Table {
    fn new(header: Header) -> Table {
        let csv = ReaderBuilder::new().delimiter(header.separator).build();
        Table { header, csv }
    }

    /// The puzzle's field in `text`, raw and unquoted, and the number of fields. `None` if a quoted
    /// field is still open at the end.
    fn split<'a>(&mut self, text: &'a str) -> Option<(&'a str, String, usize)> {
        let (mut raw, mut unquoted) = (end_of(text), String::new());
        let mut buffer = vec![0; text.len() + 1];
        let (mut at, mut count) = (0, 0);
        self.csv.reset();
        loop {
            let rest = &text.as_bytes()[at..];
            let (mut result, mut read, mut written) = (ReadFieldResult::InputEmpty, 0, 0);
            if !rest.is_empty() {
                (result, read, written) = self.csv.read_field(rest, &mut buffer);
            }
            if result == ReadFieldResult::InputEmpty {
                result = self.csv.read_field(b"\n", &mut buffer[written..]).0;
            }
            if count == self.header.index {
                raw = text.get(at..at + read).unwrap_or(text);
                unquoted = String::from_utf8_lossy(&buffer[..written]).into_owned();
            }
            (at, count) = (at + read, count + 1);
            match result {
                ReadFieldResult::Field { record_end: false } => {}
                ReadFieldResult::Field { record_end: true } => return Some((raw, unquoted, count)),
                _ => return None,
            }
        }
    }

    fn row<'a>(&mut self, text: &'a str, kind: Option<Kind>) -> Parsed<'a, Record> {
        let (raw, field, count) =
            self.split(text).ok_or_else(|| Fault::new(end_of(text), "a quote is not closed"))?;
        let record = match field.trim_start() {
            "" => return Err(Fault::new(raw, "this row has no puzzle in the header's column")),
            _ if raw.starts_with(&field) && !field.starts_with('{') => {
                embedded(&raw[..field.len()], kind)
            }
            _ => json::embedded(&field, kind).map_err(|fault| fault.moved_to(raw)),
        }?;
        // With a field missing, the solution may have slipped into the puzzle's column.
        if count < self.header.count && record.puzzle.givens().is_full() {
            let cause = format!("{count} fields, but the header has {}", self.header.count);
            return Err(Fault::new(end_of(text), cause));
        }
        Ok(record)
    }

    /// The row that starts with `first`, if a quoted field carries it over further lines.
    fn continued(&mut self, first: &Line, input: &mut Lines) -> Option<String> {
        if !first.text().contains('"') || self.split(first.text()).is_some() {
            return None;
        }
        let mut text = first.text().to_owned();
        for index in 0..MAX_BREAKS {
            let next = input.peek(index)?;
            // A quote that was never closed must not swallow the rows below.
            let is_balanced = next.text().matches('"').count().is_multiple_of(2);
            if is_balanced && self.row(next.text(), None).is_ok() {
                return None;
            }
            text.extend(["\n", next.text()]);
            if next.text().contains('"') && self.split(&text).is_some() {
                input.skip(index + 1);
                return Some(text);
            }
        }
        None
    }
}

fn is_filler(text: &str) -> bool {
    text.trim_matches([' ', '\t', ',', ';', '"']).is_empty()
        || prose::is_comment(text)
        || text.len() < 81 && prose::is_caption(text)
        || text.contains('|') && grid::is_rule(text)
}

impl Collection for Table {
    fn next_item(&mut self, input: &mut Lines) -> Option<Item> {
        loop {
            let line = input.take()?;
            if is_filler(line.text()) {
                continue;
            }
            let item = match self.continued(&line, input) {
                Some(text) => self.row(&text, input.kind).map_err(|f| f.within(&text, line.number)),
                None => self.row(line.text(), input.kind).map_err(|fault| line.error(fault)),
            };
            // Files that were joined have their headers in the middle.
            match item.is_err().then(|| Header::parse(line.text())).flatten() {
                Some(header) => *self = Table::new(header),
                None => return Some(item.map(|record| record.at(line.number))),
            }
        }
    }

    fn layout(&self) -> Option<Layout> {
        let Header { separator, index, .. } = self.header;
        Some(Layout::Column { separator, index })
    }
}
