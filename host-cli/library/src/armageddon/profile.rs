//! A runner as they were read, and their next run.

use oddsmith_core::armageddon::{Chance, Distribution, Time};
use serde::Serialize;

use super::adjust::Adjust;
use super::model::{Model, NextRun};
use super::seconds;
use super::warning::Warning;
use crate::history::Clock;
use crate::selection::Runs;

/// The chances of [`Profile::forecast`].
const CHANCES: [f64; 8] = [0.01, 0.1, 0.25, 0.41, 0.5, 0.75, 0.9, 0.99];

/// What a forecast stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum Basis {
    /// The personal best alone.
    #[serde(rename = "pb")]
    Best,
    /// The finishes, by this model.
    #[serde(untagged)]
    Finishes(Model),
}

impl Basis {
    /// Its name and its assumption, to follow "by".
    pub fn description(self) -> &'static str {
        match self {
            Self::Best => "the personal best alone, as of an established runner",
            Self::Finishes(model) => model.description(),
        }
    }
}

/// A runner as they were read, and the forecast of their next run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Profile {
    /// As the file names it, or empty. This and `category` are users' text.
    pub game: String,
    /// As the file names it, or empty.
    pub category: String,
    /// What the times are on.
    pub clock: Clock,
    /// The runs that count, and those that do not; `None` where only a best was given.
    pub runs: Option<Runs>,
    /// The personal best.
    pub best: Time,
    /// What the forecast stands on.
    pub basis: Basis,
    /// The correction that the forecast includes.
    pub adjust: Adjust,
    /// What the runner should know.
    pub warnings: Vec<Warning>,
    /// Whether this is a stand-in for an unknown rival.
    pub is_double: bool,
    pub(super) unadjusted: NextRun,
    pub(super) next: NextRun,
}

/// The time that the next run meets with some chance.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Quantile {
    /// From 0 to 1.
    pub chance: f64,
    /// `None` if failed runs put the chance out of reach.
    #[serde(with = "seconds")]
    pub time: Option<Time>,
}

impl Profile {
    pub(super) fn new(basis: Basis, best: Time, unadjusted: NextRun, adjust: Adjust) -> Self {
        Self {
            game: String::new(),
            category: String::new(),
            clock: Clock::Real,
            runs: None,
            best,
            basis,
            adjust,
            warnings: Vec::new(),
            is_double: false,
            next: unadjusted.adjusted(adjust.fraction()),
            unadjusted,
        }
    }

    /// A rival like this runner's unadjusted forecast, but for their own `adjust`.
    pub fn double(&self, adjust: Adjust) -> Self {
        Self {
            clock: self.clock,
            is_double: true,
            ..Self::new(self.basis, self.best, self.unadjusted.clone(), adjust)
        }
    }

    /// The next run's times, and its chance of failing.
    pub fn next_run(&self) -> Distribution<'_> {
        self.next.distribution()
    }

    /// The time that the next run meets with `chance`.
    pub fn quantile(&self, chance: Chance) -> Quantile {
        Quantile { chance: chance.get(), time: self.next_run().time_for(chance) }
    }

    /// The next run, at eight chances from 1% to 99%.
    pub fn forecast(&self) -> Vec<Quantile> {
        CHANCES.into_iter().flat_map(Chance::new).map(|chance| self.quantile(chance)).collect()
    }

    /// The finishes that count, oldest first.
    pub fn finishes(&self) -> &[Time] {
        self.runs.as_ref().map_or(&[], |runs| &runs.times)
    }

    /// What was read and what is forecast, for JSON.
    pub fn summary(&self) -> Summary<'_> {
        let count = |of: fn(&Runs) -> usize| self.runs.as_ref().map_or(0, of);
        let dropped = self.runs.iter().flat_map(|runs| &runs.dropped);
        Summary {
            attempts: count(|runs| runs.attempts),
            finished: count(|runs| runs.finished),
            failed: count(|runs| runs.failed),
            times: self.finishes(),
            dropped: dropped
                .map(|(time, reason)| Dropped { time: *time, reason: reason.to_string() })
                .collect(),
            clock: self.clock,
            model: self.basis,
            forecast: self.forecast(),
            best: self.best,
            sum_of_best: self.sum_of_best(),
        }
    }

    /// The best time of each segment, added up; `None` without segments.
    pub(super) fn sum_of_best(&self) -> Option<Time> {
        self.runs.as_ref()?.sum_of_best
    }

    /// The time that this share of the finishes meet, failures aside.
    pub(super) fn finish_quantile(&self, share: f64) -> Time {
        let time = Chance::new(share).ok().and_then(|share| self.next_run().finishes().time_for(share));
        time.unwrap_or(self.best)
    }
}

/// A [`Profile`] as it serializes.
#[derive(Debug, Serialize)]
pub struct Summary<'a> {
    attempts: usize,
    finished: usize,
    failed: usize,
    #[serde(with = "seconds")]
    times: &'a [Time],
    dropped: Vec<Dropped>,
    clock: Clock,
    model: Basis,
    forecast: Vec<Quantile>,
    #[serde(with = "seconds")]
    best: Time,
    #[serde(with = "seconds")]
    sum_of_best: Option<Time>,
}

#[derive(Debug, Serialize)]
struct Dropped {
    #[serde(with = "seconds")]
    time: Time,
    reason: String,
}
