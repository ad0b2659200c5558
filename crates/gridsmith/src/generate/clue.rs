//! Givens and signs as one kind of thing: what a puzzle tells the player.

use super::Symmetry;
use crate::grid::{Board, Candidate, Cell, Puzzle, Sign};
use crate::{Budget, SolveError, search};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Clue {
    Given(Candidate),
    Sign(Sign),
}

/// A clue and its partner under a symmetry, which come and go together.
pub(super) type Orbit = Vec<Clue>;

impl Clue {
    /// The clues of `puzzle`, givens first.
    pub(super) fn all_of(puzzle: &Puzzle) -> impl Iterator<Item = Clue> {
        puzzle
            .givens()
            .filled()
            .map(Clue::Given)
            .chain(puzzle.signs().iter().copied().map(Clue::Sign))
    }

    /// Every sign that `solution` obeys.
    pub(super) fn signs_in(solution: &Board) -> impl Iterator<Item = Clue> {
        let lines = 0..solution.size();
        let gaps = lines.flat_map(|line| (1..solution.size()).map(move |place| (line, place)));
        let pairs = gaps.flat_map(|(line, place)| {
            [
                (Cell::at(line, place - 1), Cell::at(line, place)),
                (Cell::at(place - 1, line), Cell::at(place, line)),
            ]
        });
        pairs.map(|(a, b)| Clue::between(a, b, solution))
    }

    fn between(a: Cell, b: Cell, solution: &Board) -> Clue {
        Clue::Sign(if solution.get(a) > solution.get(b) {
            Sign::new(a, b)
        } else {
            Sign::new(b, a)
        })
    }

    /// The orbit that this clue stands for, or `None` if its partner stands for both.
    pub(super) fn orbit(self, symmetry: Symmetry, solution: &Board) -> Option<Orbit> {
        let image = |cell| symmetry.image(cell, solution.size());
        let partner = match self {
            Clue::Given(given) => {
                Clue::Given(Candidate::new(image(given.cell), solution.get(image(given.cell))?))
            }
            Clue::Sign(sign) => Clue::between(image(sign.greater), image(sign.less), solution),
        };
        (self <= partner).then(|| if self == partner { vec![self] } else { vec![self, partner] })
    }

    /// Whether `rest`, which lacks this clue, has a solution that contradicts it.
    ///
    /// That is a much smaller search than one for two solutions.
    pub(super) fn is_needed_by(self, rest: &Puzzle, budget: Budget) -> Result<bool, SolveError> {
        let mut contrary = rest.clone();
        match self {
            Clue::Given(given) => contrary.rule_out(given),
            Clue::Sign(sign) => contrary.add_sign(sign.reversed()),
        }
        Ok(search::count(&contrary, 1, budget)? > 0)
    }
}

/// `puzzle` without `clues`.
pub(super) fn without(puzzle: &Puzzle, clues: &[Clue]) -> Puzzle {
    let mut rest = puzzle.clone();
    for &clue in clues {
        match clue {
            Clue::Given(given) => rest.remove_given(given.cell),
            Clue::Sign(sign) => rest.remove_sign(sign),
        }
    }
    rest
}

/// Whether a unique puzzle stays unique when it loses `clues` and becomes `rest`.
pub(super) fn are_redundant(
    clues: &[Clue],
    rest: &Puzzle,
    budget: Budget,
) -> Result<bool, SolveError> {
    for clue in clues {
        budget.check()?;
        if clue.is_needed_by(rest, budget)? {
            return Ok(false);
        }
    }
    Ok(true)
}
