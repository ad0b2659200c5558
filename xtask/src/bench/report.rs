//! The table of results, in Markdown.

use super::Entrant;
use super::contests::Contest;
use super::process::Usage;

pub(super) fn heading() {
    println!("| {:33} | Puzzles  | {:22} | A puzzle  | Ratio   | Peak memory |", "Job", "Program");
    println!("|{:-<35}|{:->10}|{:-<24}|{:->11}|{:->9}|{:->13}|", "", ":", "", ":", ":", ":");
}

/// The ratio is each entrant's time over the first's: the median of the ratios, run by run.
pub(super) fn rows(contest: &Contest, entrants: &[Entrant], by_cpu_time: bool) {
    let time = |run: &Usage| if by_cpu_time { run.cpu_seconds } else { run.elapsed_seconds };
    for (place, Entrant { name, runs, .. }) in entrants.iter().enumerate() {
        let each = duration(median(runs.iter().map(time)) / contest.count as f64);
        let megabytes = runs.iter().map(|run| run.peak_bytes / 1e6).fold(0.0, f64::max);
        let ratio = median(runs.iter().zip(&entrants[0].runs).map(|(a, b)| time(a) / time(b)));
        let (job, count, ratio) = match place {
            0 => (contest.name.as_str(), contest.count.to_string(), String::new()),
            _ => ("", String::new(), format!("{ratio:.2}×")),
        };
        println!(
            "| {job:33} | {count:>8} | {name:22} | {each:>9} | {ratio:>7} | {megabytes:>8.1} MB |"
        );
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.0} ns", seconds * 1e9),
        ..1e-3 => format!("{:.2} µs", seconds * 1e6),
        _ => format!("{:.2} ms", seconds * 1e3),
    }
}
