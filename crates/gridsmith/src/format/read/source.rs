//! Bytes to lines: encodings, line ends and the limit on length.

use std::io::{self, Read};

use super::classic::{self, Layout};
use super::encoding::{self, Utf16};
use super::input::{Line, Lines};
use super::{Found, MAX_LENGTH, found, too_long};
use crate::Classic;
use crate::format::ReadError;

/// Reads start small, for short texts, and grow while they come back full.
const FIRST_READ: usize = 1 << 10;
/// No more than fits the cache, and a short run touches few new pages.
const LARGEST_READ: usize = 1 << 16;

const BINARY: &str = "this is binary data, not text";

pub(super) struct Source<R: ?Sized> {
    /// `buffer[start..end]` is yet to be cut into lines.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    read_size: usize,
    /// Set for UTF-16, which becomes UTF-8 on its way into the buffer.
    decoder: Option<Utf16>,
    is_sniffed: bool,
    is_drained: bool,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    lines_read: usize,
    /// What ended the input early.
    pub(super) failure: Option<ReadError>,
    reader: R,
}

impl<R> Source<R> {
    pub(super) fn new(reader: R) -> Source<R> {
        Source {
            buffer: Vec::new(),
            start: 0,
            end: 0,
            read_size: FIRST_READ,
            decoder: None,
            is_sniffed: false,
            is_drained: false,
            after_cr: false,
            lines_read: 0,
            failure: None,
            reader,
        }
    }
}

impl<R: Read + ?Sized> Source<R> {
    pub(super) fn next_line(&mut self) -> Option<Line> {
        let length = self.wait_for_line()?;
        let text = encoding::decode_line(&self.pending()[..length]);
        self.after_cr = self.pending().get(length) == Some(&b'\r');
        self.start = self.end.min(self.start + length + 1);
        self.lines_read += 1;
        Some(Line::new(self.lines_read, text))
    }

    /// Takes plain 9×9 puzzles straight from the buffer. Waits for one line at most.
    pub(super) fn next_classics(&mut self, layout: Layout, out: &mut Vec<Classic>, max: usize) {
        if self.wait_for_line().is_some() {
            let before = out.len();
            let length = classic::take(self.pending(), layout, out, max);
            self.after_cr = self.pending()[..length].ends_with(b"\r");
            self.start += length;
            self.lines_read += out.len() - before;
        }
    }

    /// Whether more text has arrived, beyond the end of the last line.
    pub(super) fn has_more(&self) -> bool {
        self.pending().len() > usize::from(self.after_cr)
    }

    pub(super) fn stop(&mut self) {
        (self.start, self.is_drained) = (self.end, true);
    }

    fn pending(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Reads until a whole line is pending, and returns its length.
    fn wait_for_line(&mut self) -> Option<usize> {
        if !self.is_sniffed {
            self.sniff();
        }
        let mut searched = 0;
        loop {
            if self.after_cr && !self.pending().is_empty() {
                self.start += usize::from(self.pending()[0] == b'\n');
                self.after_cr = false;
            }
            let end = memchr::memchr2(b'\n', b'\r', &self.pending()[searched..]);
            searched = end.map_or(self.pending().len(), |end| searched + end);
            if searched > MAX_LENGTH {
                let is_binary = self.pending().contains(&0);
                self.fail(if is_binary { BINARY.into() } else { too_long("the line") });
                return None;
            }
            if end.is_some() || self.is_drained {
                return (end.is_some() || searched > 0).then_some(searched);
            }
            self.fill();
            if self.failure.is_some() {
                return None;
            }
        }
    }

    fn sniff(&mut self) {
        self.is_sniffed = true;
        while self.pending().len() < 4 && !self.is_drained {
            self.fill();
        }
        let (mark, decoder) = encoding::sniff(self.pending());
        (self.start, self.decoder) = (self.start + mark, decoder);
        self.transcode(self.start);
    }

    /// One read, which returns whatever a pipe or a terminal has so far.
    fn fill(&mut self) {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let from = self.end;
        self.make_room(from + self.read_size);
        match self.reader.read(&mut self.buffer[from..][..self.read_size]) {
            Ok(count) => {
                self.end += count;
                self.is_drained = count == 0;
                if count == self.read_size {
                    self.read_size = LARGEST_READ.min(4 * count);
                }
                self.transcode(from);
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => self.fail(format!("the input cannot be read: {error}")),
        }
    }

    /// Turns the buffer from `from` on into UTF-8, if it is UTF-16.
    fn transcode(&mut self, from: usize) {
        let Some(decoder) = &mut self.decoder else { return };
        let text = decoder.decode(&self.buffer[from..self.end]);
        self.end = from + text.len();
        self.make_room(self.end);
        self.buffer[from..self.end].copy_from_slice(text.as_bytes());
    }

    fn make_room(&mut self, length: usize) {
        self.buffer.resize(self.buffer.len().max(length), 0);
    }

    fn fail(&mut self, cause: String) {
        self.failure = Some(ReadError::on_line(self.lines_read + 1, cause));
        self.stop();
    }
}

/// Refuses a line that is not text. In a batch that is one bad line; elsewhere it ends the input.
pub(super) fn refuse_binary(input: &mut Lines) -> Option<Found> {
    let line = input.peek(0)?;
    let cause = match line.text() {
        text if text.starts_with("%PDF-") => "this is a PDF file, not text",
        text if text.starts_with("PK\x03\x04") => {
            "this is a binary file, a workbook or a ZIP archive; save the puzzle as CSV or text"
        }
        text if text.bytes().any(|byte| byte < b' ' && byte != b'\t') => BINARY,
        _ => return None,
    };
    input.skip(1);
    if !input.in_batch {
        input.stop();
    }
    found([Err(ReadError::on_line(line.number, cause))])
}
