//! How a step keeps its weights within 16 bits, and as large as they can safely be.

use super::fraction::{POINT, reciprocal};

/// Multiplies by `2³⁰ / peak`, or by a few parts in 65,536 less, which leaves room to round up.
///
/// A step's *peak* is at least a quarter of the greatest product of a weight and its likelihood.
/// Without the quarter it would not fit 32 bits.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    factor: u16,
    /// The power of two, as two shifts of which one is 0, so that applying it takes no branch.
    up: u8,
    down: u8,
}

impl Scale {
    /// The peak is above 0.
    #[inline(never)]
    pub(super) fn new(peak: u32) -> Self {
        const ROOM_TO_ROUND: u32 = 4;
        // `2³⁰ / peak` is `(2³¹ / leading) · 2^zeros / 2¹⁷`, where `leading` is its top 16 bits.
        const SURPLUS: u8 = 17;
        let (mut shifted, mut zeros) = (peak, 0_u8);
        while shifted >> 31 == 0 {
            shifted *= 2;
            zeros += 1;
        }
        Self {
            factor: reciprocal((shifted >> POINT) + ROOM_TO_ROUND) as u16,
            up: zeros.saturating_sub(SURPLUS),
            down: SURPLUS.saturating_sub(zeros),
        }
    }

    /// What a weight with this likelihood is multiplied by, in 65,536ths.
    #[inline(always)]
    pub(super) fn gain(self, likelihood: u32) -> u32 {
        ((likelihood * u32::from(self.factor)) << self.up) >> self.down
    }

    /// `number / peak`, for a number under 2⁴⁸.
    pub(super) fn divide(self, number: u64) -> u64 {
        (number * u64::from(self.factor)) >> (30 + self.down - self.up)
    }
}
