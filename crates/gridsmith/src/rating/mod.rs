//! How hard a puzzle is for a person: a score made of named factors, and the level that it earns.

mod class;
mod explainer;
mod score;

pub use class::Class;
pub use explainer::explainer;
pub use score::Factor;

use serde::Serialize;

use crate::grid::Puzzle;
pub use crate::logic::{Level, UnknownLevel};
use crate::logic::{LogicError, Position, Solver, Technique, Trace};
use crate::{Budget, SolveError, check};
use score::Start;

/// What [`rate`] found. Only a puzzle with a level has a score and factors.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rating {
    /// The level, or why there is none.
    #[serde(rename = "level")]
    pub class: Class,
    /// The sum of the factors' points.
    pub score: u32,
    /// What the score is made of.
    pub factors: Vec<Factor>,
    /// How many steps of the solve are Look Ahead.
    pub look_aheads: u32,
    /// The hardest technique of the solve.
    pub hardest: Option<Technique>,
}

impl Rating {
    fn new(start: &Start, trace: &Trace) -> Rating {
        let factors = score::factors(start, trace);
        let score = factors.iter().map(|factor| factor.points).sum();
        Rating {
            class: Class::Rated(score::level(score)),
            score,
            factors,
            look_aheads: score::look_aheads(trace),
            hardest: trace.hardest,
        }
    }
}

/// Rates `puzzle`. The same puzzle always gets the same rating.
///
/// ```
/// use gridsmith::rating::{self, Class, Level};
///
/// let rating = rating::rate(&"2x2:f4_1_1_2f".parse()?, gridsmith::Budget::UNLIMITED)?;
/// assert_eq!(rating.class, Class::Rated(Level::Trivial));
/// assert_eq!(rating.score, rating.factors.iter().map(|factor| factor.points).sum::<u32>());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(puzzle: &Puzzle, budget: Budget) -> Result<Rating, SolveError> {
    let unrated = |class| Ok(Rating { class, ..Rating::default() });
    if *puzzle == Puzzle::empty(puzzle.shape()) {
        return unrated(Class::Undefined);
    } else if !check::is_valid(puzzle) {
        return unrated(Class::Invalid);
    } else if puzzle.givens().is_full() {
        return unrated(Class::Solved);
    }
    let position = match Solver::new(puzzle, budget) {
        Ok(solver) => solver.into_position(),
        Err(LogicError::NoSolution) => return unrated(Class::Invalid),
        Err(LogicError::Multiple) => return unrated(Class::Multiple),
        Err(LogicError::Solve(error)) => return Err(error),
    };
    let start = Start::of(&position);
    Ok(Rating::new(&start, &Trace::new(position, Technique::Trial, budget)?))
}

/// The level that [`rate`] gives to `puzzle`, or `None` if that is above `ceiling`. It runs no
/// technique above the ceiling, and no Fiendish one. From Hard up, the puzzle must be unique.
pub(crate) fn level_up_to(
    puzzle: &Puzzle,
    ceiling: Level,
    budget: Budget,
) -> Result<Option<Level>, SolveError> {
    let position = Position::of_unique(puzzle);
    let start = Start::of(&position);
    let trace = Trace::new(position, Technique::last_of(ceiling.min(Level::VeryHard)), budget)?;
    let level = if trace.is_solved {
        Rating::new(&start, &trace).class.level()
    } else {
        Some(Level::Fiendish)
    };
    Ok(level.filter(|&level| level <= ceiling))
}
