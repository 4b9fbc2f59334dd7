//! Leaves out the runs that the user finds too old.

use jiff::civil::Date;

use super::entry::{Entry, Reason};
use crate::armageddon::request::Model;
use crate::history::{Attempt, History};
use crate::{Input, Result, require};

/// An attempt with no date is placed by the dates on both sides of it.
pub(super) fn mark_before_day(
    entries: &mut [Entry],
    history: &History,
    first_day: Date,
) -> Result<()> {
    let attempts = &history.attempts;
    let count = attempts
        .iter()
        .filter(|attempt| attempt.times.any() || attempt.failed)
        .count();
    require!(
        history.has_dates() || count == 0,
        "since-needs-dates",
        count,
        setting = Input::Last
    );
    let by_older = are_recent(attempts.iter(), first_day);
    let mut by_newer = are_recent(attempts.iter().rev(), first_day);
    by_newer.reverse();
    // The runs after those that were saved are of today.
    for (place, entry) in entries[..history.saved()].iter_mut().enumerate() {
        let reason = match (by_older[place], by_newer[place]) {
            (Some(true), Some(true) | None) => continue,
            (Some(false) | None, Some(false)) => Reason::BeforeDay(first_day),
            _ => Reason::Undated,
        };
        entry.left_out.get_or_insert(reason);
    }
    Ok(())
}

/// For each attempt, whether the last date so far is from the first day on.
fn are_recent<'a>(
    attempts: impl Iterator<Item = &'a Attempt>,
    first_day: Date,
) -> Vec<Option<bool>> {
    let mut all = Vec::new();
    let mut is_recent = None;
    for attempt in attempts {
        if let Some(date) = attempt.date {
            is_recent = Some(date >= first_day);
        }
        all.push(is_recent);
    }
    all
}

pub(super) fn mark_before_last(entries: &mut [Entry], count: usize, model: Model) {
    let mut newer = 0;
    for entry in entries.iter_mut().rev() {
        if newer >= count {
            entry.left_out.get_or_insert(Reason::BeforeLast(count));
        }
        newer += usize::from(entry.used(model).is_some());
    }
}
