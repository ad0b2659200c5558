//! The lines that make up one grid, and their reading.

use super::lines::{is_row, is_rule};
use super::split::{Divider, Row, Splitter, usual_width};
use super::{borders, trim};
use crate::format::Record;
use crate::format::error::Cause;
use crate::format::marks::Marks;
use crate::format::read::fault::{At, Fault, Parsed, end_of};
use crate::format::read::input::{Line, Lines, MAX_AHEAD, error_in};
use crate::format::read::{Item, pencil, symbols};
use crate::{Cell, Kind, Shape};

/// Rows that follow one another, with the rules and the blank lines among them. It may be damaged,
/// or be several grids with nothing between them.
pub(in crate::format::read) struct Block {
    /// There is at least one.
    rows: Vec<Line>,
    /// The number of rows above each rule, and above each run of blank lines.
    rules: Vec<usize>,
    gaps: Vec<usize>,
    splitter: Splitter,
    width: usize,
    is_framed_with_stars: bool,
    /// The index of the line after the block.
    pub(in crate::format::read) end: usize,
}

/// The rows and rules from `start` up to any other line.
fn paragraph(input: &mut Lines, start: usize) -> Vec<Line> {
    input.peek_from(start).take_while(|line| is_rule(line.text()) || is_row(line.text())).collect()
}

fn texts(lines: &[Line]) -> Vec<&str> {
    lines.iter().map(Line::text).collect()
}

impl Block {
    /// The block that starts `start` lines ahead. It takes no line.
    pub(in crate::format::read) fn at(input: &mut Lines, start: usize) -> Option<Block> {
        let mut block = Block::of(&paragraph(input, start), start)?;
        // Blank lines may stand between the bands, or between all rows.
        while block.rows.len() < block.width && !block.is_square() {
            let Some((next, _)) = input.peek_content(block.end) else { break };
            let lines = paragraph(input, next);
            match Block::of(&lines, next) {
                Some(more) if block.is_continued_by(&more) => block.append(more),
                None if !lines.is_empty() => {
                    block.rules.push(block.rows.len());
                    block.end = next + lines.len();
                }
                _ => break,
            }
        }
        block.splitter = Splitter::choose(&texts(&block.rows));
        if block.end == MAX_AHEAD && block.rows.len() > block.width {
            block.keep_whole_grids();
        }
        Some(block)
    }

    fn of(lines: &[Line], start: usize) -> Option<Block> {
        let sure: Vec<&str> = texts(lines).into_iter().filter(|text| !is_rule(text)).collect();
        let splitter = (!sure.is_empty()).then(|| Splitter::choose(&sure))?;
        let cut: Vec<Row> = sure.iter().map(|text| splitter.split(text)).collect();
        let width = usual_width(&cut);
        // Where a dash is an empty cell, a line of dashes is a row, unless the grid is whole without.
        let is_used = |sign: &&str| cut.iter().any(|row| row.cells.contains(sign));
        let is_empty_row = |text| {
            let cells = splitter.split(text).cells;
            cut.len() != width
                && cells.len() == width
                && symbols::is_blank(cells[0])
                && is_used(&cells[0])
                && cells.iter().all(|&cell| cell == cells[0])
        };
        let (mut rows, mut rules) = (Vec::new(), Vec::new());
        for line in lines {
            if is_rule(line.text()) && (width == 0 || !is_empty_row(line.text())) {
                rules.push(rows.len());
            } else if !splitter.split(line.text()).cells.is_empty() || width == 0 {
                rows.push(line.clone());
            }
        }
        let is_framed_with_stars = lines[0].text().trim().starts_with("*--");
        let end = start + lines.len();
        Some(Block { rows, rules, gaps: Vec::new(), splitter, width, is_framed_with_stars, end })
    }

    fn is_continued_by(&self, more: &Block) -> bool {
        let cut = |block: &Block| self.splitter.split(block.rows[0].text()).cells.len();
        (more.width == self.width || cut(more) == self.width)
            && self.rows.len() + more.rows.len() <= self.width
    }

    fn append(&mut self, more: Block) {
        let above = self.rows.len();
        self.gaps.push(above);
        self.rules.extend(more.rules.iter().map(|rule| above + rule));
        self.rows.extend(more.rows);
        self.end = more.end;
    }

    /// Leaves the grid that the limit of the look ahead has cut for the next block.
    fn keep_whole_grids(&mut self) {
        let whole = self.rows.len() - self.rows.len() % self.width.max(1);
        if let Some(cut) = self.rows.get(whole) {
            let rules_below = self.rules.iter().filter(|&&above| above == self.rows.len()).count();
            self.end -= self.rows[self.rows.len() - 1].number + 1 - cut.number + rules_below;
            self.rows.truncate(whole);
        }
    }

    pub(in crate::format::read) fn rows(&self) -> &[Line] {
        &self.rows
    }

    pub(in crate::format::read) fn width(&self) -> usize {
        self.width
    }

    /// The rows in cells, without labels and margins, and how many rows went from the top.
    fn cut(&self) -> (Vec<Row<'_>>, usize) {
        let mut rows = self.rows.iter().map(|row| self.splitter.split(row.text())).collect();
        let has_header = self.splitter == Splitter::Bars && self.rules == [1];
        let trimmed = if self.width > 1 { trim::trim(&mut rows, has_header) } else { 0 };
        (rows, trimmed)
    }

