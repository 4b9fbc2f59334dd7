//! The bottom-up recurrence in O(n²). Numbers here are offsets from the lowest one.
//!
//! Every slot is fetched with `get`, so that nothing can panic. The buffers are sized beforehand,
//! which makes `None` an impossible state.

use super::Cell;

/// Where column `high` of the triangle starts. It holds the cost of `low..=high` for each `low`.
pub(super) const fn column_start(high: usize) -> usize {
    high * (high + 1) / 2
}

/// So many neighbouring costs are found at once, where there are vector instructions.
const BLOCK: usize = 16;

/// The part of the recurrence that depends on the prices.
pub(super) trait Prices<C> {
    fn price(&self, guess: usize) -> Option<C>;

    /// The least `price + left cost` among the guesses in `crossing + 1..=high`. `left` is the
    /// cost of `low..=crossing`, and `done` holds the columns before `high`.
    fn past_crossing(
        &mut self,
        low: usize,
        crossing: usize,
        high: usize,
        left: C,
        done: &[C],
    ) -> Option<C>;

    /// What `past_crossing` adds to `left`, if that is all that it does.
    fn added_past(&self, _crossing: usize) -> Option<C> {
        None
    }
}

/// Each number costs its value, so the first guess past the crossing is the best.
pub(super) struct FaceValue<C>(pub C);

impl<C: Cell> Prices<C> for FaceValue<C> {
    fn price(&self, guess: usize) -> Option<C> {
        Some(self.0.plus(C::from_index(guess)))
    }

    fn past_crossing(
        &mut self,
        _: usize,
        crossing: usize,
        _: usize,
        left: C,
        _: &[C],
    ) -> Option<C> {
        Some(self.added_past(crossing)?.plus(left))
    }

    fn added_past(&self, crossing: usize) -> Option<C> {
        self.price(crossing + 1)
    }
}

/// Any prices. Each `low` keeps its own window as `high` grows, in two parts as in [`column`].
pub(super) struct Listed<'a, C> {
    pub prices: &'a [u64],
    /// A second triangle: for each `low` and guess, the least total from there to the pivot.
    pub older: &'a mut [C],
    /// For each `low`, its pivot and the least total above that.
    pub newer: &'a mut [[C; 2]],
}

impl<C: Cell> Prices<C> for Listed<'_, C> {
    fn price(&self, guess: usize) -> Option<C> {
        self.prices.get(guess).copied().map(C::saturating_from)
    }

    fn past_crossing(
        &mut self,
        low: usize,
        crossing: usize,
        high: usize,
        _: C,
        done: &[C],
    ) -> Option<C> {
        let slot = |guess: usize| column_start(guess - 1) + low;
        let total = |guess: usize| {
            Some(C::saturating_from(*self.prices.get(guess)?).plus(*done.get(slot(guess))?))
        };
        let [pivot, newer] = self.newer.get_mut(low)?;
        if high == low + 1 || pivot.index() <= crossing {
            let mut least = C::MAX;
            for guess in (crossing + 1..high + 1).rev() {
                least = least.min(total(guess)?);
                *self.older.get_mut(slot(guess))? = least;
            }
            (*pivot, *newer) = (C::from_index(high), C::MAX);
        }
        *newer = total(high)?.min(*newer);
        Some((*newer).min(*self.older.get(slot(crossing + 1))?))
    }
}

/// Fills column `high`, given the earlier ones. Costs saturate, which keeps them monotone.
/// `pay_all` changes only the cost of a single number, since any other guess can be wrong.
///
/// Up to the crossing the right side is the dearer one, so the best guess there is a minimum over
/// a sliding window. It is kept in two parts, which branches less than a queue: `newer` covers the
/// guesses under `pivot`, and `older[k]` those from `pivot` to `k`.
pub(super) fn column<C: Cell>(
    cells: &mut [C],
    older: &mut [C],
    prices: &mut impl Prices<C>,
    high: usize,
    pay_all: bool,
) -> Option<()> {
    let (done, rest) = cells.split_at_mut_checked(column_start(high))?;
    let column = rest.get_mut(..=high)?;
    let mut previous = if pay_all {
        prices.price(high)?
    } else {
        C::ZERO
    };
    *column.last_mut()? = previous;
    let (mut pivot, mut newer) = (high, C::MAX);
    let mut crossing = high.saturating_sub(1);
    let mut crossing_start = column_start(crossing);
    let mut low = high;
    while low > 0 {
        if cfg!(feature = "simd")
            && let Some(first) = low.checked_sub(BLOCK)
            && crossing >= low.max(pivot)
            && let Some(added) = prices.added_past(crossing)
            && done.get(crossing_start - crossing + first)? <= column.get(crossing + 1)?
        {
            // The crossing stays where it is for the whole block.
            let lefts = done.get(crossing_start + first..)?.first_chunk::<BLOCK>()?;
            let in_window = *older.get(crossing)?;
            let costs = lefts.map(|left| in_window.min(added.plus(left)));
            let newest = least_total(prices, first, &costs, previous)?;
            // The block's own guesses seldom lower any of its costs, of which the first is the most.
            if newest >= newer.min(costs[0]) {
                *column.get_mut(first..)?.first_chunk_mut()? = costs.map(|cost| cost.min(newer));
                (low, previous, newer) = (first, costs[0], newer.min(newest));
                continue;
            }
        }
        low -= 1;
        newer = newer.min(prices.price(low)?.plus(previous));
        while crossing > low
            && done.get(crossing_start - crossing + low)? > column.get(crossing + 1)?
        {
            crossing_start -= crossing;
            crossing -= 1;
        }
        if crossing < pivot {
            let mut least = C::MAX;
            for guess in low..crossing + 1 {
                least = least.min(prices.price(guess)?.plus(*column.get(guess + 1)?));
                *older.get_mut(guess)? = least;
            }
            (pivot, newer) = (low, C::MAX);
        }
        let left = *done.get(crossing_start + low)?;
        previous =
            (*older.get(crossing)?).min(prices.past_crossing(low, crossing, high, left, done)?);
        // `previous` leaves `newer` out, since a guess on top of that could never lower it. So one
        // cost need not wait for the last.
        *column.get_mut(low)? = previous.min(newer);
    }
    Some(())
}

/// The least that a guess in the block from `first` on costs with the range above it. `costs` are
/// those of the ranges that start in the block, and `next` is that of the one after.
#[inline(always)]
fn least_total<C: Cell>(
    prices: &impl Prices<C>,
    first: usize,
    costs: &[C; BLOCK],
    next: C,
) -> Option<C> {
    let mut least = prices.price(first + BLOCK - 1)?.plus(next);
    for (offset, &above) in costs.iter().skip(1).enumerate() {
        least = least.min(prices.price(first + offset)?.plus(above));
    }
    Some(least)
}
