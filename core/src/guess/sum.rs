//! The costs of all prefixes of a span, many at a time. docs/internals/guess.md has the proof.
//!
//! For the prefix that ends at `n`, a first guess with `r` numbers above it pays at worst
//!
//! ```text
//! left(r)  = n − r + C(low, n − r − 1)    for a secret below it
//! right(r) = (d + 1)·n − r − G(r)         on the longest paths of a shallow side above it
//! ```
//!
//! Only a [`Corner`] is worth having as `r`. Between the two neighbouring corners where `left`
//! falls under `right`, the cost is the lesser of `left(short)` and `right(long)`, given two
//! checks: that the shorter paths are no dearer, and that no deep side is cheaper. All these
//! amounts are lines in `n`, so each check holds for a whole run. The search decides any `n` where
//! one fails.

use super::runs::{CostsAndRuns, EveryCost, LatestRuns, Line, Memory, Run};
use super::{Search, Solver, Span, shallow};
use crate::{Error, Watch, take};

/// The sum of the costs of `low..=n`, over every `n` in `span`.
///
/// `costs` needs [`Span::count`] items, and ends up holding each cost. `watch` hears of each `n`.
///
/// ```
/// use oddsmith_core::guess::{Span, sum_of_costs};
///
/// assert_eq!(sum_of_costs(Span::new(1, 100)?, &mut [0; 100], &())?, 17_575);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
pub fn sum_of_costs(span: Span, mut costs: &mut [u64], watch: &dyn Watch) -> Result<u128, Error> {
    let slots = take(
        &mut costs,
        usize::try_from(span.count()).map_err(|_| Error::ShortBuffer)?,
    )?;
    // The last slots hold the runs, until the costs come to need them.
    let used = slots.len().saturating_sub(4 * runs_len(slots.len()));
    let (early, late) = slots.split_at_mut_checked(used).ok_or(Error::Internal)?;
    let mut both = CostsAndRuns {
        costs: EveryCost {
            slots: early,
            used: 0,
        },
        runs: LatestRuns::new(late.as_chunks_mut().0),
    };
    let mut sweep = Sweep::new(span.low, watch);
    sweep.add_up_to(span.low + used as u64 - 1, &mut both)?;
    sweep.add_up_to(span.high, &mut EveryCost { slots, used })
}

/// [`sum_of_costs`] without the list, in far less time and memory.
///
/// Any buffer gives the same sum, but what it cannot hold must be searched for again, which is
/// slow. [`runs_len`] gives enough room.
///
/// ```
/// use oddsmith_core::guess::{Run, Span, runs_len, sum_in_runs};
///
/// let mut runs = [Run::EMPTY; runs_len(200_000)];
/// assert_eq!(sum_in_runs(Span::new(1, 200_000)?, &mut runs, &())?, 260_511_850_222);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
pub fn sum_in_runs(span: Span, runs: &mut [Run], watch: &dyn Watch) -> Result<u128, Error> {
    Sweep::new(span.low, watch).add_up_to(span.high, &mut LatestRuns::new(runs))
}

/// The buffer length that suits [`sum_in_runs`] for `count` numbers.
pub const fn runs_len(count: usize) -> usize {
    // Runs end at corners. Those multiply as Fibonacci's numbers do, by 2^0.694 a level, because a
    // digit takes one or two off `d − j` in the recurrence for `M`. The factor is tested below.
    3 << (7 * (count | 1).ilog2() / 10)
}

/// A span whose shorter prefixes are all solved.
#[derive(Clone, Copy)]
struct Prefix<'a> {
    span: Span,
    /// The cost of the prefix that is one shorter.
    last_cost: u64,
    memory: &'a dyn Memory,
}

impl Prefix<'_> {
    /// The cost of the prefix that ends at `high`, and if they are remembered, of about `wanted` more.
    fn costs_from(self, high: u64, wanted: u64) -> Result<Line, Error> {
        let shorter = Span { high, ..self.span };
        match self.memory.recall(high - shorter.low, wanted) {
            Some(costs) => Ok(costs),
            None => Search::new(shorter, &()).cost(shorter).map(Line::single),
        }
    }

    /// The worst case of a secret below `root`, as `root` moves up with the prefix's end.
    fn left(self, root: u64, wanted: u64) -> Result<Line, Error> {
        let Some(below) = self.span.below(root) else {
            return Ok(Line::single(root));
        };
        let rest = self.costs_from(below.high, wanted)?;
        Ok(Line {
            first: root + rest.first,
            slope: 1 + rest.slope,
            len: rest.len,
        })
    }

    /// The least root whose `left` is over `limit`, or else the prefix's end. It looks `near` one first.
    ///
    /// `left` rises by at least 1 from root to root, so each look bounds the answer on both sides.
    fn first_dearer(self, limit: u64, near: u64) -> Result<u64, Error> {
        let (mut start, mut end) = (self.span.low, self.span.high);
        let mut root = near.min(end).max(start);
        while start < end {
            let left = self.left(root, end - root)?;
            let within = left.stays_within(Line::endless(limit, 0));
            if within == 0 {
                start = start.max((root + 1).saturating_sub(left.first - limit));
                end = root;
            } else if within < left.len {
                return Ok(end.min(root + within));
            } else {
                start = root + within;
                end = end.min(root + 1 + (limit - left.first));
            }
            root = start.midpoint(end);
        }
        Ok(end)
    }
}

