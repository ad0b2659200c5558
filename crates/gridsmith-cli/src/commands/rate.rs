//! `gridsmith rate`

use anyhow::Result;
use clap::Args;
use gridsmith::format::Record;
use gridsmith::report::Report;
use gridsmith::{Budget, rating};

use crate::args::Work;
use crate::batch::Task;
use crate::drawing::Drawing;
use crate::input::Inputs;
use crate::output::{Answers, Style, Verdict};

/// Say how hard puzzles are for a person
#[derive(Args)]
#[command(after_help = "Example:\n  gridsmith rate puzzles.csv")]
pub(crate) struct Rate {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    work: Work,
}

impl Rate {
    pub(crate) fn run(self) -> Result<Verdict> {
        self.work.run(&self, &self.inputs)
    }
}

impl Task for Rate {
    fn answer(&self, record: &Record, budget: Budget, out: &mut Answers) -> Result<()> {
        let puzzle = &record.puzzle;
        if out.style == Style::Json {
            out.json(&Report::rate(puzzle, budget)?);
            return Ok(());
        }
        let rating = rating::rate(puzzle, budget)?;
        if out.style == Style::Lines {
            out.line(format_args!("{}\t{}", rating.class, rating.score));
            return Ok(());
        }
        out.draw(&Drawing::new(puzzle, record.alphabet));
        out.line(format_args!("{}, score {}", rating.class, rating.score));
        for factor in &rating.factors {
            out.line(format_args!("{:>6}  {}: {}", factor.points, factor.name, factor.value));
        }
        Ok(())
    }
}
