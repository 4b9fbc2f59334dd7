//! Which of a split timer's finishes are false, or belong to another route.
//!
//! A finish is *complete* if the last segment's history has a time for it. Complete finishes count
//! unless they were plainly cut short, and the others are measured against them.

use std::collections::VecDeque;

use oddsmith_core::armageddon::Time;

use super::pace::Pace;
use super::route::{HABIT, Route, haste, stand_apart};
use super::{Entry, Reason};
use crate::history::{Clock, History};

/// A finish stands apart if the majority of the finishes are this many times as long.
const GAP: f64 = 2.0;
/// On a route of one segment nothing tells that majority from disasters, so the gap must be wider.
const GAP_IN_ONE_SEGMENT: f64 = 3.0;
/// How many finishes stand for the level around another.
const NEIGHBOURS: usize = 5;
/// A finish is in line from this share of its fastest neighbour.
const IN_LINE_FROM: f64 = 0.9;
/// It is in line up to this multiple of their median.
const IN_LINE_UP_TO: f64 = 2.0;
/// Under this share of its fastest neighbour, a finish is an accident and tells nothing of a route.
const ACCIDENT_SHARE: f64 = 0.1;

/// A finish above zero on the clock in use.
struct Finish<'a> {
    /// Its place among the history's attempts.
    attempt: usize,
    time: Time,
    complete: bool,
    /// The ledger's reason why it is no true finish of the current route.
    left_out: &'a mut Option<Reason>,
}

/// Whether the attempt that took `time` is complete.
pub(super) fn is_complete(history: &History, clock: Clock, attempt: usize, time: Time) -> bool {
    let splits = history.splits_of(attempt);
    let ends = splits
        .last()
        .is_some_and(|last| last.segment + 1 == history.segments.len() && last.times.any());
    // Editing moves the segments' sum a little. Far above the total, they are of another run.
    let sum: f64 = splits
        .iter()
        .filter_map(|split| split.times.on(clock))
        .map(Time::seconds)
        .sum();
    ends && sum < 2.0 * time.seconds()
}

/// Enters a reason for each finish that is false, or of an old route.
pub(super) fn mark(entries: &mut [Entry], history: &History, clock: Clock, route: &Route) {
    let mut finishes = Vec::new();
    for (attempt, entry) in entries.iter_mut().enumerate() {
        if let Some(time) = entry.counted() {
            finishes.push(Finish {
                attempt,
                time,
                complete: entry.is_complete,
                left_out: &mut entry.left_out,
            });
        }
    }
    let pace = Pace::new(history, clock, route);
    let haste = haste(finishes.iter().map(|finish| finish.time));
    let is_seconds = |finish: &Finish| finish.time.seconds() < haste;

    let mut complete: Vec<_> = finishes
        .iter_mut()
        .filter(|finish| finish.complete)
        .collect();
    drop_if(&mut complete, Reason::FarUnderOthers, |finish| {
        is_seconds(finish) || (pace.is_impossible(finish.time) && pace.is_mashed(finish.attempt))
    });
    drop_mashed(&mut complete, &pace);
    let gap = match history.segments.len() {
        1 => GAP_IN_ONE_SEGMENT,
        _ => GAP,
    };
    drop_apart(&mut complete, gap, &pace);
    let has_standard = !complete.is_empty();

    let mut others: Vec<_> = finishes
        .iter_mut()
        .filter(|finish| !finish.complete)
        .collect();
    if !has_standard && let Some(best) = history.stored_best.on(clock) {
        drop_if(&mut others, Reason::FarUnderStoredBest(best), |finish| {
            4 * finish.time.nanos() < 3 * best.nanos()
        });
    }
    let ended_early = |finish: &Finish| {
        !history.splits_of(finish.attempt).is_empty()
            && pace.is_cut_short(finish.attempt, finish.time)
    };
    drop_if(&mut others, Reason::EndedEarly, ended_early);
    if has_standard {
        drop_out_of_line(&mut finishes);
    } else {
        drop_if(&mut others, Reason::FarUnderOthers, |finish| {
            is_seconds(finish) || pace.is_impossible(finish.time)
        });
        drop_apart(&mut others, GAP, &pace);
    }
}

/// Gives `reason` to those that are false, and leaves only the others in `kept`.
fn drop_if(kept: &mut Vec<&mut Finish>, reason: Reason, mut is_false: impl FnMut(&Finish) -> bool) {
    kept.retain_mut(|finish| {
        *finish.left_out = is_false(finish).then_some(reason);
        finish.left_out.is_none()
    });
}

/// Drops the finishes that stand apart, but not those whose segments show them to be true runs among disasters.
fn drop_apart(kept: &mut Vec<&mut Finish>, gap: f64, pace: &Pace) {
    let times: Vec<_> = kept.iter().map(|finish| finish.time).collect();
    let mut apart = stand_apart(&times, gap).into_iter();
    drop_if(kept, Reason::FarUnderOthers, |finish| {
        apart.next() == Some(true) && (!finish.complete || pace.is_fast_throughout(finish.attempt))
    });
}

/// Drops the finishes that beat all whole ones only because their closing splits were mashed. If
/// the newest all end so, the route now ends there.
fn drop_mashed(kept: &mut Vec<&mut Finish>, pace: &Pace) {
    let is_cut_short = |finish: &Finish| pace.is_cut_short(finish.attempt, finish.time);
    let newest = kept.iter().rev().take_while(|finish| is_cut_short(finish));
    if newest.count() >= HABIT {
        return;
    }
    let whole = kept.iter().filter(|finish| !is_cut_short(finish));
    let best_whole = whole.map(|finish| finish.time).min();
    drop_if(kept, Reason::Mashed, |finish| {
        best_whole.is_none_or(|best| finish.time < best) && is_cut_short(finish)
    });
}

/// Walks back in time, and keeps each incomplete finish that is in line with the finishes after it,
/// as where a segment history was cleared. Several in a row that are not mark the end of an old route.
fn drop_out_of_line(finishes: &mut [Finish]) {
    let is_standard = |finish: &&Finish| finish.complete && finish.left_out.is_none();
    // The nearest is last. The newest finishes have none after them, so those before them stand in.
    let newest = finishes.iter().rev().filter(is_standard).take(NEIGHBOURS);
    let mut neighbours: VecDeque<_> = newest.map(|finish| finish.time.seconds()).collect();
    // Those out of line since the last that was kept, and whether each is too slow.
    let mut out_of_line: Vec<(&mut Finish, bool)> = Vec::new();
    for finish in finishes.iter_mut().rev() {
        let seconds = finish.time.seconds();
        let old_route = out_of_line.len() >= HABIT;
        if !finish.complete {
            let mut sorted = Vec::from(neighbours.clone());
            sorted.sort_unstable_by(f64::total_cmp);
            let (fastest, median) = (sorted[0], sorted[sorted.len() / 2]);
            let too_slow = seconds > IN_LINE_UP_TO * median;
            if old_route || too_slow || seconds < IN_LINE_FROM * fastest {
                finish.left_out.get_or_insert(Reason::OutOfLine);
            }
            if finish.left_out.is_some() && seconds >= ACCIDENT_SHARE * fastest {
                out_of_line.push((finish, too_slow));
                continue;
            }
        }
        if finish.left_out.is_none() {
            // One or two slow finishes between true ones are disasters.
            for (between, too_slow) in out_of_line.drain(..) {
                if too_slow && !old_route {
                    *between.left_out = None;
                }
            }
            neighbours.push_back(seconds);
            neighbours.drain(..neighbours.len().saturating_sub(NEIGHBOURS));
        }
    }
}
