//! The search for plain 9×9 Sudoku: sixteen boards at once, one in each lane of a vector.
//!
//! - `vector`: the vector operations, with `portable` and `avx2` as their two backends.
//! - `boards`: the bit layout, the deductions and the choice of a guess.
//! - `lanes`: a depth-first search in each lane. An idle lane takes the next job or, when there is
//!   none, a branch of another lane's, so one hard puzzle fills the vector too.
//! - `count` and `minimize`: the jobs.
//! - `valid`: the rules check, in the same lanes.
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
mod valid;
mod vector;

pub(crate) use count::count;
pub use count::{count_batch, solve_batch};
pub(crate) use fill::random_grid;
pub(crate) use minimize::{Pair, Reduction, needs_every_clue, reduce};
pub(crate) use valid::are_valid;

use crate::{Budget, SolveError};
use vector::Kernel;

/// Runs `kernel` on the best backend that this processor has.
fn run<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(all(target_arch = "x86_64", not(gridsmith_portable)))]
    let kernel = match avx2::run(kernel) {
        Ok(output) => return output,
        Err(kernel) => kernel,
    };
    kernel.run::<portable::Portable>()
}

fn search(jobs: &mut impl lanes::Jobs, budget: Budget) -> Result<(), SolveError> {
    run(lanes::Search { jobs, budget })
}
