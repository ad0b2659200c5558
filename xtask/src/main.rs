//! Development tasks: `cargo xtask --help` lists them.

mod corpus;
mod stress;

use clap::Parser;

/// Development tasks for Gridsmith
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Corpus(corpus::Corpus),
    Stress(stress::Stress),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Corpus(task) => task.run(),
        Task::Stress(task) => task.run(),
    }
}
