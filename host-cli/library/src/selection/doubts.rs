//! What to tell the user of the runs that were chosen.

use std::collections::BTreeMap;

use oddsmith_core::armageddon::Time;

use super::Runs;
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

/// `kept` are the finishes that count.
pub(super) fn list(history: &History, runs: &Runs, kept: &[Finish]) -> Vec<Doubt> {
    let mut doubts: Vec<_> = history.notes.iter().cloned().map(Doubt::Note).collect();
    let timed = history.attempts.iter().filter(|attempt| attempt.times.any()).count();
    doubts.extend((timed > runs.finished).then(|| Doubt::NotOnClock(timed - runs.finished, runs.clock)));
    for fault in history.unreadable.iter().filter(|fault| fault.clock == runs.clock) {
        doubts.push(Doubt::Unreadable { count: fault.count, example: fault.example.clone() });
    }
    doubts.extend(left_out(runs));
    doubts.extend(stored_best(history, runs));
    let is_stored_best =
        |finish: &Finish| history.stored_best.on(runs.clock).is_some_and(|best| finish.is_at(best));
    let vouched = kept.iter().any(|finish| finish.complete || is_stored_best(finish));
    doubts
        .extend((!vouched && !kept.is_empty() && !history.splits.is_empty()).then_some(Doubt::NoneComplete));
    doubts.extend(suddenly_faster(&runs.times).filter(|_| history.origin == Origin::Timer));
    doubts.extend(paused(history, kept).filter(|_| runs.clock == Clock::Real));
    doubts
}

fn left_out(runs: &Runs) -> impl Iterator<Item = Doubt> + use<> {
    let mut counts = BTreeMap::new();
    for &(_, reason) in &runs.dropped {
        if !matches!(reason, Reason::NoTime | Reason::BeforeDay(_) | Reason::BeforeLast(_)) {
            *counts.entry(reason).or_insert(0) += 1;
        }
    }
    counts.into_iter().map(|(reason, count)| Doubt::LeftOut(count, reason))
}

fn stored_best(history: &History, runs: &Runs) -> Option<Doubt> {
    let stored = history.stored_best.on(runs.clock)?;
    if runs.times.is_empty() {
        return Some(Doubt::OnlyStoredBest(stored));
    }
    if is_clearly_under(stored, runs.best) {
        return Some(Doubt::FalseStoredBest(stored));
    }
    let faster = runs.times.iter().copied().filter(|&time| is_clearly_under(time, stored));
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
