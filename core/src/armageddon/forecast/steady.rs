//! The steady model: the next finish of a runner whose times are a sample in no order.
//!
//! Whatever the runner's distribution, the next finish meets the k-th fastest of n with chance
//! k/(n+1). Straight lines join those points. Past the fastest and the slowest, at a chance q from
//! the nearer end, the tail runs on by
//!
//! ```text
//! slope (gap + first_gap / n) ln(1 / (q (n+1))) / ln(n+1)
//! ```
//!
//! where the gap is that from the median to the fastest or the slowest.

use super::failing;
use super::fitted::{FAST_SLOPE, FIRST_FAST_GAP, FIRST_SLOW_GAP, SLOW_SLOPE};
use super::outlook::{LEAST_CHANCE, Outlook, bounded, curve, log_of};
use super::strays::fast_strays;
use crate::Error;
use crate::armageddon::Time;

/// A wider gap makes the fast tail no longer.
const MOST_FAST_GAP: f64 = 0.15;
/// A wider gap makes the slow tail no longer.
const MOST_SLOW_GAP: f64 = 0.4;
/// The slowest time is a disaster if it is further from the second slowest than this, plus twice
/// the others' range.
const LEAST_REACH: f64 = 0.05;
/// A disaster, or worse, has this much of one finish's share of the chance.
const DISASTER_SHARE: f64 = 0.55;
/// Keeps equal times from becoming a certainty.
const BLUR: f64 = 0.005;

impl Outlook {
    /// For a runner who is not improving, from a sample such as race results.
    ///
    /// `times` must run from fastest to slowest. [Fast strays](fast_strays) are left out. The chance
    /// of failing is that of a record with no failure.
    pub fn steady(times: &[Time]) -> Result<Self, Error> {
        require_sorted(times)?;
        Self::steady_believing_all(times.get(fast_strays(times).len()..).unwrap_or_default())
    }

    /// The same, for times that have been judged already. None is left out.
    pub fn steady_believing_all(kept: &[Time]) -> Result<Self, Error> {
        require_sorted(kept)?;
        // Among three or more, the fast tail must not depend on the slowest.
        let (second, slowest) = match *kept {
            [] => return Err(Error::NoFinish),
            [_, .., second, slowest] => (log_of(second), log_of(slowest)),
            [.., slowest] => (log_of(slowest), log_of(slowest)),
        };
        let count = kept.len() as f64;
        let fastest = kept.first().copied().map_or(slowest, log_of);
        let ordinary = slowest.min(second + LEAST_REACH + 2.0 * (second - fastest));

        let by_rank = |chance: f64| {
            let rank = (chance * (count + 1.0) - 1.0).max(0.0);
            let below = rank as usize;
            let [low, high] = [below, below.saturating_add(1)].map(|rank| {
                kept.get(rank)
                    .map_or(ordinary, |&time| log_of(time).min(ordinary))
            });
            low + (high - low) * (rank - below as f64)
        };
        let median = by_rank(0.5);
        let fast_gap = (median.min(second) - fastest).min(MOST_FAST_GAP);
        let slow_gap = (ordinary - median).min(MOST_SLOW_GAP);
        let fast_width = FAST_SLOPE * (fast_gap + FIRST_FAST_GAP / count);
        let slow_width = SLOW_SLOPE * (slow_gap + FIRST_SLOW_GAP / count);
        let beyond =
            |chance: f64| (-libm::log(chance * (count + 1.0))).max(0.0) / libm::log(count + 1.0);

        let logs = curve(|chance, spread| {
            let chance = bounded(chance, LEAST_CHANCE, 1.0 - LEAST_CHANCE);
            let log =
                by_rank(chance) - fast_width * beyond(chance) + slow_width * beyond(1.0 - chance);
            let past_slowest = beyond((1.0 - chance) / DISASTER_SHARE);
            let disaster = if past_slowest > 0.0 {
                slowest + slow_width * past_slowest
            } else {
                log
            };
            log.max(disaster) + BLUR * spread / count
        });
        Ok(Self::new(logs).failing(failing::of_clean_record(count)))
    }
}

fn require_sorted(times: &[Time]) -> Result<(), Error> {
    // The slice's own `is_sorted` has a path to a panic.
    if times.iter().is_sorted() {
        Ok(())
    } else {
        Err(Error::Unsorted)
    }
}
