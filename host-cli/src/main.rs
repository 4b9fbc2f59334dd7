//! The `oddsmith` command: it parses and renders, and `oddsmith-core` does the mathematics.

mod armageddon;
mod cli;
mod flags;
mod frog;
mod guess;
mod input;
mod output;
mod overview;
mod plot;
mod progress;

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
            let cure = error.downcast_ref().and_then(oddsmith_library::Error::cure);
            output::note(format_args!("error: {error:#}{}", flags::cure(cure)));
            ExitCode::FAILURE
        }
    }
}
