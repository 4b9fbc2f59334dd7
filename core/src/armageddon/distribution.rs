use super::{Chance, Time};
use crate::{Error, take};

/// A time that a run can end in, and how often it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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
        match outcomes.iter().try_fold(failed, |sum, outcome| {
            sum.checked_add(outcome.weight.into())
        }) {
            None => Err(Error::Overflow),
            Some(total) if total == failed => Err(Error::NoFinish),
            Some(total) => Ok(Self {
                outcomes,
                failed,
                total,
            }),
        }
    }

    /// Every finish and every failure is equally likely. The finishes may come in any order, and
    /// `buffer` needs an item for each.
    pub fn empirical(
        finishes: &[Time],
        failed: u64,
        mut buffer: &'a mut [Outcome],
    ) -> Result<Self, Error> {
        let outcomes = take(&mut buffer, finishes.len())?;
        for (outcome, &time) in outcomes.iter_mut().zip(finishes) {
            *outcome = Outcome::new(time, 1);
        }
        sort_by_time(outcomes);
        Self::new(outcomes, failed)
    }

    /// The chance of finishing at all.
    pub fn finish_chance(&self) -> f64 {
        self.share(self.total.saturating_sub(self.failed))
    }

    /// The weight of not finishing, as [`new`](Self::new) takes it.
    pub fn failed_weight(&self) -> u64 {
        self.failed
    }

    /// The same runner, given that they finish.
    #[must_use]
    pub fn finishes(&self) -> Self {
        Self {
            outcomes: self.outcomes,
            failed: 0,
            total: self.total.saturating_sub(self.failed),
        }
    }

    /// The chance of finishing within `time`.
    pub fn chance_within(&self, time: Time) -> f64 {
        let within = self
            .outcomes
            .iter()
            .take_while(|outcome| outcome.time <= time);
        self.share(within.fold(0, |sum, outcome| sum.saturating_add(outcome.weight.into())))
    }

    /// The fastest time that is met with `chance` or more; `None` if failures put it out of reach.
    pub fn time_for(&self, chance: Chance) -> Option<Time> {
        let mut within = 0_u64;
        self.outcomes.iter().find_map(|outcome| {
            within = within.saturating_add(outcome.weight.into());
            (within > 0 && self.share(within) >= chance.0).then_some(outcome.time)
        })
    }

    pub(super) fn share(&self, weight: u64) -> f64 {
        weight as f64 / self.total as f64
    }
}

/// Heapsort, since `sort_unstable` has a path to a panic, and takes kilobytes of flash.
fn sort_by_time(mut outcomes: &mut [Outcome]) {
    for parent in (0..outcomes.len() / 2).rev() {
        sink(outcomes, parent);
    }
    while let Some((last, heap)) = core::mem::take(&mut outcomes).split_last_mut() {
        if let Some(slowest) = heap.first_mut() {
            core::mem::swap(slowest, last);
        }
        sink(heap, 0);
        outcomes = heap;
    }
}

/// Moves an item down a heap until neither child is slower.
fn sink(heap: &mut [Outcome], mut parent: usize) {
    loop {
        let time = |at: usize| heap.get(at).map(|outcome| outcome.time);
        let left = parent.saturating_mul(2).saturating_add(1);
        let right = left.saturating_add(1);
        let child = if time(right) > time(left) {
            right
        } else {
            left
        };
        match heap.get_disjoint_mut([parent, child]) {
            Ok([above, below]) if below.time > above.time => core::mem::swap(above, below),
            _ => return,
        }
        parent = child;
    }
}
