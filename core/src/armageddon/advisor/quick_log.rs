//! A logarithm in integers, for a third of the instructions that soft floats take.
//!
//! Squaring a number doubles its log. So if the square of a mantissa from 1 to 2 reaches 2, the next bit
//! of its binary log is 1.

use core::f64::consts::LN_2;

use crate::armageddon::Time;

/// The log is never further than this from the true one.
pub(super) const MOST_ERROR: f64 = 1e-8;
const FRACTION_BITS: u32 = 29;

/// The natural log of the nanoseconds, and a half.
pub(super) fn quick_log(time: Time) -> f64 {
    let halves = time.0.saturating_mul(2) | 1;
    let zeros = halves.leading_zeros();
    // The top bit of the mantissa stands for 1.
    let mut mantissa = ((halves << zeros) >> 32) as u32;
    let mut fraction = 0_u32;
    for _ in 0..FRACTION_BITS {
        let square = u64::from(mantissa).wrapping_mul(mantissa.into());
        let reaches_two = square >> 63 == 1;
        fraction = fraction << 1 | u32::from(reaches_two);
        mantissa = if reaches_two {
            square >> 32
        } else {
            square >> 31
        } as u32;
    }
    let whole = 62_i64.wrapping_sub(zeros.into());
    let binary_log = whole << FRACTION_BITS | i64::from(fraction);
    binary_log as f64 * (LN_2 / (1_u32 << FRACTION_BITS) as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_within_its_error() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..100_000 {
            let nanos = rng.u64(..u64::MAX / 2) >> rng.u32(..64);
            let error = quick_log(Time(nanos)) - libm::log(nanos as f64 + 0.5);
            assert!(error.abs() < MOST_ERROR / 2.0, "{nanos}: {error}");
        }
    }
}
