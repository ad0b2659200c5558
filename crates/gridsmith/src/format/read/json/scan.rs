//! Finds where a JSON value starts and ends among lines, and mends the habits of pasted code:
//! single quotes, trailing commas, comments, `None`, and braces for arrays.

use crate::format::ReadError;
use crate::format::read::fault::{Fault, Parsed};
use crate::format::read::input::Lines;
use crate::format::read::{MAX_DEPTH, MAX_LENGTH, too_deep, too_long};

/// The largest Futoshiki with every sign has under 600,000.
const MAX_VALUES: usize = 1_000_000;

/// The offset of the value that opens in `line`, perhaps after something like `board = `.
pub(super) fn start(line: &str) -> Option<usize> {
    let is_type = |at: usize| at > 0 && line[at..].starts_with("[]");
    let (start, _) = line.match_indices(['[', '{']).find(|&(at, _)| !is_type(at))?;
    let (before, opening, inside) =
        (line[..start].trim(), &line[start..], line[start + 1..].trim());
    let is_nested = inside.is_empty() || inside.starts_with(['[', '{']);
    let is_object = opening.starts_with('{') && !inside.starts_with(|c: char| c.is_ascii_digit());
    let is_json = if !before.is_empty() {
        before.contains(['=', ':'])
            && !before.contains('"')
            && (is_nested || inside.starts_with('"'))
    } else if is_nested {
        // NumPy prints a matrix without commas, which reads as a grid.
        inside.contains(',')
            || !inside.contains(|c: char| c.is_ascii_digit())
            || !inside.contains(' ')
    } else {
        // A list of cells on one line is a board or a row, which other families read.
        let has_long_string = inside.split(['"', '\'']).nth(1).is_some_and(|text| text.len() > 3);
        let is_open = inside.contains(',') && !inside.contains([']', '}']);
        is_object || has_long_string && inside.starts_with(['"', '\'']) || is_open
    };
    is_json.then_some(start)
}

/// Takes the lines of the value that opens at `start` in the next line, as strict JSON with every
/// character in its place.
pub(super) fn gather(input: &mut Lines, start: usize) -> Result<String, ReadError> {
    let mut scanner = Scanner::default();
    let (mut text, mut from, mut first_line) = (Vec::new(), start, None);
    while let Some(line) = input.peek(0) {
        if first_line.is_some() && !scanner.may_continue(&text, line.text()) {
            break;
        }
        input.skip(1);
        let begin = text.len();
        let scanned = if begin + line.text().len() > MAX_LENGTH {
            Err((begin, too_long("the JSON")))
        } else {
            text.extend(line.text().bytes().chain([b'\n']));
            scanner.scan(&mut text, begin + from)
        };
        if let Err((at, cause)) = scanned {
            if first_line.is_some() {
                input.stop();
            }
            return Err(line.error(Fault::new(line.text().get(at - begin..).unwrap_or(""), cause)));
        }
        (from, first_line) = (0, first_line.or(Some(line.number)));
        if scanner.open.is_empty() || scanner.is_broken {
            break;
        }
    }
    if !scanner.has_key && scanner.values > 0 {
        for byte in text[start..].iter_mut().filter(|byte| matches!(byte, b'{' | b'}')) {
            *byte -= b'{' - b'[';
        }
    }
    text.truncate(text.trim_ascii_end().len());
    Ok(String::from_utf8(text).expect("whole characters were replaced by ASCII"))
}

/// `text`, if its nesting and its count of values are within the limits.
pub(super) fn within_limits(text: &str) -> Parsed<'_, &str> {
    let scanned = Scanner::default().scan(&mut text.as_bytes().to_vec(), 0);
    scanned.map(|()| text).map_err(|(_, cause)| Fault::new(text, cause))
}

#[derive(Default)]
struct Scanner {
    /// The brackets that are open.
    open: Vec<u8>,
    values: usize,
    /// A comma with no value after it yet.
    comma: Option<usize>,
    has_key: bool,
    /// A string ran to the end of its line.
    is_broken: bool,
}

impl Scanner {
    /// Whether `line` can be more of the value in `text`. In a batch, a line that was cut short
    /// must not swallow the next puzzle.
    fn may_continue(&self, text: &[u8], line: &str) -> bool {
        let word = line.split([' ', '\t', ',', ']', '}']).next().unwrap_or_default();
        match word.bytes().next() {
            Some(b'{') if line.contains(':') => {
                let is_in_list = self.open.last() == Some(&b'[');
                let is_puzzle = || text.starts_with(b"{\"kind\"") && line.starts_with("{\"kind\"");
                is_in_list && matches!(text.trim_ascii_end(), [.., b'[' | b',']) && !is_puzzle()
            }
            Some(b'[') if line.starts_with("[[") => {
                matches!(text.trim_ascii_end(), [.., b'[' | b',' | b':'])
            }
            Some(b'0'..=b'9' | b'.') => word.len() < 16 && !word.contains(':'),
            _ => true,
        }
    }

    /// Scans `text` from `at` until the value closes. A fault comes with its offset.
    fn scan(&mut self, text: &mut [u8], mut at: usize) -> Result<(), (usize, String)> {
        while let Some(&byte) = text.get(at) {
            let comma = self.comma.take();
            match byte {
                b' ' | b'\t' | b'\n' => self.comma = comma,
                b'#' | b'/' => {
                    text[at..]
                        .iter_mut()
                        .take_while(|byte| **byte != b'\n')
                        .for_each(|b| *b = b' ');
                    self.comma = comma;
                }
                b'"' | b'\'' => at = self.string(text, at),
                b'[' | b'{' if self.open.len() == MAX_DEPTH => return Err((at, too_deep())),
                b'[' | b'{' => self.open.push(byte),
                b']' | b'}' => {
                    comma.into_iter().for_each(|comma| text[comma] = b' ');
                    self.open.pop();
                    if self.open.is_empty() {
                        break;
                    }
                }
                b',' if self.values == MAX_VALUES => {
                    return Err((
                        at,
                        format!("the JSON has more than the limit of {MAX_VALUES} values"),
                    ));
                }
                b',' => (self.comma, self.values) = (Some(at), self.values + 1),
                b':' => self.has_key = true,
                b'N' if text[at..].starts_with(b"None") => text[at..][..4].copy_from_slice(b"null"),
                _ => {}
            }
            at += 1;
        }
        Ok(())
    }

    /// Gives the string that opens at `start` double quotes, and returns where it closes.
    fn string(&mut self, text: &mut [u8], start: usize) -> usize {
        let mut at = start + 1;
        while let Some(&byte) = text.get(at) {
            if byte == text[start] {
                (text[start], text[at]) = (b'"', b'"');
                return at;
            }
            at += if byte == b'\\' { 2 } else { 1 };
        }
        self.is_broken = true;
        at
    }
}
