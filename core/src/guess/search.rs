//! The exact search. docs/internals/guess.md proves every step that prunes.

use core::fmt;

use super::solver::Budgeted;
use super::{Solver, Span, shallow};
use crate::{Error, Watch};

/// Bounds the stack by construction. The tests below show the margin.
const MAX_NESTING: u8 = 12;

/// The binary digits of a reach that are worked out when it is sure to fall short. Any number
/// gives the same answers. Fewer need more steps to find a root, and more make each step dearer.
const ROUGH_DIGITS: u32 = 8;

/// Solves any [`Span`] exactly, with no buffer and a small, bounded stack.
///
/// ```
/// use oddsmith_core::guess::{Search, Solver, Span};
///
/// let span = Span::new(1, 1_000_000)?;
/// assert_eq!(Search::new(span, &()).cost(span)?, 15_787_026);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Search<'a> {
    span: Span,
    pub(super) watch: &'a dyn Watch,
}

impl<'a> Search<'a> {
    /// Does no work yet. `watch` hears of each guess that the search places.
    pub const fn new(span: Span, watch: &'a dyn Watch) -> Self {
        Self { span, watch }
    }

    /// Bisects between the least and the most that a path of least depth can cost.
    fn least_budget(&self, span: Span, nesting: u8) -> Result<u64, Error> {
        let depth = u64::from(shallow::level(span.count()));
        self.least_budget_between(span, depth * span.low, depth * span.high, nesting)
    }

    /// The cost of `span`, which is known to be from `least` to `enough`.
    pub(super) fn least_budget_between(
        &self,
        span: Span,
        mut least: u64,
        mut enough: u64,
        nesting: u8,
    ) -> Result<u64, Error> {
        while least < enough {
            let middle = least.midpoint(enough);
            if self.reach(span, middle, nesting)? == span.low {
                enough = middle;
            } else {
                least = middle + 1;
            }
        }
        Ok(least)
    }

    /// `span.low` if `budget` suffices for `span`. If not, a higher number below which no range
    /// that ends at `span.high` can start and still fit.
    fn reach(&self, mut span: Span, mut budget: u64, nesting: u8) -> Result<u64, Error> {
        while span.low < span.high {
            let (level, count) = shallow_reach(span, budget);
            if count >= span.count() {
                break;
            }
            // Fact 5: to take in the next number, some path needs one guess more.
            let next = span.high - count;
            if u64::from(level + 1) * next > budget {
                return Ok(next + 1);
            }
            self.watch.report(1)?;
            let from = rotation_start(span, budget);
            let Some(root) = self.least_root(Span { low: from, ..span }, budget, nesting)? else {
                return Ok(span.high);
            };
            let Some(left) = span.below(root) else { break };
            (span, budget) = (left, budget - root);
        }
        Ok(span.low)
    }

    /// The least guess in `span` that leaves enough of `budget` for the numbers above it (fact 2).
    pub(super) fn least_root(
        &self,
        span: Span,
        budget: u64,
        nesting: u8,
    ) -> Result<Option<u64>, Error> {
        if nesting >= MAX_NESTING {
            return Err(Error::TooLarge);
        }
        let mut root = span.low;
        while let Some(rest) = budget.checked_sub(root) {
            let Some(right) = span.above(root) else {
                return Ok(Some(root));
            };
            root = match leap(right, budget) {
                Leap::Fits(root) => return Ok(Some(root)),
                Leap::AtLeast(higher) => higher,
                Leap::Unknown => match self.reach(right, rest, nesting + 1)? - 1 {
                    same if same == root => return Ok(Some(root)),
                    higher => higher,
                },
            };
        }
        Ok(None)
    }
}

/// The highest level that `budget` affords, and a count of the highest numbers that no shallow
/// strategy passes on it (fact 5). The count takes in all of `span` only if one really does.
#[inline(never)] // Its frame stays out of the recursion.
fn shallow_reach(span: Span, budget: u64) -> (u32, u64) {
    let level = shallow::highest_level(span.high, shallow::level(span.count()), budget);
    let needed = (u64::from(level) * span.high).saturating_sub(budget);
    let rough = shallow::longest_rounded_up(0, level, needed, ROUGH_DIGITS);
    (
        level,
        if rough < span.count() {
            rough
        } else {
            shallow::longest(0, level, needed)
        },
    )
}

/// What is known of the least root without a search.
enum Leap {
    Fits(u64),
    AtLeast(u64),
    Unknown,
}

