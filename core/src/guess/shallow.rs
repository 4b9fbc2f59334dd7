//! Strategies of least depth, whose cost has a closed form. docs/guess.md proves each formula.
//!
//! A span of `2^d..2^(d+1)` numbers has level `d`. Its best such strategy pays at worst
//! `d·high - G(count)` on its longest paths, where the saving `G` depends on the count alone.

use super::Span;

/// How far down from `high` a strategy of least depth reaches on a budget.
pub(super) struct Reach {
    /// How many of the highest numbers it covers. It may be more than the span has.
    pub count: u64,
    /// The level of `count + 1`: to cover more, some path needs one wrong guess more than this.
    pub level: u32,
}

pub(super) fn level(count: u64) -> u32 {
    count.checked_ilog2().unwrap_or(0)
}

/// `span` must hold two numbers or more.
#[inline]
pub(super) fn reach(span: Span, budget: u64) -> Reach {
    let mut level = level(span.count());
    while level > 1 && perfect_cost(span.high, level) > budget {
        level -= 1;
    }
    let needed = (u64::from(level) * span.high).saturating_sub(budget);
    let count = if most_saved(0, level) < needed { (1 << level) - 1 } else { longest(level, needed) };
    Reach { count, level }
}

/// The cost of bisecting the `2^level - 1` numbers that end at `high`.
pub(super) fn perfect_cost(high: u64, level: u32) -> u64 {
    let depth = u64::from(level);
    depth.saturating_sub(1) * high + depth + 1 - (1 << level)
}

/// `M(j, 2^level)`: the most that `j·count + G(count)` reaches on a level.
#[inline]
fn most_saved(j: u64, level: u32) -> u64 {
    let e = u64::from(level);
    let m = e.min(j + 1);
    ((e + j) << e) + ((j + 3 - m) << m) - (1 << e) - (e + j + 2)
}

/// The largest count on `level` with `G(count) >= needed`, one binary digit at a time.
#[inline]
fn longest(level: u32, mut needed: u64) -> u64 {
    let (mut count, mut j) = (1, 0);
    for below in (0..level).rev() {
        let half = 1 << below;
        if 2 * half * j + most_saved(j + 1, below) >= needed {
            needed = needed.saturating_sub(2 * half * j);
            count += 2 * half;
            j += 1;
        } else {
            needed = needed.saturating_sub((u64::from(below) + 1 + j) * half - 1);
            count += half;
        }
    }
    count
}

/// `M(1, count)`: the most that `r + G(r)` reaches for `r` from `count` to the end of its level.
pub(super) fn most_saved_from(mut count: u64) -> u64 {
    let (mut best, mut sum, mut j) = (0, 0, 1);
    for below in (0..level(count)).rev() {
        let half = 1 << below;
        if count >= 3 * half {
            sum += 2 * half * j;
            count -= 2 * half;
            j += 1;
        } else {
            best = best.max(sum + 2 * half * j + most_saved(j + 1, below));
            sum += (u64::from(below) + 1 + j) * half - 1;
            count -= half;
        }
    }
    best.max(sum + j)
}
