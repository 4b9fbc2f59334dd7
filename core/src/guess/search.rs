//! The exact search. docs/guess.md proves every step that prunes.

use super::solver::Budgeted;
use super::{Solver, Span, shallow};
use crate::{Error, Watch};

/// Bounds the stack by construction. Spans up to 10¹⁷ have been seen to need 3 levels.
const MAX_NESTING: u8 = 12;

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
    watch: &'a dyn Watch,
}

impl<'a> Search<'a> {
    /// Does no work yet. `watch` hears of each guess that the search places.
    pub const fn new(span: Span, watch: &'a dyn Watch) -> Self {
        Self { span, watch }
    }

    /// The lowest number of `span` from which `budget` suffices up to the end.
    fn reach(&self, mut span: Span, mut budget: u64, nesting: u8) -> Result<u64, Error> {
        while span.low < span.high {
            let shallow = shallow::reach(span, budget);
            if shallow.count >= span.count() {
                break;
            }
            let next = span.high - shallow.count;
            if u64::from(shallow.level + 1) * next > budget {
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

    /// The least guess in `span` that leaves enough of `budget` for the numbers above it.
    pub(super) fn least_root(&self, span: Span, budget: u64, nesting: u8) -> Result<Option<u64>, Error> {
        if nesting >= MAX_NESTING {
            return Err(Error::TooLarge);
        }
        let mut root = span.low;
        while let Some(rest) = budget.checked_sub(root) {
            let Some(right) = span.above(root) else { return Ok(Some(root)) };
            match self.reach(right, rest, nesting + 1)? - 1 {
                same if same == root => return Ok(Some(root)),
                higher => root = higher,
            }
        }
        Ok(None)
    }
}

/// Any first guess below the result can be rotated under a higher one at no loss.
fn rotation_start(span: Span, budget: u64) -> u64 {
    let spare = budget.saturating_sub(span.high);
    let mut start = span.low;
    for depth in (0..=shallow::level(span.high - span.low)).rev() {
        let affordable = spare / (u64::from(depth) + 1);
        let coverable = span.low + (2 << depth) - 1;
        start = start.max(affordable.min(coverable) + 1);
        if affordable >= coverable {
            break;
        }
    }
    start.min(span.high)
}

impl Solver for Search<'_> {
    fn span(&self) -> Span {
        self.span
    }

    fn price(&self, number: u64) -> Result<u64, Error> {
        if self.span.contains(number) { Ok(number) } else { Err(Error::OutOfRange) }
    }

    fn cost(&self, span: Span) -> Result<u64, Error> {
        self.span.must_cover(span)?;
        let depth = u64::from(shallow::level(span.count()));
        let (mut least, mut enough) = (depth * span.low, depth * span.high);
        while least < enough {
            let middle = least + (enough - least) / 2;
            if self.fits(span, middle)? {
                enough = middle;
            } else {
                least = middle + 1;
            }
        }
        Ok(least)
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
        Ok(self.least_root(Span { low: from, ..span }, budget, 0)?.unwrap_or(span.high))
    }
}
