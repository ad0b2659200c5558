//! `gridsmith generate`

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use gridsmith::format::Alphabet;
use gridsmith::generate::{Batch, GenerateError, Generated, Options, Symmetry};
use gridsmith::logic::Technique;
use gridsmith::rating::{self, Level};
use gridsmith::report::Report;
use gridsmith::{Budget, Kind, Puzzle, Shape, SolveError};

use crate::args::{Work, within};
use crate::batch::timeout_message;
use crate::drawing::Drawing;
use crate::input::KindName;
use crate::output::{Answers, Printer, Style, Verdict};
use crate::pipeline;

#[derive(Args)]
#[command(after_help = "\
Examples:
  gridsmith generate -n 10 --level hard --symmetry rotational
  gridsmith generate --technique x-wing
  gridsmith generate futoshiki --size 7 --level easy --seed 1")]
pub(crate) struct Generate {
    /// The game
    #[arg(ignore_case = true, default_value = "sudoku")]
    kind: KindName,
    /// How many to make
    #[arg(short = 'n', long, default_value_t = 1)]
    count: u64,
    /// The number of rows [default: 9 for Sudoku, 5 for Futoshiki]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// trivial, very-simple, simple, easy, moderate, hard, very-hard or fiendish
    #[arg(long)]
    level: Option<Level>,
    /// Make puzzles that need this technique
    #[arg(long, value_name = "NAME")]
    technique: Option<Technique>,
    /// The pattern of the clues: none, rotational, mirror or diagonal
    #[arg(long, value_name = "KIND", default_value_t)]
    symmetry: Symmetry,
    /// Add this many givens that are not needed, for beginners
    #[arg(long, value_name = "N", default_value_t = 0)]
    extra_clues: usize,
    /// Leave no redundant clue in a Futoshiki or a large Sudoku either
    #[arg(long)]
    minimal: bool,
    /// The same seed and options give the same puzzles [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start after this many puzzles of the seed
    #[arg(long, value_name = "K", default_value_t = 0)]
    skip: u64,
    #[command(flatten)]
    work: Work,
}

/// A puzzle, and what is printed for it.
type Made = Result<(Answers, Puzzle), GenerateError>;

impl Generate {
    pub(crate) fn run(self) -> Result<Verdict> {
        let options = self.options()?;
        ensure!(
            self.skip.checked_add(self.count).is_some(),
            "--skip and -n run past the end of the seed's puzzles"
        );
        let (seed, style) = (self.seed.unwrap_or_else(random_seed), self.work.style());
        let mut selection = Selection::new(&options, self.skip, self.count);
        let (mut indices, helping) = (selection.indices(), self.helping(&options));
        let take = || {
            let start = indices.start;
            indices.start = start.saturating_add(helping).min(indices.end);
            (start < indices.start).then_some(start..indices.start)
        };
        let mut printer = Printer::new(Some(self.count));
        let deliver = |made: Vec<Made>| {
            let mut answers = Answers::new(style, 0);
            let selected = made.into_iter().try_for_each(|made| {
                let (answer, puzzle) = made.map_err(|error| self.explain(error))?;
                if selection.admits(&puzzle)? {
                    answers.text.extend(answer.text);
                    answers.count += 1;
                }
                Ok(())
            });
            let delivered = printer.print(&answers).map_err(Into::into).and(selected);
            if delivered.is_err() || selection.is_complete() {
                ControlFlow::<Result<()>>::Break(delivered)
            } else {
                ControlFlow::Continue(())
            }
        };
        let make = |indices| self.make(Batch::new(&options, seed, indices), seed, style);
        pipeline::run(self.work.limits.threads(), take, make, deliver).transpose()?;
        Ok(printer.finish()?)
    }

    /// How many puzzles one job makes: many only where each is quick, and quicker in a batch.
    fn helping(&self, options: &Options) -> u64 {
        let share = self.count.div_ceil(self.work.limits.threads() as u64);
        if *options == Options::new(Shape::CLASSIC).minimal(self.minimal) {
            share.min(256)
        } else {
            1
        }
    }

