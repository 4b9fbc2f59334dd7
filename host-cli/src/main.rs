//! The `oddsmith` command: it parses and renders, and `oddsmith-core` does the mathematics.

mod armageddon;
mod cli;
mod figure;
mod frog;
mod guess;
mod history;
mod input;
mod number;
mod output;
mod overview;
mod progress;
mod sheet;

use std::io;
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let cli = match cli::Cli::try_parse() {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(usage) => {
            output::note(usage.to_string().trim_end());
            return ExitCode::from(2);
        }
    };
    match cli.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            output::note(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}
