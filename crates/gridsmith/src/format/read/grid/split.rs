//! Cuts the rows of a grid into cells.

use super::lines::is_filler;
use crate::format::read::pencil;
use crate::format::read::symbols::{characters, is_blank, number};
use crate::format::read::tidy::HEAVY_BAR;

const BARS: [char; 2] = ['|', HEAVY_BAR];

/// How strongly two cells are set apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Divider {
    Gap,
    Bar,
    HeavyBar,
}

pub(super) struct Row<'a> {
    pub(super) text: &'a str,
    pub(super) cells: Vec<&'a str>,
    /// Each with the number of cells before it.
    pub(super) dividers: Vec<(usize, Divider)>,
}

/// How the rows of a grid set their cells apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Splitter {
    /// A separator after each cell, which may be empty.
    Fields(char),
    /// A bar after each cell, which may be empty.
    Bars,
    /// Framed boxes with a cell in every second column, which may be a space.
    Slots,
    Words,
    Characters,
}

/// The number of cells in one row, judged alone.
pub(in crate::format::read) fn width(text: &str) -> usize {
    Splitter::choose(&[text]).split(text).cells.len()
}

/// The commonest number of cells in `rows`.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    widths.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map_or(0, |run| run[0])
}

impl Splitter {
    /// The first splitter that makes cells of nearly all that `rows` hold.
    pub(super) fn choose(rows: &[&str]) -> Splitter {
        use Splitter::*;
        let choices = [Fields(','), Fields(';'), Fields('\t'), Bars, Slots, Words];
        choices.into_iter().find(|splitter| splitter.suits(rows)).unwrap_or(Characters)
    }

    fn suits(self, texts: &[&str]) -> bool {
        let most = |test: &dyn Fn(&str) -> bool| {
            2 * texts.iter().filter(|text| test(text)).count() > texts.len()
        };
        let is_possible = match self {
            Splitter::Fields(separator) => most(&|text| text.contains(separator)),
            Splitter::Bars => most(&|text| text.matches(BARS).count() >= 3),
            Splitter::Slots => texts.iter().all(|text| has_slots(text)),
            _ => true,
        };
        if !is_possible {
            return false;
        }
        let rows: Vec<Row> = texts.iter().map(|text| self.split(text)).collect();
        let width = usual_width(&rows);
        let is_cell = |cell: &&&str| {
            cell.len() == 1
                || is_blank(cell)
                || number(cell).is_some_and(|value| {
                    value <= width as i64
                        && (width > 9 || !cell.starts_with("00") && cell.len() != 2)
                })
                || (4..=10).contains(&width)
                    && (self != Splitter::Bars || width >= 9)
                    && pencil::listed(cell, width).is_some()
        };
        let cells = || rows.iter().flat_map(|row| &row.cells).filter(|cell| !cell.is_empty());
        let narrowest = if self == Splitter::Bars { 4 } else { 2 };
        width >= narrowest
            && 5 * cells().filter(is_cell).count() >= 4 * cells().count()
            && (self != Splitter::Bars || cells().all(|cell| !cell.contains(' ')))
    }

    pub(super) fn split(self, text: &str) -> Row<'_> {
        let mut row = Row { text, cells: Vec::new(), dividers: Vec::new() };
        match self {
            Splitter::Fields(separator) => {
                // A row of pasted code ends in a bracket and perhaps a comma.
                let text = text.rsplit_once([']', '}']).map_or(text, |(inside, _)| inside);
                row.cells.extend(text.split(separator).map(|field| field.trim_matches(is_filler)));
            }
            _ => self.split_at_bars(&mut row),
        }
        row
    }

    fn split_at_bars(self, row: &mut Row) {
        let text = row.text.trim();
        let is_padded = text.contains(' ');
        let inside = text.strip_prefix(BARS).unwrap_or(text);
        let mut is_double = false;
        for piece in inside.split_inclusive(BARS) {
            let part = piece.strip_suffix(BARS).unwrap_or(piece);
            match self {
                _ if part.is_empty() && (is_padded || self != Splitter::Bars) => is_double = true,
                Splitter::Bars => row.cells.push(unbolded(part.trim())),
                Splitter::Slots => row.cells.extend(characters(part).skip(1).step_by(2)),
                _ => self.split_at_spaces(part, row),
            }
            if part.len() < piece.len() {
                let is_heavy = std::mem::take(&mut is_double) || piece.ends_with(HEAVY_BAR);
                row.divide(if is_heavy { Divider::HeavyBar } else { Divider::Bar });
            }
        }
    }

    fn split_at_spaces<'a>(self, part: &'a str, row: &mut Row<'a>) {
        for word in part.split(is_filler) {
            match self {
                _ if word.is_empty() => row.divide(Divider::Gap),
                Splitter::Words => row.cells.push(word),
                _ => {
                    row.divide(Divider::Gap);
                    row.cells.extend(characters(word));
                }
            }
        }
    }
}

impl Row<'_> {
    /// Puts a divider after the cells so far, or strengthens the one that is there.
    fn divide(&mut self, divider: Divider) {
        match self.dividers.last_mut() {
            Some((at, last)) if *at == self.cells.len() => *last = divider.max(*last),
            _ => self.dividers.push((self.cells.len(), divider)),
        }
    }
}

/// Markdown tables often set the givens in bold.
fn unbolded(cell: &str) -> &str {
    cell.strip_prefix("**").and_then(|cell| cell.strip_suffix("**")).unwrap_or(cell)
}

/// Such as `| 5 3   |   7   |       |`.
fn has_slots(text: &str) -> bool {
    let inside = text.trim().strip_prefix(BARS).and_then(|text| text.strip_suffix(BARS));
    inside.is_some_and(|inside| {
        let length = inside.find(BARS).unwrap_or(0);
        let is_box =
            |part: &str| part.len() == length && part.bytes().step_by(2).all(|byte| byte == b' ');
        length >= 5 && length % 2 == 1 && inside.split(BARS).all(is_box)
    })
}
