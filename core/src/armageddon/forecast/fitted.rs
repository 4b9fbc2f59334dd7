//! The constants that tests/model/fit.py fits to public histories.

use super::outlook::Curve;

/// For an established runner's latest finishes.
pub(super) mod latest {
    /// How far the median of runners in general lies from their form toward their best.
    pub const BEST_SHARE: f64 = 0.66;
    /// How far their 10% and 90% times lie from it, in swings.
    pub const SWINGS: f64 = 2.5;
    /// The length of the tails, in swings.
    pub const TAIL: f64 = 6.7;
    /// How far the 10% and 90% times lie from a single finish.
    pub const FIRST_WIDTH: f64 = 0.34;
    /// How much the gap down to a known best widens the forecast.
    pub const GAP_WIDTH: f64 = 0.44;
    /// How much its square lowers the faster times.
    pub const GAP_PULL: f64 = 0.31;
}

/// For a runner who is still improving.
pub(super) mod beginner {
    /// How far a beginner's median lies from their form toward their best.
    pub const BEST_SHARE: f64 = 0.24;
    /// How much faster a beginner's next finish is, for each unit of recent gain.
    pub const GAIN_SHARE: f64 = 1.4;
    /// How much faster a second finish is than the first.
    pub const FIRST_GAIN: f64 = 0.066;
    /// The fast side's width, for each unit of mild swing.
    pub const FAST_SWINGS: f64 = 0.17;
    /// What the fast side's width has beyond that, after one finish.
    pub const FIRST_SPREAD: f64 = 0.12;
    /// The slow side's width, for each unit of swing.
    pub const SLOW_SWINGS: f64 = 1.8;
    /// How much heavier than logistic the fast tail is.
    pub const FAST_TAIL: f64 = 0.71;
    /// How much heavier than logistic the slow tail is.
    pub const SLOW_TAIL: f64 = 1.3;
}

/// How far the forecast moves from the finishes' form toward the segments' pace.
pub(super) const PACE_SHARE: f64 = 0.35;

/// The length of a steady sample's fast tail, for each unit of gap.
pub(super) const FAST_SLOPE: f64 = 1.4;
/// The length of its slow tail, for each unit of gap.
pub(super) const SLOW_SLOPE: f64 = 1.3;
/// The gap assumed on the fast side of a single time.
pub(super) const FIRST_FAST_GAP: f64 = 0.053;
/// The gap assumed on its slow side.
pub(super) const FIRST_SLOW_GAP: f64 = 0.072;

/// How far an established runner's next finish lies from their best.
pub(super) const FROM_BEST: Curve = [
    -0.1038, -0.0471, -0.0182, -0.0059, 0.0046, 0.0135, 0.0238, 0.042, 0.0906, 0.1964, 0.458,
    0.8869, 1.189,
];
