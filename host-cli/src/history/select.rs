//! Which of a history's runs count.

use anyhow::{Result, bail, ensure};
use jiff::civil::Date;
use oddsmith_core::armageddon::Time;

use super::spelling::show;
use super::{Clock, History, dates};
use crate::number;
use crate::output::{self, counted, list};

const MAX_NOTES: usize = 10;

#[derive(clap::Args)]
pub struct Filter {
    /// Which clock to use [default: real, unless only game time is there]
    #[arg(long)]
    pub clock: Option<Clock>,
    /// Use only the last N finishes
    #[arg(long, value_name = "N", value_parser = number::up_to::<1_000_000_000>)]
    last: Option<usize>,
    /// Use only runs from this day on, such as 2026-03-01
    #[arg(long, value_name = "DATE", value_parser = dates::argument)]
    since: Option<Date>,
    /// Keep finishes under three quarters of the stored best, which are taken as false
    #[arg(long)]
    keep_all: bool,
}

/// The runs that count, and an account of the others.
pub struct Runs {
    pub clock: Clock,
    pub attempts: usize,
    /// Oldest first, and never empty.
    pub times: Vec<Time>,
    pub failed: usize,
    pub dropped: Vec<(Time, String)>,
}

impl Filter {
    /// Warns of everything that it, or the reader, left out or doubts.
    pub fn apply(&self, history: &History, clock: Clock) -> Result<Runs> {
        let name = &history.name;
        if !history.has(clock) {
            let (other, option) =
                if clock == Clock::Real { (Clock::Game, "game") } else { (Clock::Real, "real") };
            ensure!(
                !history.has(other),
                "{name}: there is no finish on {}; use --clock {option}",
                clock.name()
            );
            bail!(
                "{name}: there is no finish among {}; at least one time is needed",
                counted(history.attempts.len(), "attempt", "attempts")
            );
        }
        let mut attempts: Vec<_> = history.attempts.iter().zip(history.times(clock)).collect();
        attempts.retain(|(attempt, time)| time.is_some() || attempt.failed);
        let undated = attempts.iter().filter(|(attempt, _)| attempt.date.is_none()).count();
        ensure!(
            self.since.is_none() || undated == 0,
            "{name}: --since needs dates, and {} no clear date; use --last N, or dates such as 2026-03-01",
            counted(undated, "run has", "runs have")
        );

        let best = history.stored_best.on(clock);
        let mut runs = Runs {
            clock,
            attempts: history.attempts.len(),
            times: Vec::new(),
            failed: 0,
            dropped: Vec::new(),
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
            bail!(
                "{name}: no finish is left, as the newest is {reason}; use --keep-all or an earlier --since"
            );
        }
        doubts(history, &runs, false_finishes)
            .iter()
            .for_each(|doubt| output::warn(format_args!("{name}: {doubt}")));
        Ok(runs)
    }
}

fn doubts(history: &History, runs: &Runs, false_finishes: usize) -> Vec<String> {
    let finishes = |count| counted(count, "finish", "finishes");
    let mut doubts: Vec<_> = history.notes.iter().take(MAX_NOTES).cloned().collect();
    if history.notes.len() > MAX_NOTES {
        doubts.push(format!("and {} more such notes", history.notes.len() - MAX_NOTES));
    }
    let timed =
        history.attempts.iter().filter(|attempt| attempt.times.real.or(attempt.times.game).is_some()).count();
    let elsewhere = timed - runs.times.len() - runs.dropped.len();
    if elsewhere > 0 {
        doubts.push(format!("left out {} with no {}; see --clock", finishes(elsewhere), runs.clock.name()));
    }
    if false_finishes > 0 {
        doubts.push(format!(
            "dropped {} far faster than the stored best; --keep-all keeps them",
            finishes(false_finishes)
        ));
    }
    if let Some(best) = history.stored_best.on(runs.clock) {
        let faster: Vec<_> =
            runs.times.iter().filter(|&&time| time < best).map(|&time| show(time, 2)).collect();
        if !faster.is_empty() {
            let examples = list(&faster[..faster.len().min(3)]);
            let count = finishes(faster.len());
            doubts.push(format!(
                "kept {count} faster than the stored best of {}, such as {examples}",
                show(best, 2)
            ));
        }
    }
    doubts
}
