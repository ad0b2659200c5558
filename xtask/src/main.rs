//! Development tasks: `cargo xtask --help` lists them.

mod bench;
mod corpus;
mod stress;

use clap::Parser;

/// Development tasks for Gridsmith
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Bench(bench::Bench),
    #[command(hide = true)]
    Measure(bench::Measure),
    Corpus(corpus::Corpus),
    Stress(stress::Stress),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(task) => task.run(),
        Task::Measure(task) => task.run(),
        Task::Corpus(task) => task.run(),
        Task::Stress(task) => task.run(),
    }
}
