//! Text to puzzles.

mod fault;
mod tatham;

use std::io::{BufRead, BufReader, Read};
use std::str::FromStr;

use super::{ReadError, Record};
use crate::{Board, Cell, Classic, Kind, Puzzle, PuzzleError, Shape, Sign, Solution};
use fault::{At, Parsed};

/// Streams the puzzles of a text.
pub struct Reader<R> {
    input: BufReader<R>,
    kind: Option<Kind>,
    line: usize,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Reader { input: BufReader::with_capacity(1 << 18, input), kind: None, line: 0 }
    }

    /// The kind of puzzle, for text that does not tell.
    pub fn kind(self, kind: Option<Kind>) -> Self {
        Reader { kind, ..self }
    }

    /// Appends up to `max` of the plain 9×9 puzzles that come next. After 0, call `next`.
    pub fn next_classics(&mut self, out: &mut Vec<Classic>, max: usize) -> usize {
        let start = out.len();
        let buffer = self.input.fill_buf().unwrap_or_default();
        let lines = buffer.chunks_exact(82).take(if self.kind.is_none() { max } else { 0 });
        out.extend(lines.map_while(|line| classic(line.strip_suffix(b"\n")?)));
        let count = out.len() - start;
        self.input.consume(count * 82);
        self.line += count;
        count
    }
}

fn classic(line: &[u8]) -> Option<Classic> {
    let line: [u8; 81] = line.try_into().ok()?;
    Classic::new(line.map(|byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') }))
}

fn parse(line: &str) -> Parsed<'_, Record> {
    #[derive(serde::Deserialize)]
    struct Pair {
        greater: (u8, u8),
        less: (u8, u8),
    }
    #[derive(serde::Deserialize)]
    struct Object {
        kind: Kind,
        size: usize,
        puzzle: Option<String>,
        cells: Option<Vec<Vec<u8>>>,
        constraints: Option<Vec<Pair>>,
    }
    if line.starts_with('{') {
        let object: Object = serde_json::from_str(line).map_err(|e| e.to_string()).at(line)?;
        if let Some(text) = &object.puzzle {
            return parse(text).map_err(|fault| fault.moved_to(line));
        }
        let mut puzzle = Puzzle::empty(Shape::new(object.kind, object.size).at(line)?);
        if let Some(rows) = object.cells {
            let givens = Board::from_flat(object.size, &rows.concat()).at(line)?;
            puzzle = puzzle.with_givens(givens).at(line)?;
        }
        let cell = |(row, column)| Cell::new(row, column);
        let signs = object.constraints.into_iter().flatten();
        let signs = signs.map(|pair| Sign::new(cell(pair.greater), cell(pair.less)));
        return Ok(puzzle.with_signs(signs).at(line)?.into());
    }
    tatham::in_line(line).unwrap_or_else(|| {
        let field = line.split([' ', '\t', ':', ',']).next().unwrap_or_default();
        let grid = classic(field.as_bytes());
        let grid = grid.ok_or(PuzzleError::CellCount { found: field.len(), expected: 81 });
        Ok(Puzzle::from(&grid.at(fault::end_of(field))?).into())
    })
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.line += 1;
            let line = match (&mut self.input).lines().next()? {
                Ok(line) => line,
                Err(error) => return Some(Err(ReadError::on_line(self.line, error.to_string()))),
            };
            if !line.trim().is_empty() && !line.starts_with('#') {
                let parsed = parse(line.trim()).map_err(|fault| fault.within(&line, self.line));
                return Some(parsed.map(|record| record.at(self.line)));
            }
        }
    }
}

/// Every puzzle in `text`, or the first error.
pub fn read_all(text: &str) -> Result<Vec<Record>, ReadError> {
    Reader::new(text.as_bytes()).collect()
}

/// A proposed solution: a list of numbers, or a grid in any format that is read.
pub fn read_solution(bytes: impl AsRef<[u8]>) -> Result<Solution, ReadError> {
    let text = String::from_utf8_lossy(bytes.as_ref());
    if let Ok(puzzle) = text.parse::<Puzzle>() {
        return Ok(puzzle.givens().into());
    }
    let words = text.split(|c: char| c.is_whitespace() || "[],".contains(c));
    let numbers: Result<Vec<i64>, _> = words.filter(|w| !w.is_empty()).map(str::parse).collect();
    let numbers = numbers.map_err(|error| ReadError::on_line(1, error.to_string()))?;
    Solution::from_flat(numbers).map_err(|error| ReadError::on_line(1, error))
}

impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Puzzle, ReadError> {
        let first = read_all(text)?.into_iter().next();
        first.map(|record| record.puzzle).ok_or_else(|| ReadError::on_line(1, "the input is empty"))
    }
}
