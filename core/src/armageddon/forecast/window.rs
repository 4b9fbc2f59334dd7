//! The latest few log times, and their order statistics.

use core::mem;
use core::ops::{Deref, DerefMut};

/// How many finishes the trend model remembers.
const LENGTH: usize = 24;

/// Log times, newest first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    logs: [f64; LENGTH],
    len: usize,
}

impl Window {
    pub(super) const EMPTY: Self = Self { logs: [0.0; LENGTH], len: 0 };

    /// Adds the newest, and forgets the oldest if there is no room.
    pub(super) fn push(&mut self, mut log: f64) {
        self.len = LENGTH.min(self.len.saturating_add(1));
        self.iter_mut().for_each(|slot| mem::swap(slot, &mut log));
    }

    pub(super) fn keep_newest(&mut self, count: usize) {
        self.len = self.len.min(count);
    }

    /// Among three or more, counts the slowest as the second slowest.
    ///
    /// Whatever is made from the result cannot depend on how slow the slowest was.
    pub(super) fn discount_slowest(&mut self) {
        if self.len < 3 {
            return;
        }
        let (mut slowest, mut second) = (f64::NEG_INFINITY, f64::NEG_INFINITY);
        for &log in self.iter() {
            if log > second {
                (slowest, second) = if log > slowest { (log, slowest) } else { (slowest, log) };
            }
        }
        if let Some(log) = self.iter_mut().find(|log| **log > second) {
            *log = second;
        }
    }

    /// The newest `count`, fastest first.
    pub(super) fn ranked(&self, count: usize) -> Ranked {
        // Insertion sort, since `sort_unstable` has a path to a panic, and takes kilobytes of flash.
        let mut ranked = Self::EMPTY;
        for &log in self.iter().take(count) {
            ranked.len = ranked.len.saturating_add(1);
            let mut slots = ranked.iter_mut().rev().peekable();
            while let Some(slot) = slots.next() {
                match slots.peek() {
                    Some(&&mut before) if before > log => *slot = before,
                    _ => {
                        *slot = log;
                        break;
                    }
                }
            }
        }
        Ranked(ranked)
    }
}

impl Deref for Window {
    type Target = [f64];

    fn deref(&self) -> &[f64] {
        self.logs.get(..self.len).unwrap_or_default()
    }
}

impl DerefMut for Window {
    fn deref_mut(&mut self) -> &mut [f64] {
        self.logs.get_mut(..self.len).unwrap_or_default()
    }
}

/// Log times, fastest first.
pub(super) struct Ranked(Window);

impl Ranked {
    pub(super) fn at(&self, rank: usize) -> f64 {
        self.0.get(rank).copied().unwrap_or_default()
    }

    /// The fastest and the slowest.
    pub(super) fn ends(&self) -> (f64, f64) {
        (self.at(0), self.at(self.0.len.saturating_sub(1)))
    }

    /// The lower median of those from the rank `first` on.
    pub(super) fn median_from(&self, first: usize) -> f64 {
        self.at(first.saturating_add(self.0.len).saturating_sub(1) / 2)
    }
}

/// `N` means, in which each value keeps a share of its weight whenever a newer one is added.
pub(super) struct RecentMeans<const N: usize> {
    memory: f64,
    sums: [f64; N],
    weight: f64,
}

impl<const N: usize> RecentMeans<N> {
    pub(super) const fn new(memory: f64) -> Self {
        Self { memory, sums: [0.0; N], weight: 0.0 }
    }

    pub(super) fn add(&mut self, values: [f64; N]) {
        self.sums.iter_mut().zip(values).for_each(|(sum, value)| *sum = self.memory * *sum + value);
        self.weight = self.memory * self.weight + 1.0;
    }

    /// Counts assumed values of the given weight among the real ones.
    pub(super) fn assume(&mut self, values: [f64; N], weight: f64) {
        self.sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += weight * value);
        self.weight += weight;
    }

    pub(super) fn get(&self) -> [f64; N] {
        self.sums.map(|sum| sum / self.weight)
    }
}
