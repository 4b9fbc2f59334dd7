//! Which attempts are recent enough.

use jiff::civil::Date;

use super::account::Reason;
use crate::error::require;
use crate::history::record::Attempt;
use crate::text::counted;
use crate::{Result, Setting};

/// For each attempt, why it is not from `first_day` on, if it is not. One with no date is placed by
/// the dates on both sides of it.
pub(super) fn outside(attempts: &[Attempt], first_day: Date) -> Result<Vec<Option<Reason>>> {
    let runs = || attempts.iter().filter(|attempt| attempt.times.any() || attempt.failed).count();
    require!(
        attempts.iter().any(|attempt| attempt.date.is_some()) || runs() == 0,
        cure: Setting::Last.to("write dates such as 2026-03-01, or count runs"),
        "a first day needs dates, and {} no clear date",
        counted(runs(), "run has", "runs have")
    );
    let latest = |known: &mut Option<bool>, attempt: &Attempt| {
        *known = attempt.date.map(|date| date >= first_day).or(*known);
        Some(*known)
    };
    let by_newer: Vec<_> = attempts.iter().rev().scan(None, latest).collect();
    let place = |recent| match recent {
        (Some(true), Some(true) | None) => None,
        (Some(false) | None, Some(false)) => Some(Reason::BeforeDay(first_day)),
        _ => Some(Reason::Undated),
    };
    Ok(attempts.iter().scan(None, latest).zip(by_newer.into_iter().rev()).map(place).collect())
}
