//! The one recurrence that every method runs, each in its own arithmetic.
//!
//! A row holds each square's weight: its chance together with the croaks so far, over a shared
//! denominator. The two ends are kept doubled, since the frog leaves them by one way and not two.

use core::cell::Cell;
use core::ops::Range;

use super::rows::{indexed, take_row};
use super::{Board, Croak};
use crate::Error;

/// The arithmetic of a weight.
pub(super) trait Weight: Copy {
    /// How it lies in a caller's buffer.
    type Slot: Copy + From<Self> + Into<Self>;
    /// A square's chance of one croak.
    type Factor: Copy;
    const ZERO: Self;
    const ONE: Self;
    /// Whether spelling out sixteen squares at a time gives faster vector code than a plain loop.
    const UNROLL: bool = false;

    /// The weight of arriving from either neighbour, and croaking.
    fn arrive(left: Self, right: Self, factor: Self::Factor) -> Self;

    /// The doubled weight of arriving at an end, and croaking.
    #[inline(always)]
    fn arrive_at_end(neighbour: Self, factor: Self::Factor) -> Self {
        Self::arrive(neighbour, neighbour, factor)
    }
}

/// Each square's factor for each croak, spelled out so that vector code can load it.
#[derive(Clone, Copy, Debug)]
pub(super) struct FactorRows<'a> {
    for_p: &'a [f64],
    for_n: &'a [f64],
}

impl<'a> FactorRows<'a> {
    /// Takes two rows from `buffer`.
    pub(super) fn new(
        board: &Board,
        buffer: &mut &'a mut [f64],
        convert: fn(u32) -> f64,
    ) -> Result<Self, Error> {
        let mut row = |croak| {
            let (row, factor) = (
                take_row(buffer, board.squares())?,
                board.truth.factors(croak).map(convert),
            );
            row.iter_mut()
                .zip(board.marks)
                .for_each(|(slot, &marked)| *slot = factor.on(marked));
            Ok(&*row)
        };
        Ok(Self {
            for_p: row(Croak::P)?,
            for_n: row(Croak::N)?,
        })
    }

    #[inline(always)]
    pub(super) fn of(self, croak: Croak) -> &'a [f64] {
        if croak == Croak::P {
            self.for_p
        } else {
            self.for_n
        }
    }

    #[inline(always)]
    pub(super) fn within(self, window: Range<usize>) -> Option<Self> {
        Some(Self {
            for_p: self.for_p.get(window.clone())?,
            for_n: self.for_n.get(window)?,
        })
    }
}

/// Sets the row for the first croak.
#[inline(always)]
pub(super) fn begin<W: Weight>(
    board: &Board,
    row: &mut [W::Slot],
    factors: impl Iterator<Item = W::Factor>,
) {
    let on_start = |index: usize, factor| match board.start {
        Some(start) if start != index => W::ZERO,
        _ if board.is_end(index) => W::arrive_at_end(W::ONE, factor),
        _ => W::arrive(W::ONE, W::ZERO, factor),
    };
    for (index, (weight, factor)) in indexed(row.iter_mut().zip(factors)) {
        *weight = on_start(index, factor).into();
    }
}

/// Moves the row on by one jump and one croak, in place. `factor` reads each square's key.
#[inline(always)]
pub(super) fn step<W: Weight, Key: Copy>(
    row: &mut [W::Slot],
    keys: &[Key],
    factor: impl Fn(Key) -> W::Factor,
) {
    let row = Cell::from_mut(row).as_slice_of_cells();
    let ([first, inner @ .., last], [_, second, rights @ ..]) = (row, row) else {
        return;
    };
    let [first_key, inner_keys @ .., last_key] = keys else {
        return;
    };
    let mut old = Old {
        left: first.get().into(),
        own: second.get().into(),
    };
    first.set(W::arrive_at_end(old.own, factor(*first_key)).into());
    let mut rest = (inner, rights, inner_keys);
    if cfg!(feature = "simd") && W::UNROLL {
        rest = inner_squares::<W, _, 16>(rest, &mut old, &factor);
    }
    inner_squares::<W, _, 1>(rest, &mut old, &factor);
    last.set(W::arrive_at_end(old.left, factor(*last_key)).into());
}

/// The weights that the next square and its left neighbour had before this step.
struct Old<W> {
    left: W,
    own: W,
}

/// Squares, their right neighbours, and their keys.
type Inner<'a, Slot, Key> = (&'a [Cell<Slot>], &'a [Cell<Slot>], &'a [Key]);

/// Steps `LANES` squares at a time, a shape that compiles to vector instructions, and returns those
/// left over.
#[inline(always)]
fn inner_squares<'a, W: Weight, Key: Copy, const LANES: usize>(
    (slots, rights, keys): Inner<'a, W::Slot, Key>,
    old: &mut Old<W>,
    factor: impl Fn(Key) -> W::Factor,
) -> Inner<'a, W::Slot, Key> {
    let (slots, rights, keys) = (
        slots.as_chunks::<LANES>(),
        rights.as_chunks::<LANES>(),
        keys.as_chunks::<LANES>(),
    );
    for ((slots, rights), keys) in slots.0.iter().zip(rights.0).zip(keys.0) {
        let mut new = [W::ZERO; LANES];
        for ((new, right), key) in new.iter_mut().zip(rights).zip(keys) {
            *new = W::arrive(old.left, right.get().into(), factor(*key));
            *old = Old {
                left: old.own,
                own: right.get().into(),
            };
        }
        slots
            .iter()
            .zip(new)
            .for_each(|(slot, new)| slot.set(new.into()));
    }
    (slots.1, rights.1, keys.1)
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
            type Slot = Self;
            type Factor = u32;
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const UNROLL: bool = Self::BITS == 64;

            #[inline(always)]
            fn arrive(left: Self, right: Self, factor: u32) -> Self {
                left.wrapping_add(right).wrapping_mul(factor.into())
            }
        }
    )*};
}
whole_weights!(u32, u64, u128);

impl Weight for f64 {
    type Slot = Self;
    type Factor = f64;
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;
    const UNROLL: bool = true;

    #[inline(always)]
    fn arrive(left: Self, right: Self, factor: f64) -> Self {
        (left + right) * factor
    }
}
