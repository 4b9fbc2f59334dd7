//! What the true finishes show of the whole current route, however old.

use oddsmith_core::armageddon::Time;

use super::account::Reason;
use super::finishes::Finish;
use crate::history::{Clock, History};

/// The fastest true finish.
pub(super) fn fastest(finishes: &[Finish]) -> Option<Time> {
    finishes.iter().filter(|finish| finish.verdict.is_none()).map(|finish| finish.time).min()
}

/// The stored best, unless it is a finish that does not count, or under three quarters of all that do.
pub(super) fn believed_stored_best(history: &History, clock: Clock, finishes: &[Finish]) -> Option<Time> {
    let stored = history.stored_best.on(clock)?;
    let own = || finishes.iter().filter(|finish| finish.is_at(stored));
    if let Some(finish) = own().find(|finish| finish.verdict.is_none()) {
        return Some(finish.time);
    }
    let in_reach = fastest(finishes).is_none_or(|fastest| 4 * stored.nanos() >= 3 * fastest.nanos());
    (in_reach && own().next().is_none()).then_some(stored)
}

/// The first attempt of the current route: the one after the old routes' last finish.
pub(super) fn route_start(finishes: &[Finish]) -> usize {
    let before_the_first_true = finishes.iter().take_while(|finish| finish.verdict.is_some());
    let old = before_the_first_true
        .filter(|finish| matches!(finish.verdict, Some(Reason::OutOfLine | Reason::EndedEarly)));
    old.last().map_or(0, |finish| finish.attempt + 1)
}

/// How many attempts from `start` on were truly finished, on either clock.
pub(super) fn true_finishes(history: &History, finishes: &[Finish], start: usize) -> usize {
    let ended = history.attempts[start..].iter().filter(|attempt| attempt.times.above_zero().any());
    let not_true = finishes.iter().filter(|finish| finish.attempt >= start && finish.verdict.is_some());
    ended.count() - not_true.count()
}
