//! Units in which a digit has just two places: the strong links of single-digit patterns.

use crate::grid::{Cell, Digit, Unit};
use crate::logic::Position;

#[derive(Debug, Clone, Copy)]
pub(super) struct Conjugates {
    pub(super) unit: Unit,
    pub(super) cells: [Cell; 2],
}

impl Conjugates {
    /// In the rows, the columns, then the boxes.
    pub(super) fn of(position: &Position, digit: Digit) -> Vec<Conjugates> {
        let units = position.layout().units().iter().enumerate();
        let pairs = units.filter_map(|(id, &unit)| {
            let mut cells = position.cells_at(id, position.places(id, digit));
            let pair = Conjugates { unit, cells: [cells.next()?, cells.next()?] };
            cells.next().is_none().then_some(pair)
        });
        pairs.collect()
    }

    pub(super) fn both_ways(self) -> [[Cell; 2]; 2] {
        [self.cells, [self.cells[1], self.cells[0]]]
    }
}
