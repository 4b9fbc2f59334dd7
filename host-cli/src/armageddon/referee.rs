//! `armageddon referee`.

use std::io::{self, Write};

use anyhow::{Result, bail};
use oddsmith_core::armageddon::{Reason, Runner, Time, referee};
use serde::Serialize;

use crate::output::{Format, Report};
use oddsmith_library::history::spelling::{self, Run};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  oddsmith armageddon referee --declared 2:14.20 2:20 --ran 2:14.20 DNF",
    allow_negative_numbers = true
)]
pub struct Args {
    /// Both runners' declarations
    #[arg(long, required = true, action = clap::ArgAction::Set, num_args = 2, value_names = ["T1", "T2"], value_parser = spelling::time)]
    declared: Vec<Time>,
    /// Both runners' times, in the same order; a run may be DNF
    #[arg(long, required = true, action = clap::ArgAction::Set, num_args = 2, value_names = ["T1", "T2"], value_parser = spelling::run)]
    ran: Vec<Run>,
}

#[derive(Serialize)]
struct Ruling {
    first: Option<u8>,
    winner: Option<u8>,
    reason: String,
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        let finish = |run| match run {
            Run::Finished(time) => Ok(Some(time)),
            Run::Failed => Ok(None),
            Run::Reset => bail!("a match has no resets; write DNF for a run that did not finish"),
        };
        let ran = [finish(self.ran[0])?, finish(self.ran[1])?];
        let verdict = referee([self.declared[0], self.declared[1]], ran);
        let number = |runner| if runner == Runner::One { 1 } else { 2 };
        let (first, winner) = (verdict.first.map(number), verdict.winner.map(number));
        let race = match (winner, ran) {
            (Some(winner), _) => format!("runner {winner} had the faster run"),
            (None, [None, None]) => "neither finished".into(),
            (None, _) => "their times were equal".into(),
        };
        let leader = first.unwrap_or_default();
        let reason = match verdict.reason {
            Reason::FirstMet => format!("Runner {leader} declared the faster time, ran first and met it."),
            Reason::SecondMet => {
                format!("Runner {leader} ran first and missed, and the other met their own time.")
            }
            Reason::StraightRace => format!("Equal declarations mean a straight race, and {race}."),
            _ => format!("Both missed their times, and {race}."),
        };
        format.print(&Ruling { first, winner, reason })
    }
}

impl Report for Ruling {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let result = self.winner.map_or("Half a win each.".into(), |winner| format!("Runner {winner} wins."));
        writeln!(out, "{result}\n{}", self.reason)
    }
}
