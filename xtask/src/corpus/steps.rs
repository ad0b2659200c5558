//! Every path is complete, and no step of it goes against the solution.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use gridsmith::logic::{self, Technique};
use gridsmith::{Budget, Puzzle, search};
use rayon::prelude::*;

use super::Data;

pub(super) fn ordinary(data: &Data) -> Result<()> {
    let files = ["rated/se-natural.tsv", "rated/se-spread.tsv", "futoshiki.tsv", "other-sizes.txt"];
    files.into_iter().try_for_each(|file| paths(data, file, 1))
}

pub(super) fn hardest(data: &Data) -> Result<()> {
    // A path through one of these takes seconds, so every ninth stands for them all.
    paths(data, "rated/se-hardest.tsv", 9)
}

fn paths(data: &Data, file: &str, stride: usize) -> Result<()> {
    let rows: Vec<_> = data.rows(file, '\t')?.into_iter().step_by(stride).collect();
    let checked = rows.par_iter().map(|[line]| path(&line.parse()?).with_context(|| line.clone()));
    let paths = checked.collect::<Result<Vec<_>>>()?;
    let steps: usize = paths.iter().map(|path| path.techniques.len()).sum();
    let trials = paths.iter().filter(|path| path.techniques.contains(&Technique::Trial)).count();
    let slowest = paths.iter().map(|path| path.time).max().unwrap_or_default();
    println!(
        "  {file}: {steps} sound steps in {} paths, {trials} with a trial; the slowest took {slowest:.1?}",
        paths.len()
    );
    Ok(())
}

struct Path {
    techniques: Vec<Technique>,
    time: Duration,
}

fn path(puzzle: &Puzzle) -> Result<Path> {
    let solution = search::solve(puzzle, Budget::UNLIMITED)?.unique().context("not unique")?;
    let start = Instant::now();
    let steps = logic::explain(puzzle, Budget::UNLIMITED)?;
    let (time, mut board) = (start.elapsed(), puzzle.givens().clone());
    for step in &steps {
        let mut removed = step.eliminations().iter();
        ensure!(removed.all(|it| solution.get(it.cell) != Some(it.digit)), "unsound: {step}");
        for placed in step.placements() {
            ensure!(solution.get(placed.cell) == Some(placed.digit), "unsound: {step}");
            board.set(placed.cell, Some(placed.digit))?;
        }
    }
    ensure!(board == solution, "the path stops short");
    Ok(Path { techniques: steps.iter().map(logic::Step::technique).collect(), time })
}