    fn make(&self, mut batch: Batch, seed: u64, style: Style) -> Vec<Made> {
        let mut next = |budget: Budget| {
            let shown = |made: Generated| Ok((present(&made, seed, style, budget)?, made.puzzle));
            Some(batch.next_puzzle(budget)?.and_then(shown))
        };
        std::iter::from_fn(|| within(self.work.limits.timeout, &mut next)).collect()
    }

    fn options(&self) -> Result<Options> {
        let kind = Kind::from(self.kind);
        let size = self.size.unwrap_or(kind.usual_size());
        let options = Options::new(Shape::new(kind, size)?)
            .level(self.level)
            .technique(self.technique)
            .symmetry(self.symmetry)
            .extra_clues(self.extra_clues)
            .minimal(self.minimal);
        options.validate()?;
        Ok(options)
    }

    fn explain(&self, error: GenerateError) -> anyhow::Error {
        match error {
            GenerateError::Solve(SolveError::Stopped) => {
                anyhow!(
                    "no puzzle met these options: {}",
                    timeout_message(self.work.limits.timeout)
                )
            }
            error => error.into(),
        }
    }
}

/// Small enough for JavaScript to read it back exactly from the JSON.
fn random_seed() -> u64 {
    RandomState::new().hash_one(()) >> 11
}

fn present(
    made: &Generated,
    seed: u64,
    style: Style,
    budget: Budget,
) -> Result<Answers, SolveError> {
    let mut out = Answers::new(style, 1);
    match style {
        Style::Lines => out.line(&made.puzzle),
        Style::Json => out.json(&Report::generated(made, seed, budget)?),
        Style::Terminal => {
            let rating = rating::rate(&made.puzzle, budget)?;
            let minimal = if made.minimal { "minimal" } else { "not minimal" };
            out.draw(&Drawing::new(&made.puzzle, Alphabet::NUMBERS));
            out.line(format_args!(
                "{}, score {}, {minimal}, seed {seed}",
                rating.class, rating.score
            ));
            out.line(&made.puzzle);
        }
    }
    Ok(out)
}

/// Picks the batch out of a seed's stream.
///
/// Where puzzles are few, repeats are dropped. `--skip` counts what is left, so there the stream
/// has to be made from its start.
struct Selection {
    /// The lines of the puzzles so far, where repeats are likely.
    seen: Option<HashSet<Box<str>>>,
    repeats_in_a_row: u32,
    skip: u64,
    wanted: u64,
}

impl Selection {
    const MOST_REPEATS_IN_A_ROW: u32 = 5000;

    fn new(options: &Options, skip: u64, wanted: u64) -> Selection {
        Selection {
            seen: options.may_repeat().then(HashSet::new),
            repeats_in_a_row: 0,
            skip,
            wanted,
        }
    }

    fn indices(&self) -> std::ops::Range<u64> {
        match self.seen {
            Some(_) if self.wanted > 0 => 0..u64::MAX,
            _ => self.skip..self.skip + self.wanted,
        }
    }

    fn admits(&mut self, puzzle: &Puzzle) -> Result<bool> {
        if let Some(seen) = &mut self.seen {
            if !seen.insert(puzzle.to_string().into()) {
                self.repeats_in_a_row += 1;
                ensure!(
                    self.repeats_in_a_row < Selection::MOST_REPEATS_IN_A_ROW,
                    "only {} different puzzles were found for these options",
                    seen.len()
                );
                return Ok(false);
            }
            self.repeats_in_a_row = 0;
            if seen.len() as u64 <= self.skip {
                return Ok(false);
            }
        }
        self.wanted -= 1;
        Ok(true)
    }

    fn is_complete(&self) -> bool {
        self.wanted == 0
    }
}
