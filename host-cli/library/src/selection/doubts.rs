//! What to tell the user of the runs that were chosen.

use std::collections::BTreeMap;

use oddsmith_core::armageddon::Time;

use super::account::{Doubt, Reason};
use super::finishes::{Finish, is_clearly_under};
use crate::history::record::Origin;
use crate::history::{Clock, History};

/// A shorter pause, in seconds, is a slip of the hand.
const SHORTEST_PAUSE: f64 = 1.0;

/// Newest finishes are in doubt if all are under this share of each finish just before them.
const SUDDEN_SHARE: f64 = 0.75;
/// How many finishes before them are looked at. So many new ones are in doubt no longer.
const STRETCH: usize = 10;
/// After fewer finishes than this, a leap is a beginner's.
const SETTLED: usize = 4;

/// `kept` are the finishes that count, and `best` is the best that is believed.
pub(super) fn list(
    history: &History,
    clock: Clock,
    kept: &[Finish],
    dropped: &[(Time, Reason)],
    best: Time,
) -> Vec<Doubt> {
    let times: Vec<_> = kept.iter().map(|finish| finish.time).collect();
    let finished = kept.len() + dropped.len();
    let mut doubts: Vec<_> = history.notes.iter().cloned().map(Doubt::Note).collect();
    let timed = history.attempts.iter().filter(|attempt| attempt.times.any()).count();
    doubts.extend((timed > finished).then(|| Doubt::NotOnClock(timed - finished, clock)));
    for fault in history.unreadable.iter().filter(|fault| fault.clock == clock) {
        doubts.push(Doubt::Unreadable { count: fault.count, example: fault.example.clone() });
    }
    doubts.extend(left_out(dropped));
    let stored = history.stored_best.on(clock);
    doubts.extend(stored.and_then(|stored| stored_best(stored, &times, best)));
    let vouched = kept.iter().any(|finish| finish.complete || stored.is_some_and(|best| finish.is_at(best)));
    doubts
        .extend((!vouched && !kept.is_empty() && !history.splits.is_empty()).then_some(Doubt::NoneComplete));
    doubts.extend(suddenly_faster(&times).filter(|_| history.origin == Origin::Timer));
    doubts.extend(paused(history, kept).filter(|_| clock == Clock::Real));
    doubts
}

fn left_out(dropped: &[(Time, Reason)]) -> impl Iterator<Item = Doubt> + use<> {
    let mut counts = BTreeMap::new();
    for &(_, reason) in dropped {
        if !matches!(reason, Reason::NoTime | Reason::BeforeDay(_) | Reason::BeforeLast(_)) {
            *counts.entry(reason).or_insert(0) += 1;
        }
    }
    counts.into_iter().map(|(reason, count)| Doubt::LeftOut(count, reason))
}

fn stored_best(stored: Time, times: &[Time], best: Time) -> Option<Doubt> {
    if times.is_empty() {
        return Some(Doubt::OnlyStoredBest(stored));
    }
    if is_clearly_under(stored, best) {
        return Some(Doubt::FalseStoredBest(stored));
    }
    let faster = times.iter().copied().filter(|&time| is_clearly_under(time, stored));
    Some(Doubt::UnderStoredBest { fastest: faster.clone().min()?, count: faster.count(), stored })
}

fn suddenly_faster(times: &[Time]) -> Option<Doubt> {
    (1..STRETCH).rev().find_map(|count| {
        let (older, newest) =
            times.split_at(times.len().checked_sub(count).filter(|&older| older >= SETTLED)?);
        let before = *older.iter().rev().take(STRETCH).min()?;
        let sudden = newest.iter().all(|time| time.seconds() < SUDDEN_SHARE * before.seconds());
        sudden.then(|| Doubt::SuddenlyFaster { times: newest.to_vec(), before })
    })
}

fn paused(history: &History, kept: &[Finish]) -> Option<Doubt> {
    let counts = |attempt| kept.binary_search_by_key(&attempt, |finish| finish.attempt).is_ok();
    let pauses = history
        .pauses
        .iter()
        .filter(|&&(attempt, pause)| pause.seconds() >= SHORTEST_PAUSE && counts(attempt));
    let pauses = pauses.map(|&(_, pause)| pause);
    Some(Doubt::Paused { longest: pauses.clone().max()?, count: pauses.count() })
}
