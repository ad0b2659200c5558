//! The last resort: a digit that only a search justifies.

use crate::grid::{Candidate, Cell, DigitSet};
use crate::logic::wording::or;
use crate::logic::{Effect, Evidence, Flow, Highlights, Position, Sink, Step, Technique};

#[derive(Debug)]
struct Trial {
    cell: Cell,
    failures: DigitSet,
}

/// The search that proved the solution unique has refuted every other digit already.
pub(crate) fn find(position: &Position, sink: &mut Sink) -> Flow {
    let undecided = position.empty_cells().filter(|&cell| position.candidates(cell).len() > 1);
    if let Some(cell) = undecided.min_by_key(|&cell| position.candidates(cell).len())
        && let Some(digit) = position.solution.as_ref().and_then(|solution| solution.get(cell))
    {
        let trial = Trial { cell, failures: position.candidates(cell) - DigitSet::only(digit) };
        let effect = Effect::place(Candidate::new(cell, digit));
        sink.offer(Step::new(Technique::Trial, effect, trial))?;
    }
    Flow::Continue(())
}

impl Evidence for Trial {
    fn describe(&self, effect: &Effect) -> String {
        let Candidate { cell, digit } = effect.placements[0];
        format!(
            "This is trial and error, not a pattern. With {} in {cell}, a search of every way to go \
             on finds no solution. So {cell} is {digit}.",
            or(self.failures)
        )
    }

    fn highlights(&self) -> Highlights {
        let contrasts =
            self.failures.iter().map(|digit| Candidate::new(self.cell, digit)).collect();
        Highlights { cells: vec![self.cell], contrasts, ..Highlights::default() }
    }
}
