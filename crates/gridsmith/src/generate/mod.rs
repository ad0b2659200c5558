//! Makes puzzles to order. Every one has exactly one solution.
//!
//! ```
//! use gridsmith::rating::{self, Class, Level};
//! use gridsmith::{Budget, Shape, generate};
//!
//! let options = generate::Options::new(Shape::CLASSIC).level(Level::Easy);
//! let made = generate::puzzle(&options, 7, 0, Budget::UNLIMITED)?;
//! assert!(made.minimal);
//! assert_eq!(rating::rate(&made.puzzle, Budget::UNLIMITED)?.class, Class::Rated(Level::Easy));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod classic;
mod clue;
mod draft;
mod error;
mod goal;
mod levels;
mod minimal;
mod options;
mod symmetry;

pub use error::GenerateError;
pub use levels::levels;
pub use minimal::{is_minimal, minimize};
pub use options::Options;
pub use symmetry::{Symmetry, UnknownSymmetry};

use std::collections::VecDeque;
use std::ops::Range;

use crate::grid::{Board, Puzzle, Shape};
use crate::random::{self, Random};
use crate::{Budget, SolveError};
use classic::Stock;
use draft::Draft;
use goal::Goal;

/// A new puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its one solution.
    pub solution: Board,
    /// Whether it would have several solutions without any one of its givens and signs.
    pub minimal: bool,
}

/// Puzzle number `index` of the stream `seed`.
///
/// The result depends on nothing but the first three arguments, on any machine, so a batch can be
/// made in any order and on any number of threads. A later release may give a seed other puzzles.
pub fn puzzle(
    options: &Options,
    seed: u64,
    index: u64,
    budget: Budget,
) -> Result<Generated, GenerateError> {
    Source::new(seed, index).make(options, budget)
}

/// A run of a seed's puzzles: the same as from [`puzzle`], but for 9×9 Sudoku several times faster.
///
/// ```
/// use gridsmith::{Budget, Shape, generate};
///
/// let options = generate::Options::new(Shape::CLASSIC);
/// let mut batch = generate::Batch::new(&options, 7, 0..100);
/// let first = batch.next_puzzle(Budget::UNLIMITED).unwrap()?;
/// assert_eq!(first, generate::puzzle(&options, 7, 0, Budget::UNLIMITED)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Batch {
    options: Options,
    seed: u64,
    indices: Range<u64>,
    begun: VecDeque<Source>,
}

impl Batch {
    /// How many puzzles have their first draft made together.
    const BEGUN_AT_ONCE: usize = 256;

    /// The puzzles of the stream `seed` that have these `indices`.
    pub fn new(options: &Options, seed: u64, indices: Range<u64>) -> Batch {
        Batch { options: options.clone(), seed, indices, begun: VecDeque::new() }
    }

    /// The next puzzle, or `None` after the last. An error stands in the place of one puzzle.
    pub fn next_puzzle(&mut self, budget: Budget) -> Option<Result<Generated, GenerateError>> {
        if self.begun.is_empty() {
            let indices = self.indices.by_ref().take(Batch::BEGUN_AT_ONCE);
            self.begun.extend(indices.map(|index| Source::new(self.seed, index)));
            if self.options.shape == Shape::CLASSIC {
                let stocks = self.begun.iter_mut().map(|source| &mut source.stock);
                Stock::fill(&mut stocks.collect::<Vec<_>>(), 1, self.options.symmetry);
            }
        }
        Some(self.begun.pop_front()?.make(&self.options, budget))
    }
}

/// All the chance that goes into one puzzle.
#[derive(Debug)]
struct Source {
    random: Random,
    stock: Stock,
}

impl Source {
    fn new(seed: u64, index: u64) -> Source {
        let mut random = random::stream(seed, index);
        Source { stock: Stock::new(random::fork(&mut random)), random }
    }

    fn make(self, options: &Options, budget: Budget) -> Result<Generated, GenerateError> {
        options.validate()?;
        let Source { mut random, mut stock } = self;
        let goal = Goal::of(options);
        for attempt in 0..options.attempts() {
            budget.check()?;
            let draft = match options.shape {
                Shape::CLASSIC => stock.next(options.symmetry, budget)?,
                _ => stripped(options, &goal, &mut random, budget)?,
            };
            let Some(mut draft) = draft else { continue };
            draft.add_givens(options.extra_clues, options.symmetry, &mut random);
            if draft.is_worth_solving(budget)? && goal.is_met_by(&draft.puzzle, attempt, budget)? {
                let minimal = options.extra_clues == 0
                    && (options.is_minimal() || draft.is_minimal(budget)?);
                return Ok(Generated { puzzle: draft.puzzle, solution: draft.solution, minimal });
            }
        }
        Err(GenerateError::NotFound(options.shape))
    }
}

/// A draft with no clue to spare. `None` if it must be minimal and its symmetry is in the way.
fn stripped(
    options: &Options,
    goal: &Goal,
    random: &mut Random,
    budget: Budget,
) -> Result<Option<Draft>, SolveError> {
    let mut draft = Draft::full(options, random, budget)?;
    if !options.is_minimal() {
        draft.strip_to(goal, budget)?;
        return Ok(Some(draft));
    }
    draft.strip_wholly(budget)?;
    Ok((options.symmetry == Symmetry::None || draft.is_minimal(budget)?).then_some(draft))
}
