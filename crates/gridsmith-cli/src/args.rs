//! The list of commands, and the flags that several of them share.

use std::num::NonZeroUsize;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use gridsmith::Budget;

use crate::batch::{self, Task};
use crate::commands::*;
use crate::input::Inputs;
use crate::output::{Style, Verdict};

/// Play, check, solve, explain, rate, generate and print Sudoku and Futoshiki.
#[derive(Parser)]
#[command(
    name = "gridsmith",
    version,
    max_term_width = 100,
    after_help = "\
With no command, the game starts in your browser.
Exit status: 0 for yes, 1 for no, 2 for an error.

Examples:
  gridsmith generate --level hard | gridsmith explain
  gridsmith solve --help"
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

// Only the chosen command's flags are built, which shortens every start. A doc comment on a struct
// of flags would then replace the text here, so those have plain comments.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Play in your browser
    Play(play::Play),
    /// Name every rule that a board breaks, or check a solution to it
    Check(check::Check),
    /// Solve puzzles, and prove each solution the only one
    Solve(solve::Solve),
    /// Count solutions
    Count(count::Count),
    /// Take away every clue that a puzzle does not need
    Minimize(minimize::Minimize),
    /// Make puzzles, each with one solution
    Generate(generate::Generate),
    /// Say how hard puzzles are for a person
    ///
    /// The levels are Trivial, Very Simple, Simple, Easy, Moderate, Hard, Very Hard and Fiendish. A
    /// board that has none is Solved, Invalid, Multiple solutions or Undefined, and scores 0.
    Rate(rate::Rate),
    /// Solve as a person would, and say why at each step
    ///
    /// A saved game or a pencil-mark grid is taken up where it was left. --next and --all also work
    /// on a puzzle with multiple solutions, and then give steps that hold in all of them.
    Explain(explain::Explain),
    /// Write puzzles in another format
    ///
    /// A format that cannot hold a puzzle, such as sdk for a Futoshiki, is an error. The formats line,
    /// json and csv hold any puzzle; json, sdk, ss and opensudoku also keep a saved game's entries.
    Convert(convert::Convert),
    /// Make a PDF book of puzzles, or an SVG picture of one
    Print(print::Print),
    /// Write a completion script for a shell
    Completions(completions::Completions),
}

impl Cli {
    pub(crate) fn run(self) -> Result<Verdict> {
        match self.command.unwrap_or_else(|| Command::Play(play::Play::default())) {
            Command::Play(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Solve(command) => command.run(),
            Command::Count(command) => command.run(),
            Command::Minimize(command) => command.run(),
            Command::Generate(command) => command.run(),
            Command::Rate(command) => command.run(),
            Command::Explain(command) => command.run(),
            Command::Convert(command) => command.run(),
            Command::Print(command) => command.run(),
            Command::Completions(command) => command.run(),
        }
    }
}

// How a command does its work and writes its answers.
#[derive(Args)]
pub(crate) struct Work {
    /// Write one JSON object a line
    #[arg(long, display_order = 100)]
    json: bool,
    #[command(flatten)]
    pub(crate) limits: Limits,
}

impl Work {
    /// Runs `task` on every puzzle of `inputs`.
    pub(crate) fn run(&self, task: &impl Task, inputs: &Inputs) -> Result<Verdict> {
        batch::run(task, inputs.open()?, self.style(), self.limits)
    }

    pub(crate) fn style(&self) -> Style {
        if self.json { Style::Json } else { Style::for_stdout() }
    }
}

// How much of the machine, and how much time, a command may use.
#[derive(Args, Clone, Copy)]
pub(crate) struct Limits {
    /// Work on this many puzzles at once [default: all cores]
    #[arg(long, value_name = "N", display_order = 101)]
    threads: Option<NonZeroUsize>,
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds, display_order = 102)]
    pub(crate) timeout: Duration,
}

impl Limits {
    pub(crate) fn one_at_a_time(self) -> Limits {
        Limits { threads: Some(NonZeroUsize::MIN), ..self }
    }

    pub(crate) fn threads(self) -> usize {
        self.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }
}

/// Runs `work` with a budget that ends after `timeout`.
pub(crate) fn within<T>(timeout: Duration, work: impl FnOnce(Budget) -> T) -> T {
    let start = Instant::now();
    work(Budget::until(&|| start.elapsed() >= timeout))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let seconds = seconds.ok_or("expected a number of seconds above 0")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
