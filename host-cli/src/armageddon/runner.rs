//! The arguments that name a runner.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jiff::civil::Date;
pub use oddsmith_library::armageddon::model::Model;
use oddsmith_library::history::spelling::{self, Run};
use oddsmith_library::history::{Clock, History, Reading, dates};
use oddsmith_library::selection::{Filter, Runs};
use oddsmith_library::text::counted;
use oddsmith_library::{Encoding, number};

use crate::{flags, input, output};

const FEW_FINISHES: usize = 10;

pub fn models() -> impl TypedValueParser<Value = Model> {
    PossibleValuesParser::new(["trend", "empirical"])
        .map(|name| if name == "trend" { Model::Trend } else { Model::Empirical })
}

/// The user's own history, and how to read any history.
#[derive(clap::Args)]
pub struct Source {
    /// Your history: LiveSplit .lss, splits.io JSON, csTimer or spreadsheet CSV or TSV, or a list;
    /// - is standard input
    #[arg(required_unless_present = "times")]
    pub file: Option<PathBuf>,
    /// Your times, oldest first, in place of a file; DNF is a failed run
    #[arg(long, num_args = 1.., value_name = "TIME", value_parser = spelling::run)]
    pub times: Vec<Run>,
    /// A spreadsheet's column of times, by header or number
    #[arg(long)]
    column: Option<String>,
    /// One runner, puzzle or session, where a file holds several
    #[arg(long, value_name = "TEXT")]
    select: Option<String>,
    /// The files' encoding, such as shift_jis [default: UTF-8]
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,
    /// Which clock to use [default: real, unless only game time is there]
    #[arg(long, value_parser = PossibleValuesParser::new(["real", "game"]).map(|name| if name == "real" { Clock::Real } else { Clock::Game }))]
    clock: Option<Clock>,
    /// Use only the last N finishes
    #[arg(long, value_name = "N", value_parser = number::up_to::<1_000_000_000>)]
    last: Option<usize>,
    /// Use only runs from this day on, such as 2026-03-01
    #[arg(long, value_name = "DATE", value_parser = dates::day)]
    since: Option<Date>,
    /// Keep finishes under three quarters of the stored best, which are taken as false
    #[arg(long)]
    keep_all: bool,
}

pub type Named = (String, History);

impl Source {
    pub fn read(&self, path: &Path) -> Result<Named> {
        let mut reading = Reading::default();
        (reading.column, reading.select) = (self.column.clone(), self.select.clone());
        reading.encoding = self.encoding.unwrap_or_default();
        Ok((input::name(path), reading.read(&input::read(path)?).with_context(|| input::name(path))?))
    }

    pub fn mine(&self) -> Result<Named> {
        match &self.file {
            Some(path) if self.times.is_empty() => self.read(path),
            _ => Ok(("--times".into(), History::typed(&self.times))),
        }
    }

    /// The one history of a command that takes no rival.
    pub fn alone(&self) -> Result<(Named, Runs)> {
        anyhow::ensure!(self.file.is_none() || self.times.is_empty(), "give a file or --times, not both");
        let history = self.mine()?;
        let runs = self.runs(&history, &history)?;
        Ok((history, runs))
    }

    /// On the clock asked for, or else one that both have, or else the runner's own.
    pub fn runs(&self, (name, runner): &Named, (_, other): &Named) -> Result<Runs> {
        let clocks = || [Clock::Real, Clock::Game].into_iter().filter(|&clock| runner.has(clock));
        let clock = self.clock.or(clocks().find(|&clock| other.has(clock))).or(clocks().next());
        let mut filter = Filter::default();
        (filter.last, filter.since, filter.keep_all) = (self.last, self.since, self.keep_all);
        let runs = filter.apply(runner, clock.unwrap_or(Clock::Real)).with_context(|| name.clone())?;
        runs.doubts
            .iter()
            .for_each(|doubt| output::warn(format_args!("{name}: {doubt}{}", flags::cure(doubt.cure()))));
        Ok(runs)
    }
}

pub fn warn_if_few((name, _): &Named, runs: &Runs) {
    if runs.times.len() < FEW_FINISHES {
        let finishes = counted(runs.times.len(), "finish", "finishes");
        output::warn(format_args!("{name}: only {finishes}, so the chances are rough"));
    }
}
