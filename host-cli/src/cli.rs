//! The top-level arguments, and what is generated from them.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser, Subcommand};

use crate::output::{self, Format};
use crate::{armageddon, frog, guess, overview};

const EXAMPLES: &str = "\
Examples:
  oddsmith                                       the three headline answers
  oddsmith guess 100                             the cheapest sure way to find 1 to 100
  oddsmith armageddon advise mine.lss rival.lss  which time to declare
  oddsmith frog PPNPN --locate                   where the frog probably is";

/// Exact answers to three decision problems
#[derive(Parser)]
#[command(name = "oddsmith", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print one JSON object instead of text
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// The cheapest sure way to find a number when a wrong guess costs its value
    Guess(Box<guess::Args>),
    /// Which time to declare under the speedrun tournament rule
    Armageddon(armageddon::Args),
    /// The chance of a string of croaks from the prime frog, and where it was
    Frog(frog::Args),
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  oddsmith completions fish > ~/.config/fish/completions/oddsmith.fish"
    )]
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    #[command(after_help = "Example:\n  oddsmith man --all ~/.local/share/man/man1")]
    Man {
        /// Write a page for every command into this folder instead
        #[arg(long, value_name = "FOLDER")]
        all: Option<PathBuf>,
    },
}

impl Cli {
    pub fn run(self) -> Result<()> {
        let format = if self.json {
            Format::Json
        } else {
            Format::Text
        };
        match self.command {
            None => overview::run(format),
            Some(Command::Guess(args)) => args.run(format),
            Some(Command::Armageddon(args)) => args.run(format),
            Some(Command::Frog(args)) => args.run(format),
            Some(Command::Completions { shell }) => {
                // The generator panics on a closed pipe, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "oddsmith", &mut script);
                output::print(|out| out.write_all(&script))
            }
            Some(Command::Man { all: None }) => {
                output::print(|out| clap_mangen::Man::new(Self::command()).render(out))
            }
            Some(Command::Man { all: Some(folder) }) => fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(Self::command(), &folder))
                .with_context(|| format!("cannot write to {}", folder.display())),
        }
    }
}
