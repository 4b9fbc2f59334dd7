//! The step of the floating-point methods for moves of the caller's own, on a line or a ring.
//!
//! With `T(j, i)` the weight of the moves that lead from square `j` to square `i`, a croak makes
//!
//! ```text
//! forward     w′(i) = e(i)·Σ T(j, i)·w(j)
//! backward    w′(i) = e(i)·Σ T(i, j)·w(j)
//! ```
//!
//! over `i` and its two neighbours. No end is doubled. For the likeliest path, the sum is a maximum.

use core::ops::Range;

use super::Board;
use super::recurrence::Weight;
use super::rows::indexed;

/// The arithmetic of a weight that three squares feed.
pub(super) trait Blend: Weight<Factor = f64> {
    /// The weight of arriving from each of three squares by its share, and croaking.
    fn blend(weights: [Self; 3], shares: [f64; 3], factor: f64) -> Self;
}

impl Blend for f64 {
    #[inline(always)]
    fn blend([left, own, right]: [Self; 3], shares: [f64; 3], factor: f64) -> Self {
        let [from_left, from_own, from_right] = shares;
        (left * from_left + own * from_own + right * from_right) * factor
    }
}

/// Which way a pass goes through the croaks.
#[derive(Clone, Copy, Debug)]
pub(super) enum Direction {
    Forward,
    Backward,
}

/// The squares that feed one square, as indices, and the share that it takes of each.
#[derive(Clone, Copy)]
pub(super) struct Feeders {
    pub sources: [usize; 3],
    pub shares: [f64; 3],
}

/// Every square's inflow.
pub(super) struct Walk {
    /// The shares of the left neighbour, the square itself and the right one, away from the ends.
    inner: [f64; 3],
    /// The first two squares and the last two, each after its index.
    edges: [(usize, Feeders); 4],
}

impl Walk {
    /// `convert` turns a whole-number weight into a share.
    pub(super) fn new(board: &Board, direction: Direction, convert: fn(u32) -> f64) -> Self {
        let edge = |index: usize| {
            let weight = |source| match direction {
                Direction::Forward => board.move_weight(source, index),
                Direction::Backward => board.move_weight(index, source),
            };
            let [before, after] = board.neighbours(index);
            // At an end, and on a ring of two, both neighbours are the same square.
            let from_after = if after == before { 0 } else { weight(after) };
            let inflow = Feeders {
                sources: [before, index, after],
                shares: [weight(before), weight(index), from_after].map(convert),
            };
            (index, inflow)
        };
        let [left, stay, right] = board.moves.weights();
        let inner = match direction {
            Direction::Forward => [right, stay, left],
            Direction::Backward => [left, stay, right],
        };
        let last = board.squares().wrapping_sub(1);
        Self {
            inner: inner.map(convert),
            edges: [0, 1, last.wrapping_sub(1), last].map(edge),
        }
    }

    pub(super) fn inflow(&self, index: usize) -> Feeders {
        match self.edges.iter().find(|(edge, _)| *edge == index) {
            Some(&(_, inflow)) => inflow,
            None => Feeders {
                sources: [index.wrapping_sub(1), index, index.wrapping_add(1)],
                shares: self.inner,
            },
        }
    }

    /// Writes at least the `wanted` squares of `next`: those of `row`, after one jump and one croak.
    #[inline(always)]
    pub(super) fn step<W: Blend>(
        &self,
        row: &[W::Slot],
        next: &mut [W::Slot],
        factors: &[f64],
        wanted: Range<usize>,
    ) -> Option<()> {
        let (start, end) = (
            wanted.start.max(1),
            wanted.end.min(row.len().checked_sub(1)?),
        );
        if start < end {
            let lefts = row.get(start.wrapping_sub(1)..)?;
            let rights = row.get(start.wrapping_add(1)..)?;
            let around = lefts.iter().zip(row.get(start..)?).zip(rights);
            let targets = next
                .get_mut(start..end)?
                .iter_mut()
                .zip(factors.get(start..)?);
            for ((slot, &factor), ((&left, &own), &right)) in targets.zip(around) {
                let weights = [left.into(), own.into(), right.into()];
                *slot = W::blend(weights, self.inner, factor).into();
            }
        }
        for &(index, Feeders { sources, shares }) in &self.edges {
            let [left, own, right] = sources;
            let weight = |source: usize| Some((*row.get(source)?).into());
            let weights = [weight(left)?, weight(own)?, weight(right)?];
            *next.get_mut(index)? = W::blend(weights, shares, *factors.get(index)?).into();
        }
        Some(())
    }
}

/// Sets the row for the first croak.
pub(super) fn begin<W: Blend>(board: &Board, row: &mut [W::Slot], factors: &[f64]) {
    for (index, (slot, &factor)) in indexed(row.iter_mut().zip(factors)) {
        let may_start = board.start.is_none_or(|start| start == index);
        let weight = if may_start { W::ONE } else { W::ZERO };
        *slot = W::arrive(weight, W::ZERO, factor).into();
    }
}
