//! The factors of the score, their weights, and the thresholds of the levels.

use serde::Serialize;

use super::Level;
use crate::logic::{Position, Trace};

/// One measure of a puzzle, and what it adds to the score.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Factor {
    /// What is measured, in words.
    pub name: &'static str,
    /// The measure.
    pub value: u32,
    /// Its share of the score.
    pub points: u32,
}

const THRESHOLDS: [u32; 8] = [0, 25, 50, 300, 600, 900, 1200, 1500];

pub(super) struct Start {
    forced_cells: u32,
}

impl Start {
    pub(super) fn of(position: &Position) -> Start {
        let forced = position.empty_cells().filter(|&cell| position.candidates(cell).len() == 1);
        Start { forced_cells: forced.count() as u32 }
    }
}

pub(super) fn factors(start: &Start, trace: &Trace) -> Vec<Factor> {
    let hardest = trace.hardest.map_or(0, |technique| technique.level() as usize);
    let narrowness: usize = trace.rounds.iter().map(|round| round.empty_cells / round.moves).sum();
    let narrowness = narrowness as u32;
    vec![
        Factor {
            name: "cells with no choice",
            value: start.forced_cells,
            points: 5u32.saturating_sub(start.forced_cells),
        },
        Factor { name: "hardest technique", value: hardest as u32, points: THRESHOLDS[hardest] },
        Factor { name: "narrowness", value: narrowness, points: (narrowness / 3).min(290) },
    ]
}

pub(super) fn look_aheads(trace: &Trace) -> u32 {
    trace.steps.iter().filter(|technique| technique.is_look_ahead()).count() as u32
}

pub(super) fn level(score: u32) -> Level {
    Level::ALL[THRESHOLDS.partition_point(|&threshold| threshold <= score) - 1]
}
