//! The next finish of an established runner, from their latest ones.
//!
//! After n finishes, at a chance whose spread is z:
//!
//! ```text
//! ((n − 1) own + 2 general) / (n + 1) + tail + doubt
//!
//! own     = the finishes' weighted quantile + drift, which takes none over a swing below the best
//! general = form − BEST_SHARE (form − best) + SWINGS swing z
//! tail    = TAIL swing / √n · (|z| − 1)₊ sign z, with a first factor of at most MOST_STEP for z < 0
//! doubt   = FIRST_WIDTH / n² · z min(|z|, 1)
//! ```
//!
//! The drift is the form less the mean under the quantile's weights. In it, and in the fast side's
//! swing, no fall counts, so slow finishes never promise speed. One finish cannot show whether a
//! runner varies by 2% or by 20%, so the doubt is narrow in the middle and wide outside.
//!
//! A known best, `gap` under the form, hints at that spread. The doubt's factor is then halved and
//! gains `GAP_WIDTH gap / n`, and the times up to the median fall by `GAP_PULL (gap / n)²`. That fall
//! is gone by the chance 75%. The best's say, from 0 to 1, scales the halving and the gap.

use core::iter::successors;

use super::fitted::latest::{BEST_SHARE, FIRST_WIDTH, GAP_PULL, GAP_WIDTH, SWINGS, TAIL};
use super::form::{Form, MOST_STEP};
use super::outlook::{self, Curve, SPREADS, bounded};
use super::window::{Ranked, Window};

/// How much of its weight in the form a finish keeps with each newer one.
pub(super) const FORM_MEMORY: f64 = 0.7;
/// The same for the quantiles and the swings.
const MEMORY: f64 = 0.92;
/// Runners in general weigh as much as this many of the runner's own finishes after the first.
const GENERAL_WEIGHT: f64 = 2.0;
/// A quantile's band reaches this share of the way from its chance to the nearer end.
const BAND: f64 = 0.3;
/// A best that is further under the form says no more.
const MOST_GAP: f64 = 0.5;

/// A personal best beside the finishes.
#[derive(Clone, Copy)]
pub(super) struct KnownBest {
    pub log: f64,
    /// How much it counts, from 0 to 1.
    pub say: f64,
}

#[inline(never)]
pub(super) fn curve(form: &Form, best: KnownBest) -> Curve {
    let count = form.logs.len() as f64;
    let general_share = GENERAL_WEIGHT / (count - 1.0 + GENERAL_WEIGHT);
    let drift = form.mean(FORM_MEMORY, form.but_falls) - form.mean(MEMORY, form.but_falls);
    let usual = form.mean(FORM_MEMORY, form.but_slowest);
    // The share allows for a slow tail, which two finishes cannot show.
    let excess = if form.logs.len() < 3 {
        0.0
    } else {
        usual - form.best
    };
    // Only terms that raise every time may depend on how slow the slowest finish was.
    let centre = form.mean(FORM_MEMORY, form.but_disaster) - BEST_SHARE * excess;
    let fast_swing = form.swing(MEMORY, form.but_falls, MOST_STEP).get();
    let slow_swing = form.swing(MEMORY, f64::INFINITY, f64::INFINITY).get();
    // A square root would add half a kilobyte to a chip's flash.
    let tail_swings = TAIL * libm::exp(-0.5 * libm::log(count));
    let fast_tail = MOST_STEP.min(tail_swings * fast_swing);
    let slow_tail = tail_swings * slow_swing;

    let gap_share = best.say * bounded(usual - best.log, 0.0, MOST_GAP) / count;
    let doubt = (1.0 - 0.5 * best.say) * FIRST_WIDTH / (count * count) + GAP_WIDTH * gap_share;
    let pull = GAP_PULL * gap_share * gap_share;

    let mut logs = quantiles(form.logs);
    for (log, &spread) in logs.iter_mut().zip(&SPREADS) {
        let (swing, tail) = if spread < 0.0 {
            (fast_swing, -fast_tail)
        } else {
            (slow_swing, slow_tail)
        };
        let own = (*log + drift).max(log.min(form.best - fast_swing));
        let general = centre + SWINGS * swing * spread;
        let widening =
            tail * (spread.abs() - 1.0).max(0.0) + doubt * spread * spread.abs().min(1.0);
        *log = own + general_share * (general - own) + widening
            - pull * bounded(1.0 - 2.0 * spread, 0.0, 1.0);
    }
    logs
}

/// The quantiles of finishes whose weights fade with age. Each is the mean over a band of chances
/// at least one finish wide, so it changes smoothly with every finish, and a slower one never lowers it.
pub(super) fn quantiles(logs: &[f64]) -> Curve {
    let mut weights = Window::EMPTY;
    weights.fill(&mut successors(Some(1.0), |weight| Some(weight * MEMORY)).take(logs.len()));
    let (ranked, total) = (Ranked::new(logs), weights.iter().sum::<f64>());
    let half_finish = 0.5 / logs.len() as f64;
    outlook::curve(|chance, _| {
        let half_band = half_finish.max(BAND * chance.min(1.0 - chance));
        let from = total * (chance - half_band).max(0.0);
        let to = total * (chance + half_band).min(1.0);
        // `end` is the weight of the finishes so far, and the band is covered up to `reached`.
        let (mut sum, mut end, mut reached) = (0.0, 0.0, from);
        for rank in 0..logs.len() {
            end = to.min(end + weights.get(ranked.age_at(rank)).unwrap_or(&0.0));
            if end > reached {
                sum += (end - reached) * ranked.at(rank);
                reached = end;
            }
        }
        sum / (reached - from)
    })
}
