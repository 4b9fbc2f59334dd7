//! The chance that the next run does not finish.
//!
//! Anyone can fail, so every record is taken to start with a few runs that failed now and then.

use super::sieve::Ages;
use super::window::{FadingMean, LENGTH};
use crate::armageddon::Chance;

/// How much of its weight a run keeps with each newer one.
const MEMORY: f64 = 0.95;
/// So many runs are assumed before the oldest, so that one early failure is no habit.
const FIRST_RUNS: usize = 2;
/// Each of them failed with this chance.
const FIRST_CHANCE: f64 = 0.1;
/// A personal best alone stands for so many runs without a failure.
pub(super) const RUNS_BEHIND_A_BEST: f64 = 5.0;

/// The fading share of failures among the latest `runs`, but for the finishes that are `left_out`.
/// `failures` has a bit for each run, the newest lowest.
pub(super) fn of_latest(failures: u64, runs: u8, left_out: Ages) -> Chance {
    let mut finish_ages = 0..LENGTH;
    let mut failed = (0..runs)
        .map(|age| failures.wrapping_shr(age.into()) & 1 == 1)
        .filter(|&failed| failed || finish_ages.next().is_none_or(|age| !left_out.has(age)))
        .map(f64::from)
        .chain([FIRST_CHANCE; FIRST_RUNS]);
    Chance(FadingMean::new(MEMORY, &mut failed).get())
}

/// After so many `finishes` in no order, and no failure.
pub(super) fn of_clean_record(finishes: f64) -> Chance {
    let first_runs = FIRST_RUNS as f64;
    Chance(first_runs * FIRST_CHANCE / (first_runs + finishes))
}
