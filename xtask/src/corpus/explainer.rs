//! How closely the Explainer rating follows Sudoku Explainer's own.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use gridsmith::{Budget, SolveError, rating};
use rayon::prelude::*;

use super::Data;

/// The command line's default.
const TIMEOUT: Duration = Duration::from_secs(60);

/// At least `percent` of the ratings must be within `tenths` of the known ones.
struct Target {
    tenths: u32,
    percent: usize,
}

pub(super) fn ordinary(data: &Data) -> Result<()> {
    let targets = |percent| [Target { tenths: 0, percent }, Target { tenths: 2, percent: 99 }];
    let natural = agreement(data, "rated/se-natural.tsv", &targets(98));
    agreement(data, "rated/se-spread.tsv", &targets(90)).and(natural)
}

pub(super) fn hardest(data: &Data) -> Result<()> {
    agreement(data, "rated/se-hardest.tsv", &[Target { tenths: 3, percent: 90 }])
}

fn agreement(data: &Data, file: &str, targets: &[Target]) -> Result<()> {
    let rows = data.rows(file, '\t')?;
    let rated =
        rows.par_iter().map(|[line, known]| miss(line, known).with_context(|| line.clone()));
    let (misses, mut times): (Vec<u32>, Vec<Duration>) = rated.collect::<Result<_>>()?;
    times.sort_unstable();
    let slowest = times.last().with_context(|| format!("{file} is empty"))?;
    let within = |tenths| misses.iter().filter(|&&miss| miss <= tenths).count();
    let share = |tenths| {
        format!("{} ({:.2}%)", within(tenths), 100.0 * within(tenths) as f64 / rows.len() as f64)
    };
    println!(
        "  {file}: of {}, {} exact, {} within 0.2, {} within 0.3; median {:.1?}, slowest {slowest:.1?}",
        rows.len(),
        share(0),
        share(2),
        share(3),
        times[times.len() / 2],
    );
    for &Target { tenths, percent } in targets {
        let is_met = 100 * within(tenths) >= percent * rows.len();
        ensure!(is_met, "{file}: fewer than {percent}% are within 0.{tenths}");
    }
    Ok(())
}

/// How many tenths the rating is off by, and the time that it took.
fn miss(line: &str, known: &str) -> Result<(u32, Duration)> {
    let known = (known.parse::<f64>()? * 10.0).round() as u32;
    let start = Instant::now();
    let is_late = || start.elapsed() > TIMEOUT;
    match rating::explainer(&line.parse()?, Budget::until(&is_late)) {
        Err(SolveError::Stopped) => anyhow::bail!("not rated within {TIMEOUT:?}"),
        rated => Ok((rated?.context("not unique")?.tenths().abs_diff(known), start.elapsed())),
    }
}
