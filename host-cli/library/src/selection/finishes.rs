//! Which of a split timer's finishes are false, or belong to another route.
//!
//! A finish is *complete* if the last segment's history has a time for it. Complete finishes count
//! unless they were plainly cut short, and the others are measured against them.

use std::collections::VecDeque;

use oddsmith_core::armageddon::Time;

use super::account::Reason;
use super::pace::Pace;
use super::route::Route;
use super::strays::{HABIT, haste, strays};
use crate::history::{Clock, History};

/// A finish is a stray if the majority of the finishes are this many times as long,
const GAP: f64 = 2.0;
/// or this many on a route of one segment, where nothing tells that majority from disasters.
const GAP_IN_ONE_SEGMENT: f64 = 3.0;
/// How many finishes stand for the level around another.
const NEIGHBOURS: usize = 5;
/// A finish is in line from this share of its fastest neighbour,
const IN_LINE_FROM: f64 = 0.9;
/// up to this multiple of their median.
const IN_LINE_UP_TO: f64 = 2.0;
/// Under this share of its fastest neighbour, a finish is an accident and tells nothing of a route.
const ACCIDENT_SHARE: f64 = 0.1;

/// A finish above zero on the clock in use.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finish {
    /// Its place among the history's attempts.
    pub attempt: usize,
    pub time: Time,
    pub complete: bool,
    /// Why it is not a true finish of the current route, if it is not.
    pub verdict: Option<Reason>,
}

impl Finish {
    /// Whether `time`, as stored elsewhere in the file, is this finish's.
    pub fn is_at(&self, time: Time) -> bool {
        !is_clearly_under(self.time, time) && !is_clearly_under(time, self.time)
    }
}

/// By more than the hundredth of a second that a stored time may be rounded to.
pub(super) fn is_clearly_under(time: Time, other: Time) -> bool {
    time.seconds() + 0.01 < other.seconds()
}

/// The history's finishes, oldest first, with no verdicts.
pub(super) fn list(history: &History, clock: Clock) -> Vec<Finish> {
    let finish = |(attempt, time): (usize, Option<Time>)| {
        let time = time.filter(|time| time.nanos() > 0)?;
        let splits = history.splits_of(attempt);
        let ends =
            splits.last().is_some_and(|last| last.segment + 1 == history.segments.len() && last.times.any());
        // Editing moves the segments' sum a little. Far above the total, they are of another run.
        let sum: f64 = splits.iter().filter_map(|split| split.times.on(clock)).map(Time::seconds).sum();
        Some(Finish { attempt, time, complete: ends && sum < 2.0 * time.seconds(), verdict: None })
    };
    history.times(clock).enumerate().filter_map(finish).collect()
}

/// Gives the verdicts.
pub(super) fn judge(finishes: &mut [Finish], history: &History, clock: Clock, route: &Route) {
    let pace = Pace::new(history, clock, route);
    let haste = haste(finishes.iter().map(|finish| finish.time));
    let is_seconds = |finish: &Finish| finish.time.seconds() < haste;

    let mut complete: Vec<_> = finishes.iter_mut().filter(|finish| finish.complete).collect();
    condemn(&mut complete, Reason::FarUnderOthers, |finish| {
        is_seconds(finish) || (pace.is_impossible(finish.time) && pace.is_mashed(finish.attempt))
    });
    drop_mashed(&mut complete, &pace);
    drop_strays(&mut complete, if history.segments.len() == 1 { GAP_IN_ONE_SEGMENT } else { GAP }, &pace);
    let has_standard = !complete.is_empty();

    let mut others: Vec<_> = finishes.iter_mut().filter(|finish| !finish.complete).collect();
    if !has_standard && let Some(best) = history.stored_best.on(clock) {
        condemn(&mut others, Reason::FarUnderStoredBest(best), |finish| {
            4 * finish.time.nanos() < 3 * best.nanos()
        });
    }
    let ended_early = |finish: &Finish| {
        !history.splits_of(finish.attempt).is_empty() && pace.is_cut_short(finish.attempt, finish.time)
    };
    condemn(&mut others, Reason::EndedEarly, ended_early);
    if has_standard {
        drop_out_of_line(finishes);
    } else {
        condemn(&mut others, Reason::FarUnderOthers, |finish| {
            is_seconds(finish) || pace.is_impossible(finish.time)
        });
        drop_strays(&mut others, GAP, &pace);
    }
}

