//! A puzzle in the making: a full grid from which clues are taken away.

use super::clue::{Clue, Orbit, are_redundant, without};
use super::goal::Goal;
use super::minimal::{BRIEF, needs_every_clue, within};
use super::{Options, Symmetry};
use crate::grid::{Board, Kind, Puzzle};
use crate::random::{self, Random};
use crate::{Budget, SolveError, search};

/// The share of a Futoshiki's possible signs that a draft starts with, in percent. With more,
/// hardly a given survives; with fewer, the signs are an afterthought.
const STARTING_SIGNS: usize = 50;

/// Its puzzle has one solution at every stage.
pub(super) struct Draft {
    pub(super) puzzle: Puzzle,
    pub(super) solution: Board,
    /// The clues that may still go, in the order in which they are tried.
    spare: Vec<Orbit>,
}

impl Draft {
    /// A draft that has lost all the clues that it is to lose.
    pub(super) fn finished(puzzle: Puzzle, solution: Board) -> Draft {
        Draft { puzzle, solution, spare: Vec::new() }
    }

    /// A random full grid, with some of its signs if it is a Futoshiki.
    pub(super) fn full(
        options: &Options,
        random: &mut Random,
        budget: Budget,
    ) -> Result<Draft, SolveError> {
        let solution = search::random_grid(options.shape, random, budget)?;
        let mut orbits = |clues: &mut dyn Iterator<Item = Clue>| {
            let mut orbits: Vec<Orbit> =
                clues.filter_map(|clue| clue.orbit(options.symmetry, &solution)).collect();
            random::shuffle(random, &mut orbits);
            orbits
        };
        // Givens go first, so that the signs are left to do the work.
        let mut spare = orbits(&mut solution.filled().map(Clue::Given));
        if options.shape.kind() == Kind::Futoshiki {
            let signs = orbits(&mut Clue::signs_in(&solution));
            spare.extend_from_slice(&signs[..signs.len() * STARTING_SIGNS / 100]);
        }
        let signs = spare.iter().flatten().filter_map(|&clue| match clue {
            Clue::Sign(sign) => Some(sign),
            Clue::Given(_) => None,
        });
        let puzzle = Puzzle::new(options.shape, solution.clone())
            .and_then(|puzzle| puzzle.with_signs(signs));
        Ok(Draft { puzzle: puzzle.expect("the clues come from the grid"), solution, spare })
    }

    /// Takes away every orbit that uniqueness does not need.
    pub(super) fn strip_wholly(&mut self, budget: Budget) -> Result<(), SolveError> {
        self.strip(|orbit, rest| are_redundant(orbit, rest, budget))
    }

    /// Takes away every orbit that can go without making the puzzle harder than `goal`.
    pub(super) fn strip_to(&mut self, goal: &Goal, budget: Budget) -> Result<(), SolveError> {
        if !goal.allows_propagation() {
            return self.strip(|_, rest| goal.allows(rest, budget));
        }
        // Propagation is far cheaper than a rating, and what it solves is Easy at most.
        self.strip(|_, rest| budget.check().map(|()| search::needs_no_guess(rest)))?;
        self.strip(|orbit, rest| {
            let redundant = within(BRIEF, budget, |budget| are_redundant(orbit, rest, budget))?;
            Ok(redundant == Some(true) && goal.allows(rest, budget)?)
        })
    }

    fn strip(
        &mut self,
        mut can_go: impl FnMut(&[Clue], &Puzzle) -> Result<bool, SolveError>,
    ) -> Result<(), SolveError> {
        for orbit in std::mem::take(&mut self.spare) {
            let rest = without(&self.puzzle, &orbit);
            if can_go(&orbit, &rest)? {
                self.puzzle = rest;
            } else {
                self.spare.push(orbit);
            }
        }
        Ok(())
    }

    /// Fills `count` random cells, or one more where that completes an orbit.
    pub(super) fn add_givens(&mut self, count: usize, symmetry: Symmetry, random: &mut Random) {
        if count == 0 {
            return;
        }
        let mut givens = self.puzzle.givens().clone();
        let wanted = givens.filled().count() + count;
        let mut cells: Vec<_> = self.puzzle.shape().cells().collect();
        random::shuffle(random, &mut cells);
        for cell in cells {
            if givens.filled().count() < wanted {
                for cell in [cell, symmetry.image(cell, givens.size())] {
                    givens.put(cell, self.solution.get(cell));
                }
            }
        }
        self.puzzle = self.puzzle.with_givens(givens).expect("the size is unchanged");
    }

    /// Whether a cell is left to fill and, in a Futoshiki, the signs are needed to fill it.
    pub(super) fn is_worth_solving(&self, budget: Budget) -> Result<bool, SolveError> {
        if self.puzzle.givens().is_full() {
            return Ok(false);
        } else if self.puzzle.kind() == Kind::Sudoku || self.puzzle.size() == 1 {
            return Ok(true);
        }
        let signs: Vec<Clue> = self.puzzle.signs().iter().copied().map(Clue::Sign).collect();
        Ok(search::count(&without(&self.puzzle, &signs), 2, budget)? > 1)
    }

    pub(super) fn is_minimal(&self, budget: Budget) -> Result<bool, SolveError> {
        needs_every_clue(&self.puzzle, budget)
    }
}
