//! From what is known of a runner to the distribution of their next run.

use std::fmt;

use oddsmith_core::armageddon::{Distribution, Forecast, Outcome, Outlook, Time};
use serde::Serialize;

use crate::history::spelling::show;
use crate::selection::Runs;
use crate::text::{counted, list};
use crate::{Cure, Result, Setting};

/// How many equally likely times stand for a forecast.
const QUANTILES: usize = 10_000;

/// How the next run is forecast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Model {
    /// Follows recent form and expects improvement.
    Trend,
    /// Every kept or failed run is equally likely.
    Empirical,
    /// The times are a sample in no order, from a runner who is not improving.
    Steady,
}

impl Model {
    /// `buffer` receives the outcomes.
    pub fn next_run<'a>(self, runs: &Runs, buffer: &'a mut Vec<Outcome>) -> Result<Distribution<'a>> {
        let next = NextRun::new(self, runs)?;
        *buffer = next.outcomes;
        Ok(Distribution::new(buffer, next.failed_weight)?)
    }

    /// Its name and its assumption, to follow "by".
    pub fn description(self) -> &'static str {
        match self {
            Self::Trend => "the trend model, which follows recent form",
            Self::Empirical => "the empirical model, where every past run is equally likely",
            Self::Steady => "the steady model, which assumes no improvement",
        }
    }
}

/// A runner's next run, which may fail.
#[derive(Clone, Debug)]
pub struct NextRun {
    /// Equally likely finishes, fastest first.
    times: Vec<Time>,
    /// The weight of each of them.
    weight: u32,
    failed_weight: u64,
    outcomes: Vec<Outcome>,
    warnings: Vec<ForecastWarning>,
}

impl NextRun {
    /// The forecast of `model` from the runs that count.
    pub fn new(model: Model, runs: &Runs) -> Result<Self> {
        let (&first, later) = runs.times.split_first().ok_or(oddsmith_core::Error::NoFinish)?;
        let finished = u32::try_from(runs.times.len()).map_err(|_| oddsmith_core::Error::TooLarge)?;
        let failed = runs.failed as u64;
        let sorted = || {
            let mut times = runs.times.clone();
            times.sort_unstable();
            times
        };
        Ok(match model {
            Model::Trend => {
                let mut forecast = Forecast::new(first);
                later.iter().for_each(|&time| forecast.observe(time));
                Self::from_outlook(&forecast.outlook(), finished, failed)
            }
            Model::Steady => Self::from_outlook(&Outlook::steady(&sorted())?, finished, failed),
            Model::Empirical => Self::from_times(sorted(), 1, failed),
        })
    }

    /// The forecast for an established runner of whom only the personal best is known.
    pub fn from_best(best: Time) -> Self {
        Self::from_outlook(&Outlook::from_best(best), 1, 0)
    }

    /// The same runner, but slower by `fraction` of every time, or faster if it is negative.
    ///
    /// Times stay between a nanosecond and [`Time::MAX`].
    #[must_use]
    pub fn adjusted(&self, fraction: f64) -> Self {
        // Only the change is rounded, so that a fraction of 0 keeps every nanosecond.
        let adjust = |time: &Time| {
            let change = (time.nanos() as f64 * fraction).round() as i64;
            Time::from_nanos(time.nanos().saturating_add_signed(change).clamp(1, Time::MAX.nanos()))
        };
        let mut times: Vec<_> = self.times.iter().map(adjust).collect();
        times.sort();
        Self { warnings: self.warnings.clone(), ..Self::from_times(times, self.weight, self.failed_weight) }
    }

    /// Its times, and its chance of failing.
    pub fn distribution(&self) -> Distribution<'_> {
        Distribution::new(&self.outcomes, self.failed_weight).expect("the outcomes ascend and have weight")
    }

    /// What the model saw in the history that the runner should know of.
    pub fn warnings(&self) -> &[ForecastWarning] {
        &self.warnings
    }

    fn from_outlook(outlook: &Outlook, finished: u32, failed: u64) -> Self {
        let chances = (0..QUANTILES).map(|index| (index as f64 + 0.5) / QUANTILES as f64);
        let mut times: Vec<_> = chances
            .filter_map(|chance| oddsmith_core::armageddon::Chance::new(chance).ok())
            .map(|chance| outlook.time_for(chance))
            .collect();
        times.sort();
        Self::from_times(times, finished, failed * QUANTILES as u64)
    }

    fn from_times(times: Vec<Time>, weight: u32, failed_weight: u64) -> Self {
        let outcomes = times.iter().map(|&time| Outcome::new(time, weight)).collect();
        Self { times, weight, failed_weight, outcomes, warnings: Vec::new() }
    }
}

/// Something in a history that the forecast had to judge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ForecastWarning {
    /// These finishes are far faster than those around them.
    FastStrays(Vec<Time>),
}

impl ForecastWarning {
    /// The setting that would help, if there is one.
    pub fn cure(&self) -> Option<Cure> {
        match self {
            Self::FastStrays(_) => Some(Setting::Last.to("count only later finishes")),
        }
    }
}

impl fmt::Display for ForecastWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FastStrays(times) => {
                let shown: Vec<_> = times.iter().map(|&time| show(time, 2)).collect();
                let count = counted(times.len(), "finish", "finishes");
                write!(f, "the forecast discounts {count} far faster than the others: {}", list(&shown))
            }
        }
    }
}
