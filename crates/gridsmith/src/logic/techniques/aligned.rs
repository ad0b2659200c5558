//! Aligned exclusion: two or three cells cannot take between them all the digits of a cell that
//! sees them all.

use super::tight::at_most;
use crate::grid::{Candidate, Cell, DigitSet};
use crate::logic::{Effect, Evidence, Flow, Highlights, Position, Sink, Step, Technique};
use crate::words::list;

/// An empty cell.
#[derive(Debug, Clone, Copy)]
struct Spot {
    cell: Cell,
    digits: DigitSet,
    /// A bit for each of its units.
    units: u128,
}

impl Spot {
    fn sees(&self, other: &Spot) -> bool {
        self.units & other.units != 0 && self.cell != other.cell
    }
}

#[derive(Debug)]
struct Exclusion {
    bases: Vec<Spot>,
    /// The cells that see every base, and have no more digits than there are bases.
    watchers: Vec<Spot>,
}

pub(crate) fn find<const SIZE: usize>(position: &Position, sink: &mut Sink) -> Flow {
    let spot = |cell| {
        let units = position.layout().homes(cell).fold(0, |all, (unit, _)| all | 1 << unit);
        Spot { cell, digits: position.candidates(cell), units }
    };
    let mut spots = Vec::with_capacity(position.empty_count());
    spots.extend(
        position.shape().cells().filter(|&it| position.candidates(it).has_several()).map(spot),
    );
    let is_small = |spot: &Spot| at_most(spot.digits.bits(), SIZE);
    let small: Vec<usize> = (0..spots.len()).filter(|&it| is_small(&spots[it])).collect();
    let (mut near, mut views) = (Vec::new(), vec![0u128; spots.len()]);
    let mut exclusion = Exclusion { bases: Vec::new(), watchers: Vec::new() };
    for (last, &anchor) in spots.iter().enumerate() {
        sink.poll()?;
        near.clear();
        near.extend(small.iter().map(|&it| spots[it]).filter(|spot| spot.sees(&anchor)));
        if near.len() < 2 {
            continue;
        }
        // Which of the small cells near the anchor each cell sees. No cell has 128 peers.
        let reach = if SIZE == 2 { last } else { spots.len() };
        for (view, spot) in views.iter_mut().zip(&spots[..reach]) {
            *view = near.iter().rev().fold(0, |view, it| view << 1 | u128::from(it.sees(spot)));
        }
        for first in (0..last).filter(|&first| has_two(views[first])) {
            let mut consider = |bases: &[Spot], view| match exclusion.load(bases, &near, view) {
                true => exclusion.offer(sink),
                false => Flow::Continue(()),
            };
            if SIZE == 2 {
                consider(&[spots[first], anchor], views[first])?;
                continue;
            }
            for &third in small.iter().filter(|&&third| third != first && third != last) {
                let view = views[first] & views[third];
                if has_two(view) && (spots[third].sees(&anchor) || spots[third].sees(&spots[first]))
                {
                    consider(&[spots[first], anchor, spots[third]], view)?;
                }
            }
        }
    }
    Flow::Continue(())
}

fn has_two(mask: u128) -> bool {
    mask & mask.wrapping_sub(1) != 0
}

impl Exclusion {
    /// Takes as watchers those of `near` that `view` names and that the bases could empty. False
    /// unless they reach across units, since within one they show no more than a subset does.
    fn load(&mut self, bases: &[Spot], near: &[Spot], mut view: u128) -> bool {
        let digits = bases.iter().fold(DigitSet::EMPTY, |all, base| all | base.digits);
        let mut shared = bases.iter().fold(u128::MAX, |all, base| all & base.units);
        self.watchers.clear();
        while view != 0 {
            let watcher = near[view.trailing_zeros() as usize];
            view &= view - 1;
            if (watcher.digits - digits).is_empty() {
                shared &= watcher.units;
                self.watchers.push(watcher);
            }
        }
        self.bases.clear();
        let is_promising = shared == 0 && !self.watchers.is_empty();
        if is_promising {
            self.bases.extend(bases);
        }
        is_promising
    }

    fn offer(&self, sink: &mut Sink) -> Flow {
        let mut possible = [DigitSet::EMPTY; 3];
        self.fill(&mut [DigitSet::EMPTY; 3], 0, &mut possible);
        if self.bases.iter().zip(possible).all(|(base, possible)| base.digits == possible) {
            return Flow::Continue(());
        }
        let victims = self.bases.iter().zip(possible).flat_map(|(base, possible)| {
            (base.digits - possible).iter().map(|digit| Candidate::new(base.cell, digit))
        });
        let (technique, tenths) = match self.bases.len() {
            2 => (Technique::AlignedPairExclusion, 62),
            _ => (Technique::AlignedTripleExclusion, 75),
        };
        let evidence = Exclusion { bases: self.bases.clone(), watchers: self.watchers.clone() };
        sink.offer(Step::new(technique, tenths, Effect::eliminate(victims), evidence))
    }

    /// Tries every way to fill the bases from `next` on, and adds those that work to `possible`.
    fn fill(&self, chosen: &mut [DigitSet; 3], next: usize, possible: &mut [DigitSet; 3]) {
        let base = &self.bases[next];
        let (mut options, mut used) = (base.digits, DigitSet::EMPTY);
        for (earlier, &digit) in self.bases[..next].iter().zip(&*chosen) {
            used |= digit;
            options -= if earlier.sees(base) { digit } else { DigitSet::EMPTY };
        }
        for left in self.watchers.iter().map(|watcher| watcher.digits - used) {
            options -= if left.has_several() { DigitSet::EMPTY } else { left };
        }
        if next + 1 < self.bases.len() {
            for digit in options {
                chosen[next] = DigitSet::only(digit);
                self.fill(chosen, next + 1, possible);
            }
        } else if !options.is_empty() {
            chosen[next] = options;
            possible.iter_mut().zip(*chosen).for_each(|(all, digits)| *all |= digits);
        }
    }
}

impl Evidence for Exclusion {
    fn describe(&self, effect: &Effect) -> String {
        let bases = list(self.bases.iter().map(|base| base.cell), "and");
        let watchers =
            self.watchers.iter().map(|it| format!("{} ({})", it.cell, list(it.digits, "or")));
        let victims = effect.eliminations.iter().map(|it| format!("{} in {}", it.digit, it.cell));
        format!(
            "{bases} {} see {}, and must leave each a digit. No way to fill them that has {} does \
             that, so {effect}.",
            if self.bases.len() == 2 { "both" } else { "all" },
            list(watchers, "and"),
            list(victims, "or"),
        )
    }

    fn highlights(&self) -> Highlights {
        let candidates = |spots: &[Spot]| {
            let of =
                |&Spot { cell, digits, .. }| digits.iter().map(move |it| Candidate::new(cell, it));
            spots.iter().flat_map(of).collect()
        };
        Highlights {
            cells: self.bases.iter().map(|base| base.cell).collect(),
            candidates: candidates(&self.bases),
            contrasts: candidates(&self.watchers),
            ..Highlights::default()
        }
    }
}
