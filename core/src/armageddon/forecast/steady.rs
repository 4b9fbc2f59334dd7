//! The next finish of a runner whose times are a sample in no order.

use super::outlook::{CHANCES, Outlook, log_of};
use crate::Error;
use crate::armageddon::Time;

impl Outlook {
    /// For a runner who is not improving, from a sample such as race results.
    ///
    /// `times` must run from fastest to slowest.
    pub fn steady(times: &[Time]) -> Result<Self, Error> {
        if !times.is_sorted() {
            return Err(Error::Unsorted);
        }
        let last = times.len().checked_sub(1).ok_or(Error::NoFinish)?;
        let near =
            |chance: f64| times.get((chance * last as f64 + 0.5) as usize).copied().map_or(0.0, log_of);
        Ok(Self { logs: CHANCES.map(|chance| near(chance) + 0.02 * (chance - 0.5)) })
    }
}
