//! The lines of a text, with a look ahead and what the text has shown so far.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::Arc;

use super::fault::{Fault, offset};
use super::source::Source;
use super::{LONGEST_PLAIN_LINE, MAX_LENGTH, prose, tidy};
use crate::format::ReadError;
use crate::{Kind, MAX_SIZE};

/// How many lines can be looked at before the first is taken: the largest board, spread out.
pub(super) const MAX_AHEAD: usize = 4 * MAX_SIZE;

/// One line, without its end. Cloning is cheap.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) number: usize,
    original: Arc<String>,
    tidied: Option<Arc<String>>,
}

impl Line {
    pub(super) fn new(number: usize, text: String) -> Line {
        let tidied = (text.len() <= LONGEST_PLAIN_LINE).then(|| tidy::tidy(&text)).flatten();
        Line { number, original: Arc::new(text), tidied: tidied.map(Arc::new) }
    }

    pub(super) fn text(&self) -> &str {
        self.tidied.as_ref().unwrap_or(&self.original)
    }

    /// A few tabs are blank too, but more are an empty row of a spreadsheet.
    pub(super) fn is_blank(&self) -> bool {
        self.text().trim_start().is_empty() && self.text().matches('\t').nth(2).is_none()
    }

    /// The error for a fault in [`Line::text`]. It shows the original, if the columns agree.
    pub(super) fn error(&self, fault: Fault) -> ReadError {
        let (text, original) = (self.text(), self.original.as_str());
        if self.tidied.is_none() || text.chars().count() != original.chars().count() {
            return fault.within(text, self.number);
        }
        let column = text[..offset(text, fault.at).unwrap_or(0)].chars().count();
        let at = original.char_indices().nth(column).map_or(original.len(), |(at, _)| at);
        fault.moved_to(&original[at..]).within(original, self.number)
    }
}

/// The error for a fault in one of `lines`, of which there is at least one.
pub(super) fn error_in(lines: &[Line], fault: Fault) -> ReadError {
    let holder = lines.iter().find(|line| offset(line.text(), fault.at).is_some());
    holder.unwrap_or(&lines[0]).error(fault)
}

/// What the families read from.
pub(super) type Lines<'a> = Input<dyn Read + 'a>;

pub(super) struct Input<R: ?Sized> {
    ahead: VecDeque<Line>,
    bytes_ahead: usize,
    /// How many lines have been taken through [`Input::skip`].
    pub(super) taken: usize,
    /// The lengths of the blank lines just taken, the nearest last.
    pub(super) blanks: Vec<usize>,
    /// The kind that the caller named.
    pub(super) kind: Option<Kind>,
    /// The kind that the last title named.
    pub(super) titled: Option<Kind>,
    /// The last puzzle stood on a line of its own, so each further line should give an answer.
    pub(super) in_batch: bool,
    pub(super) source: Source<R>,
}

impl<R> Input<R> {
    pub(super) fn new(reader: R) -> Input<R> {
        Input {
            ahead: VecDeque::new(),
            bytes_ahead: 0,
            taken: 0,
            blanks: Vec::new(),
            kind: None,
            titled: None,
            in_batch: false,
            source: Source::new(reader),
        }
    }
}

impl<R: Read + ?Sized> Input<R> {
    /// The line `index` places ahead. Waits for it if need be.
    pub(super) fn peek(&mut self, index: usize) -> Option<Line> {
        while self.ahead.len() <= index {
            if index >= MAX_AHEAD || self.bytes_ahead > MAX_LENGTH {
                return None;
            }
            let line = self.source.next_line()?;
            self.bytes_ahead += line.original.len();
            self.ahead.push_back(line);
        }
        self.ahead.get(index).cloned()
    }

    /// The lines from `index` places ahead.
    pub(super) fn peek_from(&mut self, index: usize) -> impl Iterator<Item = Line> {
        (index..).map_while(|index| self.peek(index))
    }

    /// The first line from `index` on that is neither blank nor a comment, with its index.
    pub(super) fn peek_content(&mut self, index: usize) -> Option<(usize, Line)> {
        let mut lines = (index..).zip(self.peek_from(index));
        lines.find(|(_, line)| !line.is_blank() && !prose::is_comment(line.text()))
    }

    /// Takes `count` lines that have been looked at.
    pub(super) fn skip(&mut self, count: usize) {
        for line in self.ahead.drain(..count.min(self.ahead.len())) {
            self.bytes_ahead -= line.original.len();
            self.taken += 1;
            if !line.is_blank() {
                self.blanks.clear();
            } else if self.blanks.len() < MAX_AHEAD {
                self.blanks.push(line.text().len());
            }
        }
    }

    pub(super) fn take(&mut self) -> Option<Line> {
        self.peek(0).inspect(|_| self.skip(1))
    }

    /// How many lines have been looked at and not taken.
    pub(super) fn lines_ahead(&self) -> usize {
        self.ahead.len()
    }

    /// Ends the input, after a fault that leaves the rest without meaning.
    pub(super) fn stop(&mut self) {
        self.skip(self.ahead.len());
        self.source.stop();
    }
}
