//! From a ledger to the distribution of the runner's next run.

use oddsmith_core::armageddon::{
    Chance, Distribution, Experience, Forecast, Outcome, Outlook, Time, disbelieved, fast_strays,
};
use serde::Serialize;

use super::ledger::Ledger;
use super::request::Model;
use crate::history::{History, Origin};
use crate::message::{hundredths, list};
use crate::{Diagnostic, Input, Result, warning};

/// How many equally likely times stand for a forecast. It is a multiple of the 500 cells of the
/// core's `Advisor`, so that its lower bound holds in this game too.
const QUANTILES: usize = 10_000;
/// With fewer finishes than this, the chances are rough.
const ENOUGH_FINISHES: usize = 10;
/// A finish's segments may differ from its time by this share, and still be its parts.
const ADDS_UP: f64 = 0.01;
/// So many different times go from fastest to slowest by chance once in 120.
const SORTED: usize = 5;
/// A level is the median of this many finishes. Fewer at a new one do not restart the forecast.
const LEVEL: usize = 5;
/// So many of the latest finishes are recent.
const RECENT: usize = 24;
/// Finishes this far from the earlier level, on log times, are worth a warning.
const FAR: f64 = 0.12;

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
    runs: Runs,
    outcomes: Vec<Outcome>,
    failed_weight: u64,
}

/// How the next run may go.
#[derive(Clone, Debug)]
enum Runs {
    Curve(Outlook),
    /// Each of these finishes, and of so many failures, is equally likely.
    Sample(Vec<Time>, usize),
}

impl NextRun {
    /// Forecasts from the runs that count, and enters in the ledger what the core leaves out.
    pub fn new(
        history: &History,
        ledger: &mut Ledger,
        model: Option<Model>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self> {
        let ranked = sorted(ledger.finishes());
        if ranked.is_empty() {
            let outlook = Forecast::of(ledger.runs(), Some(ledger.best()))?.outlook();
            return Ok(Self::of(Basis::Best, Runs::Curve(outlook)));
        }
        let model = model.unwrap_or(if is_sorted_by_time(history, ledger) {
            Model::Steady
        } else {
            Model::Trend
        });
        let runs = match model {
            Model::Trend => Runs::Curve(trend(history, ledger, warnings)?),
            Model::Steady => Runs::Curve(steady(&ranked, ledger)?),
            Model::Empirical => {
                if let strays @ [_, ..] = fast_strays(&ranked) {
                    warnings.push(warning!(
                        "counts-strays",
                        count = strays.len(),
                        times = listed(strays)
                    ));
                }
                Runs::Sample(ranked, ledger.failed())
            }
        };
        if model != Model::Empirical && !ledger.counts_from_the_start() {
            sift_older(ledger);
        }
        if model != Model::Trend && ledger.given_best.is_some() {
            warnings.push(warning!(Input::Best, "best-needs-order"));
        }
        let count = ledger.finishes().count();
        if count < ENOUGH_FINISHES {
            warnings.push(warning!("few-finishes", count));
        }
        Ok(Self::of(Basis::Finishes(model), runs))
    }

    /// The forecast for an established runner of whom only the personal best is known.
    pub fn from_best(best: Time) -> Self {
        Self::of(Basis::Best, Runs::Curve(Outlook::from_best(best)))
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
        let runs = match &self.runs {
            Runs::Curve(outlook) => Runs::Curve(outlook.adjusted(fraction)),
            Runs::Sample(times, failed) => {
                Runs::Sample(times.iter().map(adjust).collect(), *failed)
            }
        };
        Self::of(self.basis, runs)
    }

    /// Its times, and its chance of failing.
    pub fn distribution(&self) -> Distribution<'_> {
        Distribution::new(&self.outcomes, self.failed_weight)
            .expect("the outcomes ascend and have weight")
    }

    fn of(basis: Basis, runs: Runs) -> Self {
        let mut outcomes;
        let distribution = match &runs {
            Runs::Curve(outlook) => {
                outcomes = vec![Outcome::EMPTY; QUANTILES];
                outlook.distribution(&mut outcomes)
            }
            Runs::Sample(times, failed) => {
                outcomes = vec![Outcome::EMPTY; times.len()];
                Distribution::empirical(times, *failed as u64, &mut outcomes)
            }
        };
        let failed_weight = distribution
            .expect("there is a finish, and room for every outcome")
            .failed_weight();
        Self {
            basis,
            runs,
            outcomes,
            failed_weight,
        }
    }
}

/// Whether a file gives its finishes from fastest to slowest, with nothing else to show their order.
fn is_sorted_by_time(history: &History, ledger: &Ledger) -> bool {
    let times: Vec<_> = ledger.finishes().collect();
    let may_be_sorted = history.origin == Origin::Table && !history.ordered;
    may_be_sorted && times.is_sorted() && times.chunk_by(PartialEq::eq).count() >= SORTED
}

/// A runner is a beginner only where a split timer shows all their runs, their best included.
pub(super) fn experience(history: &History, ledger: &Ledger) -> Experience {
    let has_older_best = ledger
        .known_best()
        .is_some_and(|best| ledger.finishes().all(|time| best < time));
    let shows_the_start = history.origin == Origin::SplitTimer && !history.starts_late;
    if shows_the_start && ledger.counts_from_the_start() && !has_older_best {
        Experience::Beginner
    } else {
        Experience::Established
    }
}

