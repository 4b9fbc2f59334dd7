use super::{Chance, Distribution, Experience, Forecast, Outcome, Time};
use crate::Error;

/// How a history's finishes would have been forecast at one chance, each from those before it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Backtest {
    /// By [`Forecast`].
    pub trend: Accuracy,
    /// By the plain quantile of the last [`RECENT`](Self::RECENT) finishes.
    pub recent: Accuracy,
}

/// How good the forecasts of one chance `q` were.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Accuracy {
    /// The share that were met, which should be `q`.
    pub met: f64,
    /// The mean quantile loss: with `e = ln(actual / forecast)`, it is `q·e` for a miss, and
    /// `(q − 1)·e` otherwise. The true quantile makes it least.
    pub loss: f64,
}

impl Backtest {
    /// How many finishes come before the first forecast.
    pub const RECENT: usize = 5;

    /// One for each of `chances`. `finishes` are oldest first. Without one to forecast, the error is
    /// [`Error::NoFinish`].
    pub fn at<const N: usize>(
        chances: [Chance; N],
        finishes: &[Time],
        experience: Experience,
    ) -> Result<[Self; N], Error> {
        let (&first, later @ [_, ..]) = finishes
            .split_first_chunk::<{ Self::RECENT }>()
            .ok_or(Error::NoFinish)?
        else {
            return Err(Error::NoFinish);
        };
        let mut forecast = Forecast::of(first.map(Some), None)?;
        let mut recent = first;
        let weight = 1.0 / later.len() as f64;
        let mut backtests = [Self {
            trend: Accuracy::default(),
            recent: Accuracy::default(),
        }; N];
        for &actual in later {
            let outlook = forecast.outlook_with(experience, &[]);
            for (scores, &chance) in backtests.iter_mut().zip(&chances) {
                scores
                    .trend
                    .add(log(actual) - log(outlook.time_for(chance)), chance, weight);
                scores
                    .recent
                    .add(log(actual) - log_quantile(&recent, chance)?, chance, weight);
            }
            forecast.observe(actual);
            let [_, kept @ ..] = recent;
            recent = core::array::from_fn(|at| kept.get(at).copied().unwrap_or(actual));
        }
        Ok(backtests)
    }
}

impl Accuracy {
    fn add(&mut self, log_error: f64, chance: Chance, weight: f64) {
        let met = f64::from(log_error <= 0.0);
        self.met += weight * met;
        self.loss += weight * log_error * (chance.0 - met);
    }
}

/// On a straight line between the two log times nearest in rank.
fn log_quantile(times: &[Time; Backtest::RECENT], chance: Chance) -> Result<f64, Error> {
    let mut buffer = [Outcome::EMPTY; Backtest::RECENT];
    let sorted = Distribution::empirical(times, 0, &mut buffer)?.outcomes;
    let log_at = |rank: f64| {
        sorted
            .get(rank as usize)
            .map(|outcome| log(outcome.time))
            .ok_or(Error::Internal)
    };
    let rank = chance.0 * (Backtest::RECENT as f64 - 1.0);
    let (below, above) = (log_at(rank)?, log_at(libm::ceil(rank))?);
    Ok(below + (rank - libm::floor(rank)) * (above - below))
}

fn log(time: Time) -> f64 {
    libm::log(Time(time.0.max(1)).seconds())
}
