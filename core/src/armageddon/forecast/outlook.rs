//! The quantile curve that every model ends in.

use crate::Error;
use crate::armageddon::{Chance, Distribution, Outcome, Time};

/// The chances at which the curve is kept. Straight lines on log times join them.
pub(super) const CHANCES: Curve = [
    0.0, 0.01, 0.04, 0.1, 0.25, 0.4, 0.5, 0.6, 0.75, 0.9, 0.96, 0.99, 1.0,
];

/// The tails are cut off: the curve's ends stand for this chance and its complement.
pub(super) const LEAST_CHANCE: f64 = 0.002;

/// The logistic quantiles at [`CHANCES`], scaled to 1 at 90%.
pub(super) const SPREADS: Curve = [
    -2.83, -2.09, -1.45, -1.0, -0.5, -0.18, 0.0, 0.18, 0.5, 1.0, 1.45, 2.09, 2.83,
];

/// The weight that each quantile of a distribution shares with its failures.
const RUN_WEIGHT: u32 = 1 << 31;

/// A value for each of [`CHANCES`].
pub(super) type Curve = [f64; 13];

/// A curve from what `height` makes of each chance and its spread.
pub(super) fn curve(height: impl Fn(f64, f64) -> f64) -> Curve {
    let mut heights = CHANCES;
    for (slot, &spread) in heights.iter_mut().zip(&SPREADS) {
        *slot = height(*slot, spread);
    }
    heights
}

/// A runner's next run: a time for every chance if it finishes, and its chance of failing.
///
/// It comes from a history's [`Forecast`](super::Forecast), from a [steady](Self::steady) sample,
/// or from a [personal best](Self::from_best).
///
/// ```
/// use oddsmith_core::armageddon::{Chance, Outlook};
///
/// let best = "1:18:30".parse()?;
/// let rival = Outlook::from_best(best);
/// assert!(rival.chance_within(best) < 0.25);
/// assert!(rival.adjusted(-0.05).time_for(Chance::new(0.5)?) < best);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    /// Logs of nanoseconds, ascending.
    logs: Curve,
    fail_chance: Chance,
}

impl Outlook {
    /// The models' curves ascend but for rounding, which this irons out.
    pub(super) fn new(mut logs: Curve) -> Self {
        let mut highest = f64::NEG_INFINITY;
        for log in &mut logs {
            highest = highest.max(*log);
            *log = highest;
        }
        Self {
            logs,
            fail_chance: Chance(0.0),
        }
    }

    /// The time that the next finish meets with `chance`.
    pub fn time_for(&self, chance: Chance) -> Time {
        Self::nearest_time(libm::exp(self.log_for(chance.0)))
    }

    pub(in crate::armageddon) fn nearest_time(nanos: f64) -> Time {
        Time(bounded(nanos + 0.5, 1.0, Time::MAX.0 as f64) as u64)
    }

    pub(super) fn log_for(&self, chance: f64) -> f64 {
        interpolate(&CHANCES, &self.logs, chance)
    }

    /// The chance that the next finish is within `time`.
    pub fn chance_within(&self, time: Time) -> f64 {
        // The half undoes the rounding of `time_for`.
        self.chance_within_log(libm::log(time.0 as f64 + 0.5))
    }

    /// How many points the curve has.
    pub(in crate::armageddon) const CORNERS: usize = CHANCES.len();

    /// The chance and the log of each point. Straight lines join them.
    pub(in crate::armageddon) fn corners(&self) -> impl Iterator<Item = (f64, f64)> {
        CHANCES.iter().copied().zip(self.logs.iter().copied())
    }

    /// The chance that the log of the next finish is at most `log`.
    pub(in crate::armageddon) fn chance_within_log(&self, log: f64) -> f64 {
        interpolate(&self.logs, &CHANCES, log)
    }

    /// The same runner, but slower by `fraction` of every time, or faster if it is negative.
    ///
    /// Times stay between a nanosecond and [`Time::MAX`].
    #[must_use]
    pub fn adjusted(&self, fraction: f64) -> Self {
        let shift = libm::log((1.0 + fraction).max(f64::MIN_POSITIVE)).min(f64::MAX_EXP.into());
        Self {
            logs: self.logs.map(|log| log + shift),
            ..*self
        }
    }

    /// The chance that the next run does not finish. All other chances here are of a finish.
    pub fn fail_chance(&self) -> Chance {
        self.fail_chance
    }

    /// The same runner, but with this chance of not finishing.
    #[must_use]
    pub fn failing(&self, fail_chance: Chance) -> Self {
        Self {
            fail_chance,
            ..*self
        }
    }

    /// The next run as evenly spaced quantiles, one for each item of `buffer`, and its chance of failing.
    pub fn distribution<'a>(&self, buffer: &'a mut [Outcome]) -> Result<Distribution<'a>, Error> {
        let count = buffer.len();
        if count == 0 {
            return Err(Error::ShortBuffer);
        }
        // Rounding up keeps the chance of finishing itself within reach.
        let finished = libm::ceil((1.0 - self.fail_chance.0) * f64::from(RUN_WEIGHT)) as u32;
        for (index, outcome) in (0..count).zip(buffer.iter_mut()) {
            *outcome = Outcome::new(
                self.time_for(Chance((index as f64 + 0.5) / count as f64)),
                finished,
            );
        }
        let failed = u64::from(RUN_WEIGHT.saturating_sub(finished));
        Distribution::new(
            buffer,
            failed.checked_mul(count as u64).ok_or(Error::Overflow)?,
        )
    }
}

/// `f64::clamp` has a path to a panic.
pub(super) fn bounded(value: f64, least: f64, most: f64) -> f64 {
    value.max(least).min(most)
}

#[inline(never)]
pub(super) fn log_of(time: Time) -> f64 {
    libm::log(time.0.max(1) as f64)
}

/// The height at `x` of the line through the points `(xs, ys)`, which is level beyond them.
fn interpolate(xs: &Curve, ys: &Curve, x: f64) -> f64 {
    let mut before: Option<(f64, f64)> = None;
    for (&right, &high) in xs.iter().zip(ys) {
        if x < right {
            let rise = |(left, low): (f64, f64)| low + (high - low) * (x - left) / (right - left);
            return before.map_or(high, rise).min(high);
        }
        before = Some((right, high));
    }
    before.map_or(0.0, |(_, last)| last)
}

#[cfg(feature = "defmt")]
impl defmt::Format for Outlook {
    fn format(&self, f: defmt::Formatter) {
        let median = self.time_for(Chance(0.5));
        let fail_chance = self.fail_chance;
        defmt::write!(
            f,
            "Outlook {{ median: {}, fail_chance: {}, .. }}",
            median,
            fail_chance
        );
    }
}
