//! The one recurrence that every method runs, each in its own arithmetic.
//!
//! A row holds each square's weight: its chance together with the croaks so far, over a shared
//! denominator. The two ends are kept doubled, since the frog leaves them by one way and not two.

use core::cell::Cell;

use super::Board;

/// The arithmetic of a weight.
pub(super) trait Weight: Copy {
    /// A square's chance of one croak.
    type Factor: Copy;
    const ZERO: Self;
    const ONE: Self;

    /// The weight of arriving from either neighbour, and croaking.
    fn arrive(left: Self, right: Self, factor: Self::Factor) -> Self;

    /// The doubled weight of arriving at an end, and croaking.
    #[inline(always)]
    fn arrive_at_end(neighbour: Self, factor: Self::Factor) -> Self {
        Self::arrive(neighbour, neighbour, factor)
    }
}

/// Sets the row for the first croak.
#[inline(always)]
pub(super) fn begin<W: Weight>(board: &Board, row: &mut [W], factors: impl Iterator<Item = W::Factor>) {
    let on_start = |index: usize, factor| match board.start {
        Some(start) if start != index => W::ZERO,
        _ if board.is_end(index) => W::arrive_at_end(W::ONE, factor),
        _ => W::arrive(W::ONE, W::ZERO, factor),
    };
    for (index, (weight, factor)) in row.iter_mut().zip(factors).enumerate() {
        *weight = on_start(index, factor);
    }
}

/// Moves the row on by one jump and one croak, in place. `factor` reads each square's key.
#[inline(always)]
pub(super) fn step<W: Weight, Key: Copy>(row: &mut [W], keys: &[Key], factor: impl Fn(Key) -> W::Factor) {
    let row = Cell::from_mut(row).as_slice_of_cells();
    let ([first, inner @ .., last], [_, second, rights @ ..]) = (row, row) else { return };
    let [first_key, inner_keys @ .., last_key] = keys else { return };
    let (mut left, mut here) = (first.get(), second.get());
    first.set(W::arrive_at_end(here, factor(*first_key)));
    for ((slot, right), key) in inner.iter().zip(rights).zip(inner_keys) {
        let right = right.get();
        slot.set(W::arrive(left, right, factor(*key)));
        (left, here) = (here, right);
    }
    last.set(W::arrive_at_end(left, factor(*last_key)));
}

/// Runs `work` with the best vector instructions that this processor has.
#[inline(always)]
pub(super) fn vectorized<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(feature = "simd")]
    return pulp::Arch::new().dispatch(work);
    #[cfg(not(feature = "simd"))]
    work()
}

macro_rules! whole_weights {
    ($($word:ty),*) => {$(
        /// Callers keep the weights small enough not to wrap.
        impl Weight for $word {
            type Factor = u32;
            const ZERO: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn arrive(left: Self, right: Self, factor: u32) -> Self {
                (left + right) * Self::from(factor)
            }
        }
    )*};
}
whole_weights!(u32, u64, u128);

impl Weight for f64 {
    type Factor = f64;
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;

    #[inline(always)]
    fn arrive(left: Self, right: Self, factor: f64) -> Self {
        (left + right) * factor
    }
}
