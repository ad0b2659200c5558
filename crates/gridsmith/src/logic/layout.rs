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
    /// Of boxes with columns, and of boxes with rows.
    crossings: [Vec<Crossing>; 2],
}

/// The units of one cell, each with the cell's place in it.
#[derive(Debug, Default)]
struct Homes {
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
        let mut unit_cells = Vec::with_capacity(units.len() * size);
        units.iter().for_each(|&unit| unit_cells.extend(shape.cells_of(unit)));
        let mut homes = CellMap::from_fn(size, |_| Homes::default());
        let mut peers = CellMap::from_fn(size, |_| CellSet::default());
        for (unit, cells) in unit_cells.chunks(size).enumerate() {
            let members: CellSet = cells.iter().copied().collect();
            for (place, &cell) in cells.iter().enumerate() {
                let homes = &mut homes[cell];
                homes.list[usize::from(homes.count)] = (unit as u8, place as u8);
                homes.count += 1;
                peers[cell] = peers[cell] | members;
            }
        }
        shape.cells().for_each(|cell| peers[cell].remove(cell));
        let crossings = Default::default();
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
        &self.peers[cell]
    }

    pub(crate) fn sees(&self, a: Cell, b: Cell) -> bool {
        self.peers[a].contains(b)
    }

    /// Every meeting of a box with a column, then of a box with a row; the box is the `unit`.
    pub(crate) fn crossings(&self) -> &[Vec<Crossing>; 2] {
        &self.crossings
    }
}
