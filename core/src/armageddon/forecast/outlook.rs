//! The quantile curve that every model ends in.

use crate::Error;
use crate::armageddon::{Chance, Distribution, Outcome, Time};

/// The chances at which the curve is kept. Straight lines on log times join them.
pub(super) const CHANCES: [f64; 9] = [0.0, 0.02, 0.1, 0.25, 0.5, 0.75, 0.9, 0.98, 1.0];

/// A value for each of [`CHANCES`].
pub(super) type Curve = [f64; CHANCES.len()];

/// How long a runner's next finish will take: a time for every chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    /// Logs of nanoseconds, ascending.
    pub(super) logs: Curve,
}

impl Outlook {
    /// The time that the next finish meets with `chance`.
    pub fn time_for(&self, chance: Chance) -> Time {
        let log = interpolate(&CHANCES, &self.logs, chance.0);
        Time(((libm::exp(log) + 0.5) as u64).clamp(1, Time::MAX.0))
    }

    /// The chance that the next finish is within `time`.
    pub fn chance_within(&self, time: Time) -> f64 {
        interpolate(&self.logs, &CHANCES, log_of(time))
    }

    /// The same runner, but slower by `fraction` of every time, or faster if it is negative.
    ///
    /// Times stay between a nanosecond and [`Time::MAX`].
    #[must_use]
    pub fn adjusted(&self, fraction: f64) -> Self {
        let shift = libm::log((1.0 + fraction).max(f64::MIN_POSITIVE));
        Self { logs: self.logs.map(|log| log + shift) }
    }

    /// Evenly spaced quantiles, one for each item of `buffer`, for a runner who fails `failed`
    /// times for every `finished`.
    pub fn distribution<'a>(
        &self,
        finished: u32,
        failed: u32,
        buffer: &'a mut [Outcome],
    ) -> Result<Distribution<'a>, Error> {
        let count = buffer.len();
        if count == 0 {
            return Err(Error::ShortBuffer);
        }
        let mut slowest = Time(0);
        for (index, outcome) in buffer.iter_mut().enumerate() {
            slowest = slowest.max(self.time_for(Chance((index as f64 + 0.5) / count as f64)));
            *outcome = Outcome::new(slowest, finished);
        }
        Distribution::new(buffer, u64::from(failed).checked_mul(count as u64).ok_or(Error::Overflow)?)
    }
}

pub(super) fn log_of(time: Time) -> f64 {
    libm::log(time.0.max(1) as f64)
}

/// The height at `x` of the line through the points `(xs, ys)`, which is level beyond them.
fn interpolate(xs: &Curve, ys: &Curve, x: f64) -> f64 {
    let mut before: Option<(f64, f64)> = None;
    for (&right, &high) in xs.iter().zip(ys) {
        if x < right {
            return before.map_or(high, |(left, low)| low + (high - low) * (x - left) / (right - left));
        }
        before = Some((right, high));
    }
    before.map_or(0.0, |(_, last)| last)
}