/// Gives `reason` to those that are `guilty`, and leaves only the others in `standing`.
fn condemn(standing: &mut Vec<&mut Finish>, reason: Reason, mut guilty: impl FnMut(&Finish) -> bool) {
    standing.retain_mut(|finish| {
        finish.verdict = guilty(finish).then_some(reason);
        finish.verdict.is_none()
    });
}

/// Drops the strays, but those whose segments show them to be true runs among disasters.
fn drop_strays(standing: &mut Vec<&mut Finish>, gap: f64, pace: &Pace) {
    let times: Vec<_> = standing.iter().map(|finish| finish.time).collect();
    let mut strays = strays(&times, gap).into_iter();
    condemn(standing, Reason::FarUnderOthers, |finish| {
        strays.next() == Some(true) && (!finish.complete || pace.is_fast_throughout(finish.attempt))
    });
}

/// Drops the finishes that beat all whole ones only because their closing splits were mashed. If
/// the newest all end so, the route now ends there.
fn drop_mashed(standing: &mut Vec<&mut Finish>, pace: &Pace) {
    let newest = standing.iter().rev().take_while(|finish| pace.is_cut_short(finish.attempt, finish.time));
    if newest.count() < HABIT {
        let best = standing
            .iter()
            .filter(|finish| !pace.is_cut_short(finish.attempt, finish.time))
            .map(|finish| finish.time)
            .min();
        let mashed = |finish: &Finish| {
            best.is_none_or(|best| finish.time < best) && pace.is_cut_short(finish.attempt, finish.time)
        };
        condemn(standing, Reason::Mashed, mashed);
    }
}

/// Walks back in time, and keeps each incomplete finish that is in line with the finishes after it,
/// as where a segment history was cleared. Several in a row that are not mark the end of an old route.
fn drop_out_of_line(finishes: &mut [Finish]) {
    let is_standard = |finish: &&Finish| finish.complete && finish.verdict.is_none();
    // The nearest is last. The newest finishes have none after them, so those before them stand in.
    let newest = finishes.iter().rev().filter(is_standard).take(NEIGHBOURS);
    let mut neighbours: VecDeque<_> = newest.map(|finish| finish.time.seconds()).collect();
    // Those out of line since the last that was kept, and whether each is too slow.
    let mut misfits: Vec<(&mut Finish, bool)> = Vec::new();
    for finish in finishes.iter_mut().rev() {
        let seconds = finish.time.seconds();
        let old_route = misfits.len() >= HABIT;
        if !finish.complete {
            let mut sorted = Vec::from(neighbours.clone());
            sorted.sort_unstable_by(f64::total_cmp);
            let (fastest, median) = (sorted[0], sorted[sorted.len() / 2]);
            let too_slow = seconds > IN_LINE_UP_TO * median;
            if old_route || too_slow || seconds < IN_LINE_FROM * fastest {
                finish.verdict.get_or_insert(Reason::OutOfLine);
            }
            if finish.verdict.is_some() && seconds >= ACCIDENT_SHARE * fastest {
                misfits.push((finish, too_slow));
                continue;
            }
        }
        if finish.verdict.is_none() {
            // One or two slow finishes between true ones are disasters.
            let disasters = misfits.drain(..).filter(|&(_, too_slow)| too_slow && !old_route);
            disasters.for_each(|(disaster, _)| disaster.verdict = None);
            neighbours.push_back(seconds);
            neighbours.drain(..neighbours.len().saturating_sub(NEIGHBOURS));
        }
    }
}
