//! The aids that need the solution. They can take long, so they change nothing themselves: each
//! hands back a command, and the player can go on tapping meanwhile.

use serde::{Deserialize, Serialize};

use super::drawing::{Drawing, Reason};
use super::error::GameError;
use super::history::Game;
use super::play::Command;
use super::rate::flaw;
use super::selection::Settings;
use super::sheet::Sheet;
use super::shortcut;
use crate::format::saved::Edit;
use crate::logic::{Solver, Step};
use crate::search::{self, Outcome};
use crate::words::list;
use crate::{Board, Budget, Candidate, Cell, DigitSet};

/// The help that the player asks for.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Wish {
    Hint,
    SemiAutomatic,
    Automatic,
    UndoMistakes,
    FirstMistake,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum Advice {
    /// The page carries out the command at once.
    Done { message: String, reasons: Vec<Reason>, command: Command },
    /// The page shows this in stages, and offers the command.
    Hint { look: String, reason: Reason, drawing: Drawing, command: Command },
    /// The player has gone wrong in `cells`. The command, which `remedy` names, puts it right.
    Mistake { message: String, cells: Vec<Cell>, remedy: &'static str, command: Command },
    /// The puzzle itself has no unique solution.
    Flawed { message: &'static str },
}

pub(super) fn advise(
    game: &Game,
    wish: Wish,
    settings: Settings,
    budget: Budget,
) -> Result<Advice, GameError> {
    let solution = match search::solve(&game.puzzle()?, budget)? {
        Outcome::Unique(solution) => solution,
        outcome => return Ok(Advice::Flawed { message: flaw(&outcome) }),
    };
    let sheet = game.sheet();
    let wrong = sheet.board().filled().filter(|at| solution.get(at.cell) != Some(at.digit));
    let wrong: Vec<Cell> = wrong.map(|at| at.cell).collect();
    Ok(match wish {
        Wish::UndoMistakes | Wish::FirstMistake if wrong.is_empty() => {
            done("No mistakes so far.", Command::Look)
        }
        Wish::UndoMistakes => {
            done(format!("Erased {}.", count(wrong.len(), "wrong digit")), erase(&wrong))
        }
        Wish::FirstMistake => {
            let moves = game.moves_before_mistakes(&solution);
            let undone = count(game.moves_made() - moves, "move");
            done(
                format!("Went back {undone}, to before the first mistake."),
                Command::GoTo { moves },
            )
        }
        _ if !wrong.is_empty() => wrong_digits(wrong),
        _ if sheet.board().is_full() => solved(),
        Wish::Hint => hint(sheet, &solution, settings, budget)?,
        Wish::SemiAutomatic => solve_one(sheet, budget)?,
        Wish::Automatic => {
            let missing = solution.filled().filter(|at| sheet.board().get(at.cell).is_none());
            let edits: Vec<Edit> = missing.map(Edit::Place).collect();
            done(format!("Filled in {}.", count(edits.len(), "cell")), Command::Apply { edits })
        }
    })
}

fn done(message: impl Into<String>, command: Command) -> Advice {
    Advice::Done { message: message.into(), reasons: Vec::new(), command }
}

fn solved() -> Advice {
    done("The puzzle is solved.", Command::Look)
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn erase(cells: &[Cell]) -> Command {
    Command::Apply { edits: cells.iter().copied().map(Edit::Blank).collect() }
}

/// A few cells by name, or many by their number.
fn places(cells: &[Cell]) -> String {
    if cells.len() <= 4 { list(cells, "and") } else { format!("{} marked cells", cells.len()) }
}

fn wrong_digits(cells: Vec<Cell>) -> Advice {
    let message = match &cells[..] {
        [cell] => format!("There is a mistake: the digit in {cell} is wrong."),
        _ => format!("There are mistakes: the digits in {} are wrong.", places(&cells)),
    };
    Advice::Mistake { message, remedy: "Undo mistakes", command: erase(&cells), cells }
}

fn short_notes(sheet: &Sheet, cells: Vec<Cell>) -> Advice {
    let edits = cells.iter().flat_map(|&cell| notes(cell, sheet.valid_digits(cell))).collect();
    Advice::Mistake {
        message: format!("Your notes in {} leave out the right digit.", places(&cells)),
        cells,
        remedy: "Complete the notes",
        command: Command::Apply { edits },
    }
}

fn notes(cell: Cell, digits: DigitSet) -> impl Iterator<Item = Edit> {
    digits.iter().map(move |digit| Edit::Note(Candidate::new(cell, digit)))
}

fn hint(
    sheet: &Sheet,
    solution: &Board,
    settings: Settings,
    budget: Budget,
) -> Result<Advice, GameError> {
    let noted = |cell| sheet.own_notes(cell, settings).unwrap_or(sheet.valid_digits(cell));
    let lacks_answer = |&cell: &Cell| solution.get(cell).is_some_and(|d| !noted(cell).contains(d));
    let short: Vec<Cell> = sheet.empty_cells().filter(lacks_answer).collect();
    if !short.is_empty() {
        return Ok(short_notes(sheet, short));
    }
    let position = sheet.position()?.with_candidates(|c| noted(c) & sheet.valid_digits(c))?;
    let solver = Solver::new(&position, budget)?;
    let Some(step) = solver.next_step(budget)? else { return Ok(solved()) };
    let drawing = Drawing::new(&step, &solver, sheet.shape());
    Ok(Advice::Hint {
        look: drawing.where_to_look(&step),
        reason: Reason::from(&step),
        drawing,
        command: Command::Apply { edits: edits_of(&step, &solver) },
    })
}

/// A cell that loses a candidate gets notes for the others, or the next hint would be the same.
fn edits_of(step: &Step, solver: &Solver) -> Vec<Edit> {
    let mut narrowed: Vec<Cell> = step.eliminations().iter().map(|at| at.cell).collect();
    narrowed.dedup();
    let written = narrowed.into_iter().flat_map(|cell| notes(cell, solver.candidates(cell)));
    let struck = step.eliminations().iter().copied().map(Edit::Strike);
    written.chain(struck).chain(step.placements().iter().copied().map(Edit::Place)).collect()
}

/// Works from the digits alone, through whatever eliminations the easiest cell needs.
fn solve_one(sheet: &Sheet, budget: Budget) -> Result<Advice, GameError> {
    let start = Solver::new(&sheet.position()?, budget)?;
    let (mut solver, mut steps) = (start.clone(), Vec::new());
    while let Some(step) = solver.next_step(budget)? {
        steps.push(step.clone());
        if let Some(&placement) = step.placements().first() {
            return Ok(Advice::Done {
                message: format!("Placed {} in {}.", placement.digit, placement.cell),
                reasons: shortcut::needed(&start, steps, budget)?
                    .iter()
                    .map(Reason::from)
                    .collect(),
                command: Command::Apply { edits: vec![Edit::Place(placement)] },
            });
        }
        solver.apply(&step);
    }
    Ok(solved())
}
