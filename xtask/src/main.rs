//! Development tasks: `cargo xtask --help` lists them.

mod corpus;

use clap::Parser;

/// Development tasks for Gridsmith
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Corpus(corpus::Corpus),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Corpus(task) => task.run(),
    }
}
