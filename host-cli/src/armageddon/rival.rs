//! The arguments that describe the rival.

use std::path::PathBuf;

use jiff::civil::Date;
use oddsmith_core::armageddon::Time;
use oddsmith_library::armageddon::{Adjust, Choices, Clock, Model, last};
use oddsmith_library::import::{Encoding, Unit};
use oddsmith_library::parse::{date, time};

use super::runner::{clocks, models};

#[derive(clap::Args)]
#[command(
    next_help_heading = "The rival (your own choices apply too, except --pb, --adjust and --select)"
)]
pub struct RivalArgs {
    /// The rival's history [default: a rival equal to you]
    #[arg(help_heading = None)]
    pub rival: Option<PathBuf>,
    /// Their times, oldest first, in place of a file
    #[arg(long, num_args = 1.., value_name = "TIME")]
    pub rival_times: Vec<String>,
    /// Their personal best, alone or beside their latest runs
    #[arg(long, value_name = "TIME", value_parser = time::time)]
    pub rival_pb: Option<Time>,
    /// As --model
    #[arg(long, value_name = "MODEL", value_parser = models(), hide_possible_values = true)]
    pub rival_model: Option<Model>,
    /// As --adjust; with no rival given, a rival like you but for this
    #[arg(long, value_name = "PERCENT", allow_hyphen_values = true)]
    pub rival_adjust: Option<Adjust>,
    /// As --select; with no rival given, from your own file
    #[arg(long, value_name = "TEXT")]
    rival_select: Option<String>,
    /// As --column; with no rival given, from your own file
    #[arg(long, value_name = "COLUMN")]
    rival_column: Option<String>,
    /// As --unit
    #[arg(long, value_name = "UNIT")]
    rival_unit: Option<Unit>,
    /// As --encoding
    #[arg(long, value_name = "LABEL")]
    rival_encoding: Option<Encoding>,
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
            select: self.rival_select.clone(),
            column: self.rival_column.clone(),
            unit: self.rival_unit,
            encoding: self.rival_encoding,
            clock: self.rival_clock,
            last: self.rival_last,
            since: self.rival_since,
            keep_all: self.rival_keep_all,
            model: self.rival_model,
        }
    }
}
