//! The segment times that a forecast may use.

use oddsmith_core::armageddon::Time;

use super::account::Reason;
use super::route::Believed;
use crate::history::{Clock, History};

/// How long one attempt took over one segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SegmentTime {
    /// Above zero.
    pub time: Time,
    /// The attempt's place in the whole history, from 0.
    pub attempt: usize,
    /// How many of [`Runs::times`](super::Runs::times) came before the attempt.
    pub finishes_before: usize,
    /// Whether the attempt went on to finish, in `times[finishes_before]`.
    pub finished: bool,
}

/// The `believed` times of the attempts from `start` on that have no reason against them.
pub(super) fn list(
    history: &History,
    clock: Clock,
    believed: Vec<Believed>,
    reasons: &[Option<Reason>],
    start: usize,
) -> Vec<Vec<SegmentTime>> {
    if believed.iter().all(|segment| segment.times.is_empty()) {
        return Vec::new();
    }
    let counts = |attempt: usize| reasons[attempt].is_none();
    let finishes: Vec<_> = (0..reasons.len())
        .filter(|&attempt| counts(attempt) && history.attempts[attempt].times.on(clock).is_some())
        .collect();
    let entry = |(attempt, time)| {
        let place = finishes.binary_search(&attempt);
        let (Ok(finishes_before) | Err(finishes_before)) = place;
        (attempt >= start && counts(attempt)).then_some(SegmentTime {
            time,
            attempt,
            finishes_before,
            finished: place.is_ok(),
        })
    };
    believed.into_iter().map(|segment| segment.times.into_iter().filter_map(entry).collect()).collect()
}
