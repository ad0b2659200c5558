//! The loop that offers each place in a text to the families.

use std::collections::VecDeque;
use std::fmt;
use std::io::Read;

use super::classic::Layout;
use super::input::{Input, Line};
use super::prose::{self, Prose};
use super::{FAMILIES, Family, Found, Item, LONGEST_PLAIN_LINE};
use crate::format::{ReadError, Record};
use crate::{Classic, Kind, Puzzle, check};

/// Streams the puzzles of a text in any format that is read, in constant memory.
///
/// A bad line in a batch gives one error, and reading goes on. A text with no puzzle gives an
/// error too. A puzzle on a line of its own is returned as soon as that line has arrived.
///
/// ```
/// use gridsmith::format::Reader;
///
/// let text = "...42......14...\nnonsense\n3:0R,0,0,0,0,0,0,0,2,\n";
/// let sizes: Vec<_> = Reader::new(text.as_bytes())
///     .map(|item| item.map(|record| record.puzzle.size()).map_err(|error| error.line()))
///     .collect();
/// assert_eq!(sizes, [Ok(4), Err(2), Ok(3)]);
/// ```
pub struct Reader<R> {
    input: Input<R>,
    /// The puzzles being read, and whether a solution may follow each.
    open: Option<(Found, bool)>,
    /// Items to give before anything else.
    ready: VecDeque<Item>,
    prose: Prose,
    pairing: Pairing,
    solutions_skipped: usize,
    has_text: bool,
    has_answered: bool,
}

/// Some programs print each puzzle's solution after it. Once a text has broken that pattern,
/// every grid in it counts as a puzzle.
enum Pairing {
    ExpectsPuzzle,
    ExpectsSolutionOf(Puzzle),
    Broken,
}

impl Pairing {
    fn is_solution(&mut self, grid: &Puzzle) -> bool {
        let (is_solution, next) = match self {
            Pairing::ExpectsSolutionOf(puzzle) if completes(grid, puzzle) => {
                (true, Pairing::ExpectsPuzzle)
            }
            Pairing::ExpectsPuzzle if !grid.givens().is_full() => {
                (false, Pairing::ExpectsSolutionOf(grid.clone()))
            }
            _ => (false, Pairing::Broken),
        };
        *self = next;
        is_solution
    }
}

