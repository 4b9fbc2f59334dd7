//! Finishes too fast to belong with the others, such as a timer's misfires.

use super::outlook::log_of;
use crate::armageddon::Time;

/// More finishes than this are a level of their own.
const MOST_STRAYS: usize = 7;
/// A smaller gap is a good run, however steady the rest are.
const LEAST_GAP: f64 = 0.1;

/// The fastest of `times` that are cut off from the rest. The forecasts leave such finishes out.
///
/// `times` must run from fastest to slowest.
///
/// ```
/// use oddsmith_core::armageddon::{Time, fast_strays};
///
/// let solves = [90, 13_870, 14_210, 14_660, 15_020].map(Time::from_millis);
/// assert_eq!(fast_strays(&solves), [Time::from_millis(90)]);
/// assert_eq!(fast_strays(&solves[1..]), []);
/// ```
pub fn fast_strays(times: &[Time]) -> &[Time] {
    let strays = count_strays(times.len(), |rank| times.get(rank).copied().map_or(0.0, log_of));
    times.get(..strays).unwrap_or_default()
}

/// How many of `count` ascending log times are strays. The slowest time plays no part.
///
/// The k fastest are strays if the other m are more, and the gap up to those is over
///
/// ```text
/// max(LEAST_GAP, 2k/m) + 2 (their median − their fastest)
/// ```
///
/// so the more finishes agree, and the fewer deny them, the wider it must be.
pub(super) fn count_strays(count: usize, log_at: impl Fn(usize) -> f64) -> usize {
    let cut_off = |&strays: &usize| {
        let rest = count.saturating_sub(strays);
        let fastest = log_at(strays);
        let median = log_at(strays.saturating_add(rest.saturating_sub(1) / 2));
        let spare_gap = fastest - log_at(strays.saturating_sub(1)) - 2.0 * (median - fastest);
        spare_gap > LEAST_GAP && spare_gap > 2.0 * strays as f64 / rest as f64
    };
    (1..=MOST_STRAYS.min(count.saturating_sub(1) / 2)).rev().find(cut_off).unwrap_or(0)
}
