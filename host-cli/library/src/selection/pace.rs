//! Whether a finish left time to run the whole route.

use oddsmith_core::armageddon::Time;

use super::route::{Believed, Route};
use crate::history::{Clock, History};

/// Closing segments that are a smaller share of the route are lost in the noise.
const NOTICEABLE_SHARE: f64 = 0.02;

/// The best and the usual segments, as far as they are known.
pub(super) struct Pace<'a> {
    history: &'a History,
    clock: Clock,
    route: &'a Route,
    /// In seconds, from the start of each segment to the end. The last is zero.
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
        let median = |segment: Believed| {
            let mut times: Vec<_> = segment.times.into_iter().map(|(_, time)| time).collect();
            times.sort_unstable();
            times.get(times.len() / 2).copied().or(segment.best).map_or(0.0, Time::seconds)
        };
        Self { history, clock, route, to_go, usual: segments.into_iter().map(median).collect() }
    }

    /// Whether `total` is under half the sum of best.
    pub fn is_impossible(&self, total: Time) -> bool {
        total.seconds() < self.to_go[0] / 2.0
    }

    /// Whether a hasty split starts the attempt or follows another. One alone may be a forgotten split.
    pub fn is_mashed(&self, attempt: usize) -> bool {
        let (splits, hasty) = (self.history.splits_of(attempt), |split| self.route.is_hasty(split));
        splits.first().is_some_and(hasty) || splits.windows(2).any(|pair| pair.iter().all(hasty))
    }

    /// Whether most of the attempt's segments, skipped ones included, took under half the usual time.
    /// Without any on this clock, nothing says otherwise.
    pub fn is_fast_throughout(&self, attempt: usize) -> bool {
        let (mut fast, mut others) = (0, 0);
        let splits = self.history.splits_of(attempt);
        for span in splits.split_inclusive(|split| split.times.on(self.clock).is_some()) {
            let Some(time) = span.last().and_then(|split| split.times.on(self.clock)) else { continue };
            let usual: f64 = span.iter().map(|split| self.usual[split.segment]).sum();
            *(if time.seconds() < usual / 2.0 { &mut fast } else { &mut others }) += span.len();
        }
        fast > others || others == 0
    }

    /// Whether the closing segments were not run: they have no times or hasty ones, and the segment
    /// before them is too short to hold even a third of them, as it would after a forgotten split.
    pub fn is_cut_short(&self, attempt: usize, total: Time) -> bool {
        let splits = self.history.splits_of(attempt);
        let seconds = |at: usize| splits[at].times.on(self.clock).map(Time::seconds);
        let Some(last) =
            (0..splits.len()).rfind(|&at| seconds(at).is_some() && !self.route.is_hasty(&splits[at]))
        else {
            return self.is_impossible(total);
        };
        let before: f64 = (0..last).filter_map(seconds).sum();
        let spent = (total.seconds() - before).max(seconds(last).unwrap_or_default());
        let (with_last, closing) = (self.to_go[splits[last].segment], self.to_go[splits[last].segment + 1]);
        closing > NOTICEABLE_SHARE * self.to_go[0] && spent < (with_last - closing) + closing / 3.0
    }
}
