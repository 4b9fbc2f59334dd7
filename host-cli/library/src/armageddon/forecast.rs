//! From a ledger to the distribution of the runner's next run.

use oddsmith_core::armageddon::{
    Chance, Distribution, Experience, Forecast, Outcome, Outlook, Time,
};
use serde::Serialize;

use super::form_warnings;
use super::ledger::Ledger;
use super::request::Model;
use crate::history::{History, Origin};
use crate::{Diagnostic, Input, Result, warning};

/// How many equally likely times stand for a forecast. It is a multiple of the 500 cells of the
/// core's `Advisor`, so that its lower bound holds in this game too.
const QUANTILES: usize = 10_000;
/// A finish's segments may differ from its time by this share, and still be its parts.
const ADDS_UP: f64 = 0.01;
/// So many of the latest finishes can show that.
const RECENT: usize = 24;

/// What a forecast stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Basis {
    /// The personal best alone.
    #[serde(rename = "pb")]
    Best,
    /// The finishes, by this model.
    #[serde(untagged)]
    Finishes(Model),
}

/// A runner's next run, which may fail.
#[derive(Clone, Debug)]
pub(super) struct NextRun {
    pub basis: Basis,
    prospect: Prospect,
    outcomes: Vec<Outcome>,
    failed_weight: u64,
}

/// How the next run may go.
#[derive(Clone, Debug)]
pub(super) enum Prospect {
    Curve(Outlook),
    /// Each of these finishes, and of so many failures, is equally likely.
    Sample(Vec<Time>, usize),
}

impl NextRun {
    /// Forecasts from the runs that count.
    pub fn new(history: &History, ledger: &Ledger, warnings: &mut Vec<Diagnostic>) -> Result<Self> {
        let mut times: Vec<_> = ledger.used().map(|(_, time)| time).collect();
        if times.is_empty() {
            let outlook = Forecast::of(ledger.runs(), Some(ledger.best()))?.outlook();
            return Ok(Self::of(Basis::Best, Prospect::Curve(outlook)));
        }
        if ledger.model != Model::Trend && ledger.given_best.is_some() {
            warnings.push(warning!(Input::Best, "best-needs-order"));
        }
        let prospect = match ledger.model {
            Model::Trend => Prospect::Curve(trend(history, ledger, &times, warnings)?),
            Model::Steady => {
                times.sort_unstable();
                Prospect::Curve(steady(&times, ledger.failed())?)
            }
            Model::Empirical => Prospect::Sample(times, ledger.failed()),
        };
        Ok(Self::of(Basis::Finishes(ledger.model), prospect))
    }

    /// The forecast for an established runner of whom only the personal best is known.
    pub fn from_best(best: Time) -> Self {
        Self::of(Basis::Best, Prospect::Curve(Outlook::from_best(best)))
    }

    /// The same runner, but slower by `fraction` of every time, or faster if it is negative.
    ///
    /// Times stay between a nanosecond and [`Time::MAX`].
    pub fn adjusted(&self, fraction: f64) -> Self {
        // Only the change is rounded, so that a fraction of 0 keeps every nanosecond.
        let adjust = |time: &Time| {
            let change = (time.nanos() as f64 * fraction).round() as i64;
            Time::from_nanos(
                time.nanos()
                    .saturating_add_signed(change)
                    .clamp(1, Time::MAX.nanos()),
            )
        };
        let prospect = match &self.prospect {
            Prospect::Curve(outlook) => Prospect::Curve(outlook.adjusted(fraction)),
            Prospect::Sample(times, failed) => {
                Prospect::Sample(times.iter().map(adjust).collect(), *failed)
            }
        };
        Self::of(self.basis, prospect)
    }

    /// A run of which this is the rest, once `elapsed` has passed. `whole` is the same runner's next run.
    pub fn after(&self, elapsed: Time, whole: &Self) -> Self {
        let prospect = match (&self.prospect, &whole.prospect) {
            (Prospect::Curve(rest), Prospect::Curve(whole)) => {
                Prospect::Curve(rest.failing(whole.fail_chance()).after(elapsed))
            }
            (Prospect::Curve(rest), Prospect::Sample(..)) => Prospect::Curve(rest.after(elapsed)),
            (Prospect::Sample(rests, failed), _) => {
                let total = |rest: &Time| Time::from_nanos(elapsed.nanos() + rest.nanos());
                Prospect::Sample(rests.iter().map(total).collect(), *failed)
            }
        };
        Self::of(self.basis, prospect)
    }

    /// The time that this share of the finishes meet, failures aside.
    pub fn finish_quantile(&self, share: f64) -> Time {
        let time = Chance::new(share)
            .ok()
            .and_then(|share| self.distribution().finishes().time_for(share));
        time.expect("every share from 0 to 1 of the finishes has a time")
    }

