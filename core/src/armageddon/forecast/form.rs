//! The believed finishes, bounded so that no one of them decides the forecast, and their measures.

use super::outlook::bounded;
use super::window::{FadingMean, Ranked, ceiling, newest};

/// The best, the median and the bounds are those of this many of the latest finishes.
pub(super) const RECENT: usize = 24;
/// A time counts as at most this far above the median.
pub(super) const MOST_DELAY: f64 = 0.4;
/// A larger change promises no more speed than this one.
pub(super) const MOST_STEP: f64 = 0.15;
/// The fastest and the slowest may widen the others' range by a third, or else to this.
const LEAST_RANGE: f64 = 0.02;
/// Each finish short of `SETTLED` lets them lie this much further out.
const REACH_STEP: f64 = 0.1;
const SETTLED: usize = 8;
/// How far above the best's mirror image in the median a finish is still no fall.
const LEAST_FALL: f64 = 0.01;

/// A runner's believed finishes, newest first.
pub(super) struct Form<'a> {
    /// The fastest and the slowest are within reach of the others.
    pub logs: &'a [f64],
    /// The fastest of the recent ones.
    pub best: f64,
    /// Under this, the slowest counts as the second slowest.
    pub but_slowest: f64,
    /// Under this, it counts as at most as far above the second slowest as the best is below.
    pub but_disaster: f64,
    /// Under this, no fall counts: a time is no further above the median than the best is below.
    pub but_falls: f64,
}

impl<'a> Form<'a> {
    pub(super) fn new(logs: &'a mut [f64]) -> Self {
        let recent = newest(logs, RECENT);
        let (ranked, ceiling) = (Ranked::new(recent), ceiling(recent));
        let median = ranked.median();
        let second_fastest = ranked.at(1).min(ceiling);
        // Without a ceiling, as for two finishes, the reach is endless.
        let unsettled = SETTLED.saturating_sub(recent.len()) as f64;
        let range = ceiling - second_fastest;
        let reach = (range / 3.0).max(LEAST_RANGE - range) + REACH_STEP * unsettled;
        let least = second_fastest - reach;
        let most = (ceiling + reach).min(median + MOST_DELAY);

        let best = bounded(ranked.fastest(), least, most);
        let mirrored = if recent.len() < 3 {
            most
        } else {
            2.0 * median - best + LEAST_FALL
        };
        for log in logs.iter_mut() {
            *log = bounded(*log, least, most);
        }
        Self {
            logs,
            best,
            but_slowest: ceiling,
            but_disaster: 2.0 * ceiling - best,
            but_falls: ceiling.min(mirrored),
        }
    }

    /// The fading mean of the finishes, each counted as at most `most`.
    pub(super) fn mean(&self, memory: f64, most: f64) -> f64 {
        FadingMean::new(memory, &mut self.logs.iter().map(|log| log.min(most))).get()
    }

    /// The fading mean of the change from run to run, with each finish counted as at most `most`,
    /// and each change as at most `most_change`.
    pub(super) fn swing(&self, memory: f64, most: f64, most_change: f64) -> FadingMean {
        let pairs = self.logs.iter().zip(self.logs.iter().skip(1));
        let change =
            |(new, old): (&f64, &f64)| (new.min(most) - old.min(most)).abs().min(most_change);
        FadingMean::new(memory, &mut pairs.map(change))
    }
}
