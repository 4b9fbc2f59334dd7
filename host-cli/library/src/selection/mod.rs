//! Which of a history's runs count.

use jiff::civil::Date;
use oddsmith_core::armageddon::Time;

use crate::error::{refuse, require};
use crate::history::spelling::show;
use crate::history::{Clock, History};
use crate::text::{counted, list};
use crate::{Cure, Result, Setting};

const MAX_NOTES: usize = 10;

/// Which runs to leave out.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Filter {
    /// Use only this many of the latest finishes.
    pub last: Option<usize>,
    /// Use only runs from this day on.
    pub since: Option<Date>,
    /// Keep finishes that look false.
    pub keep_all: bool,
}

/// The runs that count, and an account of the others.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Runs {
    /// What they are timed by.
    pub clock: Clock,
    /// In the whole history.
    pub attempts: usize,
    /// Oldest first, and never empty.
    pub times: Vec<Time>,
    /// The failed runs that count.
    pub failed: usize,
    /// The finishes that do not count, and why.
    pub dropped: Vec<(Time, String)>,
    /// Everything that was left out or is in doubt.
    pub doubts: Vec<Doubt>,
}

/// Something that was left out, or that may be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt(String, Option<Cure>);

impl Doubt {
    /// The setting that would help, if there is one.
    pub fn cure(&self) -> Option<Cure> {
        self.1
    }
}

impl std::fmt::Display for Doubt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl Filter {
    /// The runs that count on `clock`.
    pub fn apply(&self, history: &History, clock: Clock) -> Result<Runs> {
        if !history.has(clock) {
            let (other, option) = if clock == Clock::Real {
                (Clock::Game, Setting::GameClock)
            } else {
                (Clock::Real, Setting::RealClock)
            };
            require!(
                !history.has(other),
                cure: option.to("use the other clock"),
            "there is no finish on {}",
                clock.name()
            );
            refuse!(
                "there is no finish among {}; at least one time is needed",
                counted(history.attempts.len(), "attempt", "attempts")
            );
        }
        let mut attempts: Vec<_> = history.attempts.iter().zip(history.times(clock)).collect();
        attempts.retain(|(attempt, time)| time.is_some() || attempt.failed);
        let undated = attempts.iter().filter(|(attempt, _)| attempt.date.is_none()).count();
        require!(
            self.since.is_none() || undated == 0,
            cure: Setting::Last.to("write dates such as 2026-03-01, or count runs"),
        "a first day needs dates, and {} no clear date",
            counted(undated, "run has", "runs have")
        );

        let best = history.stored_best.on(clock);
        let mut runs = Runs {
            clock,
            attempts: history.attempts.len(),
            times: Vec::new(),
            failed: 0,
            dropped: Vec::new(),
            doubts: Vec::new(),
        };
        let mut false_finishes = 0;
        for (attempt, time) in attempts.into_iter().rev() {
            let too_fast =
                |best: &Time| !self.keep_all && time.is_some_and(|time| 4 * time.nanos() < 3 * best.nanos());
            let reason = if let Some(best) = best.filter(too_fast) {
                false_finishes += 1;
                Some(format!("under three quarters of the stored best, {}", show(best, 2)))
            } else if time.is_some_and(|time| time.nanos() == 0) {
                Some("no time was recorded".into())
            } else if let Some(since) = self.since.filter(|&since| attempt.date < Some(since)) {
                Some(format!("before {since}"))
            } else {
                self.last
                    .filter(|&last| runs.times.len() >= last)
                    .map(|last| format!("before the last {last}"))
            };
            match (time, reason) {
                (Some(time), None) => runs.times.push(time),
                (Some(time), Some(reason)) => runs.dropped.push((time, reason)),
                (None, reason) => runs.failed += usize::from(reason.is_none()),
            }
        }
        runs.times.reverse();
        runs.dropped.reverse();
        if let ([], Some((_, reason))) = (&runs.times[..], runs.dropped.last()) {
            refuse!(
                cure: Setting::KeepAll.to("give an earlier day, or keep every finish"),
            "no finish is left, as the newest is {reason}"
            );
        }
        runs.doubts = doubts(history, &runs, false_finishes);
        Ok(runs)
    }
}

fn doubts(history: &History, runs: &Runs, false_finishes: usize) -> Vec<Doubt> {
    let finishes = |count| counted(count, "finish", "finishes");
    let mut doubts: Vec<_> =
        history.notes.iter().take(MAX_NOTES).map(|note| Doubt(note.to_string(), note.cure())).collect();
    if history.notes.len() > MAX_NOTES {
        doubts.push(Doubt(format!("and {} more such notes", history.notes.len() - MAX_NOTES), None));
    }
    let timed =
        history.attempts.iter().filter(|attempt| attempt.times.real.or(attempt.times.game).is_some()).count();
    let elsewhere = timed - runs.times.len() - runs.dropped.len();
    if elsewhere > 0 {
        let other = if runs.clock == Clock::Real { Setting::GameClock } else { Setting::RealClock };
        doubts.push(Doubt(
            format!("left out {} with no {}", finishes(elsewhere), runs.clock.name()),
            Some(other.to("use the other clock")),
        ));
    }
    if false_finishes > 0 {
        doubts.push(Doubt(
            format!("dropped {} far faster than the stored best", finishes(false_finishes)),
            Some(Setting::KeepAll.to("keep them")),
        ));
    }
    if let Some(best) = history.stored_best.on(runs.clock) {
        let faster: Vec<_> =
            runs.times.iter().filter(|&&time| time < best).map(|&time| show(time, 2)).collect();
        if !faster.is_empty() {
            let examples = list(&faster[..faster.len().min(3)]);
            let count = finishes(faster.len());
            doubts.push(Doubt(
                format!("kept {count} faster than the stored best of {}, such as {examples}", show(best, 2)),
                None,
            ));
        }
    }
    doubts
}
