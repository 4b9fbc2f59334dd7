//! Feeds the trend model a history and its segments, and notes what it had to judge.

use oddsmith_core::armageddon::{Forecast, Outlook, Time, fast_strays};

use super::warning::ForecastWarning;
use crate::selection::{Runs, SegmentTime};

/// The model's longest memory fades by 1 in 1,000 a finish, so older ones would only cost time.
const MOST_OBSERVED: usize = 100_000;
/// A level is the median of this many finishes. Fewer than this at a new one do not restart the forecast.
const LEVEL: usize = 5;
/// Finishes this far from the earlier level, on log times, are worth a warning.
const FAR: f64 = 0.12;
/// A finish's segments may differ from its time by this share, and still be its parts.
const ADDS_UP: f64 = 0.01;
/// So many different times go from fastest to slowest by chance once in 120.
const RANKED: usize = 5;

/// `runs` has a finish, and `ranked` is its times, fastest first.
pub(super) fn forecast(runs: &Runs, ranked: &[Time]) -> (Outlook, Vec<ForecastWarning>) {
    let first = runs.times.len().saturating_sub(MOST_OBSERVED);
    let mut forecast = Forecast::new(runs.times[first]);
    let mut level_start = None;
    for (place, &time) in runs.times.iter().enumerate().skip(first + 1) {
        forecast.observe(time);
        if forecast.restarted() {
            level_start = Some(place + 1 - forecast.remembered());
        }
    }
    let (forgotten, remembered) = runs.times.split_at(runs.times.len() - forecast.remembered());
    let slowest_stray = fast_strays(&sorted(remembered)).last().copied();
    let is_stray = |time: Time| Some(time) <= slowest_stray;

    let counts = |entry: &SegmentTime| {
        entry.finishes_before >= forgotten.len()
            && !(entry.finished && is_stray(runs.times[entry.finishes_before]))
    };
    let segments: Vec<Vec<&SegmentTime>> =
        runs.segments.iter().map(|entries| entries.iter().filter(|entry| counts(entry)).collect()).collect();
    let outlook = if add_up(&segments, &runs.times) {
        let times: Vec<Vec<Time>> =
            segments.iter().map(|entries| entries.iter().map(|entry| entry.time).collect()).collect();
        forecast.outlook_with_segments(&times.iter().map(Vec::as_slice).collect::<Vec<_>>())
    } else {
        forecast.outlook()
    };

    // A lone stray is told as a stray, wherever it stands.
    let far_off = far_off(remembered).filter(|(_, last)| !matches!(last, [only] if is_stray(*only)));
    let untold = far_off.map_or(remembered, |(earlier, _)| earlier);
    let slowest_old_stray = fast_strays(ranked).last().copied();
    let strays = (forgotten.iter().filter(|&&time| Some(time) <= slowest_old_stray))
        .chain(untold.iter().filter(|&&time| is_stray(time)));
    let looks_ranked = runs.times == ranked && ranked.chunk_by(PartialEq::eq).count() >= RANKED;
    let warnings = [
        looks_ranked.then_some(ForecastWarning::Ranked),
        ForecastWarning::of_strays(strays.copied().collect(), true),
        new_level(forgotten, remembered).filter(|_| level_start == Some(forgotten.len())),
        far_off.map(|(earlier, last)| ForecastWarning::FarOff {
            times: last.to_vec(),
            earlier: median(latest(earlier)),
            left_out: last.iter().all(|&time| is_stray(time)),
        }),
    ];
    (outlook, warnings.into_iter().flatten().collect())
}

/// Whether the segments are the whole run, by the fastest finish that has a time in each. They are
/// not where a segment was removed from the file.
fn add_up(segments: &[Vec<&SegmentTime>], times: &[Time]) -> bool {
    let sum_of_parts = |finish: usize| -> Option<f64> {
        let part = |entries: &Vec<&SegmentTime>| {
            let own = entries.iter().rfind(|entry| entry.finished && entry.finishes_before == finish)?;
            Some(own.time.seconds())
        };
        segments.iter().map(part).sum()
    };
    let finishes = segments.last().into_iter().flatten().filter(|entry| entry.finished);
    let whole =
        finishes.filter_map(|last| Some((times[last.finishes_before], sum_of_parts(last.finishes_before)?)));
    whole
        .min_by_key(|&(time, _)| time)
        .is_none_or(|(time, sum)| (sum / time.seconds() - 1.0).abs() <= ADDS_UP)
}

/// A restart, unless it only ends a beginner's first few finishes or follows a small step.
fn new_level(forgotten: &[Time], remembered: &[Time]) -> Option<ForecastWarning> {
    let (before, level) = (latest(forgotten), median(remembered));
    let sudden = before.iter().filter(|&&time| distance(time, level) >= FAR).count() >= LEVEL - 1;
    sudden.then(|| ForecastWarning::NewLevel { finishes: remembered.len(), level, earlier: median(before) })
}

/// The earlier finishes and the last few, if those all lie well to one side of the ones before them.
/// The fewer the earlier ones, the further that must be. One slow finish is ordinary.
fn far_off(times: &[Time]) -> Option<(&[Time], &[Time])> {
    (1..LEVEL.min(times.len())).rev().map(|count| times.split_at(times.len() - count)).find(
        |(earlier, last)| {
            let before = sorted(latest(earlier));
            let (fastest, slowest) = (before[0], before[before.len().saturating_sub(2)]);
            let least = FAR.max(distance(fastest, slowest)).max(1.5 / earlier.len() as f64);
            let beyond = |time: Time, end: Time| distance(time, end) > least;
            let faster = last.iter().all(|&time| time < fastest && beyond(time, fastest));
            let slower = last.iter().all(|&time| time > slowest && beyond(time, slowest));
            faster || slower && (last.len() > 1 || earlier.len() == 1)
        },
    )
}

fn distance(one: Time, other: Time) -> f64 {
    (one.seconds() / other.seconds()).ln().abs()
}

fn latest(times: &[Time]) -> &[Time] {
    &times[times.len().saturating_sub(LEVEL)..]
}

/// The lower median of at least one time.
fn median(times: &[Time]) -> Time {
    sorted(times)[(times.len() - 1) / 2]
}

fn sorted(times: &[Time]) -> Vec<Time> {
    let mut times = times.to_vec();
    times.sort_unstable();
    times
}
