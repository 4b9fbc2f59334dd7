//! Which of a history's runs count.

mod account;

use std::collections::BTreeMap;

use jiff::civil::Date;
use oddsmith_core::armageddon::Time;

use self::account::use_clock;
pub use self::account::{Doubt, Reason};
use crate::error::{refuse, require};
use crate::history::{Clock, History};
use crate::text::counted;
use crate::{Result, Setting};

const MAX_NOTES: usize = 10;

/// Which runs to leave out.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Filter {
    /// Use only this many of the latest finishes.
    pub last: Option<usize>,
    /// Use only runs from this day on. It does not apply to typed times.
    pub since: Option<Date>,
    /// Keep finishes that look false, or of another route.
    pub keep_all: bool,
}

/// The runs that count, and an account of the others.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Runs {
    /// What they are timed by.
    pub clock: Clock,
    /// In the whole history, resets included.
    pub attempts: usize,
    /// In the whole history, whether they count or not.
    pub finished: usize,
    /// The finishes that count, oldest first. There are none only where [`Runs::only_best`] has a time.
    pub times: Vec<Time>,
    /// The failed runs that count.
    pub failed: usize,
    /// The finishes that do not count, oldest first, and why.
    pub dropped: Vec<(Time, Reason)>,
    /// The personal best on the current route, however old.
    pub best: Time,
    /// The sum of the best believable time of each segment, where every segment has one.
    pub sum_of_best: Option<Time>,
    /// For each segment of the route, its times in the attempts that count, oldest first. It is
    /// empty without segment histories. A time that spans a skipped split is not listed.
    pub segments: Vec<Vec<SegmentTime>>,
    /// Whether the user typed the times.
    pub typed: bool,
    /// Everything that was left out or is in doubt.
    pub doubts: Vec<Doubt>,
}

/// How long one attempt took over one segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SegmentTime {
    /// Above zero.
    pub time: Time,
    /// The attempt's place in the whole history, from 0.
    pub attempt: usize,
    /// How many of [`Runs::times`] came before the attempt.
    pub finishes_before: usize,
    /// Whether the attempt went on to finish, in `times[finishes_before]`.
    pub finished: bool,
}

impl Runs {
    /// The stored best, where it is all that is known.
    pub fn only_best(&self) -> Option<Time> {
        self.times.is_empty().then_some(self.best)
    }

    /// The share of the whole history's attempts that are true finishes, if there are attempts.
    pub fn share_finished(&self) -> Option<f64> {
        (self.attempts > 0).then(|| self.finished as f64 / self.attempts as f64)
    }
}

impl Filter {
    /// As [`Filter::choose`], but a stored best alone is refused.
    pub fn apply(&self, history: &History, clock: Clock) -> Result<Runs> {
        let runs = self.choose(history, clock)?;
        require!(
            !runs.times.is_empty(),
            "there is no finish among {}",
            counted(runs.attempts, "attempt", "attempts")
        );
        Ok(runs)
    }

    /// The runs that count on `clock` or, where there is no true finish, the stored best.
    pub fn choose(&self, history: &History, clock: Clock) -> Result<Runs> {
        if !history.has(clock) {
            let other = clock.other();
            require!(!history.has(other), cure: use_clock(other), "there is no finish on {}", clock.name());
            refuse!(
                "there is no finish among {}; at least one time is needed",
                counted(history.attempts.len(), "attempt", "attempts")
            );
        }
        let since = self.since.filter(|_| !history.is_typed());
        let mut attempts: Vec<_> = history.attempts.iter().zip(history.times(clock)).enumerate().collect();
        let undated =
            attempts.iter().filter(|(_, (a, time))| (time.is_some() || a.failed) && a.date.is_none()).count();
        require!(
            since.is_none() || undated == 0,
            cure: Setting::Last.to("write dates such as 2026-03-01, or count runs"),
            "a first day needs dates, and {} no clear date",
            counted(undated, "run has", "runs have")
        );
        let stored = history.stored_best.on(clock);
        let (mut times, mut dropped, mut failed) = (Vec::new(), Vec::new(), 0);
        let (mut left_out, mut best) = (BTreeMap::new(), stored);
        attempts.reverse();
        attempts.retain(|&(_, (attempt, time))| {
            let too_fast =
                |best: &Time| !self.keep_all && time.is_some_and(|time| 4 * time.nanos() < 3 * best.nanos());
            let reason = if time.is_some_and(|time| time.nanos() == 0) {
                Some(Reason::NoTime)
            } else if let Some(reason) = stored.filter(too_fast).map(Reason::FarUnderStoredBest) {
                *left_out.entry(reason).or_insert(0) += 1;
                Some(reason)
            } else {
                best = best.into_iter().chain(time).min();
                let early = since.filter(|&since| attempt.date < Some(since)).map(Reason::BeforeDay);
                early.or(self.last.filter(|&last| times.len() >= last).map(Reason::BeforeLast))
            };
            match (time, reason) {
                (Some(time), None) => times.push(time),
                (Some(time), Some(reason)) => dropped.push((time, reason)),
                (None, reason) => failed += usize::from(attempt.failed && reason.is_none()),
            }
            reason.is_none()
        });
        attempts.reverse();
        times.reverse();
        dropped.reverse();
        let too_old = dropped.iter().any(|(_, reason)| matches!(reason, Reason::BeforeDay(_)));
        let Some(best) = best.filter(|_| !(times.is_empty() && too_old)) else {
            refuse!(cure: Setting::Since.to("give an earlier day"), "no finish is left");
        };

        let mut segments =
            vec![Vec::new(); if history.splits.is_empty() { 0 } else { history.best_segments.len() }];
        let mut finishes_before = 0;
        for &(attempt, (_, total)) in &attempts {
            let own =
                history.splits[history.splits.partition_point(|split| split.attempt < attempt)..].iter();
            let mut skipped = false;
            for split in own.take_while(|split| split.attempt == attempt) {
                let time = split.times.on(clock);
                let entry = |time| SegmentTime { time, attempt, finishes_before, finished: total.is_some() };
                segments[split.segment].extend(time.filter(|_| !skipped).map(entry));
                skipped = time.is_none();
            }
            finishes_before += usize::from(total.is_some());
        }

        let finished = times.len() + dropped.len();
        let mut doubts: Vec<_> = history.notes.iter().take(MAX_NOTES).cloned().map(Doubt::Note).collect();
        doubts.extend(
            history.notes.len().checked_sub(MAX_NOTES).filter(|&more| more > 0).map(Doubt::MoreNotes),
        );
        let timed = history.attempts.iter().filter(|a| a.times.real.or(a.times.game).is_some()).count();
        doubts.extend((timed > finished).then(|| Doubt::NotOnClock(timed - finished, clock)));
        doubts.extend(left_out.into_iter().map(|(reason, count)| Doubt::LeftOut(count, reason)));
        doubts.extend(times.is_empty().then_some(Doubt::OnlyStoredBest(best)));
        doubts.extend((since != self.since).then_some(Doubt::TypedSince));
        let (attempts, typed) = (history.attempts.len(), history.is_typed());
        Ok(Runs {
            clock,
            attempts,
            finished,
            times,
            failed,
            dropped,
            best,
            sum_of_best: None,
            segments,
            typed,
            doubts,
        })
    }
}
