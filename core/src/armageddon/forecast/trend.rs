use core::array;

use super::outlook::{Outlook, log_of};
use crate::Error;
use crate::armageddon::{Chance, Distribution, Outcome, Time};

/// The chances at which the shape of the errors is kept.
const CHANCES: [f64; 7] = [0.02, 0.1, 0.25, 0.5, 0.75, 0.9, 0.98];

// tests/model/fit.py fits these four on public histories.
/// The errors of past forecasts at `CHANCES`, in units of the runner's swing.
const POOLED_ERRORS: [f64; 7] = [-1.73, -1.24, -0.73, -0.31, 0.21, 1.18, 4.56];
/// How far form moves toward each new finish, while the history is short.
const FORM_RATE: f64 = 0.55;
/// How much of its weight a run-to-run change keeps with each new finish.
const SWING_MEMORY: f64 = 0.85;
/// The improvement to expect, in swings, times the number of finishes.
const LEARNING: f64 = 3.0;

/// The swing assumed before any change is seen: 3%.
const FIRST_SWING: f64 = 0.03;
/// Shorter histories count as this long, and leave the shape of the errors alone.
const WARM_UP: f64 = 5.0;
/// The pooled errors weigh as much as this many of the runner's own.
const POOL_WEIGHT: f64 = 25.0;
/// Past this many finishes, the forecast adapts no more slowly.
const LONGEST_MEMORY: f64 = 500.0;

/// A calibrated forecast of a runner's next finish, in constant memory.
///
/// On log times it tracks *form*, a mean that favours recent finishes, and *swing*, the recent
/// change from run to run. The forecast is form plus swing times an error, whose distribution
/// starts as that of other runners and moves toward this runner's own.
///
/// ```
/// use oddsmith_core::armageddon::{Chance, Forecast};
///
/// let mut forecast = Forecast::new("5:10".parse()?);
/// for time in ["4:58", "5:01", "4:49", "4:52"] {
///     forecast.observe(time.parse()?);
/// }
/// assert!(forecast.time_for(Chance::new(0.41)?) < "4:52".parse()?);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    finishes: f64,
    last: f64,
    form: f64,
    swing_sum: f64,
    swing_weight: f64,
    errors: [f64; 7],
}

impl Forecast {
    /// Starts from a runner's oldest finish.
    pub fn new(first: Time) -> Self {
        let log = log_of(first);
        Self {
            finishes: 1.0,
            last: log,
            form: log,
            swing_sum: FIRST_SWING,
            swing_weight: 1.0,
            errors: POOLED_ERRORS,
        }
    }

    /// Adds the next finish.
    pub fn observe(&mut self, time: Time) {
        let log = log_of(time);
        let memory = self.finishes.min(LONGEST_MEMORY);
        if self.finishes >= WARM_UP {
            // Each quantile moves down when it was met and up when it was missed, by amounts that
            // balance when it is met as often as it claims.
            let mut errors = self.errors;
            let mut floor = f64::NEG_INFINITY;
            for ((error, chance), gain) in errors.iter_mut().zip(CHANCES).zip(gains()) {
                let met = if log <= self.log_time(*error) { 1.0 } else { 0.0 };
                floor = floor.max(*error + gain * (chance - met) / (memory + POOL_WEIGHT));
                *error = floor;
            }
            self.errors = errors;
        }
        self.form += FORM_RATE.min(2.0 / libm::sqrt(memory)) * (log - self.form);
        self.swing_sum = SWING_MEMORY * self.swing_sum + (log - self.last).abs();
        self.swing_weight = SWING_MEMORY * self.swing_weight + 1.0;
        self.finishes += 1.0;
        self.last = log;
    }

    /// The next finish.
    pub fn outlook(&self) -> Outlook {
        let [a, b, c, d, e, f, g] = self.errors;
        let errors = [a - (b - a) / 4.0, a, b, c, d, e, f, g, g + (g - f) / 4.0];
        Outlook { logs: errors.map(|error| self.log_time(error)) }
    }

    /// The time that the next finish meets with `chance`.
    pub fn time_for(&self, chance: Chance) -> Time {
        self.outlook().time_for(chance)
    }

    /// The forecast as evenly spaced quantiles, one for each item of `buffer`, for a runner who
    /// fails `failed` times for every `finished`.
    pub fn distribution<'a>(
        &self,
        finished: u32,
        failed: u32,
        buffer: &'a mut [Outcome],
    ) -> Result<Distribution<'a>, Error> {
        self.outlook().distribution(finished, failed, buffer)
    }

    fn log_time(&self, error: f64) -> f64 {
        self.form + self.swing_sum / self.swing_weight * (error - LEARNING / self.finishes.max(WARM_UP))
    }
}

/// The slope of the pooled errors around each chance.
fn gains() -> [f64; 7] {
    let across = |values: [f64; 7], at: usize| {
        let near = |index: usize| values.get(index.min(6)).copied().unwrap_or_default();
        near(at + 1) - near(at.saturating_sub(1))
    };
    array::from_fn(|at| across(POOLED_ERRORS, at) / across(CHANCES, at))
}