/// A count `r` whose shallow side saves more, in `r + G(r)`, than any longer one on its level.
#[derive(Clone, Copy)]
struct Corner {
    count: u64,
    level: u32,
    saved: u64,
}

impl Corner {
    fn at_or_after(count: u64) -> Self {
        let (level, saved) = (shallow::level(count), shallow::most_saved(1, count));
        Self {
            count: shallow::longest(1, level, saved),
            level,
            saved,
        }
    }

    fn next(self) -> Self {
        Self::at_or_after(self.count + 1)
    }

    fn previous(self) -> Option<Self> {
        let count = shallow::longest(1, self.level, self.saved + 1);
        (count > 0).then(|| Self {
            count,
            level: shallow::level(count),
            saved: shallow::most_saved(1, count),
        })
    }

    /// What its longest paths cost with the first guess, as the prefix's end moves up from `high`.
    fn right(self, high: u64) -> Line {
        let guesses = u64::from(self.level) + 1;
        Line::endless((guesses * high).saturating_sub(self.saved), guesses)
    }

    /// Likewise, a bound on its other paths.
    fn short_paths(self, high: u64) -> Line {
        Line::endless(
            high - self.count + shallow::short_path_cost(high, self.level),
            self.level.max(1).into(),
        )
    }
}

/// No first guess under `root` is needed for a prefix that ends by `until`, on at most `budget`.
#[derive(Default)]
struct Refuted {
    root: u64,
    until: u64,
    budget: u64,
    /// How many prefixes after its first this covers.
    block: u64,
    /// The first guesses under this one rotate.
    unrotated: u64,
}

impl Refuted {
    /// Refutes once for `prefix`, which costs at most `cost`, and the `block` prefixes after it.
    fn for_block(&self, prefix: Prefix, cost: u64, block: u64) -> Result<Self, Error> {
        let span = prefix.span;
        // A guess at the budget, checked when it is used: the cost is about `level` guesses.
        let (until, budget) = (
            span.high + block,
            cost + block * u64::from(shallow::level(span.count())),
        );
        let unrotated =
            prefix.first_dearer(prefix.last_cost.saturating_sub(until), self.unrotated)?;
        let rest = Span {
            low: unrotated,
            ..span
        };
        let root = Search::new(span, &()).least_root(rest, budget, 0)?;
        Ok(Self {
            root: root.ok_or(Error::Internal)?,
            until,
            budget,
            block,
            unrotated,
        })
    }

    /// For how many of `costs`, from the prefix that ends at `high`, every first guess that is left
    /// is too dear for a side deeper than `level`.
    fn covers(&self, high: u64, costs: Line, level: u32) -> u64 {
        let deep_side = (u64::from(level) + 2) * self.root;
        let len = (self.until + 1).saturating_sub(high);
        costs.stays_within(Line {
            first: deep_side.min(self.budget),
            slope: 0,
            len,
        })
    }
}

/// What carries over from one run to the next.
struct Sweep<'a> {
    low: u64,
    /// The end of the next prefix.
    high: u64,
    /// The last of the costs before that one, and their sum.
    last_cost: u64,
    sum: u128,
    watch: &'a dyn Watch,
    short: Corner,
    long: Corner,
    refuted: Refuted,
}

impl<'a> Sweep<'a> {
    fn new(low: u64, watch: &'a dyn Watch) -> Self {
        let short = Corner::at_or_after(1);
        Self {
            low,
            high: low,
            last_cost: 0,
            sum: 0,
            watch,
            short,
            long: short.next(),
            refuted: Refuted::default(),
        }
    }

