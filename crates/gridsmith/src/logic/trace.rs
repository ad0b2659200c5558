//! A quick solve that keeps only what a rating needs.
//!
//! Basic moves are made in rounds of all that are open, so their count does not depend on the
//! order of a scan. Between them come the same steps as in an explanation.

use super::solver::{collect, first_step};
use super::{Level, Position, Sink, Technique};
use crate::{Budget, SolveError};

/// The basic moves that were open at one point.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Round {
    pub(crate) empty_cells: usize,
    pub(crate) moves: usize,
}

#[derive(Debug, Default)]
pub(crate) struct Trace {
    pub(crate) is_solved: bool,
    pub(crate) rounds: Vec<Round>,
    /// The technique of each step that is not a basic move.
    pub(crate) steps: Vec<Technique>,
    pub(crate) hardest: Option<Technique>,
}

impl Trace {
    /// Solves as far as the techniques up to `ceiling` go.
    pub(crate) fn new(
        mut position: Position,
        ceiling: Technique,
        budget: Budget,
    ) -> Result<Trace, SolveError> {
        let allowed = Technique::for_shape(position.shape()).take_while(|&t| t <= ceiling);
        let basic = allowed.clone().take_while(|technique| technique.level() == Level::Trivial);
        let beyond = allowed.skip_while(|technique| technique.level() == Level::Trivial);
        let mut trace = Trace::default();
        while !position.is_solved() {
            if trace.make_round(&mut position, basic.clone(), budget)? {
                continue;
            }
            let Some(step) = first_step(&position, beyond.clone(), budget)? else { break };
            position.apply(&step);
            trace.steps.push(step.technique());
            trace.hardest = trace.hardest.max(Some(step.technique()));
        }
        trace.is_solved = position.is_solved();
        Ok(trace)
    }

    /// Makes every open move of the first of `techniques` that has one. False if none has.
    fn make_round(
        &mut self,
        position: &mut Position,
        techniques: impl Iterator<Item = Technique>,
        budget: Budget,
    ) -> Result<bool, SolveError> {
        let empty_cells = position.empty_count();
        for technique in techniques {
            let steps = collect(position, technique, Sink::all(budget))?;
            if !steps.is_empty() {
                steps.iter().for_each(|step| position.apply(step));
                self.rounds.push(Round { empty_cells, moves: steps.len() });
                self.hardest = self.hardest.max(Some(technique));
                return Ok(true);
            }
        }
        Ok(false)
    }
}
