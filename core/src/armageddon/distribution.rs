use super::{Chance, Time};
use crate::Error;

/// A time that a run can end in, and how often it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Outcome {
    pub(super) time: Time,
    pub(super) weight: u32,
}

impl Outcome {
    /// What to fill a buffer with.
    pub const EMPTY: Self = Self::new(Time(0), 0);

    /// For a plain sample, give every finish the weight 1.
    pub const fn new(time: Time, weight: u32) -> Self {
        Self { time, weight }
    }
}

/// A runner's next run: weighted finishing times, and the weight of not finishing.
#[derive(Clone, Copy, Debug)]
pub struct Distribution<'a> {
    pub(super) outcomes: &'a [Outcome],
    pub(super) failed: u64,
    pub(super) total: u64,
}

impl<'a> Distribution<'a> {
    /// `outcomes` must run from fastest to slowest, and may repeat a time.
    pub fn new(outcomes: &'a [Outcome], failed: u64) -> Result<Self, Error> {
        if !outcomes.is_sorted_by_key(|outcome| outcome.time) {
            return Err(Error::Unsorted);
        }
        match outcomes.iter().try_fold(failed, |sum, outcome| sum.checked_add(outcome.weight.into())) {
            None => Err(Error::Overflow),
            Some(total) if total == failed => Err(Error::NoFinish),
            Some(total) => Ok(Self { outcomes, failed, total }),
        }
    }

    /// The chance of finishing within `time`.
    pub fn chance_within(&self, time: Time) -> f64 {
        let within = self.outcomes.iter().take_while(|outcome| outcome.time <= time);
        self.share(within.map(|outcome| u64::from(outcome.weight)).sum())
    }

    /// The fastest time that is met with `chance` or more; `None` if failures put it out of reach.
    pub fn time_for(&self, chance: Chance) -> Option<Time> {
        let mut within = 0;
        self.outcomes.iter().find_map(|outcome| {
            within += u64::from(outcome.weight);
            (within > 0 && self.share(within) >= chance.0).then_some(outcome.time)
        })
    }

    pub(super) fn share(&self, weight: u64) -> f64 {
        weight as f64 / self.total as f64
    }
}
