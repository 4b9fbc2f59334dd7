//! Whole numbers of any size, cut to their leading 32 bits.
//!
//! Each has its own length, so no square can starve another of precision. Both weights and factors
//! keep their top bit in a fixed place. That leaves three places for a product's top bit, which two
//! comparisons tell apart: neither the Cortex-M0 nor AVX2 can count leading zeros.

use super::croak::Factors;
use super::recurrence::Weight;

/// The most that one cut loses, as a share of what it keeps: under 1, of at least 2³¹.
pub(super) const CUT: f64 = 1.0 / Leading::TOP_BIT as f64;
/// One cut lines up the two neighbours, and one shortens the product.
pub(super) const CUTS_PER_CROAK: f64 = 2.0;

/// `bits · 2^(length − 32)`, ordered by that value. Unless it is zero, `bits` has its top bit set.
///
/// A jump and a croak add at most 61 to a length, so the longest string keeps it under 2³⁰.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Leading {
    pub length: u32,
    pub bits: u32,
}

/// `bits · 2^(length − 31)`. One bit fewer than a weight's keeps its product with a sum in `u64`.
#[derive(Clone, Copy)]
pub(super) struct Factor {
    length: u32,
    bits: u32,
}

/// A [`Leading`] with its bits in two halves. A Cortex-M0 has no long multiplication, and the
/// compiler's subroutine for it takes twice the instructions of [`Leading::times`].
#[derive(Clone, Copy)]
pub(super) struct Multiplier {
    length: u32,
    high: u32,
    low: u32,
}

impl Multiplier {
    /// The product of two whole numbers, cut once.
    #[inline(never)] // The compiler must not see that the halves are one number, or it joins them again.
    pub(super) fn product(left: u32, right: u32) -> Self {
        let whole = u64::from(left).wrapping_mul(right.into());
        let zeros = whole.leading_zeros();
        let bits = (whole.wrapping_shl(zeros) >> Leading::BITS) as u32;
        Self {
            length: u64::BITS.wrapping_sub(zeros),
            high: bits >> 16,
            low: bits & 0xffff,
        }
    }
}

impl Leading {
    pub const BITS: u32 = u32::BITS;
    const TOP_BIT: u32 = 1 << (Self::BITS - 1);

    /// Gives a square's factor by whether it is marked. Values under 2³¹ are kept exactly.
    #[inline(always)]
    pub(super) fn factor(values: Factors<u32>) -> impl Fn(bool) -> Factor {
        let length = values.map(|value| u32::BITS.wrapping_sub(value.leading_zeros()));
        let bits = values.map(|value| value.wrapping_shl(value.leading_zeros()) >> 1);
        // Choosing each half apart keeps both in vector registers.
        move |marked| Factor {
            length: length.on(marked),
            bits: bits.on(marked),
        }
    }

    pub(super) fn doubled(self) -> Self {
        Self {
            length: self.length.wrapping_add((self.bits != 0).into()),
            ..self
        }
    }

    /// Half of a doubled weight.
    pub(super) fn halved(self) -> Self {
        Self {
            length: self.length.saturating_sub(1),
            ..self
        }
    }

    /// The product, cut once. It is long multiplication in base 2¹⁶, where no step can overflow.
    #[inline(always)]
    pub(super) fn times(self, factor: &Multiplier) -> Self {
        let (high, low) = (self.bits >> 16, self.bits & 0xffff);
        let first = high
            .wrapping_mul(factor.low)
            .wrapping_add(low.wrapping_mul(factor.low) >> 16);
        let second = low.wrapping_mul(factor.high).wrapping_add(first & 0xffff);
        let top = high
            .wrapping_mul(factor.high)
            .wrapping_add(first >> 16)
            .wrapping_add(second >> 16);
        // 2⁶² ≤ product < 2⁶⁴, or else it is zero. `top` is its upper 32 bits.
        let length = self.length.wrapping_add(factor.length);
        match top {
            Self::TOP_BIT.. => Self { length, bits: top },
            0 => Self::ZERO,
            _ => Self {
                length: length.wrapping_sub(1),
                bits: top << 1 | second >> 15 & 1,
            },
        }
    }

    /// The sum, cut once.
    #[inline(always)]
    pub(super) fn plus(self, other: Self) -> Self {
        let (long, short) = if self.length < other.length {
            (other, self)
        } else {
            (self, other)
        };
        let lined_up = short
            .bits
            .checked_shr(long.length.wrapping_sub(short.length))
            .unwrap_or(0);
        match long.bits.overflowing_add(lined_up) {
            (bits, false) => Self { bits, ..long },
            (bits, true) => Self {
                length: long.length.wrapping_add(1),
                bits: Self::TOP_BIT | bits >> 1,
            },
        }
    }
}

impl Weight for Leading {
    type Slot = [u32; 2];
    type Factor = Factor;
    const ZERO: Self = Self { length: 0, bits: 0 };
    const ONE: Self = Self {
        length: 1,
        bits: Self::TOP_BIT,
    };

    #[inline(always)]
    fn arrive(left: Self, right: Self, factor: Factor) -> Self {
        let longer = left.length.max(right.length);
        let lined_up = |own: Self| {
            u64::from(
                own.bits
                    .checked_shr(longer.wrapping_sub(own.length))
                    .unwrap_or(0),
            )
        };
        // 2³¹ ≤ sum < 2³³ and 2³⁰ ≤ factor < 2³¹, so 2⁶¹ ≤ product < 2⁶⁴, or else it is zero.
        let sum = lined_up(left).wrapping_add(lined_up(right));
        let product = sum.wrapping_mul(factor.bits.into());
        let high = (product >> Self::BITS) as u32;
        let zeros = u32::from(high < Self::TOP_BIT) + u32::from(high < Self::TOP_BIT >> 1);
        let bits = ((product << zeros) >> Self::BITS) as u32;
        let length = longer
            .wrapping_add(factor.length)
            .wrapping_add(1)
            .wrapping_sub(zeros);
        Self {
            length: if high == 0 { 0 } else { length },
            bits,
        }
    }
}

impl From<[u32; 2]> for Leading {
    #[inline(always)]
    fn from([bits, length]: [u32; 2]) -> Self {
        Self { length, bits }
    }
}

impl From<Leading> for [u32; 2] {
    #[inline(always)]
    fn from(weight: Leading) -> Self {
        [weight.bits, weight.length]
    }
}
