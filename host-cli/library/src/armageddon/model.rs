//! From the runs that count to the distribution of the next one.

use oddsmith_core::armageddon::{Distribution, Forecast, Outcome};
use serde::Serialize;

use crate::Result;
use crate::selection::Runs;

/// How many equally likely times stand for a forecast.
const QUANTILES: u32 = 10_000;

/// How the next run is forecast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Model {
    /// Follows recent form and expects improvement.
    Trend,
    /// Every kept or failed run is equally likely.
    Empirical,
}

impl Model {
    /// `buffer` receives the outcomes.
    pub fn next_run<'a>(self, runs: &Runs, buffer: &'a mut Vec<Outcome>) -> Result<Distribution<'a>> {
        Ok(match self {
            Self::Trend => {
                let mut forecast = Forecast::new(runs.times[0]);
                runs.times[1..].iter().for_each(|&time| forecast.observe(time));
                buffer.resize(QUANTILES as usize, Outcome::EMPTY);
                forecast.distribution(runs.times.len() as u32, runs.failed as u32, buffer)?
            }
            Self::Empirical => {
                let mut times = runs.times.clone();
                times.sort_unstable();
                buffer.extend(times.into_iter().map(|time| Outcome::new(time, 1)));
                Distribution::new(buffer, runs.failed as u64)?
            }
        })
    }

    /// Its name and its assumption, to follow "by".
    pub fn description(self) -> &'static str {
        match self {
            Self::Trend => "the trend model, which follows recent form",
            Self::Empirical => "the empirical model, where every past run is equally likely",
        }
    }
}