    /// Its times, and its chance of failing.
    pub fn distribution(&self) -> Distribution<'_> {
        Distribution::new(&self.outcomes, self.failed_weight)
            .expect("the outcomes ascend and have weight")
    }

    pub fn of(basis: Basis, prospect: Prospect) -> Self {
        let mut outcomes;
        let distribution = match &prospect {
            Prospect::Curve(outlook) => {
                outcomes = vec![Outcome::EMPTY; QUANTILES];
                outlook.distribution(&mut outcomes)
            }
            Prospect::Sample(times, failed) => {
                outcomes = vec![Outcome::EMPTY; times.len()];
                Distribution::empirical(times, *failed as u64, &mut outcomes)
            }
        };
        let failed_weight = distribution
            .expect("there is a finish, and room for every outcome")
            .failed_weight();
        Self {
            basis,
            prospect,
            outcomes,
            failed_weight,
        }
    }
}

/// A runner is a beginner only where a split timer shows all their runs.
pub(super) fn experience(history: &History, ledger: &Ledger) -> Experience {
    let shows_the_start = history.origin == Origin::SplitTimer && !history.starts_late;
    if shows_the_start && ledger.counts_from_the_start() {
        Experience::Beginner
    } else {
        Experience::Established
    }
}

/// `ranked` is the finishes, fastest first.
fn steady(ranked: &[Time], failed: usize) -> Result<Outlook> {
    let outlook = Outlook::steady_believing_all(ranked)?;
    if failed == 0 {
        return Ok(outlook);
    }
    let share = failed as f64 / (failed + ranked.len()) as f64;
    Ok(outlook.failing(Chance::new(share)?))
}

/// `times` are the finishes that the ledger gives, and there is one.
fn trend(
    history: &History,
    ledger: &Ledger,
    times: &[Time],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Outlook> {
    let forecast = Forecast::of(ledger.runs(), ledger.known_best())?.believing_all();
    let level_len = forecast.new_level().unwrap_or(times.len());
    let (forgotten, level) = times.split_at(times.len() - level_len);
    warnings.extend(form_warnings::new_level(forgotten, level));
    warnings.extend(form_warnings::far_off(level));

    let last_forgotten = ledger.used().nth_back(level_len);
    let mut segments = segments(ledger, last_forgotten.map_or(0, |(attempt, _)| attempt + 1));
    for (attempt, time) in ledger.used() {
        if attempt >= history.saved() {
            add_in_proportion(&mut segments, time);
        }
    }
    let segments: Vec<_> = segments.iter().map(Vec::as_slice).collect();
    Ok(forecast.outlook_with(experience(history, ledger), &segments))
}

/// Each segment's times from the attempt `first` on, oldest first, if they can be used.
pub(super) fn segments(ledger: &Ledger, first: usize) -> Vec<Vec<Time>> {
    let segments = ledger.segments_from(first);
    if segments.iter().any(Vec::is_empty) || !add_up(&segments, ledger) {
        return Vec::new();
    }
    let times = |entries: Vec<(usize, Time)>| entries.into_iter().map(|(_, time)| time).collect();
    segments.into_iter().map(times).collect()
}

/// A later run has no segments, so it is shared out like the latest ones. Otherwise the file's pace
/// would pull the forecast back, however many runs came since.
fn add_in_proportion(segments: &mut [Vec<Time>], finish: Time) {
    let latest = |times: &Vec<Time>| times.last().map_or(0.0, |time| time.seconds());
    let sum: f64 = segments.iter().map(latest).sum();
    for times in segments {
        let nanos = finish.nanos() as f64 * latest(times) / sum;
        times.push(Time::from_nanos(nanos as u64));
    }
}

/// Whether the segments are the whole run, by the fastest recent finish that has a time in each. They are
/// not where a segment was removed from the file.
fn add_up(segments: &[Vec<(usize, Time)>], ledger: &Ledger) -> bool {
    let time_and_sum = |&(attempt, _): &(usize, Time)| {
        let part = |times: &Vec<(usize, Time)>| {
            let place = times
                .binary_search_by_key(&attempt, |&(attempt, _)| attempt)
                .ok()?;
            Some(times[place].1.seconds())
        };
        Some((
            ledger.entries[attempt].counted()?,
            segments.iter().map(part).sum::<Option<f64>>()?,
        ))
    };
    let latest = segments.last().into_iter().flatten().rev().take(RECENT);
    let fastest = latest
        .filter_map(time_and_sum)
        .min_by_key(|&(time, _)| time);
    fastest.is_none_or(|(time, sum)| (sum / time.seconds() - 1.0).abs() <= ADDS_UP)
}
