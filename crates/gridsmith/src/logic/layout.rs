//! Tables of which cells share a unit, built once for a puzzle.

use crate::grid::{Cell, CellMap, CellSet, Shape, Unit};

/// A unit's index in [`Shape::units`].
pub(crate) type UnitId = usize;

#[derive(Debug)]
pub(crate) struct Layout {
    shape: Shape,
    units: Vec<Unit>,
    /// The cells of each unit, one unit after another.
    unit_cells: Vec<Cell>,
    homes: CellMap<Homes>,
    peers: CellMap<CellSet>,
}

/// The units of one cell, each with the cell's place in it.
#[derive(Debug, Default)]
struct Homes {
    count: usize,
    list: [(u8, u8); 3],
}

impl Layout {
    pub(crate) fn new(shape: Shape) -> Layout {
        let units: Vec<Unit> = shape.units().collect();
        let unit_cells: Vec<Cell> = units.iter().flat_map(|&unit| shape.cells_of(unit)).collect();
        let mut homes = CellMap::from_fn(shape.size(), |_| Homes::default());
        let mut peers = CellMap::from_fn(shape.size(), |_| CellSet::default());
        for (unit, cells) in unit_cells.chunks(shape.size()).enumerate() {
            let members: CellSet = cells.iter().copied().collect();
            for (place, &cell) in cells.iter().enumerate() {
                let homes = &mut homes[cell];
                homes.list[homes.count] = (unit as u8, place as u8);
                homes.count += 1;
                peers[cell] = peers[cell] | members;
                peers[cell].remove(cell);
            }
        }
        Layout { shape, units, unit_cells, homes, peers }
    }

    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    /// Indexed by [`UnitId`].
    pub(crate) fn units(&self) -> &[Unit] {
        &self.units
    }

    /// The boxes, the columns, then the rows: the order in which Sudoku Explainer breaks ties.
    pub(crate) fn scan_order(&self) -> impl Iterator<Item = UnitId> + Clone + use<> {
        let size = self.shape.size();
        (2 * size..self.units.len()).chain(size..2 * size).chain(0..size)
    }

    /// Indexed by place.
    pub(crate) fn cells(&self, unit: UnitId) -> &[Cell] {
        &self.unit_cells[unit * self.shape.size()..][..self.shape.size()]
    }

    /// The row, column and box of `cell`, each with the cell's place in it.
    pub(crate) fn homes(&self, cell: Cell) -> impl Iterator<Item = (UnitId, usize)> + Clone {
        let homes = &self.homes[cell];
        homes.list[..homes.count].iter().map(|&(unit, place)| (unit.into(), place.into()))
    }

    /// The other cells that share a unit with `cell`.
    pub(crate) fn peers(&self, cell: Cell) -> &CellSet {
        &self.peers[cell]
    }

    pub(crate) fn sees(&self, a: Cell, b: Cell) -> bool {
        self.peers[a].contains(b)
    }
}
