//! Tables of which cells share a unit, built once for a puzzle.

use std::ops::Range;
use std::sync::OnceLock;

use crate::grid::{Cell, CellMap, CellSet, MOST_HOMES, Shape, Unit, UnitSet};

/// A unit's index in [`Shape::units`].
pub(crate) type UnitId = usize;

/// Where a cell's row, column and box come in [`Layout::homes`].
pub(crate) const ROW: usize = 0;
pub(crate) const COLUMN: usize = 1;
pub(crate) const BOX: usize = 2;

#[derive(Debug)]
pub(crate) struct Layout {
    shape: Shape,
    units: Vec<Unit>,
    /// The cells of each unit, one unit after another.
    unit_cells: Vec<Cell>,
    homes: CellMap<Homes>,
    /// Built when first needed, which most puzzles never come to.
    peers: OnceLock<CellMap<CellSet>>,
    /// Of boxes with columns, and of boxes with rows.
    crossings: [Vec<Crossing>; 2],
}

/// The units of one cell, each with the cell's place in it.
#[derive(Debug, Default)]
struct Homes {
    mask: UnitSet,
    count: u8,
    list: [(u8, u8); MOST_HOMES],
}

impl Homes {
    fn add(&mut self, unit: UnitId, place: usize) {
        self.list[usize::from(self.count)] = (unit as u8, place as u8);
        self.count += 1;
        self.mask |= 1 << unit;
    }
}

/// The cells that two units share, as a mask of places in each.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Crossing {
    pub(crate) unit: UnitId,
    pub(crate) places: u32,
    pub(crate) other: UnitId,
    pub(crate) other_places: u32,
}

impl Crossing {
    pub(crate) fn reversed(self) -> Crossing {
        let Crossing { unit, places, other, other_places } = self;
        Crossing { unit: other, places: other_places, other: unit, other_places: places }
    }
}

impl Layout {
    pub(crate) fn new(shape: Shape) -> Layout {
        let units: Vec<Unit> = shape.units().collect();
        let mut unit_cells = Vec::with_capacity(units.len() * shape.size());
        let mut homes = CellMap::from_fn(shape.size(), |_| Homes::default());
        for (id, &unit) in units.iter().enumerate() {
            for (place, cell) in shape.cells_of(unit).enumerate() {
                unit_cells.push(cell);
                homes[cell].add(id, place);
            }
        }
        let (peers, crossings) = Default::default();
        let mut layout = Layout { shape, units, unit_cells, homes, peers, crossings };
        layout.crossings = [layout.box_crossings(COLUMN), layout.box_crossings(ROW)];
        layout
    }

    /// Where each box meets the lines that are its cells' `home`: [`ROW`] or [`COLUMN`].
    fn box_crossings(&self, home: usize) -> Vec<Crossing> {
        let mut all: Vec<Crossing> = Vec::with_capacity(self.units.len());
        for unit in self.boxes() {
            let first = all.len();
            for (place, &cell) in self.cells(unit).iter().enumerate() {
                let (line, line_place) = self.homes[cell].list[home];
                // A box meets its lines in rising order, starting with that of its first cell.
                let index = all.get(first).map_or(0, |lowest| usize::from(line) - lowest.other);
                if first + index == all.len() {
                    all.push(Crossing { unit, places: 0, other: line.into(), other_places: 0 });
                }
                all[first + index].places |= 1 << place;
                all[first + index].other_places |= 1 << line_place;
            }
        }
        all
    }

    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    /// Indexed by [`UnitId`].
    pub(crate) fn units(&self) -> &[Unit] {
        &self.units
    }

    pub(crate) fn id(&self, unit: Unit) -> UnitId {
        self.shape.unit_index(unit)
    }

    pub(crate) fn boxes(&self) -> Range<UnitId> {
        2 * self.shape.size()..self.units.len().min(3 * self.shape.size())
    }

