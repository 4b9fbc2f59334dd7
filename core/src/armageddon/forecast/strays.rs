//! Finishes too fast to belong with the others: a timer's misfires, and typing errors.
//!
//! Among three or more times, neither rule depends on the slowest.

use core::f64::consts::LN_10;

use super::outlook::log_of;
use crate::armageddon::Time;

/// The log of a second's nanoseconds, rounded down.
pub(super) const SECOND: f64 = 9.0 * LN_10 - 1e-10;
/// From this many finishes on, a slow third cannot be disasters, so it can stand for the usual time.
const MANY: usize = 32;
/// The least gap for each stray. A smaller one is a good run, however steady the rest are.
const LEAST_GAP: f64 = 0.1;
/// More strays than this need no wider a least gap.
const MOST_GAPS: f64 = 5.0;
/// So many other finishes can show, by how close they are, that a lone fast one is a stray.
const WITNESSES: usize = 4;
/// Its gap must then be this many times their range. About 1 in 200 real sets of five finishes has such a gap.
const RANGES: f64 = 8.0;

/// The fastest of `times` that are cut off from the rest. The forecasts leave such finishes out.
///
/// `times` must run from fastest to slowest. For times in their own order, see
/// [`disbelieved`](super::disbelieved).
///
/// ```
/// use oddsmith_core::armageddon::{Time, fast_strays};
///
/// let solves = [90, 13_870, 14_210, 14_660, 15_020].map(Time::from_millis);
/// assert_eq!(fast_strays(&solves), [Time::from_millis(90)]);
/// assert_eq!(fast_strays(&solves[1..]), []);
/// ```
pub fn fast_strays(times: &[Time]) -> &[Time] {
    let log_at = |rank: usize| times.get(rank).copied().map_or(0.0, log_of);
    let floor = misfire_floor(times.len(), &log_at);
    let misfires = times
        .iter()
        .take_while(|&&time| log_of(time) < floor)
        .count();
    let others = times.len().saturating_sub(misfires);
    let strays = count_strays(others, &|rank| log_at(misfires.saturating_add(rank)));
    times
        .get(..misfires.saturating_add(strays))
        .unwrap_or_default()
}

/// Of `count` ascending log times, those under this are misfires: they are under a tenth of the
/// usual time, or under both a second and a tenth of the slow ones, however few those are.
pub(super) fn misfire_floor(count: usize, log_at: &dyn Fn(usize) -> f64) -> f64 {
    let usual = if count < MANY {
        count.saturating_sub(1) / 2
    } else {
        count.saturating_sub(count / 3)
    };
    let slow = if count == 2 {
        1
    } else {
        count.saturating_sub(2.max(count / 8))
    };
    (log_at(usual) - LN_10).max(SECOND.min(log_at(slow) - LN_10))
}

/// How many of `count` ascending log times are strays.
///
/// The k fastest are strays if the other m are more, and the gap up to those is over
///
/// ```text
/// max(LEAST_GAP min(k, MOST_GAPS), doubt) + 2 (their median − their fastest)
///
/// doubt = k (m + 4) / m²
/// ```
///
/// so the more finishes agree, and the fewer deny them, the wider it must be. For a lone finish beside
/// WITNESSES or more, the doubt is at most RANGES times their range without their slowest.
pub(super) fn count_strays(count: usize, log_at: &dyn Fn(usize) -> f64) -> usize {
    let is_cut_off = |&strays: &usize| {
        let fastest = log_at(strays);
        let gap = fastest - log_at(strays.saturating_sub(1));
        // Most gaps end here, which spares soft floats the rest.
        if gap <= LEAST_GAP {
            return false;
        }
        let others = count.saturating_sub(strays);
        let median = log_at(strays.saturating_add(others.saturating_sub(1) / 2));
        let (k, m) = (strays as f64, others as f64);
        let mut doubt = k * (m + 4.0) / (m * m);
        if strays == 1 && others >= WITNESSES {
            doubt = doubt.min(RANGES * (log_at(count.saturating_sub(2)) - fastest));
        }
        gap > (LEAST_GAP * k.min(MOST_GAPS)).max(doubt) + 2.0 * (median - fastest)
    };
    (1..count.div_ceil(2)).rev().find(is_cut_off).unwrap_or(0)
}
