//! The picture on a technique's page of Help.

use serde::Serialize;

use super::drawing::Drawing;
use super::error::GameError;
use super::sheet::Sheet;
use super::view::BoardView;
use crate::generate::{self, Options};
use crate::logic::{Solver, Technique};
use crate::{Budget, Shape};

/// One step of a technique, with the position in which it is found.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Example {
    board: BoardView,
    drawing: Drawing,
    text: String,
}

pub(super) fn example(technique: &str, budget: Budget) -> Result<Option<Example>, GameError> {
    let technique: Technique = technique.parse()?;
    let shape =
        if technique.applies_to(Shape::CLASSIC) { Shape::CLASSIC } else { Shape::futoshiki(5)? };
    let puzzle = generate::puzzle(&Options::new(shape).technique(technique), 0, 0, budget)?.puzzle;
    let mut solver = Solver::new(&puzzle, budget)?;
    while let Some(step) = solver.next_step(budget)? {
        if step.technique() == technique {
            return Ok(Some(Example {
                board: BoardView::plain(&Sheet::new(puzzle.with_givens(solver.board().clone())?)?),
                drawing: Drawing::new(&step, &solver, shape),
                text: step.to_string(),
            }));
        }
        solver.apply(&step);
    }
    Ok(None)
}
