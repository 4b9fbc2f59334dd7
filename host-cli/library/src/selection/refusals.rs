//! Why a history gives nothing to go by.

use oddsmith_core::armageddon::Time;

use super::account::{Reason, use_clock};
use crate::error::require;
use crate::history::{Clock, History};
use crate::text::counted;
use crate::{Error, Result, Setting};

/// Refuses a history that has nothing to go by on `clock`, or is damaged there.
pub(super) fn require_times(history: &History, clock: Clock) -> Result<()> {
    let has_finish = history.times(clock).flatten().any(|time| time.nanos() > 0);
    let other = clock.other();
    if let Some(fault) = history.unreadable.iter().find(|fault| fault.clock == clock) {
        require!(has_finish || !history.has(other), cure: use_clock(other), "{}", fault.example);
        require!(!fault.damaged && history.has(clock), "{}", fault.example);
    }
    require!(history.has(clock) || !history.has(other), cure: use_clock(other), "there is no finish on {}", clock.name());
    require!(
        history.has(clock),
        "there is no finish among {}; at least one time is needed",
        counted(history.attempts.len(), "attempt", "attempts")
    );
    Ok(())
}

/// The error for a history whose every finish was `dropped`.
pub(super) fn nothing_left(dropped: &[(Time, Reason)]) -> Error {
    let reasons = || dropped.iter().rev().map(|&(_, reason)| reason);
    let by_date = reasons().find(|reason| matches!(reason, Reason::BeforeDay(_) | Reason::Undated));
    let cure = match by_date {
        Some(_) => Setting::Since.to("give an earlier day"),
        None => Setting::KeepAll.to("keep every finish"),
    };
    match by_date.or(reasons().next()) {
        Some(reason) => Error::new(format_args!("no finish is left ({reason})")).cured_by(cure),
        None => Error::new("no finish is left"),
    }
}
