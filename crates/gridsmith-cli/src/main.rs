//! The `gridsmith` binary: flags, streams, threads and terminal output.

mod args;
mod batch;
mod commands;
mod destination;
mod drawing;
mod input;
mod output;
mod pictures;
mod pipeline;
mod progress;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use output::Verdict;

fn main() -> ExitCode {
    let arguments = std::env::args_os().map(input::shield_from_flags);
    let verdict = match args::Cli::parse_from(arguments).run() {
        Ok(verdict) => verdict,
        // The reader has all that it wants, as in `gridsmith generate -n 1000 | head`.
        Err(error) if is_closed_pipe(&error) => Verdict::Yes,
        Err(error) => {
            // With standard error gone too, the exit status is all that is left to say it.
            let _ =
                writeln!(anstream::stderr(), "{}", output::complaint(format_args!("{error:#}")));
            Verdict::Error
        }
    };
    ExitCode::from(verdict as u8)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