    fn cells(&self) -> Vec<&str> {
        self.cut().0.into_iter().flat_map(|row| row.cells).collect()
    }

    /// Whether the rows make one grid or several.
    pub(in crate::format::read) fn is_square(&self) -> bool {
        // Most calls come while the rows are still being gathered.
        self.rows.len() + 1 >= self.width && self.size(&self.cut().0).is_ok()
    }

    /// Only separators, as a spreadsheet writes for the empty rows around its data.
    pub(super) fn is_void(&self) -> bool {
        !self.is_square() && self.cells().iter().all(|cell| cell.is_empty())
    }

    pub(in crate::format::read) fn has_empty_cell(&self) -> bool {
        self.cells().iter().any(|&cell| cell == "0" || symbols::is_blank(cell))
    }

    /// Numbers with separators and no borders.
    pub(super) fn is_bare(&self) -> bool {
        matches!(self.splitter, Splitter::Fields(_) | Splitter::Words) && self.rules.is_empty()
    }

    pub(in crate::format::read) fn is_simple_sudoku(&self) -> bool {
        self.is_framed_with_stars && self.rows.len() == self.width
    }

    /// The cells as candidates, if they are spaced and none is empty.
    pub(in crate::format::read) fn marks(&self) -> Option<Marks> {
        let cells = self.cells();
        let is_spaced = matches!(self.splitter, Splitter::Words | Splitter::Slots);
        (is_spaced && self.width <= 9 && cells.len() == self.width.pow(2))
            .then(|| pencil::marks(&cells, self.width).ok())?
    }

    fn size<'a>(&self, rows: &[Row<'a>]) -> Parsed<'a, usize> {
        let (height, size) = (rows.len(), usual_width(rows));
        if let Some(row) = rows.iter().find(|row| row.cells.len() != size) {
            let at = row.cells.get(size).copied().unwrap_or(end_of(row.text));
            return Err(Fault::new(
                at,
                format!("{} cells in this row, expected {size}", row.cells.len()),
            ));
        }
        // Rows of four numbers may be pairs of cells, so they do not make several grids.
        let is_stack = size > 4 && height.is_multiple_of(size)
            || size == 4 && height.is_multiple_of(4) && !self.rules.is_empty();
        if size > 1 && (height == size || is_stack) {
            return Ok(size);
        }
        let noun = if height == 1 { "row" } else { "rows" };
        let mut cause =
            format!("{height} {noun} of {size} cells; a grid has as many rows as columns");
        if matches!(self.splitter, Splitter::Fields(_)) {
            cause += " (a spreadsheet can lose outer rows and columns that are empty)";
        }
        Err(Fault::new(rows[height.min(size + 1) - 1].text, cause))
    }

    /// One item for each grid, or one error if the rows make no grids.
    pub(in crate::format::read) fn records(&self, kind: Option<Kind>) -> Vec<Item> {
        let (rows, trimmed) = self.cut();
        let size = match self.size(&rows) {
            Ok(size) => size,
            Err(fault) => return vec![Err(error_in(&self.rows, fault))],
        };
        let grid = |(index, rows): (usize, &[Row])| {
            let top = trimmed + index * size;
            let within = |places: &[usize]| -> Vec<usize> {
                places.iter().filter_map(|place| place.checked_sub(top)).collect()
            };
            // The one rule of a Markdown table marks no box.
            let rules = if self.rules == [1] { Vec::new() } else { within(&self.rules) };
            let parsed = record(rows, &rules, &within(&self.gaps), kind);
            let parsed = parsed.map_err(|fault| error_in(&self.rows, fault));
            parsed.map(|record| record.at(self.rows[top].number))
        };
        rows.chunks(size).enumerate().map(grid).collect()
    }
}

fn record<'a>(
    rows: &[Row<'a>],
    rules: &[usize],
    gaps: &[usize],
    kind: Option<Kind>,
) -> Parsed<'a, Record> {
    let size = rows.len();
    let cells: Vec<&str> = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
    Shape::futoshiki(size).at(cells[0])?;
    let has_bars = rows[0].dividers.iter().any(|&(_, divider)| divider >= Divider::Bar);
    let drawn = borders::shape(rows, rules, gaps)?
        .filter(|_| has_bars || !rules.is_empty() || kind != Some(Kind::Futoshiki));
    let (shape, note) = match drawn {
        Some(shape) => (shape, None),
        None => symbols::bare_shape(size, kind).at(cells[0])?,
    };
    if marks_diagonals(&cells, size) {
        return Err(Fault::new(cells[0], Cause::unsupported("a diagonal Sudoku (Sudoku X)")));
    }
    let record = if pencil::are_marks(&cells, size, has_bars) {
        pencil::record(&cells, shape)
    } else {
        symbols::record(&cells, shape)
    };
    Ok(Record { note, ..record? })
}

/// Solo's copied text has `_` for the empty cells on the diagonals of a Sudoku X, and `.` elsewhere.
fn marks_diagonals(cells: &[&str], size: usize) -> bool {
    let is_diagonal =
        |cell: Cell| cell.row() == cell.column() || cell.row() + cell.column() == size + 1;
    let agrees = |(cell, &text)| text != if is_diagonal(cell) { "." } else { "_" };
    cells.contains(&"_") && cells.contains(&".") && Cell::all(size).zip(cells).all(agrees)
}
