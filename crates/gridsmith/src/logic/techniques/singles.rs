//! A digit with one place left in a unit, and a cell with one digit left.

use crate::grid::{Candidate, Cell, Unit};
use crate::logic::{Effect, Evidence, Flow, Highlights, Position, Sink, Step, Technique};

#[derive(Debug)]
enum Single {
    LastCell(Unit),
    Hidden(Unit),
    Naked(Cell),
}

pub(crate) fn full_house(position: &Position, sink: &mut Sink) -> Flow {
    let layout = position.layout();
    for unit in layout.scan_order() {
        let mut open = position.cells_at(unit, position.open(unit));
        if let (Some(cell), None) = (open.next(), open.next())
            && let Some(digit) = position.candidates(cell).single()
        {
            let (effect, single) = (
                Effect::place(Candidate::new(cell, digit)),
                Single::LastCell(layout.units()[unit]),
            );
            sink.offer(Step::new(Technique::FullHouse, 10, effect, single))?;
        }
    }
    Flow::Continue(())
}

pub(crate) fn hidden(position: &Position, sink: &mut Sink) -> Flow {
    let layout = position.layout();
    for id in layout.scan_order() {
        for (digit, places) in position.shape().digits().zip(position.places_by_digit(id)) {
            if places.is_power_of_two() {
                let (unit, cell) = (layout.units()[id], layout.cells(id)[places.ilog2() as usize]);
                let tenths = if matches!(unit, Unit::Box(_)) { 12 } else { 15 };
                let effect = Effect::place(Candidate::new(cell, digit));
                sink.offer(Step::new(
                    Technique::HiddenSingle,
                    tenths,
                    effect,
                    Single::Hidden(unit),
                ))?;
            }
        }
    }
    Flow::Continue(())
}

pub(crate) fn naked(position: &Position, sink: &mut Sink) -> Flow {
    for cell in position.shape().cells() {
        if let Some(digit) = position.candidates(cell).single() {
            let effect = Effect::place(Candidate::new(cell, digit));
            sink.offer(Step::new(Technique::NakedSingle, 23, effect, Single::Naked(cell)))?;
        }
    }
    Flow::Continue(())
}

impl Evidence for Single {
    fn describe(&self, effect: &Effect) -> String {
        let Candidate { cell, digit } = effect.placements[0];
        match self {
            Single::LastCell(unit) => {
                format!("The last empty cell of {unit} is {cell}, so it takes the missing {digit}.")
            }
            Single::Hidden(unit) => format!("In {unit}, the {digit} can only go in {cell}."),
            Single::Naked(_) => format!("The only digit that fits in {cell} is {digit}."),
        }
    }

    fn highlights(&self) -> Highlights {
        match *self {
            Single::LastCell(unit) | Single::Hidden(unit) => {
                Highlights { units: vec![unit], ..Highlights::default() }
            }
            Single::Naked(cell) => Highlights { cells: vec![cell], ..Highlights::default() },
        }
    }
}