/// Skips the roots from just below `right` on that need a deep right side, if none of them can
/// afford one (fact 6).
#[inline(never)] // Its frame stays out of the recursion.
fn leap(right: Span, budget: u64) -> Leap {
    let level = shallow::level(right.count());
    if u64::from(level + 2) * (right.low - 1) <= budget {
        return Leap::Unknown;
    }
    let count = shallow::longest(
        1,
        level,
        (u64::from(level + 1) * right.high).saturating_sub(budget),
    );
    if count > right.count() {
        return Leap::Unknown;
    }
    let root = right.high - count;
    if count >= 1 << level && root + shallow::short_path_cost(right.high, level) <= budget {
        Leap::Fits(root)
    } else if root >= right.low {
        Leap::AtLeast(root)
    } else {
        Leap::Unknown
    }
}

/// Any first guess below the result can be rotated under a higher one at no loss (fact 3).
///
/// Bisection finds the numbers below a root `k` in `depth` wrong guesses, so `k` rotates if
/// `k < low + 2^(depth+1)` and `high + (depth + 1)·k ≤ budget`. With less depth the first bound
/// falls and the second rises, so the best depth is one of the two where they cross.
#[inline(never)] // Its frame stays out of the recursion.
fn rotation_start(span: Span, budget: u64) -> u64 {
    let spare = budget.saturating_sub(span.high);
    let (mut last_rotated, mut too_deep) = (span.low - 1, None);
    for depth in (0..=shallow::level(span.high - span.low)).rev() {
        let coverable = span.low + (2 << depth) - 1;
        if u64::from(depth + 1) * coverable <= spare {
            last_rotated = coverable;
            break;
        }
        too_deep = Some(depth);
    }
    let affordable = match too_deep {
        None => 0,
        Some(depth) if usize::BITS == u64::BITS => spare / (u64::from(depth) + 1),
        Some(depth) => divided(spare, depth + 1),
    };
    (last_rotated.max(affordable) + 1).min(span.high)
}

/// `number / divisor`, for a divisor from 1 to 64. It is long division by bytes, each with one
/// multiplication, since a Cortex-M0 would otherwise divide bit by bit.
fn divided(number: u64, divisor: u32) -> u64 {
    const POINT: u32 = 20;
    let reciprocal = (1 << POINT) / divisor.max(1) + 1;
    let (mut bytes, mut rest) = (number.to_be_bytes(), 0);
    for byte in &mut bytes {
        let part = rest << 8 | u32::from(*byte);
        let digit = (part * reciprocal) >> POINT;
        (*byte, rest) = (digit as u8, part - digit * divisor);
    }
    u64::from_be_bytes(bytes)
}

impl Solver for Search<'_> {
    fn span(&self) -> Span {
        self.span
    }

    fn price(&self, number: u64) -> Result<u64, Error> {
        if self.span.contains(number) {
            Ok(number)
        } else {
            Err(Error::OutOfRange)
        }
    }

    fn pays_all(&self) -> bool {
        false
    }

    fn cost(&self, span: Span) -> Result<u64, Error> {
        self.span.must_cover(span)?;
        self.least_budget(span, 0)
    }

    fn bisection_cost(&self) -> Result<u64, Error> {
        // The highest secret is the worst: its path is the longest and has the dearest guesses.
        let (mut span, mut cost) = (self.span, 0);
        while let Some(right) = span.above(span.middle()) {
            cost += span.middle();
            span = right;
        }
        Ok(cost)
    }
}

impl Budgeted for Search<'_> {
    fn fits(&self, span: Span, budget: u64) -> Result<bool, Error> {
        Ok(self.reach(span, budget, 0)? == span.low)
    }

    fn guess_within(&self, span: Span, budget: u64) -> Result<u64, Error> {
        let from = rotation_start(span, budget);
        Ok(self
            .least_root(Span { low: from, ..span }, budget, 0)?
            .unwrap_or(span.high))
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("span", &self.span)
            .finish_non_exhaustive()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Search<'_> {
    fn format(&self, f: defmt::Formatter) {
        defmt::write!(f, "Search {{ span: {}, .. }}", self.span);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether so many `levels` of nesting solve each of `count` random spans of every magnitude.
    fn suffice(levels: u8, count: usize) -> bool {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut up_to = |most: u64| (rng.u64(..most) >> rng.u32(..=most.ilog2())) + 1;
        (0..count).all(|_| {
            let high = up_to(Span::MAX);
            let span = Span {
                low: up_to(high),
                high,
            };
            Search::new(span, &())
                .least_budget(span, MAX_NESTING - levels)
                .is_ok()
        })
    }

    #[test]
    fn long_division_is_division() {
        for divisor in 1..=64 {
            // Two bytes reach every part that a step can meet.
            for number in (0..1 << 14).chain([Span::MAX, u64::MAX]) {
                assert_eq!(divided(number, divisor), number / u64::from(divisor));
            }
        }
    }

    #[test]
    fn random_spans_nest_four_levels_at_most() {
        assert!(suffice(4, 3000) && !suffice(2, 3000));
    }

    #[test]
    #[ignore = "takes minutes"]
    fn a_million_random_spans_nest_four_levels_at_most() {
        assert!(suffice(4, 1_000_000));
    }
}
