//! From what is known of a runner to the distribution of their next run.

mod trend;
mod warning;

use oddsmith_core::armageddon::{Distribution, Outcome, Outlook, Time, fast_strays};
use serde::Serialize;

use crate::Result;
use crate::error::require;
use crate::selection::Runs;
pub use warning::ForecastWarning;

/// How many equally likely times stand for a forecast. A multiple of the 500 cells of the core's
/// `Advisor`, so that its lower bound holds in this game too.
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
    /// Its name and its assumption, to follow "by".
    pub fn description(self) -> &'static str {
        match self {
            Self::Trend => "the trend model, which follows recent form",
            Self::Empirical => "the empirical model: every past run is as likely",
            Self::Steady => "the steady model, which assumes no improvement",
        }
    }
}

/// A runner's next run, which may fail.
#[derive(Clone, Debug)]
pub(crate) struct NextRun {
    finishes: Finishes,
    /// The runner fails `failed` times for every `finished`.
    finished: u32,
    failed: u32,
    outcomes: Vec<Outcome>,
    failed_weight: u64,
    warnings: Vec<ForecastWarning>,
}

/// How long the next run takes if it finishes.
#[derive(Clone, Debug)]
enum Finishes {
    Curve(Outlook),
    /// Equally likely times.
    Sample(Vec<Time>),
}

impl NextRun {
    /// The forecast of `model` from the runs that count.
    pub fn new(model: Model, runs: &Runs) -> Result<Self> {
        let count = |count: usize| u32::try_from(count).map_err(|_| oddsmith_core::Error::TooLarge);
        require!(!runs.times.is_empty(), "{}", oddsmith_core::Error::NoFinish);
        let mut ranked = runs.times.clone();
        ranked.sort_unstable();
        let strays = |left_out| ForecastWarning::of_strays(fast_strays(&ranked).to_vec(), left_out);
        let (warnings, finishes) = match model {
            Model::Trend => {
                let (outlook, warnings) = trend::forecast(runs, &ranked);
                (warnings, Finishes::Curve(outlook))
            }
            Model::Steady => (Vec::from_iter(strays(true)), Finishes::Curve(Outlook::steady(&ranked)?)),
            Model::Empirical => (Vec::from_iter(strays(false)), Finishes::Sample(ranked)),
        };
        Ok(Self::of(finishes, count(runs.times.len())?, count(runs.failed)?, warnings))
    }

    /// The forecast for an established runner of whom only the personal best is known.
    pub fn from_best(best: Time) -> Self {
        Self::of(Finishes::Curve(Outlook::from_best(best)), 1, 0, Vec::new())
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
        let finishes = match &self.finishes {
            Finishes::Curve(outlook) => Finishes::Curve(outlook.adjusted(fraction)),
            Finishes::Sample(times) => Finishes::Sample(times.iter().map(adjust).collect()),
        };
        Self::of(finishes, self.finished, self.failed, self.warnings.clone())
    }

    /// Its times, and its chance of failing.
    pub fn distribution(&self) -> Distribution<'_> {
        Distribution::new(&self.outcomes, self.failed_weight).expect("the outcomes ascend and have weight")
    }

    /// What the model saw in the history that the runner should know of.
    pub fn warnings(&self) -> &[ForecastWarning] {
        &self.warnings
    }

    fn of(finishes: Finishes, finished: u32, failed: u32, warnings: Vec<ForecastWarning>) -> Self {
        let (mut outcomes, failed_weight);
        match &finishes {
            Finishes::Curve(outlook) => {
                outcomes = vec![Outcome::EMPTY; QUANTILES];
                failed_weight = u64::from(failed) * QUANTILES as u64;
                outlook.distribution(finished, failed, &mut outcomes)
            }
            Finishes::Sample(times) => {
                outcomes = vec![Outcome::EMPTY; times.len()];
                failed_weight = failed.into();
                Distribution::empirical(times, failed_weight, &mut outcomes)
            }
        }
        .expect("there is a finish, and room for every outcome");
        Self { finishes, finished, failed, outcomes, failed_weight, warnings }
    }
}
