//! Many puzzles of every kind, size and level, each judged by the referee.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use gridsmith::generate::{self, Options};
use gridsmith::rating::{self, Class, Level};
use gridsmith::{Budget, Kind, Shape};
use rayon::prelude::*;

use super::referee::Referee;

/// Each shape, with its share of the puzzles in thousandths. Large boards are slow to judge, and
/// the harder levels of a small one are slow to find.
const MIX: [(Kind, usize, u64); 12] = [
    (Kind::Sudoku, 4, 350),
    (Kind::Sudoku, 6, 7),
    (Kind::Sudoku, 8, 8),
    (Kind::Sudoku, 9, 250),
    (Kind::Sudoku, 12, 4),
    (Kind::Sudoku, 16, 1),
    (Kind::Futoshiki, 4, 20),
    (Kind::Futoshiki, 5, 260),
    (Kind::Futoshiki, 6, 60),
    (Kind::Futoshiki, 7, 25),
    (Kind::Futoshiki, 8, 10),
    (Kind::Futoshiki, 9, 5),
];

/// A referee slows down as the clauses of past puzzles pile up.
const PUZZLES_PER_REFEREE: u64 = 20;

/// Judges at least `count` puzzles, and prints a table of the mean time to make one.
pub(super) fn run(count: u64, seed: u64, only: Option<Kind>) -> Result<()> {
    println!("| Milliseconds a puzzle | Puzzles | {} |", Level::ALL.map(Level::name).join(" | "));
    println!("|---|{}", "--:|".repeat(1 + Level::ALL.len()));
    let mut total = 0;
    for (kind, size, share) in MIX.into_iter().filter(|row| only.is_none_or(|kind| kind == row.0)) {
        let shape = Shape::new(kind, size)?;
        let levels = generate::levels(shape);
        let each = (count * share).div_ceil(1000 * levels.len() as u64);
        print!("| {shape} | {} |", each * levels.len() as u64);
        for level in Level::ALL {
            if levels.contains(&level) {
                let making = judge_level(shape, level, each, seed)?;
                print!(" {:.2} |", making.as_secs_f64() * 1e3 / each as f64);
                total += each;
            } else {
                print!(" |");
            }
        }
        println!();
    }
    println!("\n{total} puzzles: each unique, minimal exactly where it says so, and at its level");
    Ok(())
}

/// Returns the time spent making the puzzles.
fn judge_level(shape: Shape, level: Level, count: u64, seed: u64) -> Result<Duration> {
    let options = Options::new(shape).level(level);
    let judge_group = |group: u64| {
        let mut referee = Referee::new(shape);
        let judge = |index| {
            let start = Instant::now();
            let made = generate::puzzle(&options, seed, index, Budget::UNLIMITED)?;
            let making = start.elapsed();
            referee.judge(&made).with_context(|| made.puzzle.to_string())?;
            let class = rating::rate(&made.puzzle, Budget::UNLIMITED)?.class;
            ensure!(class == Class::Rated(level), "{} is {class}, not {level}", made.puzzle);
            Ok(making)
        };
        (group * PUZZLES_PER_REFEREE..count)
            .take(PUZZLES_PER_REFEREE as usize)
            .map(judge)
            .sum::<Result<Duration>>()
    };
    (0..count.div_ceil(PUZZLES_PER_REFEREE)).into_par_iter().map(judge_group).sum()
}
