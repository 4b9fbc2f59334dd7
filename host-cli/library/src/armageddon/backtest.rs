//! How well a history's finishes would have been forecast.

use oddsmith_core::armageddon::{self, Accuracy, Chance};
use serde::{Serialize, Serializer};

use super::profile::Profile;
use crate::Result;
use crate::error::require;

const CHANCES: [f64; 3] = [0.25, 0.41, 0.75];

/// Each finish from the sixth on, against the forecasts from those before it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Backtest {
    /// How many finishes were forecast.
    pub forecasts: usize,
    /// At 25%, 41% and 75%.
    pub chances: Vec<Comparison>,
}

/// The trend model beside the plainest forecast, at one chance.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// From 0 to 1.
    pub chance: f64,
    /// Of the trend model, on the finishes alone.
    #[serde(serialize_with = "accuracy")]
    pub trend: Accuracy,
    /// Of the quantile of the last five finishes.
    #[serde(serialize_with = "accuracy")]
    pub last_five: Accuracy,
}

impl Backtest {
    /// Replays the finishes that count.
    pub fn new(runner: &Profile) -> Result<Self> {
        let (finishes, warm_up) = (runner.finishes(), armageddon::Backtest::RECENT);
        let count = finishes.len();
        require!(count > warm_up, "a backtest needs at least {} finishes, not {count}", warm_up + 1);
        let compare = |chance| {
            let scores = armageddon::Backtest::new(finishes, Chance::new(chance)?)?;
            Ok(Comparison { chance, trend: scores.trend, last_five: scores.recent })
        };
        Ok(Self {
            forecasts: count - warm_up,
            chances: CHANCES.into_iter().map(compare).collect::<Result<_>>()?,
        })
    }
}

fn accuracy<S: Serializer>(accuracy: &Accuracy, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map([("met", accuracy.met), ("loss", accuracy.loss)])
}
