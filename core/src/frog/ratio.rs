//! Ratios of whole numbers, in `const` functions. num-integer's `gcd` is not one.

use core::num::NonZeroU64;

/// The same ratio with no common factor; `None` if all three are 0.
pub(super) const fn in_lowest_terms([first, second, third]: [u64; 3]) -> Option<[u64; 3]> {
    match NonZeroU64::new(gcd(gcd(first, second), third)) {
        Some(common) => Some([
            first / common.get(),
            second / common.get(),
            third / common.get(),
        ]),
        None => None,
    }
}

const fn gcd(mut left: u64, mut right: u64) -> u64 {
    while let Some(remainder) = left.checked_rem(right) {
        (left, right) = (right, remainder);
    }
    left
}
