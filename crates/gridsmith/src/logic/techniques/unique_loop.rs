//! Unique rectangles and loops: cells around which two digits could be swapped.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::deadly::{Deadly, Escape, Trap, Way};
use super::tight::completions;
use crate::grid::{Cell, DigitSet};
use crate::logic::layout::UnitId;
use crate::logic::wording::digits_of;
use crate::logic::{Effect, Flow, Position, Sink, Step, Technique};

/// The largest subset that the extras of a loop are tried in.
const LARGEST_SUBSET: usize = 4;

pub(crate) fn rectangle(position: &Position, sink: &mut Sink) -> Flow {
    find(position, 4..=4, Technique::UniqueRectangle, sink)
}

pub(crate) fn longer(position: &Position, sink: &mut Sink) -> Flow {
    find(position, 6..=usize::MAX, Technique::UniqueLoop, sink)
}

fn find(
    position: &Position,
    lengths: RangeInclusive<usize>,
    technique: Technique,
    sink: &mut Sink,
) -> Flow {
    if !position.may_assume_unique {
        return Flow::Continue(());
    }
    let mut steps = Vec::new();
    for (cells, pair) in loops(position, lengths, sink)? {
        let base = [45, 46, 47].get(cells.len() / 2 - 2).copied().unwrap_or(50);
        let deadly = Arc::new(trap(position, cells, pair));
        ways(position, &deadly, pair, |way, effect| {
            let (extra, kind) = match &way {
                Way::OneCell => (0, 1),
                Way::OneDigit => (0, 2),
                Way::Naked(_, others, _) => (others.len(), 3),
                Way::Hidden(_, others, _) => (others.len() - 1, 3),
                Way::Locked(..) => (0, 4),
            };
            if !effect.is_empty() {
                let escape = Escape { deadly: Arc::clone(&deadly), way };
                steps.push((kind, Step::new(technique, base + extra as u8, effect, escape)));
            }
            sink.poll()
        })?;
    }
    steps.sort_by_key(|(kind, step)| (step.difficulty(), *kind));
    steps.into_iter().try_for_each(|(_, step)| sink.offer(step))
}

fn trap(position: &Position, cells: Vec<Cell>, pair: DigitSet) -> Deadly {
    let all =
        cells.iter().flat_map(|&cell| position.candidates_in(cell, position.candidates(cell)));
    let (body, mut extras): (Vec<_>, Vec<_>) = all.partition(|it| pair.contains(it.digit));
    extras.sort_unstable();
    Deadly { trap: Trap::Loop(cells, pair), body, extras }
}

fn ways(
    position: &Position,
    deadly: &Deadly,
    pair: DigitSet,
    mut visit: impl FnMut(Way, Effect) -> Flow,
) -> Flow {
    let (exits, extras) = (deadly.exits(), digits_of(&deadly.extras));
    if let Some((way, effect)) = deadly.simple_way(position) {
        visit(way, effect)?;
    } else {
        for size in 2..=LARGEST_SUBSET {
            for home in position.layout().shared_units(&exits) {
                let room = position.open(home.0).count_ones() as usize;
                if 2 * size <= room {
                    deadly.naked_ways(position, home, size, &mut visit)?;
                }
                if 2 * size < room {
                    hidden_ways(position, home, [pair, extras], size, &mut visit)?;
                }
            }
        }
    }
    let mut locked = pair.iter().filter_map(|digit| deadly.locked_way(position, digit));
    locked.try_for_each(|(way, effect)| visit(way, effect))
}

/// Every hidden subset of `size` that holds the `pair`, and none of the `extras`, in `unit`.
fn hidden_ways(
    position: &Position,
    (unit, exits): (UnitId, u32),
    [pair, extras]: [DigitSet; 2],
    size: usize,
    mut visit: impl FnMut(Way, Effect) -> Flow,
) -> Flow {
    if pair.iter().any(|digit| position.places(unit, digit) == 0) {
        return Flow::Continue(());
    }
    let either_exit = exits & exits.wrapping_neg();
    let seed =
        pair.iter().fold(either_exit, |all, digit| all | position.places(unit, digit) & !exits);
    let places_of =
        |digit| if (pair | extras).contains(digit) { 0 } else { position.places(unit, digit) };
    completions(seed, position.shape().digits().map(places_of), size - 2, size, |digits, places| {
        let (digits, places) = (pair | DigitSet::from_bits(digits), places & !exits);
        let victims = position.candidates_at(unit, places, DigitSet::from_bits(!digits.bits()));
        let partners = position.cells_at(unit, places).collect();
        visit(
            Way::Hidden(position.layout().units()[unit], partners, digits),
            Effect::eliminate(victims),
        )
    })
}

