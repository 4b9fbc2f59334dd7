//! Whether a finish left time to run the whole route.

use oddsmith_core::armageddon::Time;

use super::route::Route;
use crate::history::{Clock, History};

/// Closing segments that are a smaller share of the route are lost in the noise.
const NOTICEABLE_SHARE: f64 = 0.02;

/// The best segments, as far as they are known.
pub(super) struct Pace<'a> {
    history: &'a History,
    clock: Clock,
    route: &'a Route,
    /// In seconds, from the start of each segment to the end. The last is zero.
    to_go: Vec<f64>,
}

impl<'a> Pace<'a> {
    pub fn new(history: &'a History, clock: Clock, route: &'a Route) -> Self {
        let segments = route.believed(|_| true, true);
        let mut to_go = vec![0.0; segments.len() + 1];
        for (at, segment) in segments.iter().enumerate().rev() {
            to_go[at] = to_go[at + 1] + segment.best.map_or(0.0, Time::seconds);
        }
        Self { history, clock, route, to_go }
    }

    /// Whether `total` is under half the sum of best.
    pub fn is_impossible(&self, total: Time) -> bool {
        total.seconds() < self.to_go[0] / 2.0
    }

    pub fn has_haste(&self, attempt: usize) -> bool {
        self.history.splits_of(attempt).iter().any(|split| self.route.is_hasty(split))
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
