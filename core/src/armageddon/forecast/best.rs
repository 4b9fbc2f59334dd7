//! The next finish of an established runner of whom only the personal best is known.

use super::outlook::{Curve, Outlook, log_of};
use crate::armageddon::Time;

/// How far the next finish lies from the best, on log times.
const FROM_BEST: Curve = [-0.08, -0.04, -0.005, 0.008, 0.04, 0.14, 0.25, 0.5, 0.8];

impl Outlook {
    /// For an established runner of whom only the personal best is known: mostly slower times.
    pub fn from_best(best: Time) -> Self {
        let best = log_of(best);
        Self { logs: FROM_BEST.map(|distance| best + distance) }
    }
}