    /// The boxes, the columns, then the rows: the order in which Sudoku Explainer breaks ties.
    pub(crate) fn scan_order(&self) -> impl Iterator<Item = UnitId> + Clone + use<> {
        let size = self.shape.size();
        self.boxes().chain(size..2 * size).chain(0..size)
    }

    /// Indexed by place.
    pub(crate) fn cells(&self, unit: UnitId) -> &[Cell] {
        &self.unit_cells[unit * self.shape.size()..][..self.shape.size()]
    }

    /// The row, column and box of `cell`, each with the cell's place in it.
    pub(crate) fn homes(&self, cell: Cell) -> impl Iterator<Item = (UnitId, usize)> + Clone {
        let homes = &self.homes[cell];
        homes.list[..homes.count.into()].iter().map(|&(unit, place)| (unit.into(), place.into()))
    }

    /// The [`ROW`], [`COLUMN`] or [`BOX`] of `cell`, on a board that has such units.
    pub(crate) fn home(&self, cell: Cell, kind: usize) -> UnitId {
        self.homes[cell].list[kind].0.into()
    }

    pub(crate) fn home_set(&self, cell: Cell) -> UnitSet {
        self.homes[cell].mask
    }

    /// The mask of the places that those of `cells` that lie in `unit` have there.
    pub(crate) fn places_of(&self, unit: UnitId, cells: impl IntoIterator<Item = Cell>) -> u32 {
        let homes = cells.into_iter().flat_map(|cell| self.homes(cell));
        homes.filter(|home| home.0 == unit).fold(0, |places, home| places | 1 << home.1)
    }

    /// The box, row and column of `cell`: the order in which Sudoku Explainer follows links.
    pub(crate) fn box_then_lines(&self, cell: Cell) -> impl Iterator<Item = (UnitId, usize)> {
        self.homes(cell).skip(BOX).chain(self.homes(cell).take(BOX))
    }

    /// The units that hold all of `cells`, each with a mask of their places in it.
    pub(crate) fn shared_units(&self, cells: &[Cell]) -> impl Iterator<Item = (UnitId, u32)> {
        let units = cells.iter().take(1).flat_map(|&first| self.box_then_lines(first));
        let masks = units.map(|(unit, _)| (unit, self.places_of(unit, cells.iter().copied())));
        masks.filter(|(_, places)| places.count_ones() as usize == cells.len())
    }

    /// The other cells that share a unit with `cell`.
    pub(crate) fn peers(&self, cell: Cell) -> &CellSet {
        let peers = self.peers.get_or_init(|| {
            let units = self.unit_cells.chunks(self.shape.size());
            let units: Vec<CellSet> = units.map(|cells| cells.iter().copied().collect()).collect();
            CellMap::from_fn(self.shape.size(), |cell| {
                let mut peers =
                    self.homes(cell).fold(CellSet::default(), |all, it| all | units[it.0]);
                peers.remove(cell);
                peers
            })
        });
        &peers[cell]
    }

    pub(crate) fn sees(&self, a: Cell, b: Cell) -> bool {
        a != b && self.home_set(a) & self.home_set(b) != 0
    }

    /// Every meeting of a box with a column, then of a box with a row; the box is the `unit`.
    pub(crate) fn crossings(&self) -> &[Vec<Crossing>; 2] {
        &self.crossings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_agree_with_the_shape() {
        let boxed =
            [(1, 1), (1, 4), (2, 3), (3, 2), (3, 3), (4, 8)].map(|(h, w)| Shape::with_boxes(h, w));
        for shape in boxed.into_iter().chain([Shape::futoshiki(5)]).map(Result::unwrap) {
            let layout = Layout::new(shape);
            for unit in shape.units() {
                assert!(shape.cells_of(unit).eq(layout.cells(layout.id(unit)).iter().copied()));
            }
            for crossing in layout.crossings().iter().flatten().flat_map(|&it| [it, it.reversed()])
            {
                let others = layout.cells(crossing.other).iter().copied();
                assert_eq!(layout.places_of(crossing.unit, others), crossing.places, "{shape}");
            }
        }
    }
}
