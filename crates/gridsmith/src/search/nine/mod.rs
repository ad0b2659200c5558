//! The search for plain 9×9 Sudoku: sixteen boards at once, one in each lane of a vector.
//!
//! - `vector`: the vector operations, with `portable` and `avx2` as their two backends.
//! - `boards`: the bit layout, the deductions and the choice of a guess.
//! - `lanes`: a depth-first search in each lane. An idle lane takes the next job or, when there is
//!   none, a branch of another lane's, so one hard puzzle fills the vector too.
//! - `count` and `minimize`: the jobs.
//!
//! Both backends take the same steps, so even the order of solutions is the same everywhere.
//! Building with `--cfg gridsmith_portable` leaves AVX2 out, to time the portable one.

#[cfg(all(target_arch = "x86_64", not(gridsmith_portable)))]
mod avx2;
mod boards;
mod candidates;
mod count;
mod fill;
mod lanes;
mod matching;
mod minimize;
mod portable;
#[cfg(test)]
mod tests;
mod vector;

pub(crate) use count::count;
pub use count::{count_batch, solve_batch};
pub(crate) use fill::random_grid;
pub(crate) use minimize::{Pair, Reduction, needs_every_clue, reduce};

use crate::{Budget, SolveError};

/// Searches `jobs` with the best backend that this processor has.
fn search(jobs: &mut impl lanes::Jobs, budget: Budget) -> Result<(), SolveError> {
    #[cfg(all(target_arch = "x86_64", not(gridsmith_portable)))]
    if let Some(result) = avx2::run(jobs, budget) {
        return result;
    }
    lanes::run::<portable::Portable>(jobs, budget)
}
