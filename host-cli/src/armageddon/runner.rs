//! From the arguments that name a runner to the distribution of their next run.

use std::path::{Path, PathBuf};

use anyhow::Result;
use oddsmith_core::armageddon::{Distribution, Forecast, Outcome};
use serde::Serialize;

use crate::history::spelling::{self, Run};
use crate::history::{Clock, Filter, History, Runs};
use crate::output::{self, counted};

/// How many equally likely times stand for a forecast.
const QUANTILES: usize = 10_000;
const FEW_FINISHES: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Model {
    /// Follows recent form and expects improvement; calibrated on real runners
    Trend,
    /// Every kept or failed run is equally likely
    Empirical,
}

/// The user's own history, and how to read any history.
#[derive(clap::Args)]
pub struct Source {
    /// Your history: LiveSplit .lss, splits.io JSON, csTimer or spreadsheet CSV or TSV, or a list;
    /// - is standard input
    #[arg(required_unless_present = "times")]
    pub file: Option<PathBuf>,
    /// Your times, oldest first, in place of a file; DNF is a failed run
    #[arg(long, num_args = 1.., value_name = "TIME", value_parser = spelling::run_argument)]
    pub times: Vec<Run>,
    /// A spreadsheet's column of times, by header or number
    #[arg(long)]
    column: Option<String>,
    #[command(flatten)]
    pub filter: Filter,
}

impl Source {
    pub fn read(&self, path: &Path) -> Result<History> {
        History::read(path, self.column.as_deref())
    }

    pub fn mine(&self) -> Result<History> {
        match &self.file {
            Some(path) if self.times.is_empty() => self.read(path),
            _ => Ok(History::typed("--times", &self.times)),
        }
    }

    /// The one history of a command that takes no rival.
    pub fn alone(&self) -> Result<(History, Runs)> {
        anyhow::ensure!(self.file.is_none() || self.times.is_empty(), "give a file or --times, not both");
        let history = self.mine()?;
        let runs = self.filter.apply(&history, self.clock(&history, &history))?;
        Ok((history, runs))
    }

    /// The clock asked for, or else one that both have, or else the runner's own.
    pub fn clock(&self, runner: &History, other: &History) -> Clock {
        let clocks = || [Clock::Real, Clock::Game].into_iter().filter(|&clock| runner.has(clock));
        self.filter
            .clock
            .or(clocks().find(|&clock| other.has(clock)))
            .or(clocks().next())
            .unwrap_or(Clock::Real)
    }
}

impl Model {
    /// `buffer` receives the outcomes.
    pub fn next_run<'a>(self, runs: &Runs, buffer: &'a mut Vec<Outcome>) -> Result<Distribution<'a>> {
        Ok(match self {
            Self::Trend => {
                let mut forecast = Forecast::new(runs.times[0]);
                runs.times[1..].iter().for_each(|&time| forecast.observe(time));
                buffer.resize(QUANTILES, Outcome::EMPTY);
                forecast.distribution(runs.times.len().try_into()?, runs.failed.try_into()?, buffer)?
            }
            Self::Empirical => {
                let mut times = runs.times.clone();
                times.sort_unstable();
                buffer.extend(times.into_iter().map(|time| Outcome::new(time, 1)));
                Distribution::new(buffer, runs.failed as u64)?
            }
        })
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Trend => "the trend model, which follows recent form",
            Self::Empirical => "the empirical model, where every past run is equally likely",
        }
    }
}

pub fn warn_if_few(history: &History, runs: &Runs) {
    if runs.times.len() < FEW_FINISHES {
        let finishes = counted(runs.times.len(), "finish", "finishes");
        output::warn(format_args!("{}: only {finishes}, so the chances are rough", history.name));
    }
}
