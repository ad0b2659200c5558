//! Generates a batch of puzzles, rates each within a time limit, and lists them easiest first.

use std::error::Error;
use std::time::{Duration, Instant};

use gridsmith::generate::{self, Options, Symmetry};
use gridsmith::{Budget, Shape, rating};

fn main() -> Result<(), Box<dyn Error>> {
    let deadline = Instant::now() + Duration::from_secs(60);
    let out_of_time = || Instant::now() > deadline;
    let budget = Budget::until(&out_of_time);

    let (options, seed) = (Options::new(Shape::CLASSIC).symmetry(Symmetry::Rotational), 2026);
    let mut batch = Vec::new();
    for index in 0..10 {
        let puzzle = generate::puzzle(&options, seed, index, budget)?.puzzle;
        batch.push((rating::rate(&puzzle, budget)?, puzzle));
    }
    batch.sort_by_key(|(rating, _)| rating.score);
    for (rating, puzzle) in batch {
        println!("{puzzle}  {:<11} {:>4}", rating.class, rating.score);
    }
    Ok(())
}