/// Enters in the ledger the finishes that the trend model leaves out.
pub(super) fn sift(ledger: &mut Ledger) {
    let (attempts, times): (Vec<_>, Vec<_>) = ledger.counted().unzip();
    ledger.disbelieve(disbelieved(&times, ledger.known_best()).map(|place| attempts[place]));
}

/// The same for the finishes that are too old to count, since one of them may yet be the best.
fn sift_older(ledger: &mut Ledger) {
    let entries = ledger.entries.iter().enumerate();
    let (attempts, times): (Vec<_>, Vec<_>) = entries
        .filter_map(|(attempt, entry)| Some((attempt, entry.true_finish()?)))
        .unzip();
    let attempts = disbelieved(&times, ledger.given_best).map(|place| attempts[place]);
    let older: Vec<_> = attempts
        .filter(|&attempt| ledger.entries[attempt].counted().is_none())
        .collect();
    ledger.disbelieve(older);
}

/// `ranked` is the finishes that count, fastest first.
fn steady(ranked: &[Time], ledger: &mut Ledger) -> Result<Outlook> {
    let (strays, failed) = (fast_strays(ranked), ledger.failed());
    let left_out = ledger
        .counted()
        .filter(|(_, time)| Some(time) <= strays.last());
    ledger.disbelieve(left_out.map(|(attempt, _)| attempt).collect::<Vec<_>>());
    let fail_chance = failed as f64 / (failed + ranked.len() - strays.len()) as f64;
    Ok(Outlook::steady(ranked)?.failing(Chance::new(fail_chance)?))
}

/// The ledger has a finish that counts.
fn trend(
    history: &History,
    ledger: &mut Ledger,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Outlook> {
    let mut forecast = Forecast::of(ledger.runs(), ledger.known_best())?;
    if let Some(best) = ledger.given_best.take_if(|_| !forecast.believes_best()) {
        warnings.push(warning!(Input::Best, "false-best", best = hundredths(best)));
        forecast = Forecast::of(ledger.runs(), ledger.known_best())?;
    }
    // The first attempt after the finishes that a new level made the forecast forget.
    let level_start = forecast
        .new_level()
        .and_then(|count| ledger.counted().nth_back(count));
    let level_start = level_start.map_or(0, |(attempt, _)| attempt + 1);
    sift(ledger);

    let times: Vec<_> = ledger.finishes().collect();
    let (forgotten, level) = times.split_at(
        ledger
            .counted()
            .filter(|&(attempt, _)| attempt < level_start)
            .count(),
    );
    warnings.extend(
        new_level(forgotten, level)
            .into_iter()
            .chain(far_off(level)),
    );

    let mut segments = ledger.segments_from(level_start);
    if !add_up(&segments, ledger) {
        segments.clear();
    }
    let segments: Vec<Vec<_>> = segments
        .iter()
        .map(|times| times.iter().map(|&(_, time)| time).collect())
        .collect();
    let segments: Vec<_> = segments.iter().map(Vec::as_slice).collect();
    Ok(forecast.outlook_with(experience(history, ledger), &segments))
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

/// Tells of a recent restart, unless it only ends a beginner's first few finishes or follows a small step.
fn new_level(forgotten: &[Time], remembered: &[Time]) -> Option<Diagnostic> {
    let (before, level) = (latest(forgotten), median(remembered));
    let is_sudden = before
        .iter()
        .filter(|&&time| distance(time, level) >= FAR)
        .count()
        >= LEVEL - 1;
    let (count, level) = (remembered.len(), hundredths(level));
    (is_sudden && count <= RECENT).then(|| {
        warning!(
            "new-level",
            count,
            level,
            earlier = hundredths(median(before))
        )
    })
}

/// Tells of the last few finishes, if all lie well to one side of those before them. The fewer the
/// earlier ones, the further that must be. One slow finish is ordinary.
fn far_off(times: &[Time]) -> Option<Diagnostic> {
    let mut cuts = (1..LEVEL.min(times.len()))
        .rev()
        .map(|count| times.split_at(times.len() - count));
    let (earlier, last) = cuts.find(|(earlier, last)| {
        let before = sorted(latest(earlier).iter().copied());
        let (fastest, slowest) = (before[0], before[before.len().saturating_sub(2)]);
        let least = FAR
            .max(distance(fastest, slowest))
            .max(1.5 / earlier.len() as f64);
        let is_faster = last
            .iter()
            .all(|&time| time < fastest && distance(time, fastest) > least);
        let is_slower = last
            .iter()
            .all(|&time| time > slowest && distance(time, slowest) > least);
        is_faster || is_slower && (last.len() > 1 || earlier.len() == 1)
    })?;
    let earlier = hundredths(median(latest(earlier)));
    Some(warning!(
        "far-off",
        count = last.len(),
        times = listed(last),
        earlier,
        setting = Input::Last
    ))
}

fn distance(one: Time, other: Time) -> f64 {
    (one.seconds() / other.seconds()).ln().abs()
}

fn latest(times: &[Time]) -> &[Time] {
    &times[times.len().saturating_sub(LEVEL)..]
}

/// The lower median of at least one time.
fn median(times: &[Time]) -> Time {
    sorted(times.iter().copied())[(times.len() - 1) / 2]
}

fn sorted(times: impl Iterator<Item = Time>) -> Vec<Time> {
    let mut times: Vec<_> = times.collect();
    times.sort_unstable();
    times
}

fn listed(times: &[Time]) -> crate::Message {
    list(times.iter().copied().map(hundredths))
}
