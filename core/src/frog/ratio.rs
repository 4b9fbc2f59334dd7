//! Ratios of whole numbers, in `const` functions. num-integer's `gcd` is not one.

/// The same ratio with no common factor; `None` if all three are 0.
pub(super) const fn in_lowest_terms([first, second, third]: [u64; 3]) -> Option<[u64; 3]> {
    match gcd(gcd(first, second), third) {
        0 => None,
        1 => Some([first, second, third]),
        common => Some([first / common, second / common, third / common]),
    }
}

/// It stops at 1, since a Cortex-M0 is slow to divide, and moves may be made at every step.
const fn gcd(mut left: u64, mut right: u64) -> u64 {
    while left != 1 && right != 0 {
        (left, right) = (right, left % right);
    }
    left
}
