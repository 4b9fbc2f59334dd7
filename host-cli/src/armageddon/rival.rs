//! The arguments that describe the rival.

use std::path::PathBuf;

use clap::ArgAction;
use jiff::civil::Date;
use oddsmith_library::armageddon::{Adjust, Choices, Clock, Model, last};
use oddsmith_library::parse::date;

use super::runner::{clocks, models, time_text};
use crate::reading::{ReadingFlags, Rival};

#[derive(clap::Args)]
#[command(
    next_help_heading = "The rival (your --column, --unit, --encoding, --clock, --last, --since, --keep-all and --model apply too)"
)]
pub struct RivalArgs {
    /// The rival's history [default: a rival equal to you]
    #[arg(help_heading = None, value_name = "RIVAL")]
    pub second_file: Option<PathBuf>,
    /// Says that this file is the rival's
    #[arg(long, value_name = "FILE")]
    pub rival: Option<PathBuf>,
    /// Their times, oldest first, or beside their file their runs since
    #[arg(long, num_args = 1.., value_name = "TIME")]
    pub rival_times: Vec<String>,
    /// Their personal best, alone or beside their latest runs
    #[arg(long, value_name = "TIME", value_parser = time_text)]
    pub rival_pb: Option<String>,
    /// As --split
    #[arg(long, action = ArgAction::Set, num_args = 2, value_names = ["SPLIT", "TIME"])]
    pub rival_split: Vec<String>,
    /// As --model
    #[arg(long, value_name = "MODEL", value_parser = models(), hide_possible_values = true)]
    pub rival_model: Option<Model>,
    /// As --adjust; with no rival given, a rival like you but for this
    #[arg(long, value_name = "PERCENT", allow_hyphen_values = true)]
    pub rival_adjust: Option<Adjust>,
    #[command(flatten)]
    file: ReadingFlags<Rival>,
    /// As --leave-out
    #[arg(long, value_name = "N", value_parser = last, value_delimiter = ',')]
    rival_leave_out: Vec<usize>,
    /// As --clock
    #[arg(long, value_name = "CLOCK", value_parser = clocks(), hide_possible_values = true)]
    rival_clock: Option<Clock>,
    /// As --last
    #[arg(long, value_name = "N", value_parser = last)]
    rival_last: Option<usize>,
    /// As --since
    #[arg(long, value_name = "DATE", value_parser = date::day)]
    rival_since: Option<Date>,
    /// As --keep-all, which =false undoes for the rival
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    rival_keep_all: Option<bool>,
}

impl RivalArgs {
    pub fn choices(&self) -> Choices {
        Choices {
            reading: self.file.options.clone(),
            leave_out: self.rival_leave_out.clone(),
            clock: self.rival_clock,
            last: self.rival_last,
            since: self.rival_since,
            keep_all: self.rival_keep_all,
            model: self.rival_model,
        }
    }
}