    /// Goes on to the prefix that ends at `last`, and returns the sum so far.
    fn add_up_to(&mut self, last: u64, memory: &mut dyn Memory) -> Result<u128, Error> {
        while self.high <= last {
            let Self { low, high, .. } = *self;
            let prefix = Prefix {
                span: Span { low, high },
                last_cost: self.last_cost,
                memory,
            };
            let costs = match self.certified_costs(prefix)? {
                Some(costs) => Line {
                    len: costs.len.min(last - high + 1),
                    ..costs
                },
                None => prefix.costs_from(high, 0)?,
            };
            memory.remember(high - low, costs);
            self.last_cost = costs.last();
            self.sum += costs.sum();
            self.high += costs.len;
            if !self.watch.proceed(costs.len) {
                return Err(Error::Stopped);
            }
        }
        Ok(self.sum)
    }

    /// The costs from `prefix` on, for as long as a strategy and a lower bound meet.
    fn certified_costs(&mut self, prefix: Prefix) -> Result<Option<Line>, Error> {
        let high = prefix.span.high;
        let Some((left_short, left_long)) = self.find_crossing(prefix)? else {
            return Ok(None);
        };
        let Self { short, long, .. } = *self;
        // The strategy's dearest branch, its other branch, and the bound on the other corner's side.
        let (corner, costs, other_branch, other_bound) =
            if left_short.first < long.right(high).first {
                (short, left_short, short.right(high), long.right(high))
            } else {
                (long, long.right(high), left_long, left_short)
            };
        let attained = other_branch
            .stays_within(costs)
            .min(corner.short_paths(high).stays_within(costs));
        let costs = Line {
            len: attained.min(costs.stays_within(other_bound)),
            ..costs
        };
        if costs.len == 0 {
            return Ok(None);
        }
        let len = self.refute_deep_sides(prefix, costs)?;
        Ok((len > 0).then_some(Line { len, ..costs }))
    }

    /// Moves the corners to where the dearer side changes from left to right, and returns their
    /// left sides. A prefix of a few numbers may have no such place.
    fn find_crossing(&mut self, prefix: Prefix) -> Result<Option<(Line, Line)>, Error> {
        let high = prefix.span.high;
        while self.long.count < prefix.span.count() {
            let left_long = prefix.left(high - self.long.count, u64::MAX)?;
            if left_long.first > self.long.right(high).first {
                (self.short, self.long) = (self.long, self.long.next());
                continue;
            }
            let left_short = prefix.left(high - self.short.count, left_long.len)?;
            if left_short.first > self.short.right(high).first {
                return Ok(Some((left_short, left_long)));
            }
            let Some(previous) = self.short.previous() else {
                break;
            };
            (self.short, self.long) = (previous, self.short);
        }
        Ok(None)
    }

    /// For how many of `costs` no deep right side is cheaper. A new block starts at twice the
    /// length of the last one, and is halved until it holds.
    fn refute_deep_sides(&mut self, prefix: Prefix, costs: Line) -> Result<u64, Error> {
        let mut block = Some((2 * self.refuted.block + 1).min(prefix.span.count()));
        loop {
            let covered = self
                .refuted
                .covers(prefix.span.high, costs, self.long.level);
            let Some(length) = block.filter(|_| covered == 0) else {
                return Ok(covered);
            };
            self.refuted = self.refuted.for_block(prefix, costs.first, length)?;
            block = (length > 0).then_some(length / 2);
        }
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::*;

    #[test]
    fn the_first_dearer_root_is_the_one_that_a_scan_finds() -> Result<(), Error> {
        let mut rng = fastrand::Rng::with_seed(1);
        for low in [1, 50, 10_000] {
            let mut slots = [Run::EMPTY; 500];
            let mut memory = LatestRuns::new(&mut slots);
            let span = Span::new(low, low + 500)?;
            Sweep::new(low, &()).add_up_to(span.high - 1, &mut memory)?;
            let prefix = Prefix {
                span,
                last_cost: 0,
                memory: &memory,
            };
            for _ in 0..2000 {
                let limit = rng.u64(..9 * span.high);
                let mut expected = low;
                while expected < span.high && prefix.left(expected, 0)?.first <= limit {
                    expected += 1;
                }
                assert_eq!(prefix.first_dearer(limit, rng.u64(..low + 600))?, expected);
            }
        }
        Ok(())
    }

    #[test]
    fn runs_len_holds_every_run() -> Result<(), Error> {
        for count in (1..21).map(|level| (2_u64 << level) - 1) {
            for low in [1, count, 10 * count, Span::MAX - count] {
                let mut slots = std::vec![Run::EMPTY; runs_len(count as usize)];
                let mut runs = LatestRuns::new(&mut slots);
                Sweep::new(low, &()).add_up_to(low + count - 1, &mut runs)?;
                assert!(runs.recall(0, 0).is_some(), "{count} from {low}");
            }
        }
        Ok(())
    }
}
