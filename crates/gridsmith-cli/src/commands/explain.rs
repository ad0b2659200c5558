//! `gridsmith explain`

use anyhow::Result;
use clap::Args;
use gridsmith::format::Record;
use gridsmith::report::Report;
use gridsmith::{Budget, logic};

use crate::args::Work;
use crate::batch::Task;
use crate::input::Inputs;
use crate::output::{Answers, Style, Verdict};

/// Solve as a person would, and say why at each step
#[derive(Args)]
#[command(after_help = "Example:\n  gridsmith explain puzzle.txt")]
pub(crate) struct Explain {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    work: Work,
}

impl Explain {
    pub(crate) fn run(self) -> Result<Verdict> {
        self.work.run(&self, &self.inputs)
    }
}

impl Task for Explain {
    fn answer(&self, record: &Record, budget: Budget, out: &mut Answers) -> Result<()> {
        let steps = logic::explain(&record.position(), budget)?;
        match out.style {
            Style::Json => out.json(&Report::explain(&record.puzzle, steps)),
            Style::Lines | Style::Terminal => {
                steps
                    .iter()
                    .for_each(|step| out.line(format_args!("{}: {step}", step.technique())));
            }
        }
        Ok(())
    }
}
