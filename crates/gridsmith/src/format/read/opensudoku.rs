//! OpenSudoku's XML. It is parsed tag by tag, so a file may have any length, and no entity is
//! ever defined or expanded.

use quick_xml::errors::Error;
use quick_xml::events::{BytesStart, Event};

use super::fault::{At, Fault, Parsed};
use super::input::Lines;
use super::symbols::{self, characters};
use super::{Collection, Found, Item, MAX_DEPTH, MAX_FAULTS, MAX_LENGTH, too_deep, too_long};
use crate::format::error::{Cause, quoted};
use crate::format::{ReadError, Record};
use crate::{PuzzleError, Shape};

pub(super) fn read(input: &mut Lines) -> Option<Found> {
    let line = input.peek(0)?;
    let opens = |start| line.text().trim_start().starts_with(start);
    ["<?xml", "<!", "<opensudoku", "<html"].into_iter().any(opens).then(|| {
        Box::new(Document { first_line: line.number, line: line.number, ..Document::default() })
            as Found
    })
}

#[derive(Default)]
struct Document {
    /// Whole lines from `first_line` on. They are parsed up to `at`, which is on `line`.
    text: String,
    first_line: usize,
    at: usize,
    line: usize,
    /// The names of the open elements.
    open: Vec<Vec<u8>>,
    has_root: bool,
    faults: usize,
}

enum Step {
    Game(Box<Record>),
    Damaged(Cause),
    Other,
    NeedsText,
}

impl Collection for Document {
    fn next_item(&mut self, input: &mut Lines) -> Option<Item> {
        loop {
            let (start, line) = (self.at, self.line);
            let is_over = self.has_root && self.open.is_empty();
            if is_over && self.text[start..].trim_start().is_empty() {
                return None;
            }
            let (cause, is_fatal) = match self.step() {
                Ok(Step::Game(record)) => return Some(Ok(record.at(line))),
                Ok(Step::Damaged(cause)) => (cause, self.faults == MAX_FAULTS),
                Ok(Step::Other) => continue,
                Ok(Step::NeedsText) => match self.load(input) {
                    Ok(()) => continue,
                    Err(cause) => (cause, true),
                },
                Err(cause) => (cause, true),
            };
            return Some(Err(self.fail(start.min(self.at), cause, is_fatal, input)));
        }
    }
}

impl Document {
    fn fail(&mut self, at: usize, cause: Cause, is_fatal: bool, input: &mut Lines) -> ReadError {
        let error = Fault::new(&self.text[at..], cause).within(&self.text, self.first_line);
        self.faults += 1;
        if is_fatal {
            *self = Document { has_root: true, ..Document::default() };
            input.stop();
        }
        error
    }

    /// Drops the parsed lines and adds new ones. What is left at least doubles, so that a long tag
    /// is not parsed over and over.
    fn load(&mut self, input: &mut Lines) -> Result<(), Cause> {
        if input.peek(0).is_none() {
            self.at = self.at.min(self.text.trim_end().len());
            return Err("the XML is cut short".into());
        }
        let parsed = self.text[..self.at].rfind('\n').map_or(0, |end| end + 1);
        self.text.drain(..parsed);
        (self.at, self.first_line) = (self.at - parsed, self.line);
        let left = self.text.len() - self.at;
        if left > MAX_LENGTH {
            return Err(too_long("the XML tag").into());
        }
        while self.text.len() - self.at <= (2 * left).min(MAX_LENGTH) {
            let Some(line) = input.take() else { break };
            self.text.extend([line.text(), "\n"]);
        }
        Ok(())
    }

    fn step(&mut self) -> Result<Step, Cause> {
        let rest = &self.text[self.at..];
        // The text between tags holds no puzzle.
        let mut length = rest.find('<').unwrap_or(rest.len());
        let mut step = if rest.is_empty() { Step::NeedsText } else { Step::Other };
        if rest.starts_with('<') {
            let mut parser = quick_xml::Reader::from_str(rest);
            parser.config_mut().allow_unmatched_ends = true;
            step = match parser.read_event() {
                Ok(event) => visit(&event, &mut self.open)?,
                Err(Error::Syntax(_)) => return Ok(Step::NeedsText),
                Err(error) => return Err(format!("the XML is damaged: {error}").into()),
            };
            length = parser.buffer_position() as usize;
            self.has_root |= !self.open.is_empty();
        }
        self.line += rest[..length].matches('\n').count();
        self.at += length;
        Ok(step)
    }
}

fn visit(event: &Event, open: &mut Vec<Vec<u8>>) -> Result<Step, Cause> {
    let (Event::Start(tag) | Event::Empty(tag)) = event else {
        return match event {
            Event::DocType(_) => {
                Err("OpenSudoku's XML has no DOCTYPE, and entities are not expanded".into())
            }
            Event::End(tag) if open.pop().as_deref() != Some(tag.name().as_ref().as_ref()) => {
                Err("the XML is damaged: this tag closes no open element".into())
            }
            _ => Ok(Step::Other),
        };
    };
    let name = tag.name();
    let name: &[u8] = name.as_ref().as_ref();
    if open.is_empty() && name != b"opensudoku" {
        return Err("this XML is not an OpenSudoku file".into());
    }
    if open.len() == MAX_DEPTH {
        return Err(too_deep().into());
    }
    if matches!(event, Event::Start(_)) {
        open.push(name.to_vec());
    }
    if name != b"game" {
        return Ok(Step::Other);
    }
    Ok(game(tag).map_or_else(Step::Damaged, |record| Step::Game(Box::new(record))))
}

fn game(tag: &BytesStart) -> Result<Record, Cause> {
    let damaged = |error: &dyn std::fmt::Display| format!("the XML is damaged: {error}");
    let data = tag.try_get_attribute("data").map_err(|error| damaged(&error))?;
    let data = data.ok_or("this game has no data")?;
    let data = quick_xml::escape::unescape(&data.value)
        .map_err(|_| "the game's data has an unknown entity")?;
    let parsed = match data.trim().strip_prefix("version:") {
        Some(cells) => saved(cells.trim_start()),
        None => board(&data, characters(data.trim())),
    };
    parsed.map_err(|fault| *fault.cause)
}

fn board<'a>(at: &'a str, cells: impl Iterator<Item = &'a str> + Clone) -> Parsed<'a, Record> {
    match cells.clone().count() {
        81 => symbols::record(&cells.collect::<Vec<_>>(), Shape::CLASSIC),
        found => Err(PuzzleError::CellCount { found, expected: 81 }).at(at),
    }
}

/// A version, and then fields that each end in a bar. A cell's first field is its value, and its
/// last is 0 for a given.
fn saved(data: &str) -> Parsed<'_, Record> {
    let (version, cells) = data.split_once(char::is_whitespace).unwrap_or((data, ""));
    let per_cell = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => {
            return Err(Fault::new(
                data,
                format!("version {} of the cells is not known", quoted(version)),
            ));
        }
    };
    // Version 2 may double a bar.
    let fields = cells.split('|').map(str::trim).filter(|field| !field.is_empty());
    let values = fields.clone().step_by(per_cell);
    let editable = fields.skip(per_cell - 1).step_by(per_cell);
    if let Some(flag) = editable.clone().find(|flag| !matches!(*flag, "0" | "1")) {
        return Err(Fault::new(
            flag,
            format!("the cells do not have the fields of version {version}"),
        ));
    }
    let state = board(data, values.clone())?.puzzle;
    let givens =
        values.zip(editable).map(|(value, editable)| if editable == "0" { value } else { "" });
    Ok(board(data, givens)?.with_state(state.givens()))
}
