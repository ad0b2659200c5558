//! Minimal 9×9 Sudoku, made many at a time because the 9×9 search is fastest that way.

use std::collections::VecDeque;

use super::Symmetry;
use super::draft::Draft;
use crate::grid::{Cell, Classic};
use crate::random::{self, Random};
use crate::search::nine::{self, Pair, Reduction};
use crate::{Budget, SolveError};

/// The drafts for one puzzle. They depend on the seed alone, not on how many are made ahead.
#[derive(Debug)]
pub(super) struct Stock {
    random: Random,
    ready: VecDeque<Reduction>,
    made: usize,
}

impl Stock {
    pub(super) fn new(random: Random) -> Stock {
        Stock { random, ready: VecDeque::new(), made: 0 }
    }

    /// The next draft, or `None` if its symmetry keeps it from being minimal.
    pub(super) fn next(
        &mut self,
        symmetry: Symmetry,
        budget: Budget,
    ) -> Result<Option<Draft>, SolveError> {
        if self.ready.is_empty() {
            // The more drafts have failed, the more are likely to be needed.
            let count = (8 * self.made).clamp(1, 48);
            Stock::fill(&mut [self], count, symmetry);
        }
        let reduction = self.ready.pop_front().expect("the stock has been filled");
        let puzzle = reduction.puzzle();
        let is_minimal = symmetry == Symmetry::None || nine::needs_every_clue(&puzzle, budget)?;
        Ok(is_minimal.then(|| Draft::finished((&puzzle).into(), reduction.start().into())))
    }

    /// Adds `count` drafts to each of `stocks`, at some 20 µs each.
    pub(super) fn fill(stocks: &mut [&mut Stock], count: usize, symmetry: Symmetry) {
        let pairs = pairs(symmetry);
        let mut reductions = Vec::with_capacity(stocks.len() * count);
        for stock in stocks.iter_mut() {
            for _ in 0..count {
                let mut order = pairs.clone();
                random::shuffle(&mut stock.random, &mut order);
                reductions.push(Reduction::new(&nine::random_grid(&mut stock.random), order));
            }
        }
        nine::reduce(&mut reductions, Budget::UNLIMITED).expect("nothing stops it");
        let mut reductions = reductions.into_iter();
        for stock in stocks {
            stock.ready.extend(reductions.by_ref().take(count));
            stock.made += count;
        }
    }
}

/// `puzzle`, which has one solution, without the givens that it can spare in reading order.
pub(super) fn minimize(puzzle: &Classic, budget: Budget) -> Result<Classic, SolveError> {
    let mut reduction = [Reduction::new(puzzle, pairs(Symmetry::None))];
    nine::reduce(&mut reduction, budget)?;
    Ok(reduction[0].puzzle())
}

/// Each cell with its image, once.
fn pairs(symmetry: Symmetry) -> Vec<Pair> {
    let pair = |cell| [cell, symmetry.image(cell, 9)].map(|cell| cell.index(9) as u8);
    Cell::all(9).map(pair).filter(|[cell, image]| cell <= image).collect()
}

#[cfg(test)]
mod tests {
    use crate::generate::{self, Batch, Options, Symmetry};
    use crate::{Budget, Shape};

    #[test]
    fn a_batch_has_the_puzzles_that_are_made_one_by_one() {
        let plain = Options::new(Shape::CLASSIC);
        let mirrored = plain.clone().symmetry(Symmetry::Mirror).extra_clues(2);
        for (options, indices) in [(plain, 5..25), (mirrored, 0..2)] {
            let mut batch = Batch::new(&options, 1, indices.clone());
            for index in indices {
                let alone = generate::puzzle(&options, 1, index, Budget::UNLIMITED).unwrap();
                assert_eq!(batch.next_puzzle(Budget::UNLIMITED), Some(Ok(alone)));
            }
            assert_eq!(batch.next_puzzle(Budget::UNLIMITED), None);
        }
    }
}
