//! Which of a history's runs count.

mod account;
mod doubts;
mod finishes;
mod pace;
mod period;
mod refusals;
mod route;
mod segments;
mod standing;
mod strays;

use jiff::civil::Date;
use oddsmith_core::armageddon::Time;

pub use self::account::{Doubt, Reason};
use self::finishes::Finish;
use self::route::Route;
pub use self::segments::SegmentTime;
use crate::Result;
use crate::history::record::Origin;
use crate::history::{Clock, History};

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
    /// Those since the last old route: what [`Runs::share_finished`] is a share of.
    pub route_attempts: usize,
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
    route_finishes: usize,
}

impl Runs {
    /// The stored best, where it is all that is known.
    pub fn only_best(&self) -> Option<Time> {
        self.times.is_empty().then_some(self.best)
    }

    /// The share of the current route's attempts, however old, that were truly finished.
    pub fn share_finished(&self) -> Option<f64> {
        (self.route_attempts > 0).then(|| self.route_finishes as f64 / self.route_attempts as f64)
    }
}

impl Filter {
    /// The runs that count on `clock` or, where there is no true finish, the stored best.
    pub fn choose(&self, history: &History, clock: Clock) -> Result<Runs> {
        refusals::require_times(history, clock)?;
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
        let stored_best = standing::believed_stored_best(history, clock, &finishes);
        let best = match (standing::fastest(&finishes), stored_best) {
            (Some(fastest), _) if !times.is_empty() => {
                stored_best.map_or(fastest, |stored| stored.min(fastest))
            }
            (None, Some(stored)) => stored,
            _ => return Err(refusals::nothing_left(&dropped)),
        };

        let is_false =
            |attempt: usize| matches!(reasons[attempt], Some(Reason::FarUnderOthers | Reason::Mashed));
        let believed = route.believed(|attempt| !is_false(attempt), stored_best.is_some());
        let route_start = standing::route_start(&finishes);
        let kept: Vec<_> =
            finishes.iter().copied().filter(|finish| reasons[finish.attempt].is_none()).collect();
        let mut doubts = doubts::list(history, clock, &kept, &dropped, best);
        doubts.extend((history.is_typed() && self.since.is_some()).then_some(Doubt::TypedSince));
        Ok(Runs {
            clock,
            attempts: history.attempts.len(),
            route_attempts: history.attempts.len() - route_start,
            finished: times.len() + dropped.len(),
            times,
            failed,
            dropped,
            best,
            // The best run's own segments add up to the best, whether or not the file still has them.
            sum_of_best: route.sum_of_best(&believed).map(|sum| sum.min(best)),
            segments: segments::list(history, clock, believed, &reasons, route_start),
            typed: history.is_typed(),
            doubts,
            route_finishes: standing::true_finishes(history, &finishes, route_start),
        })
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