/// The loops that have extras in no more than two cells, or else of only one digit.
fn loops(
    position: &Position,
    lengths: RangeInclusive<usize>,
    sink: &Sink,
) -> std::ops::ControlFlow<(), Vec<(Vec<Cell>, DigitSet)>> {
    let starts = position.cells_with(2).map(|cell| (cell, position.candidates(cell)));
    let starts: Vec<(Cell, DigitSet)> = starts.collect();
    let mut walk = Walk {
        position,
        sink,
        lengths,
        pair: DigitSet::EMPTY,
        path: Vec::new(),
        found: Vec::new(),
    };
    for (index, &(start, pair)) in starts.iter().enumerate() {
        let has_twin = starts[index + 1..].iter().any(|other| other.1 == pair);
        walk.pair = pair;
        let state = State {
            units: [0; 2],
            extras: DigitSet::EMPTY,
            free_cells: if has_twin { 2 } else { 0 },
        };
        walk.enter(start, None, state)?;
    }
    std::ops::ControlFlow::Continue(walk.found)
}

/// A search for loops that start at their first cell without extras.
struct Walk<'a> {
    position: &'a Position,
    sink: &'a Sink<'a>,
    lengths: RangeInclusive<usize>,
    pair: DigitSet,
    path: Vec<Cell>,
    found: Vec<(Vec<Cell>, DigitSet)>,
}

#[derive(Clone, Copy)]
struct State {
    /// The units of the even cells and of the odd. A loop has one of each in every unit it meets.
    units: [u128; 2],
    extras: DigitSet,
    /// How many more cells may have whatever extras they like.
    free_cells: u8,
}

impl Walk<'_> {
    fn enter(&mut self, cell: Cell, through: Option<UnitId>, mut state: State) -> Flow {
        let (position, layout) = (self.position, self.position.layout());
        let extras = position.candidates(cell) - self.pair;
        if !extras.is_empty() {
            state.extras |= extras;
            if state.free_cells == 0 && state.extras.has_several() {
                return Flow::Continue(());
            }
            state.free_cells = state.free_cells.saturating_sub(1);
        } else if self.path.first().is_some_and(|&start| cell < start) {
            return Flow::Continue(());
        }
        let homes = layout.homes(cell).fold(0, |all, (unit, _)| all | 1 << unit);
        let side = self.path.len() % 2;
        if state.units[side] & homes != 0 || self.path.contains(&cell) || !self.may_swap(cell) {
            return Flow::Continue(());
        }
        state.units[side] |= homes;
        self.path.push(cell);
        if state.units[0] == state.units[1] {
            self.close(state);
        } else if self.path.len() < *self.lengths.end() {
            if self.path.len() > 4 {
                self.sink.poll()?;
            }
            for (unit, place) in layout.box_then_lines(cell) {
                if Some(unit) != through && state.units[1 - side] >> unit & 1 == 0 {
                    let places =
                        self.pair.iter().fold(0, |all, it| all | position.places(unit, it));
                    for next in position.cells_at(unit, places & !(1 << place)) {
                        self.enter(next, Some(unit), state)?;
                    }
                }
            }
        }
        self.path.pop();
        Flow::Continue(())
    }

    fn may_swap(&self, cell: Cell) -> bool {
        self.pair.iter().all(|digit| self.position.swap_is_allowed(cell, digit))
            && !self.position.touches_sign(cell)
    }

    fn close(&mut self, state: State) {
        let Walk { path, pair, found, .. } = self;
        let is_known = |(cells, digits): &(Vec<Cell>, DigitSet)| {
            digits == pair && cells.len() == path.len() && cells.iter().all(|it| path.contains(it))
        };
        if self.lengths.contains(&path.len())
            && !state.extras.is_empty()
            && !found.iter().any(is_known)
        {
            found.push((path.clone(), *pair));
        }
    }
}
