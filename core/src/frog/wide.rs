//! `f64` with an exponent that cannot run out.

use core::f64::consts::LOG10_2;

use super::recurrence::Weight;

/// `[mantissa, exponent]`: a mantissa in `[1, 2)` times 2 to a whole exponent. Zero has the
/// exponent minus infinity. It rounds exactly as `f64` does.
pub(super) type Wide = [f64; 2];

const FRACTION_BITS: u32 = 52;
const BIAS: f64 = 1023.0;
/// Added to a small whole number, this leaves that number in the low bits. Unlike a cast, the
/// addition has a vector instruction.
const LOW_BITS: f64 = (1_u64 << FRACTION_BITS) as f64;

/// `value · 2^exponent`, for a value that is zero or normal, and not negative.
#[inline(always)]
pub(super) fn wide(value: f64, exponent: f64) -> Wide {
    let bits = value.to_bits();
    let mantissa = f64::from_bits(bits & ((1 << FRACTION_BITS) - 1) | 1_f64.to_bits());
    let own = f64::from_bits(bits >> FRACTION_BITS | LOW_BITS.to_bits()) - (LOW_BITS + BIAS);
    if value == 0.0 { Wide::ZERO } else { [mantissa, exponent + own] }
}

/// The value over `2^scale`, which must be under `2^1024`. What is too small for `f64` is zero.
#[inline(always)]
pub(super) fn narrow([mantissa, exponent]: Wide, scale: f64) -> f64 {
    let biased = exponent - scale + BIAS;
    let power = f64::from_bits((biased + LOW_BITS).to_bits() << FRACTION_BITS);
    if biased > 0.0 { mantissa * power } else { 0.0 }
}

#[inline(always)]
pub(super) fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

pub(super) fn product(a: Wide, b: Wide) -> Wide {
    wide(a[0] * b[0], a[1] + b[1])
}

pub(super) fn sum(values: impl Iterator<Item = Wide> + Clone) -> Wide {
    let scale = values.clone().map(|value| value[1]).fold(f64::NEG_INFINITY, larger);
    wide(values.map(|value| narrow(value, scale)).sum(), scale)
}

pub(super) fn log10_ratio(a: Wide, b: Wide) -> f64 {
    libm::log10(a[0] / b[0]) + (a[1] - b[1]) * LOG10_2
}

impl Weight for Wide {
    type Factor = f64;
    const ZERO: Self = [0.0, f64::NEG_INFINITY];
    const ONE: Self = [1.0, 0.0];

    #[inline(always)]
    fn arrive(left: Self, right: Self, factor: f64) -> Self {
        let scale = larger(left[1], right[1]);
        wide((narrow(left, scale) + narrow(right, scale)) * factor, scale)
    }
}
