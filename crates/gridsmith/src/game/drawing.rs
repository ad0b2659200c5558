//! A step of logic, laid out for the board.

use serde::Serialize;

use crate::grid::CellSet;
use crate::logic::{Highlights, Solver, Step};
use crate::words::list;
use crate::{Candidate, Cell, Shape, Sign};

/// A step in words.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Reason {
    /// The name of its technique.
    technique: &'static str,
    text: String,
}

impl From<&Step> for Reason {
    fn from(step: &Step) -> Reason {
        Reason { technique: step.technique().name(), text: step.to_string() }
    }
}

/// A step as a picture.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Drawing {
    /// The cells in which to look for the step.
    region: Vec<Cell>,
    /// The cells of its pattern.
    pattern: Vec<Cell>,
    /// Every candidate of every cell that has a part in it.
    marks: Vec<Mark>,
    arrows: Vec<Arrow>,
    /// The signs that it reasons from.
    signs: Vec<Sign>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Mark {
    candidate: Candidate,
    role: Role,
}

/// The part that a candidate has in a step.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Role {
    Placed,
    Removed,
    Pattern,
    Contrast,
    Bystander,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Arrow {
    from: Candidate,
    to: Candidate,
    /// True for "if not this, then that"; false for "if this, then not that".
    strong: bool,
}

impl Drawing {
    /// `solver` stands just before the step.
    pub(super) fn new(step: &Step, solver: &Solver, shape: Shape) -> Drawing {
        let evidence = step.highlights();
        let roles = [
            (Role::Placed, step.placements()),
            (Role::Removed, step.eliminations()),
            (Role::Pattern, &evidence.candidates),
            (Role::Contrast, &evidence.contrasts),
        ];
        let mark = |candidate| {
            let role = roles.iter().find(|(_, members)| members.contains(&candidate));
            Mark { candidate, role: role.map_or(Role::Bystander, |&(role, _)| role) }
        };
        let marks_of =
            |cell| solver.candidates(cell).iter().map(move |d| mark(Candidate::new(cell, d)));

        let in_units: CellSet = evidence.units.iter().flat_map(|&u| shape.cells_of(u)).collect();
        let ends = evidence.links.iter().flat_map(|link| [link.from, link.to]);
        let named = roles.iter().flat_map(|(_, members)| members.iter().copied()).chain(ends);
        let named: CellSet =
            named.map(|at| at.cell).chain(evidence.cells.iter().copied()).collect();

        let arrows = evidence.links.iter();
        Drawing {
            region: if has_few_units(&evidence) { in_units } else { named }.iter().collect(),
            marks: (in_units | named).iter().flat_map(marks_of).collect(),
            arrows: arrows.map(|l| Arrow { from: l.from, to: l.to, strong: l.strong }).collect(),
            pattern: evidence.cells.clone(),
            signs: evidence.signs.clone(),
        }
    }

    /// Says where `step`, which this draws, is to be found, and nothing more.
    pub(super) fn where_to_look(&self, step: &Step) -> String {
        let evidence = step.highlights();
        if has_few_units(&evidence) {
            format!("Look at {}.", list(&evidence.units, "and"))
        } else {
            format!("Look at {}.", list(&self.region, "and"))
        }
    }
}

/// More units than a Jellyfish has would cover the board, and so point nowhere.
fn has_few_units(evidence: &Highlights) -> bool {
    (1..=4).contains(&evidence.units.len())
}
