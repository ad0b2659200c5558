//! Bounds along a run of two or more signs that point the same way.

use std::cmp::Reverse;
use std::iter::successors;

use crate::grid::{Candidate, Cell, CellMap, Sign};
use crate::logic::{Effect, Evidence, Flow, Highlights, Position, Side, Sink, Step, Technique};

/// The cells from the greatest to the least.
#[derive(Debug)]
struct Run(Vec<Cell>);

pub(crate) fn find(position: &Position, sink: &mut Sink) -> Flow {
    if !super::sign_bounds::is_open(position) {
        return Flow::Continue(());
    }
    let mut runs: Vec<Vec<Cell>> =
        Side::BOTH.into_iter().flat_map(|side| runs_from(position, side)).collect();
    runs.sort_unstable_by(|a, b| (Reverse(a.len()), a).cmp(&(Reverse(b.len()), b)));
    runs.dedup();
    for run in runs.into_iter().map(Run) {
        let lost = Side::BOTH.into_iter().flat_map(|side| run.squeeze(position, side));
        sink.offer(Step::new(Technique::SignRun, Effect::eliminate(lost), run))?;
    }
    Flow::Continue(())
}

/// The runs along which a bound from `side` travels across more than one sign.
fn runs_from(position: &Position, side: Side) -> Vec<Vec<Cell>> {
    let size = position.shape().size();
    let mut left = CellMap::from_fn(size, |cell| position.possible(cell));
    let mut pushed_by = CellMap::from_fn(size, |_| None);
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (from, to) in position.signs().iter().map(|&sign| side.ends(sign)) {
            let kept = left[to] - side.rules_out(left[from]);
            if kept != left[to] {
                (left[to], pushed_by[to], changed) = (kept, Some(from), true);
            }
        }
    }
    let is_last = |cell| !pushed_by.values().contains(&Some(cell));
    let back_from = |cell| successors(Some(cell), |&cell| pushed_by[cell]).take(size);
    let lasts =
        position.shape().cells().filter(|&cell| back_from(cell).count() > 2 && is_last(cell));
    let run_to = |cell| {
        let mut run: Vec<Cell> = back_from(cell).collect();
        if side == Side::Above {
            run.reverse();
        }
        run
    };
    lasts.map(run_to).collect()
}

impl Run {
    fn signs(&self) -> impl DoubleEndedIterator<Item = Sign> {
        self.0.windows(2).map(|pair| Sign::new(pair[0], pair[1]))
    }

    /// The candidates that are lost as the bound from `side` travels along the run.
    fn squeeze(&self, position: &Position, side: Side) -> Vec<Candidate> {
        let mut cells = self.0.clone();
        if side == Side::Below {
            cells.reverse();
        }
        let (mut lost, mut left) = (Vec::new(), position.possible(cells[0]));
        for &cell in &cells[1..] {
            let out = side.rules_out(left);
            lost.extend(position.candidates_in(cell, out));
            left = position.possible(cell) - out;
        }
        lost
    }
}

impl Evidence for Run {
    fn describe(&self, effect: &Effect) -> String {
        let cells: Vec<String> = self.0.iter().map(Cell::to_string).collect();
        format!(
            "In the run {}, each cell must leave room for the greater digits before it and the \
             lesser ones after it. So {}.",
            cells.join(" > "),
            effect
        )
    }

    fn highlights(&self) -> Highlights {
        Highlights { cells: self.0.clone(), signs: self.signs().collect(), ..Highlights::default() }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::SignRun;
    use crate::logic::fixtures::{concludes, misses};

    #[test]
    fn the_signs_point_the_same_way() {
        let effect = "r1c1 cannot be 1 or 2, r1c2 cannot be 1 or 5, and r2c2 cannot be 4 or 5";
        concludes(SignRun, "latin5 r1c1>r1c2 r1c2>r2c2", effect);
        misses(SignRun, "latin5 r1c1>r1c2 r2c2>r1c2");
        misses(SignRun, "latin5 r1c1>r1c2 r1c2>r2c2 r1c1=345 r1c2=234");
    }
}
