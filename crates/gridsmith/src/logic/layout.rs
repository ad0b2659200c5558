//! Tables of which cells share a unit, built once for a puzzle.

use std::sync::OnceLock;

use crate::grid::{Cell, CellMap, CellSet, Shape, Unit};

/// A unit's index in [`Shape::units`].
pub(crate) type UnitId = usize;

/// A bit for each [`UnitId`]. The largest board has 96 units.
pub(crate) type UnitSet = u128;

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
#[derive(Debug)]
struct Homes {
    mask: UnitSet,
    count: u8,
    list: [(u8, u8); 3],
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
        let size = shape.size();
        let units: Vec<Unit> = shape.units().collect();
        let mut unit_cells = vec![Cell::at(0, 0); units.len() * size];
        let (height, width) = shape.boxes().unwrap_or((1, size));
        // The boxes and places that come before each row's, and before each column's within those.
        let above: Vec<_> =
            (0..size).map(|it| (it / height * height, it % height * width)).collect();
        let beside: Vec<_> = (0..size).map(|it| (it / width, it % width)).collect();
        let homes = CellMap::from_fn(size, |cell| {
            let (down, across) = (cell.row() - 1, cell.column() - 1);
            let block =
                (2 * size + above[down].0 + beside[across].0, above[down].1 + beside[across].1);
            let list = [(down, across), (size + across, down), block];
            let count = if shape.boxes().is_some() { 3 } else { 2 };
            let mut mask = 0;
            for &(unit, place) in &list[..count] {
                unit_cells[unit * size + place] = cell;
                mask |= 1 << unit;
            }
            Homes {
                mask,
                count: count as u8,
                list: list.map(|(unit, place)| (unit as u8, place as u8)),
            }
        });
        let (peers, crossings) = Default::default();
        let mut layout = Layout { shape, units, unit_cells, homes, peers, crossings };
        layout.crossings = [layout.box_crossings(1), layout.box_crossings(0)];
        layout
    }

    /// Where each box meets the lines that are its cells' `home`: 0 for rows, 1 for columns.
    fn box_crossings(&self, home: usize) -> Vec<Crossing> {
        let mut all: Vec<Crossing> = Vec::with_capacity(self.units.len());
        for unit in 2 * self.shape.size()..self.units.len() {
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
        let (kind, number) = match unit {
            Unit::Row(number) => (0, number),
            Unit::Column(number) => (1, number),
            Unit::Box(number) => (2, number),
        };
        kind * self.shape.size() + usize::from(number) - 1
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
        homes.list[..homes.count.into()].iter().map(|&(unit, place)| (unit.into(), place.into()))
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
        self.homes(cell).skip(2).chain(self.homes(cell).take(2))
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