/// A board with hardly a clue is completed by almost any grid, which says nothing.
fn completes(grid: &Puzzle, puzzle: &Puzzle) -> bool {
    let clues = puzzle.givens().filled().count() + puzzle.signs().len();
    grid.shape() == puzzle.shape()
        && grid.givens().is_full()
        && clues >= puzzle.size()
        && check::solution(puzzle, &grid.givens().into()).is_ok_and(|faults| faults.is_empty())
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Reader<R> {
        Reader {
            input: Input::new(input),
            open: None,
            ready: VecDeque::new(),
            prose: Prose::default(),
            pairing: Pairing::ExpectsPuzzle,
            solutions_skipped: 0,
            has_text: false,
            has_answered: false,
        }
    }

    /// Sets the kind of puzzle for text that does not tell, such as a bare square of digits.
    pub fn kind(mut self, kind: Option<Kind>) -> Reader<R> {
        self.input.kind = kind;
        self
    }

    /// The fast way through a batch: appends up to `max` of the plain 9×9 puzzles that come next,
    /// one for each line, and returns their number. It waits for one line at most.
    ///
    /// 0 does not mean the end, only that the next item needs [`Iterator::next`], as the first two
    /// of a text do.
    pub fn next_classics(&mut self, out: &mut Vec<Classic>, max: usize) -> usize {
        let before = out.len();
        let is_clear = self.ready.is_empty()
            && self.input.lines_ahead() == 0
            && self.input.kind != Some(Kind::Futoshiki);
        let layout = match &self.open {
            Some((collection, _)) => collection.layout(),
            None => (self.input.in_batch && matches!(self.pairing, Pairing::Broken))
                .then_some(Layout::Leading),
        };
        if let Some(layout) = layout.filter(|_| is_clear && self.prose.is_empty()) {
            self.input.source.next_classics(layout, out, max);
        }
        out.len() - before
    }

    /// How many solved grids so far were taken for the solution of the puzzle before them, as
    /// `qqwing --solution` prints them, and so were not returned.
    pub fn solutions_skipped(&self) -> usize {
        self.solutions_skipped
    }

    /// Deals with the text that starts at `line`. Returns an item if that line alone made one.
    fn recognise(&mut self, line: &Line) -> Option<Item> {
        self.has_text |= !line.is_blank();
        if line.is_blank() || prose::is_comment(line.text()) {
            self.prose.pass(line, &mut self.input);
            return None;
        }
        let taken = self.input.taken;
        for family in FAMILIES {
            self.open = match family {
                Family::Line(_) if line.text().len() > LONGEST_PLAIN_LINE => None,
                Family::Line(read) => match read(line.text(), self.input.kind) {
                    Some(parsed) => return self.one_line(line, parsed.map_err(|f| line.error(f))),
                    None => None,
                },
                Family::Drawing(read) => read(&mut self.input).map(|found| (found, true)),
                Family::Document(read) => read(&mut self.input).map(|found| (found, false)),
            };
            if self.open.is_some() {
                return self.first_of_open(taken);
            }
        }
        self.prose.hold(line, &mut self.input).map(Err)
    }

    fn one_line(&mut self, line: &Line, item: Item) -> Option<Item> {
        self.input.skip(1);
        self.input.in_batch = true;
        let item = self.unless_solution(item.map(|record| record.at(line.number)))?;
        self.under_titles(item, true)
    }

    /// `taken` is the count of lines before the open collection began.
    fn first_of_open(&mut self, taken: usize) -> Option<Item> {
        let is_one_line = self.input.taken == taken + 1;
        let item = self.next_of_open()?;
        if item.is_ok() || is_one_line {
            self.input.in_batch = is_one_line;
        }
        self.under_titles(item, is_one_line)
    }

    fn next_of_open(&mut self) -> Option<Item> {
        while let Some((collection, may_be_paired)) = &mut self.open {
            match collection.next_item(&mut self.input) {
                Some(item) if !*may_be_paired => return Some(item),
                Some(item) => match self.unless_solution(item) {
                    Some(item) => return Some(item),
                    None => self.prose.forget(),
                },
                None => self.open = None,
            }
        }
        None
    }

    fn unless_solution(&mut self, item: Item) -> Option<Item> {
        let is_solution = |record: &Record| self.pairing.is_solution(&record.puzzle);
        let is_skipped = item.as_ref().is_ok_and(is_solution);
        self.solutions_skipped += usize::from(is_skipped);
        (!is_skipped).then_some(item)
    }

    /// Settles the lines of prose above `item`. If some were bad lines, they come first.
    fn under_titles(&mut self, item: Item, is_one_line: bool) -> Option<Item> {
        self.prose.settle(item, is_one_line, &mut self.ready);
        self.ready.pop_front()
    }

    fn advance(&mut self) -> Option<Item> {
        loop {
            if let Some(item) = self.ready.pop_front().or_else(|| self.next_of_open()) {
                return Some(item);
            }
            let Some(line) = self.input.peek(0) else {
                let cause =
                    if self.has_text { "the input holds no puzzle" } else { "the input is empty" };
                let nothing =
                    || self.prose.first_error().unwrap_or_else(|| ReadError::on_line(1, cause));
                let nothing = (!self.has_answered).then(nothing);
                return self.input.source.failure.take().or(nothing).map(Err);
            };
            if let Some(item) = self.recognise(&line) {
                return Some(item);
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().inspect(|_| self.has_answered = true)
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("kind", &self.input.kind).finish_non_exhaustive()
    }
}
