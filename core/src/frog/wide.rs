//! `f64` with an exponent that cannot run out.

use core::f64::consts::LOG10_2;
use core::ops::Mul;

use super::recurrence::Weight;
use super::walk::Blend;

/// `mantissa · 2^exponent`. It rounds exactly as `f64` does.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Wide {
    /// A whole number, or minus infinity for zero. It comes first, so that the order is by value.
    pub exponent: f64,
    /// In `[1, 2)`, or zero.
    pub mantissa: f64,
}

/// A [`Wide`] as it lies in a caller's buffer.
pub(super) type WideSlot = [f64; 2];

const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
const FRACTION_MASK: u64 = (1 << FRACTION_BITS) - 1;
const BIAS: f64 = (f64::MAX_EXP - 1) as f64;
/// Added to a small whole number, this leaves that number in the low bits. Unlike a cast, the
/// addition has a vector instruction.
const LOW_BITS: f64 = (1_u64 << FRACTION_BITS) as f64;

impl Wide {
    /// `value · 2^exponent`, for a value that is zero or normal, and not negative.
    #[inline(always)]
    pub(super) fn new(value: f64, exponent: f64) -> Self {
        let bits = value.to_bits();
        let mantissa = f64::from_bits(bits & FRACTION_MASK | 1_f64.to_bits());
        let own = f64::from_bits(bits >> FRACTION_BITS | LOW_BITS.to_bits()) - (LOW_BITS + BIAS);
        if value == 0.0 {
            Self::ZERO
        } else {
            Self {
                exponent: exponent + own,
                mantissa,
            }
        }
    }

    /// The value over `2^scale`, which must be under `2^1024`. What is too small for `f64` is zero.
    #[inline(always)]
    pub(super) fn narrow(self, scale: f64) -> f64 {
        let biased = self.exponent - scale + BIAS;
        let power = f64::from_bits((biased + LOW_BITS).to_bits() << FRACTION_BITS);
        if biased > 0.0 {
            self.mantissa * power
        } else {
            0.0
        }
    }

    #[inline(always)]
    pub(super) fn doubled(self) -> Self {
        Self {
            exponent: self.exponent + 1.0,
            ..self
        }
    }

    #[inline]
    pub(super) fn times(self, factor: f64) -> Self {
        Self::new(self.mantissa * factor, self.exponent)
    }

    pub(super) fn halved(self) -> Self {
        Self {
            exponent: self.exponent - 1.0,
            ..self
        }
    }

    pub(super) fn sum(values: impl Iterator<Item = Self> + Clone) -> Self {
        let scale = values
            .clone()
            .map(|value| value.exponent)
            .fold(f64::NEG_INFINITY, max_or_second);
        Self::new(values.map(|value| value.narrow(scale)).sum(), scale)
    }

    pub(super) fn share_of(self, total: Self) -> f64 {
        self.narrow(total.exponent) / total.mantissa
    }

    pub(super) fn log10_over(self, divisor: Self) -> f64 {
        libm::log10(self.mantissa / divisor.mantissa) + (self.exponent - divisor.exponent) * LOG10_2
    }
}

/// The greater, or `second` if either is NaN. Unlike `f64::max`, that is one vector instruction.
#[inline(always)]
pub(super) fn max_or_second(first: f64, second: f64) -> f64 {
    if first > second { first } else { second }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(
            self.mantissa * other.mantissa,
            self.exponent + other.exponent,
        )
    }
}

impl Weight for Wide {
    type Slot = WideSlot;
    type Factor = f64;
    const ZERO: Self = Self {
        exponent: f64::NEG_INFINITY,
        mantissa: 0.0,
    };
    const ONE: Self = Self {
        exponent: 0.0,
        mantissa: 1.0,
    };

    #[inline(always)]
    fn arrive(left: Self, right: Self, factor: f64) -> Self {
        let scale = max_or_second(left.exponent, right.exponent);
        Self::new((left.narrow(scale) + right.narrow(scale)) * factor, scale)
    }
}

impl Blend for Wide {
    #[inline(always)]
    fn blend([left, own, right]: [Self; 3], shares: [f64; 3], factor: f64) -> Self {
        // A weight of which no share is taken must not set the scale.
        let taken = |weight, share| if share == 0.0 { Self::ZERO } else { weight };
        let [from_left, from_own, from_right] = shares;
        let left = taken(left, from_left);
        let own = taken(own, from_own);
        let right = taken(right, from_right);
        let scale = max_or_second(max_or_second(left.exponent, own.exponent), right.exponent);
        let weights = [left.narrow(scale), own.narrow(scale), right.narrow(scale)];
        Self::new(f64::blend(weights, shares, factor), scale)
    }
}

impl From<WideSlot> for Wide {
    #[inline(always)]
    fn from([mantissa, exponent]: WideSlot) -> Self {
        Self { exponent, mantissa }
    }
}

impl From<Wide> for WideSlot {
    #[inline(always)]
    fn from(value: Wide) -> Self {
        [value.mantissa, value.exponent]
    }
}
