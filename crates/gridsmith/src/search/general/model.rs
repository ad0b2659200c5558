//! A puzzle's constraints as tables of cell indices, ready for propagation.

use crate::grid::{MOST_HOMES, Puzzle, UnitSet};

pub(super) struct Model {
    pub(super) size: usize,
    /// The cells of each unit, one unit after another.
    unit_cells: Vec<u16>,
    /// The units of each cell.
    pub(super) homes: Vec<UnitSet>,
    /// Each sign's greater and lesser cell.
    pub(super) signs: Vec<(u16, u16)>,
    /// The height and width of a box.
    pub(super) boxes: Option<(usize, usize)>,
}

impl Model {
    pub(super) fn new(puzzle: &Puzzle) -> Model {
        let (shape, size) = (puzzle.shape(), puzzle.size());
        let mut unit_cells = Vec::with_capacity(MOST_HOMES * shape.cell_count());
        let mut homes = vec![0; shape.cell_count()];
        for (index, unit) in shape.units().enumerate() {
            shape.cells_of(unit).for_each(|cell| {
                unit_cells.push(cell.index(size) as u16);
                homes[cell.index(size)] |= 1 << index;
            });
        }
        let signs = puzzle.signs().iter();
        let signs =
            signs.map(|sign| (sign.greater.index(size) as u16, sign.less.index(size) as u16));
        Model { size, unit_cells, homes, signs: signs.collect(), boxes: shape.boxes() }
    }

    pub(super) fn unit_count(&self) -> usize {
        self.unit_cells.len() / self.size
    }

    pub(super) fn all_units(&self) -> UnitSet {
        UnitSet::MAX >> (UnitSet::BITS as usize - self.unit_count())
    }

    pub(super) fn cells(&self, unit: usize) -> impl Iterator<Item = usize> + Clone {
        self.unit_cells[unit * self.size..][..self.size].iter().map(|&cell| cell.into())
    }
}

/// The indices of `units`, lowest first.
pub(super) fn units_in(mut units: UnitSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (units != 0).then(|| units.trailing_zeros() as usize)?;
        units &= units - 1;
        Some(lowest)
    })
}
