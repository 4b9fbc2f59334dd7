//! Strategies of least depth, whose cost has a closed form. docs/internals/guess.md proves each formula.
//!
//! `L` numbers are on *level* `d = ⌊log₂ L⌋`. Every strategy for them has a path of `d` wrong
//! guesses, and a *shallow* one has none longer. With `high` as the highest number, the best
//! shallow strategy pays at most
//!
//! ```text
//! d·high − G(L)                           on its longest paths
//! S(d) = (d − 1)·high − (2^d − 1 − d)     on the others
//! ```
//!
//! The *saving* `G(L)` depends on the count alone. It is the case `j = 0` of
//!
//! ```text
//! M(j, L) = the most of j·r + G(r), for r from L to the end of its level
//! ```
//!
//! The *weight* `j` counts guesses that lie just below the `r` numbers, and so save `r` each.
//! With `h = 2^(d−1)`, a count in the upper half of its level has `L ≥ 3h`, and
//!
//! ```text
//! M(j, 1)   = j
//! M(j, L)   = 2hj + M(j+1, L − 2h)                                in the upper half
//! M(j, L)   = max((d + j)·h − 1 + M(j, L − h), 2hj + M(j+1, h))   in the lower half
//! M(j, 2^d) = (d + j − 1)·2^d + (j + 3 − m)·2^m − d − j − 2       with m = min(d, j + 1)
//! ```
//!
//! Each step takes one binary digit of `L`. Once `d ≤ j + 1` the upper half always wins, so `M` is
//! the same for all that is left. The arithmetic is exact, and stays below 2⁶³ up to level 56.

pub(super) fn level(count: u64) -> u32 {
    count.checked_ilog2().unwrap_or(0)
}

/// `S(level)`, which is also the cost of bisecting the `2^level − 1` numbers that end at `high`.
pub(super) fn short_path_cost(high: u64, level: u32) -> u64 {
    let depth = u64::from(level);
    depth.saturating_sub(1) * high + depth + 1 - (1 << level)
}

/// `M(weight, count)`.
pub(super) fn most_saved(weight: u32, count: u64) -> u64 {
    let mut part = Part::new(weight, level(count));
    let (mut most, mut on_the_way) = (0, 0);
    while !part.is_flat() {
        if count & part.half() == 0 {
            most = most.max(on_the_way + part.most_in_upper_half());
            on_the_way += part.enter_lower_half();
        } else {
            on_the_way += part.enter_upper_half();
        }
    }
    most.max(on_the_way + part.most())
}

/// The largest count on `level` with `M(weight, count) ≥ needed`, or else `2^level − 1`.
pub(super) fn longest(weight: u32, level: u32, needed: u64) -> u64 {
    longest_rounded_up(weight, level, needed, level)
}

/// [`longest`], with only so many binary `digits` worked out after the first. The rest are ones.
pub(super) fn longest_rounded_up(weight: u32, level: u32, mut needed: u64, digits: u32) -> u64 {
    let mut part = Part::new(weight, level);
    if part.most() < needed {
        return (1 << level) - 1;
    }
    let mut count = (2 << level) - 1;
    while !part.is_flat() && level - part.level < digits {
        let saved = if part.most_in_upper_half() >= needed {
            part.enter_upper_half()
        } else {
            count -= part.half();
            part.enter_lower_half()
        };
        needed = needed.saturating_sub(saved);
    }
    count
}

/// The counts that share their first digits, as the recurrence sees them: `M(weight, ·)` on a
/// whole lower `level`.
///
/// The multiples of `2^level` are kept up by halving and adding, since a Cortex-M0 needs a
/// subroutine to multiply or shift 64 bits.
#[derive(Clone, Copy)]
struct Part {
    /// `j`.
    weight: u32,
    /// `d`.
    level: u32,
    /// `2^d`.
    size: u64,
    /// `j·2^d`.
    by_weight: u64,
    /// `d·2^d`.
    by_level: u64,
}

impl Part {
    fn new(weight: u32, level: u32) -> Self {
        let size = 1 << level;
        Self {
            weight,
            level,
            size,
            by_weight: u64::from(weight) * size,
            by_level: u64::from(level) * size,
        }
    }

    fn half(self) -> u64 {
        self.size / 2
    }

    /// Whether `M` is the same for all these counts.
    fn is_flat(self) -> bool {
        self.level <= self.weight + 1
    }

    /// `M(j, 2^d)`.
    #[inline(always)]
    fn most(self) -> u64 {
        // The closed form's terms in 2^d and 2^m, for m = d and for m = j + 1.
        let powers = if self.is_flat() {
            2 * (self.by_weight + self.size)
        } else {
            self.by_level + self.by_weight - self.size + (4 << self.weight)
        };
        powers - u64::from(self.level + self.weight + 2)
    }

    /// `2hj + M(j+1, h)`.
    #[inline(always)]
    fn most_in_upper_half(mut self) -> u64 {
        self.enter_upper_half() + self.most()
    }

    /// Returns what the step saves: `2hj`.
    #[inline(always)]
    fn enter_upper_half(&mut self) -> u64 {
        let saved = self.by_weight;
        self.halve();
        self.weight += 1;
        self.by_weight += self.size;
        saved
    }

    /// Returns what the step saves: `(d + j)·h − 1`.
    #[inline(always)]
    fn enter_lower_half(&mut self) -> u64 {
        let saved = (self.by_level + self.by_weight) / 2 - 1;
        self.halve();
        saved
    }

    #[inline(always)]
    fn halve(&mut self) {
        self.level -= 1;
        self.size /= 2;
        self.by_weight /= 2;
        self.by_level = self.by_level / 2 - self.size;
    }
}

#[cfg(test)]
mod tests;
