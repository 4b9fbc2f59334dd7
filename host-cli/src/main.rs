//! The `oddsmith` command: arguments, input and output around `oddsmith-library`.

mod armageddon;
mod cli;
mod flags;
mod frog;
mod guess;
mod input;
mod keyboard;
mod output;
mod overview;
mod plot;
mod progress;
mod reading;
mod refusal;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use oddsmith_library::message::plain;

use crate::refusal::Refusal;

fn main() -> ExitCode {
    let cli = match cli::Cli::try_parse_from(keyboard::arguments()) {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(usage) => {
            // clap quotes arguments as they are, so it gets them again with line breaks spelled out.
            let harmless = keyboard::arguments()
                .into_iter()
                .map(|argument| plain(&argument.to_string_lossy()));
            match cli::Cli::try_parse_from(harmless) {
                Err(usage) => usage.to_string().trim_end().lines().for_each(output::note),
                Ok(_) => output::note(usage.to_string().lines().next().unwrap_or_default()),
            }
            return ExitCode::from(2);
        }
    };
    match cli.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error)
            if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            match (error.downcast_ref::<Refusal>(), error.downcast_ref()) {
                (Some(refusal), _) => refusal.tell(),
                (_, Some(diagnostic)) => {
                    output::note(format_args!("error: {}", flags::explain(diagnostic)))
                }
                _ => output::note(format_args!("error: {error:#}")),
            }
            ExitCode::FAILURE
        }
    }
}
