//! Boards for a terminal.

use clap::builder::styling::{AnsiColor, Style};
use gridsmith::format::Alphabet;
use gridsmith::{Board, Cell, Puzzle, Sign};

const FRAME: Style = Style::new().dimmed();
const GIVEN: Style = Style::new().bold();
const ENTRY: Style = AnsiColor::Cyan.on_default();
const SIGN: Style = AnsiColor::Yellow.on_default();
const FAULT: Style = AnsiColor::Red.on_default().bold().underline();

/// A puzzle, perhaps with more digits than its givens, and with some cells marked as faults.
pub(crate) struct Drawing<'a> {
    puzzle: &'a Puzzle,
    board: &'a Board,
    alphabet: Alphabet,
    faults: Vec<Cell>,
}

impl<'a> Drawing<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, alphabet: Alphabet) -> Self {
        Drawing { puzzle, board: puzzle.givens(), alphabet, faults: Vec::new() }
    }

    pub(crate) fn filled(self, board: &'a Board) -> Self {
        Drawing { board, ..self }
    }

    pub(crate) fn marking(self, faults: Vec<Cell>) -> Self {
        Drawing { faults, ..self }
    }

    fn size(&self) -> usize {
        self.puzzle.size()
    }

    fn width(&self) -> usize {
        self.alphabet.width(self.puzzle.size())
    }

    /// The height and width of the framed blocks: the boxes, or else the whole board.
    fn block(&self) -> (usize, usize) {
        self.puzzle.shape().boxes().unwrap_or((self.puzzle.size(), self.puzzle.size()))
    }

    /// The room between two cells of a block, which a sign needs more of.
    fn gap(&self) -> usize {
        if self.puzzle.shape().boxes().is_some() { 1 } else { 3 }
    }

    fn rule(&self, [left, middle, right]: [&str; 3]) -> String {
        let (_, cells) = self.block();
        let stretch = "─".repeat(cells * self.width() + (cells - 1) * self.gap() + 2);
        let stretches = vec![stretch; self.puzzle.size() / cells].join(middle);
        format!("{FRAME}{left}{stretches}{right}{FRAME:#}")
    }

    /// A line with `under(column)` in each column, and `after(column)` before the next one.
    fn line(&self, under: impl Fn(usize) -> String, after: impl Fn(usize) -> String) -> String {
        let bar = format!("{FRAME}│{FRAME:#}");
        let mut line = format!("{bar} ");
        for column in 1..=self.size() {
            let ends_block = column.is_multiple_of(self.block().1);
            line += &under(column);
            line += &if ends_block { format!(" {bar} ") } else { after(column) };
        }
        line.trim_end().to_owned()
    }

    fn digit(&self, cell: Cell) -> String {
        let digit = self.board.get(cell);
        let style = match digit {
            _ if self.faults.contains(&cell) => FAULT,
            None => FRAME,
            Some(_) if digit == self.puzzle.givens().get(cell) => GIVEN,
            Some(_) => ENTRY,
        };
        let symbol = digit.map_or_else(|| "·".to_owned(), |digit| self.alphabet.symbol(digit));
        format!("{style}{symbol:>0$}{style:#}", self.width())
    }

    /// The mark between `first` and `second`, `width` wide: `marks[0]` if the first is greater.
    fn sign(&self, first: Cell, second: Cell, marks: [&str; 2], width: usize) -> String {
        let has =
            |greater, less| self.puzzle.signs().binary_search(&Sign::new(greater, less)).is_ok();
        match (has(first, second), has(second, first)) {
            (false, false) => " ".repeat(width),
            (_, rises) => format!("{SIGN}{:>width$}{SIGN:#}", marks[usize::from(rises)]),
        }
    }

    /// The lines, each with its newline.
    pub(crate) fn render(&self) -> String {
        let mut lines = vec![self.rule(["┌", "┬", "┐"])];
        for row in 1..=self.size() {
            let at = |column| Cell::new(row, column);
            let across = |column| self.sign(at(column), at(column + 1), ["> ", "< "], self.gap());
            lines.push(self.line(|column| self.digit(at(column)), across));
            if row == self.size() {
                lines.push(self.rule(["└", "┴", "┘"]));
            } else if row.is_multiple_of(self.block().0) {
                lines.push(self.rule(["├", "┼", "┤"]));
            } else if self.puzzle.shape().boxes().is_none() {
                let down = |column| {
                    self.sign(at(column), Cell::new(row + 1, column), ["∨", "∧"], self.width())
                };
                lines.push(self.line(down, |_| " ".repeat(self.gap())));
            }
        }
        lines.join("\n") + "\n"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(line: &str) -> String {
        let puzzle = line.parse().unwrap();
        anstream::adapter::strip_str(&Drawing::new(&puzzle, Alphabet::NUMBERS).render()).to_string()
    }

    #[test]
    fn boxes_are_framed() {
        let expected = "\
┌─────┬─────┐
│ · · │ · 4 │
│ 2 · │ · · │
├─────┼─────┤
│ · · │ · 1 │
│ 4 · │ · · │
└─────┴─────┘
";
        assert_eq!(plain("2x2:c4_2f1_4c"), expected);
    }

    #[test]
    fn signs_point_at_the_lesser_cell() {
        let expected = "\
┌───────┐
│ · > · │
│ ∨   ∧ │
│ 1 < · │
└───────┘
";
        assert_eq!(plain("2:0RD,0,1,0UL,"), expected);
    }
}
