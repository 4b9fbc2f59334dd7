//! Which of a history's runs count.

mod account;
mod doubts;
mod finishes;
mod period;
mod route;
mod strays;

use jiff::civil::Date;
use oddsmith_core::armageddon::Time;

use self::account::use_clock;
pub use self::account::{Doubt, Reason};
use self::finishes::Finish;
use self::route::{Believed, Route};
use crate::error::require;
use crate::history::record::{Attempt, Origin};
use crate::history::{Clock, History};
use crate::text::counted;
use crate::{Error, Result, Setting};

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
    /// empty without segment histories. Times that span a skipped split, or cannot be believed, are
    /// not listed; but a segment that is always skipped counts as part of the next.
    pub segments: Vec<Vec<SegmentTime>>,
    /// Whether the user typed the times.
    pub typed: bool,
    /// Everything that was left out or is in doubt.
    pub doubts: Vec<Doubt>,
    share_finished: Option<f64>,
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

    /// The share of the current route's attempts, however old, that were truly finished.
    pub fn share_finished(&self) -> Option<f64> {
        self.share_finished
    }
}

impl Filter {
    /// The runs that count on `clock` or, where there is no true finish, the stored best.
    pub fn choose(&self, history: &History, clock: Clock) -> Result<Runs> {
        require_times(history, clock)?;
        let route = Route::new(history, clock);
        let mut finishes = finishes::list(history, clock);
        if history.origin == Origin::Timer && !self.keep_all {
            finishes::judge(&mut finishes, history, clock, &route);
        }
        let reasons = self.reasons(history, clock, &finishes)?;

        let (mut times, mut dropped, mut failed) = (Vec::new(), Vec::new(), 0);
        for ((attempt, time), &reason) in history.attempts.iter().zip(history.times(clock)).zip(&reasons) {
            match (time, reason) {
                (Some(time), None) => times.push(time),
                (Some(time), Some(reason)) => dropped.push((time, reason)),
                (None, reason) => failed += usize::from(attempt.failed && reason.is_none()),
            }
        }
        let true_times =
            || finishes.iter().filter(|finish| finish.verdict.is_none()).map(|finish| finish.time);
        let stored_best = believed_stored_best(history, clock, &finishes);
        let best = true_times().chain(stored_best).min();
        let Some(best) = best.filter(|_| !times.is_empty() || true_times().next().is_none()) else {
            return Err(nothing_left(&dropped));
        };

        let is_false =
            |attempt: usize| matches!(reasons[attempt], Some(Reason::FarUnderOthers | Reason::Mashed));
        let believed = route.believed(|attempt| !is_false(attempt), stored_best.is_some());
        let start = route_start(&finishes);
        let tries = history.attempts.len() - start;
        let ended_on_other_clock =
            |attempt: &&Attempt| attempt.times.on(clock).is_none() && attempt.times.any();
        let elsewhere =
            history.attempts[start..].iter().filter(ended_on_other_clock).filter(|_| !history.is_typed());
        let mut runs = Runs {
            clock,
            attempts: history.attempts.len(),
            finished: times.len() + dropped.len(),
            times,
            failed,
            dropped,
            best,
            // The best run's own segments add up to the best, whether or not the file still has them.
            sum_of_best: route.sum_of_best(&believed).map(|sum| sum.min(best)),
            segments: segment_times(history, clock, believed, &reasons, start),
            typed: history.is_typed(),
            doubts: Vec::new(),
            share_finished: (tries > 0)
                .then(|| (true_times().count() + elsewhere.count()) as f64 / tries as f64),
        };
        finishes.retain(|finish| reasons[finish.attempt].is_none());
        runs.doubts = doubts::list(history, &runs, &finishes);
        runs.doubts.extend((runs.typed && self.since.is_some()).then_some(Doubt::TypedSince));
        Ok(runs)
    }

    /// For each attempt, why it does not count, if it does not.
    fn reasons(&self, history: &History, clock: Clock, finishes: &[Finish]) -> Result<Vec<Option<Reason>>> {
        let mut reasons = match self.since.filter(|_| !history.is_typed()) {
            Some(first_day) => period::outside(&history.attempts, first_day)?,
            None => vec![None; history.attempts.len()],
        };
        for finish in finishes {
            reasons[finish.attempt] = finish.verdict.or(reasons[finish.attempt]);
        }
        let mut newer = 0;
        for (reason, time) in reasons.iter_mut().zip(history.times(clock)).rev() {
            if time == Some(Time::from_nanos(0)) {
                *reason = Some(Reason::NoTime);
            }
            *reason = reason.or(self.last.filter(|&last| newer >= last).map(Reason::BeforeLast));
            newer += usize::from(time.is_some() && reason.is_none());
        }
        Ok(reasons)
    }
}

/// Refuses a history that has nothing to go by on `clock`, or is damaged there.
fn require_times(history: &History, clock: Clock) -> Result<()> {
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

fn nothing_left(dropped: &[(Time, Reason)]) -> Error {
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

/// The stored best, unless it is a finish that does not count, or under three quarters of all that do.
fn believed_stored_best(history: &History, clock: Clock, finishes: &[Finish]) -> Option<Time> {
    let stored = history.stored_best.on(clock)?;
    let own = || finishes.iter().filter(|finish| finish.is_at(stored));
    if let Some(finish) = own().find(|finish| finish.verdict.is_none()) {
        return Some(finish.time);
    }
    let fastest = finishes.iter().filter(|finish| finish.verdict.is_none()).map(|finish| finish.time).min();
    let in_reach = fastest.is_none_or(|fastest| 4 * stored.nanos() >= 3 * fastest.nanos());
    (in_reach && own().next().is_none()).then_some(stored)
}

/// The first attempt of the current route: the one after the old routes' last finish.
fn route_start(finishes: &[Finish]) -> usize {
    let before_the_first_true = finishes.iter().take_while(|finish| finish.verdict.is_some());
    let old = before_the_first_true
        .filter(|finish| matches!(finish.verdict, Some(Reason::OutOfLine | Reason::EndedEarly)));
    old.last().map_or(0, |finish| finish.attempt + 1)
}

/// The `believed` times of the attempts from `start` on that have no reason against them.
fn segment_times(
    history: &History,
    clock: Clock,
    believed: Vec<Believed>,
    reasons: &[Option<Reason>],
    start: usize,
) -> Vec<Vec<SegmentTime>> {
    if believed.iter().all(|segment| segment.times.is_empty()) {
        return Vec::new();
    }
    let counts = |attempt: usize| reasons[attempt].is_none();
    let finishes: Vec<_> = (0..reasons.len())
        .filter(|&attempt| counts(attempt) && history.attempts[attempt].times.on(clock).is_some())
        .collect();
    let entry = |(attempt, time)| {
        let place = finishes.binary_search(&attempt);
        let (Ok(finishes_before) | Err(finishes_before)) = place;
        (attempt >= start && counts(attempt)).then_some(SegmentTime {
            time,
            attempt,
            finishes_before,
            finished: place.is_ok(),
        })
    };
    believed.into_iter().map(|segment| segment.times.into_iter().filter_map(entry).collect()).collect()
}
