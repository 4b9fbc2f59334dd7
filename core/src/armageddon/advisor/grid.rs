//! The times that may be declared.

use core::num::NonZeroU64;

use crate::armageddon::Time;

const HUNDREDTH: NonZeroU64 = NonZeroU64::MIN.saturating_add(Time::from_millis(10).0 - 1);

/// The multiples of a step. Its times and the step are within [`Time::MAX`], so nothing saturates.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    step: NonZeroU64,
}

impl Grid {
    pub(super) fn new(step: Option<NonZeroU64>) -> Self {
        Self {
            step: step.unwrap_or(HUNDREDTH),
        }
    }

    /// The least multiple that is no faster.
    pub(super) fn round_up(self, time: Time) -> Time {
        self.after(
            Time(0),
            time.0.saturating_add(self.step.get() - 1) / self.step,
        )
    }

    pub(super) fn after(self, time: Time, steps: u64) -> Time {
        Time(time.0.saturating_add(steps.saturating_mul(self.step.get())))
    }

    pub(super) fn next(self, time: Time) -> Time {
        Time(time.0.saturating_add(self.step.get()))
    }

    pub(super) fn previous(self, time: Time) -> Time {
        Time(time.0.saturating_sub(self.step.get()))
    }

    /// The number of multiples from `first` up to, but without, `end`.
    pub(super) fn count(self, first: Time, end: Time) -> u64 {
        end.0.saturating_sub(first.0) / self.step
    }

    /// The multiple before `end` from which on `holds` is true, by bisection, or else `end`.
    pub(super) fn first(self, mut from: Time, mut end: Time, holds: &dyn Fn(Time) -> bool) -> Time {
        while from < end {
            let middle = self.after(from, self.count(from, end) / 2);
            if holds(middle) {
                end = middle
            } else {
                from = self.next(middle)
            }
        }
        end
    }
}
