//! Narrows candidates to a fixed point: singles, bounds across signs, and locked candidates.

use super::model::{Model, units_in};
use crate::grid::{DigitSet, MAX_SOLVED_SIZE, UnitSet};

/// A dead end, with the units in which it showed.
pub(super) struct Conflict(pub(super) UnitSet);

/// Which digits occur among some sets, and which occur more than once.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) once: DigitSet,
    pub(super) twice: DigitSet,
}

impl Tally {
    pub(super) fn add(&mut self, digits: DigitSet) {
        self.twice |= self.once & digits;
        self.once |= digits;
    }

    fn just_once(self) -> DigitSet {
        self.once - self.twice
    }
}

/// Draws every consequence of the changes made in the `dirty` units of `grid`.
pub(super) fn propagate(
    model: &Model,
    grid: &mut [DigitSet],
    dirty: UnitSet,
) -> Result<(), Conflict> {
    let mut state = Propagation { model, grid, dirty };
    // Cheap rules first; a dearer one runs only when those before it have nothing left.
    while state.dirty != 0 {
        while state.bounds()? {}
        // Units take turns, so each one gathers several changes before it is looked at again.
        for unit in units_in(state.dirty) {
            state.dirty &= !(1 << unit);
            state.singles(unit)?;
        }
        if state.dirty == 0
            && let Some((height, width)) = model.boxes
        {
            state.locked_candidates(0, height, width)?;
            state.locked_candidates(model.size, width, height)?;
        }
    }
    Ok(())
}

struct Propagation<'a> {
    model: &'a Model,
    grid: &'a mut [DigitSet],
    dirty: UnitSet,
}

impl Propagation<'_> {
    /// Keeps only `allowed` in `cell`.
    #[inline]
    fn narrow(&mut self, cell: usize, allowed: DigitSet) -> Result<(), Conflict> {
        let left = self.grid[cell] & allowed;
        if left != self.grid[cell] {
            self.grid[cell] = left;
            self.dirty |= self.model.homes[cell];
            if left.is_empty() {
                return Err(Conflict(self.model.homes[cell]));
            }
        }
        Ok(())
    }

    fn singles(&mut self, unit: usize) -> Result<(), Conflict> {
        let (mut possible, mut placed) = (Tally::default(), Tally::default());
        let mut open = DigitSet::EMPTY;
        for cell in self.model.cells(unit) {
            let digits = self.grid[cell];
            let undecided = if digits.has_several() { digits } else { DigitSet::EMPTY };
            possible.add(digits);
            placed.add(digits - undecided);
            open |= undecided;
        }
        if possible.once != DigitSet::up_to(self.model.size) || !placed.twice.is_empty() {
            return Err(Conflict(1 << unit));
        }
        if (open & (placed.once | possible.just_once())).is_empty() {
            return Ok(());
        }
        for cell in self.model.cells(unit) {
            let digits = self.grid[cell];
            let only_here = digits & possible.just_once();
            if only_here.has_several() {
                return Err(Conflict(1 << unit));
            } else if !only_here.is_empty() {
                self.narrow(cell, only_here)?;
            } else if digits.has_several() {
                self.narrow(cell, digits - placed.once)?;
            }
        }
        Ok(())
    }

    /// Whether a cell was narrowed, which may bear on a sign that came earlier.
    fn bounds(&mut self) -> Result<bool, Conflict> {
        let dirty_before = std::mem::take(&mut self.dirty);
        for &(greater, less) in &self.model.signs {
            let (greater, less) = (usize::from(greater), usize::from(less));
            self.narrow(greater, self.grid[less].above_lowest())?;
            self.narrow(less, self.grid[greater].below_highest())?;
        }
        let has_narrowed = self.dirty != 0;
        self.dirty |= dirty_before;
        Ok(has_narrowed)
    }

    /// Pointing and claiming along the lines that start at unit `first_line`.
    ///
    /// A band is `lines` parallel lines, which its boxes cut into segments `length` cells long.
    fn locked_candidates(
        &mut self,
        first_line: usize,
        lines: usize,
        length: usize,
    ) -> Result<(), Conflict> {
        let model = self.model;
        let mut segments = Vec::with_capacity(lines * lines);
        for band in (first_line..first_line + model.size).step_by(lines) {
            let mut in_line = [Tally::default(); MAX_SOLVED_SIZE];
            let mut in_box = [Tally::default(); MAX_SOLVED_SIZE];
            let segment_cells = |line: usize, block: usize| {
                model.cells(band + line).skip(block * length).take(length)
            };
            segments.clear();
            for (line, block) in pairs(lines) {
                let digits = segment_cells(line, block)
                    .fold(DigitSet::EMPTY, |all, cell| all | self.grid[cell]);
                in_line[line].add(digits);
                in_box[block].add(digits);
                segments.push(digits);
            }
            let mut pointing = [DigitSet::EMPTY; MAX_SOLVED_SIZE];
            let mut claimed = [DigitSet::EMPTY; MAX_SOLVED_SIZE];
            for ((line, block), &digits) in pairs(lines).zip(&segments) {
                pointing[line] |= digits & in_box[block].just_once();
                claimed[block] |= digits & in_line[line].just_once();
            }
            for ((line, block), &digits) in pairs(lines).zip(&segments) {
                let pointed_elsewhere = pointing[line] - in_box[block].just_once();
                let claimed_elsewhere = claimed[block] - in_line[line].just_once();
                let allowed = digits - pointed_elsewhere - claimed_elsewhere;
                if allowed != digits {
                    segment_cells(line, block).try_for_each(|cell| self.narrow(cell, allowed))?;
                }
            }
        }
        Ok(())
    }
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |first| (0..count).map(move |second| (first, second)))
}
