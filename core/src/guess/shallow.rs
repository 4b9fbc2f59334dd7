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
//! Each step takes one binary digit of `L`. With the *gap* `g = d − j − 1`, the upper half starts
//! lower than the lower half does by
//!
//! ```text
//! drop = g·h − 2^(j+2)    for g ≥ 2
//! ```
//!
//! Once `g < 2`, `M` is the same for all that is left. The arithmetic is exact, and stays below 2⁶³
//! up to level 56.

pub(super) fn level(count: u64) -> u32 {
    count.checked_ilog2().unwrap_or(0)
}

/// `S(level)`, which is also the cost of bisecting the `2^level − 1` numbers that end at `high`.
pub(super) fn short_path_cost(high: u64, level: u32) -> u64 {
    let depth = u64::from(level);
    depth.saturating_sub(1) * high + depth + 1 - (1 << level)
}

/// The highest level up to `most` whose `S` is within `budget`. Each level adds
/// `S(d) − S(d − 1) = high − 2^(d−1) + 1`.
pub(super) fn highest_level(high: u64, most: u32, budget: u64) -> u32 {
    let (mut level, mut half) = (most, (1 << most) / 2);
    let mut cost = short_path_cost(high, level);
    while level > 1 && cost > budget {
        cost -= high - half + 1;
        (level, half) = (level - 1, half / 2);
    }
    level
}

/// `M(weight, 2^level)`.
fn most_on_level(weight: u32, level: u32) -> u64 {
    let least = level.min(weight + 1);
    let powers = (u64::from(level + weight) << level) + (u64::from(weight + 3 - least) << least);
    powers - (1 << level) - u64::from(level + weight + 2)
}

/// `M(weight, count)`.
pub(super) fn most_saved(mut weight: u32, count: u64) -> u64 {
    let mut level = level(count);
    let most = most_on_level(weight, level);
    let (mut dropped, mut least_drop) = (0, u64::MAX);
    while level >= weight + 3 {
        let half = 1 << (level - 1);
        let in_upper_half = dropped + u64::from(level - weight - 1) * half - (4 << weight);
        if count & half == 0 {
            least_drop = least_drop.min(in_upper_half);
        } else {
            dropped = in_upper_half;
            weight += 1;
        }
        level -= 1;
    }
    most - least_drop.min(dropped)
}

/// The largest count on `level` with `M(weight, count) ≥ needed`, or else `2^level − 1`.
pub(super) fn longest(weight: u32, level: u32, needed: u64) -> u64 {
    longest_rounded_up(weight, level, needed, level)
}

/// [`longest`], with only so many binary `digits` worked out after the first. The rest are ones.
///
/// A digit is 1 if what can be spared pays for the drop:
///
/// ```text
/// room = (spare + 2^(j+2)) / h ≥ g
/// ```
///
/// With `room` in fixed point, a step only adds and doubles. A Cortex-M0 would need a subroutine
/// to multiply or shift 64 bits.
pub(super) fn longest_rounded_up(weight: u32, level: u32, needed: u64, digits: u32) -> u64 {
    const POINT: u32 = 56;
    /// This is over twice any gap, and so pays for all the drops that are left.
    const AMPLE: u32 = 128;

    let Some(spare) = most_on_level(weight, level).checked_sub(needed) else {
        return (1 << level) - 1;
    };
    let mut gap = level.saturating_sub(weight + 1);
    if gap < 2 || spare >> (level - 1) >= AMPLE.into() {
        return (2 << level) - 1;
    }
    // This is `2^(j+2) / h`.
    let mut rebate = 1_u64 << (POINT + 2 - gap);
    let mut room = (spare << (POINT + 1 - level)) + rebate;
    let (mut leading, mut unknown) = (1_u64, level);
    while gap >= 2 && level - unknown < digits {
        let whole_room = (room >> POINT) as u32;
        if whole_room >= AMPLE {
            break;
        }
        leading *= 2;
        if whole_room >= gap {
            leading += 1;
            rebate *= 2;
            room = room - (u64::from(gap) << POINT) + rebate;
            gap -= 1;
        }
        (room, rebate) = (2 * room, 2 * rebate);
        gap -= 1;
        unknown -= 1;
    }
    ((leading + 1) << unknown) - 1
}

#[cfg(test)]
mod tests;
