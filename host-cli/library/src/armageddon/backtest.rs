//! How well a history's finishes would have been forecast.

use oddsmith_core::armageddon::{self, Accuracy, Chance, Experience, Time};
use serde::{Serialize, Serializer};

use crate::{Result, require};

const CHANCES: [f64; 3] = [0.25, 0.41, 0.75];

/// Each finish from the sixth on, against the forecasts from those before it.
#[derive(Clone, Debug, Serialize)]
pub struct Backtest {
    /// How many finishes were forecast.
    pub forecasts: usize,
    /// The scores at 25%, 41% and 75%.
    pub chances: Vec<Comparison>,
}

/// The trend model beside the plainest forecast, at one chance.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Comparison {
    /// The chance, from 0 to 1.
    pub chance: f64,
    /// The score of the trend model, on the finishes alone.
    #[serde(serialize_with = "accuracy")]
    pub trend: Accuracy,
    /// The score of the quantile of the last five finishes.
    #[serde(serialize_with = "accuracy")]
    pub last_five: Accuracy,
}

impl Backtest {
    /// Replays the finishes that count.
    pub(super) fn new(finishes: &[Time], experience: Experience) -> Result<Self> {
        let (count, warm_up) = (finishes.len(), armageddon::Backtest::RECENT);
        require!(
            count > warm_up,
            "backtest-too-short",
            least = warm_up + 1,
            count
        );
        let chances = CHANCES.map(|chance| Chance::new(chance).expect("it is from 0 to 1"));
        let compare = |(chance, scores): (f64, armageddon::Backtest)| Comparison {
            chance,
            trend: scores.trend,
            last_five: scores.recent,
        };
        let scores = armageddon::Backtest::at(chances, finishes, experience)?;
        Ok(Self {
            forecasts: count - warm_up,
            chances: CHANCES.into_iter().zip(scores).map(compare).collect(),
        })
    }
}

fn accuracy<S: Serializer>(accuracy: &Accuracy, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map([("met", accuracy.met), ("loss", accuracy.loss)])
}
