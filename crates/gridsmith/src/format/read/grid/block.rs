//! The lines that make up one grid, and their reading.

use super::lines::{is_row, is_rule};
use super::split::{Row, Splitter, usual_width};
use super::{square, trim};
use crate::Kind;
use crate::format::marks::Marks;
use crate::format::read::input::{Line, Lines, MAX_AHEAD, error_in};
use crate::format::read::{Item, pencil, symbols};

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
                    let others = block.rows.clone();
                    block.add(&lines, &texts(&others));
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
        let mut block = Block {
            rows: Vec::new(),
            rules: Vec::new(),
            gaps: Vec::new(),
            splitter,
            width: usual_width(&sure.iter().map(|text| splitter.split(text)).collect::<Vec<_>>()),
            is_framed_with_stars: lines[0].text().trim().starts_with("*--"),
            end: start + lines.len(),
        };
        block.add(lines, &sure);
        Some(block)
    }

    /// Sorts `lines` into rows and rules. Where the `sure` rows have a dash for an empty cell and
    /// are too few, a line of dashes is a row.
    fn add(&mut self, lines: &[Line], sure: &[&str]) {
        let is_used = |sign| sure.iter().any(|row| self.splitter.split(row).cells.contains(&sign));
        for line in lines {
            let cells = self.splitter.split(line.text()).cells;
            let is_empty_row = || {
                sure.len() != self.width
                    && cells.len() == self.width
                    && cells.first().is_some_and(|&sign| {
                        symbols::is_blank(sign)
                            && cells.iter().all(|&cell| cell == sign)
                            && is_used(sign)
                    })
            };
            if is_rule(line.text()) && !is_empty_row() {
                self.rules.push(self.rows.len());
            } else if !cells.is_empty() || self.width == 0 {
                self.rows.push(line.clone());
            }
        }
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
        self.rows.len() + 1 >= self.width
            && square::size(&self.cut().0, self.splitter, !self.rules.is_empty()).is_ok()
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
        matches!(self.splitter, Splitter::Fields(_) | Splitter::Words)
            && self.rules.is_empty()
            && self.gaps.is_empty()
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

    /// One item for each grid, or one error if the rows make no grids.
    pub(in crate::format::read) fn records(&self, kind: Option<Kind>) -> Vec<Item> {
        let (rows, trimmed) = self.cut();
        let size = match square::size(&rows, self.splitter, !self.rules.is_empty()) {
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
            let parsed = square::record(rows, &rules, &within(&self.gaps), kind);
            let parsed = parsed.map_err(|fault| error_in(&self.rows, fault));
            parsed.map(|record| record.at(self.rows[top].number))
        };
        rows.chunks(size).enumerate().map(grid).collect()
    }
}
