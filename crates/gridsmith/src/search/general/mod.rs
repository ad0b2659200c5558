//! The search for every size, for signs and for limited candidates.
//!
//! It branches where dead ends have been most frequent (dom/wdeg: Boussemart, Hemery, Lecoutre
//! and Sais, 2004). Until the first solution it also restarts now and then, which keeps one
//! unlucky early guess on a sparse board from costing hours.

mod model;
mod propagate;
mod sweep;

use model::{Model, units_in};
use propagate::{Conflict, Tally, propagate};
use sweep::Sweep;

use crate::grid::{Board, Digit, DigitSet, MAX_SOLVED_SIZE, Puzzle, UnitSet};
use crate::random::{self, Random};
use crate::{Budget, SolveError};

const DEAD_ENDS_BEFORE_FIRST_RESTART: u64 = 100;
/// About this many cells are visited between two looks at the budget.
const CELLS_BETWEEN_POLLS: usize = 1 << 13;

/// The candidates of each cell before any guess. `None` at a dead end.
pub(crate) fn propagated(puzzle: &Puzzle) -> Option<Vec<DigitSet>> {
    let mut grid = puzzle.all_allowed();
    match Sweep::new(puzzle) {
        Some(sweep) => sweep.propagate(&mut grid).ok()?,
        None => {
            let model = Model::new(puzzle);
            propagate(&model, &mut grid, model.all_units()).ok()?;
        }
    }
    Some(grid)
}

pub(crate) struct Search {
    model: Model,
    /// The faster propagation, for a board that suits it.
    sweep: Option<Sweep>,
    /// The candidates of every cell: one grid for each open guess, the current one last.
    stack: Vec<DigitSet>,
    /// For each grid but the last, the guess that the next one made.
    guesses: Vec<(usize, Digit)>,
    /// For each cell, how often its units have shown a dead end.
    blame: Vec<u32>,
    random: Random,
}

impl Search {
    pub(crate) fn new(puzzle: &Puzzle) -> Result<Search, SolveError> {
        if puzzle.size() > MAX_SOLVED_SIZE {
            return Err(SolveError::TooLarge(puzzle.size()));
        }
        let stack = puzzle.all_allowed();
        Ok(Search {
            model: Model::new(puzzle),
            sweep: Sweep::new(puzzle),
            blame: vec![1; stack.len()],
            stack,
            guesses: Vec::new(),
            random: random::stream(0, 0),
        })
    }

    /// Draws the guesses from `random`, so that the first solution is a random one.
    pub(crate) fn with_random(self, random: Random) -> Search {
        Search { random, ..self }
    }

    /// The count up to `limit`, and the first solution.
    pub(crate) fn count(
        mut self,
        limit: u64,
        budget: Budget,
    ) -> Result<(u64, Option<Board>), SolveError> {
        let (mut count, mut first) = (0, None);
        if limit == 0 || self.stack.iter().any(|digits| digits.is_empty()) {
            return Ok((count, first));
        }
        let cells = self.blame.len();
        let (mut dead_ends, mut restart_at) = (0, DEAD_ENDS_BEFORE_FIRST_RESTART);
        let mut dirty = self.model.all_units();
        let mut visited = 0;
        loop {
            visited += cells;
            if visited >= CELLS_BETWEEN_POLLS {
                visited = 0;
                budget.check()?;
            }
            match self.propagate(dirty).map(|()| self.choose()) {
                Ok(Some((cell, digit))) => {
                    dirty = self.guess(cell, digit);
                    continue;
                }
                Ok(None) => {
                    count += 1;
                    first.get_or_insert_with(|| self.board());
                }
                Err(conflict) => {
                    dead_ends += 1;
                    self.note(conflict);
                }
            }
            match self.backtrack().filter(|_| count < limit) {
                Some(changed) => dirty = changed,
                None => return Ok((count, first)),
            }
            if count == 0 && dead_ends >= restart_at {
                (dead_ends, restart_at) = (0, restart_at + restart_at / 2);
                self.stack.truncate(cells);
                self.guesses.clear();
            }
        }
    }

    fn propagate(&mut self, dirty: UnitSet) -> Result<(), Conflict> {
        let top = self.stack.len() - self.blame.len();
        match &self.sweep {
            Some(sweep) => sweep.propagate(&mut self.stack[top..]),
            None => propagate(&self.model, &mut self.stack[top..], dirty),
        }
    }

    fn grid(&self) -> &[DigitSet] {
        &self.stack[self.stack.len() - self.blame.len()..]
    }

    fn board(&self) -> Board {
        Board::from_fn(self.model.size, |cell| self.grid()[cell.index(self.model.size)].single())
    }

    fn guess(&mut self, cell: usize, digit: Digit) -> UnitSet {
        let end = self.stack.len();
        self.stack.extend_from_within(end - self.blame.len()..);
        self.stack[end + cell] = DigitSet::only(digit);
        self.guesses.push((cell, digit));
        self.model.homes[cell]
    }

    /// Takes back the last guess and rules it out. `None` when there is none left.
    fn backtrack(&mut self) -> Option<UnitSet> {
        let (cell, digit) = self.guesses.pop()?;
        let cells = self.blame.len();
        self.stack.truncate(self.stack.len() - cells);
        let top = self.stack.len() - cells;
        self.stack[top + cell].remove(digit);
        Some(self.model.homes[cell])
    }

    fn note(&mut self, Conflict(units): Conflict) {
        for cell in units_in(units).flat_map(|unit| self.model.cells(unit)) {
            self.blame[cell] = self.blame[cell].saturating_add(1);
        }
    }

    /// The next guess, or `None` if every cell is decided.
    fn choose(&mut self) -> Option<(usize, Digit)> {
        let (mut best, mut best_choices, mut best_blame) = (None, 1, 0);
        for (cell, (digits, &blame)) in self.grid().iter().zip(&self.blame).enumerate() {
            if digits.has_several() {
                let (choices, blame) = (digits.len() as u64 - 1, u64::from(blame));
                if blame * best_choices > best_blame * choices {
                    (best, best_choices, best_blame) = (Some(cell), choices, blame);
                }
            }
        }
        let cell = best?;
        if best_choices > 1
            && let Some(guess) = self.digit_with_two_places()
        {
            return Some(guess);
        }
        let digits = self.grid()[cell];
        Some((cell, digits.iter().nth(random::below(&mut self.random, digits.len()))?))
    }

    /// A guess that has one alternative only, because the digit has two places left in a unit.
    fn digit_with_two_places(&self) -> Option<(usize, Digit)> {
        let grid = self.grid();
        let guesses = (0..self.model.unit_count()).flat_map(|unit| {
            let (mut tally, mut thrice) = (Tally::default(), DigitSet::EMPTY);
            for cell in self.model.cells(unit) {
                thrice |= tally.twice & grid[cell];
                tally.add(grid[cell]);
            }
            let in_two = tally.twice - thrice;
            self.model
                .cells(unit)
                .filter_map(move |cell| Some((cell, (grid[cell] & in_two).lowest()?)))
        });
        guesses.max_by_key(|&(cell, _)| self.blame[cell])
    }
}
