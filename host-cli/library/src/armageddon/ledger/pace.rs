//! What an attempt's segments say of whether it was run to the end.

use oddsmith_core::armageddon::Time;

use super::route::{Route, SegmentTimes};
use crate::history::{Clock, History, SegmentTime};

/// Closing segments that are a smaller share of the route are lost in the noise.
const NOTICEABLE_SHARE: f64 = 0.02;

/// The best and the usual segments, as far as they are known.
pub(super) struct Pace<'a> {
    history: &'a History,
    clock: Clock,
    route: &'a Route,
    /// The seconds from the start of each segment to the end. The last is zero.
    to_go: Vec<f64>,
    /// Each segment's median, in seconds.
    usual: Vec<f64>,
}

impl<'a> Pace<'a> {
    pub fn new(history: &'a History, clock: Clock, route: &'a Route) -> Self {
        let segments = route.believed(|_| true, true);
        let mut to_go = vec![0.0; segments.len() + 1];
        for (at, segment) in segments.iter().enumerate().rev() {
            to_go[at] = to_go[at + 1] + segment.best.map_or(0.0, Time::seconds);
        }
        Self {
            history,
            clock,
            route,
            to_go,
            usual: segments.into_iter().map(median).collect(),
        }
    }

    /// Whether `total` is under half the sum of best.
    pub fn is_impossible(&self, total: Time) -> bool {
        total.seconds() < self.to_go[0] / 2.0
    }

    /// Whether a hasty split starts the attempt or follows another. One alone may be a forgotten split.
    pub fn is_mashed(&self, attempt: usize) -> bool {
        let splits = self.history.splits_of(attempt);
        let is_hasty = |split| self.route.is_hasty(split);
        splits.first().is_some_and(is_hasty)
            || splits.windows(2).any(|pair| pair.iter().all(is_hasty))
    }

    fn seconds(&self, split: &SegmentTime) -> Option<f64> {
        split.times.on(self.clock).map(Time::seconds)
    }

    /// Whether most of the attempt's segments, skipped ones included, took under half the usual time.
    /// Without any on this clock, nothing says otherwise.
    pub fn is_fast_throughout(&self, attempt: usize) -> bool {
        let (mut fast, mut others) = (0, 0);
        // These are of the segments since the last split that has a time.
        let (mut spanned, mut usual) = (0, 0.0);
        for split in self.history.splits_of(attempt) {
            spanned += 1;
            usual += self.usual[split.segment];
            let Some(seconds) = self.seconds(split) else {
                continue;
            };
            if seconds < usual / 2.0 {
                fast += spanned;
            } else {
                others += spanned;
            }
            (spanned, usual) = (0, 0.0);
        }
        fast > others || others == 0
    }

    /// Whether the closing segments were not run: they have no times or hasty ones, and the segment
    /// before them is too short to hold even a third of them, as it would after a forgotten split.
    pub fn is_cut_short(&self, attempt: usize, total: Time) -> bool {
        let splits = self.history.splits_of(attempt);
        let was_run =
            |split: &SegmentTime| self.seconds(split).is_some() && !self.route.is_hasty(split);
        let Some(place) = splits.iter().rposition(was_run) else {
            return self.is_impossible(total);
        };
        let last = &splits[place];
        let before: f64 = splits[..place]
            .iter()
            .filter_map(|split| self.seconds(split))
            .sum();
        let spent = (total.seconds() - before).max(self.seconds(last).unwrap_or_default());
        let closing = self.to_go[last.segment + 1];
        let best_of_last = self.to_go[last.segment] - closing;
        closing > NOTICEABLE_SHARE * self.to_go[0] && spent < best_of_last + closing / 3.0
    }
}

/// In seconds. With no times, the best stands in.
fn median(segment: SegmentTimes) -> f64 {
    let mut times: Vec<_> = segment.times.into_iter().map(|(_, time)| time).collect();
    times.sort_unstable();
    let middle = times.get(times.len() / 2).copied();
    middle.or(segment.best).map_or(0.0, Time::seconds)
}
