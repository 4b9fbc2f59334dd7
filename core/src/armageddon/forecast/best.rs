//! The next finish of an established runner of whom only the personal best is known.

use super::failing::{self, RUNS_BEHIND_A_BEST};
use super::fitted::FROM_BEST;
use super::outlook::{Outlook, log_of};
use crate::armageddon::Time;

impl Outlook {
    /// For an established runner of whom only the personal best is known: mostly slower times, and a
    /// small chance of failing.
    pub fn from_best(best: Time) -> Self {
        let best = log_of(best);
        Self::new(FROM_BEST.map(|distance| best + distance))
            .failing(failing::of_clean_record(RUNS_BEHIND_A_BEST))
    }
}
