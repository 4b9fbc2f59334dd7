//! The next finish of an established runner of whom only the personal best is known.

use super::fitted::FROM_BEST;
use super::outlook::{Outlook, log_of};
use crate::armageddon::Time;

impl Outlook {
    /// For an established runner of whom only the personal best is known: mostly slower times.
    pub fn from_best(best: Time) -> Self {
        let best = log_of(best);
        Self::new(FROM_BEST.map(|distance| best + distance))
    }
}
