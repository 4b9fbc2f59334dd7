//! Costs that rise evenly, and two ways to remember the costs of a span's prefixes.

use core::cell::Cell;

/// Amounts for `len` neighbouring numbers: `first`, `first + slope`, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Line {
    pub first: u64,
    pub slope: u64,
    pub len: u64,
}

impl Line {
    pub(super) const fn single(amount: u64) -> Self {
        Self {
            first: amount,
            slope: 0,
            len: 1,
        }
    }

    pub(super) const fn endless(first: u64, slope: u64) -> Self {
        Self {
            first,
            slope,
            len: u64::MAX,
        }
    }

    /// The part from its `skipped`-th amount on, if there is one.
    fn skip(self, skipped: u64) -> Option<Self> {
        let len = self.len.checked_sub(skipped).filter(|&len| len > 0)?;
        Some(Self {
            first: self.first + skipped * self.slope,
            len,
            ..self
        })
    }

    /// For how many numbers, from the first, both are known and `self` is at most `other`.
    pub(super) fn stays_within(self, other: Self) -> u64 {
        let Some(lead) = other.first.checked_sub(self.first) else {
            return 0;
        };
        let until_overtaken = lead.checked_div(self.slope.saturating_sub(other.slope));
        until_overtaken
            .map_or(u64::MAX, |steps| steps.saturating_add(1))
            .min(self.len)
            .min(other.len)
    }

    pub(super) const fn last(self) -> u64 {
        self.first + (self.len - 1) * self.slope
    }

    pub(super) fn sum(self) -> u128 {
        u128::from(self.first + self.last()) * u128::from(self.len) / 2
    }
}

/// The costs of the prefixes so far. A prefix is named by its index: its count less one.
pub(super) trait Memory {
    /// Costs that rise evenly from `index` on. More than `wanted` after the first are of no use.
    fn recall(&self, index: u64, wanted: u64) -> Option<Line>;

    /// Adds the costs from `index` on, which is where the last ones ended.
    fn remember(&mut self, index: u64, costs: Line);
}

/// Keeps each cost in its own slot.
pub(super) struct EveryCost<'a> {
    pub slots: &'a mut [u64],
    pub used: usize,
}

/// Bounds the reading that is wasted when a line is cut short by another.
const LOOK_AHEAD: u64 = 256;

impl Memory for EveryCost<'_> {
    fn recall(&self, index: u64, wanted: u64) -> Option<Line> {
        let ahead = self.slots.get(index as usize..self.used)?;
        let [first, second, ..] = *ahead else {
            return ahead.first().copied().map(Line::single);
        };
        let slope = second - first;
        let steps = ahead
            .iter()
            .zip(ahead.iter().skip(1))
            .take(wanted.min(LOOK_AHEAD) as usize);
        Some(Line {
            first,
            slope,
            len: 1 + steps.take_while(|&(from, to)| to - from == slope).count() as u64,
        })
    }

    fn remember(&mut self, _: u64, costs: Line) {
        let unused = self.slots.get_mut(self.used..).unwrap_or_default();
        let mut cost = costs.first;
        for slot in unused.iter_mut().take(costs.len as usize) {
            *slot = cost;
            cost += costs.slope;
        }
        self.used += costs.len as usize;
    }
}

/// Neighbouring costs that rise evenly, as [`sum_in_runs`](super::sum_in_runs) remembers them.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Run {
    index: u64,
    costs: Line,
}

impl Run {
    /// What to fill a buffer with.
    pub const EMPTY: Self = Self {
        index: 0,
        costs: Line {
            first: 0,
            slope: 0,
            len: 0,
        },
    };
}

/// How a [`Run`] lies in a caller's buffer.
pub(super) trait Slot: Copy {
    fn load(&self) -> Run;
    fn of(run: Run) -> Self;
}

impl Slot for Run {
    fn load(&self) -> Run {
        *self
    }

    fn of(run: Run) -> Self {
        run
    }
}

impl Slot for [u64; 4] {
    fn load(&self) -> Run {
        let [index, first, slope, len] = *self;
        let costs = Line { first, slope, len };
        Run { index, costs }
    }

    fn of(Run { index, costs }: Run) -> Self {
        [index, costs.first, costs.slope, costs.len]
    }
}

/// Keeps the latest runs in order. When the slots are full, it forgets the older half.
pub(super) struct LatestRuns<'a, S> {
    slots: &'a mut [S],
    used: usize,
    /// The slot that was recalled last. The next one is mostly near it.
    recalled: Cell<usize>,
}

impl<'a, S: Slot> LatestRuns<'a, S> {
    pub(super) const fn new(slots: &'a mut [S]) -> Self {
        Self {
            slots,
            used: 0,
            recalled: Cell::new(0),
        }
    }

    /// The slot of the last run that starts by `index`. It strides out from the slot `near`, twice
    /// as far each time, and then bisects the last stride.
    fn slot_of(&self, index: u64, near: usize) -> Option<usize> {
        let runs = self.slots.get(..self.used)?;
        let starts_by = |slot: usize| runs.get(slot).is_some_and(|run| run.load().index <= index);
        let (mut from, mut to, mut stride) = (near, near + 1, 1);
        while from > 0 && !starts_by(from) {
            (from, to, stride) = (from.saturating_sub(stride), from, 2 * stride);
        }
        while starts_by(to) {
            (from, to, stride) = (to, to + stride, 2 * stride);
        }
        let last_stride = runs.get(from..to.min(runs.len()))?;
        (from + last_stride.partition_point(|run| run.load().index <= index)).checked_sub(1)
    }
}

impl<S: Slot> Memory for LatestRuns<'_, S> {
    fn recall(&self, index: u64, _: u64) -> Option<Line> {
        let slot = self.slot_of(index, self.recalled.get())?;
        self.recalled.set(slot);
        let run = self.slots.get(slot)?.load();
        run.costs.skip(index - run.index)
    }

    fn remember(&mut self, index: u64, costs: Line) {
        if let Some([.., slot]) = self.slots.get_mut(..self.used) {
            let mut last = slot.load();
            let Line { first, slope, len } = last.costs;
            if (slope, first + len * slope) == (costs.slope, costs.first) {
                last.costs.len += costs.len;
                *slot = S::of(last);
                return;
            }
        }
        if self.used == self.slots.len()
            && let Some((older, newer)) = self.slots.split_at_mut_checked(self.used.div_ceil(2))
        {
            older
                .iter_mut()
                .zip(&*newer)
                .for_each(|(slot, &run)| *slot = run);
            self.used = newer.len();
        }
        if let Some(slot) = self.slots.get_mut(self.used) {
            *slot = S::of(Run { index, costs });
            self.used += 1;
        }
    }
}

/// Writes every cost, but recalls them by runs, which need no reading ahead.
pub(super) struct CostsAndRuns<'a> {
    pub costs: EveryCost<'a>,
    pub runs: LatestRuns<'a, [u64; 4]>,
}

impl Memory for CostsAndRuns<'_> {
    fn recall(&self, index: u64, wanted: u64) -> Option<Line> {
        self.runs.recall(index, wanted)
    }

    fn remember(&mut self, index: u64, costs: Line) {
        self.costs.remember(index, costs);
        self.runs.remember(index, costs);
    }
}
