//! The bottom-up recurrence in O(n²). Numbers here are offsets from the lowest one.
//!
//! Every slot is fetched with `get`, so that nothing can panic. The buffers are sized beforehand,
//! which makes `None` an impossible state.

use super::Cell;

/// Where column `high` of the triangle starts. It holds the cost of `low..=high` for each `low`.
pub(super) const fn column_start(high: usize) -> usize {
    high * (high + 1) / 2
}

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
        Some(self.price(crossing + 1)?.plus(left))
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
    for low in (0..high).rev() {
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
        previous = newer
            .min(*older.get(crossing)?)
            .min(prices.past_crossing(low, crossing, high, left, done)?);
        *column.get_mut(low)? = previous;
    }
    Some(())
}
