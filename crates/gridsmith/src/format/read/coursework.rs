//! Futoshiki from programming courses, which list their signs apart from the grid.
//!
//! Such files disagree on which cell of a pair is the greater, and do not say. They are recognised
//! only so that their grid is never read as a puzzle without its signs.

use super::fault::Fault;
use super::grid::{self, Block};
use super::input::{Line, Lines};
use super::{Found, found, prose};
use crate::format::ReadError;

/// How many titles may stand between a grid and its list of signs.
const MAX_TITLES: usize = 4;

fn refusal(line: &Line, input: &mut Lines) -> ReadError {
    input.stop();
    let cause = "this looks like a Futoshiki whose signs are listed apart from its grid, in a \
                 layout that does not say which cell is the greater; draw the signs, or use JSON";
    line.error(Fault::new(line.text(), cause))
}

/// The numbers of a line that has up to three small ones, as counts and sizes are.
fn counts(line: &Line) -> Option<Vec<u8>> {
    let words = line.text().split(' ').filter(|word| !word.is_empty()).take(4);
    words
        .map(|word| word.parse().ok().filter(|&count| count < 100))
        .collect::<Option<Vec<_>>>()
        .filter(|all| all.len() <= 3)
}

/// Refuses a text that opens with counts of puzzles, cells and signs.
pub(super) fn refuse(input: &mut Lines) -> Option<Found> {
    let line = input.peek(0).filter(|_| !input.in_batch)?;
    let first = counts(&line)?;
    let (_, next) = input.peek_content(1)?;
    let is_header = match (&first[..], counts(&next)) {
        ([size], Some(second)) => usize::from(*size) != second.len() || second.len() == 1,
        ([size, signs], None) => size != signs && grid::width(next.text()) >= 4,
        _ => false,
    };
    is_header.then(|| found([Err(refusal(&line, input))]))?
}

/// The refusal for a bare table of numbers of `size`, just taken, if signs seem to follow it.
pub(super) fn after_grid(size: usize, input: &mut Lines) -> Option<ReadError> {
    let (mut index, mut is_counted) = (0, false);
    for _ in 0..MAX_TITLES {
        let (start, line) = input.peek_content(index)?;
        let text = line.text();
        index = start + 1;
        if prose::has_word(text)
            || grid::is_rule(text)
            || grid::is_figure_title(text) && !text.contains(' ')
        {
            is_counted |= !prose::has_word(text) && !grid::is_rule(text);
            continue;
        }
        let Some(block) = Block::at(input, start) else {
            let is_pair = text.len() < 40 && text.contains(|c: char| c.is_ascii_digit());
            return (is_pair || text.contains(['<', '>', '^'])).then(|| refusal(&line, input));
        };
        // A row has one sign fewer than cells, and a pair of cells is four numbers.
        let is_grid = match block.width() {
            width if width + 1 == size => false,
            4 => block.is_square() && !is_counted && (size == 4 || block.has_empty_cell()),
            width => width == size || block.is_square(),
        };
        return (!is_grid).then(|| refusal(&line, input));
    }
    None
}
