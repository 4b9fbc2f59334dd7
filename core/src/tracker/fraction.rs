//! Arithmetic in 65,536ths. A Cortex-M0 has no division and no product longer than 32 bits, and the
//! routines that stand in for them are slow and large.

/// The bits below the point.
pub(super) const POINT: u32 = 16;
pub(super) const ONE: u32 = 1 << POINT;
pub(super) const HALF: u32 = ONE / 2;

/// `number · fraction / ONE`, rounded down.
#[inline(always)]
pub(super) fn part_of(number: u32, fraction: u16) -> u32 {
    let fraction = u32::from(fraction);
    (number >> POINT) * fraction + (((number % ONE) * fraction) >> POINT)
}

/// `left · right / ONE`, rounded down. The caller knows that it fits.
#[inline(never)]
pub(super) fn product(left: u32, right: u32) -> u32 {
    (left >> POINT) * right + part_of(right, left as u16)
}

/// `2³¹ / number`, less by under 4, for a number from `HALF` to a little over `ONE`.
///
/// This is Newton's method: if `x·d = 1 − e`, then `x·(2 − x·d)·d = 1 − e²`. The first `x` is on the
/// line that fits `1/d` best from a half to 1, where `e` is at most 1/17, so two turns are enough.
#[inline(never)]
pub(super) fn reciprocal(number: u32) -> u32 {
    let improved = |guess: u32| guess * ((guess * number).wrapping_neg() >> POINT) / HALF;
    improved(improved(48 * HALF / 17 - number * (16 * ONE / 17) / ONE))
}

/// `part / whole` in 65,535ths, to within 3. None of it is 0 and all of it is 65,535. The part
/// is no more than the whole, which is above 0.
pub(super) fn chance(mut part: u32, mut whole: u32) -> u16 {
    let mut shift = 0;
    while whole >> shift >= ONE {
        shift += 1;
    }
    let rounding = (1 << shift) / 2;
    part = (part + rounding) >> shift;
    whole = (whole + rounding) >> shift;
    while whole < HALF {
        part *= 2;
        whole *= 2;
    }
    let inverse = reciprocal(whole);
    let rough = part * inverse / HALF;
    // The rough answer falls short by a few units, so what it leaves is divided again.
    let left = (part * u32::from(u16::MAX) + whole / 2).saturating_sub(rough * whole);
    (rough + (((left >> 4) * inverse) >> 27)) as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reciprocal_is_never_too_large() {
        for number in HALF..ONE + 8 {
            let short = f64::from(1_u32 << 31) / f64::from(number) - f64::from(reciprocal(number));
            assert!(0.0 < short && short < 4.0, "{number}: {short}");
        }
    }

    #[test]
    fn a_chance_is_within_three_and_exact_at_the_ends() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..1_000_000 {
            let whole = (rng.u32(..) >> rng.u32(1..32)) + 1;
            let part = rng.u32(..=whole);
            let exact = 65_535.0 * f64::from(part) / f64::from(whole);
            let error = f64::from(chance(part, whole)) - exact;
            assert!(error.abs() < 3.0, "{part}/{whole}: {error}");
            assert_eq!([chance(0, whole), chance(whole, whole)], [0, u16::MAX]);
        }
    }
}
