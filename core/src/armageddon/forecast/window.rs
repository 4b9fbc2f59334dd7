//! The latest few log times, their order statistics and their means.

use core::ops::{Deref, DerefMut};

/// How many finishes the trend model remembers. A `u64` has a bit for each.
pub(super) const LENGTH: usize = u64::BITS as usize;

/// Log times, newest first, so that a finish's index is its age.
///
/// It is changed in place, since each copy would take half a kilobyte of a chip's stack.
pub(super) struct Window {
    logs: [f64; LENGTH],
    len: usize,
}

impl Window {
    pub(super) const EMPTY: Self = Self {
        logs: [0.0; LENGTH],
        len: 0,
    };

    /// Holds as many of these as there is room for, and nothing else.
    #[inline(never)]
    pub(super) fn fill(&mut self, newest_first: &mut dyn Iterator<Item = f64>) {
        self.len = 0;
        for (slot, log) in self.logs.iter_mut().zip(newest_first) {
            *slot = log;
            self.len = self.len.saturating_add(1);
        }
    }

    /// Holds only the finishes of these ascending ages.
    #[inline(never)]
    pub(super) fn keep(&mut self, ages: &mut dyn Iterator<Item = usize>) {
        let mut kept = 0;
        while let Some(log) = ages.next().and_then(|age| self.get(age).copied())
            && let Some(slot) = self.logs.get_mut(kept)
        {
            *slot = log;
            kept = kept.saturating_add(1);
        }
        self.len = kept;
    }
}

impl Deref for Window {
    type Target = [f64];

    fn deref(&self) -> &[f64] {
        newest(&self.logs, self.len)
    }
}

impl DerefMut for Window {
    fn deref_mut(&mut self) -> &mut [f64] {
        self.logs.get_mut(..self.len).unwrap_or_default()
    }
}

/// The first `count` of `items`, or all if they are fewer.
pub(super) fn newest<T>(items: &[T], count: usize) -> &[T] {
    items.get(..count).unwrap_or(items)
}

/// What the slowest of three or more counts as: the second slowest. Fewer have no such ceiling.
///
/// Whatever is made from times under this ceiling cannot depend on how slow the slowest was.
#[inline(never)]
pub(super) fn ceiling(logs: &[f64]) -> f64 {
    if logs.len() < 3 {
        return f64::INFINITY;
    }
    let (mut slowest, mut second) = (f64::NEG_INFINITY, f64::NEG_INFINITY);
    for &log in logs {
        if log > slowest {
            second = slowest;
            slowest = log;
        } else if log > second {
            second = log;
        }
    }
    second
}

/// A window's log times, fastest first.
pub(super) struct Ranked<'a> {
    logs: &'a [f64],
    /// For each rank, the index in `logs`.
    ages: [u8; LENGTH],
}

impl<'a> Ranked<'a> {
    #[inline(never)]
    pub(super) fn new(logs: &'a [f64]) -> Self {
        // Insertion sort, since `sort_unstable` has a path to a panic, and takes kilobytes of flash.
        let (logs, mut ages) = (newest(logs, LENGTH), [0; LENGTH]);
        for (age, log) in (0..u8::MAX).zip(logs) {
            let mut sorted = ages.get_mut(..=usize::from(age)).unwrap_or_default();
            while let [.., before, hole] = sorted
                && logs.get(usize::from(*before)) > Some(log)
            {
                *hole = *before;
                sorted.split_off_last_mut();
            }
            if let Some(hole) = sorted.last_mut() {
                *hole = age;
            }
        }
        Self { logs, ages }
    }

    /// The age of the finish at `rank`, which is the slowest's past the end.
    pub(super) fn age_at(&self, rank: usize) -> usize {
        self.ages
            .get(rank.min(self.logs.len().saturating_sub(1)))
            .map_or(0, |&age| age.into())
    }

    #[inline(never)]
    pub(super) fn at(&self, rank: usize) -> f64 {
        self.logs
            .get(self.age_at(rank))
            .copied()
            .unwrap_or_default()
    }

    pub(super) fn fastest(&self) -> f64 {
        self.at(0)
    }

    /// The lower of two.
    pub(super) fn median(&self) -> f64 {
        self.at(self.logs.len().saturating_sub(1) / 2)
    }

    pub(super) fn slowest(&self) -> f64 {
        self.at(usize::MAX)
    }
}

/// A mean of values that come newest first, in which each weighs `memory` times the one before.
#[derive(Clone, Copy)]
pub(super) struct FadingMean {
    sum: f64,
    weight: f64,
}

impl FadingMean {
    #[inline(never)]
    pub(super) fn new(memory: f64, values: &mut dyn Iterator<Item = f64>) -> Self {
        let mut mean = Self {
            sum: 0.0,
            weight: 0.0,
        };
        let mut weight = 1.0;
        for value in values {
            mean = mean.assuming(value, weight);
            weight *= memory;
        }
        mean
    }

    /// With one more value, of the given weight.
    pub(super) fn assuming(self, value: f64, weight: f64) -> Self {
        Self {
            sum: self.sum + weight * value,
            weight: self.weight + weight,
        }
    }

    /// It is zero without a value.
    pub(super) fn get(self) -> f64 {
        if self.weight > 0.0 {
            self.sum / self.weight
        } else {
            0.0
        }
    }
}
