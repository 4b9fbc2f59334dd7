//! The next finish of a runner who is still improving.
//!
//! After n finishes, at a chance p whose spread is z:
//!
//! ```text
//! best − progress + excess (1 − (1 − 2p)₊²) + width (z + tail (|z| − 1)₊² sign z)
//!
//! progress = GAIN_SHARE novelty gain + FIRST_GAIN / n²
//! excess   = (1 − BEST_SHARE novelty) (form − best)
//! width    = FAST_SWINGS mild_swing + FIRST_SPREAD / n  for z < 0,  else SLOW_SWINGS swing
//! ```
//!
//! The fast side hangs from the best, and only bounded terms take it lower, so slow finishes cannot
//! promise a time far below the best.

use super::fitted::beginner::{
    BEST_SHARE, FAST_SWINGS, FAST_TAIL, FIRST_GAIN, FIRST_SPREAD, GAIN_SHARE, SLOW_SWINGS,
    SLOW_TAIL,
};
use super::form::{Form, MOST_STEP, RECENT};
use super::outlook::{self, Curve, bounded};
use super::window::{FadingMean, Window, newest};

/// How far a new runner's form moves toward each finish.
pub(super) const FORM_RATE: f64 = 0.5;
/// How much of its weight a change from run to run keeps with each newer finish.
const SWING_MEMORY: f64 = 0.9;
/// The swing assumed before any change is seen.
const FIRST_SWING: f64 = 0.05;
/// After this many finishes, novelty is a half.
const HALF_LEARNED: f64 = 100.0;

/// A runner of whom so many finishes are remembered and believed.
#[derive(Clone, Copy)]
pub(super) struct Beginner {
    pub finishes: f64,
}

impl Beginner {
    /// Their recent mean, which moves more slowly as they learn.
    pub(super) fn usual(self, form: &Form) -> f64 {
        let mut logs = newest(form.logs, RECENT)
            .iter()
            .map(|log| log.min(form.but_slowest));
        FadingMean::new(1.0 - FORM_RATE * self.novelty(), &mut logs).get()
    }

    #[inline(never)]
    pub(super) fn curve(self, form: &Form) -> Curve {
        let (finishes, novelty) = (self.finishes, self.novelty());
        let first_weight = libm::exp((finishes - 1.0) * libm::log(SWING_MEMORY));
        let swing = |most_change| {
            form.swing(SWING_MEMORY, form.but_slowest, most_change)
                .assuming(FIRST_SWING, first_weight)
                .get()
        };
        let gain = gain(form).assuming(0.0, first_weight).get();
        let base = form.best - GAIN_SHARE * novelty * gain - FIRST_GAIN / (finishes * finishes);
        let excess = (1.0 - BEST_SHARE * novelty) * (self.usual(form) - form.best);
        let fast_width = FAST_SWINGS * swing(MOST_STEP) + FIRST_SPREAD / finishes;
        let slow_width = SLOW_SWINGS * swing(f64::INFINITY);

        outlook::curve(|chance, spread| {
            let (width, tail) = if spread < 0.0 {
                (fast_width, -FAST_TAIL)
            } else {
                (slow_width, SLOW_TAIL)
            };
            let below_half = (1.0 - 2.0 * chance).max(0.0);
            let past_tenth = (spread.abs() - 1.0).max(0.0);
            base + excess * (1.0 - below_half * below_half)
                + width * (spread + tail * past_tenth * past_tenth)
        })
    }

    /// It starts near 1, and falls toward 0.
    fn novelty(self) -> f64 {
        HALF_LEARNED / (HALF_LEARNED + self.finishes)
    }
}

/// How far a finish has lately lowered the best, on average.
fn gain(form: &Form) -> FadingMean {
    let mut oldest_first = newest(form.logs, RECENT)
        .iter()
        .rev()
        .map(|log| log.min(form.but_slowest));
    let mut record = oldest_first.next().unwrap_or_default();
    let lower = |log: f64| {
        let gain = bounded(record - log, 0.0, MOST_STEP);
        record = record.min(log);
        gain
    };
    let mut gains = Window::EMPTY;
    gains.fill(&mut oldest_first.map(lower));
    FadingMean::new(SWING_MEMORY, &mut gains.iter().rev().copied())
}
