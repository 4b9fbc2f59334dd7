//! Best segments that were mistyped in a split timer's editor.
//!
//! When a best segment is edited, LiveSplit raises the segment's shorter times to it, and leaves the
//! attempts' own times. So a best is mistyped if most finishes have it, and are too short to hold it.

use oddsmith_core::armageddon::Time;

use crate::history::{Attempt, Clock, Segment, SegmentTime, Times};

/// Forgets each mistyped best, and gives the splits that were raised to it what their finish leaves them.
pub fn mend(
    attempts: &[Attempt],
    segments: &mut [Segment],
    splits: &mut [SegmentTime],
    clock: Clock,
) {
    let totals = Totals::new(attempts, splits, clock);
    let mut evidence = vec![Evidence::default(); segments.len()];
    for split in splits.iter() {
        if totals.own[split.attempt] > 0 {
            let evidence = &mut evidence[split.segment];
            evidence.finishes += 1;
            if totals
                .true_time(split, segments[split.segment].best)
                .is_some()
            {
                evidence.spoiled += 1;
            }
        }
    }

    for split in splits {
        let best = segments[split.segment].best;
        if evidence[split.segment].shows_a_slip() && nanos(split.times, clock) == nanos(best, clock)
        {
            *split.times.on_mut(clock) = totals.true_time(split, best);
        }
    }

    let fastest = totals
        .own
        .iter()
        .copied()
        .filter(|&total| total > 0)
        .min()
        .unwrap_or(0);
    let sum_of_best: u128 = segments
        .iter()
        .map(|segment| nanos(segment.best, clock))
        .sum();
    let fits_stored_best = segments
        .last()
        .is_some_and(|last| sum_of_best <= nanos(last.in_personal_best, clock));
    for (segment, evidence) in segments.iter_mut().zip(evidence) {
        // Without a history, a best is mistyped if it alone is longer than the fastest finish.
        let best = nanos(segment.best, clock);
        let others_fit = (fastest / 3..fastest).contains(&(sum_of_best - best));
        let is_too_long = best > fastest && others_fit && !fits_stored_best;
        if evidence.shows_a_slip() || (evidence.finishes < 2 && is_too_long) {
            *segment.best.on_mut(clock) = None;
        }
    }
}

/// What the finishes say of one segment's best.
#[derive(Clone, Copy, Default)]
struct Evidence {
    /// How many have a time for the segment.
    finishes: usize,
    /// How many of those are too short to hold it.
    spoiled: usize,
}

impl Evidence {
    fn shows_a_slip(self) -> bool {
        self.spoiled > 1 && 2 * self.spoiled > self.finishes
    }
}

/// Each attempt's nanoseconds.
struct Totals {
    clock: Clock,
    /// By the attempt's own time, which is zero for a reset.
    own: Vec<u128>,
    of_splits: Vec<u128>,
}

impl Totals {
    fn new(attempts: &[Attempt], splits: &[SegmentTime], clock: Clock) -> Self {
        let own = attempts
            .iter()
            .map(|attempt| nanos(attempt.times, clock))
            .collect();
        let mut of_splits = vec![0; attempts.len()];
        for split in splits {
            of_splits[split.attempt] += nanos(split.times, clock);
        }
        Self {
            clock,
            own,
            of_splits,
        }
    }

    /// What the finish leaves for a split, if that was raised to the segment's `best`.
    fn true_time(&self, split: &SegmentTime, best: Times) -> Option<Time> {
        let (own, of_splits) = (self.own[split.attempt], self.of_splits[split.attempt]);
        let raised = nanos(split.times, self.clock);
        if raised != nanos(best, self.clock) || 10 * of_splits <= 11 * own {
            return None;
        }
        let left = (own + raised).checked_sub(of_splits)?;
        (left > 0).then(|| Time::from_nanos(left as u64))
    }
}

fn nanos(times: Times, clock: Clock) -> u128 {
    times.on(clock).map_or(0, |time| time.nanos().into())
}
