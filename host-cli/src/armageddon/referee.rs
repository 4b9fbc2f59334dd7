//! `armageddon referee`.

use std::io::{self, Write};

use anyhow::Result;
use clap::ArgAction;
use oddsmith_library::armageddon::{Ruling, referee};
use oddsmith_library::parse::typed::Typed;

use crate::flags;
use crate::output::{self, Format, Render};

const EXAMPLES: &str = "\
Examples:
  oddsmith armageddon referee --declared 2:14.20 2:20 --ran 2:14.21 DNF
  oddsmith armageddon referee --declared 2:20 2:14.20 --ran - 2:16";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// Both runners' declarations
    #[arg(long, required = true, action = ArgAction::Set, num_args = 2, value_names = ["T1", "T2"], value_parser = |text: &str| Typed::time(text, None))]
    declared: Vec<Typed>,
    /// Both runs, in the same order: a time, DNF or a forfeit, or - if it is still to come
    #[arg(long, action = ArgAction::Set, num_args = 1..=2, value_names = ["T1", "T2"])]
    ran: Vec<String>,
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        let declared = [self.declared[0], self.declared[1]];
        let (ruling, _) = flags::accept(referee(declared, &self.ran), |_| None)?;
        format.print(&ruling)
    }
}

impl Render for Ruling {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        output::lines(
            out,
            [&self.headline, &self.reason]
                .into_iter()
                .chain(&self.as_read),
        )
    }
}
